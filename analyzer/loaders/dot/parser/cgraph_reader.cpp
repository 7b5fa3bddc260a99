// cgraph's callbacks copy out what it creates, so that each piece can be closed as soon as it is read.
#include "analyzer/loaders/dot/parser/cgraph_reader.hpp"

#include <cgraph.h>
#include <fmt/format.h>

#include <cstdlib>
#include <exception>
#include <mutex>

#include "analyzer/support/limits.hpp"
#include "analyzer/support/text.hpp"

// Older releases have one global lexer, which keeps unread input for the next file unless it is destroyed.
// Those with aaglex_init make a lexer for each read.
extern "C" [[gnu::weak]] int aaglex_destroy();
extern "C" [[gnu::weak]] int aaglex_init(void** lexer);

namespace ripple {
// Named, because the reader's State holds these types.
namespace cgraph {

// Receives one graph from cgraph. A named node's id is twice its index; all other ids are odd.
class Recorder {
 public:
  Recorder(LineFeed& lines, DotGraph& graph) : lines_(lines), graph_(graph) {}

  // Exceptions must not unwind through cgraph, so the first is kept and the input ends.
  template <typename Action>
  void guarded(Action action) noexcept {
    try {
      if (!failure_) action();
    } catch (...) {
      failure_ = std::current_exception();
    }
  }

  int read(char* buffer, int capacity) {
    return failure_ ? 0 : lines_.feed(buffer, static_cast<std::size_t>(capacity));
  }

  IDTYPE id_for(int kind, const char* name) {
    IDTYPE id = anonymous_id_ += 2;
    if (name == nullptr) return id;
    guarded([&] {
      if (kind == AGNODE) {
        id = IDTYPE{mention(name)} * 2;
      } else {
        if (kind == AGRAPH && !opened_) graph_.name = name;
        id = IDTYPE{other_names_.intern(name)} * 2;
      }
    });
    return id;
  }

  void created(int kind, void* object) {
    if (kind == AGRAPH) {
      if (agparent(static_cast<Agraph_t*>(object)) == nullptr) open_piece(static_cast<Agraph_t*>(object));
    } else if (kind == AGNODE) {
      add_node(static_cast<Agnode_t*>(object));
    } else {
      auto* const edge = static_cast<Agedge_t*>(object);
      graph_.edges.push_back({index_of(agtail(edge)), index_of(aghead(edge))});
      copy_defaults(AGEDGE, edge, graph_.edge_attributes, edge_index(edge));
    }
  }

  void attribute_set(Agobj_t* object, Agsym_t* symbol) {
    if (AGTYPE(object) == AGNODE) {
      const std::uint32_t node = index_of(reinterpret_cast<Agnode_t*>(object));
      graph_.node_attributes.set(node, symbol->name, agxget(object, symbol), false);
      graph_.node_lines[node] = mention_line_;
    } else {
      graph_.edge_attributes.set(edge_index(object), symbol->name, agxget(object, symbol), false);
    }
  }

  void close_piece(Agraph_t* piece) {
    if (failure_) std::rethrow_exception(failure_);
    if (piece == nullptr || agerrors() > 0) throw syntax_error();
    defaults_.clear();
    graph_.attributes.clear();
    for (const int kind : {AGRAPH, AGNODE, AGEDGE}) {
      for (Agsym_t* symbol = nullptr; (symbol = agnxtattr(piece, kind, symbol)) != nullptr;) {
        if (*symbol->defval == '\0') continue;
        if (kind == AGRAPH) graph_.attributes[symbol->name] = symbol->defval;
        defaults_.push_back({kind, symbol->name, symbol->defval});
      }
    }
  }

  // cgraph makes no call when a statement changes an edge that an earlier one made.
  void copy_edges_again() {
    graph_.edge_attributes = {};
    for (Agnode_t* node = agfstnode(piece_); node != nullptr; node = agnxtnode(piece_, node)) {
      for (Agedge_t* edge = agfstout(piece_, node); edge != nullptr; edge = agnxtout(piece_, edge))
        copy_defaults(AGEDGE, edge, graph_.edge_attributes, edge_index(edge));
    }
  }

 private:
  struct Default {
    int kind;
    std::string name;
    std::string value;
  };

  void open_piece(Agraph_t* piece);

  std::uint32_t mention(std::string_view name) {
    mention_line_ = lines_.line();
    const TextId node = graph_.nodes.intern(name);
    if (node == graph_.node_lines.size()) {
      if (node == node_limit.most) throw node_limit.exceeded({graph_.source, mention_line_});
      graph_.node_lines.push_back(mention_line_);
    }
    return node;
  }

  void add_node(Agnode_t* created) {
    // cgraph treats a name that starts with % as anonymous, and knows it only while it parses.
    if (AGID(created) % 2 == 1) percent_nodes_[AGID(created)] = mention(agnameof(created));
    const std::uint32_t node = index_of(created);
    if (node < created_nodes_) return;  // Known from an earlier piece, so no defaults apply.
    ++created_nodes_;
    copy_defaults(AGNODE, created, graph_.node_attributes, node);
  }

  void copy_defaults(int kind, void* object, DotAttributes& attributes, std::uint32_t index) {
    for (Agsym_t* symbol = nullptr; (symbol = agnxtattr(piece_, kind, symbol)) != nullptr;) {
      const char* const value = agxget(object, symbol);
      if (*value != '\0') attributes.set(index, symbol->name, value, true);
    }
  }

