#pragma once

#include "doclint/base/span.h"

#include <deque>
#include <optional>
#include <span>
#include <string>
#include <vector>

// The outline of one Rust file: what it declares, with every `cfg` still undecided.
namespace doclint::rust {

/// One node of a `cfg` predicate. Its operands stand before it in `Outline::conditions`.
struct Condition {
  enum class Kind : std::uint8_t { option, all, any, none };
  Kind kind = Kind::all;
  std::string_view name{};
  std::string_view value{};
  std::vector<std::uint32_t> operands{};
};
/// The first condition of every outline, which always holds.
inline constexpr std::uint32_t unconditional = 0;

enum class AttributeKind : std::uint8_t {
  doc,
  deprecation_note,
  cfg, ///< the item exists only where `condition` holds
  hidden,
  inlining, ///< on a `use`; `text` is "inline" or "no_inline"
  derive,   ///< `text` is the last segment of its path
  path,
  allow, ///< or `expect`; `text` is the lint
  warn,
  deny,      ///< or `forbid`
  macro_use, ///< `text` is one macro of its list, or empty for all
  macro_export,
  no_std,
  proc_macro,    ///< `text` is the name of a derive, else empty
  foreign_macro, ///< an attribute or derive that may add items; `text` is its name
  reprints_docs, ///< an attribute or derive that copies the docs, as into a `--help` text
};

enum class DocSyntax : std::uint8_t {
  line_comment,
  block_comment,
  string,
  raw_string,
  include, ///< the text is a path, with `${NAME}` for `env!("NAME")`
  opaque,  ///< a macro call whose text is unknown
};

struct Attribute {
  AttributeKind kind = AttributeKind::doc;
  DocSyntax syntax = DocSyntax::opaque;
  bool inner = false;
  bool continues = false; ///< a later argument of the same `concat!`
  bool is_word = false;   ///< opaque, but only a word inside a line, such as the crate's version
  std::uint32_t condition = unconditional;
  std::string_view text{};  ///< without delimiters, escapes as written
  std::uint32_t offset = 0; ///< of its name, or of the doc comment
};

enum class ItemKind : std::uint8_t {
  module,
  function,
  structure,
  enumeration,
  union_type,
  trait,
  type_alias,
  constant,
  static_item,
  field,
  variant,
  macro_rules, ///< holds the docs of its body, and a group for each copy that a wrapper makes
  macro,       ///< `macro name { … }`, which has a path like any other item
  impl,
  header_type, ///< a type or trait that the header of its parent `impl` names
  use,         ///< holds imports and globs
  import,
  glob,
  extern_crate,
  group,      ///< braces that make no scope: an `extern` block, a branch of `cfg_if!`
  macro_call, ///< holds whatever in its arguments reads as an item
  include,    ///< `include!`; the name is a path as for DocSyntax::include
  stray_docs, ///< docs that no item follows
};

enum class Visibility : std::uint8_t { inherited, restricted, everywhere };

/// What a `header_type` is to its impl: `impl Trait<Argument> for SelfType<Argument>`.
enum class HeaderRole : std::uint8_t { argument, self_type, trait };

/// A `macro_rules!` whose items can be read as they are written.
enum class Wrapper : std::uint8_t {
  none,
  plain,       ///< `cfg_io! { items }`, which only puts attributes on them
  conditional, ///< `feature! { #![predicate] items }`
  fixed,       ///< `crate_root!()`, which takes nothing; the children of the macro are its items
};

using Path = std::vector<std::string_view>; ///< a leading `::` is an empty first segment

struct Item {
  ItemKind kind = ItemKind::module;
  Visibility visibility = Visibility::inherited;
  bool is_inline = false;        ///< a module or a function with a body
  bool implements_trait = false; ///< an impl
  bool is_value = false;         ///< a unit or tuple struct, whose name is also its constructor
  HeaderRole role = HeaderRole::argument;
  Wrapper wrapper = Wrapper::none;
  /// Of a macro call whose arguments start with `#![predicate]`.
  std::uint32_t condition = unconditional;
  std::string_view name{};
  Path path{};              ///< of a type alias: what it stands for, if that is a plain path
  Span attributes{};        ///< indexes `Outline::attributes`; outer ones come first
  Span words{};             ///< of a macro or a call; indexes `Outline::words`
  std::uint32_t end = 0;    ///< the index after its last descendant
  std::uint32_t offset = 0; ///< where it starts, after its attributes and visibility
};

/// An identifier in a macro's body or arguments.
struct MacroWord {
  std::string_view text;          ///< "*" for a glob import
  bool is_called = false;         ///< it is called as a macro, outside any function or impl
  bool is_called_in_impl = false; ///< or in a trait, but outside any function
  bool has_arguments = false;     ///< it is called as a macro, wherever that is
  bool is_implemented = false;    ///< it stands before the `for` of an impl, or in a `derive`
};

/// Views refer to the source, which must outlive this.
struct Outline {
  /// In source order, each followed by its descendants. The first is the file, as a module.
  std::vector<Item> items;
  std::vector<Attribute> attributes;
  std::vector<Condition> conditions{Condition{}};
  std::vector<MacroWord> words;
  std::deque<std::string> paths; ///< owns the paths of includes that macros put together
  /// Where the file first nests deeper than `max_nesting`. That part is left out.
  std::optional<Span> too_deep;

  std::span<const Attribute> attributes_of(const Item& item) const {
    return std::span(attributes).subspan(item.attributes.begin, item.attributes.size());
  }
  std::span<const MacroWord> words_of(const Item& item) const {
    return std::span(words).subspan(item.words.begin, item.words.size());
  }
};

/// A Rust file, or a file that one includes as docs, whose outline is then empty.
struct LoadedFile {
  std::string path;
  std::string text;
  Outline outline{};
};

} // namespace doclint::rust
