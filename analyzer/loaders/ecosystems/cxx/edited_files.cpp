#include "analyzer/loaders/ecosystems/cxx/edited_files.hpp"

#include <algorithm>
#include <filesystem>

#include "analyzer/support/parallel.hpp"

namespace ripple {
namespace {

// A file that is not there gets the earliest time.
template <typename PathOf>
std::vector<std::filesystem::file_time_type> write_times(std::size_t count, unsigned threads,
                                                         PathOf path_of) {
  std::vector<std::filesystem::file_time_type> times(count);
  parallel_for(count, threads, [&](std::size_t index) {
    std::error_code missing;
    times[index] = std::filesystem::last_write_time(path_of(index), missing);
  });
  return times;
}

}  // namespace

std::vector<std::string_view> files_edited_after(const std::vector<std::string>& records,
                                                 const GraphBuilder& builder, unsigned threads) {
  const auto built = std::ranges::max(
      write_times(records.size(), threads, [&](std::size_t index) { return records[index]; }));
  const auto times = write_times(builder.file_count(), threads, [&](std::size_t file) {
    const std::string_view name = builder.file_name(static_cast<FileId>(file));
    return is_under_root(name) ? builder.root().absolute(name) : "";
  });
  std::vector<std::string_view> edited;
  for (FileId file = 0; file < times.size(); ++file) {
    if (times[file] > built) edited.push_back(builder.file_name(file));
  }
  std::ranges::sort(edited);
  return edited;
}

}  // namespace ripple
