// The symbols of a unit: the project's declarations and macros as they are written, and who uses which.
#pragma once

#include <map>

#include "src/extract/clang/front_end/directives.hpp"
#include "src/extract/clang/front_end/identities.hpp"
#include "src/extract/clang/front_end/mentions.hpp"

namespace ripple {

class Symbols {
 public:
  Symbols(UnitBuilder& builder, const Mentions& mentions, const Directives& directives,
          Identities& identities)
      : builder_(builder), mentions_(mentions), directives_(directives), identities_(identities) {}

  /// A function or variable that is defined in this source, which gets the fingerprint of its code.
  std::uint32_t of_code(const clang::NamedDecl& definition);
  /// `none` outside the project. For what another source defines, it is the prototype.
  std::uint32_t of(const clang::NamedDecl& used, clang::SourceLocation used_at = {},
                   bool needs_only_name = false);
  std::uint32_t of(const MacroUse& use);
  /// For text that is only known by its words.
  std::uint32_t of_text(TextId path, std::uint32_t line, llvm::StringRef label, Fingerprint words);

  /// `user` is a symbol, `Unit::object` or `Unit::start_up`. Nothing is added for a `used` of `none`.
  void add_use(std::uint32_t user, std::uint32_t used, clang::SourceLocation at);
  /// Makes the object depend on a line that no declaration stands for.
  void add_loose_line(Place place, llvm::StringRef label);
  /// Adds what the symbols so far mention, and so on.
  void complete();
  /// Adds what each file needs from others.
  void add_needs();
  void add_need(clang::SourceLocation at, const clang::NamedDecl& used, bool needs_only_name = false);

  void add_need_of_source(const clang::NamedDecl& declaration);

  [[nodiscard]] Unit::Symbol& operator[](std::uint32_t symbol) { return builder_.unit.symbols[symbol]; }
  [[nodiscard]] bool is_in_source(std::uint32_t symbol) {
    return symbol >= Unit::start_up || (*this)[symbol].file == builder_.unit.head().source;
  }

 private:
  [[nodiscard]] const clang::NamedDecl& declaration_for(const clang::NamedDecl& declaration,
                                                        clang::SourceLocation used_at,
                                                        bool needs_only_name) const;
  std::uint32_t add(Fingerprint name, Place place, llvm::StringRef label, Unit::Sort sort, Fingerprint body);
  void add_mentions(std::uint32_t symbol, const clang::NamedDecl& written);
  void add_need(Place place, clang::SourceLocation declared_at, std::uint32_t type_name);

  UnitBuilder& builder_;
  const Mentions& mentions_;
  const Directives& directives_;
  Identities& identities_;
  llvm::DenseMap<const void*, std::uint32_t> known_;
  llvm::DenseMap<const void*, std::uint32_t> known_names_;
  std::map<std::uint64_t, std::uint32_t> by_id_;
  std::vector<std::pair<std::uint32_t, const clang::NamedDecl*>> pending_;
  llvm::DenseSet<std::pair<std::uint32_t, std::uint32_t>> uses_;
  llvm::DenseSet<std::tuple<TextId, TextId, std::uint64_t>> needs_;
};

/// Whether one source defines it for all the others, so that they do not see its code.
[[nodiscard]] bool is_defined_once(const clang::NamedDecl& declaration);

}  // namespace ripple
