// What a graph says about itself, apart from its nodes and edges.
#pragma once

#include <string>
#include <vector>

#include "analyzer/model/ecosystem.hpp"
#include "analyzer/model/gap.hpp"

namespace ripple {

/// A producer states these. Nothing infers them.
struct Traits {
  /// Each source depends directly on all that it read, so the graph does not know who includes whom.
  bool is_flat = false;
  /// Its symbols are not things in the code: they restate a compiler's rules for whole files.
  bool restates_files = false;
  /// Each generated file depends on all that it is made from.
  bool knows_generators = false;
  /// Its names were worked out from where the input lies, so they are right from any root.
  bool is_located = false;
  /// Code that is compiled otherwise always has another fingerprint, whatever the cause.
  bool has_exact_fingerprints = false;
  /// Any file can change what the others mean, as by opening a class again, and may leave no edge that shows
  /// it.
  bool is_one_program = false;
  /// Each source is compiled by itself, from the text of all that it includes. So file mode follows only
  /// includes, and the other modes only declarations.
  bool compiles_sources_apart = false;
};

/// By their names in the graph format.
inline constexpr std::array<std::pair<std::string_view, bool Traits::*>, 7> trait_fields{{
    {"flat", &Traits::is_flat},
    {"restates_files", &Traits::restates_files},
    {"knows_generators", &Traits::knows_generators},
    {"located", &Traits::is_located},
    {"exact_fingerprints", &Traits::has_exact_fingerprints},
    {"one_program", &Traits::is_one_program},
    {"separate_compilation", &Traits::compiles_sources_apart},
}};

struct Metadata {
  std::string format;            ///< How the input was read, for people. No analysis looks at it.
  std::string edges;             ///< For DOT, what its arrows were taken to say.
  std::string producers;         ///< The ecosystems whose records were read, with spaces between.
  bool took_names = false;       ///< Whether `LoadOptions::names` could choose its names.
  bool depends_on_disk = false;  ///< Whether the same input could be read otherwise tomorrow.
  std::string shard;             ///< "K/N" for one of the N parts of a graph.
  Traits traits;
  std::vector<Gap> gaps;
  std::vector<Ecosystem> ecosystems;
  /// The names of the files that were read to configure the build.
  std::vector<std::string> configured_by;
  /// The arguments of `ripple extract` that give this graph again, with paths from the root.
  std::vector<std::string> extracted_with;

  /// Adds a format to those that were read.
  void add_format(std::string_view name) { format.append(format.empty() ? "" : "+").append(name); }
};

}  // namespace ripple
