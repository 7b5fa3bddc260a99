// What a run leaves behind, and how it ends, when things go wrong.
#include <fmt/format.h>

#include "tests/support/sandbox.hpp"

namespace ripple {
namespace {

using Safety = Sandbox;

TEST_F(Safety, NoOutputReplacesAnInput) {
  const std::map<std::string, std::string> inputs{{"g.dot", "digraph { a -> b }"},
                                                  {"base.txt", "digraph { a -> b }"},
                                                  {"graphs/a.dot", "digraph { a -> b }"},
                                                  {"p.json", R"({"a": {"seconds": 1}})"},
                                                  {"settings", "mode = 'file'"},
                                                  {"build/a.d", "a.o: ../a.c"},
                                                  {"build/a.o", "object"},
                                                  {"a.c", "int a;"}};
  for (const auto& [name, content] : inputs) write(name, content);
  run("ln g.dot hard.txt; ln -s g.dot soft.txt");
  for (const std::string arguments :
       {"report g.dot -o hard.txt", "summary g.dot -o soft.txt", "draw graphs -o graphs/a.dot",
        "check g.dot --base base.txt -o base.txt", "report g.dot --profile p.json -o p.json",
        "cycles g.dot --config settings -o settings", "report build -o build/a.d", "report build -o a.c",
        "check g.dot --baseline p.json --update", "check g.dot --baseline settings --update",
        "check g.dot --baseline - --update"}) {
    EXPECT_THAT(run("ripple " + arguments), Refuses("")) << arguments;
    for (const auto& [name, content] : inputs) ASSERT_EQ(read(name), content) << arguments;
  }
}

TEST_F(Safety, AStreamIsWrittenToAndNeverReplaced) {
  write_graph("g.dot", "a");
  EXPECT_THAT(run("echo earlier > log; { ripple report g.dot -o /dev/stdout; echo later; } >> log; cat log"),
              Prints("earlier\na: 1\n\nTotal files: 1\nlater\n"));
}

TEST_F(Safety, ADanglingLinkAndAReadOnlyFileStay) {
  write_graph("g.dot", "a");
  EXPECT_THAT(run("ln -s gone/out.txt link.txt; ripple report g.dot -o link.txt"), Refuses("link"));
  EXPECT_THAT(run("echo kept > kept.txt; chmod a-w kept.txt; ripple report g.dot -o kept.txt"),
              Refuses("read-only"));
  EXPECT_THAT(run("test -L link.txt && cat kept.txt"), Prints("kept\n"));
}

TEST_F(Safety, AnInterruptedRunLeavesNoChildAndNoFile) {
  write_graph("g.dot", "a -> b");
  write("../bin/dot", "#!/bin/sh\nsleep 600 &\necho $! > ../child\nwait\n");
  EXPECT_THAT(run("chmod +x ../bin/dot; PATH=$PWD/../bin:$PATH ripple draw g.dot -o out.svg & run=$!\n"
                  "until test -s ../child; do sleep 0.05; done; kill $run; wait $run; echo $?\n"
                  "for try in $(seq 100); do grep -qs 'sleep) [RS]' /proc/$(cat ../child)/stat || { ls -A; "
                  "exit; }; sleep 0.05; done"),
              Prints("143\ng.dot\n"));
}

TEST_F(Safety, OddJsonAndTomlAreRefused) {
  write_graph("g.dot", "a");
  const std::string deep = std::string(100'000, '[') + std::string(100'000, ']');
  write("a.tsbuildinfo",
        R"({"fileNames": ["a.ts"], "fileInfos": ["v"], "options": {"paths": )" + deep + "}}");
  write("deep.json", "{\"a\": " + deep + '}');
  write("arrays.toml", "a = " + deep);
  std::string key;
  for (int part = 0; part < 100'000; ++part) key += "a.";
  write("keys.toml", key + "a = 1");
  for (const std::string arguments :
       {"report a.tsbuildinfo", "report g.dot --profile deep.json", "check g.dot --baseline deep.json",
        "report g.dot --config arrays.toml", "report g.dot --config keys.toml"})
    EXPECT_THAT(run("ripple " + arguments), Refuses("")) << arguments;
}

TEST_F(Safety, RunningOutOfMemoryIsAnError) {
  if (run("ulimit -v 150000; ripple --version").status != 0)
    GTEST_SKIP() << "a sanitizer needs more address space";
  EXPECT_THAT(run("echo \"digraph { {$(seq -f a%g 2000)} -> {$(seq -f b%g 2000)} }\" > g.dot; ulimit -v "
                  "150000; ripple report g.dot"),
              Refuses("out of memory"));
}

TEST_F(Safety, WorkGoesOnWhenNoThreadCanStart) {
  if (run("ulimit -v 1000000; ripple --version").status != 0)
    GTEST_SKIP() << "a sanitizer needs more address space";
  run("{ echo 'digraph {'; seq 30000 | awk '{print $1 \" -> \" $1 + 1}'; echo '}'; } > g.dot");
  // Each thread's stack would be larger than all the memory that is allowed.
  EXPECT_THAT(run("ulimit -s 2000000; ulimit -v 1000000; ripple report g.dot -j 4 --top 1"),
              Prints(HasSubstr("30001: 30001")));
}

}  // namespace
}  // namespace ripple
