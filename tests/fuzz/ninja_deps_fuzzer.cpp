#include <cstdint>
#include <cstdlib>

#include "analyzer/loaders/ecosystems/cxx/ninja_deps.hpp"
#include "analyzer/support/error.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view input(reinterpret_cast<const char*>(data), size);
  try {
    const ripple::NinjaDeps log = ripple::parse_ninja_deps(input, "fuzz");
    for (const auto& inputs : log.inputs) {
      for (const std::uint32_t id : inputs) {
        if (id >= log.paths.size()) std::abort();
      }
    }
  } catch (const ripple::Error&) {  // A refusal is a right answer.
  }
  return 0;
}
