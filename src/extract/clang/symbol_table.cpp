#include "src/extract/clang/symbol_table.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>

#include "analyzer/loaders/io/digest.hpp"

namespace ripple {

std::string in_base_36(std::uint64_t number) {
  std::array<char, 13> digits{};
  return {digits.data(), std::to_chars(digits.begin(), digits.end(), number, 36).ptr};
}

NodeId any_exported_symbol(GraphBuilder& builder) {
  return builder.add_node({.kind = Kind::runtime,
                           .key = in_base_36(short_digest(Unit::any_exported)),
                           .label = Unit::any_exported});
}

SymbolTable::Key SymbolTable::key_for(Kind kind, std::string_view name) {
  const Key key = short_digest(name);
  entries_[key].kind = kind;
  return key;
}

void SymbolTable::add_use(Key user, Key used, std::uint32_t line) {
  std::uint32_t& known = lines_.try_emplace({user, used}, line).first->second;
  if (line != 0 && (known == 0 || line < known)) known = line;
}

void SymbolTable::add(const Unit& unit, std::size_t step, std::uint64_t start_up_body,
                      Compilations& compilations) {
  const std::string output(compilations.build.short_name(compilations.build.steps[step].outputs.front()));
  const Key object = key_for(Kind::step, "object " + output);
  const Key start_up = key_for(Kind::runtime, "start-up " + output);
  entries_[object].step = step;
  entries_[start_up].bodies = {start_up_body};
  add_use(object, start_up);
  const Key exported = key_for(Kind::runtime, Unit::any_exported);
  entries_[exported].label = Unit::any_exported;

  constexpr std::array kinds{Kind::function, Kind::constant, Kind::type, Kind::macro, Kind::type_name};
  for (const Unit::Symbol& symbol : unit.symbols) {
    Entry& entry = entries_[symbol.id];
    if (const std::string_view label = unit.texts[symbol.label]; entry.label.empty() || label < entry.label)
      entry.label = label;
    entry.kind = kinds.at(symbol.sort);
    entry.path = compilations.id_of(unit.texts[symbol.file]);
    entry.line = std::min(entry.line, symbol.line);
    entry.bodies.insert(symbol.body);
    if (symbol.link_name != 0) add_use(key_for(Kind::runtime, unit.texts[symbol.link_name]), symbol.id);
    if (symbol.is_exported != 0) add_use(exported, symbol.id);
  }
  const auto key_of = [&](std::uint32_t user) {
    return user == Unit::object ? object : user == Unit::start_up ? start_up : unit.symbols[user].id;
  };
  for (const Unit::Use& use : unit.uses) add_use(key_of(use.user), key_of(use.used), use.line);
  for (const Unit::Call& call : unit.calls)
    add_use(key_of(call.user), key_for(Kind::runtime, unit.texts[call.link_name]));
  add_needs(unit, compilations);
}

void SymbolTable::add_needs(const Unit& unit, Compilations& compilations) {
  const auto key_of = [&](Kind kind, TextId file) {
    const PathId path = compilations.id_of(unit.texts[file]);
    const Key key =
        key_for(kind, std::string(name_of(kind)).append(" of ").append(compilations.build.name(path)));
    entries_[key].path = path;
    return key;
  };
  for (const Unit::Need& need : unit.needs)
    add_use(key_of(Kind::needs, need.file),
            need.type_name == none ? key_of(Kind::text, need.header) : unit.symbols[need.type_name].id,
            need.line);
}

void SymbolTable::add_to(GraphBuilder& builder, const StepsInGraph& in_graph, const TextNodes& text_of) {
  for (auto& [key, entry] : entries_) {
    if (entry.kind == Kind::step || entry.kind == Kind::text) {
      entry.node = entry.kind == Kind::step ? in_graph.step_nodes[entry.step] : text_of(entry.path);
      continue;
    }
    // What the build writes for itself has no file in the graph, and nobody edits it.
    const FileId file = entry.path == none ? none : in_graph.files[entry.path];
    if (entry.kind == Kind::needs && file == none) continue;
    std::vector<std::string> bodies;
    std::ranges::transform(entry.bodies, std::back_inserter(bodies), in_base_36);
    std::ranges::sort(bodies);
    entry.node =
        builder.add_node({.file = file,
                          .kind = file == none && entry.kind != Kind::runtime ? Kind::rule : entry.kind,
                          .line = entry.line == none ? 0 : entry.line,
                          .key = in_base_36(key),
                          .label = entry.label,
                          .body = fmt::to_string(fmt::join(bodies, " "))});
  }
  for (const auto& [use, line] : lines_) {
    const NodeId user = entries_[use.first].node;
    const NodeId used = entries_[use.second].node;
    if (user != none && used != none) builder.add_dependency(user, used, line);
  }
}

}  // namespace ripple
