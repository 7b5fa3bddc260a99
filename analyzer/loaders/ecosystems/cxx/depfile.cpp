// Compilers write a space as `\ `, # as `\#` and $ as `$$`, and leave all else bare: also colons, so only one
// before a blank ends the targets, and backslashes, which are doubled only before a space.
#include "analyzer/loaders/ecosystems/cxx/depfile.hpp"

#include <utility>

#include "analyzer/support/error.hpp"
#include "analyzer/support/text.hpp"

namespace ripple {
namespace {

class DepfileParser {
 public:
  DepfileParser(std::string_view text, const std::string& source) : text_(text), source_(source) {}

  std::vector<DepfileRule> parse() && {
    while (at_ < text_.size()) step();
    end_line();
    return std::move(rules_);
  }

 private:
  [[nodiscard]] char peek(std::size_t ahead) const {
    return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\n';
  }

  static bool is_special(char c) {
    return c == ' ' || c == '\t' || c == '\n' || c == '\\' || c == '$' || c == ':';
  }

  void step() {
    const char c = peek(0);
    std::size_t length = 1;
    if (c == '\\') {
      length = read_backslashes();
    } else if (c == '\n') {
      end_line();
    } else if (c == ' ' || c == '\t') {
      end_word();
    } else if (c == '#' && word_.empty()) {
      while (peek(length) != '\n') ++length;
    } else if (c == ':' && !after_colon_ &&
               (peek(1) == ' ' || peek(1) == '\t' || peek(1) == '\n' ||
                (peek(1) == '\\' && peek(2) == '\n'))) {
      end_word();
      after_colon_ = true;
    } else if (c == '$') {
      word_ += c;
      length = peek(1) == '$' ? 2 : 1;
    } else {
      while (!is_special(peek(length))) ++length;
      word_ += text_.substr(at_, length);
    }
    at_ += length;
  }

  // Returns how many bytes it took.
  std::size_t read_backslashes() {
    std::size_t count = 1;
    while (peek(count) == '\\') ++count;
    const char next = peek(count);
    if (next == '\n') {
      word_.append(count - 1, '\\');
      end_word();
    } else if (next == '#' || (next == ' ' && count % 2 == 1)) {
      word_.append(next == '#' ? count - 1 : count / 2, '\\').push_back(next);
    } else {
      word_.append(count, '\\');
      return count;
    }
    return count + 1;
  }

  void end_word() {
    if (!word_.empty()) (after_colon_ ? rule_.inputs : rule_.targets).push_back(std::exchange(word_, {}));
  }

  void end_line() {
    end_word();
    // For C++ modules, gcc also writes `NAME += VALUE` and `TARGET:| ORDER`.
    if (!after_colon_ && rule_.targets.size() > 1 &&
        (rule_.targets[1] == "+=" || rule_.targets[0].ends_with(":|")))
      rule_ = {};
    if (rule_.targets.empty() == after_colon_) {
      throw Error(
          "this is not a depfile: the line is not `TARGET: INPUTS`",
          "Give the folder that holds only the build's output, or build again if this file was cut short.",
          {source_, line_at(text_, at_)});
    }
    if (!rule_.inputs.empty()) rules_.push_back(std::move(rule_));
    rule_ = {};
    after_colon_ = false;
  }

  std::string_view text_;
  const std::string& source_;
  std::size_t at_ = 0;
  std::string word_;
  DepfileRule rule_;
  bool after_colon_ = false;
  std::vector<DepfileRule> rules_;
};

}  // namespace

std::vector<DepfileRule> parse_depfile(std::string_view text, const std::string& source) {
  return DepfileParser(text, source).parse();
}

}  // namespace ripple
