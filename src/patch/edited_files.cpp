#include "src/patch/edited_files.hpp"

#include <fmt/format.h>

#include <utility>

#include "analyzer/loaders/io/files.hpp"
#include "analyzer/support/text.hpp"

namespace ripple {
namespace {

// As git writes a name that is not plain.
std::string quoted_for_diff(const std::string& name) {
  if (std::ranges::none_of(name,
                           [](unsigned char c) { return c < ' ' || c == '"' || c == '\\' || c == 127; }))
    return contains(name, " ") ? name + '\t' : name;
  std::string quoted = "\"";
  for (const char c : name)
    quoted += std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '/'
                  ? std::string(1, c)
                  : fmt::format("\\{:03o}", static_cast<unsigned char>(c));
  return quoted + '"';
}

}  // namespace

EditedFile::EditedFile(std::string_view bytes)
    : ending_(split(bytes, "\n").front().ends_with('\r') ? "\r\n" : "\n") {
  constexpr std::string_view mark = "\xef\xbb\xbf";
  if (bytes.starts_with(mark)) mark_ = mark;
  for (bytes.remove_prefix(mark_.size()); !bytes.empty(); bytes.remove_prefix(lines_.back().old.size())) {
    const std::string line(bytes.substr(0, std::min(bytes.find('\n'), bytes.size() - 1) + 1));
    lines_.push_back({line, line});
  }
}

std::string_view EditedFile::line(std::uint32_t number) const {
  const std::string_view whole = number <= lines_.size() ? std::string_view(lines_[number - 1].now) : "";
  return whole.substr(0, whole.find_last_not_of("\r\n") + 1);
}

void EditedFile::replace(std::uint32_t number, std::string_view text) {
  Line& edited = lines_.at(number - 1);
  edited.now = std::string(text) + edited.old.substr(edited.old.find_last_not_of("\r\n") + 1);
}

void EditedFile::add_after(std::uint32_t number, std::string_view text) {
  Line& before = lines_.at(number - 1);
  if (!before.now.empty() && !before.now.ends_with('\n')) before.now += ending_;
  before.added.push_back(std::string(text).append(ending_));
}

// Each starts with a space, a minus or a plus.
std::vector<std::string> EditedFile::diff_lines() const {
  std::vector<std::string> lines;
  std::string old_mark(mark_);
  std::string new_mark(mark_);
  for (const Line& line : lines_) {
    const std::string old = std::exchange(old_mark, "") + line.old;
    const std::string now = line.now.empty() ? "" : std::exchange(new_mark, "") + line.now;
    lines.push_back((now == old ? ' ' : '-') + old);
    if (now != old && !now.empty()) lines.push_back('+' + now);
    for (const std::string& added : line.added) lines.push_back('+' + std::exchange(new_mark, "") + added);
  }
  return lines;
}

std::string EditedFile::text() const {
  std::string text;
  for (const std::string& line : diff_lines()) text.append(line, line.starts_with('-') ? line.size() : 1);
  return text;
}

std::string EditedFile::hunks() const {
  constexpr std::ptrdiff_t context = 3;
  const std::vector<std::string> lines = diff_lines();
  const auto is_change = [](const std::string& line) { return !line.starts_with(' '); };
  const auto count_without = [](auto first, auto last, char sign) {
    return std::count_if(first, last, [&](const std::string& line) { return line.front() != sign; });
  };
  std::string text;
  for (auto change = std::find_if(lines.begin(), lines.end(), is_change); change != lines.end();) {
    const auto first = change - std::min(context, change - lines.begin());
    auto last = change;
    for (; change != lines.end() && change - last <= 2 * context;
         change = std::find_if(last, lines.end(), is_change))
      last = change + 1;
    last += std::min(context, lines.end() - last);
    const auto new_count = count_without(first, last, '-');
    text += fmt::format("@@ -{},{} +{},{} @@\n", count_without(lines.begin(), first, '+') + 1,
                        count_without(first, last, '+'),
                        count_without(lines.begin(), first, '-') + (new_count > 0 ? 1 : 0), new_count);
    for (auto line = first; line != last; ++line)
      text += *line + (line->ends_with('\n') ? "" : "\n\\ No newline at end of file\n");
  }
  return text;
}

EditedFile& EditedFiles::operator[](std::string_view name) {
  const auto known = files_.find(name);
  return known != files_.end()
             ? known->second
             : files_.emplace(name, EditedFile(read_bytes(root_.absolute(name)))).first->second;
}

std::map<std::string, std::string> EditedFiles::texts() const {
  std::map<std::string, std::string> texts;
  for (const auto& [name, file] : files_) {
    if (!file.hunks().empty()) texts[name] = file.text();
  }
  return texts;
}

std::string EditedFiles::diff() const {
  std::string text;
  for (const auto& [name, file] : files_) {
    if (const std::string hunks = file.hunks(); !hunks.empty())
      text += fmt::format("--- {}\n+++ {}\n{}", quoted_for_diff("a/" + name), quoted_for_diff("b/" + name),
                          hunks);
  }
  return text;
}

}  // namespace ripple
