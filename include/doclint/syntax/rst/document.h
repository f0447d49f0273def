#pragma once

#include "doclint/core/link.h"
#include "doclint/core/resolution.h"

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// What one reStructuredText or MyST document defines and refers to, its includes spliced in.
// A name may be used before it is defined, so a document is collected whole and resolved later.
namespace doclint::rst {

/// Where the target of a link is to be looked up.
enum class Lookup : std::uint8_t {
  none, ///< prose or broken markup: there is nothing to look up
  url,
  target, ///< `name_`
  anonymous,
  footnote,
  auto_footnote,
  symbol_footnote,
  citation,
  substitution,
  label,    ///< `:ref:`
  numbered, ///< `:numref:`
  term,
  document,
  toctree_entry,
  toctree_glob,
  file,
  image,
  markdown_link, ///< MyST's `[text](x)`: a document, a file or a label
  /// A role of a domain, such as `:func:` or `:cpp:class:`, or `:any:`. The target keeps its `~`,
  /// leading dot and parentheses.
  object,
  /// What an API directive asks for: its argument, an entry of `autosummary`, or a name in a list
  /// such as `:members:`. The role is the name of the directive, or of the option.
  api_target,
  /// Any other role. It is a link only if conf.py adds an object type with that role.
  other_role,
};

/// The `role` of a `foreign_link` that is a role with no space beside it.
inline constexpr std::string_view touching_role = "touching-role";

inline constexpr std::uint32_t no_record = UINT32_MAX;

/// A link, with what its document needs in order to resolve it.
struct DocumentLink : Link {
  Lookup lookup = Lookup::none;
  std::uint32_t file = 0; ///< indexes Document::files
  /// In the body of an unknown directive, which may be code.
  bool tentative = false;
  /// Brings its own link text, and so needs no title at its target.
  bool has_text = false;
  /// For `:external:ref:` and the like, what precedes the name in an inventory: "" or "python:".
  std::optional<std::string> inventory{};
  /// Written as `` `name` ``, so that `role` is the default role.
  bool has_default_role = false;
  /// The innermost of `Document::records` around it. For an `api_target`, that which wrote it.
  std::uint32_t enclosing = no_record;
  /// How many of `Document::records` start before it.
  std::uint32_t records_before = 0;
};

/// A directive that bears on the names of an API.
struct Record {
  enum class Kind : std::uint8_t {
    api,         ///< takes its text from code: `autoclass`, `autosummary`, `doxygenfunction`
    description, ///< written by hand: `py:function`, `cpp:class`, `option`
    scope,       ///< `module`, `currentmodule`, `default-domain`, `cpp:namespace`, `program`
  };
  struct Text {
    std::string text;
    Span span;
  };
  struct Option {
    std::string name;
    Text value;
  };

  Kind kind = Kind::api;
  std::string name; ///< as written, in lower case, with its domain only if it was given one
  Span span{};      ///< of the name
  std::uint32_t file = 0;
  /// One for each line, as a description may have several signatures; a final `\` joins two lines.
  /// For `autosummary`, its entries.
  std::vector<Text> arguments{};
  std::vector<Option> options{};
  std::uint32_t parent = no_record; ///< the record whose content holds it
  /// What the last `default-domain` says, this record included; empty before the first.
  std::string default_domain{};
  /// The same for `program`, with hyphens for its spaces.
  std::string program{};
  bool tentative = false;

  /// Null if it is absent.
  const Text* option(std::string_view option_name) const;
};

enum class Defines : std::uint8_t {
  label,       ///< `.. _name:`, `` _`name` `` or `:name:`
  url,         ///< `.. _name: url`
  alias,       ///< `.. _name: other_`
  link_text,   ///< `` `name <url>`_ ``
  link_alias,  ///< `` `name <other_>`_ ``
  title,       ///< a section
  topic,       ///< a table of contents
  anonymous,   ///< `__ url`
  footnote,    ///< its name is empty for `[#]`
  symbol_note, ///< `[*]`
  citation,
  substitution,
  term,
  id, ///< an id of the page that is not a name
  /// An option, equation or the like, or the argument of an unknown directive. The value is its
  /// `object_type`. An option's name starts with its program and a space.
  object,
};

/// Whether what a label stands before has a title for `:ref:` to show.
enum class Caption : std::uint8_t { none, present, unknown };

struct Definition {
  Defines kind = Defines::label;
  /// After `normalize_name`, except for substitutions, terms, ids and objects, which keep case.
  std::string name;
  /// The URL, the name that an alias stands for, or a title or citation as written.
  std::string value{};
  Span span{};
  std::uint32_t file = 0;
  bool tentative = false;
  Caption caption = Caption::none;
  std::uint32_t level = 0; ///< of a section, from 1
};

struct Document {
  /// The document's own path, then those of the files that it includes. Empty for a setting.
  std::vector<std::string> files;
  /// For each of `files` that is a setting such as `rst_prolog`, where conf.py assigns it.
  std::map<std::uint32_t, Place> settings;
  std::vector<DocumentLink> links;
  std::vector<Definition> definitions;
  /// In the order of the text, so a parent comes before its children.
  std::vector<Record> records;
  /// The `:toctree:` options of `autosummary`: directories that the build fills.
  std::vector<std::pair<std::string, Place>> generated_directories;
  /// Arguments such as `<isonum.txt>`, without the brackets.
  std::vector<std::pair<std::string, Place>> standard_includes;
  /// The first directive, such as an extension's, that may add any id.
  std::optional<Doubt> unknown_ids;
  /// The first directive that adds the ids of API objects.
  std::optional<Doubt> api_ids;
  /// The first text that belongs to the document and was not read.
  std::optional<Doubt> unread_text;
  bool uses_sphinx_markup = false;
  bool has_toctree = false;
  /// The first directive that splices in docstrings or doc comments, which share its names.
  std::optional<Doubt> code_comments;
  /// The first directive of an extension, such as `mdinclude`, that splices in a file.
  std::optional<Doubt> foreign_include;

  Place place_of(std::uint32_t file, Span span) const;
  /// Takes from a part of this document all but its files, links, definitions and records.
  void add_traits(const Document& part);
};

/// Sets `first` unless it is set.
inline void keep_first(std::optional<Doubt>& first, const std::optional<Doubt>& next) {
  if (!first) {
    first = next;
  }
}

/// Lower case, with each run of white space as one space.
std::string normalize_name(std::string_view name);
/// The id that docutils gives the element with this name; empty if it has to number it.
std::string make_id(std::string_view name);
/// The id of what a definition defines; empty if it has none.
std::string id_of(const Definition& definition);

} // namespace doclint::rst
