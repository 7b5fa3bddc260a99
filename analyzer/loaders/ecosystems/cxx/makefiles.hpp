// Make cannot be asked what it would build, since asking runs commands. So this reads what the text of a
// project's makefiles says outright, without expanding a variable.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "analyzer/loaders/ecosystems/cxx/manifest.hpp"
#include "analyzer/model/root.hpp"

namespace ripple {

/// "b" for obj/b.o.d, obj/b.c.o and src/b.c alike.
[[nodiscard]] inline std::string_view stem_of(std::string_view path) {
  return base_name(path).substr(0, base_name(path).find('.'));
}

class Makefiles {
 public:
  /// Reads those below the root, if it or `folder` has one. Their plain rules, and the files that they
  /// include, are added to `manifest`.
  Makefiles(const std::string& folder, const Root& root, Manifest& manifest);

  [[nodiscard]] bool empty() const { return words_.empty(); }
  /// Whether a makefile has the source's name, or one above it collects files by a pattern.
  [[nodiscard]] bool may_build(const std::string& source) const;

 private:
  void add_words(std::string text, const std::string& path);

  std::set<std::string, std::less<>> words_;
  std::vector<std::string> collecting_folders_;
};

}  // namespace ripple
