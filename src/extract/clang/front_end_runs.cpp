#include "src/extract/clang/front_end_runs.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <fstream>

#include "analyzer/loaders/io/digest.hpp"
#include "analyzer/loaders/io/files.hpp"
#include "analyzer/support/error.hpp"
#include "analyzer/support/parallel.hpp"
#include "src/extract/clang/unit_cache.hpp"
#include "src/system/environment.hpp"
#include "src/system/process.hpp"

namespace ripple {
namespace {

std::string find_front_end() {
  const std::filesystem::path folder = std::filesystem::read_symlink("/proc/self/exe").parent_path();
  for (std::string path : {folder / "ripple-clang", folder.parent_path() / "libexec/ripple/ripple-clang"}) {
    if (is_there(path)) return path;
  }
  throw Error("this Ripple was built without clang's libraries",
              "Run the same command through scripts/ripple, or install libclang-dev, libclang-cpp-dev and "
              "llvm-dev and build again.");
}

std::string_view kind_of(const FrontEndJob& job) { return job.wants_symbols ? "symbols" : "includes"; }
std::string key_of(const FrontEndJob& job) { return std::string(kind_of(job)) + job.command->database; }

Request request_without_jobs(const Replacements& replacements, const Root& root) {
  Request request;
  for (const auto& [path, text] : replacements) {
    request.replacements.add(from_seen_root(path, root.folder()));
    request.replacements.add(text);
  }
  return request;
}

class Runs {
 public:
  Runs(std::span<const FrontEndJob> jobs, const Replacements& replacements, const LoadOptions& options,
       const Feedback& feedback, const std::function<void(std::size_t, const Unit&)>& take)
      : jobs_(jobs),
        options_(options),
        feedback_(feedback),
        take_(take),
        request_(request_without_jobs(replacements, options.root)),
        cache_(options, context()) {
    request_.root = options.root.folder();
  }

  void run() {
    Flags is_known(jobs_.size());
    parallel_for(jobs_.size(), options_.processes, [&](std::size_t index) {
      if (const std::optional<Unit> unit = cache_.find(key_of(jobs_[index])))
        is_known[index] = deliver(index, *unit);
    });
    // A process keeps the headers that it has reduced, which is most of the work for includes and none of it
    // for symbols. Starting one takes as long as a small source.
    const auto left = static_cast<std::size_t>(std::ranges::count(is_known, 0));
    const std::size_t share = (left + options_.processes - 1) / options_.processes;
    const bool wants_symbols = std::ranges::any_of(jobs_, &FrontEndJob::wants_symbols);
    const std::size_t size =
        wants_symbols ? std::clamp<std::size_t>(share / 4, 1, 16) : std::clamp<std::size_t>(share, 64, 500);
    std::vector<std::vector<std::size_t>> batches((left + size - 1) / size);
    for (std::size_t index = 0, placed = 0; index < jobs_.size(); ++index) {
      if (!is_known[index]) batches[placed++ % batches.size()].push_back(index);
    }
    parallel_for(batches.size(), options_.processes, [&](std::size_t number) {
      for (std::span<const std::size_t> rest = batches[number]; !rest.empty();)
        rest = rest.subspan(run_until_crash(rest));
    });
    cache_.trim();
  }

 private:
  std::string context() {
    // The program is large, but its first page holds the linker's digest of all of it.
    std::string text(4096, '\0');
    std::ifstream(program_, std::ios::binary).read(text.data(), std::ssize(text));
    text += packed(request_);
    for (const char* name : {"PATH", "CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "INCLUDE", "SDKROOT"})
      text += environment(name) + '\n';
    return digest_of(text);
  }

  bool deliver(std::size_t index, const Unit& unit) {
    const std::lock_guard lock(mutex_);
    take_(index, unit);
    feedback_.activity(fmt::format("Reading sources {}/{}", ++done_, jobs_.size()));
    return true;
  }

  // Returns how many of the jobs are done.
  std::size_t run_until_crash(std::span<const std::size_t> batch) {
    Request request = request_;
    for (const std::size_t index : batch) {
      request.jobs.add(kind_of(jobs_[index]));
      request.jobs.add(jobs_[index].command->database);
    }
    const ProcessResult result = run_process({.arguments = {program_}, .input = packed(request)});
    constexpr int not_loaded = 127;
    if (!result.started || result.status == not_loaded)
      throw Error("ripple-clang does not start: " + std::string(trimmed(result.err)),
                  "Install the clang libraries that it was built with, or build it again.", {program_});
    std::string_view rest = result.out;
    for (std::size_t done = 0; done < batch.size(); ++done) {
      const std::string_view before = rest;
      Unit unit;
      try {
        unit = unpacked<Unit>(rest);
      } catch (const std::out_of_range&) {
        unit.texts.add(fmt::format("clang ended with status {}", result.status));
        return done + deliver(batch[done], unit);
      }
      cache_.store(key_of(jobs_[batch[done]]), before.substr(0, before.size() - rest.size()));
      deliver(batch[done], unit);
    }
    return batch.size();
  }

  std::span<const FrontEndJob> jobs_;
  const LoadOptions& options_;
  const Feedback& feedback_;
  const std::function<void(std::size_t, const Unit&)>& take_;
  std::string program_ = find_front_end();
  Request request_;
  UnitCache cache_;
  std::mutex mutex_;
  std::size_t done_ = 0;
};

}  // namespace

void run_front_end(std::span<const FrontEndJob> jobs, const Replacements& replacements,
                   const LoadOptions& options, const Feedback& feedback,
                   const std::function<void(std::size_t, const Unit&)>& take) {
  Runs(jobs, replacements, options, feedback, take).run();
}

}  // namespace ripple
