// After the header, each record is a 32-bit size, whose top bit marks a dependency record, and that many
// bytes:
//   path:        the name, NULs up to a multiple of 4, and the complement of its id
//   dependency:  the output's id, a time stamp of two words (one in version 3), and the inputs' ids
#include "analyzer/loaders/ecosystems/cxx/ninja_deps.hpp"

#include <fmt/format.h>

#include <cstring>

#include "analyzer/support/error.hpp"

namespace ripple {
namespace {

constexpr std::size_t word_size = 4;
constexpr std::uint32_t dependency_flag = 1U << 31U;
constexpr std::uint32_t largest_record = (1U << 19U) - 1;
constexpr std::size_t smallest_tail = 64;  // Garbage shorter than this cannot hide a step.

std::uint32_t word_at(std::string_view bytes, std::size_t offset) {
  std::uint32_t word = 0;
  std::memcpy(&word, bytes.data() + offset, word_size);
  return word;
}

bool add_path_record(std::string_view record, NinjaDeps& log) {
  if (record.size() <= word_size || ~word_at(record, record.size() - word_size) != log.paths.size())
    return false;
  const std::string_view padded = record.substr(0, record.size() - word_size);
  log.paths.push_back(padded.substr(0, padded.find('\0')));
  log.inputs.emplace_back();
  log.times.emplace_back();
  return true;
}

bool add_dependency_record(std::string_view record, std::size_t header_size, NinjaDeps& log) {
  if (record.size() < header_size || word_at(record, 0) >= log.paths.size()) return false;
  std::vector<std::uint32_t> inputs;
  inputs.reserve(record.size() / word_size);
  for (std::size_t offset = header_size; offset < record.size(); offset += word_size) {
    inputs.push_back(word_at(record, offset));
    if (inputs.back() >= log.paths.size()) return false;
  }
  log.inputs[word_at(record, 0)] = std::move(inputs);
  const std::uint64_t low = word_at(record, word_size);
  constexpr std::uint64_t second = 1'000'000'000;
  log.times[word_at(record, 0)] = static_cast<std::int64_t>(
      header_size == 2 * word_size ? (low + 1) * second
                                   : std::uint64_t{word_at(record, 2 * word_size)} << 32U | low);
  return true;
}

}  // namespace

NinjaDeps parse_ninja_deps(std::string_view bytes, const std::string& source) {
  constexpr std::string_view signature = "# ninjadeps\n";
  const std::string rebuild = "Run the build again, which mends the log.";
  std::size_t offset = signature.size() + word_size;
  if (bytes.size() < offset || !bytes.starts_with(signature))
    throw Error("this is not a log of ninja's dependencies", rebuild, {source});
  const std::uint32_t version = word_at(bytes, signature.size());
  if (version != 3 && version != 4) {
    throw Error(fmt::format("this log has version {}, and Ripple reads 3 and 4", version),
                "Use `ripple extract includes compile_commands.json` instead.", {source});
  }

  NinjaDeps log;
  while (bytes.size() - offset >= word_size) {
    const std::uint32_t head = word_at(bytes, offset);
    const std::uint32_t size = head & ~dependency_flag;
    const std::string_view rest = bytes.substr(offset + word_size);
    const std::string_view record = rest.substr(0, size);
    const bool valid = record.size() == size && size % word_size == 0 &&
                       (head == size ? add_path_record(record, log)
                                     : add_dependency_record(record, (version - 1) * word_size, log));
    if (!valid) {
      // A crash leaves a short record, or a block that was never filled.
      const bool is_last = (size >= rest.size() && (size <= largest_record || rest.size() < smallest_tail)) ||
                           rest.find_first_not_of('\0') == std::string_view::npos;
      if (is_last) break;
      throw Error(fmt::format("the log is damaged at byte {}, so later dependencies are lost", offset),
                  rebuild, {source});
    }
    offset += word_size + size;
  }
  return log;
}

}  // namespace ripple
