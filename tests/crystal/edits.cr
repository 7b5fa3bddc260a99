# Small edits that change types. Many do not compile; the campaign tries them and keeps those that do.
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
    insert("returns a string", last, "\"text\"") unless node.return_type
    node.args.first?.try do |argument|
      next if argument.restriction || node.splat_index
      insert("new overload", last + 1, "def #{"self." if node.receiver}#{node.name}(#{node.args.join(", ").sub(/\w+/, "\\0 : String")}); nil; end")
    end
    true
  end

  def visit(node : Crystal::NumberLiteral) : Bool
    replace("wider number", node, node.value, "#{node.value}_i64") if node.kind.i32?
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
    return true if !last || node.struct? || node.type_vars
    insert("new subclass", last + 1, "class Sub#{node.name.names.last} < #{node.name}; end")
    insert("new override", last, "def ==(other); super || nil; end; def to_s; ARGV.size == 9 ? super : \"\"; end")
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
