#include "analyzer/advice/saving_sample.hpp"

#include <algorithm>
#include <atomic>
#include <random>

#include "analyzer/support/parallel.hpp"

namespace ripple {

std::size_t FixHash::operator()(const Fix& fix) const noexcept {
  const auto* const cut = std::get_if<Cut>(&fix);
  return cut != nullptr ? std::size_t{cut->dependency} << 32U | cut->dependent
                        : std::get_if<Shield>(&fix)->unit.number();
}

SavingSample::SavingSample(const Flow& flow, EditScope scope, ByFile<Weight> importance,
                           ByFile<Weight> weights, unsigned threads)
    : scope_(scope),
      importance_(std::move(importance)),
      weights_(std::move(weights)),
      edited_units_(flow.file_count),
      delay_(flow.file_count),
      savings_of_(flow.file_count),
      searchers_(thread_count(threads), Bottlenecks(flow)) {
  for (const UnitId unit : flow.units()) {
    if (flow.file_of[unit] != none && !flow.relays[unit]) edited_units_[flow.file_of[unit]].push_back(unit);
  }
  std::mt19937 random;
  for (const FileId file : delay_.ids()) {
    if (importance_[file] == 0 || edited_units_[file].empty()) continue;
    order_.push_back(file);
    delay_[file] =
        static_cast<double>(random()) / std::mt19937::max() / static_cast<double>(importance_[file]);
  }
  std::ranges::stable_sort(order_, {}, [&](FileId file) { return delay_[file]; });
}

// In batches whose size does not depend on the threads, so that the result does not either.
std::size_t SavingSample::search(const Flow& flow, std::size_t budget,
                                 const std::function<bool(const Fix&)>& is_allowed) {
  std::atomic<std::size_t> work = 0;
  sample_size_ = 0;
  for (std::size_t searched = 0; !is_complete() && work < budget;) {
    std::vector<FileId> files;
    for (; !is_complete() && files.size() < 4 + searched / 4; ++sample_size_) {
      if (!savings_of_[order_[sample_size_]]) files.push_back(order_[sample_size_]);
    }
    searched += files.size();
    std::atomic<std::size_t> next = 0;
    parallel_for(std::min(searchers_.size(), files.size()), static_cast<unsigned>(searchers_.size()),
                 [&](std::size_t thread) {
                   for (std::size_t index = next++; index < files.size(); index = next++) {
                     const std::vector<Vertex>& edited = edited_units_[files[index]];
                     savings_of_[files[index]] = searchers_[thread].savings(
                         flow, {edited.data(), edited.data() + edited.size()}, scope_, weights_, is_allowed);
                     work += searchers_[thread].work();
                   }
                 });
  }
  return work;
}

void SavingSample::discount(const Fix& made) {
  for (const FileId file : std::span(order_).first(sample_size_)) savings_of_[file].value().discount(made);
}

SavingSample::Estimates SavingSample::estimates() const {
  // Each file stands for as many others as were passed over. Its largest saving may be particular to it, so
  // of each fix's guesses the largest is left out.
  struct Sums {
    Estimate estimate;
    double largest_guess = 0;
  };
  std::unordered_map<Fix, Sums, FixHash> sums;
  for (const FileId file : std::span(order_).first(sample_size_)) {
    const auto importance = static_cast<double>(importance_[file]);
    const double stands_for =
        is_complete() ? importance : std::max(importance, 1 / delay_[order_[sample_size_]]);
    const Savings& savings = savings_of_[file].value();
    for (const auto& [fix, within, amount] : savings.by_fix) {
      Sums& sum = sums[fix];
      sum.estimate.whole += static_cast<double>(amount) * stands_for;
      sum.estimate.slight += 4 * amount < savings.reached ? static_cast<double>(amount) * stands_for : 0;
      sum.largest_guess =
          std::max(sum.largest_guess, static_cast<double>(amount) * (stands_for - importance));
    }
  }
  Estimates estimates;
  for (const auto& [fix, sum] : sums) {
    const double whole = sum.estimate.whole - sum.largest_guess;
    estimates[fix] = {whole, std::min(whole, sum.estimate.slight)};
  }
  return estimates;
}

}  // namespace ripple
