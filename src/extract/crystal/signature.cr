module Ripple
  # Decides what callers of a method can see, and whether that is all.
  #
  # A declared return type is only a restriction: callers see the inferred type. So a method shields only if
  # the declaration allows one type alone, and no block lets types out another way.
  struct Signature
    @scope : Crystal::Type

    # `source` is the method as written or, for a generated `new`, its `initialize`.
    def initialize(@source : Crystal::Def, @instances : Array(Crystal::Def), @generated_new : Bool, @names : Names)
      @scope = @source.owner? || @instances.first.owner
    end

    def apply_to(node : Node) : Nil
      returns = declared_return
      node.returns = returns
      if @source.takes_block?
        node.leaks = "yield"
      elsif returns
        node.leaks = "restriction" unless @instances.all? { |instance| firm_declaration?(instance) }
      else
        node.inferred = type_to_declare
      end
      node.signature << Fingerprint.of("#{@source.visibility} #{parameters} #{returns}")
      return unless node.shields?
      real_types.each { |type| node.signature << @names.type_fingerprint(type) if type.no_return? || !varies_by_instance? }
    end

    # The parameters with their restrictions resolved.
    def parameters : String
      parts = @source.args.map_with_index do |argument, index|
        restriction = argument.restriction.try { |code| " : #{resolved(code)}" }
        "#{"*" if index == @source.splat_index}#{argument.external_name}#{restriction}#{" = ?" if argument.default_value}"
      end
      parts << "**#{@source.double_splat.try(&.restriction).try { |code| resolved(code) }}" if @source.double_splat
      parts << "&#{@source.block_arg.try(&.restriction).try { |code| resolved(code) }}" if @source.takes_block?
      parts.join(", ")
    end

    private def declared_return : String?
      return "self" if @generated_new
      return real_types.first?.try { |type| @names.type(type) } if @source.is_a?(Crystal::External)
      @source.return_type.try { |code| resolved(code) }
    end

    private def real_types : Array(Crystal::Type)
      @instances.compact_map(&.type?.as(Crystal::Type?)).uniq!
    end

    # With `: T` or `: self`, a new instance brings a new type, and changes nothing for other callers.
    private def varies_by_instance? : Bool
      varies = @generated_new
      SourceVisitor.each_in(@source.return_type) do |part|
        varies ||= part.is_a?(Crystal::Self) || (part.is_a?(Crystal::Path) && !@scope.named_by?(part))
      end
      varies
    end

    private def resolved(code : Crystal::ASTNode) : String
      Names.respell(@names.code(code)) do |path|
        type = @scope.named_by?(path)
        next path.to_s unless type
        type.is_a?(Crystal::AliasType) ? @names.type(type.aliased_type) : @names.type(type).partition('(')[0]
      end
    end

    private def firm_declaration?(instance : Crystal::Def) : Bool
      return true if instance.is_a?(Crystal::External)
      if @generated_new
        made = instance.type?
        return !made.is_a?(Crystal::VirtualType) && !made.is_a?(Crystal::UnionType)
      end
      declared = instance.freeze_type || instance.type?
      declared.nil? || Signature.firm?(declared)
    end

    def self.firm?(type : Crystal::Type) : Bool
      case type = type.remove_alias
      when Crystal::TupleInstanceType
        type.tuple_types.all? { |element| firm?(element) }
      when Crystal::ProcInstanceType, Crystal::NamedTupleInstanceType
        false # `Proc(Nil)` takes any proc, and keys may come in any order.
      when Crystal::NoReturnType, Crystal::EnumType, Crystal::PrimitiveType, Crystal::TypeDefType
        true
      when Crystal::NonGenericClassType, Crystal::GenericClassInstanceType
        !type.abstract? && type.virtual_type.same?(type)
      else
        false
      end
    end

    # Whether someone can give the method a return type that shields.
    def self.can_be_declared?(source : Crystal::Def) : Bool
      source.name != "initialize" && source.location.try(&.filename).is_a?(String) && !source.return_type && !source.takes_block? &&
        !source.new? && !source.is_a?(Crystal::External)
    end

    # Only a type that can be written there, by the shortest names that lead to it.
    private def type_to_declare : String?
      return unless Signature.can_be_declared?(@source)
      types = real_types
      return unless types.size == 1 && Signature.firm?(types.first) && !types.first.no_return?
      text = @names.type(types.first)
      return if text.includes?('/') || text.includes?('+') || text.includes?(":Module")
      Names.respell(text) do |path|
        global = Crystal::Path.new(path.names, true).at(@source.location)
        return unless meant = @scope.named_by?(global)
        endings = (1..path.names.size).map { |size| Crystal::Path.new(path.names.last(size)).at(@source.location) }
        (endings.find { |ending| @scope.named_by?(ending).same?(meant) } || global).to_s
      end
    end
  end
end
