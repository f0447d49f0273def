#pragma once

#include "cursor.h"

namespace doclint::rust {

/// Adds the attributes and doc comments that matter for documentation to an outline.
class AttributeReader {
public:
  AttributeReader(Cursor& cursor, Outline& outline) : cursor_(cursor), outline_(outline) {}

  /// Reads the attributes before an item.
  void read_outer() { read_all(false); }
  /// Reads the `#![…]` and `//!` at the start of a body.
  void read_inner() { read_all(true); }
  /// Reads the `#[cfg(…)]` of a branch of `cfg_if!`, if it has one, and adds the condition that
  /// chooses the branch. `untaken` holds where no earlier branch does, and is narrowed.
  void read_branch(std::uint32_t& untaken);
  /// Reads the `#![predicate]` that the arguments of a macro call may start with.
  std::uint32_t read_leading_condition();
  /// Reads the argument of `include!` or `include_str!`. Empty if it cannot be worked out.
  std::string_view read_include_path();

private:
  void read_all(bool only_inner);
  void read_meta(std::uint32_t condition);
  void read_conditional(std::uint32_t outer);
  void read_doc(std::uint32_t condition);
  void read_doc_value(Attribute& piece);
  void read_deprecation(std::uint32_t condition);
  void read_lints(AttributeKind level, std::uint32_t condition);
  void read_derives(std::uint32_t condition);
  std::uint32_t read_condition();
  bool read_path_part(std::string& path);

  template <class Read> void for_each_argument(const Read& read);
  std::uint32_t add_condition(Condition condition);
  std::uint32_t negation_of(std::uint32_t condition);
  void add(AttributeKind kind, std::uint32_t condition, std::string_view text = {});

  Cursor& cursor_;
  Outline& outline_;
  std::uint32_t offset_ = 0;
  bool inner_ = false;
  bool follows_derive_ = false;
};

} // namespace doclint::rust
