module Ripple
  # The source that defines a type, constant or variable, and the scope that its names are looked up in.
  record Declaration, place : Place, scope : Crystal::Type, code : Array(Crystal::ASTNode)

  # An index of where everything is declared. It makes no nodes.
  class Declarations < TopLevelVisitor
    alias Variable = {Crystal::Type, String}

    # For a type, only what shapes it: a reopening that just adds methods is left out.
    getter types = Hash(Crystal::Type, Array(Declaration)).new.compare_by_identity
    getter openings = Hash(Crystal::Type, Array(Place)).new.compare_by_identity
    getter constants = Hash(Crystal::Type, Declaration).new.compare_by_identity
    getter declared_variables = {} of Variable => Array(Declaration)
    # The compiler guesses the type of an undeclared variable from these.
    getter assigned_variables = {} of Variable => Array(Declaration)

    # Instances of a method are copies, which share its Location object.
    @sources = Hash(Crystal::Location, Crystal::Def).new.compare_by_identity
    @overloads = Hash({UInt64, String, String?}, Int32).new(0)
    @annotations = [] of Crystal::ASTNode

    def source_of(instance : Crystal::Def) : Crystal::Def?
      instance.location.try { |location| @sources[location]? }
    end

    # The methods that someone wrote in these files, as opposed to those that macros wrote.
    def methods_in(& : String -> Bool) : Array(Crystal::Def)
      @sources.values.select { |source| !source.abstract? && (path = source.location.try(&.filename)).is_a?(String) && yield path }
    end

    def overloaded?(source : Crystal::Def) : Bool
      @overloads[overload_key(source)] > 1
    end

    def statement(node : Crystal::ASTNode) : Bool
      if node.is_a?(Crystal::Annotation)
        @annotations << node
        return false
      end
      annotations = @annotations
      @annotations = [] of Crystal::ASTNode
      return true unless place = Place.of(node.location)
      if opened_by(node)
        add_namespace(node, place, annotations)
        return true
      end
      case node
      when Crystal::Include          then add_type(scope, place, scope, [node.name])
      when Crystal::Extend           then add_type(scope, place, scope, [node.name])
      when Crystal::Alias            then node.resolved_type?.try { |type| add_type(type, place, scope, [node.value]) }
      when Crystal::TypeDef          then scope.types?.try(&.[node.name]?).try { |type| add_type(type, place, scope, [node.type_spec]) }
      when Crystal::Def              then add_def(node)
      when Crystal::Assign           then add_assignment(node, place, annotations)
      when Crystal::TypeDeclaration  then add_variable(declared_variables, node.var, scope, annotations << node)
      when Crystal::UninitializedVar then add_variable(declared_variables, node.var, scope, annotations << node)
      end
      false
    end

    private def add_namespace(node : Crystal::ASTNode, place : Place, code : Array(Crystal::ASTNode)) : Nil
      (openings[scope] ||= [] of Place) << place
      case node
      when Crystal::ClassDef          then node.superclass.try { |parent| code << parent }
      when Crystal::EnumDef           then node.members.each { |member| code << member if member.is_a?(Crystal::Arg) }
      when Crystal::CStructOrUnionDef then code << node.body
      end
      add_type(scope, place, scope, code) unless code.empty? && types.has_key?(scope)
    end

    private def add_type(type : Crystal::Type, place : Place, lookup : Crystal::Type, code : Array(Crystal::ASTNode)) : Nil
      (types[type] ||= [] of Declaration) << Declaration.new(place, lookup, code)
    end

    private def add_assignment(node : Crystal::Assign, place : Place, code : Array(Crystal::ASTNode)) : Nil
      target = node.target
      if target.is_a?(Crystal::Path)
        target.target_const.try { |constant| constants[constant] = Declaration.new(place, constant.namespace, [node.value]) }
      else
        add_variable(assigned_variables, target, scope, code << node.value)
      end
    end

    private def add_variable(table : Hash(Variable, Array(Declaration)), variable : Crystal::ASTNode,
                             owner : Crystal::Type, code : Array(Crystal::ASTNode)) : Nil
      name = variable.as?(Crystal::InstanceVar).try(&.name) || variable.as?(Crystal::ClassVar).try(&.name)
      return unless name
      return unless place = Place.of(variable.location || code.last?.try(&.location))
      (table[{owner, name}] ||= [] of Declaration) << Declaration.new(place, owner, code)
    end

    private def add_def(source : Crystal::Def) : Nil
      return unless (location = source.location) && source.owner?
      @sources[location] = source
      @overloads[overload_key(source)] += 1
      owner = scope
      SourceVisitor.each_in(source.body) do |node|
        case node
        when Crystal::Assign
          add_variable(assigned_variables, node.target, owner, guessed_from(node.value, source)) unless node.target.is_a?(Crystal::Var)
        when Crystal::TypeDeclaration
          add_variable(assigned_variables, node.var, owner, [node.declared_type])
        when Crystal::UninitializedVar
          add_variable(assigned_variables, node.var, owner, [node.declared_type])
        end
      end
    end

    private def guessed_from(value : Crystal::ASTNode, source : Crystal::Def) : Array(Crystal::ASTNode)
      argument = source.args.find { |candidate| candidate.name == value.name } if value.is_a?(Crystal::Var)
      [argument || value] of Crystal::ASTNode
    end

    private def overload_key(source : Crystal::Def) : {UInt64, String, String?}
      {source.owner.object_id, source.name, source.location.try(&.original_filename)}
    end
  end
end
