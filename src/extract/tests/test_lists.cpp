#include "src/extract/tests/test_lists.hpp"

#include <map>

#include "analyzer/loaders/io/atomic_write.hpp"
#include "analyzer/loaders/io/files.hpp"
#include "analyzer/loaders/io/json_file.hpp"
#include "analyzer/model/root.hpp"
#include "analyzer/support/error.hpp"
#include "analyzer/support/text.hpp"
#include "src/system/process.hpp"
#include "src/system/scratch_folder.hpp"

namespace ripple {
namespace {

namespace fs = std::filesystem;
using nlohmann::json;

void add_texts(const json& value, std::vector<std::string>& texts) {
  if (value.is_string()) texts.push_back(value);
  if (!value.is_structured()) return;
  for (const json& part : value) add_texts(part, texts);
}

// CTest writes where it runs, even to list tests, and so may the scripts that ask a program for its tests. So
// it runs in a copy of the build's scripts, with links to what the build makes.
void mirror(const std::string& folder, std::span<const std::string> targets, const std::string& copy) {
  const auto place_for = [&](const std::string& path) {
    fs::path place = copy + path.substr(folder.size());
    fs::create_directories(place.parent_path());
    return place;
  };
  // The scripts spell the folder as CMake was given it.
  const std::string head = read_text(folder + "/CTestTestfile.cmake");
  const std::string spelled(split(split(head, "# Build directory: ").back(), "\n").front());
  const auto is_script = [](std::string_view path) {
    return path.ends_with(".cmake") && !contains(path, "/CMakeFiles/");
  };
  for (const std::string& script : files_below(folder, is_script)) {
    std::string text = read_bytes(script);
    const std::string original = spelled.starts_with('/') ? spelled : folder;
    for (const char after : {'/', '"', ']'})
      text = replaced(text, std::string(original).append(1, after), std::string(copy).append(1, after));
    write_atomically(place_for(script), text);
    fs::last_write_time(place_for(script), fs::last_write_time(script));
  }
  for (const std::string& target : targets) {
    if (lies_at_or_below(target, folder)) fs::create_symlink(target, place_for(target));
  }
}

// The configurations of a build that has several; else one without a name.
std::vector<std::string> configurations_in(const std::string& cache) {
  const std::vector<std::string_view> parts = split(cache, "\nCMAKE_CONFIGURATION_TYPES:");
  if (parts.size() < 2 || !contains(cache, "Multi-Config")) return {""};
  const std::vector<std::string_view> names =
      split(split(split(parts.back(), "\n").front(), "=").back(), ";");
  return {names.begin(), names.end()};
}

void add_ctest_entry(const json& entry, const std::string& copy, const std::string& folder,
                     std::vector<ListedTest>& tests) {
  ListedTest test{entry.at("name")};
  test.is_listed_by_its_program = !entry.contains("backtrace");
  add_texts(entry.value("command", json()), test.words);
  const bool has_program = !test.words.empty();
  for (const json& property : entry.value("properties", json::array())) {
    if (property.at("name") == "DISABLED") return;
    add_texts(property.at("value"), property.at("name") == "DEPENDS" ? test.runs_after : test.words);
  }
  for (std::string& word : test.words) word = replaced(word, copy, folder);
  if (has_program) test.program = test.words.front();
  tests.push_back(std::move(test));
}

std::vector<ListedTest> tests_of_ctest(const std::string& folder, std::span<const std::string> targets) {
  const ScratchFolder scratch;
  mirror(folder, targets, scratch.path());
  const std::string cache = text_if_there(folder + "/CMakeCache.txt");
  const std::string own_ctest(split(split(cache, "CMAKE_CTEST_COMMAND:INTERNAL=").back(), "\n").front());
  std::vector<ListedTest> tests;
  for (const std::string& configuration : configurations_in(cache)) {
    Process ctest{{is_there(own_ctest) ? own_ctest : "ctest", "--show-only=json-v1"}, scratch.path()};
    if (!configuration.empty()) ctest.arguments.insert(ctest.arguments.end(), {"-C", configuration});
    const ProcessResult result = run_process(ctest);
    const std::string remedy = "`ctest --show-only` must work in this folder.";
    if (!result.succeeded())
      throw Error("CTest cannot list the tests: " + replaced(trimmed(result.err), scratch.path(), folder),
                  remedy, {folder});
    // The scripts that it runs may print first.
    const json listing = parse_json(std::string_view(result.out).substr(result.out.rfind("\n{\n") + 1),
                                    "the output of ctest", remedy);
    for (const json& entry : listing.value("tests", json::array()))
      add_ctest_entry(entry, scratch.path(), folder, tests);
  }
  // A configuration that is not built has no programs.
  std::ranges::stable_sort(tests, {},
                           [](const ListedTest& test) { return std::pair(test.name, test.program.empty()); });
  const auto adds_nothing = [](const ListedTest& first, const ListedTest& next) {
    return first.name == next.name && next.program.empty();
  };
  tests.erase(std::unique(tests.begin(), tests.end(), adds_nothing), tests.end());
  return tests;
}

std::vector<ListedTest> tests_of_meson(const std::string& folder) {
  const auto read = [&](const std::string& name) {
    const std::string path = folder + "/meson-info/" + name;
    return parse_json(read_text(path), path, "Run `meson setup --reconfigure`.");
  };
  std::map<std::string, json> outputs;
  for (const json& target : read("intro-targets.json")) outputs[target.at("id")] = target.at("filename");
  std::vector<ListedTest> tests;
  for (const json& entry : read("intro-tests.json")) {
    ListedTest& test = tests.emplace_back(ListedTest{entry.at("name"), entry.at("cmd").at(0)});
    // Meson takes what comes before a colon for a project.
    if (contains(test.name, ":"))
      test.name.insert(
          0, std::string(split(entry.at("suite").at(0).get_ref<const std::string&>(), ":").front()) + ':');
    add_texts(entry.at("cmd"), test.words);
    add_texts(entry.at("env"), test.words);
    for (const json& id : entry.value("depends", json::array())) add_texts(outputs[id], test.words);
  }
  return tests;
}

}  // namespace

std::vector<ListedTest> tests_of_build(const std::string& folder, std::span<const std::string> targets) {
  try {
    if (is_there(folder + "/meson-info/intro-tests.json")) return tests_of_meson(folder);
    return is_there(folder + "/CTestTestfile.cmake") ? tests_of_ctest(folder, targets)
                                                     : std::vector<ListedTest>();
  } catch (const json::exception& failure) {
    throw Error(std::string("its list of tests is not as expected: ") + failure.what(),
                "Configure the build again.", {folder});
  }
}

}  // namespace ripple
