module Ripple
  # A node of Ripple's graph format.
  class Node
    getter id : String
    getter kind : String
    getter label : String
    getter place : Place
    getter identity : Fingerprint
    getter dependencies = Set(Node).new.compare_by_identity
    getter signature = Set(Fingerprint).new
    getter body = Set(Fingerprint).new
    getter typings = Set(Fingerprint).new # What the compiler inferred inside it.
    property returns : String?
    property leaks : String?
    property inferred : String?
    # For a method: the node for the parts of its body that its type is not made from.
    property inner : Node?

    def initialize(@id : String, @file : String, @place : Place, @label : String, @kind : String)
      @identity = Fingerprint.of(@id)
    end

    def shields? : Bool
      !returns.nil? && leaks.nil?
    end

    getter quoted_id : String { Node.quote(@id) }

    def write(io : IO) : Nil
      io << "  " << quoted_id << " [file=" << Node.quote(@file) << ", line=" << place.line << ", label=" << Node.quote(@label)
      io << ", kind=" << kind unless kind == "function"
      returns.try { |text| io << ", returns=" << Node.quote(text) }
      io << ", shield=\"the type is not made from this\"" if kind == "body"
      leaks.try { |text| io << ", leaks=" << text }
      inferred.try { |text| io << ", inferred=" << Node.quote(text) }
      io << ", signature=\"" << Fingerprint.unordered(signature) << "\", body=\"" << Fingerprint.unordered(body) << "\"];\n"
    end

    # DOT has no escape for a backslash, and doubling it keeps a closing quote from being swallowed.
    def self.quote(text : String) : String
      text = text.gsub({'\\' => "\\\\", '"' => "\\\""}) if text.includes?('"') || text.includes?('\\')
      "\"#{text}\""
    end
  end

  class Graph
    property caveat : String?
    # The files whose macros read what no edge can show.
    getter with_unseen_inputs = Set(Node).new.compare_by_identity

    @nodes = {} of String => Node
    @toplevels = {} of String => Node

    def initialize(@names : Names)
    end

    # The node called `name` in the place's file. The block sees it only if it is new.
    def node(place : Place, name : String, kind : String, label : String = name, & : Node ->) : Node
      file = @names.file(place.path)
      id = "#{file}:#{name}"
      @nodes.fetch(id) do
        created = @nodes[id] = Node.new(id, file, place, label, kind)
        yield created
        created
      end
    end

    # Its body covers every byte of the file, so any edit affects at least the file itself.
    def toplevel(path : String) : Node
      @toplevels[path] ||= node(Place.new(path, 1), "(top level)", "toplevel") do |created|
        created.body << Fingerprint.of(File.read(path)) if File.file?(path)
      end
    end

    def body_of(method : Node) : Node
      id = "#{method.id} (body)"
      @nodes[id] = Node.new(id, @names.file(method.place.path), method.place, "#{method.label} (body)", "body")
    end

    def nodes : Array(Node)
      @nodes.values
    end

    def write(io : IO) : Nil
      sorted = nodes.sort_by!(&.id)
      rank = Hash(Node, Int32).new.compare_by_identity
      sorted.each_with_index { |node, index| rank[node] = index }
      io << "digraph dependencies {\n  exact_fingerprints=true;\n"
      caveat.try { |text| io << "  caveat=" << Node.quote(text) << ";\n" }
      sorted.each &.write(io)
      sorted.each do |node|
        heads = node.dependencies.compact_map { |dependency| rank[dependency] unless dependency.same?(node) }.sort!
        next if heads.empty?
        io << "  " << node.quoted_id << " ->"
        heads.each_with_index { |head, index| io << (index == 0 ? "\n    " : ",\n    ") << sorted[head].quoted_id }
        io << ";\n"
      end
      write_unseen_inputs(io)
      io << "}\n"
    end

    private def write_unseen_inputs(io : IO) : Nil
      return if with_unseen_inputs.empty?
      io << %(  unseen [kind=gap, gap="unseen-inputs", reason="a macro there runs a program or looks for a file", )
      io << %(remedy="A change to a file that the graph lacks is taken to affect them."];\n)
      with_unseen_inputs.map(&.quoted_id).sort!.each { |id| io << "  " << id << " -> unseen;\n" }
    end
  end
end
