#include "src/extract/crystal/extractor.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sys/file.h>

#include <cstdio>
#include <future>
#include <memory>

#include "analyzer/loaders/io/atomic_write.hpp"
#include "analyzer/loaders/io/digest.hpp"
#include "analyzer/loaders/io/files.hpp"
#include "analyzer/support/error.hpp"
#include "analyzer/support/text.hpp"
#include "src/extract/crystal/output_reader.hpp"
#include "src/extract/digests.hpp"
#include "src/system/environment.hpp"
#include "src/system/process.hpp"

namespace ripple {
namespace {

using Texts = std::vector<std::string>;

// As compiler_api.cr has them.
constexpr int does_not_compile = 3;
constexpr char progress_mark = '\x1e';

std::string without_progress(std::string_view errors) {
  std::vector<std::string_view> lines = split(errors, "\n");
  std::erase_if(lines, [](std::string_view line) { return line.starts_with(progress_mark); });
  return fmt::to_string(fmt::join(lines, "\n"));
}

struct Toolchain {
  std::string version;       // All that `crystal --version` prints.
  std::string library_path;  // CRYSTAL_PATH, which a program built from the compiler's source does not know.
};

Toolchain find_toolchain() {
  std::future<ProcessResult> asked = std::async([] { return run_process({{"crystal", "--version"}}); });
  const ProcessResult path = run_process({{"crystal", "env", "CRYSTAL_PATH"}});
  const ProcessResult version = asked.get();
  if (!version.succeeded() || !path.succeeded()) {
    throw Error(
        "there is no working `crystal` compiler in PATH",
        "Install Crystal and the LLVM that it was built with. On Debian 12: apt install crystal llvm-14-dev");
  }
  return {version.out, std::string(trimmed(path.out))};
}

std::string find_llvm_config(const Toolchain& toolchain) {
  const std::string_view after_label = split(toolchain.version, "LLVM: ").back();
  const std::string_view major = after_label.substr(0, after_label.find('.'));
  const std::string chosen = environment("LLVM_CONFIG");
  for (const std::string& program :
       chosen.empty() ? Texts{fmt::format("llvm-config-{}", major), "llvm-config"} : Texts{chosen}) {
    const ProcessResult library = run_process({{program, "--libfiles"}});
    if (library.succeeded() && std::filesystem::exists(split(trimmed(library.out), " ").front()))
      return program;
  }
  throw Error(
      "the Crystal extractor needs LLVM's development files, and none were found",
      fmt::format(
          "Install them (on Debian: apt install llvm-{}-dev), or set LLVM_CONFIG to an llvm-config program.",
          major));
}

void build_extractor(const Toolchain& toolchain, const std::filesystem::path& program,
                     const Feedback& feedback) {
  const std::string llvm_config = find_llvm_config(toolchain);
  const std::filesystem::path work = program.parent_path() / "work";
  std::filesystem::create_directories(work);
  for (const auto& [name, source] : crystal_extractor_sources()) write_atomically(work / name, source);

  feedback.note(fmt::format("building the extractor for {}; this takes a few minutes, once",
                            split(toolchain.version, "\n").front()));
  feedback.activity("Building the Crystal extractor");
  const ProcessResult built =
      run_process({{"sh", "-c", R"(trap 'rm -rf "$0"; exit 1' TERM; sh build.sh)", work},
                   work,
                   {"LLVM_CONFIG=" + llvm_config, "CRYSTAL_CACHE_DIR=" + (work / "objects").native()}});
  if (built.succeeded()) std::filesystem::rename(work / "extractor", program);
  std::filesystem::remove_all(work);
  if (built.succeeded()) return;
  feedback.verbatim(built.err);
  throw Error("the extractor did not build with this Crystal compiler",
              "It needs the compiler's source, which comes with the standard library, and a linker "
              "(docs/crystal.md).");
}

std::string cached_extractor(const Toolchain& toolchain, const Feedback& feedback) {
  std::string identity = toolchain.version;
  for (const auto& [name, source] : crystal_extractor_sources()) identity += source;
  const std::filesystem::path folder = cache_folder() / "crystal" / digest_of(identity);
  const std::filesystem::path program = folder / "extractor";
  std::error_code failure;
  if (folder.is_absolute() && std::filesystem::exists(program, failure)) return program;

  if (folder.is_absolute()) std::filesystem::create_directories(folder, failure);
  const auto close = [](std::FILE* file) { return std::fclose(file); };
  const std::unique_ptr<std::FILE, decltype(close)> lock(std::fopen((folder / "lock").c_str(), "we"));
  if (!lock)
    throw Error("cannot keep the Crystal extractor here",
                "Set XDG_CACHE_HOME to a folder that you can write to.", {folder});
  flock(fileno(lock.get()), LOCK_EX);  // Another run may be building it.
  if (!std::filesystem::exists(program)) build_extractor(toolchain, program, feedback);
  return program;
}

}  // namespace

Graph extract_crystal(const std::vector<std::string>& main_files, const std::vector<std::string>& defines,
                      const Root& root, const Feedback& feedback) {
  for (const std::string& file : main_files)
    (void)read_bytes(file);  // Fails now, rather than after a long build.
  const Toolchain toolchain = find_toolchain();
  // A large first heap spares most of the garbage collections. Only the part that is used costs memory.
  Process extractor{{cached_extractor(toolchain, feedback), root.folder()},
                    "",
                    {"CRYSTAL_PATH=" + toolchain.library_path, "GC_INITIAL_HEAP_SIZE=1G",
                     "PWD=" + std::filesystem::current_path().native()}};
  Texts recipe{"crystal"};
  for (const std::string& flag : defines) extractor.arguments.push_back(recipe.emplace_back("-D" + flag));
  for (const std::string& file : main_files) {
    // The root has no symbolic links in it, so the paths that the compiler starts from must have none either.
    const std::filesystem::path given = std::filesystem::absolute(file);
    extractor.arguments.push_back(std::filesystem::canonical(given.parent_path()) / given.filename());
    recipe.push_back(root.relative_name_for(extractor.arguments.back()));
  }
  feedback.activity("Analyzing " + main_files.front());
  extractor.watch_errors = [&](std::string_view errors) {
    const std::size_t mark = errors.rfind(progress_mark);
    if (mark != std::string_view::npos)
      feedback.activity(std::string(errors.substr(mark + 1, errors.find('\n', mark) - mark - 1)));
  };
  const FileTime started = file_time_now();
  const ProcessResult result = run_process(extractor);
  feedback.verbatim(without_progress(result.err));
  if (result.succeeded()) {
    GraphBuilder builder(root);
    read_extractor_output(result.out, builder);
    builder.metadata().extracted_with = std::move(recipe);
    return with_digests(std::move(builder).build(), root, started);
  }
  if (result.status == does_not_compile) {
    throw Error(
        "no graph was written, because the program does not compile",
        "Mend the error above. `crystal build --no-codegen` with the same -D flags should pass first.");
  }
  throw Error(fmt::format("no graph was written, because the extractor failed with status {}", result.status),
              "It may have run out of memory. If not, and `crystal build --no-codegen` passes, this is a "
              "fault in Ripple.");
}

}  // namespace ripple
