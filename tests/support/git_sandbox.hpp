#pragma once

#include "tests/support/sandbox.hpp"

namespace ripple {

/// A real repository in the working folder, on the branch main, that ignores the user's git settings.
class WithGit : public Sandbox {
 protected:
  WithGit() {
    write("../gitconfig",
          "[user]\nname = Test\nemail = test@example.com\n[protocol \"file\"]\nallow = always\n");
    run("git init -q -b main");
  }

  void commit() const { ASSERT_THAT(run("git add -A && git commit -q --allow-empty -m change"), Succeeds()); }
};

}  // namespace ripple
