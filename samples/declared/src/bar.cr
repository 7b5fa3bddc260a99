require "./baz"

module Bar
  def self.bar : Int32
    Baz.baz.to_s.size
  end
end
