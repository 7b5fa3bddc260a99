// What `ripple` and `ripple-clang` say to each other: a job for each compile command, and what was found in
// it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "analyzer/loaders/io/packing.hpp"
#include "analyzer/support/ids.hpp"
#include "analyzer/support/string_table.hpp"
#include "analyzer/support/text.hpp"

namespace ripple {

/// clang sees the root under this name, so that nothing which it finds depends on where the checkout is.
inline constexpr std::string_view seen_root = "/.ripple";

/// `text`, from a command, with `seen_root` wherever a path in it plainly starts at `root`.
[[nodiscard]] inline std::string from_seen_root(std::string text, std::string_view root) {
  constexpr std::string_view separators = "=\"':,; ";
  for (std::size_t at = text.find(root); root.size() > 1 && at != std::string::npos;
       at = text.find(root, at + 1)) {
    const std::string_view before = std::string_view(text).substr(0, at);
    const std::string_view flag = before.substr(before.find_last_of(separators) + 1);
    const std::string_view next = std::string_view(text).substr(at + root.size(), 1);
    if ((flag.empty() || is_one_of(flag, "@ -I /I -isystem -iquote -idirafter -include")) &&
        (contains("/\\", next) || contains(separators, next)))
      text.replace(at, root.size(), seen_root);
  }
  return text;
}

[[nodiscard]] inline std::string real_path_of(std::string_view seen, std::string_view root) {
  const std::string_view rest = seen.substr(std::min(seen.size(), seen_root.size()));
  const bool is_inside = seen.starts_with(seen_root) && (rest.empty() || rest.starts_with('/'));
  return is_inside ? std::string(root).append(rest) : std::string(seen);
}

struct Request {
  std::string root;
  StringTable replacements;  ///< Pairs: a path as clang sees it, and the text to read in place of that file.
  StringTable jobs;          ///< Pairs: "includes" or "symbols", and a compilation database of one entry.

  void transfer(auto pack_or_unpack) {
    pack_or_unpack(root, replacements.bytes, replacements.starts, jobs.bytes, jobs.starts);
  }
};

/// One run of the front end. Its paths are absolute, as clang saw them.
struct Unit {
  enum Outcome : std::uint32_t {
    unreadable,
    other_language,
    only_includes,  ///< No more was asked for, or the language's code is not understood.
    analyzed,
  };
  enum Sort : std::uint32_t { function, constant, type, macro, type_name };
  /// The users in `uses` and `calls` that are no symbols: the object as a whole, and what runs in it unasked.
  static constexpr std::uint32_t object = std::uint32_t{none} - 1;
  static constexpr std::uint32_t start_up = std::uint32_t{none} - 2;
  /// The link name in a call that looks a symbol up while the program runs.
  static constexpr std::string_view any_exported = "any exported symbol";
  /// The states of a path that was only looked for. One that was read has the digest of its content.
  static constexpr std::string_view missing = "missing";
  static constexpr std::string_view present = "present";

  struct Head {
    Outcome outcome = unreadable;
    TextId failure = 0;
    TextId source = 0;
    std::uint32_t is_for_other_compiler = 0;
    std::uint64_t fingerprint = 0;       ///< Of all that the object is made from.
    std::uint64_t code_fingerprint = 0;  ///< Without the text that only another compiler reads.
    std::uint64_t start_up_fingerprint = 0;
  };
  struct Input {
    TextId path;
    TextId state;
  };
  struct Include {
    TextId includer;
    TextId header;
    std::uint32_t line;  ///< 0 for what the command line brings in.
  };
  struct Symbol {
    std::uint64_t id;
    std::uint64_t body;
    TextId file;
    std::uint32_t line;
    TextId label;  ///< For a `type_name`, its forward declaration.
    Sort sort;
    TextId link_name;       ///< Under which other code can reach this definition; 0 if none can.
    std::uint16_t is_code;  ///< Whether it is a function or variable with its definition.
    std::uint16_t is_exported;
  };
  struct Use {
    std::uint32_t user;
    std::uint32_t used;
    std::uint32_t line;
  };
  struct Call {
    std::uint32_t user;
    TextId link_name;
  };
  /// What is written in `file` does not compile, or means something else, without `header`. A file needs
  /// itself if its line numbers are compiled in.
  struct Need {
    TextId file;
    TextId header;
    std::uint32_t line;
    std::uint32_t type_name;  ///< The symbol, if a forward declaration would do; else `none`.
  };

  [[nodiscard]] Head& head() { return heads.front(); }
  [[nodiscard]] const Head& head() const { return heads.front(); }

  void transfer(auto pack_or_unpack) {
    pack_or_unpack(heads, texts.bytes, texts.starts, inputs, includes, other_reads, symbols, uses, calls,
                   needs);
  }

  std::vector<Head> heads{1};
  StringTable texts;
  std::vector<Input> inputs;
  std::vector<Include> includes;
  std::vector<TextId> other_reads;  ///< As by `__has_include` and `#embed`.
  std::vector<Symbol> symbols;
  std::vector<Use> uses;
  std::vector<Call> calls;
  std::vector<Need> needs;
};

template <typename Message>
[[nodiscard]] std::string packed(Message& message) {
  std::string bytes;
  message.transfer([&](const auto&... arrays) { pack(bytes, arrays...); });
  return bytes;
}

/// Takes one from the front of `bytes`. Throws std::out_of_range if they end early.
template <typename Message>
[[nodiscard]] Message unpacked(std::string_view& bytes) {
  Message message;
  message.transfer([&](auto&... arrays) { unpack(bytes, arrays...); });
  return message;
}

}  // namespace ripple
