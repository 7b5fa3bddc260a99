// Collects what is found in one run, and turns clang's places into paths and lines.
#pragma once

#include <clang/Basic/SourceManager.h>

#include "analyzer/model/root.hpp"
#include "src/extract/clang/front_end/files.hpp"

namespace ripple {

/// In a file: where something is written or, if a macro wrote it, where that was expanded.
struct Place {
  clang::FileID file;
  unsigned offset = 0;
};

class UnitBuilder {
 public:
  explicit UnitBuilder(Files& files) : files(files) { texts_.intern(""); }

  TextId text(llvm::StringRef text) { return texts_.intern({text.data(), text.size()}); }
  [[nodiscard]] llvm::StringRef operator[](TextId id) const { return {texts_[id].data(), texts_[id].size()}; }
  [[nodiscard]] Unit finish() && {
    unit.texts = std::move(texts_).release();
    return std::move(unit);
  }

  [[nodiscard]] Place place_of(clang::SourceLocation location) const {
    const auto [file, offset] = sources->getDecomposedExpansionLoc(location);
    return {file, offset};
  }
  [[nodiscard]] std::uint32_t line_of(Place place) const {
    return place.file.isValid() ? sources->getLineNumber(place.file, place.offset) : 0;
  }
  [[nodiscard]] llvm::StringRef text_of(clang::FileID file) const { return sources->getBufferData(file); }
  /// The text from the start of the first token to the first letter of the last. Empty if they are in two
  /// files.
  [[nodiscard]] llvm::StringRef text_of(clang::SourceRange range) const {
    const Place first = place_of(range.getBegin());
    const Place last = place_of(sources->getExpansionRange(range.getEnd()).getEnd());
    return text_of(first.file).slice(first.offset, first.file == last.file ? last.offset + 1 : 0);
  }

  /// The same for every spelling of the path.
  [[nodiscard]] std::string name_of(TextId path) const {
    return from_seen_root(normal_path(real_path_of((*this)[path], files.root())), files.root());
  }
  /// 0 for text that clang made.
  TextId path_of(clang::FileID file) { return facts_of(file).path; }
  /// Whether people in the project may edit it.
  bool is_project(clang::FileID file) { return facts_of(file).is_project; }
  bool is_project(clang::SourceLocation location) {
    return location.isValid() && is_project(place_of(location).file);
  }

  /// For the path of an include.
  [[nodiscard]] bool is_project_path(TextId path) const { return !system_paths_.contains(path); }

  Files& files;
  const clang::SourceManager* sources = nullptr;
  Unit unit;

 private:
  struct FileFacts {
    TextId path = 0;
    bool is_project = false;
  };

  FileFacts facts_of(clang::FileID file) {
    if (file.isInvalid()) return {};
    const auto [known, is_new] = files_.try_emplace(file);
    if (!is_new || sources->getFileEntryForID(file) == nullptr) return known->second;
    const std::string path = files.absolute(*sources->getNonBuiltinFilenameForID(file));
    // The project's own headers may be given with -isystem.
    const bool is_under_root = lies_at_or_below(normal_path(real_path_of(path, files.root())), files.root());
    const bool is_system = sources->isInSystemHeader(sources->getLocForStartOfFile(file));
    known->second = {text(path), !is_system || (is_under_root && files.root() != "/")};
    if (!known->second.is_project) system_paths_.insert(known->second.path);
    return known->second;
  }

  Interner texts_;
  llvm::DenseMap<clang::FileID, FileFacts> files_;
  llvm::DenseSet<TextId> system_paths_;
};

}  // namespace ripple
