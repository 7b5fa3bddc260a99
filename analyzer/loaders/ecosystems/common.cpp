// What projects in any language have.
#include "analyzer/loaders/producer.hpp"

namespace ripple {

Producer common_producer() {
  return {.ecosystem = {.name = "common",
                        .configuration = "*.lock",
                        .generator_inputs = "*.in *.proto *.fbs *.thrift *.capnp",
                        .documentation = "*.md *.rst *.adoc README* LICEN[CS]E* COPYING* CHANGELOG* AUTHORS* "
                                         ".gitignore .gitattributes .editorconfig ripple.toml"},
          .is_foreign =
              [](std::string_view name) {
                return lies_in_folder(name, "third_party") || lies_in_folder(name, "vendor");
              },
          .dialects = {plain_dialect()}};
}

}  // namespace ripple
