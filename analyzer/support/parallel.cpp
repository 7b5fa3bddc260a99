#include "analyzer/support/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

#include "analyzer/support/tracing.hpp"

namespace ripple {

unsigned thread_count(unsigned requested) {
  return requested != 0 ? requested : std::max(1U, std::thread::hardware_concurrency());
}

void parallel_for(std::size_t count, unsigned threads, const std::function<void(std::size_t)>& work) {
  std::atomic<std::size_t> next = 0;
  const auto drain = [&, parent = TraceSink::current_span] {
    TraceSink::current_span = parent;
    try {
      // Many small calls are taken a few at a time, so that the threads do not fight over the counter.
      const std::size_t step = 1 + count / 4096;
      for (std::size_t first = next.fetch_add(step); first < count; first = next.fetch_add(step)) {
        for (std::size_t index = first; index < std::min(count, first + step); ++index) work(index);
      }
    } catch (...) {
      next = count;
      throw;
    }
  };
  std::vector<std::future<void>> helpers;
  for (std::size_t helper = 1; helper < std::min<std::size_t>(count, thread_count(threads)); ++helper) {
    try {
      helpers.push_back(std::async(std::launch::async, drain));
    } catch (const std::system_error&) {
      break;  // The threads that there are do the work.
    }
  }
  drain();
  for (std::future<void>& helper : helpers) helper.get();
}

}  // namespace ripple
