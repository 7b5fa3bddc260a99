module Ripple
  # One method as written, with all its typed instances.
  class Function
    getter node : Node
    getter source : Crystal::Def
    getter? generated_new : Bool
    getter typings = [] of Typing
    # What it uses where its type is not made.
    getter other_uses = Set(Node).new.compare_by_identity
    # Whether a use that the program does not make yet could give it another type.
    getter? open_ended = false
    property? value_is_used = false
    # The types whose ancestry decided a call in every instance. One that only some instances see came from
    # a caller, which depends on it itself.
    getter receivers : Set(Crystal::Type)?

    def initialize(@node : Node, @source : Crystal::Def, @generated_new : Bool)
    end

    def instances : Array(Crystal::Def)
      typings.map(&.instance)
    end

    # Nil where all of the body counts: it is copied into callers, or stands behind a declared type.
    def inputs_of(typing : Typing) : TypeInputs?
      instance = typing.instance
      return if generated_new? || typing.inlined? || (source.return_type && instance.freeze_type.try { |type| Signature.firm?(type) })
      inputs = TypeInputs.new(instance)
      owner = source.owner?
      shared = !instance.owner?.try(&.same?(owner))
      @open_ended ||= inputs.follows_argument? || (shared && inputs.follows_self?) || !source.free_vars.nil? ||
                      (owner && Names.declared_type(owner).is_a?(Crystal::GenericType)) || false
      inputs
    end

    def add_receivers(receivers : Set(Crystal::Type)) : Nil
      @receivers = @receivers.try { |common| common.empty? ? common : common & receivers } || receivers
    end
  end

  # Finds the function that a typed instance belongs to, and completes the nodes once all are known.
  class Functions
    # Instances whose bodies are still to be walked.
    getter pending = [] of {Function, Typing}
    # The methods, as written, that have an instance.
    getter typed = Set(Crystal::Def).new.compare_by_identity

    @by_instance = Hash(Crystal::Def, {Function, Typing}?).new.compare_by_identity
    @by_source = {} of {UInt64, UInt64, String} => Function?
    @by_node = Hash(Node, Function).new.compare_by_identity

    def initialize(@graph : Graph, @names : Names, @declarations : Declarations, @definitions : Definitions)
    end

    # Nil for what is built into the compiler.
    def of(instance : Crystal::Def) : {Function, Typing}?
      @by_instance.fetch(instance) do
        @by_instance[instance] = find(instance).try do |function|
          function.typings << Typing.new(instance)
          {function, function.typings.last}.tap { |found| pending << found }
        end
      end
    end

    def finish(live : Set(Crystal::Def)) : Nil
      deciders = Hash(Node, Array(Node)).new.compare_by_identity
      @by_node.each { |node, function| deciders[node] = describe(function, live) }
      # A shield hides edits to an alias or macro that decides its signature, so callers depend on those.
      @graph.nodes.each do |caller|
        caller.dependencies.to_a.each do |callee|
          deciders[callee]?.try { |nodes| caller.dependencies.concat(nodes) } if callee.shields?
        end
      end
    end

    # The compiler adds `name:a:b` wrappers for named and default arguments; they are the same function.
    private def find(instance : Crystal::Def) : Function?
      name = instance.name.includes?(':') ? instance.name.partition(':')[0] : instance.name
      owner = instance.original_owner? || instance.owner?
      return unless owner
      key = {instance.location.try(&.object_id) || 0_u64, owner.object_id, name}
      @by_source.fetch(key) { @by_source[key] = create(instance, owner, name) }
    end

    private def create(instance : Crystal::Def, owner : Crystal::Type, name : String) : Function?
      declared_at = Names.declared_type(owner).locations.try(&.first?) unless instance.body.is_a?(Crystal::Primitive)
      return unless place = Place.of(instance.location || declared_at)
      written = @declarations.source_of(instance)
      source = written || instance
      typed << source
      generated_new = name == "new" && (source.name == "initialize" || source.new?)
      label = @names.member(written && !generated_new ? written.owner : owner, name)
      id = label
      if written && @declarations.overloaded?(written)
        id = "#{label}(#{Signature.new(source, [instance] of Crystal::Def, false, @names).parameters})"
      end
      id += " (generated)" if generated_new && written && owner.lookup_defs_without_parents("new").any? { |other| !other.new? }
      node = @graph.node(place, id, "function", label) { }
      node.body << Fingerprint.of(@names.code(written)) if written && !generated_new
      @by_node[node] ||= Function.new(node, source, generated_new)
    end

    # A new instance, or a change that the method's type is not made from, changes nothing for its callers. So
    # these go to a node that shields. Returns the node that has the other uses.
    private def place_body(function : Function) : Node
      node = function.node
      if node.shields?
        node.body.concat(node.typings)
      elsif function.typings.all?(&.inlined?)
        # Its typings are in those of its callers.
        @graph.toplevel(node.place.path).body.concat(node.typings) if @names.in_project?(node.place.path)
      else
        inner = node.inner = @graph.body_of(node)
        inner.body.concat(node.typings)
        node.dependencies << inner
      end
      holder = node.inner || node
      holder.dependencies.concat(function.other_uses)
      holder
    end

    # Returns the nodes that decide the function's signature.
    private def describe(function : Function, live : Set(Crystal::Def)) : Array(Node)
      node, source = function.node, function.source
      scope = source.owner? || function.instances.first.owner
      Signature.new(source, function.instances, function.generated_new?, @names).apply_to(node)
      node.leaks ||= "inline" if node.returns && function.typings.any?(&.trivial?)
      node.inferred = "Nil" if !function.value_is_used? && Signature.can_be_declared?(source)
      node.inferred = nil if function.open_ended? || function.typings.any?(&.trivial?) || function.instances.any?(&.no_returns?)
      function.typings.each { |typing| node.typings << node.identity + typing.fingerprint + (live.includes?(typing.instance) ? 1 : 2) }
      holder = place_body(function)
      function.receivers.try &.each { |type| node.dependencies.concat(@definitions.of_type(type)) }

      from_macros = @definitions.read_by_macros(node.place, function.generated_new? ? nil : source)
      node.dependencies.concat(from_macros)
      @definitions.add_named(node, source.body, scope, holder) unless function.generated_new?
      deciders = source.location.try(&.filename).is_a?(String) ? [] of Node : from_macros
      (source.args + [source.return_type, source.block_arg]).each do |part|
        @definitions.add_named(node, part, scope)
        SourceVisitor.each_in(part) do |path|
          type = scope.named_by?(path) if path.is_a?(Crystal::Path)
          deciders.concat(@definitions.of_type(type)) if type.is_a?(Crystal::AliasType)
        end
      end
      deciders
    end
  end
end
