#include "src/cli/output_file.hpp"

#include <filesystem>
#include <mutex>

#include "analyzer/loaders/io/atomic_write.hpp"
#include "analyzer/loaders/io/files.hpp"
#include "analyzer/loaders/producer.hpp"
#include "analyzer/support/text.hpp"
#include "analyzer/views/picture.hpp"
#include "src/cli/terminal.hpp"

namespace ripple {
namespace {

std::mutex inputs_mutex;
std::vector<FileIdentity> inputs;

// A picture in a folder of graphs is read, but only to be left out.
bool is_input(const std::string& path) {
  const std::optional<FileIdentity> identity = identity_of(path);
  return std::ranges::count(inputs, identity) > 0 && !read_bytes(path).starts_with(picture_opening);
}

// A run may have had no need to read such a file, and it is still no place for a result.
bool belongs_to_project(const std::string& path) {
  return base_name(path) == "ripple.toml" || std::ranges::any_of(producers(), [&](const Producer& producer) {
           const Ecosystem& ecosystem = producer.ecosystem;
           return ecosystem.is_code(path) || matches_base_name(ecosystem.configuration, path) ||
                  matches_base_name(ecosystem.shared_configuration, path) ||
                  (producer.records && (ends_in_any(path, producer.records->endings) ||
                                        matches_base_name(producer.records->other_files, path)));
         });
}

}  // namespace

Option graph_output_option(Text& target) {
  return {"-o,--output", "FILE", "Where to write the graph; - is standard output (default: dependencies.dot)",
          &target};
}

Option result_output_option(Text& target) {
  return {"-o,--output", "FILE", "Where to write the result (default: standard output)", &target};
}

void watch_inputs() {
  on_file_read = [](FileIdentity identity) {
    const std::lock_guard lock(inputs_mutex);
    inputs.push_back(identity);
  };
}

void require_replaceable(const std::string& path) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(path, ignored) || std::filesystem::is_empty(path, ignored)) return;
  if (is_input(path))
    throw Error("this is an input of the same run, and would be lost", "Give another name.", {path});
  if (belongs_to_project(without_links(std::filesystem::absolute(path))))
    throw Error("this is a file of the project or its build, and would be lost", "Give another name.",
                {path});
}

void write_output(const std::string& path, std::string_view content, std::span<const Gap> gaps) {
  if (path == "-") {
    print_result(content, gaps);
  } else {
    require_replaceable(path);
    write_atomically(path, content);
    print_gaps(gaps);
  }
}

}  // namespace ripple
