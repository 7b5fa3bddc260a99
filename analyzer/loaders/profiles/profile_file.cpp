#include "analyzer/loaders/profiles/profile_file.hpp"

#include <fmt/format.h>

#include "analyzer/loaders/io/files.hpp"
#include "analyzer/loaders/io/json_file.hpp"
#include "analyzer/support/error.hpp"
#include "analyzer/support/text.hpp"

namespace ripple {
namespace {

const std::string profile_remedy =
    R"(Write each entry as "src/a.cpp": {"seconds": 1.25}, or make the file with `ripple profile`.)";

// NaN and 1e999 are syntax errors, so the parser runs again to see which entry it stops in.
nlohmann::json parse_profile(const std::string& text, const std::string& source) {
  require_shallow_json(text, source);
  try {
    return parse_json(text, source, profile_remedy);
  } catch (const Error& error) {
    std::string entry;
    const auto note_entry = [&](int depth, nlohmann::json::parse_event_t event, nlohmann::json& parsed) {
      if (depth == 1 && event == nlohmann::json::parse_event_t::key) entry = parsed;
      return depth == 0 || event != nlohmann::json::parse_event_t::object_end;
    };
    if (!nlohmann::json::parse(text, note_entry, false).is_discarded() || entry.empty()) throw;
    throw Error(fmt::format("at the entry \"{}\": {}", entry, error.what()), profile_remedy,
                error.location());
  }
}

}  // namespace

Profile load_profile(const std::string& path) {
  const std::string text = read_text(path);
  const std::string source = display_name(path);
  const nlohmann::json entries = parse_profile(text, source);
  if (!entries.is_object()) throw Error("a profile must be a JSON object", profile_remedy, {source, 1});
  constexpr double most_seconds = 1e6;  // So that no total overflows.
  Profile profile;
  for (const auto& [name, entry] : entries.items()) {
    const bool has_number = entry.is_object() && entry.contains("seconds") && entry["seconds"].is_number();
    const double seconds = has_number ? entry["seconds"].get<double>() : -1;
    if (seconds < 0 || seconds > most_seconds) {
      const std::size_t offset = text.find(nlohmann::json(name).dump());
      throw Error(
          fmt::format("the entry \"{}\" must be an object whose `seconds` is a number from 0 to 1,000,000",
                      name),
          profile_remedy, {source, offset == std::string::npos ? 0 : line_at(text, offset)});
    }
    profile[name] = from_seconds(seconds);
  }
  return profile;
}

}  // namespace ripple
