#pragma once

#include <array>
#include <cstring>
#include <string_view>

#include "analyzer/support/text.hpp"

namespace ripple {

/// Hands cgraph one line a call, so that the line being parsed is known.
class LineFeed {
 public:
  explicit LineFeed(std::string_view text) : text_(text) {}

  void start_piece(std::size_t begin, std::size_t end, bool first, bool last) {
    next_line_ += line_at(text_.substr(fed_until_), begin - fed_until_) - 1;
    fed_until_ = end;
    parts_ = {first ? "" : "digraph{", text_.substr(begin, end - begin), last ? "" : "}"};
  }

  int feed(char* buffer, std::size_t capacity) {
    for (std::string_view& part : parts_) {
      if (part.empty()) continue;
      const std::size_t line_end = part.substr(0, capacity).find('\n');
      const std::size_t size =
          line_end == std::string_view::npos ? std::min(capacity, part.size()) : line_end + 1;
      std::memcpy(buffer, part.data(), size);
      part.remove_prefix(size);
      if (&part != &parts_.back()) line_ = next_line_;
      if (line_end != std::string_view::npos) ++next_line_;
      return static_cast<int>(size);
    }
    return 0;
  }

  [[nodiscard]] std::uint32_t line() const { return line_; }

 private:
  std::string_view text_;
  std::array<std::string_view, 3> parts_;
  std::size_t fed_until_ = 0;
  std::uint32_t line_ = 1;
  std::uint32_t next_line_ = 1;
};

}  // namespace ripple
