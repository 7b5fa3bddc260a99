#include "analyzer/loaders/io/json_file.hpp"

#include "analyzer/support/error.hpp"
#include "analyzer/support/text.hpp"

namespace ripple {

nlohmann::json parse_json(std::string_view text, const std::string& source, const std::string& remedy) {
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
