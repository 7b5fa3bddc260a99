#include "src/extract/clang/compile_database.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "analyzer/loaders/io/files.hpp"
#include "analyzer/loaders/io/json_file.hpp"
#include "analyzer/support/error.hpp"
#include "src/extract/clang/unit.hpp"

namespace ripple {
namespace {

CompileCommand command_from(const nlohmann::json& entry, const std::filesystem::path& database_folder,
                            const Root& root) {
  const std::filesystem::path folder =
      normal_path((database_folder / entry.at("directory").get<std::string>()).native());
  const auto as_seen = [&](std::string text) {
    for (const std::string& spelling : root.spellings())
      text = from_seen_root(std::move(text), normal_path(spelling));
    return text;
  };
  nlohmann::json seen{{"directory", as_seen(folder)}, {"file", as_seen(entry.at("file"))}};
  if (entry.contains("arguments")) {
    for (const std::string& word : entry["arguments"].get<std::vector<std::string>>())
      seen["arguments"].push_back(as_seen(word));
  } else {
    seen["command"] = as_seen(entry.at("command"));
  }
  const std::string output = entry.value("output", "");
  return {folder, folder / entry.at("file").get<std::string>(), output.empty() ? "" : folder / output,
          nlohmann::json::array({seen}).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace)};
}

}  // namespace

std::vector<CompileCommand> load_compile_database(const std::string& path, const Root& root) {
  const std::string remedy =
      "Give a compile_commands.json. CMake writes one with -DCMAKE_EXPORT_COMPILE_COMMANDS=ON.";
  if (path != "-" && !is_there(path)) throw Error("there is no such file", remedy, {path});
  const nlohmann::json entries = parse_json(read_text(path), display_name(path), remedy);
  if (!entries.is_array() || entries.empty())
    throw Error("this is not a list of compile commands", remedy, {display_name(path), 1});
  std::vector<CompileCommand> commands;
  for (const nlohmann::json& entry : entries) {
    try {
      commands.push_back(command_from(entry, std::filesystem::absolute(path).parent_path(), root));
    } catch (const nlohmann::json::exception&) {
      throw Error(fmt::format("entry {} needs `directory`, `file`, and `command` or `arguments`",
                              commands.size() + 1),
                  remedy, {display_name(path)});
    }
  }
  std::ranges::sort(commands, {}, &CompileCommand::database);
  return commands;
}

}  // namespace ripple
