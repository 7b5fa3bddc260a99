// One pass over the text. A value without a `$` stays a view of it, which nearly all are.
#include "analyzer/loaders/ecosystems/cxx/ninja_file.hpp"

#include <fmt/format.h>

#include <cctype>

#include "analyzer/loaders/io/files.hpp"
#include "analyzer/model/root.hpp"
#include "analyzer/support/limits.hpp"
#include "analyzer/support/text.hpp"

namespace ripple {
namespace {

using Scope = NinjaFile::Scope;
constexpr std::size_t npos = std::string_view::npos;
constexpr int deepest = 100;

bool is_in_short_name(char c) {
  return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_' || c == '-';
}

// Appends `raw` without its escapes. `append_variable(name)` appends each variable's value.
template <typename AppendVariable>
void expand(std::string_view raw, std::string& text, AppendVariable append_variable) {
  for (std::size_t dollar = raw.find('$'); dollar != npos && dollar + 1 < raw.size();
       dollar = raw.find('$')) {
    text += raw.substr(0, dollar);
    raw.remove_prefix(dollar + 1);
    std::size_t length = 1;
    if (raw.front() == '\n') {
      length = std::min(raw.find_first_not_of(' ', 1), raw.size());
    } else if (raw.front() == '{') {
      length = std::min(raw.find('}'), raw.size() - 1) + 1;
      append_variable(raw.substr(1, length - 2));
    } else if (is_in_short_name(raw.front())) {
      length = static_cast<std::size_t>(std::ranges::find_if_not(raw, is_in_short_name) - raw.begin());
      append_variable(raw.substr(0, length));
    } else {
      text += raw.front();
    }
    raw.remove_prefix(length);
    if (text.size() > expansion_limit.most) throw expansion_limit.exceeded({});
  }
  text += raw;
}

const std::string_view* find_in(const NinjaFile::Bindings& bindings, std::string_view name) {
  const auto found = std::find_if(bindings.rbegin(), bindings.rend(),
                                  [&](const auto& entry) { return entry.first == name; });
  return found == bindings.rend() ? nullptr : &found->second;
}

std::string_view value_in(const Scope* scope, std::string_view name) {
  for (; scope != nullptr; scope = scope->outer) {
    if (const auto found = scope->variables.find(name); found != scope->variables.end()) return found->second;
  }
  return {};
}

}  // namespace

class NinjaFile::Parser {
 public:
  Parser(NinjaFile& file, const std::string& folder, std::string_view name, Scope& scope, int depth)
      : file_(file),
        folder_(folder),
        source_(joined_path(folder, name)),
        text_(file.texts_.emplace_back(read_text(source_))),
        scope_(scope),
        depth_(depth) {}

  void parse() {
    while (start_line()) {
      const std::string_view word = read_name();
      if (word == "build") {
        read_step();
      } else if (word == "rule") {
        const std::string_view name = read_name();
        scope_.rules[name] = read_bindings();
      } else if (word == "include" || word == "subninja") {
        if (depth_ == deepest) throw error("the files include each other without end");
        const std::string_view name = expanded(read_raw(true));
        Parser(file_, folder_, name, word == "include" ? scope_ : file_.scopes_.emplace_back(Scope{&scope_}),
               depth_ + 1)
            .parse();
      } else if (word == "pool" || word == "default") {
        read_raw(false);
        read_bindings();
      } else {
        const std::string_view value = expanded(read_value());
        scope_.variables[word] = value;
      }
    }
  }

 private:
  [[nodiscard]] char peek(std::size_t ahead = 0) const {
    return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\n';
  }

  [[nodiscard]] Error error(const std::string& problem) const {
    return {"this is not a Ninja manifest: " + problem,
            "Configure the build again.",
            {source_, line_at(text_, at_)}};
  }

  void skip_blanks() {
    while (peek() == ' ' || (peek() == '$' && peek(1) == '\n')) at_ += peek() == ' ' ? 1U : 2U;
  }

  // Goes to the first word of the next line that has one, and says whether there is such a line.
  bool start_line() {
    for (; at_ < text_.size(); ++at_) {
      if (peek() == '#') at_ = std::min(text_.find('\n', at_), text_.size());
      if (peek() != ' ' && peek() != '\n') return true;
    }
    return false;
  }

  bool take(std::string_view mark) {
    if (!text_.substr(std::min(at_, text_.size())).starts_with(mark)) return false;
    at_ += mark.size();
    skip_blanks();
    return true;
  }

  std::string_view read_name() {
    const std::size_t start = at_;
    while (is_in_short_name(peek()) || peek() == '.') ++at_;
    if (at_ == start) throw error("a name is missing");
    const std::string_view name = text_.substr(start, at_ - start);
    skip_blanks();
    return name;
  }

