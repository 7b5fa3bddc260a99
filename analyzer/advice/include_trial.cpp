// Only the files behind the removed header can be lost. So each file that reads one gets a row of bits for
// those, before and after, and the rows are worked out from the included files up. A file that loses a bit
// which it needs is given it back.
#include "analyzer/advice/include_trial.hpp"

#include <boost/dynamic_bitset.hpp>

#include "analyzer/model/root.hpp"

namespace ripple {
namespace {

using Bits = boost::dynamic_bitset<>;

class Trial {
 public:
  Trial(const IncludeState& state, IncludeToRemove edit) : state_(state), edit_(std::move(edit)) {
    for (std::uint32_t bit = 0; bit < behind_.size(); ++bit) bit_of_[behind_[bit]] = bit;
    std::ranges::copy_if(state.order, std::back_inserter(order_),
                         [&](FileId file) { return read_.reached(file); });
  }

  std::optional<TriedRemoval> run(const ByFile<Weight>& importance) && {
    for (const FileId file : behind_) before_[file] = own_bit(file);
    fill(before_, none);
    for (const FileId file : order_) after_[file] = above_.reached(file) ? own_bit(file) : before_[file];
    std::erase_if(order_, [&](FileId file) { return !above_.reached(file); });
    if (state_.has_cycles) fill(after_, edit_.includer);
    for (const FileId file : order_) {
      take_in_includes(file, after_, edit_.includer);
      if (!restore_needs(file)) return std::nullopt;
    }
    if (state_.has_cycles) fill(after_, edit_.includer);
    if (breaks_borrowed_needs()) return std::nullopt;
    return TriedRemoval{std::move(edit_), saving(importance)};
  }

 private:
  [[nodiscard]] Bits own_bit(FileId file) const {
    Bits bits(behind_.size());
    if (bit_of_[file] != none) bits.set(bit_of_[file]);
    return bits;
  }

  [[nodiscard]] bool has(const ByFile<Bits>& rows, FileId file, FileId header) const {
    return !rows[file].empty() && rows[file][bit_of_[header]];
  }

  bool take_in_includes(FileId file, ByFile<Bits>& rows, FileId edited) const {
    bool has_grown = false;
    for (const FileId header : state_.included[file]) {
      if (rows[header].empty() || (file == edited && header == edit_.header)) continue;
      rows[file].resize(behind_.size());
      if (rows[header].is_subset_of(rows[file])) continue;
      rows[file] |= rows[header];
      has_grown = true;
    }
    return has_grown;
  }

  void fill(ByFile<Bits>& rows, FileId edited) const {
    for (bool again = true; std::exchange(again, false);) {
      for (const FileId file : order_)
        again = (take_in_includes(file, rows, edited) && state_.has_cycles) || again;
    }
  }

  // A file of the system is had through the smallest header that the project includes for it, as <vector>.
  [[nodiscard]] FileId header_for(FileId needed) const {
    const auto is_system = [&](FileId file) { return !is_under_root(model_.project.graph.file_name(file)); };
    if (!is_system(needed)) return needed;
    FileId best = none;
    for (const FileId header : behind_) {
      const bool is_public = is_system(header) && !std::ranges::all_of(state_.includers[header], is_system);
      if (is_public && has(before_, header, needed) &&
          (best == none || before_[header].count() < before_[best].count()))
        best = header;
    }
    return best;
  }

  [[nodiscard]] std::uint32_t line_that_gave(FileId file, FileId header) const {
    if (file == edit_.includer) return edit_.line;
    const auto found = std::ranges::find_if(model_.includes[file], [&](const IncludeModel::Include& include) {
      return has(before_, include.header, header);
    });
    return found->line;
  }

  bool restore_needs(FileId file) {
    std::vector<IncludeModel::Need> lost = model_.needs[file];
    const auto is_met = [&](const IncludeModel::Need& need) {
      return bit_of_[need.header] == none || !has(before_, file, need.header) ||
             has(after_, file, need.header);
    };
    std::erase_if(lost, is_met);
    // A larger header may bring a smaller one with it, and any makes a forward declaration needless.
    std::ranges::stable_sort(lost, std::greater<>(), [&](const IncludeModel::Need& need) {
      return need.type_name == none ? before_[need.header].count() : 0;
    });
    for (const IncludeModel::Need& need : lost) {
      if (is_met(need) || is_declared_by_includer(need)) continue;
      const FileId header = need.type_name == none ? header_for(need.header) : FileId(none);
      const std::uint32_t line = line_that_gave(file, need.header);
      if (!model_.is_editable[file] || line == 0 ||
          (need.type_name == none && (header == none || above_.reached(header))) ||
          (file == edit_.includer && header == edit_.header))
        return false;
      edit_.replacements.push_back({file, line, header, need.type_name});
      if (header != none) after_[file] |= before_[header];
    }
    return true;
  }

  [[nodiscard]] bool is_declared_by_includer(const IncludeModel::Need& need) const {
    return need.type_name != none && std::ranges::any_of(edit_.replacements, [&](const Replacement& made) {
             return made.file == edit_.includer && made.type_name == need.type_name;
           });
  }

  // A header may use what it does not include, because every source includes that before it.
  [[nodiscard]] bool breaks_borrowed_needs() const {
    for (const FileId file : read_.order) {
      for (const IncludeModel::Need& need : model_.needs[file]) {
        if (bit_of_[need.header] == none || has(before_, file, need.header)) continue;
        for (const FileId reader : state_.includers.search({&file, 1}, everywhere_).order) {
          const bool still_reads = bit_of_[file] == none || has(after_, reader, file);
          if (still_reads && has(before_, reader, need.header) && !has(after_, reader, need.header))
            return true;
        }
      }
    }
    return false;
  }

  [[nodiscard]] Weight saving(const ByFile<Weight>& importance) const {
    Weight total = 0;
    for (const FileId file : above_.order) {
      const Weight weight = model_.project.selection.weights[file];
      const Bits lost = weight == 0 ? Bits() : before_[file] - after_[file];
      for (std::size_t bit = lost.find_first(); bit != Bits::npos; bit = lost.find_next(bit))
        total += weight * importance[behind_[bit]];
    }
    return total;
  }

  const IncludeState& state_;
  const IncludeModel& model_ = state_.model;
  IncludeToRemove edit_;
  Flags everywhere_ = Flags(model_.includes.size(), 1);
  std::vector<FileId> behind_ = state_.included.search({&edit_.header, 1}, everywhere_).order;
  Search<FileId> above_ = state_.includers.search({&edit_.includer, 1}, everywhere_);
  Search<FileId> read_ = state_.included.search(above_.order, everywhere_);  // No other file can matter.
  ByFile<std::uint32_t> bit_of_ = ByFile<std::uint32_t>(everywhere_.size(), none);
  std::vector<FileId> order_;  // The files to fill, included ones first.
  ByFile<Bits> before_ = ByFile<Bits>(everywhere_.size());
  ByFile<Bits> after_ = ByFile<Bits>(everywhere_.size());
};

}  // namespace

IncludeState::IncludeState(const IncludeModel& model)
    : model(model), included(model.include_graph()), includers(included.reversed()) {
  const Components<FileId> components = included.strong_components();
  has_cycles = components.count < components.of.size();
  order.assign(components.of.ids().begin(), components.of.ids().end());
  std::ranges::stable_sort(order, {}, [&](FileId file) { return components.of[file]; });
}

std::optional<TriedRemoval> try_removal(const IncludeState& state, IncludeToRemove edit,
                                        const ByFile<Weight>& importance) {
  return Trial(state, std::move(edit)).run(importance);
}

}  // namespace ripple
