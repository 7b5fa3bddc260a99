#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <utility>

namespace ripple {

/// A place in an input. `line` counts from 1; 0 means the file as a whole.
struct Location {
  std::string file;
  std::uint32_t line = 0;
};

/// Bad input or usage: what is wrong, what to do about it, and where.
class Error : public std::runtime_error {
 public:
  Error(const std::string& message, std::string remedy, Location location = {})
      : std::runtime_error(message), remedy_(std::move(remedy)), location_(std::move(location)) {}

  [[nodiscard]] const std::string& remedy() const { return remedy_; }
  [[nodiscard]] const Location& location() const { return location_; }

 private:
  std::string remedy_;
  Location location_;
};

}  // namespace ripple
