// What Ripple and its peer each print about one graph.
#pragma once

#include <chrono>
#include <cstdint>
#include <fstream>
#include <iostream>
#include <sstream>
#include <string>
#include <utility>

namespace ripple {

class Stopwatch {
 public:
  /// Seconds since the last lap.
  double lap() {
    const auto now = std::chrono::steady_clock::now();
    return std::chrono::duration<double>(now - std::exchange(start_, now)).count();
  }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

struct Measurement {
  double load_seconds = 0;
  double count_seconds = 0;
  double peak_megabytes = 0;
  std::uint64_t checksum = 0;  ///< Of every name with its count.

  void add_count(std::string_view name, std::uint64_t count) {
    checksum += (std::hash<std::string_view>{}(name) | 1U) * count;
  }

  void print() const {
    // getrusage would include the peak of the process that started this one.
    std::ifstream status("/proc/self/status");
    std::string word;
    while (status >> word && word != "VmHWM:") {
    }
    double kibibytes = 0;
    status >> kibibytes;
    std::cout << "load_seconds " << load_seconds << " count_seconds " << count_seconds << " peak_megabytes "
              << kibibytes * 1024 / 1e6 << " checksum " << checksum << '\n';
  }

  static Measurement parse(const std::string& line) {
    Measurement read;
    std::string label;
    std::istringstream(line) >> label >> read.load_seconds >> label >> read.count_seconds >> label >>
        read.peak_megabytes >> label >> read.checksum;
    return read;
  }
};

}  // namespace ripple
