#include "tests/support/sandbox.hpp"

namespace ripple {
namespace {

class WithBase : public Sandbox {
 protected:
  WithBase() {
    const std::string rest = R"(
      a [file="a.cr", body=1]; b [file="b.cr", returns="Int32 | Nil", leaks=restriction, body=1];
      c [file="c.cr", leaks=yield, body=1]; wall [file="wall.cr", returns=Nil, body=1]; main [file="main.cr", body=1];
      main -> wall -> c -> b -> a -> base;)";
    write_graph("old.dot",
                rest + R"(base [file="base.cr", returns=Int32, body=1]; gone [file="gone.cr", body=1])");
    write_graph("new.dot", rest + R"(base [file="base.cr", returns=String, body=2])");
  }
};

TEST_F(WithBase, AffectedListsCurrentFilesWithTheirCauses) {
  EXPECT_THAT(run("ripple affected new.dot --base old.dot --mode signature"),
              Prints("a.cr\nb.cr\nbase.cr\nc.cr\nwall.cr\n"));
  const nlohmann::json affected =
      run("ripple affected new.dot --base old.dot --mode signature --format json").json()["affected"];
  EXPECT_EQ(affected[0]["cause"]["uses"]["symbol"], "base");
  EXPECT_EQ(affected[2]["cause"]["edit"], "signature");
}

TEST_F(WithBase, WhySaysWhatLetTheChangeThroughAndWhereItStopped) {
  const Outcome outcome = run("ripple why new.dot base.cr main.cr --base old.dot --mode signature");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.out, R"(A change to base.cr does not affect main.cr in signature mode:

  base.cr  base  signature changed
  a.cr     a     no return type
  b.cr     b     union return type Int32 | Nil
  c.cr     c     yields
  wall.cr  wall  stops here: still returns Nil
  main.cr  main  spared
)");
  EXPECT_THAT(run("ripple why new.dot base.cr main.cr --base old.dot"), Succeeds());
}

TEST_F(WithBase, WhyPointsToTheRealCauseWhenTheNamedFileIsNotIt) {
  EXPECT_THAT(
      run("ripple why new.dot a.cr b.cr --base old.dot").out,
      AllOf(HasSubstr("the same in both graphs"), HasSubstr("Another difference does affect it: base")));
}

TEST_F(WithBase, GraphsWithoutFingerprintsNeedNamedFiles) {
  write_graph("files.dot", "a -> b");
  EXPECT_THAT(run("ripple affected files.dot --base files.dot"), Refuses("no `body` fingerprints"));
  EXPECT_THAT(run("ripple affected files.dot b --base files.dot"), Prints("a\nb\n"));
  EXPECT_THAT(run("ripple affected files.dot"), Refuses("no changed file is named"));
}

}  // namespace
}  // namespace ripple
