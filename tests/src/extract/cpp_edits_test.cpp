// The oracle is the compiler: a source must be listed exactly when its object file differs.
#include <fmt/format.h>

#include "analyzer/loaders/io/files.hpp"
#include "analyzer/support/text.hpp"
#include "tests/support/clang_sandbox.hpp"

namespace ripple {
namespace {

struct CppEdit {
  std::string name;
  std::string header;  // With «old|new» where it is edited.
  std::string user;
  bool changes_code = true;
  std::string compiler = "clang++ -std=c++20";

  [[nodiscard]] std::string version(bool is_new) const {
    std::string text;
    for (const std::string_view part : split(header, "«")) {
      const std::vector<std::string_view> halves = split(part, "»");
      if (halves.size() > 1) text += split(halves.front(), "|").at(is_new ? 1 : 0);
      text += halves.back();
    }
    return text + '\n';
  }
  friend std::ostream& operator<<(std::ostream& stream, const CppEdit& edit) { return stream << edit.name; }
};

class CppEdits : public WithClang, public testing::WithParamInterface<CppEdit> {};

TEST_P(CppEdits, ASourceIsListedExactlyWhenItsObjectDiffers) {
  const CppEdit& edit = GetParam();
  write("user.cpp", "#include \"api.h\"\n" + edit.user + '\n');
  write("idle.cpp", "#include \"api.h\"\nint idle(void) { return 0; }\n");
  write_database({"user.cpp", "idle.cpp"}, edit.compiler);
  for (const std::string version : {"old", "new"}) {
    write("api.h", edit.version(version == "new"));
    ASSERT_THAT(run(fmt::format("{0} -w -c user.cpp -o user.{1} && {0} -w -c idle.cpp -o idle.{1} && ripple "
                                "extract cpp . -o {1}.dot",
                                edit.compiler, version)),
                Succeeds());
  }
  const Names differing =
      run("for name in user idle; do cmp -s $name.old $name.new || echo $name.cpp; done").lines();
  EXPECT_EQ(differing.contains("user.cpp"), edit.changes_code);
  const Outcome listed = run("ripple affected new.dot --base old.dot --mode signature --only '*.cpp'");
  EXPECT_EQ(listed.lines(), differing);
  EXPECT_EQ(listed.err, "");
  EXPECT_THAT(run("ripple affected new.dot api.h --mode signature").lines(),
              testing::IsSupersetOf(differing));
}

const std::string c = "clang -x c";
const std::string gcc = "g++";

INSTANTIATE_TEST_SUITE_P(
    Kinds, CppEdits,
    testing::Values(
        CppEdit{"Comment", "«|// x\n»inline int f() { return 1; }", "int g() { return f(); }", false},
        CppEdit{"NameOfALocal", "inline int f(int «a|b») { return («a|(b)»); }", "int g() { return f(1); }",
                false},
        CppEdit{"NewMethod", "template <class T> struct S { T x; «|void m() {}» };",
                "int g(S<int> s) { return s.x; }", false},
        CppEdit{"SameValue", "enum E { «|Z = 7, »A = 1 };\n#define N «sizeof(int)|sizeof(float)»",
                "int g(void) { return A + N; }", false, c},
        CppEdit{"LaterField", "struct S { int x; «|int y;» };", "int g(struct S* s) { return s->x; }", false,
                c},
        CppEdit{"OtherInstance",
                "template <class T> int f(T) { if constexpr (sizeof(T) == 1) return «1|2»; else return 0; }",
                "int g() { return f(1); }", false},
        CppEdit{"PointerArithmetic", "struct S { int x; «|int y;» };",
                "struct S* g(struct S* s) { return s + 1; }", true, c},
        CppEdit{"BitField", "struct S { int x : «3|4»; };", "int g(struct S* s) { return s->x; }", true, c},
        CppEdit{"Packing", "#pragma pack(push, «1|4»)\nstruct S { char a; int x; };\n#pragma pack(pop)",
                "int g(struct S* s) { return s->x; }", true, c},
        CppEdit{"ArraySizeInAType", "enum { N = «4|40» };",
                "void use(int*); void g(void) { int a[N]; use(a); }", true, c},
        CppEdit{"AlignedTypedef", "typedef int T __attribute__((aligned(«4|64»)));",
                "void use(T*); void g(void) { T a; use(&a); }", true, c},
        CppEdit{"Cleanup", "static inline void done(int* p) { *p = «1|2»; }",
                "void g(void) { int a __attribute__((cleanup(done))); }", true, c},
        CppEdit{"NoReturn", "«|__attribute__((noreturn))» void f(void);", "int g(void) { f(); return 1; }",
                true, c},
        CppEdit{"TentativeDefinition", "int table[«2|3»];", "", true, c},
        CppEdit{"AssemblerName", "int f() __asm__(\"«a|b»\");", "int g() { return f(); }"},
        CppEdit{"Linkage", "«|extern \"C\"» int f();", "int g() { return f(); }"},
        CppEdit{"InlineNamespace", "inline namespace «a|b» { struct S; } void f(S*);",
                "void g() { f(nullptr); }"},
        CppEdit{"Noexcept", "void f() «|noexcept»; struct L { ~L(); };", "void g() { L l; f(); }"},
        CppEdit{"MemberInitializer", "struct S { int x = «1|2»; };", "int g() { return S().x; }"},
        CppEdit{"DestructorOfAField", "void f(int); struct A { ~A() { f(«1|2»); } }; struct B { A a[2]; };",
                "void g(B* b) { delete b; }"},
        CppEdit{"PassedInRegisters", "struct S { int x; «|S(const S&);» }; S make();",
                "int g() { return make().x; }"},
        CppEdit{"OrderOfBases", "struct A { int a; }; struct B { int b; }; struct C : «A, B|B, A» {};",
                "B* g(C* c) { return c; }"},
        CppEdit{"InlineVirtual", "struct S { virtual void key(); virtual int f() { return «1|2»; } };",
                "void S::key() {}"},
        CppEdit{"OperatorThatTheLibraryCalls",
                "#include <algorithm>\nstruct S { int x; }; inline bool operator<(S a, S b) { return a.x "
                "«<|>» b.x; }",
                "S g(S a, S b) { return std::min(a, b); }"},
        CppEdit{"TraitThatFlips", "#include <type_traits>\nstruct S { «|virtual void f();» };",
                "bool g() { return std::is_polymorphic_v<S>; }"},
        CppEdit{"SwappedLambdas",
                "inline int f() { auto a = [] { return «1|2»; }; auto b = [] { return «2|1»; }; return a() - "
                "b(); }",
                "int g() { return f(); }"},
        CppEdit{"SwappedCaptures",
                "inline int f(int a, int b) { return [a, b] { return «a - b|b - a»; }(); }",
                "int g() { return f(1, 2); }"},
        CppEdit{"LambdaAsPointer", "inline int (*f())(int) { return [](auto x) { return x + «1|2»; }; }",
                "int g() { return f()(1); }"},
        CppEdit{
            "StructuredBinding",
            "struct S { int a; «|int z;» int b; }; inline int f(S s) { auto [a, «|z,» b] = s; return b; }",
            "int g(S* s) { return f(*s); }"},
        CppEdit{"LineOfTheCaller",
                "int at(int line = __builtin_LINE());«|\n»\ninline int f() { return at(); }",
                "int g() { return f(); }"},
        CppEdit{"StaticOfATemplate",
                "int n(int); template <class T> struct S { static inline int x = n(«1|2»); };",
                "int* g() { return &S<int>::x; }"},
        CppEdit{"ExplicitInstance", "template <class T> struct S { int f() { return «1|2»; } };",
                "template struct S<int>;"},
        CppEdit{"ThrownType", "struct A {}; struct B {}; struct E : «A|B» {};", "void g() { throw E(); }"},
        CppEdit{"ClassAllocator", "struct S { «|static void* operator new(unsigned long);» };",
                "S* g() { return new S; }"},
        CppEdit{"TopLevelAssembler", "__asm__(\".byte «1|2»\");", ""},
        CppEdit{"InlineAssembler", "inline void f() { __asm__(\"«nop|nop; nop»\"); }", "void g() { f(); }"},
        CppEdit{"AssemblerClobber", "inline void f() { __asm__(\"nop\" ::: \"«rax|rbx»\"); }",
                "void g() { f(); }"},
        CppEdit{"AssemblerConstraint", "inline void f(int n) { __asm__(\"nop\" :: \"«r|m»\"(n)); }",
                "void g() { f(1); }"},
        CppEdit{"AssemblerAtTopLevel", "__asm__(\"«nop|nop; nop»\");", "void g() {}"},
        CppEdit{"AttributeWithAnExpression",
                "«|struct Unused { int a, b; };»struct __attribute__((capability(\"m\"))) M {}; extern M "
                "m;\nvoid f() __attribute__((locks_excluded(m)));",
                "void g() { f(); }", false},
        CppEdit{"AssumedAlignment", "constexpr int n = «4|64»; int* f() __attribute__((assume_aligned(n)));",
                "long g() { return (long)f() % 32; }", true, "clang++ -O1"},
        CppEdit{"CommentWithGcc",
                "#ifdef _WIN32\n#define N «1|2»\n#endif\n#if __GNUC__ > 4\n«|// x\n»#define M 1\n#endif",
                "int g() { return 1; }", false, gcc}),
    testing::PrintToStringParamName());

using OtherCompiler = WithClang;

TEST_F(OtherCompiler, WhatOnlyGccReadsIsFollowedWithoutItsRecords) {
  write("api.h",
        "#include \"limit.h\"\n#include \"helper.h\"\n#ifndef __clang__\n#define REAL 1\n#endif\n#if "
        "REAL\n#include \"only.h\"\n#endif\n");
  write("only.h", "inline int only() { return helper() + LIMIT; }\n");
  write("limit.h", "#define LIMIT 1\n");
  write("helper.h", "inline int helper() { return 1; }\ninline int unused() { return 5; }\n");
  write("a.cpp", "#include \"api.h\"\nint g() {\n#if REAL\n  return only();\n#endif\n  return 0;\n}\n");
  write_database({"a.cpp"}, "g++");
  EXPECT_THAT(run("ripple extract includes . && ripple affected only.h"), Prints("a.cpp\napi.h\nonly.h\n"));
  for (const auto& [edit, listed] : {std::pair{"s/1/2/ limit.h", true},
                                     {"s/1/2/ helper.h", true},
                                     {"s/+/-/ only.h", true},
                                     {"s/5/6/ helper.h", false}}) {
    const Outcome outcome =
        run(fmt::format("ripple extract cpp . -o old.dot; sed -i {}; ripple extract cpp . -o new.dot; "
                        "ripple affected new.dot --base old.dot --mode signature",
                        edit));
    EXPECT_EQ(outcome.lines().contains("a.cpp"), listed) << edit << outcome;
  }
}

TEST_F(OtherCompiler, FlagsCountUnlessTheyAreForWarningsOrDebugging) {
  write("a.c", "int a;\n");
  for (const auto& [flags, listed] : {std::pair{"-O2", "a.c\n"},
                                      {"-fstack-protector-all", "a.c\n"},
                                      {"-g -Wall -Wlogical-op -DUNUSED", ""}}) {
    write_database({"a.c"}, "gcc");
    ASSERT_THAT(run("ripple extract cpp . -o old.dot"), Succeeds());
    write_database({"a.c"}, std::string("gcc ") + flags);
    EXPECT_THAT(run("ripple extract cpp . && ripple affected --base old.dot --mode signature"),
                Prints(listed))
        << flags;
  }
}

TEST_F(OtherCompiler, TheReferenceEditsHold) {
  const std::string cases = reference_data("cpp-edits");
  if (cases.empty()) GTEST_SKIP() << "the reference edits are not here";
  for (const auto& entry : std::filesystem::directory_iterator(cases)) {
    std::vector<std::string> sources;
    for (const std::string& path : files_below(entry.path() / "after", {".c", ".cpp"}))
      sources.emplace_back(path.substr(path.rfind('/') + 1));
    write_database(sources, sources.front().ends_with(".c") ? "cc" : "c++");
    const Outcome outcome = run(
        fmt::format("set -e; for v in before after; do cp '{}'/$v/* .; ripple extract cpp . -o $v.dot; done\n"
                    "ripple affected after.dot --base before.dot --mode signature",
                    entry.path().native()));
    ASSERT_THAT(outcome, Succeeds());
    const std::string expected = read_text(entry.path() / "expected.txt");
    for (const std::string_view line : split(trimmed(expected), "\n"))
      EXPECT_EQ(outcome.lines().contains(std::string(split(line, " ").back())), line.starts_with("must"))
          << entry.path() << ": " << line;
  }
}

}  // namespace
}  // namespace ripple
