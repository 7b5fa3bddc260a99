#include "tests/benchmarks/bench.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <limits>

#include "analyzer/loaders/io/atomic_write.hpp"
#include "analyzer/support/text.hpp"
#include "tests/benchmarks/measurement.hpp"

namespace ripple {

Bench::Bench() : folder_(std::filesystem::temp_directory_path() / "ripple-bench-XXXXXX") {
  if (mkdtemp(folder_.data()) == nullptr) throw std::runtime_error("cannot make " + folder_);
}

Bench::~Bench() { std::filesystem::remove_all(folder_); }

void Bench::write(const std::string& name, const std::string& content) const {
  const std::filesystem::path path = std::filesystem::path(folder_) / name;
  std::filesystem::create_directories(path.parent_path());
  write_atomically(path, content);
}

ProcessResult Bench::run(const std::vector<std::string>& arguments) const {
  ProcessResult result = run_process({arguments, folder_, {"XDG_CACHE_HOME=" + folder_ + "/cache"}});
  if (result.status != 0 && result.status != 1)
    throw std::runtime_error(arguments.front() + " failed: " + result.err);
  return result;
}

double Bench::seconds(const std::vector<std::string>& arguments, bool with_empty_cache) const {
  double best = std::numeric_limits<double>::max();
  for (double spent = 0; spent < 1;) {
    if (with_empty_cache) std::filesystem::remove_all(folder_ + "/cache");
    Stopwatch watch;
    run(arguments);
    const double seconds = watch.lap();
    best = std::min(best, seconds);
    spent += std::max(seconds, 0.1);
  }
  return best;
}

std::vector<double> Bench::time_commands(std::string_view lines) const {
  std::vector<double> times;
  for (const std::string_view line : split(lines, "\n")) {
    std::vector<std::string> arguments{ripple};
    for (const std::string_view argument : split(line, " ")) arguments.emplace_back(argument);
    run(arguments);  // A slow command is timed only once, and must not find its input out of memory.
    times.push_back(seconds(arguments));
  }
  return times;
}

void print_growth(std::string_view lines, std::uint32_t size, std::vector<double> (*time)(std::uint32_t)) {
  const std::vector<double> small = time(size);
  const std::vector<double> large = time(10 * size);
  fmt::print("| Command | {}, s | {}, s | Growth |\n|---|--:|--:|--:|\n", fmt::group_digits(size),
             fmt::group_digits(10 * size));
  std::size_t index = 0;
  for (const std::string_view line : split(lines, "\n")) {
    fmt::print("| `{}` | {:.3f} | {:.2f} | {:.0f}x |\n", line, small[index], large[index],
               large[index] / small[index]);
    ++index;
  }
}

}  // namespace ripple
