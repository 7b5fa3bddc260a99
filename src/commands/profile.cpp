#include <memory>

#include "analyzer/loaders/profiles/build_records.hpp"
#include "analyzer/support/text.hpp"
#include "reports/profile_report.hpp"
#include "src/cli/invocation.hpp"
#include "src/cli/options.hpp"
#include "src/cli/output_file.hpp"
#include "src/commands/commands.hpp"
#include "src/system/environment.hpp"

namespace ripple {
namespace {

struct ProfileArguments {
  Settings settings;
  Texts records;
  Text output;
};

Exit run(const ProfileArguments& arguments) {
  const Workspace workspace = open_workspace(arguments.settings);
  const bool cache_is_off =
      any_word("CCACHE_DISABLE CCACHE_RECACHE SCCACHE_RECACHE",
               [](std::string_view name) { return !environment(std::string(name).c_str()).empty(); });
  write_output(arguments.output.value_or("-"),
               format_profile(measure_costs(arguments.records, workspace.root(), cache_is_off)));
  return Exit::success;
}

}  // namespace

Command profile_command() {
  const auto arguments = std::make_shared<ProfileArguments>();
  return {"profile",
          "Measured cost for each file, for --profile on the other commands",
          "ripple profile build/.ninja_log -o profile.json",
          {{"RECORD",
            "",
            "A .ninja_log, a trace from clang or tsc, or a folder that holds them",
            &arguments->records,
            {},
            true},
           result_output_option(arguments->output),
           root_option(arguments->settings)},
          [arguments] { return run(*arguments); }};
}

}  // namespace ripple
