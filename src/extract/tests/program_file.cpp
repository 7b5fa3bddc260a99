#include "src/extract/tests/program_file.hpp"

#include <elf.h>

#include <cstring>
#include <filesystem>
#include <fstream>
#include <map>

#include "analyzer/support/text.hpp"

namespace ripple {
namespace {

// Only a few sections are read, since debug information can make a file gigabytes long.
class Sections {
 public:
  explicit Sections(const std::string& path) : file_(path, std::ios::binary) {
    std::error_code missing;
    size_ = std::filesystem::file_size(path, missing);
    const auto head = record_at<Elf64_Ehdr>(0);
    if (missing || std::memcmp(head.e_ident, ELFMAG, SELFMAG) != 0 || head.e_ident[EI_CLASS] != ELFCLASS64)
      return;
    const auto section = [&](std::size_t index) {
      return record_at<Elf64_Shdr>(head.e_shoff + index * sizeof(Elf64_Shdr));
    };
    const std::string names = bytes_at(section(head.e_shstrndx).sh_offset, section(head.e_shstrndx).sh_size);
    for (std::size_t index = 0; index < head.e_shnum; ++index) {
      if (const Elf64_Shdr each = section(index); each.sh_name < names.size())
        by_name_[&names[each.sh_name]] = each;
    }
  }

  [[nodiscard]] bool has(const std::string& name) const { return by_name_.contains(name); }
  std::string operator[](const std::string& name) {
    return has(name) ? bytes_at(by_name_[name].sh_offset, by_name_[name].sh_size) : "";
  }

 private:
  std::string bytes_at(std::uint64_t offset, std::uint64_t count) {
    std::string bytes(file_ && offset <= size_ && count <= size_ - offset ? count : 0, '\0');
    if (!bytes.empty())
      file_.seekg(static_cast<std::streamoff>(offset)).read(bytes.data(), std::ssize(bytes));
    return bytes;
  }

  template <typename Record>
  Record record_at(std::uint64_t offset) {
    Record record{};
    bytes_at(offset, sizeof(Record)).copy(reinterpret_cast<char*>(&record), sizeof(Record));
    return record;
  }

  std::ifstream file_;
  std::uint64_t size_ = 0;
  std::map<std::string, Elf64_Shdr> by_name_;
};

}  // namespace

ProgramFile read_program_file(const std::string& path) {
  Sections sections(path);
  std::string imports = sections[".dynstr"];
  const auto imports_any = [&](std::string_view names) {
    return any_word(names,
                    [&](std::string_view name) { return contains(imports, std::string(name) + '\0'); });
  };
  ProgramFile program{sections.has(".dynamic") && !sections.has(".interp"),
                      imports_any("dlopen dlmopen lt_dlopenext g_module_open")};
  if (!sections.has(".dynamic") || imports_any("system popen execl execle execlp execv execve execvp execvpe "
                                               "posix_spawn posix_spawnp g_spawn_sync uv_spawn"))
    imports += sections[".rodata"];
  program.mentions = std::move(imports);
  return program;
}

}  // namespace ripple
