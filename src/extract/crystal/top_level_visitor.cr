module Ripple
  # Visits the declarations and top-level code of every file, with macros expanded.
  abstract class TopLevelVisitor < Crystal::Visitor
    getter scope : Crystal::Type

    def initialize(@program : Crystal::Program)
      @scope = @program
    end

    def visit_program(tree : Crystal::ASTNode) : Nil
      tree.accept self
      @program.finished_hooks.each { |hook| within(hook.scope) { hook.node.accept self } }
    end

    # Called for everything that is not just a container or an expansion. Returns whether to visit its parts.
    abstract def statement(node : Crystal::ASTNode) : Bool

    def visit(node : Crystal::ASTNode) : Bool
      if expanded = node.expansion
        expanded.accept self
      elsif type = opened_by(node)
        within(type) { node.accept_children self if statement(node) }
      elsif node.is_a?(Crystal::Expressions) || node.is_a?(Crystal::FileNode) || node.is_a?(Crystal::VisibilityModifier) || statement(node)
        node.accept_children self
      end
      node.hook_expansions.try &.each &.accept(self) if node.is_a?(Crystal::HookExpansionsContainer)
      false
    end

    private def opened_by(node : Crystal::ASTNode) : Crystal::Type?
      case node
      when Crystal::ClassDef          then node.resolved_type?
      when Crystal::ModuleDef         then node.resolved_type?
      when Crystal::EnumDef           then node.resolved_type?
      when Crystal::LibDef            then node.resolved_type?
      when Crystal::CStructOrUnionDef then node.resolved_type?
      end
    end

    private def within(type : Crystal::Type, & : ->) : Nil
      outer = @scope
      @scope = type
      yield
      @scope = outer
    end
  end

  # Calls a block for a node and all below it, as written: expansions are not followed.
  class SourceVisitor < Crystal::Visitor
    def self.each_in(node : Crystal::ASTNode?, &block : Crystal::ASTNode ->) : Nil
      node.try &.accept(new(block))
    end

    def initialize(@block : Crystal::ASTNode ->)
    end

    def visit(node : Crystal::ASTNode) : Bool
      @block.call(node)
      true
    end
  end
end
