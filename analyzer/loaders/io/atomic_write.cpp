#include "analyzer/loaders/io/atomic_write.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <atomic>
#include <filesystem>
#include <random>

#include "analyzer/support/error.hpp"
#include "analyzer/support/text.hpp"

namespace ripple {
namespace {

namespace fs = std::filesystem;

std::atomic<const char*> temporary_path = nullptr;

Error cannot_write(const std::string& path, int reason) {
  return {"cannot write it: " + std::generic_category().message(reason),
          "Check that its folder exists, can be written to, and has room.",
          {path}};
}

// Closes the descriptor, and returns 0 or the reason for a failure.
int write_and_close(int descriptor, std::string_view content) {
  if (descriptor < 0) return errno;
  int failure = 0;
  while (!content.empty() && failure == 0) {
    const ssize_t written = write(descriptor, content.data(), content.size());
    if (written < 0 && errno != EINTR) failure = errno;
    if (written > 0) content.remove_prefix(static_cast<std::size_t>(written));
  }
  return close(descriptor) != 0 && failure == 0 ? errno : failure;
}

// The descriptor that `path` stands for, as /dev/stdout and /dev/fd/3 do.
std::optional<int> descriptor_behind(fs::path path) {
  constexpr int most_links = 40;
  std::error_code failure;
  const fs::path descriptors = fs::canonical("/proc/self/fd", failure);
  for (int links = 0; links < most_links && !failure && fs::is_symlink(path, failure); ++links) {
    const fs::path folder = fs::canonical(fs::absolute(path).parent_path(), failure);
    if (folder == descriptors) return parse_number<int>(path.filename().native());
    path = folder / fs::read_symlink(path, failure);
  }
  return std::nullopt;
}

}  // namespace

void write_atomically(const std::string& path, std::string_view content) {
  std::error_code ignored;
  const fs::file_status old = fs::status(path, ignored);
  if (const std::optional<int> open_already = descriptor_behind(path); open_already || fs::is_other(old)) {
    const int failure = write_and_close(
        open_already ? dup(*open_already) : open(path.c_str(), O_WRONLY | O_CLOEXEC), content);
    if (failure != 0 && failure != EPIPE) throw cannot_write(path, failure);
    return;
  }
  if (!fs::exists(old) && fs::is_symlink(path, ignored))
    throw Error("this is a link that leads nowhere", "Remove the link, or give another name.", {path});
  const bool replaces = fs::is_regular_file(old);
  if (replaces &&
      ((old.permissions() & fs::perms::owner_write) == fs::perms::none || access(path.c_str(), W_OK) != 0))
    throw Error("this file is read-only", "Make it writable, or give another name.", {path});

  const fs::path target = replaces ? fs::canonical(path) : fs::path(path);
  const std::string temporary =
      target.parent_path() / fmt::format(".ripple-{:08x}.tmp", std::random_device()());
  const mode_t mode = replaces ? static_cast<mode_t>(old.permissions()) : 0666;
  temporary_path = temporary.c_str();
  int failure =
      write_and_close(open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode), content);
  if (replaces) fs::permissions(temporary, old.permissions(), ignored);
  if (failure == 0 && std::rename(temporary.c_str(), target.c_str()) != 0) failure = errno;
  if (failure != 0) unlink(temporary.c_str());
  temporary_path = nullptr;
  if (failure != 0) throw cannot_write(path, failure);
}

void abandon_write() {
  if (const char* const path = temporary_path) unlink(path);
}

}  // namespace ripple
