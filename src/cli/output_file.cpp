#include "src/cli/output_file.hpp"

#include "analyzer/loaders/io/files.hpp"
#include "src/cli/terminal.hpp"

namespace ripple {

Option graph_output_option(Text& target) {
  return {"-o,--output", "FILE", "Where to write the graph; - is standard output (default: dependencies.dot)",
          &target};
}

Option result_output_option(Text& target) {
  return {"-o,--output", "FILE", "Where to write the result (default: standard output)", &target};
}

void write_output(const std::string& path, std::string_view content, std::span<const Gap> gaps) {
  if (path == "-") {
    print_result(content, gaps);
  } else {
    write_atomically(path, content);
    print_gaps(gaps);
  }
}

}  // namespace ripple
