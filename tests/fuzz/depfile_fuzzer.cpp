#include <cstdint>
#include <cstdlib>

#include "analyzer/loaders/ecosystems/cxx/depfile.hpp"
#include "analyzer/support/error.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view input(reinterpret_cast<const char*>(data), size);
  try {
    for (const ripple::DepfileRule& rule : ripple::parse_depfile(input, "fuzz")) {
      if (rule.targets.empty() || rule.inputs.empty() || rule.inputs.front().empty()) std::abort();
    }
  } catch (const ripple::Error&) {  // A refusal is a right answer.
  }
  return 0;
}
