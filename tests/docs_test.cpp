// Runs each `$ command` in the docs' console blocks, and compares what it prints with the lines below it.
#include "analyzer/loaders/io/files.hpp"
#include "analyzer/support/text.hpp"
#include "tests/support/sandbox.hpp"

namespace ripple {
namespace {

struct Shown {
  std::string command;
  std::string output;
};

std::vector<Shown> shown_commands(const std::string& page) {
  std::vector<Shown> shown;
  bool inside = false;
  const std::string text = read_text(page);
  for (const std::string_view line : split(text, "\n")) {
    if (line.starts_with("```")) {
      inside = line == "```console";
    } else if (inside && line.starts_with("$ ")) {
      shown.push_back({std::string(line.substr(2)), ""});
    } else if (inside) {
      shown.back().output.append(line).append("\n");
    }
  }
  return shown;
}

using Docs = Sandbox;

TEST_F(Docs, CommandsPrintWhatThePagesShow) {
  std::vector<std::string> pages = files_below(source_dir + "/docs", {".md"});
  pages.insert(pages.end(), {source_dir + "/README.md", source_dir + "/samples/README.md"});
  std::size_t commands = 0;
  ASSERT_THAT(
      run("cp -r '" + source_dir + "/samples' . && mkdir scripts && ln -s \"$(command -v ripple)\" scripts/"),
      Succeeds());
  for (const std::string& page : pages) {
    std::string folder_change;
    for (const Shown& shown : shown_commands(page)) {
      if (shown.command.starts_with("cd ")) folder_change += shown.command + "\n";
      const bool only_moves = shown.command.starts_with("cd ");
      EXPECT_EQ(run(folder_change + "exec 2>&1\n" + (only_moves ? "" : shown.command)).out, shown.output)
          << page << ": " << shown.command;
      ++commands;
    }
  }
  EXPECT_GE(commands, 5);
}

}  // namespace
}  // namespace ripple
