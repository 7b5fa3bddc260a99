module Ripple
  # The parts of a method that its type is made from, by the compiler's own bindings. A call whose result is
  # discarded is not among them.
  class TypeInputs < Crystal::Visitor
    # Whether the type may differ for another receiver, or for another type of an argument that has no
    # restriction and no default.
    getter? follows_self = false
    getter? follows_argument = false

    @found = Set(Crystal::ASTNode).new.compare_by_identity
    @pending = [] of Crystal::ASTNode

    def initialize(@instance : Crystal::Def)
      @instance.dependencies.each { |input| add(input) }
      add(@instance.body)
      while node = @pending.pop?
        expand(node)
      end
    end

    def includes?(node : Crystal::ASTNode) : Bool
      @found.includes?(node)
    end

    def visit(node : Crystal::ASTNode) : Bool
      add(node)
      false
    end

    private def add(node : Crystal::ASTNode?) : Nil
      @pending << node if node && @found.add?(node)
    end

    private def expand(node : Crystal::ASTNode) : Nil
      return add(node.expansion) if node.expansion
      case node
      when Crystal::InstanceVar, Crystal::ClassVar, Crystal::Self
        @follows_self = true
      when Crystal::Path, Crystal::MetaTypeVar
        # Its type is settled elsewhere.
      when Crystal::MetaVar
        # A block's arguments get their types from its call, without a binding.
        add(node.context.as?(Crystal::Block).try(&.call))
        note_variable(node.name)
        node.dependencies.each { |input| add(input) }
      when Crystal::Call
        @follows_self ||= node.obj.nil?
        node.accept_children self
      else
        note_variable(node.name) if node.is_a?(Crystal::Var)
        node.dependencies.each { |input| add(input) }
        add(node.cond) if node.is_a?(Crystal::If) # The compiler drops a branch that the condition's type rules out.
        node.accept_children self unless only_binds?(node)
      end
    end

    # Other nodes watch their parts without a binding, as a tuple does.
    private def only_binds?(node : Crystal::ASTNode) : Bool
      node.is_a?(Crystal::Expressions | Crystal::If | Crystal::While | Crystal::ExceptionHandler | Crystal::Rescue | Crystal::Assign)
    end

    private def note_variable(name : String) : Nil
      @follows_self ||= name == "self"
      @follows_argument ||= @instance.args.any? { |argument| argument.name == name && argument.restriction.nil? && argument.default_value.nil? }
    end
  end
end
