// A Ninja manifest with all that it includes, as ninja itself reads it.
#pragma once

#include <deque>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "analyzer/support/string_table.hpp"

namespace ripple {

class NinjaFile {
 public:
  using Bindings = std::vector<std::pair<std::string_view, std::string_view>>;

  /// The variables and rules of the main file, or of one that `subninja` names.
  struct Scope {
    const Scope* outer = nullptr;
    std::map<std::string_view, std::string_view> variables = {};
    std::map<std::string_view, Bindings> rules = {};  ///< Their values are not expanded yet.
  };

  struct Step {
    std::string_view rule;
    std::vector<TextId> outputs;  ///< In both lists, the explicit ones come first.
    std::vector<TextId> inputs;   ///< Without those that only set an order.
    std::size_t explicit_outputs = 0;
    std::size_t explicit_inputs = 0;
    Bindings bindings;
    const Bindings* rule_bindings = nullptr;
    const Scope* scope = nullptr;
  };

  /// Reads `name`. It, and the files that it includes, are found from `folder`.
  NinjaFile(const std::string& folder, const std::string& name);
  NinjaFile(const NinjaFile&) = delete;
  NinjaFile& operator=(const NinjaFile&) = delete;

  [[nodiscard]] const std::vector<Step>& steps() const { return steps_; }
  /// In normal form, and absolute or from the folder.
  [[nodiscard]] std::string_view path(TextId id) const { return paths_[id]; }
  /// A variable as the step sees it. Paths are not quoted for a shell.
  [[nodiscard]] std::string variable(const Step& step, std::string_view name) const;
  [[nodiscard]] std::string_view top_level_variable(std::string_view name) const;

 private:
  class Parser;

  void append_variable(const Step& step, std::string_view name, int depth, std::string& text) const;

  std::deque<std::string> texts_;  // All that the views point into.
  std::size_t expanded_bytes_ = 0;
  std::deque<Scope> scopes_;
  Interner paths_;
  std::vector<Step> steps_;
};

}  // namespace ripple
