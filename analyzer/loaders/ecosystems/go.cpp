#include "analyzer/loaders/producer.hpp"

namespace ripple {

Producer go_producer() {
  return {.ecosystem = {.name = "go", .sources = "*.go", .configuration = "go.mod go.sum"}};
}

}  // namespace ripple
