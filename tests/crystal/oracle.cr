# Prints what the compiler concluded about each file: one line for each distinct typed expression, with its
# call targets and the instance that it is in. It shares only the compiler's setup with the extractor, and
# reads the tree after cleanup, as code generation does.
#
#   oracle MAIN.cr           FILE <tab> SHA1 of those lines
#   oracle MAIN.cr --facts   FILE <tab> each line
require "digest/sha1"
require "../../src/extract/crystal/compiler_api"

class Facts < Crystal::Visitor
  getter by_file = Hash(String, Set(String)).new { |all, file| all[file] = Set(String).new }

  @queue = [] of {Crystal::ASTNode, String, String?}
  @seen = Set(UInt64).new
  @type_names = {} of UInt64 => String
  @context = ""
  @file : String? = nil

  def collect(program : Crystal::Program, tree : Crystal::ASTNode) : Nil
    enqueue(tree, "top level", nil)
    program.class_var_initializers.each { |initializer| enqueue(initializer.node, initializer.name, nil) }
    program.after_inference_types.each do |type|
      (type.is_a?(Crystal::GenericType) ? type.instantiated_types : [type]).each do |concrete|
        next unless concrete.is_a?(Crystal::InstanceVarInitializerContainer)
        concrete.instance_vars_initializers.try &.each { |initializer| enqueue(initializer.value, "#{concrete} #{initializer.name}", nil) }
      end
    end
    while item = @queue.pop?
      code, @context, @file = item
      code.accept self
    end
  end

  def visit(node : Crystal::ASTNode) : Bool
    fact = "#{@context} | #{node.class} : #{name_of(node.type?)}"
    case node
    when Crystal::Def, Crystal::Macro
      return false
    when Crystal::ProcLiteral
      node.def.body.accept self
    when Crystal::FunDef
      node.external?.try { |external| follow(external) }
    when Crystal::Block
      node.fun_literal.try &.accept(self)
    when Crystal::ProcPointer
      node.call?.try &.accept(self)
    when Crystal::Path
      node.target_const.try { |constant| enqueue(constant.value, constant.name.gsub(/\d+\z/, ""), file_of(node)) }
    when Crystal::Call
      fact += " -> #{node.target_defs.try(&.map { |target| follow(target) }.sort!.join(", "))}"
    end
    file = file_of(node)
    by_file[file] << fact if file && node.type? && !node.is_a?(Crystal::Nop)
    true
  end

  private def follow(instance : Crystal::Def) : String
    file = instance.location.try(&.original_filename)
    arguments = instance.args.join(", ") { |argument| name_of(argument.type?) }
    name = "#{name_of(instance.original_owner?)}##{instance.name} in #{file} for #{name_of(instance.owner?)}(#{arguments})"
    enqueue(instance.body, name, file)
    name
  end

  private def enqueue(code : Crystal::ASTNode, context : String, file : String?) : Nil
    @queue << {code, context, file} if @seen.add?(code.object_id)
  end

  private def file_of(node : Crystal::ASTNode) : String?
    node.location.try(&.original_filename) || @file
  end

  private def name_of(type : Crystal::Type?) : String
    type ? (@type_names[type.object_id] ||= type.to_s) : "?"
  end
end

result = Crystal::Compiler.new.analyze_without_cleanup([File.expand_path(ARGV[0])])
facts = Facts.new
facts.collect(result.program, result.program.cleanup(result.node))
facts.by_file.each do |path, lines|
  file = File.expand_path(path).lchop("#{Dir.current}/")
  sorted = lines.to_a.sort!
  (ARGV[1]? ? sorted : [Digest::SHA1.hexdigest(sorted.join('\n'))]).each { |line| puts "#{file}\t#{line}" }
end
