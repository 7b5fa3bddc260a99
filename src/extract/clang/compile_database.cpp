#include "src/extract/clang/compile_database.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "analyzer/loaders/ecosystems/cxx/file_kinds.hpp"
#include "analyzer/loaders/io/files.hpp"
#include "analyzer/loaders/io/json_file.hpp"
#include "analyzer/model/root.hpp"
#include "analyzer/support/error.hpp"
#include "analyzer/support/text.hpp"

namespace ripple {
namespace {

// Quotes and backslashes as in a shell, but nothing is expanded or run.
std::vector<std::string> shell_words(std::string_view command) {
  std::vector<std::string> words;
  bool in_word = false;
  char quote = 0;
  for (std::size_t index = 0; index < command.size(); ++index) {
    const char c = command[index];
    const bool separates = quote == 0 && (c == ' ' || c == '\t' || c == '\n');
    if (!separates && !in_word) words.emplace_back();
    in_word = !separates;
    if (separates) continue;
    if (c == quote || (quote == 0 && (c == '"' || c == '\''))) {
      quote = quote == 0 ? c : '\0';
    } else if (c == '\\' && index + 1 < command.size() &&
               (quote == 0 || (quote == '"' && contains("\"\\$`", command.substr(index + 1, 1))))) {
      words.back() += command[++index];
    } else {
      words.back() += c;
    }
  }
  return words;
}

CompileCommand command_from(const nlohmann::json& entry, const std::filesystem::path& database_folder) {
  const std::filesystem::path folder = database_folder / entry.at("directory").get<std::string>();
  CompileCommand command{folder, folder / entry.at("file").get<std::string>(), {}};
  const auto words = entry.contains("arguments") ? entry["arguments"].get<std::vector<std::string>>()
                                                 : shell_words(entry.at("command").get<std::string>());
  for (const std::string& word : words) {
    const bool is_response_file = word.starts_with('@') && is_there(folder / word.substr(1));
    for (std::string& argument :
         is_response_file ? shell_words(read_text(folder / word.substr(1))) : std::vector{word}) {
      command.arguments.push_back(std::move(argument));
    }
  }
  return command;
}

}  // namespace

std::vector<CompileCommand> load_compile_database(std::string path) {
  if (is_folder(path)) path += "/compile_commands.json";
  const std::string remedy =
      "Give a compile_commands.json. CMake writes one with -DCMAKE_EXPORT_COMPILE_COMMANDS=ON.";
  if (path != "-" && !is_there(path)) throw Error("there is no such file", remedy, {path});
  const nlohmann::json entries = parse_json(read_text(path), display_name(path), remedy);
  if (!entries.is_array())
    throw Error("this is not a list of compile commands", remedy, {display_name(path), 1});
  std::vector<CompileCommand> commands;
  for (std::size_t index = 0; index < entries.size(); ++index) {
    try {
      CompileCommand command = command_from(entries[index], std::filesystem::absolute(path).parent_path());
      const std::string_view extension = extension_of(command.source);
      const bool is_for_gpu = extension == ".cu" || extension == ".hip";
      const bool names_language = std::ranges::any_of(
          command.arguments, [](const std::string& word) { return word.starts_with("-x"); });
      const bool runs_nvcc = !command.arguments.empty() && command.arguments.front().ends_with("nvcc");
      command.is_for_clang = !command.arguments.empty() && !runs_nvcc &&
                             (names_language || (is_cxx_source(extension) && !is_for_gpu));
      commands.push_back(std::move(command));
    } catch (const nlohmann::json::exception&) {
      throw Error(fmt::format("entry {} needs `directory`, `file`, and `command` or `arguments`", index + 1),
                  remedy, {display_name(path)});
    }
  }
  if (std::ranges::none_of(commands, &CompileCommand::is_for_clang))
    throw Error("it has no command that compiles C or C++", remedy, {display_name(path)});
  return commands;
}

}  // namespace ripple
