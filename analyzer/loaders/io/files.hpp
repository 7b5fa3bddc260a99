// Reading whole files. Every failure is an Error that names the file.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ripple {

/// What makes two paths the same file: its device and its inode.
using FileIdentity = std::pair<std::uint64_t, std::uint64_t>;
[[nodiscard]] std::optional<FileIdentity> identity_of(const std::string& path);

/// If set, it is told of every file that is read, from any thread. Set it before any other thread runs.
inline std::function<void(FileIdentity)> on_file_read;

/// How `path` is named in messages; `-` is standard input.
[[nodiscard]] std::string display_name(const std::string& path);

/// Whether anything is at `path`. What cannot be looked at is not there.
[[nodiscard]] bool is_there(const std::string& path);
[[nodiscard]] bool is_folder(const std::string& path);

/// Nanoseconds since 1970.
using FileTime = std::int64_t;
/// When the file was last written; absent if it is not there.
[[nodiscard]] std::optional<FileTime> time_of(const std::string& path);

/// An absolute path with its symbolic links followed, as far as it exists. Any other path is unchanged.
[[nodiscard]] std::string without_links(const std::string& path);

/// The bytes of a file, a pipe or, for `-`, standard input. `written` gets the file's time.
[[nodiscard]] std::string read_bytes(const std::string& path, FileTime* written = nullptr);

/// `bytes` as UTF-8 with LF line ends. A byte order mark selects UTF-16.
[[nodiscard]] std::string decode_text(std::string bytes, const std::string& path);

[[nodiscard]] inline std::string read_text(const std::string& path) {
  return decode_text(read_bytes(path), path);
}

/// Empty if the file is not there.
[[nodiscard]] inline std::string text_if_there(const std::string& path) {
  return is_there(path) ? read_text(path) : "";
}

/// Converts between two iconv character sets. Throws if `bytes` are not valid in the first.
[[nodiscard]] std::string transcode(std::string_view bytes, const char* from, const char* to,
                                    const std::string& path);

/// The files at any depth below `folder` that are `wanted`, sorted. It does not look in .git, nor in
/// node_modules, which can hold more than the whole project.
[[nodiscard]] std::vector<std::string> files_below(const std::string& folder,
                                                   const std::function<bool(std::string_view)>& wanted);
/// The same, for those whose names end in one of `endings`.
[[nodiscard]] std::vector<std::string> files_below(const std::string& folder,
                                                   const std::vector<std::string_view>& endings);

}  // namespace ripple
