#include "analyzer/loaders/io/json_file.hpp"

#include "analyzer/support/limits.hpp"
#include "analyzer/support/text.hpp"

namespace ripple {

void require_shallow_json(std::string_view text, const std::string& source) {
  std::uint64_t depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (c == '"') {
      for (++at; at < text.size() && text[at] != '"'; ++at) at += text[at] == '\\' ? 1U : 0U;
    } else if (c == '[' || c == '{') {
      if (++depth > nesting_limit.most) throw nesting_limit.exceeded({source, line_at(text, at)});
    } else if ((c == ']' || c == '}') && depth > 0) {
      --depth;
    }
  }
}

nlohmann::json parse_json(std::string_view text, const std::string& source, const std::string& remedy) {
  require_shallow_json(text, source);
  const auto invalid = [&](const nlohmann::json::exception& failure, std::uint32_t line) {
    // The library's message starts with its own error number and position.
    std::string_view reason = failure.what();
    reason.remove_prefix(reason.find(line == 0 ? "] " : ": ") + 2);
    return Error("this is not valid JSON: " + std::string(reason.substr(0, 160)), remedy, {source, line});
  };
  try {
    return nlohmann::json::parse(text);
  } catch (const nlohmann::json::parse_error& failure) {
    throw invalid(failure, line_at(text, failure.byte - 1));
  } catch (const nlohmann::json::exception& failure) {
    throw invalid(failure, 0);
  }
}

}  // namespace ripple
