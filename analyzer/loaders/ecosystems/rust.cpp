#include "analyzer/loaders/producer.hpp"

namespace ripple {

Producer rust_producer() {
  return {.ecosystem = {.name = "rust", .sources = "*.rs", .configuration = "Cargo.toml"}};
}

}  // namespace ripple
