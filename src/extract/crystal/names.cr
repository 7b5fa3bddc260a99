module Ripple
  # A line of a real file. Code that a macro wrote is at the macro's call.
  record Place, path : String, line : Int32 do
    def self.of(location : Crystal::Location?) : Place?
      real = location.try &.expanded_location
      path = real.try &.filename
      new(path, real.line_number) if real && path.is_a?(String)
    end
  end

  # Spells files, types and code in ways that do not depend on the checkout folder or on other files.
  class Names
    TYPE_PATH = /(?<![\w:])(::)?[A-Z]\w*(::[A-Z]\w*)*/

    @files = {} of String => String
    @type_names = Hash(Crystal::Type, String).new.compare_by_identity
    @type_fingerprints = Hash(Crystal::Type, Fingerprint).new.compare_by_identity

    def initialize(@root : String)
    end

    def file(path : String) : String
      @files[path] ||= File.expand_path(path).lchop("#{@root}/")
    end

    def in_project?(path : String) : Bool
      !file(path).starts_with?('/')
    end

    def type(type : Crystal::Type) : String
      @type_names[type] ||= without_root(type.to_s)
    end

    def type_fingerprint(type : Crystal::Type) : Fingerprint
      @type_fingerprints[type] ||= Fingerprint.of(type(type))
    end

    # Code as the compiler prints it, so without comments or layout. Temporary variables are numbered across
    # the whole program, and lose their numbers.
    def code(node : Crystal::ASTNode) : String
      text = without_root(node.to_s)
      text.includes?("__temp_") ? text.gsub(/__temp_\w+/, "__temp") : text
    end

    def without_root(text : String) : String
      return text unless text.includes?('/') && @root.size > 1
      text.gsub(@root, ".")
    end

    # "Shop::Cart#add", "Shop::Cart.new" or, at the top level, the name alone.
    def member(owner : Crystal::Type, name : String) : String
      base = Names.declared_type(owner)
      return name if base.is_a?(Crystal::Program) || base.is_a?(Crystal::FileModule)
      "#{type(base).partition('(')[0]}#{owner.metaclass? || base.is_a?(Crystal::LibType) ? '.' : '#'}#{name}"
    end

    # The type as it is declared in source: `Array(T)` for `Array(Int32).class`.
    def self.declared_type(type : Crystal::Type) : Crystal::Type
      base = (type.metaclass? ? type.instance_type : type).devirtualize
      base.is_a?(Crystal::GenericInstanceType) ? base.generic_type.as(Crystal::Type) : base
    end

    # Rewrites each type name in `text`.
    def self.respell(text : String, & : Crystal::Path -> String) : String
      text.gsub(TYPE_PATH) { |name| yield Crystal::Path.new(name.lchop("::").split("::"), name.starts_with?("::")) }
    end
  end
end
