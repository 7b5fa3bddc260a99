#include "src/extract/clang/front_end/borrowed_uses.hpp"

#include <llvm/ADT/SetVector.h>

#include <map>

namespace ripple {

void move_borrowed_uses_to_object(UnitBuilder& builder) {
  Unit& unit = builder.unit;
  std::map<TextId, std::vector<TextId>> includers;
  for (const Unit::Include& include : unit.includes) includers[include.header].push_back(include.includer);
  std::map<TextId, llvm::SetVector<TextId>> readers;
  const auto reads = [&](TextId file, TextId header) {
    llvm::SetVector<TextId>& found = readers[header];
    const bool is_new = found.insert(header);
    for (std::size_t next = 0; is_new && next < found.size(); ++next) {
      const std::vector<TextId>& more = includers[found[next]];
      found.insert(more.begin(), more.end());
    }
    return found.contains(file);
  };
  for (Unit::Use& use : unit.uses) {
    if (use.user >= Unit::start_up || use.used >= Unit::start_up) continue;
    Unit::Symbol& used = unit.symbols[use.used];
    if (reads(unit.symbols[use.user].file, used.file)) continue;
    // The choice of tests still goes through the real user.
    if (used.link_name == 0) used.link_name = builder.text("borrowed " + std::to_string(used.id));
    unit.calls.push_back({use.user, used.link_name});
    use = {Unit::object, use.used, 0};
  }
}

}  // namespace ripple
