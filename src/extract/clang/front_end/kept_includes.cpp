#include "src/extract/clang/front_end/kept_includes.hpp"

#include "src/extract/clang/front_end/tokens.hpp"

namespace ripple {
namespace {

bool has_guard_macro(const std::vector<Directive>& outline) {
  return outline.size() > 2 && outline[0].group == 0 && outline[1].name == "define" &&
         outline.back().name == "endif" &&
         std::ranges::count(outline, std::uint32_t{none}, &Directive::group) == 1;
}

bool is_read_once(const std::vector<Directive>& outline) {
  return has_guard_macro(outline) || std::ranges::any_of(outline, [](const Directive& each) {
           return each.name == "pragma" && !each.words.empty() && each.words.front().text == "once";
         });
}

bool is_kept_by_pragma(llvm::StringRef file, const Directive& include) {
  const auto start = static_cast<std::size_t>(include.text.begin() - file.begin());
  const llvm::StringRef line = file.slice(start, file.find('\n', start));
  if (line.contains("IWYU pragma: keep") || line.contains("IWYU pragma: export") ||
      line.contains("IWYU pragma: associated"))
    return true;
  // With npos for neither, the sums wrap to 0.
  return file.take_front(start).rfind("IWYU pragma: begin_") + 1 >
         file.take_front(start).rfind("IWYU pragma: end_") + 1;
}

}  // namespace

void add_kept_includes(UnitBuilder& builder) {
  for (const Unit::Include& include : builder.unit.includes) {
    if (!builder.is_project_path(include.includer) || !builder.is_project_path(include.header)) continue;
    const llvm::StringRef file = *builder.files.text_of(builder[include.includer]);
    const std::vector<Directive>& outline = outline_of(file);
    const auto directive = std::ranges::lower_bound(outline, include.line, {}, &Directive::line);
    if (directive == outline.end()) continue;
    const bool is_conditional =
        directive->group != none && !(directive->group == 0 && has_guard_macro(outline));
    if (is_conditional || is_kept_by_pragma(file, *directive) ||
        !is_read_once(outline_of(*builder.files.text_of(builder[include.header]))))
      builder.unit.needs.push_back({include.includer, include.header, include.line, none});
  }
}

}  // namespace ripple
