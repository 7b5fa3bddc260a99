# What the installed compiler generates for each file, read from its LLVM IR. It shares nothing with the extractor.
require "digest/md5"

# A function without what shifts when other code changes. Its 32-bit numbers are kept apart, since some of them
# stand for symbols or types.
record Generated, file : String, text : String, numbers : Array(Int32)

class IrModule
  NAME     = /(?:"[^"]*"|[\w.$]+)/
  DEFINED  = /\A([%@!]#{NAME}) = /
  FIELD    = /getelementptr inbounds (%#{NAME}), %#{NAME}\* ([^,]+), i32 0, i32 (\d+)/
  BY_VALUE = /%(?:"[^"]*"|[A-Z][\w.]*+)(?!\*)/
  NUMBER   = /(i32 (?:%\w+, )?|\[ )(-?\d+)/
  STRING   = /\{ i32, i32, i32, \[\d+ x i8\] \}\* (@#{NAME})/
  # Temporary names, line numbers in names, and a table with a row for each type or symbol.
  SHIFTING = /(?<=__temp_)\w+|(?<=%closure_)\d+|(?<=\.cr):\d+(:\d+)*|(?<=~\$Regex:)\d+|(?<=\$Regex:)\d+|\[\d+(?= x %String\*\])|(?<=~proc)\d+|(?<=~fun_literal)\w*| #\d+/

  getter functions = [] of Generated
  getter symbols = [] of String

  @types = {} of String => String
  @layouts = {} of String => String
  @strings = {} of String => String
  @metadata = {} of String => String

  def initialize(text : String)
    bodies = [] of Array(String)
    open = false
    text.each_line do |line|
      if line.starts_with?("define ")
        bodies << [line]
        open = true
      elsif open
        (open = line != "}") && bodies.last << line
      elsif defined = line.match(DEFINED)
        note(defined[1], defined.post_match)
      end
    end
    text.match(/^@":symbol_table" = (?!external).*$/m).try { |table| table[0].lines[0].scan(STRING) { |name| symbols << @strings[name[1]] } }
    bodies.each { |lines| lines[0].includes?("@__crystal_main(") ? add_top_level(lines) : add(file_of(lines[0]), lines) }
  end

  private def note(name : String, definition : String) : Nil
    case name[0]
    when '%' then @types[name] = definition
    when '!' then @metadata[name] = definition
    when '@' then @strings[name] = definition.partition("] c\"")[2].gsub(SHIFTING, "")
    end
  end

  # All top-level code is one function, so it is split by where each instruction comes from. What it inlines from
  # the library cannot be placed.
  private def add_top_level(lines : Array(String)) : Nil
    lines[1..].group_by { |line| file_of(line) }.each do |file, part|
      add(file, part.map(&.gsub(/(?<=%)(\d+|[a-z_]\w*)/, ""))) unless file.try(&.starts_with?('/'))
    end
  end

  private def add(file : String?, lines : Array(String)) : Nil
    return unless file
    text = lines.join('\n') { |line| line.byte_slice(0, line.byte_index(" !dbg ") || line.byte_index("  ; preds") || line.bytesize).chomp(',') }
    text = text.gsub(STRING) { @strings[$1] }.gsub(FIELD) { "field #{$2} #{layout($1, $3.to_i)}" }
    text = text.gsub(BY_VALUE) { |name| layout(name) }.gsub(SHIFTING, "")
    numbers = [] of Int32
    text = text.gsub(NUMBER) { numbers << ($2.to_i? || 0); $1 }
    functions << Generated.new(file, Digest::MD5.hexdigest(text), numbers)
  end

  # Of all its fields, or of those up to the one at `last`.
  private def layout(name : String, last : Int32? = nil) : String
    return name unless definition = @types[name]?
    @layouts["#{name} #{last}"] ||= begin
      fields = definition.gsub(/%#{NAME}\*+/, "pointer").gsub(BY_VALUE) { |held| layout(held) }
      "layout#{Digest::MD5.hexdigest(last ? fields.split(", ").first(last + 1).join.rchop(" }") : fields)}"
    end
  end

  private def file_of(line : String) : String?
    entry = line.match(/!dbg (!\d+)/).try { |found| @metadata[found[1]] }
    while entry && (next_entry = entry.match(/ file: (!\d+)/) || entry.match(/scope: (!\d+)/))
      entry = @metadata[next_entry[1]]
    end
    return unless found = entry.try &.match(/filename: "(.*)", directory: "(.*)"/)
    path = File.expand_path(found[1], File.expand_path(found[2]))
    path.lchop("#{Dir.current}/") if File.file?(path)
  end
end

class GeneratedCode
  @@modules = {} of String => IrModule

  protected getter by_file : Hash(String, Array(Generated))
  protected getter symbols : Array(String)
  @names_types : Bool

  # Nil if the program does not compile. Nothing is linked.
  def self.of(main : String, cache : String) : GeneratedCode?
    # LLVM tidies the IR of a module that it compiles, so none may be taken from the cache.
    Dir.glob("#{cache}/*/*.{ll,bc,o}") { |stale| File.delete(stale) }
    arguments = ["build", main, "--ll", "--threads", "1", "-o", "#{cache}/program"]
    return unless Process.run("crystal", arguments, env: {"CRYSTAL_CACHE_DIR" => cache, "CC" => link_nothing(cache)}).success?
    new(Dir.glob("#{cache}/*/*.ll").map { |path| File.read(path) })
  end

  # A program that a macro runs must still be linked.
  private def self.link_nothing(cache : String) : String
    Dir.mkdir_p(cache)
    File.write("#{cache}/cc", <<-SH, perm: 0o755)
      #!/bin/sh
      case "$*" in *"-o #{cache}/program "*) ;; *) exec cc "$@" ;; esac
      SH
    "#{cache}/cc"
  end

  def initialize(texts : Array(String))
    modules = texts.map { |text| @@modules[Digest::MD5.hexdigest(text)] ||= IrModule.new(text) }
    @by_file = modules.flat_map(&.functions).sort_by! { |function| {function.text, function.numbers} }.group_by(&.file)
    @symbols = modules.flat_map(&.symbols)
    @names_types = texts.any?(&.includes?(":type_id\""))
  end

  def files : Array(String)
    by_file.keys
  end

  def files_that_differ_in(other : GeneratedCode) : Array(String)
    rewritten, same_text = (files | other.files).partition { |file| by_file[file]?.try(&.map(&.text)) != other.by_file[file]?.try(&.map(&.text)) }
    renumbered = same_text.reject do |file|
      by_file[file].zip(other.by_file[file]).all? { |(old, new)| old.numbers.zip(new.numbers).all? { |(a, b)| a == b || same_symbol?(a, b, other) } }
    end
    # An old compiler writes a type as a bare number. If the library's have moved, no number can be trusted.
    !@names_types && renumbered.any?(&.starts_with?('/')) ? rewritten : rewritten + renumbered
  end

  private def same_symbol?(mine : Int32, theirs : Int32, other : GeneratedCode) : Bool
    !symbols[mine]?.nil? && symbols[mine] == other.symbols[theirs]?
  end
end
