#include "src/cli/options.hpp"

#include "analyzer/impact/flow.hpp"
#include "analyzer/impact/selection.hpp"
#include "analyzer/languages.hpp"
#include "analyzer/loaders/dot/dot_input.hpp"
#include "analyzer/loaders/io/files.hpp"

namespace ripple {
namespace {

bool is_source_file(std::string_view word) { return is_source_code(word) && !is_folder(std::string(word)); }

}  // namespace

std::vector<Option> stored_options(Settings& settings) {
  return {
      {"--mode", "",
       "What a change follows, and where it stops (default: file; summary, explain and HTML prefer "
       "signature)",
       &settings.mode, choices_of<Mode>()},
      {"--edit", "", "Assume that signatures change too, or only bodies (default: any)", &settings.edit,
       choices_of<EditScope>()},
      {"--project", "GLOB", "The project's files, instead of the default; may be repeated",
       &settings.project},
      {"--exclude", "GLOB", "Files that are not the project's; may be repeated", &settings.exclude},
      {"--count", "", "Which affected files are counted (default: all)", &settings.count,
       choices_of<CountScope>()},
      {"--all", "", "List files outside the project too", &settings.all},
      {"--dialect", "", "Which tool wrote the DOT (default: recognised from its content)", &settings.dialect,
       dialect_names()},
      {"--edges", "", "Whether a -> b says that a uses b, or that a feeds b", &settings.edges,
       choices_of<EdgeMeaning>()},
      {"--names", "", "Which part of a DOT node names its file", &settings.names, choices_of<NameSource>()},
      jobs_option(settings),
      {"--no-cache", "", "Neither use nor keep the loaded form of a large graph", &settings.no_cache},
  };
}

Option root_option(Settings& settings) {
  return {"--root", "DIR", "The project's folder (default: the nearest with a ripple.toml, else this one)",
          &settings.root};
}

std::vector<Option> graph_options(Settings& settings, bool names_follow) {
  return std::vector<Option>{
             {.names = "GRAPH",
              .help = "A DOT file or .tsbuildinfo, a folder of either, a build folder, or - (default: "
                      "dependencies.dot)",
              .target = &settings.graph,
              .passes_on = names_follow ? is_source_file : nullptr},
             root_option(settings),
             {"--config", "FILE", "Settings to use instead of the root's ripple.toml", &settings.config},
         } +
         stored_options(settings);
}

Option jobs_option(Settings& settings) {
  return {"-j,--jobs", "N", "How many threads to use (default: one for each core)", &settings.jobs};
}

std::vector<Option> base_options(BaseSettings& base) {
  return {{"--base", "OLD", "The graph from before the change, to compare with", &base.graph},
          {"--base-root", "DIR", "The root of the checkout that OLD was made in, if it has absolute names",
           &base.root}};
}

}  // namespace ripple
