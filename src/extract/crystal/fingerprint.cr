module Ripple
  # A 64-bit hash that is the same in every run. The standard Hasher has a random seed.
  struct Fingerprint
    getter value : UInt64

    def initialize(@value : UInt64 = 0xcbf29ce484222325_u64)
    end

    def self.of(text : String) : Fingerprint
      new + text
    end

    # The same for any order of `parts`.
    def self.unordered(parts : Enumerable(Fingerprint)) : Fingerprint
      new(parts.reduce(0_u64) { |sum, part| sum &+ (new + part).value })
    end

    def +(other : Fingerprint) : Fingerprint
      mixed = (@value ^ other.value) &* 0x9e3779b97f4a7c15_u64
      Fingerprint.new(mixed ^ mixed.unsafe_shr(29))
    end

    def +(number : Int32) : Fingerprint
      self + Fingerprint.new(number.to_u64!)
    end

    def +(text : String) : Fingerprint
      hash = 0xcbf29ce484222325_u64
      bytes = text.to_unsafe
      index = 0
      while index < text.bytesize
        hash = (hash ^ bytes[index]) &* 0x100000001b3_u64
        index &+= 1
      end
      self + Fingerprint.new(hash)
    end

    def to_s(io : IO) : Nil
      @value.to_s(io, 36)
    end
  end
end
