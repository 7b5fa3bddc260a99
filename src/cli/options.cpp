#include "src/cli/options.hpp"

#include "analyzer/impact/flow.hpp"
#include "analyzer/impact/selection.hpp"
#include "analyzer/loaders/dot/dot_input.hpp"
#include "analyzer/loaders/load_graph.hpp"

namespace ripple {
namespace {

Texts or_auto(Texts choices) {
  choices.emplace_back("auto");
  return choices;
}

Option flag(std::string name, std::string negation, std::string help, Flag& target) {
  return {
      .names = std::move(name), .help = std::move(help), .target = &target, .negation = std::move(negation)};
}

std::vector<Option> reading_options(Settings& settings) {
  return {{"--dialect", "", "Which tool wrote the DOT (default: recognised from its content)",
           &settings.dialect, or_auto(dialect_names())},
          {"--edges", "", "Whether a -> b says that a uses b, or that a feeds b", &settings.edges,
           or_auto(choices_of<EdgeMeaning>())},
          {"--names", "", "Which part of a DOT node names its file", &settings.names,
           or_auto(choices_of<NameSource>())},
          jobs_option(settings),
          no_cache_option(settings)};
}

}  // namespace

std::vector<Option> question_options(Settings& settings) {
  return {{"--mode", "",
           "What a change follows, and where it stops (default: file; outside C and C++, summary, explain "
           "and HTML prefer signature)",
           &settings.mode, choices_of<Mode>()},
          {"--edit", "", "Assume that signatures change too, or only bodies (default: any)", &settings.edit,
           choices_of<EditScope>()},
          {"--project", "GLOB", "The project's files, instead of the default; may be repeated",
           &settings.project},
          {"--exclude", "GLOB", "Files that are not the project's; may be repeated", &settings.exclude},
          {"--count", "", "Which affected files are counted (default: all)", &settings.count,
           choices_of<CountScope>()},
          flag("--all", "--no-all", "List files outside the project too", settings.all)};
}

std::vector<Option> stored_options(Settings& settings) {
  return question_options(settings) + reading_options(settings) +
         std::vector{known_only_option(settings), invalidate_all_option(settings), tests_option(settings)};
}

std::vector<Option> policy_options(PolicySettings& policy) {
  return {
      {"--file-growth-percent", "N", "A count may grow by this share (default: 10)",
       &policy.file_growth_percent},
      {"--file-growth-min", "N", "A count may grow by fewer files than this (default: 5)",
       &policy.file_growth_min},
      {"--file-growth-min-seconds", "N", "The same, with a profile (default: 1)",
       &policy.file_growth_min_seconds},
      {"--total-growth-percent", "N", "The sum of the counts may grow by this share (default: 5)",
       &policy.total_growth_percent},
      {"--total-growth-min", "N", "The sum may grow by fewer files than this (default: 20)",
       &policy.total_growth_min},
      {"--total-growth-min-seconds", "N", "The same, with a profile (default: 4)",
       &policy.total_growth_min_seconds},
      {"--text-growth-percent", "N",
       "The text that C and C++ sources read may grow by this share (default: 10)",
       &policy.text_growth_percent},
      {"--text-growth-min", "N", "That text may grow by fewer kilobytes than this (default: 1000)",
       &policy.text_growth_min},
      {"--max-count", "GLOB=N", "A budget for the count of each file that matches; may be repeated",
       &policy.max_counts},
      {"--max-mean", "N", "A budget for the mean count", &policy.max_mean},
      {"--max-cycle", "N", "A budget for the files in one cycle", &policy.max_cycle},
      flag("--no-new-cycles", "--allow-new-cycles", "Fail if files form a new cycle", policy.no_new_cycles)};
}

Option known_only_option(Settings& settings) {
  return flag("--known-only", "--no-known-only",
              "Answer for what the graph knows, even if its gaps could hide more", settings.known_only);
}

Option invalidate_all_option(Settings& settings) {
  return {"--invalidate-all", "GLOB",
          "Files whose change affects everything, instead of the usual build files; may be repeated",
          &settings.invalidate_all};
}

Option tests_option(Settings& settings) {
  return {"--tests", "GLOB",
          "The files that hold tests, instead of the usual ones and beside those of CTest or Meson; may be "
          "repeated",
          &settings.tests};
}

Option root_option(Settings& settings) {
  return {"--root", "DIR", "The project's folder (default: the nearest with a ripple.toml, else this one)",
          &settings.root};
}

Option no_cache_option(Settings& settings) {
  return flag("--no-cache", "--cache", "Neither use nor keep the results of earlier runs", settings.no_cache);
}

Option jobs_option(Settings& settings) {
  return {"-j,--jobs", "N", "How many threads to use (default: one for each core)", &settings.jobs};
}

std::vector<Option> graph_options(Settings& settings) {
  return std::vector<Option>{
             {"GRAPH", "", kinds_of_graph() + ", a folder that holds some, or - (default: dependencies.dot)",
              &settings.graph},
             root_option(settings),
             {"--config", "FILE", "Settings to use instead of the root's ripple.toml", &settings.config},
         } +
         question_options(settings) + reading_options(settings);
}

std::vector<Option> base_options(BaseSettings& base) {
  return {{"--base", "OLD", "The graph from before the change, to compare with", &base.graph},
          {"--base-root", "DIR", "The root of the checkout that OLD was made in, if that is another one",
           &base.root}};
}

Option profile_option(WeightingSettings& settings) {
  return {"--profile", "FILE", "Work in seconds, with the costs from `ripple profile`", &settings.profile};
}

std::vector<Option> cost_options(WeightingSettings& settings) {
  return {profile_option(settings),
          {.names = "--history",
           .value_name = "[N]",
           .help = "Weight each file by how many of the last N commits changed it (default: 500)",
           .target = &settings.history,
           .implied_value = "500"}};
}

std::vector<Option> assumption_options(WhatIfSettings& settings) {
  return {{"--assume-declared", "SYMBOL", "As if this function had a firm return type; may be repeated",
           &settings.assume_declared},
          {"--assume-cut", "A B", "As if A did not depend on B; may be repeated", &settings.assume_cut}};
}

}  // namespace ripple
