module Ripple
  # Which macros were expanded on which line, and the types, constants and files that they read.
  class MacroLog
    include MacroObserver

    alias Subject = Crystal::Macro | Crystal::Type | String

    @reads = {} of String => Hash(Int32, Array(Subject))

    def macro_read(subject : Subject, location : Crystal::Location?) : Nil
      return unless place = Place.of(location)
      subjects = (@reads[place.path] ||= {} of Int32 => Array(Subject))[place.line] ||= [] of Subject
      subjects << subject unless subjects.any? { |known| known.same?(subject) }
    end

    def paths : Array(String)
      @reads.keys
    end

    def each_read(path : String, lines : Range(Int32, Int32), & : Subject ->) : Nil
      @reads[path]?.try &.each do |line, subjects|
        subjects.each { |subject| yield subject } if lines.begin <= line <= lines.end
      end
    end
  end
end
