module Ripple
  # Which macros were expanded on which line, and the types, constants and files that they read.
  class MacroLog
    include MacroObserver

    @reads = {} of String => Hash(Int32, Array(MacroSubject))

    def macro_read(subject : MacroSubject, location : Crystal::Location?) : Nil
      return unless place = Place.of(location)
      subjects = (@reads[place.path] ||= {} of Int32 => Array(MacroSubject))[place.line] ||= [] of MacroSubject
      subjects << subject unless subjects.any? { |known| known.is_a?(Crystal::Macro) ? subject.is_a?(Crystal::Macro) && known.same?(subject) : known == subject }
    end

    def paths : Array(String)
      @reads.keys
    end

    def each_read(path : String, lines : Range(Int32, Int32), & : MacroSubject ->) : Nil
      @reads[path]?.try &.each do |line, subjects|
        subjects.each { |subject| yield subject } if lines.begin <= line <= lines.end
      end
    end
  end
end
