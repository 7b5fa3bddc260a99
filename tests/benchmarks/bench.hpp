#pragma once

#include <string>
#include <vector>

#include "src/system/process.hpp"

namespace ripple {

/// A scratch folder in which programs are timed, with a cache of its own.
class Bench {
 public:
  Bench();
  Bench(const Bench&) = delete;
  Bench& operator=(const Bench&) = delete;
  ~Bench();

  void write(const std::string& name, const std::string& content) const;
  /// Throws if the program exits with 2 or more.
  ProcessResult run(const std::vector<std::string>& arguments) const;  // NOLINT(modernize-use-nodiscard)
  /// The best of as many runs as fit in about a second, and at least one.
  [[nodiscard]] double seconds(const std::vector<std::string>& arguments,
                               bool with_empty_cache = false) const;

  static constexpr const char* ripple = RIPPLE_BINARY_DIR "/ripple";

 private:
  std::string folder_;
};

/// Ripple against `gc`, and against cgraph with igraph. `inputs` are sizes to generate, or DOT files.
void compare_with_peers(const std::vector<std::string>& inputs);

/// Every command, mode, format and kind of input, at `files` and at ten times that.
void survey(std::uint32_t files);
void compare_with_ninja(std::uint32_t most_sources);

}  // namespace ripple
