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

void write_output(const std::string& path, std::string_view content) {
  if (path == "-") {
    print_result(content);
  } else {
    write_atomically(path, content);
  }
}

}  // namespace ripple
