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
  # Receives what macros read, which leaves no trace in the typed tree.
  module MacroObserver
    abstract def macro_read(subject : Crystal::Macro | Crystal::Type | String, location : Crystal::Location?) : Nil

    class_property current : MacroObserver?
    # The files that the macro being run has read. They belong to its call, which only the expansion knows.
    class_getter files_read = [] of String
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
      exit 1 unless Process.run("crystal", arguments, output: STDERR, error: STDERR).success?
      observer = Ripple::MacroObserver.current
      Ripple::MacroObserver.current = nil
      result = top_level_semantic(main)
      Ripple::MacroObserver.current = observer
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
      files = ([filename] + args).select { |path| !path.includes?('\0') && path.bytesize < 256 && (File.file?(path) rescue false) }
      Ripple::MacroObserver.files_read.concat(earlier + files)
      result
    end
  end

  class MacroInterpreter
    def interpret_read_file(node, nilable = false)
      if argument = node.args.first?
        argument.accept self
        path = @last.to_macro_id
        Ripple::MacroObserver.files_read << path if File.file?(path)
      end
      previous_def
    end

    def resolve?(node : Path)
      @path_lookup.named_by?(node).try { |type| Ripple::MacroObserver.current.try &.macro_read(type, @location) }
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
