// The disk as clang sees it. Each path is looked at once in a run, and each job notes which ones it asked
// for.
#pragma once

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/SetVector.h>
#include <llvm/ADT/StringMap.h>
#include <llvm/Support/VirtualFileSystem.h>

#include <optional>

#include "src/extract/clang/unit.hpp"

namespace ripple {

class Files : public llvm::vfs::ProxyFileSystem {
 public:
  struct Facts {
    llvm::ErrorOr<llvm::vfs::Status> status = std::error_code();
    std::optional<std::string> text;
    std::optional<std::string> directives;
    std::string state;  ///< As in Unit::Input. Empty for a file that was replaced.
  };
  using Entry = llvm::StringMapEntry<Facts>;

  explicit Files(const Request& request);

  llvm::ErrorOr<llvm::vfs::Status> status(const llvm::Twine& path) override;
  llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>> openFileForRead(const llvm::Twine& path) override;
  llvm::vfs::directory_iterator dir_begin(const llvm::Twine& folder, std::error_code& failure) override;
  [[nodiscard]] llvm::ErrorOr<std::string> getCurrentWorkingDirectory() const override { return folder_; }
  std::error_code setCurrentWorkingDirectory(const llvm::Twine& folder) override;

  [[nodiscard]] std::string absolute(const llvm::Twine& path) const;
  [[nodiscard]] const std::string& root() const { return root_; }
  /// Null if it cannot be read.
  const std::string* text_of(const llvm::Twine& path);

  llvm::SetVector<const Entry*> asked_for;
  bool serves_only_directives = false;
  /// By the place of an include in one of these texts. clang would count a file's lines anew for each source.
  llvm::DenseMap<const char*, std::uint32_t> lines_of_includes;

 private:
  Facts& facts_of(const llvm::Twine& path);
  const std::string* read(Facts& facts, const llvm::Twine& path);
  llvm::ErrorOr<llvm::vfs::Status> status_of(Facts& facts, const llvm::Twine& path);

  std::string root_;
  std::string folder_;
  llvm::StringMap<Facts> known_;
  std::vector<const Entry*> replaced_;
};

}  // namespace ripple
