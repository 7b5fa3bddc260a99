module Ripple
  # Nodes for what never shields: types, variables, constants and macros. Each is made on first use.
  class Definitions
    # Constants whose typed values are still to be walked.
    getter pending_constants = [] of {Node, Crystal::Const}

    @nodes_of_type = Hash(Crystal::Type, Array(Node)).new.compare_by_identity
    @nodes_of_variable = {} of Declarations::Variable => Array(Node)
    @macros = Hash(Crystal::Macro, Node).new.compare_by_identity

    def initialize(@graph : Graph, @names : Names, @declarations : Declarations, @members : Members, @macro_log : MacroLog)
    end

    # A type has a node in each file that shapes it. An enum's members are part of the enum.
    def of_type(type : Crystal::Type) : Array(Node)
      @nodes_of_type.fetch(type) do
        nodes = @nodes_of_type[type] = [] of Node
        case
        when !type.is_a?(Crystal::Const)             then add_type(type, nodes)
        when type.namespace.is_a?(Crystal::EnumType) then nodes.concat(of_type(type.namespace))
        else                                              add_constant(type, nodes)
        end
        nodes
      end
    end

    # The declarations of an instance or class variable or, if it has none, the files that assign to it.
    def of_variable(owner : Crystal::Type, name : String) : Array(Node)
      type = Names.declared_type(owner)
      @nodes_of_variable.fetch({type, name}) do
        family = [type] + type.ancestors.map { |ancestor| Names.declared_type(ancestor) }
        found = family.flat_map { |member| @declarations.declared_variables[{member, name}]? || [] of Declaration }
        declared = !found.empty?
        found = family.flat_map { |member| @declarations.assigned_variables[{member, name}]? || [] of Declaration } unless declared
        @nodes_of_variable[{type, name}] = found.map { |declaration| variable_node(declaration, name, declared) }.uniq!
      end
    end

    # Makes `node` depend on each type that `code` names, and `for_constants` on each constant.
    def add_named(node : Node, code : Crystal::ASTNode?, scope : Crystal::Type, for_constants : Node = node) : Nil
      SourceVisitor.each_in(code) do |part|
        next unless part.is_a?(Crystal::Path) && (type = scope.named_by?(part))
        (type.is_a?(Crystal::Const) ? for_constants : node).dependencies.concat(of_type(type))
      end
    end

    # What macros read on the lines from `place` to the end of `code`.
    def read_by_macros(place : Place, code : Crystal::ASTNode?) : Array(Node)
      last = Place.of(code.try(&.end_location))
      read_by_macros(place.path, place.line..(last && last.path == place.path ? Math.max(last.line, place.line) : place.line))
    end

    def read_by_macros(path : String, lines : Range(Int32, Int32)) : Array(Node)
      nodes = [] of Node
      @macro_log.each_read(path, lines) do |subject|
        case subject
        in Crystal::Macro then of_macro(subject).try { |node| nodes << node }
        in Crystal::Type  then nodes.concat(of_type(subject))
        in String         then nodes << @graph.toplevel(subject)
        in Reflection     then nodes.concat(@members.of_family(subject.type)) if @names.in_project?(path)
        in UnseenInput    then @graph.with_unseen_inputs << @graph.toplevel(path) if @names.in_project?(path)
        end
      end
      nodes
    end

    # The file that happens to open a module first says no more about it than the others that open it. So its users
    # do not depend on that file. They take the module's shape into their own fingerprints, for two graphs to compare.
    def detach_namespaces : Nil
      is_shared = Hash(Node, Bool).new.compare_by_identity
      @nodes_of_type.each do |type, nodes|
        next unless type.is_a?(Crystal::NonGenericModuleType) && (first = nodes.first?)
        path = first.place.path
        is_bare = @declarations.types[type].all? { |declaration| declaration.place.path != path || declaration.code.empty? }
        is_shared[first] = is_bare && (@declarations.openings[type]?.try(&.any? { |place| place.path != path }) || false)
      end
      @graph.nodes.each do |user|
        user.dependencies.select { |used| is_shared.has_key?(used) }.each do |namespace|
          user.body << Fingerprint.of(namespace.label) + Fingerprint.unordered(namespace.signature)
          user.dependencies.delete(namespace) if is_shared[namespace]
        end
      end
    end

    private def add_type(type : Crystal::Type, nodes : Array(Node)) : Nil
      return unless declarations = @declarations.types[type]?
      name = @names.type(type)
      declared = declarations.map { |declaration| @graph.node(declaration.place, "(type) #{name}", "type", name) { } }
      nodes.concat(declared.uniq)
      declared.zip(declarations) do |node, declaration|
        node.signature << shape_of(type)
        describe(node, declaration)
      end
    end

    private def shape_of(type : Crystal::Type) : Fingerprint
      return @names.type_fingerprint(type.aliased_type) if type.is_a?(Crystal::AliasType)
      shape = Fingerprint.of("#{type.type_desc} #{type.abstract?}")
      type.parents.try &.each { |parent| shape += @names.type_fingerprint(parent) }
      type.types.each { |name, member| shape = shape + name + @names.code(member.value) if member.is_a?(Crystal::Const) } if type.is_a?(Crystal::EnumType)
      shape
    end

    private def add_constant(constant : Crystal::Const, nodes : Array(Node)) : Nil
      return unless declaration = @declarations.constants[constant]?
      node = @graph.node(declaration.place, @names.type(constant), "constant") { }
      nodes << node
      constant.value.type?.try { |type| node.signature << @names.type_fingerprint(type) }
      describe(node, declaration)
      pending_constants << {node, constant}
    end

    private def variable_node(declaration : Declaration, name : String, declared : Bool) : Node
      owner = declaration.scope
      node = @graph.node(declaration.place, @names.member(owner, name), "type") { }
      variable = if name.starts_with?("@@")
                   owner.class_vars[name]? if owner.is_a?(Crystal::ClassVarContainer)
                 elsif owner.is_a?(Crystal::InstanceVarContainer)
                   owner.lookup_instance_var?(name)
                 end
      variable.try(&.type?).try { |type| node.signature << @names.type_fingerprint(type) }
      # The text of an assignment belongs to its method, and must not invalidate every reader.
      describe(node, declaration, with_text: declared)
      node
    end

    private def describe(node : Node, declaration : Declaration, with_text : Bool = true) : Nil
      node.dependencies.concat(read_by_macros(declaration.place, declaration.code.last?))
      declaration.code.each do |code|
        node.body << Fingerprint.of(@names.code(code)) if with_text
        add_named(node, code, declaration.scope)
      end
    end

    private def of_macro(definition : Crystal::Macro) : Node?
      return @macros[definition] if @macros.has_key?(definition)
      return unless place = Place.of(definition.location)
      label = definition.owner?.try { |owner| @names.member(owner, definition.name) } || definition.name
      node = @macros[definition] = @graph.node(place, "(macro) #{label}", "macro", label) { }
      # A macro's body is text, so its comments and layout are dropped here.
      lines = @names.code(definition).lines.map(&.strip).reject { |line| line.empty? || line == "#" || line.starts_with?("# ") }
      node.signature << Fingerprint.of(lines.first)
      node.body << Fingerprint.of(lines.join('\n'))
      node.dependencies.concat(read_by_macros(place, nil))
      node
    end
  end
end
