#include "src/extract/clang/front_end/invocation.hpp"

#include <clang/Driver/Compilation.h>
#include <clang/Driver/Driver.h>
#include <clang/Driver/Job.h>
#include <clang/Lex/HeaderSearchOptions.h>
#include <clang/Lex/PreprocessorOptions.h>
#include <clang/Tooling/ArgumentsAdjusters.h>
#include <clang/Tooling/JSONCompilationDatabase.h>
#include <llvm/Support/Path.h>

#include <map>

#include "analyzer/model/root.hpp"
#include "analyzer/support/text.hpp"
#include "src/extract/clang/front_end/compat.hpp"

namespace ripple {
namespace {

namespace tooling = clang::tooling;
using Words = std::vector<std::string>;

std::vector<const char*> pointers_to(const Words& words) {
  std::vector<const char*> pointers;
  for (const std::string& word : words) pointers.push_back(word.c_str());
  return pointers;
}

// The driver itself writes the files that -MJ and -gen-cdb-fragment-path name.
Words only_reading(Words words, const std::string& source) {
  for (const auto& adjust :
       {tooling::getClangStripDependencyFileAdjuster(), tooling::getClangSyntaxOnlyAdjuster()})
    words = adjust(words, source);
  std::erase(words, "-gen-cdb-fragment-path");
  words.insert(words.begin() + 1, "-resource-dir=" RIPPLE_CLANG_RESOURCES);
  return words;
}

void add_flags(const llvm::opt::ArgList& arguments, Invocation& invocation) {
  for (const llvm::opt::Arg* argument : arguments) {
    const auto is_any = [&](auto... ids) { return (argument->getOption().matches(ids) || ...); };
    using namespace options;
    if (is_any(OPT_INPUT, OPT_o, OPT__SLASH_Fo, OPT_Diag_Group, OPT_w, OPT_DebugInfo_Group, OPT_M_Group,
               OPT_resource_dir, OPT_resource_dir_EQ) ||
        argument->getAsString(arguments).starts_with("-fdiagnostics-"))
      continue;
    (is_any(OPT_Preprocessor_Group) ? invocation.preprocessor_flags : invocation.code_flags)
        << argument->getAsString(arguments);
  }
}

// The arguments of the compiler proper, for this source.
Words front_end_arguments(const clang::driver::Compilation& compilation, const std::string& source) {
  Words chosen;
  for (const clang::driver::Command& job : compilation.getJobs()) {
    const Words words(job.getArguments().begin(), job.getArguments().end());
    if (!words.empty() && words.front() == "-cc1" &&
        (chosen.empty() || base_name(words.back()) == base_name(source)))
      chosen.assign(words.begin() + 1, words.end());
  }
  return chosen;
}

// A precompiled header may be another compiler's, so the header that it was made from is read.
void read_precompiled_header_as_text(clang::PreprocessorOptions& options) {
  const std::string header(without_extension(std::exchange(options.ImplicitPCHInclude, "")));
  const bool is_named = std::ranges::any_of(
      options.Includes, [&](const std::string& path) { return base_name(path) == base_name(header); });
  if (!header.empty() && !is_named && options.PCHThroughHeader.empty())
    options.Includes.insert(options.Includes.begin(), header);
  options.PCHThroughHeader.clear();
  options.PCHWithHdrStop = false;
}

void make_quiet_and_repeatable(clang::CompilerInvocation& options) {
  options.getDependencyOutputOpts() = {};
  clang::FrontendOptions& front_end = options.getFrontendOpts();
  front_end.DisableFree = false;
  front_end.StatsFile.clear();
  front_end.Plugins.clear();
  front_end.AddPluginActions.clear();
  clang::DiagnosticOptions& diagnostics = options.getDiagnosticOpts();
  diagnostics.DiagnosticLogFile.clear();
  diagnostics.DiagnosticSerializationFile.clear();
  diagnostics.Warnings = {"no-everything"};
  diagnostics.IgnoreWarnings = true;
  diagnostics.ErrorLimit = 1;
  diagnostics.ShowCarets = false;
  read_precompiled_header_as_text(options.getPreprocessorOpts());
  for (const char* macro :
       {"__DATE__=\"Jan  1 1970\"", "__TIME__=\"00:00:00\"", "__TIMESTAMP__=\"Thu Jan  1 00:00:00 1970\""})
    options.getPreprocessorOpts().addMacroDef(macro);
}

Invocation ask_driver(tooling::CompileCommand command, const Words& words, llvm::StringRef database,
                      const llvm::IntrusiveRefCntPtr<Files>& files) {
  Invocation invocation;

  // Flags that only the build's compiler knows are errors to the driver, which goes on.
  SilentDiagnostics silence;
  const auto program = llvm::sys::findProgramByName(words.front());
  clang::driver::Driver driver(program ? *program : words.front(), llvm::sys::getDefaultTargetTriple(),
                               silence.engine, "", files);
  driver.setCheckInputsExist(false);
  const std::unique_ptr<clang::driver::Compilation> compilation(driver.BuildCompilation(pointers_to(words)));
  Words arguments = compilation ? front_end_arguments(*compilation, command.Filename) : Words();
  const auto language_flag = std::find(arguments.rbegin(), arguments.rend(), "-x");
  if (language_flag == arguments.rend() || is_one_of(*language_flag.base(), "cuda hip cl ir assembler"))
    return invocation;
  add_flags(compilation->getInputArgs(), invocation);

  const std::string language = *language_flag.base();
  command.CommandLine.front() = real_path_of(command.CommandLine.front(), files->root());
  std::erase_if(command.CommandLine, [&](const std::string& word) {
    return word.starts_with("--target=") && !contains(database, word);
  });
  if (!driver.IsCLMode())
    invocation.compiler =
        compiler_of(command.CommandLine, real_path_of(command.Directory, files->root()), language);
  if (!invocation.compiler.path.empty())
    files->text_of(
        from_seen_root(invocation.compiler.path, files->root()));  // So that an upgrade is noticed.
  if (const std::string standard = invocation.compiler.standard();
      !standard.empty() && !language.starts_with("assembler"))
    arguments.push_back(standard);
  // Modules of headers would be built, and written to a cache.
  std::erase(arguments, "-fmodules");
  std::erase(arguments, "-fimplicit-module-maps");
  arguments.push_back("-fmacro-prefix-map=" + files->root() + "/=" + std::string(seen_root) + '/');

  invocation.options = std::make_shared<clang::CompilerInvocation>();
  clang::CompilerInvocation::CreateFromArgs(*invocation.options, pointers_to(arguments), silence.engine);
  make_quiet_and_repeatable(*invocation.options);
  return invocation;
}

Invocation with_source(Invocation invocation, const std::string& source) {
  invocation.options = std::make_shared<clang::CompilerInvocation>(*invocation.options);
  clang::FrontendInputFile& input = invocation.options->getFrontendOpts().Inputs.front();
  input = {source, input.getKind(), input.isSystem()};
  return invocation;
}

// What the commands of one target have in common. Of a source's name, the driver reads only the ending.
Words without_own_names(Words words, const std::string& source, const std::string& folder) {
  if (const auto output = std::ranges::find(words, "-o"); words.end() - output > 1) output[1].clear();
  if (std::ranges::count(words, source) == 1)
    *std::ranges::find(words, source) = llvm::sys::path::extension(source);
  words.push_back(folder);
  return words;
}

}  // namespace

Invocation invocation_of(llvm::StringRef database, const llvm::IntrusiveRefCntPtr<Files>& files) {
  std::string ignored;
  std::unique_ptr<tooling::CompilationDatabase> commands = tooling::JSONCompilationDatabase::loadFromBuffer(
      database, ignored, tooling::JSONCommandLineSyntax::AutoDetect);
  if (!commands) return {};
  tooling::CompileCommand command = commands->getAllCompileCommands().front();
  files->setCurrentWorkingDirectory(command.Directory);
  if (command.CommandLine.empty() || command.CommandLine.front().ends_with("nvcc")) return {};
  command = tooling::inferTargetAndDriverMode(tooling::expandResponseFiles(std::move(commands), files))
                ->getAllCompileCommands()
                .front();
  Words words = only_reading(command.CommandLine, command.Filename);
  for (std::string& word : words) word = from_seen_root(word, files->root());

  // The driver takes a fifth of the time for a source in C, so its answer serves all with the same flags.
  struct Answer {
    Invocation invocation;
    llvm::SetVector<const Files::Entry*> asked_for;
  };
  static std::map<Words, Answer> answers;
  const std::string source = from_seen_root(command.Filename, files->root());
  const Words key = without_own_names(words, source, command.Directory);
  const auto known = answers.find(key);
  if (known == answers.end()) {
    const auto response_files = std::exchange(files->asked_for, {});
    Invocation invocation = ask_driver(command, words, database, files);
    if (invocation.options && invocation.options->getFrontendOpts().Inputs.front().getFile() == source)
      answers[key] = {with_source(invocation, source), files->asked_for};
    files->asked_for.insert(response_files.begin(), response_files.end());
    return invocation;
  }
  const Answer& answer = known->second;
  files->asked_for.insert(answer.asked_for.begin(), answer.asked_for.end());
  return with_source(answer.invocation, source);
}

}  // namespace ripple
