# Small edits that change types, layouts and values. Many do not compile; the campaign tries them and keeps those that do.
require "compiler/crystal/syntax"

record Edit, kind : String, file : String, text : String, line : Int32

class EditFinder < Crystal::Visitor
  getter edits = [] of Edit

  def self.in(file : String) : Array(Edit)
    source = File.read(file)
    finder = new(file, source.lines(chomp: false))
    Crystal::Parser.parse(source).accept finder
    finder.edits
  end

  def initialize(@file : String, @lines : Array(String))
  end

  def visit(node : Crystal::ASTNode) : Bool
    true
  end

  def visit(node : Crystal::Def) : Bool
    first, last = node.location.try(&.line_number), node.end_location.try(&.line_number)
    return false unless first && last && last > first + 1 && node.name != "initialize" && @lines[last - 1].strip == "end"
    body = node.body.location.try(&.line_number) || last
    insert("returns nil", body, "return if ARGV.size == 9")
    insert("returns a float", body, "return 1.5 if ARGV.size == 9")
    insert("never returns", last, "raise \"no\"")
    insert("starts to raise", body, "raise \"no\" if ARGV.size == 9")
    insert("returns a string", last, "\"text\"") unless node.return_type
    node.args.first?.try do |argument|
      next if argument.restriction || node.splat_index
      insert("new overload", last + 1, "def #{"self." if node.receiver}#{node.name}(#{node.args.join(", ").sub(/\w+/, "\\0 : String")}); nil; end")
    end
    true
  end

  def visit(node : Crystal::NumberLiteral) : Bool
    replace("wider number", node, node.value, "#{node.value}_i64") if node.kind.i32?
    node.value.to_i?.try { |value| replace("other number", node, node.value, (value + 1).to_s) }
    true
  end

  def visit(node : Crystal::BoolLiteral) : Bool
    replace("nil for false", node, "false", "nil") unless node.value
    true
  end

  def visit(node : Crystal::TypeDeclaration) : Bool
    type = node.declared_type
    replace("nilable variable", type, type.to_s, "#{type}?") if type.is_a?(Crystal::Path)
    true
  end

  def visit(node : Crystal::ClassDef) : Bool
    last = node.end_location.try(&.line_number)
    first = node.location.try(&.line_number)
    return true if !first || !last || first == last
    insert("new field", first + 1, "@added_field = 7_i64")
    insert("new method", last, "def close; end")
    replace("struct to class", node, "struct", "class")
    node.superclass.try { |parent| replace("other parent", parent, parent.to_s, "::ArgumentError") if parent.to_s =~ /Error|Exception/ }
    return true if node.struct? || node.type_vars
    insert("new subclass", last + 1, "class Sub#{node.name.names.last} < #{node.name}; end")
    insert("new override", last, "def ==(other); super || nil; end; def to_s; ARGV.size == 9 ? super : \"\"; end")
    true
  end

  def visit(node : Crystal::EnumDef) : Bool
    node.members.find(&.is_a?(Crystal::Arg)).try(&.location).try { |first| insert("new member", first.line_number, "AddedMember") }
    true
  end

  def visit(node : Crystal::Assign) : Bool
    value = node.value
    return true unless node.target.is_a?(Crystal::Path) && value.is_a?(Crystal::StringLiteral | Crystal::NumberLiteral)
    replace("other constant", value, value.to_s, value.is_a?(Crystal::StringLiteral) ? "\"other\"" : "3")
    true
  end

  private def insert(kind : String, line : Int32, text : String) : Nil
    edits << Edit.new(kind, @file, @lines.dup.insert(line - 1, "#{text}\n").join, line)
  end

  private def replace(kind : String, node : Crystal::ASTNode, old : String, new : String) : Nil
    return unless location = node.location
    line, column = @lines[location.line_number - 1], location.column_number - 1
    return unless line[column, old.size]? == old
    lines = @lines.dup
    lines[location.line_number - 1] = line.sub(column...column + old.size, new)
    edits << Edit.new(kind, @file, lines.join, location.line_number)
  end
end
