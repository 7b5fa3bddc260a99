// A headless Chromium with one tab, driven as a user would through its DevTools pipe.
#pragma once

#include <sys/types.h>

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

namespace ripple {

/// An error in the page fails the test. A query is a CSS selector; an action takes its first match.
class Browser {
 public:
  /// All that Chromium writes goes below `folder`.
  explicit Browser(const std::string& folder);
  Browser(const Browser&) = delete;
  Browser& operator=(const Browser&) = delete;
  ~Browser();

  /// Loads the page anew, even if only the part after `#` differs.
  void open(const std::string& address);
  void reload();
  /// For a step within the page.
  void back();
  void resize(int width, int height);
  /// With the mouse, so that it misses what is hidden or covered.
  void click(const std::string& query);
  void type(const std::string& query, const std::string& text);

  /// What a user can read in each match, with single spaces between its words.
  [[nodiscard]] std::vector<std::string> texts(const std::string& query);
  /// The same, for all matches together.
  [[nodiscard]] std::string text(const std::string& query);
  /// Whether the first match lies wholly in the window.
  [[nodiscard]] bool shows(const std::string& query);
  /// In `script`, `all(query)` is an array of the matches.
  nlohmann::json evaluate(const std::string& script);

 private:
  nlohmann::json call(const std::string& method, const nlohmann::json& parameters = nlohmann::json::object());
  nlohmann::json receive();
  void load(const std::string& method, const nlohmann::json& parameters);

  pid_t process_ = 0;
  int socket_ = -1;
  std::string unread_;
  std::string session_;
  int last_call_ = 0;
  bool has_loaded_ = false;
};

}  // namespace ripple
