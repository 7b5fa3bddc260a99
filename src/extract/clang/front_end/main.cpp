// ripple-clang reads a Request from standard input, and writes a Unit for each of its jobs as soon as it has
// it. It is a program of its own so that Ripple needs no clang, and so that a source which crashes clang
// costs only itself.
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendActions.h>
#include <clang/Tooling/Tooling.h>
#include <llvm/Support/TargetSelect.h>
#include <unistd.h>

#include "src/extract/clang/front_end/compat.hpp"
#include "src/extract/clang/front_end/object.hpp"

namespace ripple {
namespace {

class FirstError : public clang::DiagnosticConsumer {
 public:
  void HandleDiagnostic(clang::DiagnosticsEngine::Level level, const clang::Diagnostic& diagnostic) override {
    DiagnosticConsumer::HandleDiagnostic(level, diagnostic);
    if (level < clang::DiagnosticsEngine::Error || !message.empty()) return;
    diagnostic.FormatDiagnostic(message);
    if (!diagnostic.hasSourceManager() || diagnostic.getLocation().isInvalid()) return;
    const clang::PresumedLoc place = diagnostic.getSourceManager().getPresumedLoc(diagnostic.getLocation());
    if (place.isValid())
      message.append({" (", base_name(place.getFilename()), ":", std::to_string(place.getLine()), ")"});
  }

  llvm::SmallString<128> message;
};

template <typename Base>
class Reader : public Base {
 public:
  Reader(const Invocation& invocation, UnitBuilder& builder) : invocation_(invocation), builder_(builder) {}

 private:
  static constexpr bool wants_symbols = std::is_same_v<Base, clang::ASTFrontendAction>;

  std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance& /*compiler*/,
                                                        llvm::StringRef /*file*/) override {
    auto definitions = std::make_unique<Definitions>();
    definitions_ = definitions.get();
    return definitions;
  }

  void ExecuteAction() override {
    clang::CompilerInstance& compiler = this->getCompilerInstance();
    clang::Preprocessor& preprocessor = compiler.getPreprocessor();
    builder_.sources = &compiler.getSourceManager();
    builder_.unit.head().source = builder_.path_of(builder_.sources->getMainFileID());
    preprocessor.addPPCallbacks(watch_directives(preprocessor, builder_, directives_, wants_symbols));
    Base::ExecuteAction();
    if (compiler.getDiagnostics().hasErrorOccurred()) return;
    builder_.unit.head().outcome = wants_symbols ? Unit::analyzed : Unit::only_includes;
    builder_.unit.head().is_for_other_compiler = invocation_.compiler.is_this_clang() ? 0 : 1;
    const std::vector<OtherBranch> branches =
        find_other_branches(preprocessor, invocation_.compiler, directives_, builder_);
    if (wants_symbols)
      describe_object(compiler.getASTContext(), *definitions_, directives_, branches, invocation_, builder_);
  }

  const Invocation& invocation_;
  UnitBuilder& builder_;
  Directives directives_;
  const Definitions* definitions_ = nullptr;
};

struct Readers : clang::tooling::FrontendActionFactory {
  Readers(const Invocation& invocation, UnitBuilder& builder) : invocation(invocation), builder(builder) {}

  std::unique_ptr<clang::FrontendAction> create() override {
    if (builder.files.serves_only_directives)
      return std::make_unique<Reader<clang::PreprocessOnlyAction>>(invocation, builder);
    return std::make_unique<Reader<clang::ASTFrontendAction>>(invocation, builder);
  }

  const Invocation& invocation;
  UnitBuilder& builder;
};

Unit run_job(bool wants_symbols, llvm::StringRef database, const llvm::IntrusiveRefCntPtr<Files>& files) {
  files->asked_for.clear();
  files->serves_only_directives = false;
  UnitBuilder builder(*files);
  const Invocation invocation = invocation_of(database, files);
  const std::size_t asked_by_driver = files->asked_for.size();
  builder.unit.head().outcome = invocation.options ? Unit::unreadable : Unit::other_language;
  if (invocation.options) {
    const clang::InputKind input = invocation.options->getFrontendOpts().Inputs.front().getKind();
    files->serves_only_directives = !wants_symbols || (input.getLanguage() != clang::Language::C &&
                                                       input.getLanguage() != clang::Language::CXX);
    FirstError error;
    const llvm::IntrusiveRefCntPtr manager(new clang::FileManager({}, files));
    Readers(invocation, builder)
        .runInvocation(invocation.options, manager.get(), std::make_shared<clang::PCHContainerOperations>(),
                       &error);
    builder.unit.head().failure = builder.text(error.message);
  }
  llvm::DenseSet<TextId> included{builder.unit.head().source};
  for (const Unit::Include& include : builder.unit.includes) included.insert(include.header);
  for (const Files::Entry* entry : files->asked_for) {
    const TextId path = builder.text(entry->first());
    const bool is_file = entry->second.status && entry->second.status->isRegularFile();
    if (is_file && builder.unit.inputs.size() >= asked_by_driver && !included.contains(path))
      builder.unit.other_reads.push_back(path);
    builder.unit.inputs.push_back({path, builder.text(entry->second.state)});
  }
  return std::move(builder).finish();
}

}  // namespace
}  // namespace ripple

int main() {  // NOLINT(bugprone-exception-escape): Ripple takes any failure for a crash.
  using namespace ripple;
  // Flags such as --version make the driver print.
  llvm::raw_fd_ostream results(dup(STDOUT_FILENO), true);
  dup2(STDERR_FILENO, STDOUT_FILENO);
  llvm::InitializeAllTargetInfos();
  const auto input = llvm::MemoryBuffer::getSTDIN();
  std::string_view bytes = (*input)->getBuffer();
  const auto request = unpacked<Request>(bytes);
  const llvm::IntrusiveRefCntPtr files(new Files(request));
  for (TextId index = 0; index < request.jobs.size(); index += 2) {
    Unit unit = run_job(request.jobs[index] == "symbols", std::string(request.jobs[index + 1]), files);
    (results << packed(unit)).flush();
  }
  _exit(0);  // Freeing what was kept for other jobs would take a tenth of a small run.
}
