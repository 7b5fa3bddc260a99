// The attributes of nodes in Ripple's own format, which docs/graph-format.md describes.
#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "analyzer/loaders/dot/dialect.hpp"
#include "analyzer/loaders/dot/node_names.hpp"
#include "analyzer/support/text.hpp"

namespace ripple {

class NodeReader {
 public:
  NodeReader(const DotGraph& dot, const LoadOptions& options, GraphBuilder& builder)
      : dot_(dot), names_(dot, options), builder_(builder) {}

  [[nodiscard]] const NodeNames& names() const { return names_; }
  [[nodiscard]] bool is_symbol(std::uint32_t index) const {
    return !file_[index].empty() || is_one_of(kind_[index], "rule relay runtime test");
  }
  [[nodiscard]] bool is_gap(std::uint32_t index) const { return kind_[index] == "gap"; }

  [[nodiscard]] Gap gap(std::uint32_t index) const {
    const std::optional<GapKind> kind = named<GapKind>(gap_[index]);
    if (!kind || trimmed(reason_[index]).empty()) {
      throw nonsense(index, "is a gap, and needs the attributes `gap` and `reason`",
                     fmt::format("For `gap`, use one of: {}.", fmt::join(enum_names<GapKind>, ", ")));
    }
    return {*kind, std::string(reason_[index]), std::string(remedy_[index])};
  }

  Node symbol(std::uint32_t index) {
    const Kind kind = kind_of(index);
    if ((kind == Kind::rule || is_for_running(kind)) && !file_[index].empty()) {
      throw nonsense(index, fmt::format("is of the kind {}, which belongs to no file", kind_[index]),
                     "Remove `file`, or give it another kind.");
    }
    const FileId file = file_[index].empty() ? none : add_file(index, file_[index], true);
    return {file,
            kind,
            line_of(index),
            name_of(index, dot_.nodes[index]),
            label_of(index),
            trimmed(returns_[index]),
            trimmed(leaks_[index]),
            trimmed(inferred_[index]),
            signature_[index],
            body_[index],
            trimmed(shield_[index])};
  }

  NodeId whole_file(std::uint32_t index) {
    const bool has_symbol_kind = named<Kind>(kind_[index]).value_or(Kind::file) != Kind::file;
    if (has_symbol_kind || !returns_[index].empty() || !leaks_[index].empty() || !inferred_[index].empty() ||
        !shield_[index].empty()) {
      throw nonsense(index, "has the attributes of a symbol, but no `file`",
                     "Add file=\"PATH\" to say where it is.");
    }
    const bool is_verbatim = verbatim_[index] == "true";
    const NodeName name = is_verbatim ? NodeName{std::string(dot_.nodes[index]), false} : names_[index];
    const FileId file = add_file(index, name.text, name.is_path);
    if (body_[index].empty() && signature_[index].empty()) return builder_.whole_file(file);
    return builder_.add_node(
        {.file = file, .kind = Kind::file, .signature = signature_[index], .body = body_[index]});
  }

  [[nodiscard]] Error nonsense(std::uint32_t index, std::string_view problem,
                               const std::string& remedy) const {
    return {fmt::format("the node \"{}\" {}", dot_.nodes[index], problem), remedy, dot_.location_of(index)};
  }

 private:
  [[nodiscard]] std::string_view name_of(std::uint32_t index, std::string_view name) const {
    if (trimmed(name).empty()) throw nonsense(index, "has an empty name", "Give it one.");
    return name;
  }

  FileId add_file(std::uint32_t index, std::string_view path, bool is_path) {
    const std::string_view external = external_[index];
    if (!external.empty() && external != "true" && external != "false") {
      throw nonsense(index, fmt::format("has external=\"{}\"", external), "Write true or false.");
    }
    const Origin origin =
        external == "true" ? Origin::external : named<Origin>(origin_[index]).value_or(Origin::unmarked);
    const std::string_view name = name_of(index, path);
    const FileId file = !is_path || verbatim_[index] == "true" ? builder_.add_file(name, origin)
                                                               : builder_.add_path(name, origin);
    if (const std::optional<FileRole> role = named<FileRole>(role_[index])) builder_.set_role(file, *role);
    const std::string_view digest = digest_[index];
    if ((digest.starts_with("xxh128:") || digest.starts_with("sha256:")) &&
        !builder_.set_digest(file, lowercase(digest)))
      throw nonsense(index, "has another digest in an earlier graph",
                     "Make all the graphs from the same commit.");
    if (const auto bytes = parse_number<std::uint32_t>(bytes_[index])) builder_.set_size(file, *bytes);
    return file;
  }

  // \N is Graphviz's default label, and stands for the id.
  [[nodiscard]] std::string_view label_of(std::uint32_t index) const {
    return label_[index] == "\\N" ? std::string_view() : label_[index];
  }

  [[nodiscard]] Kind kind_of(std::uint32_t index) const {
    const std::optional<Kind> kind = kind_[index].empty() ? Kind::function : named<Kind>(kind_[index]);
    if (kind && *kind != Kind::file) return *kind;
    std::vector<std::string_view> kinds(enum_names<Kind>.begin(), enum_names<Kind>.end());
    std::erase(kinds, ripple::name_of(Kind::file));
    throw nonsense(index, fmt::format("has the unknown kind \"{}\"", kind_[index]),
                   fmt::format("Use one of: {}.", fmt::join(kinds, ", ")));
  }

  [[nodiscard]] std::uint32_t line_of(std::uint32_t index) const {
    if (line_[index].empty()) return 0;
    if (const auto line = parse_number<std::uint32_t>(trimmed(line_[index]))) return *line;
    throw nonsense(index, fmt::format("has line=\"{}\"", line_[index]),
                   "Give a whole number from 1, or leave it out.");
  }

  const DotGraph& dot_;
  NodeNames names_;
  GraphBuilder& builder_;
  DotAttributes::Column file_ = dot_.node_attributes["file"];
  DotAttributes::Column kind_ = dot_.node_attributes["kind"];
  DotAttributes::Column line_ = dot_.node_attributes["line"];
  DotAttributes::Column label_ = dot_.node_attributes["label"];
  DotAttributes::Column returns_ = dot_.node_attributes["returns"];
  DotAttributes::Column leaks_ = dot_.node_attributes["leaks"];
  DotAttributes::Column inferred_ = dot_.node_attributes["inferred"];
  DotAttributes::Column signature_ = dot_.node_attributes["signature"];
  DotAttributes::Column body_ = dot_.node_attributes["body"];
  DotAttributes::Column external_ = dot_.node_attributes["external"];
  DotAttributes::Column origin_ = dot_.node_attributes["origin"];
  DotAttributes::Column verbatim_ = dot_.node_attributes["verbatim"];
  DotAttributes::Column role_ = dot_.node_attributes["role"];
  DotAttributes::Column digest_ = dot_.node_attributes["digest"];
  DotAttributes::Column bytes_ = dot_.node_attributes["bytes"];
  DotAttributes::Column shield_ = dot_.node_attributes["shield"];
  DotAttributes::Column gap_ = dot_.node_attributes["gap"];
  DotAttributes::Column reason_ = dot_.node_attributes["reason"];
  DotAttributes::Column remedy_ = dot_.node_attributes["remedy"];
};

}  // namespace ripple
