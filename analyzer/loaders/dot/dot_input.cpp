#include "analyzer/loaders/dot/dot_input.hpp"

#include <fmt/format.h>

#include "analyzer/loaders/dot/dialect.hpp"
#include "analyzer/loaders/dot/dot_parser.hpp"
#include "analyzer/loaders/io/files.hpp"
#include "analyzer/loaders/io/packing.hpp"
#include "analyzer/loaders/io/processes.hpp"
#include "analyzer/support/text.hpp"

namespace ripple {
namespace {

bool declares_latin1(const DotGraph& dot) {
  return is_one_of(lowercase(dot.attribute("charset")), "latin1 latin-1 l1 iso-8859-1 iso8859-1");
}

// cgraph passes bytes through whatever the charset, so Latin-1 is converted and parsed again.
std::vector<DotGraph> graphs_in(std::string_view text, const std::string& source, unsigned processes) {
  std::vector<DotGraph> graphs = parse_dot(text, source, {processes});
  if (declares_latin1(graphs.front()))
    graphs = parse_dot(transcode(text, "ISO-8859-1", "UTF-8", source), source, {processes});
  return graphs;
}

}  // namespace

std::vector<std::string> dialect_names() {
  std::vector<std::string> names;
  std::ranges::transform(all_dialects, std::back_inserter(names),
                         [](const Dialect* dialect) { return std::string(dialect->name); });
  return names;
}

void DotInput::sort_in(DotGraph dot) {
  if (dot.nodes.size() == 0) return;
  const auto* const found = std::ranges::find_if(all_dialects, [&](const Dialect* dialect) {
    if (options_.dialect) return dialect->name == *options_.dialect;
    return options_.names ? dialect == &plain_dialect : dialect->recognises(dot);
  });
  if (found == all_dialects.end())
    throw Error("there is no dialect called " + *options_.dialect, "Leave it out.");
  by_dialect_[static_cast<std::size_t>(found - all_dialects.begin())].push_back(std::move(dot));
}

void DotInput::add(std::string_view text, const std::string& source) {
  for (DotGraph& dot : graphs_in(text, source, options_.processes)) sort_in(std::move(dot));
}

void DotInput::add_files(const std::vector<std::string>& paths, std::vector<std::string> contents) {
  constexpr std::size_t least_files_per_process = 16;
  const std::size_t runs =
      std::clamp<std::size_t>(paths.size() / least_files_per_process, 1, options_.processes);
  const auto parse_run = [&](std::size_t run, const auto& use) {
    for (std::size_t index = paths.size() * run / runs; index < paths.size() * (run + 1) / runs; ++index) {
      const std::string text = decode_text(std::move(contents[index]), paths[index]);
      for (DotGraph& dot : graphs_in(text, paths[index], runs == 1 ? options_.processes : 1))
        use(std::move(dot));
    }
  };
  run_in_processes(
      runs, [&](std::size_t run) { parse_run(run, [&](DotGraph dot) { sort_in(std::move(dot)); }); },
      [&](std::size_t run) {
        std::string bytes;
        parse_run(run, [&](const DotGraph& dot) {
          pack(bytes, dot.source);
          dot.pack_into(bytes);
        });
        return bytes;
      },
      [&](std::string_view bytes) {
        while (!bytes.empty()) {
          DotGraph dot;
          unpack(bytes, dot.source);
          dot.append_packed(bytes);
          sort_in(std::move(dot));
        }
      });
}

void DotInput::translate(GraphBuilder& builder) && {
  Provenance& provenance = builder.provenance();
  for (auto& [index, graphs] : by_dialect_) {
    const Dialect& dialect = *all_dialects.at(index);
    const std::optional<EdgeMeaning> edges = options_.edges ? options_.edges : dialect.edges;
    if (!edges) {
      throw Error(fmt::format("a {} graph does not say which way its arrows point", dialect.name),
                  "Add --edges feeds or, if it was made with --reverse, --edges uses.",
                  {graphs.front().source, 1});
    }
    Translation translation{options_, builder, *edges};
    dialect.translate(graphs, translation);
    graphs.clear();
    provenance.format += fmt::format("{}{}", provenance.format.empty() ? "" : "+", dialect.name);
    provenance.edges = name_of(*edges);
  }
  if (provenance.format.empty()) provenance.format = plain_dialect.name;
}

}  // namespace ripple
