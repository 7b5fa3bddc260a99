module Ripple
  # Any file that opens a type can give it a field or a method. These nodes lead from such files to the code that
  # depends on the type's layout, or looks at its members. They have no fingerprints of their own: where two
  # graphs are compared, the typings of that code tell exactly.
  class Members
    @of_type = Hash(Crystal::Type, Array(Node)).new.compare_by_identity
    @of_value = Hash(Crystal::Type, Array(Node)).new.compare_by_identity
    @of_family = Hash(Crystal::Type, Array(Node)).new.compare_by_identity

    def initialize(@graph : Graph, @names : Names, @declarations : Declarations)
    end

    # For the fields of `type`, with those that it inherits and the structs that they hold.
    def of(type : Crystal::Type) : Array(Node)
      remembered(@of_type, type.devirtualize) do |concrete|
        nodes = ([concrete] + concrete.ancestors).select(&.allows_instance_vars?).flat_map { |owner| openings(owner) }
        next nodes unless concrete.is_a?(Crystal::InstanceVarContainer)
        nodes + concrete.all_instance_vars.values.compact_map(&.type?).flat_map { |held| of_value(held) }
      end
    end

    def of_value(type : Crystal::Type) : Array(Node)
      remembered(@of_value, type) do
        held = Layouts.parts_of(type)
        held << type.element_type if type.is_a?(Crystal::PointerInstanceType)
        held.flat_map { |part| of_value(part) } + (type.struct? && !type.metaclass? ? of(type) : [] of Node)
      end
    end

    # For `type`, its ancestors and its subclasses.
    def of_family(type : Crystal::Type) : Array(Node)
      remembered(@of_family, Names.declared_type(type)) do |declared|
        ([declared] + declared.ancestors + declared.all_subclasses).flat_map { |relative| openings(relative) }
      end
    end

    private def remembered(table : Hash(Crystal::Type, Array(Node)), type : Crystal::Type, & : Crystal::Type -> Array(Node)) : Array(Node)
      table.fetch(type) do
        table[type] = [] of Node # For a type that leads back to itself.
        table[type] = (yield type).uniq!
      end
    end

    private def openings(type : Crystal::Type) : Array(Node)
      declared = Names.declared_type(type)
      places = @declarations.openings[declared]? || [] of Place
      places.select { |place| @names.in_project?(place.path) }.map { |place| @graph.node(place, "#{@names.type(declared)} (members)", "type") { } }
    end
  end
end
