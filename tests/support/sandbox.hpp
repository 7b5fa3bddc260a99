// Runs the real program, through a shell, in a temporary folder.
#pragma once

#include <filesystem>
#include <nlohmann/json.hpp>
#include <ostream>
#include <string>

#include "tests/support/graphs.hpp"

namespace ripple {

struct Outcome {
  int status = 0;
  std::string out;
  std::string err;

  [[nodiscard]] nlohmann::json json() const { return nlohmann::json::parse(out); }
  [[nodiscard]] Names lines() const;
  friend std::ostream& operator<<(std::ostream& stream, const Outcome& outcome) {
    return stream << "status " << outcome.status << "\nout: " << outcome.out << "\nerr: " << outcome.err;
  }
};

MATCHER_P(Prints, text, "") { return arg.status == 0 && testing::Value(arg.out, text); }
MATCHER_P(Refuses, message, "") {
  return arg.status == 2 && arg.out.empty() && testing::Value(arg.err, HasSubstr(message));
}
MATCHER(Succeeds, "") { return arg.status == 0; }

inline const std::string source_dir = RIPPLE_SOURCE_DIR;

/// A path in the optional reference data beside the checkout; empty if it is not there.
std::string reference_data(const std::string& path);

class Sandbox : public testing::Test {
 protected:
  Sandbox();
  ~Sandbox() override;

  void write(const std::string& name, const std::string& content) const;
  /// Writes a DOT file with these statements.
  void write_graph(const std::string& name, const std::string& statements) const;
  [[nodiscard]] std::string read(const std::string& name) const;
  /// `ripple` is on the PATH, and has a cache folder of its own.
  Outcome run(const std::string& script) const;  // NOLINT(modernize-use-nodiscard)
  [[nodiscard]] bool has_program(const std::string& name) const {
    return run("command -v " + name).status == 0;
  }

  [[nodiscard]] bool has_front_end() const { return has_program("clang") && has_program("ripple-clang"); }

  std::filesystem::path home;
  std::string folder;  ///< The working folder, inside `home`.
};

}  // namespace ripple
