# Writes the symbol graph of a Crystal program to standard output: extractor ROOT [-DFLAG...] /MAIN.cr...
require "./compiler_api"
require "./fingerprint"
require "./names"
require "./graph"
require "./macro_log"
require "./top_level_visitor"
require "./declarations"
require "./layouts"
require "./members"
require "./definitions"
require "./typing"
require "./type_inputs"
require "./signature"
require "./functions"
require "./body_walker"
require "./extraction"

# A fifth of the run would go to page faults in the new heap. Huge pages spare most of them.
{% if flag?(:linux) %}
  heap_size = 900_u64 << 20
  heap = GC.malloc_atomic(heap_size)
  LibC.madvise(Pointer(Void).new(heap.address & ~0xffff_u64), heap_size, LibC::MADV_HUGEPAGE)
  GC.free(heap)
{% end %}

begin
  macro_log = Ripple::MacroLog.new
  Ripple::MacroObserver.current = macro_log
  compiler = Crystal::Compiler.new
  defines, main_files = ARGV[1..].partition(&.starts_with?("-D"))
  compiler.flags.concat(defines.map(&.lchop("-D")))
  compiler.color = false
  compiler.stdout = STDERR
  result = compiler.analyze_without_cleanup(main_files)
  graph = Ripple::Extraction.new(result.program, Ripple::Names.new(ARGV[0]), macro_log, main_files).run(result.node)
  STDOUT.sync = false
  graph.write(STDOUT)
  STDOUT.flush
rescue error : Crystal::CodeError
  error.color = false
  error.error_trace = false
  STDERR.puts error
  exit Ripple::DOES_NOT_COMPILE
rescue error : Crystal::Error
  cause = error
  while cause
    STDERR.puts "Error: #{cause.message}"
    cause = cause.cause
  end
  exit Ripple::DOES_NOT_COMPILE
end
