// The output is fields that end in NUL: a caveat, and then thirteen for each node. DOT would cost a fifth of
// the whole extraction to write and to parse.
#include "src/extract/crystal/output_reader.hpp"

#include "analyzer/support/text.hpp"

namespace ripple {

void read_extractor_output(std::string_view output, GraphBuilder& builder) {
  constexpr std::size_t width = 13;
  const std::vector<std::string_view> fields = split(output, {"\0", 1});
  const auto row = [&](std::size_t index) { return std::span(fields).subspan(1 + index * width, width); };
  std::vector<NodeId> nodes;
  std::vector<FileId> with_unseen_inputs;
  while (nodes.size() < (fields.size() - 1) / width) {
    const auto field = row(nodes.size());
    const FileId file = field[0].empty() ? none : builder.add_path(field[0]);
    nodes.push_back(
        builder.add_node({file, named<Kind>(field[1]).value(), parse_number<std::uint32_t>(field[2]).value(),
                          field[3], field[4], field[5], field[6], field[7], field[8], field[9], field[10]}));
    if (!field[11].empty()) with_unseen_inputs.push_back(file);
  }
  for (std::size_t index = 0; index < nodes.size(); ++index) {
    for (const std::string_view used : split(row(index).back(), " ")) {
      if (const auto number = parse_number<std::size_t>(used))
        builder.add_dependency(nodes[index], nodes.at(*number));
    }
  }
  if (!fields.front().empty()) builder.add_gap({GapKind::caveat, std::string(fields.front()), ""});
  if (!with_unseen_inputs.empty())
    builder.add_gap({GapKind::unseen_inputs, "a macro there runs a program or looks for a file",
                     "A change to a file that the graph lacks is taken to affect them."},
                    std::move(with_unseen_inputs));
  builder.metadata().traits = {.has_exact_fingerprints = true, .is_one_program = true};
}

}  // namespace ripple
