# Makes seeded edits to a copy of a program, and checks that signature mode lists every file whose inferred
# types or call targets differ. Exits with 1 if it misses one.
#
#   campaign RIPPLE ORACLE FOLDER MAIN.cr EDITS SEED GLOB
require "./edits"

def output_of(program : String, arguments : Array(String)) : Array(String)?
  output = IO::Memory.new
  output.to_s.lines if Process.run(program, arguments, output: output).success?
end

def median(values : Array(Float64)) : Float64
  values.sort[values.size // 2]
end

record Trial, differing : Int32, listed : Int32, file_mode : Int32, missed : Int32, unforeseen : Int32

ripple, oracle, folder, main, wanted, seed, pattern = ARGV
Dir.cd(folder)
extract = ->(graph : String) { output_of(ripple, ["extract", "crystal", main, "--root", ".", "-o", graph]) }
affected = ->(arguments : Array(String)) { output_of(ripple, ["affected", "--all", "--root", "."] + arguments) || abort "affected failed" }
before = output_of(oracle, [main]) || abort "the program does not compile"
extract.call("before.dot") || abort "extraction failed"

random = Random.new(seed.to_i)
used = before.map(&.partition('\t')[0]).to_set
by_kind = Dir.glob(pattern).sort.select { |file| used.includes?(file) }.flat_map { |file| EditFinder.in(file) }.group_by(&.kind)
queues = by_kind.keys.sort!.map { |kind| by_kind[kind].shuffle(random) }
trials = [] of Trial
until trials.size == wanted.to_i
  abort "only #{trials.size} edits compile and change a type" if queues.all?(&.empty?)
  next unless edit = queues.rotate!.first.pop?
  original = File.read(edit.file)
  File.write(edit.file, edit.text)
  after = output_of(oracle, [main])
  differing = after ? ((before - after) + (after - before)).map(&.partition('\t')[0]).uniq! : [] of String
  unless differing.empty?
    extract.call("after.dot") || abort "extraction failed for #{edit.kind} at #{edit.file}:#{edit.line}"
    listed = affected.call(["after.dot", "--base", "before.dot", "--mode", "signature"])
    foreseen = affected.call(["before.dot", edit.file, "--mode", "signature"])
    file_mode = affected.call(["after.dot", "--base", "before.dot"])
    missed = differing - listed
    unforeseen = (differing - foreseen).reject(&.starts_with?('/'))
    trials << Trial.new(differing.size, listed.size, file_mode.size, missed.size, unforeseen.size)
    puts "#{edit.kind} at #{edit.file}:#{edit.line}: #{differing.size} differ, #{listed.size} listed, #{file_mode.size} in file mode"
    puts "  MISSED #{missed.join(", ")}" unless missed.empty?
    puts "  the old graph alone does not foresee #{unforeseen.join(", ")}" unless unforeseen.empty?
  end
  File.write(edit.file, original)
end

puts "#{trials.size} edits, #{trials.sum(&.missed)} missed files"
puts "median files: #{median(trials.map(&.differing.to_f))} differ, #{median(trials.map(&.listed.to_f))} listed, #{median(trials.map(&.file_mode.to_f))} in file mode"
puts "median of listed / differing: #{median(trials.map { |trial| trial.listed / trial.differing }).round(2)}"
puts "median of listed / file mode: #{median(trials.map { |trial| trial.listed / trial.file_mode }).round(3)}"
puts "edits where the old graph alone does not foresee a project file: #{trials.count(&.unforeseen.positive?)}"
exit 1 if trials.any?(&.missed.positive?)
