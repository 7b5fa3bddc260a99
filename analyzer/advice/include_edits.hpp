#pragma once

#include "analyzer/advice/advice.hpp"
#include "analyzer/advice/include_model.hpp"

namespace ripple {

/// The includes whose removal lowers file mode's total most, each with what must take its place.
[[nodiscard]] Advice advise_on_includes(IncludeModel model, const ByFile<Weight>& importance,
                                        std::size_t most,
                                        const std::function<bool(const IncludeToRemove&)>& accepts);

}  // namespace ripple
