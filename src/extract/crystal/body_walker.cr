module Ripple
  # Walks one piece of typed code. It collects the nodes that the code uses, and puts all that the code generator
  # reads into its typing.
  class BodyWalker < Crystal::Visitor
    getter receivers = Set(Crystal::Type).new.compare_by_identity

    @built_in : Array(Crystal::Def)?
    # The latest code to be walked whose value nothing takes.
    @discarded : Crystal::ASTNode?
    @last_type : Crystal::Type?
    @last_layout = Fingerprint.new

    # What `inputs` lacks goes to `other_uses`. Layouts are followed only where someone can edit them.
    def initialize(@extraction : Extraction, @typing : Typing, @self_type : Crystal::Type?, @uses : Set(Node),
                   @other_uses : Set(Node), @inputs : TypeInputs?, @in_project : Bool)
    end

    def walk(code : Crystal::ASTNode, discarded : Bool = false) : self
      @discarded = code if discarded
      code.accept(self)
      self
    end

    def add_type(type : Crystal::Type?) : Nil
      return unless type
      unless type.same?(@last_type)
        @last_type = type
        @last_layout = layouts.of_value(type)
        @last_layout += layouts.of_value(type.element_type) if type.is_a?(Crystal::PointerInstanceType)
        members.of_value(type).each { |node| @other_uses << node } if @in_project
      end
      @typing.own += @last_layout
    end

    def visit(node : Crystal::ASTNode) : Bool
      add_type(node.type?)
      if expanded = node.expansion
        walk(expanded, node.same?(@discarded))
        return false
      end
      @typing.own += node.crystal_type_id
      follow(node)
    end

    private def follow(node : Crystal::ASTNode) : Bool
      true
    end

    private def follow(node : Crystal::StringLiteral) : Bool
      add(@extraction.names.without_root(node.value))
    end

    private def follow(node : Crystal::NumberLiteral | Crystal::SymbolLiteral) : Bool
      add(node.value)
    end

    private def follow(node : Crystal::BoolLiteral | Crystal::CharLiteral | Crystal::Asm) : Bool
      add(node.to_s)
    end

    # Temporary variables are numbered across the whole program.
    private def follow(node : Crystal::Var) : Bool
      node.name.starts_with?("__temp") || add(node.name)
    end

    # Without the counts, statements could move in and out of a branch unseen.
    private def follow(node : Crystal::Expressions) : Bool
      @typing.own += node.expressions.size
      is_discarded = node.same?(@discarded)
      node.expressions.each { |part| walk(part, is_discarded || !part.same?(node.last)) }
      false
    end

    private def follow(node : Crystal::If) : Bool
      is_discarded = node.same?(@discarded)
      walk(node.cond).walk(node.then, is_discarded).walk(node.else, is_discarded)
      false
    end

    private def follow(node : Crystal::While) : Bool
      walk(node.cond).walk(node.body, true)
      false
    end

    private def follow(node : Crystal::Call) : Bool
      is_discarded = node.same?(@discarded)
      node.target_defs.try &.each do |target|
        call(node, target, is_discarded)
        add_arguments(node, target)
        receiver = target.owner?
        definer = target.original_owner?
        next if !receiver || !definer || receiver.same?(definer)
        receiver = Names.declared_type(receiver)
        @receivers << receiver unless receiver.same?(Names.declared_type(definer))
      end
      true
    end

    private def follow(node : Crystal::Block) : Bool
      node.fun_literal.try &.accept(self)
      true
    end

    private def follow(node : Crystal::ProcPointer) : Bool
      node.call?.try &.accept(self)
      true
    end

    private def follow(node : Crystal::IsA) : Bool
      node.syntax_replacement.try &.accept(self)
      add_test(node.obj.type?, node.const.type?) unless node.syntax_replacement
      true
    end

    private def follow(node : Crystal::Cast | Crystal::NilableCast) : Bool
      add_test(node.obj.type?, node.to.type?)
      true
    end

    private def follow(node : Crystal::RespondsTo) : Bool
      return true unless type = node.obj.type?
      add_name(type.filter_by_responds_to(node.name))
      (type.is_a?(Crystal::UnionType) ? type.union_types : [type]).each { |member| use(node, members.of_family(member)) } if @in_project
      true
    end

    private def follow(node : Crystal::ExceptionHandler) : Bool
      @typing.rescues = true
      node.rescues.try &.each &.types.try &.each { |caught| add_test(@extraction.program.exception.virtual_type, caught.type?) }
      true
    end

    private def follow(node : Crystal::InstanceSizeOf) : Bool
      node.exp.type?.try { |type| add_object(type.instance_type) }
      true
    end

    private def follow(node : Crystal::SizeOf) : Bool
      add_type(node.exp.type?.try &.instance_type)
      true
    end

    private def follow(node : Crystal::OffsetOf) : Bool
      node.offsetof_type.type?.try { |type| add_object(type.instance_type) }
      false
    end

    private def follow(node : Crystal::Path) : Bool
      node.syntax_replacement.try &.accept(self)
      node.target_const.try { |constant| add_constant(node, constant) }
      false
    end

    private def follow(node : Crystal::InstanceVar) : Bool
      @self_type.try { |type| add_field(node, type, node.name) }
      false
    end

    private def follow(node : Crystal::ReadInstanceVar) : Bool
      type = node.obj.type?
      (type.is_a?(Crystal::UnionType) ? type.union_types : [type].compact).each { |owner| add_field(node, owner, node.name) }
      true
    end

    private def follow(node : Crystal::ClassVar) : Bool
      return false unless (variable = node.var?) && (owner = variable.owner?)
      use(node, @extraction.definitions.of_variable(owner, node.name))
      add_name(owner)
      add("#{node.name} #{variable.thread_local?} #{variable.uninitialized?} #{variable.initializer.try(&.node.simple_literal?)}")
    end

    private def follow(node : Crystal::Macro) : Bool
      false
    end

    private def call(node : Crystal::Call, target : Crystal::Def, is_discarded : Bool) : Nil
      add_name(target.owner?)
      add_name(target.type?)
      add("#{target.real_name} #{target.call_convention} #{target.varargs?}") if target.is_a?(Crystal::External)
      @typing.own += (target.special_vars.try(&.size) || 0)
      body = target.body
      add_allocation(node, target) if body.is_a?(Crystal::Primitive) && body.name.in?("allocate", "pre_initialize")
      if callee = @extraction.functions.of(target)
        callee[0].value_is_used = true unless is_discarded
        uses_of(node) << callee[0].node
        @typing.own += callee[0].node.identity
        @typing.callees << callee[1]
        return
      end
      add(target.name)
      built_in = @built_in ||= [] of Crystal::Def
      return if body.is_a?(Crystal::Primitive) || built_in.any?(&.same?(target))
      built_in << target
      body.accept self
    end

    # The caller converts each argument: a symbol to a member of an enum, and a missing `__LINE__` to its own.
    private def add_arguments(node : Crystal::Call, target : Crystal::Def) : Nil
      target.args.each_with_index do |parameter, index|
        type = parameter.type?
        add_type(type)
        argument = node.args[index]?
        if argument.nil? && parameter.default_value.is_a?(Crystal::MagicConstant)
          @typing.own += Place.of(node.location).try(&.line) || 0
        elsif type.is_a?(Crystal::EnumType) && argument.try(&.type?).is_a?(Crystal::SymbolType)
          type.types.each_value { |member| add_constant(node, member) if member.is_a?(Crystal::Const) }
        end
      end
    end

    private def add_constant(user : Crystal::ASTNode, constant : Crystal::Const) : Nil
      # The compiler keeps a regular expression in a constant with a numbered name.
      return constant.value.accept(self) if constant.name.starts_with?('$')
      use(user, @extraction.definitions.of_type(constant))
      add_name(constant)
      value = constant.value
      if value.simple_literal? || constant.namespace.is_a?(Crystal::EnumType)
        value.accept self
      elsif value.type?.is_a?(Crystal::PrimitiveType | Crystal::EnumType)
        @typing.embedded << @extraction.typing_of(value) # The compiler may work it out.
      end
    end

    private def add_field(user : Crystal::ASTNode, owner : Crystal::Type, name : String) : Nil
      use(user, @extraction.definitions.of_variable(owner, name))
      @typing.own += layouts.of_field(owner, name)
      @other_uses.concat(members.of(owner)) if @in_project
    end

    private def add_object(type : Crystal::Type) : Nil
      @typing.own += layouts.of_object(type)
      @other_uses.concat(members.of(type)) if @in_project
    end

    private def add_allocation(node : Crystal::Call, primitive : Crystal::Def) : Nil
      return unless type = primitive.owner?.try(&.instance_type)
      add_object(type)
      ([type] + type.ancestors).each do |owner|
        next unless owner.is_a?(Crystal::InstanceVarInitializerContainer)
        owner.instance_vars_initializers.try &.each do |initializer|
          @typing.embedded << @extraction.typing_of(initializer.value)
          @typing.own += layouts.of_field(type, initializer.name)
          @other_uses.concat(@extraction.definitions.of_variable(owner, initializer.name))
        end
      end
    end

    # The compiler folds a test for a type as far as the hierarchy lets it.
    private def add_test(tested : Crystal::Type?, wanted : Crystal::Type?) : Nil
      return unless tested && wanted
      wanted.is_a?(Crystal::UnionType) || add_name(wanted.instance_type.virtual_type)
      add_name(tested.filter_by(wanted.instance_type))
      @other_uses.concat(members.of_family(wanted)) if @in_project
    end

    private def add(text : String) : Bool
      @typing.own += text
      false
    end

    private def add_name(type : Crystal::Type?) : Nil
      @typing.own += type ? @extraction.names.type_fingerprint(type) : Fingerprint.new
    end

    private def uses_of(user : Crystal::ASTNode) : Set(Node)
      (inputs = @inputs) && !inputs.includes?(user) ? @other_uses : @uses
    end

    private def use(user : Crystal::ASTNode, nodes : Array(Node)) : Nil
      uses = uses_of(user)
      nodes.each { |node| uses << node }
    end

    private def layouts : Layouts
      @extraction.layouts
    end

    private def members : Members
      @extraction.members
    end
  end
end
