module Ripple
  # Turns a typed program into a graph: first the code that runs at the top level, then all that it reaches.
  class Extraction < TopLevelVisitor
    getter program : Crystal::Program
    getter names : Names
    getter layouts : Layouts
    getter members : Members
    getter definitions : Definitions
    getter functions : Functions

    # For code outside methods.
    @typings = Hash(Crystal::ASTNode, Typing).new.compare_by_identity
    @walked = [] of {Node, Typing}
    # What runs before any test does, in its order.
    @start_up = [] of {Node, Typing}

    def initialize(program : Crystal::Program, @names : Names, @macro_log : MacroLog, @main_files : Array(String))
      super(program)
      @graph = Graph.new(@names)
      @declarations = Declarations.new(program)
      @layouts = Layouts.new(@names)
      @members = Members.new(@graph, @names, @declarations)
      @definitions = Definitions.new(@graph, @names, @declarations, @members, @macro_log)
      @functions = Functions.new(@graph, @names, @declarations, @definitions)
    end

    def run(tree : Crystal::ASTNode) : Graph
      @declarations.visit_program(tree)
      @program.requires.each { |path| @graph.toplevel(path) }
      @macro_log.paths.each { |path| @graph.toplevel(path).dependencies.concat(definitions.read_by_macros(path, 0..Int32::MAX)) }
      visit_program(tree)
      walk_initializers
      walk_pending
      live = @program.live_instances(tree)
      walk_failures_of_casts
      functions.finish(live)

      walk_pending
      @walked.each do |(node, typing)|
        node.body << typing.fingerprint
        node.typings << typing.fingerprint
      end
      @declarations.constants.each_key { |constant| note_live(constant) }
      link_templates
      link_start_up
      definitions.detach_namespaces
      note_untyped_methods
      @graph
    end

    def typing_of(code : Crystal::ASTNode) : Typing
      @typings[code] ||= Typing.new
    end

    def statement(node : Crystal::ASTNode) : Bool
      return true if opened_by(node)
      case node
      when Crystal::FunDef
        node.external?.try { |external| functions.of(external) } if node.body
      when Crystal::Def, Crystal::Macro, Crystal::Annotation
      else
        variable = node.is_a?(Crystal::Assign) ? node.target : node.as?(Crystal::TypeDeclaration).try(&.var)
        # Constants and initializers have nodes of their own.
        return false if variable.is_a?(Crystal::Path) || variable.is_a?(Crystal::InstanceVar) || variable.is_a?(Crystal::ClassVar)
        place = Place.of(node.location)
        return true unless place
        walk_statement(node, place)
      end
      false
    end

    private def walk_statement(code : Crystal::ASTNode, place : Place) : Nil
      case code
      when Crystal::Nop, Crystal::Include, Crystal::Extend, Crystal::Alias, Crystal::TypeDef, Crystal::AnnotationDef, Crystal::Arg
        walk_into(@graph.toplevel(place.path), code, scope)
      else
        node = @graph.node(place, "(top-level code)", "toplevel") { }
        @start_up << {node, typing_of(code)}
        walk_into(node, code, scope, discarded: true)
      end
    end

    private def walk_failures_of_casts : Nil
      seen = Set({Node, UInt64}).new
      while cast = @program.cleanup_transformer.checked_casts.pop?
        next unless place = Place.of(cast.location)
        node = @graph.toplevel(place.path)
        next unless seen.add?({node, cast.obj.type.object_id})
        failure = Crystal::CodeGenVisitor.failure_of(cast, @program)
        BodyWalker.new(self, Typing.new, nil, node.dependencies, node.dependencies, nil, false).walk(failure)
      end
      walk_pending
    end

    private def walk_into(node : Node, code : Crystal::ASTNode, self_type : Crystal::Type?, discarded : Bool = false) : Nil
      typing = typing_of(code)
      @walked << {node, typing}
      walker = BodyWalker.new(self, typing, self_type, node.dependencies, node.dependencies, nil, names.in_project?(node.place.path))
      walker.walk(code, discarded)
      walker.receivers.each { |type| node.dependencies.concat(definitions.of_type(type)) }
      self_type.try { |type| definitions.add_named(node, code, type) }
    end

    private def walk_initializers : Nil
      @program.class_var_initializers.each { |initializer| walk_initializer(initializer.owner.as(Crystal::Type), initializer.name, initializer.node) }
      @declarations.types.each_key do |declared|
        types = declared.is_a?(Crystal::GenericType) ? declared.instantiated_types : [declared]
        types.each do |type|
          next unless type.is_a?(Crystal::InstanceVarInitializerContainer)
          type.instance_vars_initializers.try &.each { |initializer| walk_initializer(type, initializer.name, initializer.value) }
        end
      end
    end

    private def walk_initializer(owner : Crystal::Type, name : String, value : Crystal::ASTNode) : Nil
      nodes = definitions.of_variable(owner, name)
      place = Place.of(value.location) || nodes.first?.try(&.place)
      return unless place
      initializer = @graph.node(place, @names.member(Names.declared_type(owner), name), "type") { }
      nodes.each { |node| node.dependencies << initializer }
      initializer.body << Fingerprint.of(@names.code(value))
      @start_up << {initializer, typing_of(value)} if name.starts_with?("@@") && !value.simple_literal?
      walk_into(initializer, value, owner)
    end

    private def note_live(constant : Crystal::Type) : Nil
      return unless constant.is_a?(Crystal::Const) && constant.cleaned_up?
      @graph.toplevel(@declarations.constants[constant].place.path).body << names.type_fingerprint(constant)
      return if constant.value.simple_literal? || !@typings.has_key?(constant.value)
      definitions.of_type(constant).each { |node| @start_up << {node, typing_of(constant.value)} }
    end

    # Top-level code, such as a setting or a `Spec.before_each`, acts on specs that never call it.
    private def link_start_up : Nil
      programs = (@main_files + @program.requires.select(&.ends_with?("_spec.cr"))).to_set
      start_up = @graph.start_up
      order = Fingerprint.new
      @start_up.each do |(node, typing)|
        next if programs.includes?(node.place.path) || !names.in_project?(node.place.path)
        start_up.dependencies << node
        order += typing.fingerprint
      end
      start_up.body << order
      programs.each { |path| @graph.toplevel(path).dependencies << start_up }
    end

    # The main file of a library calls nearly nothing, and its graph would look like good news.
    private def note_untyped_methods : Nil
      own = @declarations.methods_in { |path| !names.file(path).starts_with?(%r{/|lib/}) }
      untyped = own.count { |source| !functions.typed.includes?(source) }
      return if untyped * 2 <= own.size
      @graph.caveat = "the program never calls #{untyped} of the project's #{own.size} methods, so the graph lacks " \
                      "them; for a library, extract its specs or a program that uses it"
    end

    private def walk_pending : Nil
      until functions.pending.empty? && definitions.pending_constants.empty?
        definitions.pending_constants.pop?.try { |(node, constant)| walk_into(node, constant.value, nil) }
        functions.pending.pop?.try { |(function, typing)| walk_instance(function, typing) }
      end
    end

    private def walk_instance(function : Function, typing : Typing) : Nil
      instance, node = typing.instance, function.node
      inputs = function.inputs_of(typing)
      walker = BodyWalker.new(self, typing, instance.owner?, node.dependencies, function.other_uses, inputs, names.in_project?(node.place.path))
      walker.add_type(instance.owner?)
      walker.add_type(instance.type?)
      instance.args.each { |argument| walker.add_type(argument.type?) }
      function.add_receivers(walker.walk(instance.body, discarded: instance.freeze_type.try(&.nil_type?) || false).receivers)
    end

    # A template's code is typed inside whatever embeds it. So it shares that node's dependencies, and what
    # the compiler found there.
    private def link_templates : Nil
      @graph.nodes.each do |node|
        next if node.kind == "toplevel"
        node.dependencies.select { |template| template.kind == "toplevel" && !template.place.path.ends_with?(".cr") }.each do |template|
          template.dependencies.concat(node.dependencies.reject { |other| other.kind == "toplevel" })
          node.inner.try { |inner| template.dependencies.concat(inner.dependencies) }
          template.body.concat(node.typings)
        end
      end
    end
  end
end