  std::uint32_t index_of(Agnode_t* node) {
    return AGID(node) % 2 == 0 ? static_cast<std::uint32_t>(AGID(node) / 2) : percent_nodes_[AGID(node)];
  }

  [[nodiscard]] std::uint32_t edge_index(void* edge) const {
    return edges_before_piece_ + static_cast<std::uint32_t>(AGSEQ(edge)) - 1;
  }

  [[nodiscard]] Error syntax_error() const {
    const std::unique_ptr<char, decltype(&std::free)> last(aglasterr(), &std::free);
    const std::string_view message = trimmed(last ? last.get() : "");
    const Location location{graph_.source, lines_.line()};
    if (contains(message, "memory exhausted")) {
      return {"this statement is longer than cgraph can parse: about 2,500 nodes in one chain",
              "Write the chain as several statements.", location};
    }
    const std::size_t near = message.find(" near ");
    return {fmt::format("syntax error{}", near == std::string_view::npos ? "" : message.substr(near, 100)),
            "Put names in double quotes, also node, edge and graph, and write edges as `a -> b;`.", location};
  }

  LineFeed& lines_;
  DotGraph& graph_;
  Agraph_t* piece_ = nullptr;
  bool opened_ = false;
  std::vector<Default> defaults_;
  Interner other_names_;
  std::map<IDTYPE, std::uint32_t> percent_nodes_;
  IDTYPE anonymous_id_ = 1;
  std::uint32_t created_nodes_ = 0;
  std::uint32_t edges_before_piece_ = 0;
  std::uint32_t mention_line_ = 1;
  std::exception_ptr failure_;
};

Recorder& recorder_at(void* state) { return *static_cast<Recorder*>(state); }

void Recorder::open_piece(Agraph_t* piece) {
  static Agcbdisc_t callbacks = [] {
    Agcbdisc_t on_change{};
    on_change.node.mod =
        on_change.edge.mod = [](Agraph_t* /*graph*/, Agobj_t* object, void* state, Agsym_t* symbol) {
          recorder_at(state).guarded([&] { recorder_at(state).attribute_set(object, symbol); });
        };
    return on_change;
  }();
  piece_ = piece;
  opened_ = true;
  created_nodes_ = graph_.nodes.size();
  edges_before_piece_ = static_cast<std::uint32_t>(graph_.edges.size());
  for (Default& carried : defaults_) agattr(piece, carried.kind, carried.name.data(), carried.value.data());
  agpushdisc(piece, &callbacks, this);
}

// The structs differ between releases, so the defaults are copied and fields are set by name.
struct Disciplines : Agdisc_t {
  explicit Disciplines(Recorder& recorder) : Agdisc_t(AgDefaultDisc), recorder(&recorder) {
    id = &ids;
    io = &input;
    input.afread = [](void* state, char* buffer, int capacity) {
      return recorder_at(state).read(buffer, capacity);
    };
    ids.open = [](Agraph_t* /*graph*/, Agdisc_t* self) -> void* {
      return static_cast<Disciplines*>(self)->recorder;
    };
    ids.map = [](void* state, int kind, char* name, IDTYPE* result, int /*create*/) -> long {
      *result = recorder_at(state).id_for(kind, name);
      return 1;
    };
    ids.idregister = [](void* state, int kind, void* object) {
      recorder_at(state).guarded([&] { recorder_at(state).created(kind, object); });
    };
    ids.free = [](void* /*state*/, int /*kind*/, IDTYPE /*id*/) {};
    ids.print = [](void* /*state*/, int /*kind*/, IDTYPE /*id*/) -> char* { return nullptr; };
    ids.close = [](void* /*state*/) {};
  }

  Recorder* recorder;
  Agiddisc_t ids = AgIdDisc;
  Agiodisc_t input = AgIoDisc;
};

// cgraph's state is global: one user at a time, and nothing may be left for the next.
class ExclusiveUse {
 public:
  ExclusiveUse() : error_level_(agseterr(AGMAX)) { agreseterrors(); }
  ExclusiveUse(const ExclusiveUse&) = delete;
  ExclusiveUse& operator=(const ExclusiveUse&) = delete;
  ~ExclusiveUse() {
    if (aaglex_destroy != nullptr && aaglex_init == nullptr) aaglex_destroy();
    agseterr(error_level_);
  }

 private:
  static inline std::mutex mutex;
  std::lock_guard<std::mutex> lock_{mutex};
  agerrlevel_t error_level_;
};

}  // namespace cgraph

struct CgraphReader::State {
  cgraph::Recorder recorder;
  cgraph::Disciplines disciplines{recorder};
  cgraph::ExclusiveUse turn = {};
};

CgraphReader::CgraphReader(LineFeed& lines, DotGraph& graph)
    : state_(new State{cgraph::Recorder(lines, graph)}) {}

CgraphReader::~CgraphReader() = default;

void CgraphReader::read_piece(bool revisits_edges) {
  const std::unique_ptr<Agraph_t, decltype(&agclose)> piece(agread(&state_->recorder, &state_->disciplines),
                                                            &agclose);
  state_->recorder.close_piece(piece.get());
  if (revisits_edges) state_->recorder.copy_edges_again();
}

}  // namespace ripple
