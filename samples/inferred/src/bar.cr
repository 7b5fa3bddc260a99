require "./baz"

module Bar
  def self.bar
    Baz.baz.to_s.size
  end
end
