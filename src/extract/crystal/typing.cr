module Ripple
  # All that the code generator reads for one piece of typed code. If its fingerprint is the same in two
  # graphs, so is the generated code.
  class Typing
    property own = Fingerprint.new
    property? rescues = false
    getter callees = [] of Typing
    # Code that is generated as a part of this: the values of simple constants, and the initializers of fields.
    getter embedded = [] of Typing
    getter! instance : Crystal::Def

    # Whether the callees raise, which matters only where an exception can be caught.
    protected getter raising = Fingerprint.new
    @finished = false

    def initialize(@instance : Crystal::Def? = nil)
    end

    # The compiler's cleanup must have run: it settles which methods raise, and which never return.
    def fingerprint : Fingerprint
      finish
      rescues? ? own + raising : own
    end

    # Whether it is generated anew inside each caller.
    def inlined? : Bool
      return false if instance.is_a?(Crystal::External)
      (instance.takes_block? && !instance.uses_block_arg?) || trivial?
    end

    def trivial? : Bool
      case body = instance.body
      when Crystal::Var
        body.name == "self"
      when Crystal::Nop, Crystal::NilLiteral, Crystal::BoolLiteral, Crystal::CharLiteral, Crystal::StringLiteral,
           Crystal::NumberLiteral, Crystal::SymbolLiteral, Crystal::InstanceVar
        !instance.is_a?(Crystal::External)
      else
        false
      end
    end

    protected def finish : Nil
      return if @finished
      @finished = true
      embedded.each { |part| take_in(part) }
      callees.each do |callee|
        @own += callee.instance.type?.try(&.no_return?) ? 1 : 2
        @raising += callee.instance.raises? ? 1 : 2
        take_in(callee) if callee.inlined?
      end
    end

    private def take_in(part : Typing) : Nil
      part.finish
      @own += part.own
      @raising += part.raising
      @rescues ||= part.rescues?
    end
  end
end
