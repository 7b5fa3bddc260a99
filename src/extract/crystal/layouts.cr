module Ripple
  # Fingerprints of how values lie in memory.
  class Layouts
    alias Fields = Hash(String, Fingerprint)

    @values = Hash(Crystal::Type, Fingerprint).new.compare_by_identity
    @fields = Hash(Crystal::Type, Fields).new.compare_by_identity

    def initialize(@names : Names)
    end

    # The types that a value of `type` holds in itself. An object is held by a pointer, and so has none.
    def self.parts_of(type : Crystal::Type) : Array(Crystal::Type)
      parts = [] of Crystal::Type
      return parts if type.metaclass?
      case type
      when Crystal::UnionType               then parts.concat(type.union_types)
      when Crystal::TupleInstanceType       then parts.concat(type.tuple_types)
      when Crystal::NamedTupleInstanceType  then type.entries.each { |entry| parts << entry.type }
      when Crystal::StaticArrayInstanceType then parts << type.element_type
      when Crystal::EnumType                then parts << type.base_type
      when Crystal::TypeDefType             then parts << type.typedef
      when Crystal::AliasType               then type.aliased_type?.try { |aliased| parts << aliased }
      when Crystal::VirtualType             then parts.concat(type.subtypes) if type.struct?
      when Crystal::NonGenericModuleType, Crystal::GenericModuleInstanceType
        type.raw_including_types.try &.each { |includer| parts << includer if includer.struct? }
      when Crystal::InstanceVarContainer
        type.all_instance_vars.each_value { |variable| variable.type?.try { |held| parts << held } } if type.struct?
      end
      parts
    end

    # What code needs to know to hold, copy or pass a value.
    def of_value(type : Crystal::Type) : Fingerprint
      @values.fetch(type) do
        layout = @values[type] = @names.type_fingerprint(type) # For a type that leads back to itself.
        parts = Layouts.parts_of(type).map { |part| of_value(part) }
        layout += "struct #{type.extern?} #{type.extern_union?} #{type.packed?}" if type.struct?
        @values[type] = type.is_a?(Crystal::UnionType) ? layout + Fingerprint.unordered(parts) : parts.reduce(layout) { |all, part| all + part }
      end
    end

    # Where a field is depends on those before it.
    def of_field(owner : Crystal::Type, name : String) : Fingerprint
      fields(owner)[name]? || Fingerprint.new
    end

    def of_object(type : Crystal::Type) : Fingerprint
      fields(type).last_value? || Fingerprint.new
    end

    private def fields(type : Crystal::Type) : Fields
      @fields[type] ||= Fields.new.tap do |found|
        concrete = type.remove_typedef.devirtualize
        next unless concrete.is_a?(Crystal::InstanceVarContainer)
        layout = Fingerprint.new
        concrete.all_instance_vars.each do |name, variable|
          found[name] = layout = layout + (variable.type?.try { |held| of_value(held) } || Fingerprint.new)
        end
      end
    end
  end
end
