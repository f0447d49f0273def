#pragma once

#include "context.h"

namespace doclint::rst {

/// Directives that are read alike.
enum class Shape : std::uint8_t {
  unknown,
  admonition,  ///< markup from the first line on
  titled,      ///< a title, then markup
  rubric,      ///< the same, and `:ref:` can show that title
  version,     ///< a version, then markup
  wrapper,     ///< an argument that is not markup, then markup
  description, ///< the same, for an API object, which has ids
  literal,
  setting, ///< leaves no element that could take a label
  raw,
  parsed_literal,
  replacement,
  image,
  figure,
  table,
  csv_table,
  contents,
  glossary,
  toctree,
  include,
  literal_include,
};
Shape shape_of(std::string_view name);
/// The same, with the object types that the project adds.
Shape shape_in(const Context& context, std::string_view name);

struct DirectiveOption {
  std::string_view name;
  std::string_view value;
};

/// A directive as either language writes it. The views point into the text being parsed.
struct Directive {
  std::string name; ///< in lower case
  Shape shape = Shape::unknown;
  std::string_view argument{};
  std::vector<DirectiveOption> options{};
  Block content{};
  std::string_view written_name{};

  bool has(std::string_view option) const;
  /// Empty if the option is absent.
  std::string_view option(std::string_view option) const;
};

/// Nothing for a directive that has no bearing on the names of an API.
std::optional<Record::Kind> record_kind(std::string_view name);
/// Adds the directive's record, if it has one, and the links to what it asks for.
void record_directive(Context& context, const Directive& directive);
/// What the standard or the math domain calls the objects of a directive, or the name of an unknown
/// directive; else empty.
std::string_view object_type(std::string_view name);
/// Call it after `record_directive`.
void define_objects(Context& context, const Directive& directive);
/// The links of sphinx-design's cards and buttons.
void refer_from_design(Context& context, const Directive& directive);
/// Notes what a directive means apart from the markup in its argument and content. Call it within
/// a ModeScope: it makes the directive's record the enclosing one.
void apply_directive(Context& context, const Directive& directive);
void parse_csv_table(Context& context, const Directive& directive);

} // namespace doclint::rst
