#pragma once

#include <cstdint>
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

  /// The seconds for each of these lines of Ripple's arguments.
  [[nodiscard]] std::vector<double> time_commands(std::string_view lines) const;
  [[nodiscard]] const std::string& folder() const { return folder_; }

  static constexpr const char* ripple = RIPPLE_BINARY_DIR "/ripple";

 private:
  std::string folder_;
};

/// Prints a table of what `time` gives for these lines, at `size` and at ten times that.
void print_growth(std::string_view lines, std::uint32_t size, std::vector<double> (*time)(std::uint32_t));

/// Ripple against `gc`, and against cgraph with igraph. `inputs` are sizes to generate, or DOT files.
void compare_with_peers(const std::vector<std::string>& inputs);

/// Every command, mode, format and kind of input, at `files` and at ten times that.
void survey(std::uint32_t files);
/// The same for the commands that need a graph from `extract cpp`.
void survey_cpp(std::uint32_t sources);
void compare_with_ninja(std::uint32_t most_sources);
/// The extractors against `scanner`, which is a clang-scan-deps, and against `-fsyntax-only`. The working
/// folder is the project's root. One source is edited, and put back.
void compare_with_clang(const std::string& build, const std::string& scanner);

}  // namespace ripple
