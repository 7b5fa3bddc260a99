// Make cannot be asked what it would build, since asking runs commands. So this reads what the text of a
// project's makefiles says outright, without expanding a variable.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "analyzer/loaders/ecosystems/cxx/build.hpp"
#include "analyzer/model/root.hpp"

namespace ripple {

class Makefiles {
 public:
  /// Reads those below the root, if it or `folder` has one. Their plain rules are added to `build`.
  Makefiles(const std::string& folder, Build& build);

  [[nodiscard]] const std::vector<PathId>& included() const { return included_; }
  [[nodiscard]] bool empty() const { return words_.empty(); }
  /// Whether a makefile has the source's name, or one above it collects files by a pattern.
  [[nodiscard]] bool may_build(const std::string& source) const;

 private:
  void add_words(std::string text, const std::string& path);

  std::set<std::string, std::less<>> words_;
  std::vector<std::string> collecting_folders_;
  std::vector<PathId> included_;
};

}  // namespace ripple
