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

    def write(io : IO) : Nil
      shield = "the type is not made from this" if kind == "body"
      {@file, kind, place.line, id, label, returns, leaks, inferred, Fingerprint.unordered(signature), Fingerprint.unordered(body), shield}.each do |field|
        io << (field.is_a?(String) && field.byte_index(0) ? field.delete('\0') : field) << '\0'
      end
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

    def start_up : Node
      @nodes["(start-up)"] ||= Node.new("(start-up)", "", Place.new("", 0), "", "runtime")
    end

    def nodes : Array(Node)
      @nodes.values
    end

    # As output_reader.cpp reads it.
    def write(io : IO) : Nil
      number = Hash(Node, Int32).new(initial_capacity: @nodes.size).compare_by_identity
      @nodes.each_value { |node| number[node] = number.size }
      io << caveat << '\0'
      @nodes.each_value do |node|
        node.write(io)
        io << ("unseen" if with_unseen_inputs.includes?(node)) << '\0'
        node.dependencies.each { |dependency| io << number[dependency] << ' ' }
        io << '\0'
      end
    end
  end
end
