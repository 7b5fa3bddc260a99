#pragma once

namespace ripple {

/// While it lives, a signal ends the run without leaving a temporary file or a child behind, and running out
/// of memory ends it with a message and status 2.
class AbruptEnds {
 public:
  AbruptEnds();
  AbruptEnds(const AbruptEnds&) = delete;
  AbruptEnds& operator=(const AbruptEnds&) = delete;
  ~AbruptEnds();
};

}  // namespace ripple
