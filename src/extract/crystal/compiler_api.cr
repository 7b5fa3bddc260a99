# Everything that differs between compiler versions, or changes how the compiler behaves.
#
# The parts are required singly, because "compiler/requires" pulls in the doc tool, which needs a shard.
require "compiler/crystal/annotatable"
require "compiler/crystal/program"
require "compiler/crystal/compiler"
require "compiler/crystal/crystal_path"
require "compiler/crystal/exception"
require "compiler/crystal/formatter"
require "compiler/crystal/macros"
require "compiler/crystal/progress_tracker"
require "compiler/crystal/syntax"
require "compiler/crystal/semantic"
require "compiler/crystal/warnings"
# Each of these is in only some releases.
{% for part in %w(zero_one_or_many tools/dependencies) %}
  {% if Crystal::PATH.split(":").any? { |folder| file_exists?("#{folder.id}/compiler/crystal/#{part.id}.cr") } %}
    require "compiler/crystal/{{part.id}}"
  {% end %}
{% end %}
require "compiler/crystal/macros/*"
require "compiler/crystal/codegen/*"

# These two need llvm_ext.o, which packages leave out. Only code generation depends on them.
module LLVM
  def self.normalize_triple(triple : String) : String
    triple
  end

  class TargetMachine
    def enable_global_isel=(enable : Bool) : Nil
    end
  end
end

module Ripple
  # A macro asked a type about itself.
  record Reflection, type : Crystal::Type
  # A macro ran a program, or looked for a file that is not there.
  record UnseenInput
  alias MacroSubject = Crystal::Macro | Crystal::Type | Reflection | UnseenInput | String

  # The exit status for a program that does not compile. Any other failure is the extractor's own.
  DOES_NOT_COMPILE = 3
  # Starts a line on standard error that says what is being done.
  PROGRESS = '\u{1e}'

  # Receives what macros read, which leaves no trace in the typed tree.
  module MacroObserver
    abstract def macro_read(subject : MacroSubject, location : Crystal::Location?) : Nil

    class_property current : MacroObserver?
    # The files that the macro being run has read. They belong to its call, which only the expansion knows.
    class_getter files_read = [] of String | UnseenInput

    # Takes those of `words` that name files.
    def self.note_paths(words : Array(String)) : Nil
      words.each do |path|
        next if path.includes?('\0') || path.bytesize > 255
        files_read << path if (File.file?(path) rescue false)
      end
    end
  end
end

