#include "analyzer/gate/baseline.hpp"

#include <cmath>

#include "analyzer/summary.hpp"

namespace ripple {

Question best_fitting_question(const Project& project, const Baseline& baseline, Question asked) {
  const auto misfit = [&](Question question) {
    const std::vector<Weight> counts = project.counts(question);
    double distance = 0;
    for (FileId file = 0; file < counts.size(); ++file) {
      if (!baseline.counts[file]) continue;
      distance += std::abs(std::log1p(static_cast<double>(counts[file])) -
                           std::log1p(static_cast<double>(*baseline.counts[file])));
    }
    return distance;
  };
  // Another mode must fit clearly better, since the graph has changed too.
  double least = misfit(asked) / 4;
  Question best = asked;
  for (const Question question : supported_questions(project.graph)) {
    if (question == asked || least == 0) continue;
    if (const double distance = misfit(question); distance < least) {
      least = distance;
      best = question;
    }
  }
  return best;
}

}  // namespace ripple
