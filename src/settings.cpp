#include "src/settings.hpp"

#include "analyzer/flow.hpp"
#include "analyzer/loaders/load_options.hpp"
#include "analyzer/selection.hpp"

namespace ripple {

std::vector<Option> stored_options(Settings& settings) {
  return {
      {"--mode", "", "What a change follows, and where it stops (default: file)", &settings.mode,
       choices_of<Mode>()},
      {"--edit", "", "Assume that signatures change too, or only bodies (default: any)", &settings.edit,
       choices_of<EditScope>()},
      {"--project", "GLOB", "The project's files, instead of the default; may be repeated",
       &settings.project},
      {"--exclude", "GLOB", "Files that are not the project's; may be repeated", &settings.exclude},
      {"--count", "", "Which affected files are counted (default: all)", &settings.count,
       choices_of<CountScope>()},
      {"--all", "", "List files outside the project too", &settings.all},
      {"--edges", "", "Whether a -> b says that a uses b, or that a feeds b", &settings.edges,
       choices_of<EdgeMeaning>()},
      {"--names", "", "Which part of a DOT node names its file", &settings.names, choices_of<NameSource>()},
      {"-j,--jobs", "N", "How many threads to use (default: one for each core)", &settings.jobs},
  };
}

Option root_option(Settings& settings) {
  return {"--root", "DIR", "The project's folder (default: the nearest with a ripple.toml, else this one)",
          &settings.root};
}

std::vector<Option> graph_options(Settings& settings, bool graph_required) {
  const std::string kinds = "A DOT file, a folder of them, or - for standard input";
  return std::vector<Option>{
             {"GRAPH",
              "",
              graph_required ? kinds : kinds + " (default: dependencies.dot)",
              &settings.graph,
              {},
              graph_required},
             root_option(settings),
         } +
         stored_options(settings);
}

}  // namespace ripple
