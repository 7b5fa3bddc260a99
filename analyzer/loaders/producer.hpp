// The contract for one ecosystem. It lives in one file or folder in ecosystems/, which defines
// `Producer NAME_producer()`, and has one line in producers.cpp.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "analyzer/loaders/dot/dialect.hpp"
#include "analyzer/model/ecosystem.hpp"

namespace ripple {

/// A file's text, and where it came from.
struct Record {
  std::string source;  ///< Its name in messages.
  std::string home;    ///< The folder that it was written in.
  std::string text;
};

/// How to read what an ecosystem's tools leave behind, other than DOT.
struct RecordReader {
  std::string_view description;  ///< For help and errors: "a build folder".
  std::string_view how_to_make;  ///< "build with ninja".
  /// Of the files to look for in a folder.
  std::vector<std::string_view> endings;
  /// Patterns for the base names of its other records.
  std::string_view other_files = {};

  /// The ending of files that may name records in places that are not searched, and what such a file names.
  std::string_view signposts = {};
  std::vector<std::string> (*records_named_by)(const std::string& absolute_path) = nullptr;
  /// Patterns for the settings that concern only the files in and below their own folder.
  std::string_view local_configuration = {};

  /// For records that mean the same whatever is on disk, and so can be cached. Null if there are none.
  void (*read_records)(std::span<const Record> records, const LoadOptions& options,
                       GraphBuilder& builder) = nullptr;
  /// For the others. It gets the files that have those endings, and adds nothing if the folder is not its
  /// own.
  void (*read_folder)(const std::string& folder, std::span<const std::string> found,
                      const LoadOptions& options, GraphBuilder& builder) = nullptr;
  /// Whether a single file is for `read_records`. Throws for a file of this ecosystem that is no graph.
  bool (*recognises)(std::string_view text, const std::string& source) = nullptr;

  // The rest concern a graph from `read_records`, and may be null.

  /// The graph with what only the disk can add: more gaps, and the files that configure it.
  Graph (*complete)(const Graph& graph, const LoadOptions& options) = nullptr;
  /// Whether the tool hashes a file with these bytes as they are. If not, its digest proves no edit.
  bool (*hashes_unchanged)(std::string_view bytes) = nullptr;
  /// Whether a new or edited file can affect files that do not refer to it.
  bool (*may_be_global)(const std::string& path) = nullptr;
};

/// For graphs whose names stand for paths without being any.
struct Labels {
  /// The files of `graph` that change with the path that has this name.
  std::vector<FileId> (*changed_with)(const Graph& graph, std::string_view name);
  /// Whether `name` is such a label, and belongs under this root.
  bool (*lies_under)(std::string_view name, const Root& root);
  /// Patterns for the settings whose change `changed_with` accounts for.
  std::string_view configuration;
};

struct Producer {
  Ecosystem ecosystem;
  /// Whether a name lies where this ecosystem keeps other people's code. May be null.
  bool (*is_foreign)(std::string_view name) = nullptr;
  std::vector<Dialect> dialects = {};
  std::optional<RecordReader> records = {};
  std::optional<Labels> labels = {};
};

/// In the order in which their dialects are tried.
[[nodiscard]] const std::vector<Producer>& producers();

/// The gaps that arise where one of `names`, which are new or edited, may be global.
[[nodiscard]] std::vector<Gap> gaps_from_globals(const Graph& graph, const Root& root,
                                                 const std::vector<std::string>& names);

/// Whether a name lies under the root, and outside the folders that hold other people's code.
[[nodiscard]] bool looks_like_project_file(std::string_view name);

}  // namespace ripple
