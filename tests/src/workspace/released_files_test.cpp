// Files as earlier releases wrote them. They must keep their meaning.
#include "tests/support/sandbox.hpp"

namespace ripple {
namespace {

using ReleasedFiles = Sandbox;

TEST_F(ReleasedFiles, ABaselineWithItsProfileAndSettingsFromTheFirstRelease) {
  write("ripple.toml", "[check]\nno_new_cycles = true\n");
  write("profile.json", R"({"a.c": {"seconds": 1.5}})");
  write("saved.json", R"({
    "schema": "ripple.report/1", "dialect": "plain", "edges": "uses", "mode": "file", "edit": "any",
    "unit": "seconds", "measured_files": 1, "count": "all", "total_files": 3,
    "files": [
      {"file":"a.c","count":1,"project":true,"seconds":1.5,"estimated_seconds":0.0,"measured":true,"cycle":0},
      {"file":"b.h","count":3,"project":true,"seconds":1.5,"estimated_seconds":0.0,"measured":false,"cycle":1},
      {"file":"c.h","count":3,"project":true,"seconds":1.5,"estimated_seconds":0.0,"measured":false,"cycle":1}
    ]})");
  const std::string check = "ripple check --baseline saved.json --profile profile.json";
  write_graph("dependencies.dot", R"("a.c" -> "b.h" -> "c.h" -> "b.h")");
  EXPECT_THAT(run(check), Prints(HasSubstr("3 files went from 4.50 s to 4.50 s")));
  write_graph("dependencies.dot", R"("a.c" -> "b.h" -> "c.h" -> "a.c")");
  EXPECT_THAT(run(check).out, HasSubstr("3 files form a new cycle"));
}

}  // namespace
}  // namespace ripple
