#include <fmt/format.h>

#include "analyzer/loaders/io/files.hpp"
#include "analyzer/support/text.hpp"
#include "tests/support/crystal_sandbox.hpp"

namespace ripple {
namespace {

struct CrystalEdit {
  std::string name;
  std::string before;  // base.cr
  std::string after;
  std::string user;  // The body of `user`, which `wall : Int32` calls, which main.cr calls.
  Names listed;
  bool foreseen = true;  // Whether the old graph alone predicts it.

  friend std::ostream& operator<<(std::ostream& stream, const CrystalEdit& edit) {
    return stream << edit.name;
  }
};

class CrystalEdits : public WithCrystal, public testing::WithParamInterface<CrystalEdit> {};

TEST_P(CrystalEdits, SignatureModeListsExactlyTheFilesUpToTheWall) {
  const CrystalEdit& edit = GetParam();
  write("main.cr", "require \"./wall\"\nwall\n");
  write("wall.cr", "require \"./user\"\ndef wall : Int32\n  user.to_s.size\nend\n");
  write("user.cr", "require \"./base\"\ndef user\n  " + edit.user + "\nend\n");
  write("base.cr", edit.before);
  ASSERT_THAT(run("ripple extract crystal main.cr -o old.dot"), Succeeds());
  write("base.cr", edit.after);
  ASSERT_THAT(run("ripple extract crystal main.cr"), Succeeds());
  EXPECT_EQ(run("ripple affected dependencies.dot --base old.dot --mode signature").lines(), edit.listed);
  if (!edit.foreseen) return;
  EXPECT_THAT(run("ripple affected old.dot base.cr --mode signature").lines(),
              testing::IsSupersetOf(edit.listed));
}

const Names up_to_wall{"base.cr", "user.cr", "wall.cr"};

INSTANTIATE_TEST_SUITE_P(
    Kinds, CrystalEdits,
    testing::Values(CrystalEdit{"BodyBehindAReturnType",
                                "def f : Int32; 1 &+ 1; end",
                                "def f : Int32; 1 &+ 2; end",
                                "f",
                                {"base.cr"}},
                    CrystalEdit{"Layout",
                                "macro m\n1\nend\ndef f; [m, /a/]; end",
                                "# x\nmacro m\n  # y\n  1\nend\ndef f\n  [m, /a/]\nend",
                                "f",
                                {"base.cr"}},
                    CrystalEdit{"UnionRestriction", "def f : Int32?; 1; end", "def f : Int32?; nil; end", "f",
                                up_to_wall},
                    CrystalEdit{"YieldedType", "def f : Nil; yield 1; end", "def f : Nil; yield 'a'; end",
                                "y = nil; f { |x| y = x }; y", up_to_wall},
                    CrystalEdit{"Alias", "alias A = Int32; def f : A; A.zero; end",
                                "alias A = Int64; def f : A; A.zero; end", "f", up_to_wall},
                    CrystalEdit{"GuessedField", "class B; getter x = 1; end", "class B; getter x = 1.5; end",
                                "B.new.x", up_to_wall},
                    CrystalEdit{"EnumMember", "enum E; A; B; end", "enum E; B; A; end", "E::A", up_to_wall},
                    CrystalEdit{"MacroThatWasEmpty", "macro m; end", "macro m; 1; end", "m", up_to_wall},
                    CrystalEdit{"CallInsideAMacro", "def g; 1; end; macro m; g; end",
                                "def g; 1.5; end; macro m; g; end", "m", up_to_wall},
                    CrystalEdit{"GeneratedMethod", "record R, x : Int32 = 1", "record R, x : Int64 = 1",
                                "R.new.x", up_to_wall},
                    CrystalEdit{"ProcPointer", "def g(x); 1; end", "def g(x); 1.5; end",
                                "(->g(Int32)).call(1)", up_to_wall},
                    CrystalEdit{"ConstantInAMacro", "WIDE = false", "WIDE = true",
                                "{% if WIDE %} 1.5 {% else %} 1 {% end %}", up_to_wall},
                    CrystalEdit{
                        "Ancestor",
                        "class A; def f; 1; end; end; class B; def f; 'b'; end; end; class C < A; end",
                        "class A; def f; 1; end; end; class B; def f; 'b'; end; end; class C < B; end",
                        "C.new.f", up_to_wall},
                    CrystalEdit{"NewOverload", "def f(x) : Int32; 1; end",
                                "def f(x) : Int32; 1; end; def f(x : Char); x; end", "f('a')", up_to_wall}),
    testing::PrintToStringParamName());

// Each changes the code that is generated for user.cr, and no type there.
class CrystalCode : public CrystalEdits {};

TEST_P(CrystalCode, BothFinerModesListTheUser) {
  const CrystalEdit& edit = GetParam();
  write("main.cr", "require \"./user\"\nuser\n");
  write("user.cr", "require \"./base\"\ndef user : Nil\n  " + edit.user + "\nend\n");
  write("base.cr", edit.before);
  ASSERT_THAT(run("ripple extract crystal main.cr -o old.dot"), Succeeds());
  write("base.cr", edit.after);
  ASSERT_THAT(run("ripple extract crystal main.cr"), Succeeds());
  EXPECT_THAT(run("ripple affected --base old.dot --mode signature"), Prints("base.cr\nuser.cr\n"));
  EXPECT_THAT(run("ripple affected --base old.dot --mode function"), Prints("base.cr\nmain.cr\nuser.cr\n"));
  if (edit.foreseen) {
    EXPECT_THAT(run("ripple affected old.dot base.cr --mode signature").lines(),
                testing::Contains("user.cr"));
  }
}

INSTANTIATE_TEST_SUITE_P(
    Kinds, CrystalCode,
    testing::Values(
        CrystalEdit{"CopiedLiteral", "def f : Int32; 1; end", "def f : Int32; 2; end", "p f", {}},
        CrystalEdit{"FieldOfAParent",
                    "class A; end; class B < A; getter x = 1; end",
                    "class A; @y = 1_i64; end; class B < A; getter x = 1; end",
                    "p B.new.x",
                    {}},
        CrystalEdit{"CStruct",
                    "lib L; struct S; x : Int32; end; end",
                    "lib L; struct S; w : Int64; x : Int32; end; end",
                    "p L::S.new.x",
                    {}},
        CrystalEdit{"StructToClass", "struct S; end", "class S; end", "s = S.new", {}},
        CrystalEdit{"Reflection", "class A; end", "class A; def x; end; end", "p {{ A.methods.size }}", {}},
        CrystalEdit{"RespondsTo", "class A; end", "class A; def x; end; end", "p A.new.responds_to?(:x)", {}},
        CrystalEdit{"SymbolAsEnum",
                    "enum E; A; B; end; def f(e : E) : Nil; p e; end",
                    "enum E; B; A; end; def f(e : E) : Nil; p e; end",
                    "f(:a)",
                    {}},
        CrystalEdit{"RaisesTwoCallsAway",
                    "def g : Nil; 1 &+ 1; end; def f : Nil; g; end",
                    "def g : Nil; raise \"\" if ARGV.empty?; end; def f : Nil; g; end",
                    "begin; f; rescue; end",
                    {}},
        CrystalEdit{"RescuedHierarchy",
                    "class A < Exception; end; class B < Exception; end",
                    "class A < Exception; end; class B < A; end",
                    "begin; p 1; rescue A; end",
                    {}},
        CrystalEdit{"NestedYield",
                    "def g; p 1; yield; end; def f; g { yield }; end",
                    "def g; p 2; yield; end; def f; g { yield }; end",
                    "f { }",
                    {}}),
    testing::PrintToStringParamName());

TEST_F(WithCrystal, AChangeDoesNotTravelThroughADiscardedResult) {
  write("main.cr", "require \"./user\"\nuser\nid(1)\nBox(Int32).new(1).get\n");
  write("user.cr",
        "require \"./base\"\ndef user; base; ARGV.size; end\ndef id(x); x; end\nclass Box(T); def get; "
        "ARGV.size; @object; end; end");
  write("base.cr", "def base; ARGV.size; end");
  ASSERT_THAT(run("ripple extract crystal main.cr"), Succeeds());
  EXPECT_THAT(run("ripple affected base.cr --mode signature"), Prints("base.cr\nuser.cr\n"));
  EXPECT_THAT(run("ripple affected base.cr --mode function"), Prints("base.cr\nmain.cr\nuser.cr\n"));
  EXPECT_THAT(run("grep '^  \"user.cr.*inferred' dependencies.dot | cut -d'\"' -f2"),
              Prints("user.cr:user\n"));
}

TEST_F(WithCrystal, AMacroThatRunsAProgramMayReadAnyUnknownFile) {
  write("main.cr", "p {{ `ls data`.stringify }}");
  ASSERT_THAT(run("mkdir data; ripple extract crystal main.cr; touch data/new"), Succeeds());
  EXPECT_THAT(run("ripple affected data/new"), Prints("main.cr\n"));
}

TEST_F(WithCrystal, TheReferenceEditsHold) {
  const std::string cases = reference_data("crystal-edits");
  if (cases.empty()) GTEST_SKIP() << "the reference edits are not here";
  for (const auto& entry : std::filesystem::directory_iterator(cases)) {
    const Outcome outcome =
        run(fmt::format("set -e; out=$PWD; for v in before after; do cd '{}'/$v; ripple extract crystal "
                        "src/main.cr -o $out/$v.dot; done\n"
                        "ripple affected $out/after.dot --base $out/before.dot --mode signature",
                        entry.path().native()));
    ASSERT_THAT(outcome, Succeeds());
    const std::string expected = read_text(entry.path() / "expected.txt");
    for (const std::string_view line : split(trimmed(expected), "\n")) {
      // Its method is a bare literal, which the compiler copies into that file.
      if (entry.path().filename() == "body-only" && line == "never src/bar.cr") continue;
      EXPECT_EQ(outcome.lines().contains(std::string(split(line, " ").back())), line.starts_with("must"))
          << entry.path() << ": " << line;
    }
  }
}

TEST_F(WithCrystal, TheGraphHasEveryKindAndIsTheSameFromAnyFolder) {
  const std::string program = R"(require "ecr"
    private class Hidden; def here; __DIR__; end; end
    LIMIT = 1
    macro twice(x); {{x}} * 2; end
    def count; twice(LIMIT); end
    def maybe : Int32?; 1; end
    def page; ECR.render("page.ecr"); end
    {% if flag?(:extra) %} def extra; end; extra {% end %}
    Hidden.new.here; maybe; page)";
  for (const std::string checkout : {"one", "deeper/two"}) {
    write(checkout + "/main.cr", program);
    write(checkout + "/page.ecr", "<%= count %>");
    ASSERT_THAT(run("cd " + checkout + " && ripple extract crystal main.cr -D extra"), Succeeds());
  }
  const std::string graph = read("one/dependencies.dot");
  EXPECT_TRUE(graph ==
              run("ln -s one link; cd link; ripple extract crystal \"$PWD/main.cr\" -D extra -o -").out);
  EXPECT_TRUE(graph == read("deeper/two/dependencies.dot"));
  for (const char* part :
       {R"(label="Hidden", kind=type)", R"(label="LIMIT", kind=constant)", R"(label="twice", kind=macro)",
        R"(label="count", inferred="Int32")", R"(returns="Int32 | Nil", leaks=restriction)",
        R"(label="extra")", R"x([file="page.ecr", line=1, label="(top level)")x"}) {
    EXPECT_TRUE(contains(graph, part)) << part;
  }
  EXPECT_THAT(run("cd one; ripple affected dependencies.dot page.ecr --mode signature"),
              Prints("main.cr\npage.ecr\n"));
}

TEST_F(WithCrystal, ALibraryNeedsItsSpecs) {
  write("src/shop.cr", "require \"./tax\"\ndef price; tax; end");
  write("src/tax.cr", "def tax; 1; end");
  write("spec/price_spec.cr", "require \"../src/shop\"\nsubject = price\n-> { subject + 1 }.call");
  write("spec/other_spec.cr", "require \"../src/shop\"\nsubject = :a\n-> { subject }.call");
  EXPECT_THAT(run("ripple extract crystal src/shop.cr").err, HasSubstr("never calls 2 of the project's 2"));
  EXPECT_THAT(run("ripple report").err, HasSubstr("extract its specs"));
  const Outcome outcome = run("ripple extract crystal spec/*_spec.cr && ripple affected src/tax.cr");
  EXPECT_THAT(outcome, Prints("spec/price_spec.cr\nsrc/shop.cr\nsrc/tax.cr\n"));
  EXPECT_EQ(outcome.err, "ripple: wrote dependencies.dot\n");
  EXPECT_THAT(run("ripple report --all").out, Not(HasSubstr("(all)")));

  write("spec/spec_helper.cr", "ENV[\"MODE\"] = \"test\"");
  write("spec/other_spec.cr", "require \"./spec_helper\"");
  EXPECT_THAT(run("ripple extract crystal spec/*_spec.cr && ripple tests spec/spec_helper.cr"),
              Prints("spec/other_spec.cr\nspec/price_spec.cr\n"));
}

TEST_F(WithCrystal, AFileThatAMacroReadsBelongsToThatCall) {
  write("main.cr", "macro text_of(path); {{ read_file(path) }}; end\nrequire \"./a\"\nrequire \"./b\"\n");
  for (const std::string name : {"a", "b"}) {
    write(name + ".cr", fmt::format("def {0}; text_of(\"{0}.txt\"); end\n{0}", name));
    write(name + ".txt", name);
  }
  EXPECT_THAT(
      run("ripple extract crystal main.cr && ripple affected dependencies.dot a.txt --mode signature"),
      Prints("a.cr\na.txt\n"));
}

TEST_F(WithCrystal, ACompileErrorIsShownAndTheOldGraphSurvives) {
  write("dependencies.dot", "old");
  write("main.cr", "puts 1.nothing\n");
  EXPECT_THAT(run("ripple extract crystal main.cr"), Refuses("Error: undefined method 'nothing' for Int32"));
  write("main.cr", "case ARGV[0]?\nin String\nend\n");
  EXPECT_THAT(run("ripple extract crystal main.cr"), Refuses("case is not exhaustive"));
  EXPECT_EQ(read("dependencies.dot"), "old");
}

TEST_F(WithCrystal, AFewEditsOfTheCampaignMissNothing) {
  EXPECT_THAT(run("RIPPLE=ripple '" + source_dir + "/scripts/crystal-campaign' edits 3"),
              Prints(HasSubstr("3 edits, 0 missed files")));
}

using CrystalSetup = Sandbox;

TEST_F(CrystalSetup, SaysWhatToInstall) {
  write("main.cr", "");
  EXPECT_THAT(run("program=$(command -v ripple); PATH=/nowhere $program extract crystal main.cr"),
              Refuses("apt install crystal"));
  if (!has_program("crystal")) GTEST_SKIP() << "needs crystal and llvm-14-dev";
  EXPECT_THAT(run("LLVM_CONFIG=/nowhere ripple extract crystal main.cr"), Refuses("apt install llvm-"));
}

}  // namespace
}  // namespace ripple
