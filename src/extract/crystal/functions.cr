module Ripple
  # One method as written, with all its typed instances.
  class Function
    getter node : Node
    getter source : Crystal::Def
    getter? generated_new : Bool
    getter instances = [] of Crystal::Def
    getter typings = [] of {Crystal::Def, Fingerprint}
    # The types whose ancestry decided a call in every instance. One that only some instances see came from
    # a caller, which depends on it itself.
    getter receivers : Set(Crystal::Type)?

    def initialize(@node : Node, @source : Crystal::Def, @generated_new : Bool)
    end

    def add_typing(instance : Crystal::Def, typing : Fingerprint, receivers : Set(Crystal::Type)) : Nil
      typings << {instance, typing}
      @receivers = @receivers.try { |common| common.empty? ? common : common & receivers } || receivers
    end
  end

  # Finds the function that a typed instance belongs to, and completes the nodes once all are known.
  class Functions
    # Instances whose bodies are still to be walked.
    getter pending = [] of {Function, Crystal::Def}
    # The methods, as written, that have an instance.
    getter typed = Set(Crystal::Def).new.compare_by_identity

    @by_instance = Hash(Crystal::Def, Function?).new.compare_by_identity
    @by_source = {} of {UInt64, UInt64, String} => Function?
    @by_node = Hash(Node, Function).new.compare_by_identity

    def initialize(@graph : Graph, @names : Names, @declarations : Declarations, @definitions : Definitions)
    end

    # Nil for what is built into the compiler.
    def of(instance : Crystal::Def) : Function?
      @by_instance.fetch(instance) do
        function = @by_instance[instance] = find(instance)
        if function
          function.instances << instance
          pending << {function, instance}
        end
        function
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

    # Returns the nodes that decide the function's signature.
    private def describe(function : Function, live : Set(Crystal::Def)) : Array(Node)
      node, source = function.node, function.source
      scope = source.owner? || function.instances.first.owner
      Signature.new(source, function.instances, function.generated_new?, @names).apply_to(node)
      # A new instance changes nothing for other callers, but an edited node that does not shield would reach
      # them all. So the file's top level, which nothing depends on, records such a function's typings.
      function.typings.each { |(instance, typing)| node.typings << node.identity + typing + (live.includes?(instance) ? "" : "dead") }
      (node.shields? ? node : @graph.toplevel(node.place.path)).body.concat(node.typings)
      function.receivers.try &.each { |type| node.dependencies.concat(@definitions.of_type(type)) }

      from_macros = @definitions.read_by_macros(node.place, function.generated_new? ? nil : source)
      node.dependencies.concat(from_macros)
      @definitions.add_named(node, source.body, scope) unless function.generated_new?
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
