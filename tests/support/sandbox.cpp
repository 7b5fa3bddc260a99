#include "tests/support/sandbox.hpp"

#include <fmt/format.h>
#include <sys/wait.h>

#include <cstdlib>
#include <fstream>

#include "analyzer/loaders/io/files.hpp"
#include "analyzer/support/text.hpp"

namespace ripple {

Names Outcome::lines() const {
  Names names;
  for (const std::string_view line : split(out, "\n")) names.emplace(line);
  names.erase("");
  return names;
}

std::string reference_data(const std::string& path) {
  const std::string full = source_dir + "/../shared/" + path;
  return std::filesystem::exists(full) ? full : "";
}

Sandbox::Sandbox() {
  std::string pattern = std::filesystem::temp_directory_path() / "ripple-test-XXXXXX";
  home = std::filesystem::canonical(mkdtemp(pattern.data()));
  folder = home / "work";
  std::filesystem::create_directory(folder);
}

Sandbox::~Sandbox() { std::filesystem::remove_all(home); }

void Sandbox::write(const std::string& name, const std::string& content) const {
  const std::filesystem::path path = std::filesystem::path(folder) / name;
  std::filesystem::create_directories(path.parent_path());
  std::ofstream(path, std::ios::binary) << content;
}

void Sandbox::write_graph(const std::string& name, const std::string& statements) const {
  write(name, "digraph {\n" + statements + "\n}\n");
}

std::string Sandbox::read(const std::string& name) const {
  return read_bytes(std::filesystem::path(folder) / name);
}

Outcome Sandbox::run(const std::string& script) const {
  write("../script", script);
  const std::string command = fmt::format(
      R"(cd '{0}' && PATH='{1}':"$PATH" XDG_CACHE_HOME='{2}/cache' GIT_CONFIG_GLOBAL='{2}/gitconfig' )"
      "bash ../script </dev/null >../out 2>../err",
      folder, RIPPLE_BINARY_DIR, home.native());
  const int status = std::system(command.c_str());
  return {WEXITSTATUS(status), read("../out"), read("../err")};
}

}  // namespace ripple
