#include <algorithm>

#include "analyzer/loaders/producer.hpp"

#define RIPPLE_PRODUCER(name)        \
  extern Producer name##_producer(); \
  list.push_back(name##_producer())

namespace ripple {

const std::vector<Producer>& producers() {
  static const std::vector<Producer> all = [] {
    std::vector<Producer> list;
    RIPPLE_PRODUCER(cxx);
    RIPPLE_PRODUCER(typescript);
    RIPPLE_PRODUCER(bazel);
    RIPPLE_PRODUCER(jvm);
    RIPPLE_PRODUCER(elixir);
    RIPPLE_PRODUCER(python);
    RIPPLE_PRODUCER(crystal);
    RIPPLE_PRODUCER(rust);
    RIPPLE_PRODUCER(go);
    RIPPLE_PRODUCER(common);  // Last, since its dialect takes any graph.
    return list;
  }();
  return all;
}

bool looks_like_project_file(std::string_view name) {
  return is_under_root(name) && std::ranges::none_of(producers(), [&](const Producer& producer) {
           return producer.is_foreign != nullptr && producer.is_foreign(name);
         });
}

}  // namespace ripple
