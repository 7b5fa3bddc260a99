#pragma once

#include <cstddef>
#include <functional>

namespace ripple {

/// The number of threads to use when `requested` were asked for; 0 asks for every core.
[[nodiscard]] unsigned thread_count(unsigned requested);

/// Calls `work(index)` for each index below `count`, on up to `threads` threads.
/// After an exception the threads soon stop, and it is rethrown here.
void parallel_for(std::size_t count, unsigned threads, const std::function<void(std::size_t)>& work);

}  // namespace ripple
