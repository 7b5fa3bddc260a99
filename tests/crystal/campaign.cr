# Changes a program, and checks that signature mode lists every file whose generated code differs. Exits with 1 if
# it misses one. It runs in a copy of the program, and keeps its own files in SCRATCH.
#
#   campaign RIPPLE SCRATCH MAIN.cr edits COUNT SEED
#   campaign RIPPLE SCRATCH MAIN.cr commits RANGE
require "./edits"
require "./oracle"

def output_of(program : String, arguments : Array(String)) : Array(String)?
  output = IO::Memory.new
  output.to_s.lines if Process.run(program, arguments, output: output).success?
end

record Version, code : GeneratedCode, graph : String

class Campaign
  @totals = Hash(String, Int32).new(0)
  @versions = 0
  getter trials = 0

  def initialize(@ripple : String, @scratch : String, @main : String)
  end

  # Nil if the program, as it is now, does not compile.
  def version : Version?
    return unless code = GeneratedCode.of(@main, "#{@scratch}/cache")
    graph = "#{@scratch}/#{@versions += 1}.dot"
    output_of(@ripple, ["extract", "crystal", @main, "--root", ".", "-o", graph]) || abort "it compiles, but extraction failed"
    Version.new(code, graph)
  end

  def compare(name : String, before : Version, after : Version) : Nil
    # A listing has no deleted files.
    differing = before.code.files_that_differ_in(after.code).select { |file| File.exists?(file) }
    listed = %w(signature function file).to_h { |mode| {mode, affected(before, after, mode)} }
    missed = listed.values.flat_map { |files| differing - files }.uniq!
    figures = {"differ" => differing.size, "missed" => missed.size}.merge(listed.transform_values(&.size))
    @totals.merge!(figures) { |_, sum, more| sum + more }
    @trials += 1
    puts "#{name}: #{figures.join(", ") { |what, count| "#{count} #{what}" }}"
    puts "  differ: #{differing.join(' ')}" unless differing.empty?
    puts "  MISSED: #{missed.join(' ')}" unless missed.empty?
  end

  def finish(unit : String) : NoReturn
    puts "#{trials} #{unit}, #{@totals["missed"]} missed files"
    puts "#{@totals["differ"]} files differ; listed: #{%w(signature function file).join(", ") { |mode| "#{@totals[mode]} in #{mode} mode" }}"
    exit trials > 0 && @totals["missed"] == 0 ? 0 : 1
  end

  private def affected(before : Version, after : Version, mode : String) : Array(String)
    output_of(@ripple, ["affected", after.graph, "--base", before.graph, "--mode", mode, "--all", "--root", "."]) || abort "affected failed"
  end
end

def make_edits(campaign : Campaign, count : Int32, random : Random) : Nil
  before = campaign.version || abort "the program does not compile"
  own_files = before.code.files.select(&.starts_with?("src/")).sort!
  by_kind = own_files.flat_map { |file| EditFinder.in(file) }.group_by(&.kind)
  queues = by_kind.keys.sort!.map { |kind| by_kind[kind].shuffle(random) }.shuffle(random)
  until campaign.trials == count
    abort "only #{campaign.trials} edits compile" if queues.all?(&.empty?)
    next unless edit = queues.rotate!.first.pop?
    original = File.read(edit.file)
    File.write(edit.file, edit.text)
    campaign.version.try { |after| campaign.compare("#{edit.kind} at #{edit.file}:#{edit.line}", before, after) }
    File.write(edit.file, original)
  end
end

# The commits on the first-parent line that touch src/. Each is compared with the last one that compiled.
def replay(campaign : Campaign, range : String) : Nil
  commits = output_of("git", ["rev-list", "--reverse", "--first-parent", range, "--", "src"]) || abort "no such range"
  before = nil
  (["#{commits.first}^"] + commits).each do |commit|
    output_of("git", ["checkout", "--force", commit]) || abort "cannot check out #{commit}"
    next puts "#{commit[0, 8]} does not compile" unless after = campaign.version
    campaign.compare(commit[0, 8], before, after) if before
    before = after
  end
end

campaign = Campaign.new(ARGV[0], ARGV[1], ARGV[2])
ARGV[3] == "edits" ? make_edits(campaign, ARGV[4].to_i, Random.new(ARGV[5].to_i)) : replay(campaign, ARGV[4])
campaign.finish(ARGV[3])
