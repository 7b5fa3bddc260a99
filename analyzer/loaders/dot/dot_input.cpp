#include "analyzer/loaders/dot/dot_input.hpp"

#include <fmt/format.h>

#include "analyzer/loaders/dot/dot_parser.hpp"
#include "analyzer/loaders/io/files.hpp"
#include "analyzer/loaders/io/packing.hpp"
#include "analyzer/loaders/io/processes.hpp"
#include "analyzer/loaders/producer.hpp"
#include "analyzer/support/text.hpp"
#include "analyzer/views/picture.hpp"

namespace ripple {
namespace {

const std::vector<Dialect>& all_dialects() {
  static const std::vector<Dialect> all = [] {
    std::vector<Dialect> dialects;
    for (const Producer& producer : producers())
      dialects.insert(dialects.end(), producer.dialects.begin(), producer.dialects.end());
    return dialects;
  }();
  return all;
}

bool is_picture(const DotGraph& dot) {
  static const std::string opening = replaced(replaced(picture_opening, " ", ""), "\n", "");
  return dot.preamble.starts_with(opening);
}

}  // namespace

std::vector<std::string> dialect_names() {
  std::vector<std::string> names;
  for (const Dialect& dialect : all_dialects()) names.emplace_back(dialect.name);
  return names;
}

void DotInput::sort_in(DotGraph dot) {
  if (dot.nodes.size() == 0) return;
  if (is_picture(dot)) {
    picture_ = dot.source;
    return;
  }
  const auto found = std::ranges::find_if(all_dialects(), [&](const Dialect& dialect) {
    return options_.dialect ? dialect.name == *options_.dialect : dialect.recognises(dot);
  });
  if (found == all_dialects().end())
    throw Error("there is no dialect called " + *options_.dialect, "Leave it out.");
  by_dialect_[static_cast<std::size_t>(found - all_dialects().begin())].push_back(std::move(dot));
}

void DotInput::add(std::string_view text, const std::string& source) {
  for (DotGraph& dot : parse_dot(text, source, {options_.processes})) sort_in(std::move(dot));
}

void DotInput::add_files(const std::vector<std::string>& paths, std::vector<std::string> contents) {
  constexpr std::size_t least_files_per_process = 16;
  const std::size_t runs =
      std::clamp<std::size_t>(paths.size() / least_files_per_process, 1, options_.processes);
  const auto parse_run = [&](std::size_t run, const auto& use) {
    for (std::size_t index = paths.size() * run / runs; index < paths.size() * (run + 1) / runs; ++index) {
      const std::string text = decode_text(std::move(contents[index]), paths[index]);
      for (DotGraph& dot : parse_dot(text, paths[index], {runs == 1 ? options_.processes : 1}))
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
  if (by_dialect_.empty() && picture_) {
    throw Error("this is a picture that `ripple draw` made, not a dependency graph",
                "Give the graph that it was drawn from.", {*picture_, 1});
  }
  Metadata& metadata = builder.metadata();
  for (auto& [index, graphs] : by_dialect_) {
    const Dialect& dialect = all_dialects().at(index);
    const std::optional<EdgeMeaning> edges = options_.edges ? options_.edges : dialect.edges;
    if (!edges) {
      throw Error(fmt::format("a {} graph does not say which way its arrows point", dialect.name),
                  "Add --edges feeds or, if it was made with --reverse, --edges uses.",
                  {graphs.front().source, 1});
    }
    Translation translation{options_, builder, *edges};
    dialect.translate(graphs, translation);
    graphs.clear();
    metadata.add_format(dialect.name);
    metadata.edges = name_of(*edges);
    metadata.took_names = metadata.took_names || dialect.lets_names_be_chosen;
  }
  if (metadata.format.empty()) metadata.format = plain_dialect().name;
}

}  // namespace ripple