module Crystal
  class ASTNode
    # The code that stands in for a macro call, a literal or other shorthand.
    def expansion : ASTNode?
      node = self
      node.expanded if node.responds_to?(:expanded)
    end
  end

  class Def
    def takes_block? : Bool
      {% if @type.has_method?(:block_arity) %}
        !block_arity.nil?
      {% else %}
        !yields.nil?
      {% end %}
    end
  end

  class Compiler
    # Types the program, but leaves out the cleanup pass, which erases macro calls and declarations.
    def analyze_without_cleanup(paths : Array(String)) : Result
      # Several files are required from one, as by `crystal spec`, or they would share their local variables.
      all = Source.new("/(all)", paths.join('\n') { |path| "require #{".#{path}".inspect}" })
      sources = [paths.size == 1 ? Source.new(paths[0], File.read(paths[0])) : all]
      program = new_program(sources)
      tree = parse(program, sources)
      program.requires.delete(all.filename)
      Result.new(program, program.semantic(tree, cleanup: false))
    end

    # Only the `run` macro calls this. The installed compiler generates the code; the result tells the
    # compiler's own cache which files the program requires.
    def compile(main : Source, output_filename : String) : Result
      arguments = ["build", "--release", "--no-debug", main.filename, "-o", output_filename] + flags.map { |flag| "-D#{flag}" }
      STDERR.puts "#{Ripple::PROGRESS}Compiling #{File.basename(main.filename)} for a macro"
      exit Ripple::DOES_NOT_COMPILE unless Process.run("crystal", arguments, output: STDERR, error: STDERR).success?
      observer = Ripple::MacroObserver.current
      Ripple::MacroObserver.current = nil
      result = top_level_semantic(main)
      Ripple::MacroObserver.current = observer
      STDERR.puts "#{Ripple::PROGRESS}Analyzing"
      result
    end
  end

  class VirtualFile
    def initialize(@macro : Macro, @source : String, @expanded_location : Location?)
      while path = Ripple::MacroObserver.files_read.pop?
        Ripple::MacroObserver.current.try &.macro_read(path, @expanded_location || @macro.location)
      end
      # `{% ... %}` outside a macro is wrapped in a macro that is named after its address.
      return if @macro.name.starts_with?("macro_") && @macro.name.lchop("macro_").to_u64?
      Ripple::MacroObserver.current.try &.macro_read(@macro, @expanded_location)
    end
  end

  class CleanupTransformer
    # The casts in live code that can fail.
    getter checked_casts = [] of Cast

    # Newer releases call one function of the library there.
    {% unless Crystal.has_constant?("RAISE_CAST_FAILED_NAME") %}
      def transform(node : Cast)
        kept = previous_def
        return kept unless kept.is_a?(Cast) && (from = kept.obj.type?) && from != kept.type?
        checked_casts << kept unless kept.upcast? || from.pointer? || kept.to.type.pointer?
        kept
      end
    {% end %}
  end

  class CodeGenVisitor
    # The typed code that raises when `cast` fails, which the compiler makes only while it generates code.
    def self.failure_of(cast : Cast, program : Program) : ASTNode
      allocate.failure_of(cast, program)
    end

    protected def failure_of(cast : Cast, @program : Program) : ASTNode
      # The message names the cast's place. Like any other line number, that is not taken for a change.
      type_cast_exception_call(cast.obj.type, cast.to.type.virtual_type, Nop.new.at(Location.new("", 1, 1)), "value")
    end
  end

  class Program
    # Runs the cleanup pass, which reports the last errors and removes dead code. Returns the instances left.
    def live_instances(tree : ASTNode) : Set(Def)
      cleanup(tree)
      cleanup_transformer.@transformed
    end

    def macro_run(filename, args)
      # Compiling the program to run expands macros of its own, which must not take these files.
      earlier = Ripple::MacroObserver.files_read.dup
      Ripple::MacroObserver.files_read.clear
      result = previous_def
      Ripple::MacroObserver.files_read.concat(earlier)
      Ripple::MacroObserver.note_paths([filename] + args)
      # The standard library's ECR reads only its template.
      Ripple::MacroObserver.files_read << Ripple::UnseenInput.new unless filename.ends_with?("/ecr/process.cr")
      result
    end
  end

  class MacroInterpreter
    def interpret_read_file(node, nilable = false)
      note_file(node)
      previous_def
    end

    def interpret_file_exists?(node)
      note_file(node)
      previous_def
    end

    def interpret_system(node)
      # Running the arguments again could repeat a command.
      Ripple::MacroObserver.note_paths(node.args.flat_map(&.to_s.split(/[\s"'`<>|;]+/)))
      Ripple::MacroObserver.files_read << Ripple::UnseenInput.new
      previous_def
    end

    def note_reflection(type : Type) : Nil
      Ripple::MacroObserver.current.try &.macro_read(Ripple::Reflection.new(type), @location)
    end

    private def note_file(call : Call) : Nil
      return unless argument = call.args.first?
      argument.accept self
      path = @last.to_macro_id
      Ripple::MacroObserver.files_read << (File.file?(path) ? path : Ripple::UnseenInput.new)
    end

    def resolve?(node : Path)
      @path_lookup.named_by?(node).try { |type| Ripple::MacroObserver.current.try &.macro_read(type, @location) }
      previous_def
    end
  end

  class TypeNode
    def interpret(method : String, args : Array(ASTNode), named_args : Hash(String, ASTNode)?, block : Crystal::Block?,
                  interpreter : Crystal::MacroInterpreter, name_loc : Location?)
      interpreter.note_reflection(type) unless method.in?("name", "id", "stringify", "resolve", "resolve?")
      previous_def
    end
  end

  abstract class Type
    # The type or constant that `path` spells out from here; nil for a type variable or an unknown name.
    def named_by?(path : Path) : Type?
      found = lookup_path(path)
      found if found.is_a?(NamedType) && found.name == path.names.last
    rescue CodeError
      nil
    end
  end
end
