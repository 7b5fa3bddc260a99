module Ripple
  # Walks one piece of typed code. It adds what the code uses to a node, and fingerprints every type and call
  # target, so that any change in the compiler's result shows when two graphs are compared.
  class BodyWalker < Crystal::Visitor
    getter typing = Fingerprint.new
    getter receivers = Set(Crystal::Type).new.compare_by_identity

    @inlined : Array(Crystal::Def)?

    def initialize(@extraction : Extraction, @user : Node, @self_type : Crystal::Type?)
    end

    def walk(code : Crystal::ASTNode?) : self
      code.try &.accept(self)
      self
    end

    def add_type(type : Crystal::Type?) : Nil
      @typing += @extraction.names.type_fingerprint(type) if type
    end

    def visit(node : Crystal::ASTNode) : Bool
      add_type(node.type?)
      if expanded = node.expansion
        expanded.accept self
        return false
      end
      follow(node)
    end

    private def follow(node : Crystal::ASTNode) : Bool
      true
    end

    # Layout inside a macro is ignored, except where it ends up in a string.
    private def follow(node : Crystal::StringLiteral) : Bool
      @typing += @extraction.names.without_root(node.value) unless node.location.try(&.filename).is_a?(String)
      false
    end

    private def follow(node : Crystal::Call) : Bool
      node.target_defs.try do |targets|
        identities = 0_u64
        targets.each do |target|
          identities &+= instance_of(call(target), target).value
          receiver = target.owner?
          definer = target.original_owner?
          next if !receiver || !definer || receiver.same?(definer)
          receiver = Names.declared_type(receiver)
          @receivers << receiver unless receiver.same?(Names.declared_type(definer))
        end
        @typing += Fingerprint.new(identities)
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
      true
    end

    private def follow(node : Crystal::Path) : Bool
      node.syntax_replacement.try &.accept(self)
      return false unless constant = node.target_const
      # The compiler keeps a regular expression in a constant with a numbered name.
      constant.name.starts_with?('$') ? constant.value.accept(self) : use(@extraction.definitions.of_type(constant))
      false
    end

    private def follow(node : Crystal::InstanceVar) : Bool
      @self_type.try { |type| use(@extraction.definitions.of_variable(type, node.name)) }
      false
    end

    private def follow(node : Crystal::ReadInstanceVar) : Bool
      type = node.obj.type?
      owners = type.is_a?(Crystal::UnionType) ? type.union_types : [type].compact
      owners.each { |owner| use(@extraction.definitions.of_variable(owner, node.name)) }
      true
    end

    private def follow(node : Crystal::ClassVar) : Bool
      node.var?.try(&.owner?).try { |owner| use(@extraction.definitions.of_variable(owner, node.name)) }
      false
    end

    private def follow(node : Crystal::Macro) : Bool
      false
    end

    private def call(target : Crystal::Def) : Fingerprint
      if function = @extraction.functions.of(target)
        @user.dependencies << function.node
        return function.node.identity
      end
      inlined = @inlined ||= [] of Crystal::Def
      unless target.body.is_a?(Crystal::Primitive) || inlined.any?(&.same?(target))
        inlined << target
        target.body.accept self
      end
      Fingerprint.of(target.name)
    end

    private def instance_of(function : Fingerprint, target : Crystal::Def) : Fingerprint
      names = @extraction.names
      target.owner?.try { |owner| function += names.type_fingerprint(owner) }
      target.args.each { |argument| argument.type?.try { |type| function += names.type_fingerprint(type) } }
      function
    end

    private def use(nodes : Array(Node)) : Nil
      nodes.each { |node| @user.dependencies << node }
    end
  end
end