  // A path, or the rest of the line, with its escapes.
  std::string_view read_raw(bool is_path) {
    const std::size_t start = at_ = std::min(at_, text_.size());
    // Most of a manifest is long values without a `$`.
    if (!is_path)
      at_ += std::min(text_.substr(0, text_.find('\n', at_)).substr(at_).find('$'),
                      std::min(text_.find('\n', at_), text_.size()) - at_);
    for (char c = peek(); c != '\n' && (!is_path || (c != ' ' && c != ':' && c != '|')); c = peek()) {
      if (c == '$' && peek(1) == '\n') {
        skip_blanks();
      } else {
        at_ += c == '$' ? 2 : 1;
      }
    }
    const std::string_view raw = text_.substr(start, at_ - start);
    skip_blanks();
    return raw;
  }

  std::string_view read_value() {
    if (!take("=")) throw error("a `=` is missing");
    return read_raw(false);
  }

  // The indented lines that follow.
  Bindings read_bindings() {
    Bindings bindings;
    while (start_line() && text_[at_ - 1] == ' ') {
      const std::string_view name = read_name();
      bindings.emplace_back(name, read_value());
    }
    return bindings;
  }

  std::string_view expanded(std::string_view raw, const Bindings& own = {}) {
    if (raw.find('$') == npos) return raw;
    std::string& text = file_.texts_.emplace_back();
    expand(raw, text, [&](std::string_view name) {
      const std::string_view* const value = find_in(own, name);
      text += value != nullptr ? *value : value_in(&scope_, name);
    });
    if ((file_.expanded_bytes_ += text.size()) > input_limit.most) throw input_limit.exceeded({source_});
    return text;
  }

  // Returns how many paths there are with these.
  std::size_t read_paths() {
    for (std::string_view raw = read_raw(true); !raw.empty(); raw = read_raw(true)) raw_paths_.push_back(raw);
    return raw_paths_.size();
  }

  // build OUTPUTS | OUTPUTS: RULE INPUTS | INPUTS || ONLY FOR ORDER |@ VALIDATIONS
  void read_step() {
    raw_paths_.clear();
    Step step{.explicit_outputs = read_paths(), .scope = &scope_};
    if (take("|")) read_paths();
    const std::size_t outputs = raw_paths_.size();
    if (outputs == 0 || !take(":")) throw error("a step needs outputs, and then a `:`");
    step.rule = read_name();
    step.explicit_inputs = read_paths() - outputs;
    if (peek(1) != '|' && peek(1) != '@' && take("|")) read_paths();
    read_raw(false);
    step.bindings = read_bindings();
    for (auto& [name, value] : step.bindings) value = expanded(value);
    for (const Scope* scope = &scope_; scope != nullptr && step.rule_bindings == nullptr;
         scope = scope->outer) {
      if (const auto rule = scope->rules.find(step.rule); rule != scope->rules.end())
        step.rule_bindings = &rule->second;
    }
    for (const std::string_view raw : raw_paths_)
      (step.outputs.size() < outputs ? step.outputs : step.inputs)
          .push_back(file_.paths_.intern(normal_path(expanded(raw, step.bindings))));
    file_.steps_.push_back(std::move(step));
  }

  NinjaFile& file_;
  const std::string& folder_;
  std::string source_;
  std::string_view text_;
  Scope& scope_;
  int depth_;
  std::size_t at_ = 0;
  std::vector<std::string_view> raw_paths_;
};

NinjaFile::NinjaFile(const std::string& folder, const std::string& name) {
  Parser(*this, folder, name, scopes_.emplace_back(), 0).parse();
}

void NinjaFile::append_variable(const Step& step, std::string_view name, int depth, std::string& text) const {
  if (name == "in" || name == "out") {
    const bool is_in = name == "in";
    for (std::size_t index = 0; index < (is_in ? step.explicit_inputs : step.explicit_outputs); ++index)
      text.append(index == 0 ? "" : " ").append(path((is_in ? step.inputs : step.outputs)[index]));
  } else if (const std::string_view* const own = find_in(step.bindings, name)) {
    text += *own;
  } else if (const std::string_view* const raw =
                 step.rule_bindings != nullptr ? find_in(*step.rule_bindings, name) : nullptr) {
    if (depth == deepest)
      throw Error(fmt::format("the variables of the rule {} form a cycle", step.rule), "Mend the manifest.");
    expand(*raw, text, [&](std::string_view inner) { append_variable(step, inner, depth + 1, text); });
  } else {
    text += value_in(step.scope, name);
  }
}

std::string NinjaFile::variable(const Step& step, std::string_view name) const {
  std::string text;
  append_variable(step, name, 0, text);
  return text;
}

std::string_view NinjaFile::top_level_variable(std::string_view name) const {
  return value_in(&scopes_.front(), name);
}

}  // namespace ripple
