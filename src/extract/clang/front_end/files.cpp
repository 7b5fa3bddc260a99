#include "src/extract/clang/front_end/files.hpp"

#include <llvm/Support/Path.h>

#include "analyzer/loaders/io/digest.hpp"
#include "analyzer/support/text.hpp"
#include "src/extract/clang/front_end/tokens.hpp"

namespace ripple {
namespace {

class OpenFile : public llvm::vfs::File {
 public:
  OpenFile(llvm::vfs::Status status, llvm::StringRef text) : status_(std::move(status)), text_(text) {}

  llvm::ErrorOr<llvm::vfs::Status> status() override { return status_; }
  llvm::ErrorOr<std::unique_ptr<llvm::MemoryBuffer>> getBuffer(const llvm::Twine& name, std::int64_t /*size*/,
                                                               bool /*ends_in_nul*/,
                                                               bool /*is_volatile*/) override {
    return llvm::MemoryBuffer::getMemBuffer(text_, name.str());
  }
  std::error_code close() override { return {}; }

 private:
  llvm::vfs::Status status_;
  llvm::StringRef text_;
};

llvm::vfs::Status status_of_file(const llvm::Twine& name, llvm::sys::fs::UniqueID id, std::size_t size) {
  return {name, id, {}, 0, 0, size, llvm::sys::fs::file_type::regular_file, llvm::sys::fs::all_read};
}

}  // namespace

Files::Files(const Request& request) : ProxyFileSystem(llvm::vfs::getRealFileSystem()), root_(request.root) {
  for (TextId index = 0; index < request.replacements.size(); index += 2) {
    Facts& facts = facts_of(std::string(request.replacements[index]));
    facts.text = request.replacements[index + 1];
    facts.status = status_of_file(
        "", facts.status ? facts.status->getUniqueID() : llvm::vfs::getNextVirtualUniqueID(), 0);
    facts.state.clear();
    replaced_.push_back(&*known_.find(absolute(std::string(request.replacements[index]))));
  }
}

std::string Files::absolute(const llvm::Twine& path) const {
  llvm::SmallString<256> whole;
  path.toVector(whole);
  if (whole.empty() || whole.front() != '/') whole.assign(folder_ + '/' + std::string(whole));
  const std::string_view spelled(whole.data(), whole.size());
  if (contains(spelled, "/./") || contains(spelled, "//") || spelled.ends_with("/.") ||
      spelled.ends_with('/'))
    llvm::sys::path::remove_dots(whole);
  return std::string(whole);
}

Files::Facts& Files::facts_of(const llvm::Twine& path) {
  const auto [entry, is_new] = known_.try_emplace(absolute(path));
  asked_for.insert(&*entry);
  Facts& facts = entry->second;
  if (!is_new) return facts;
  facts.status = getUnderlyingFS().status(real_path_of(entry->first(), root_));
  facts.state = facts.status ? Unit::present : Unit::missing;
  if (!facts.status || !facts.status->isRegularFile()) return facts;
  // A replaced file may be reached by another spelling.
  for (const Entry* replaced : replaced_) {
    if (replaced->second.status->equivalent(*facts.status)) facts = replaced->second;
  }
  return facts;
}

const std::string* Files::text_of(const llvm::Twine& path) { return read(facts_of(path), path); }

const std::string* Files::read(Facts& facts, const llvm::Twine& path) {
  if (!facts.text && facts.status && facts.status->isRegularFile()) {
    if (const auto buffer = getUnderlyingFS().getBufferForFile(real_path_of(absolute(path), root_))) {
      facts.text = (*buffer)->getBuffer().str();
      facts.state = content_digest(*facts.text);
    }
  }
  return facts.text ? &*facts.text : nullptr;
}

llvm::ErrorOr<llvm::vfs::Status> Files::status(const llvm::Twine& path) {
  return status_of(facts_of(path), path);
}

llvm::ErrorOr<llvm::vfs::Status> Files::status_of(Facts& facts, const llvm::Twine& path) {
  if (!facts.status) return facts.status;
  if (!facts.status->isRegularFile() || !(serves_only_directives || facts.text))
    return llvm::vfs::Status::copyWithNewName(*facts.status, path);
  if (read(facts, path) == nullptr) return std::make_error_code(std::errc::permission_denied);
  if (serves_only_directives && !facts.directives) facts.directives = directives_of(*facts.text);
  return status_of_file(path, facts.status->getUniqueID(),
                        (serves_only_directives ? facts.directives : facts.text)->size());
}

llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>> Files::openFileForRead(const llvm::Twine& path) {
  Facts& facts = facts_of(path);
  if (!facts.status) return facts.status.getError();
  if (read(facts, path) == nullptr)
    return std::make_error_code(facts.status->isDirectory() ? std::errc::is_a_directory
                                                            : std::errc::permission_denied);
  const llvm::vfs::Status found = *status_of(facts, path);
  return std::make_unique<OpenFile>(found, *(serves_only_directives ? facts.directives : facts.text));
}

llvm::vfs::directory_iterator Files::dir_begin(const llvm::Twine& folder, std::error_code& failure) {
  return getUnderlyingFS().dir_begin(real_path_of(absolute(folder), root_), failure);
}

std::error_code Files::setCurrentWorkingDirectory(const llvm::Twine& folder) {
  folder_ = folder.str();
  return {};
}

}  // namespace ripple
