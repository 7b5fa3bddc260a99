#include "analyzer/loaders/io/files.hpp"

#include <fmt/format.h>
#include <iconv.h>
#include <sys/stat.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <system_error>

#include "analyzer/model/root.hpp"
#include "analyzer/support/limits.hpp"
#include "analyzer/support/text.hpp"

namespace ripple {
namespace {

Error cannot_read(const std::string& path, std::error_code reason = {errno, std::generic_category()}) {
  return {"cannot read it: " + reason.message(), "Check the path and its permissions.", {display_name(path)}};
}

FileTime time_in(const struct stat& status) {
  return status.st_mtim.tv_sec * FileTime{1'000'000'000} + status.st_mtim.tv_nsec;
}

void use_line_feeds(std::string& text) {
  if (text.find('\r') == std::string::npos) return;
  std::size_t size = 0;
  for (std::size_t index = 0; index < text.size(); ++index) {
    if (text[index] == '\r' && text[index + 1] == '\n') continue;
    text[size++] = text[index] == '\r' ? '\n' : text[index];
  }
  text.resize(size);
}

}  // namespace

std::string display_name(const std::string& path) { return path == "-" ? "standard input" : path; }

bool is_there(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::exists(path, ignored);
}

bool is_folder(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::is_directory(path, ignored);
}

std::optional<FileIdentity> identity_of(const std::string& path) {
  struct stat status {};
  if (stat(path.c_str(), &status) != 0) return std::nullopt;
  return FileIdentity{status.st_dev, status.st_ino};
}

std::optional<FileTime> time_of(const std::string& path) {
  struct stat status {};
  if (stat(path.c_str(), &status) != 0) return std::nullopt;
  return time_in(status);
}

std::string without_links(const std::string& path) {
  std::error_code failure;
  const std::filesystem::path resolved =
      path.starts_with('/') ? std::filesystem::weakly_canonical(path, failure) : std::filesystem::path(path);
  return failure ? path : resolved.native();
}

std::string read_bytes(const std::string& path, FileTime* written) {
  const auto close = [](std::FILE* file) { return file == stdin ? 0 : std::fclose(file); };
  const std::unique_ptr<std::FILE, decltype(close)> file(path == "-" ? stdin
                                                                     : std::fopen(path.c_str(), "rbe"));
  struct stat status {};
  if (!file || fstat(fileno(file.get()), &status) != 0) throw cannot_read(path);
  if (written != nullptr) *written = time_in(status);
  if (on_file_read && S_ISREG(status.st_mode)) on_file_read({status.st_dev, status.st_ino});

  constexpr std::size_t pipe_step = 1U << 16U;
  std::size_t wanted = S_ISREG(status.st_mode) ? static_cast<std::size_t>(status.st_size) + 1 : pipe_step;
  std::string bytes;
  for (; std::feof(file.get()) == 0; wanted = pipe_step) {
    const std::size_t size = bytes.size();
    if (size + wanted > input_limit.most + pipe_step) throw input_limit.exceeded({display_name(path)});
    bytes.resize(size + wanted);
    bytes.resize(size + std::fread(bytes.data() + size, 1, wanted, file.get()));
    if (std::ferror(file.get()) != 0) throw cannot_read(path);
  }
  return bytes;
}

std::string transcode(std::string_view bytes, const char* from, const char* to, const std::string& path) {
  std::string result(bytes.size() * 2, '\0');
  char* in = const_cast<char*>(bytes.data());  // iconv does not write through it.
  char* out = result.data();
  std::size_t in_left = bytes.size();
  std::size_t out_left = result.size();
  iconv_t converter = iconv_open(to, from);
  iconv(converter, &in, &in_left, &out, &out_left);
  iconv_close(converter);
  result.resize(result.size() - out_left);
  if (in_left == 0) return result;
  throw Error(fmt::format("the text is not valid {}", from), "Save the file as UTF-8.",
              {display_name(path), line_at(result, result.size())});
}

std::string decode_text(std::string bytes, const std::string& path) {
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
    bytes = transcode(bytes, "UTF-16", "UTF-8", path);
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);
  use_line_feeds(bytes);
  return bytes;
}

std::vector<std::string> files_below(const std::string& folder,
                                     const std::vector<std::string_view>& endings) {
  return files_below(folder, [&](std::string_view path) {
    const std::string_view name = base_name(path);
    // An editor's lock, or what macOS keeps beside a file.
    const bool is_companion = name.starts_with(".#") || name.starts_with("~$") || name.starts_with("._");
    return ends_in_any(path, endings) && !is_companion;
  });
}

std::vector<std::string> files_below(const std::string& folder,
                                     const std::function<bool(std::string_view)>& wanted) {
  std::vector<std::string> paths;
  try {
    for (std::filesystem::recursive_directory_iterator entry(folder); entry != end(entry); ++entry) {
      const std::string& path = entry->path().native();
      if (path.ends_with("/node_modules") || path.ends_with("/.git")) entry.disable_recursion_pending();
      if (wanted(path) && !entry->is_directory()) paths.push_back(path);
    }
  } catch (const std::filesystem::filesystem_error& failure) {
    throw cannot_read(failure.path1().empty() ? folder : failure.path1().native(), failure.code());
  }
  std::ranges::sort(paths);
  return paths;
}

}  // namespace ripple
