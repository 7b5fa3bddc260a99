#include "reports/picture_report.hpp"

#include <fmt/format.h>

#include <cmath>

#include "analyzer/support/text.hpp"
#include "reports/format/escape.hpp"
#include "reports/format/gaps.hpp"
#include "reports/format/json.hpp"
#include "reports/format/wording.hpp"

namespace ripple {
namespace {

// Graphviz reads entities in labels, and a very long one would make the picture unreadable.
std::string label_text(std::string_view text) {
  constexpr std::size_t longest = 56;
  std::string shown = printable(text);
  if (shown.size() > longest) {
    std::size_t start = shown.size() - longest;
    while ((shown[start] & 0xC0) == 0x80) ++start;
    shown.replace(0, start, "...");
  }
  return replaced(shown, "&", "&amp;");
}

std::string label_of(const Box& box) {
  std::string name = label_text(box.name);
  const std::string files = counted(box.files, "file");
  switch (box.fold) {
    case Fold::cycle:
      return fmt::format("{} in a cycle\nwith {}", files, name);
    case Fold::folder:
      return fmt::format("{}\n{}", name.empty() ? "./" : name, files);
    case Fold::rest_of_folder:
      return fmt::format("the rest of {}\n{}", name.empty() ? "./" : name, files);
    case Fold::outside:
      return "outside the project\n" + files;
    case Fold::file:
      break;
  }
  return name;
}

// In a label, a backslash starts an escape.
std::string dot_label(const std::string& text) {
  return fmt::format("\"{}\"", replaced(replaced(replaced(text, "\\", "\\\\"), "\"", "\\\""), "\n", "\\n"));
}

std::string caption_of(const Graph& graph, const Picture& picture) {
  std::string caption =
      picture.shows_change
          ? fmt::format("How the change travels in {} mode. Dark: changed. Orange: analyzed again.",
                        describe(picture.question))
          : "An arrow points to what a box depends on. Thicker arrows stand for more dependencies.";
  if (std::ranges::count(picture.boxes, Role::spared, &Box::role) > 0)
    caption += " Dashed: spared, by the shield named.";
  if (picture.arrows_left_out > 0)
    caption += fmt::format("\nLeft out: {}.", counted(picture.arrows_left_out, "weaker arrow"));
  for (const std::string& sentence : gap_sentences(graph.gaps()))
    caption += '\n' + replaced(sentence, "&", "&amp;");
  return caption;
}

}  // namespace

std::string picture_as_dot(const Graph& graph, const Picture& picture) {
  constexpr std::array looks{R"(fillcolor="#eef2f6", color="#7d8b99")",
                             R"(fillcolor="#8a3b12", color="#8a3b12", fontcolor=white)",
                             R"(fillcolor="#fde6d2", color="#d9822b")",
                             R"(fillcolor=white, color="#3f8f6b", style="rounded,dashed,filled")"};
  std::string text = fmt::format(
      "{} fontsize=11, fontcolor=\"#55606b\", nodesep=0.2, pad=0.2, "
      "label={}];\n"
      "  node [shape=box, style=\"rounded,filled\", fontname=Helvetica, fontsize=11, height=0.3];\n"
      "  edge [color=\"#7d8b99\", fontname=Helvetica, fontsize=9, fontcolor=\"#2c6e51\", arrowsize=0.7];\n",
      picture_opening, dot_label('\n' + caption_of(graph, picture)));
  for (std::size_t index = 0; index < picture.boxes.size(); ++index) {
    const Box& box = picture.boxes[index];
    text += fmt::format("  b{} [label={}, {}];\n", index, dot_label(label_of(box)),
                        looks.at(static_cast<std::size_t>(box.role)));
  }
  for (const Arrow& arrow : picture.arrows) {
    const Arc ends = picture.shows_change ? arrow.boxes : Arc{arrow.boxes.to, arrow.boxes.from};
    text += fmt::format("  b{} -> b{} [penwidth={:.1f}", ends.from, ends.to,
                        1 + std::log10(static_cast<double>(arrow.count)));
    if (arrow.shield != none)
      text += fmt::format(R"(, style=dashed, arrowhead=tee, color="#3f8f6b", label={})",
                          dot_label(label_text(graph.title(arrow.shield))));
    text += "];\n";
  }
  return text + "}\n";
}

std::string picture_as_json(const Graph& graph, const Picture& picture) {
  Json result = json_result("draw", graph, picture.question);
  result["boxes"] = result["arrows"] = Json::array();
  for (const Box& box : picture.boxes) {
    result["boxes"].push_back(
        {{"name", box.name}, {"kind", name_of(box.fold)}, {"role", name_of(box.role)}, {"files", box.files}});
  }
  for (const Arrow& arrow : picture.arrows) {
    result["arrows"].push_back({{"from", arrow.boxes.to},
                                {"to", arrow.boxes.from},
                                {"count", arrow.count},
                                {"shield", arrow.shield == none ? Json() : json_node(graph, arrow.shield)}});
  }
  result["arrows_left_out"] = picture.arrows_left_out;
  return dumped(result);
}

}  // namespace ripple
