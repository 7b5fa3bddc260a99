#include <fmt/format.h>

#include "tests/benchmarks/generator.hpp"
#include "tests/support/sandbox.hpp"

namespace ripple {
namespace {

class Tracing : public Sandbox {
 protected:
  Tracing() { write_graph("dependencies.dot", "a -> b"); }

  static std::string begin(const std::string& id, const std::string& parent, const std::string& function,
                           int thread, int time) {
    return nlohmann::json{{"kind", "begin"},
                          {"id", id},
                          {"parent", parent.empty() ? nlohmann::json() : nlohmann::json(parent)},
                          {"function", function},
                          {"thread", fmt::format("ThreadId({})", thread)},
                          {"time_ns", time},
                          {"file", "x.rs"},
                          {"line", 3},
                          {"fields", {{"input", "a.incn"}, {"invocation_id", id}}}}
               .dump() +
           '\n';
  }
  static std::string end(const std::string& id, int time) {
    return nlohmann::json{{"kind", "end"}, {"id", id}, {"time_ns", time}}.dump() + '\n';
  }
};

TEST_F(Tracing, EachProcessWritesItsOwnFileAndWorkersKeepTheirParent) {
  write("large.dot", generate_dot(Shape::scattered, 40'000, 1));
  ASSERT_THAT(run("export RIPPLE_TRACE_DIR=traces; ripple report; ripple report large.dot -j 2; ls traces | "
                  "grep -cE '^[0-9]+-[0-9]+.jsonl$'"),
              Prints(testing::EndsWith("\n2\n")));
  std::set<std::string> threads;
  for (const std::string& line : run("cat traces/*").lines()) {
    const nlohmann::json record = nlohmann::json::parse(line);
    if (record.value("function", "") == "load_graph") {
      EXPECT_EQ(record["file"], "src/workspace/workspace.cpp");
    }
    if (record.value("function", "") != "sweep") continue;
    EXPECT_TRUE(record["parent"].is_string());
    threads.insert(record["thread"].get<std::string>());
  }
  EXPECT_GE(threads.size(), 2);
  const nlohmann::json result = run("RIPPLE_TRACE_DIR=traces ripple trace traces --format json").json();
  EXPECT_EQ(result["processes"], 2);
  EXPECT_THAT(result["missing_ends"], IsEmpty());
  EXPECT_THAT(result["unknown_parents"], IsEmpty());
}

TEST_F(Tracing, ABadFolderFailsFirstAndALaterFailureIsSaidOnce) {
  EXPECT_THAT(run("RIPPLE_TRACE_DIR=dependencies.dot ripple report"), Refuses("cannot write a trace"));
  const Outcome outcome =
      run("(ulimit -f 1; RIPPLE_TRACE_DIR=traces ripple summary) 2>&1 | grep -c -e 'invocation trace "
          "incomplete' -e 'No files form'");
  EXPECT_THAT(outcome, Prints("2\n"));
  EXPECT_THAT(run("ripple trace traces"), Prints(HasSubstr("has no end")));
}

TEST_F(Tracing, ExclusiveTimeSubtractsTheUnionOfChildrenOnTheSameThread) {
  const std::string header =
      R"({"kind": "process", "schema": "incan.invocations/1", "epoch_ns": 1798871426482658344})"
      "\n";
  write("t/1-1.jsonl", header + begin("top", "", "build", 1, 0) + begin("a", "top", "check", 1, 10) +
                           begin("b", "top", "check", 1, 30) + begin("c", "top", "emit", 2, 0) +
                           begin("inner", "c", "emit", 2, 5) + end("inner", 15) + end("a", 40) +
                           end("b", 50) + end("c", 90) + begin("lost", "nowhere", "link", 1, 95) +
                           end("top", 100));
  write("t/2-1.jsonl", header + begin("child", "top", "rustc", 1, 0) + end("child", 70) + R"({"kind": "beg)");
  const nlohmann::json result = run("ripple trace t --format json").json();
  std::vector<std::string> functions;
  for (const nlohmann::json& row : result["functions"]) {
    functions.push_back(fmt::format("{} {} {}", row["function"].get<std::string>(),
                                    row["inclusive_ns"].dump(), row["exclusive_ns"].dump()));
  }
  EXPECT_THAT(functions, ElementsAre("emit 90 90", "rustc 70 70", "build 100 60", "check 50 50", "link 0 0"));
  EXPECT_EQ(result["repeated"][0]["function"], "check");
  EXPECT_EQ(result["repeated"][0]["inputs"], "input=a.incn");
  EXPECT_EQ(result["missing_ends"][0]["id"], "lost");
  EXPECT_EQ(result["unknown_parents"].size(), 1);
  EXPECT_EQ(result["gaps"].size(), 1);
  write("t/3-1.jsonl", header + "not JSON\n");
  EXPECT_THAT(run("ripple trace t"), Refuses("3-1.jsonl:2:"));
}

}  // namespace
}  // namespace ripple
