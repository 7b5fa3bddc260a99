#include "analyzer/loaders/producer.hpp"

namespace ripple {

Producer go_producer() {
  return {
      .ecosystem = {.name = "go", .sources = "*.go", .configuration = "go.mod go.sum", .tests = "*_test.go"}};
}

}  // namespace ripple
