#pragma once

#include "doclint/base/span.h"
#include "doclint/base/strings.h"
#include "doclint/core/resolution.h"

#include <span>

// What the readers of Doxygen's inputs tell its resolvers.
namespace doclint::doxygen {

struct Setting {
  Place place; ///< of the key, in its last assignment
  std::vector<std::string> values;
  std::vector<Place> value_places; ///< one for each value
};

/// The settings of a Doxyfile, as written: paths are relative and `@NAME@` is not filled in.
struct Config {
  std::string path{}; ///< of the Doxyfile; where there is none, the directory that lacks it
  StringMap<Setting> settings{};
  /// Set if any setting may differ, as after an `@INCLUDE` that could not be read.
  std::optional<Doubt> doubt{};
  /// Where Doxygen runs, if the settings say so, as CMake's do.
  std::string working_directory{};

  /// For a directory whose Doxyfile was not found.
  static Config missing_in(const std::string& directory);
  /// The first doubt is kept.
  void add_doubt(Doubt more);
  /// Where a setting is assigned; the start of the Doxyfile for one that has its default.
  Place place_of(std::string_view key) const;
  /// Where one of the values of `list(key)` stands.
  const Place& place_of(std::string_view key, std::size_t index) const;

  std::span<const std::string> list(std::string_view key) const {
    const auto setting = settings.find(key);
    return setting == settings.end() ? std::span<const std::string>() : setting->second.values;
  }
  std::string_view value(std::string_view key, std::string_view fallback = {}) const {
    return list(key).empty() ? fallback : list(key).front();
  }
  bool is_on(std::string_view key) const { return equals_ignoring_case(value(key), "YES"); }
  bool is_off(std::string_view key) const { return equals_ignoring_case(value(key), "NO"); }
};

enum class DeclarationKind : std::uint8_t {
  page,        ///< `\page`; `\mainpage` has the name "index"
  group,       ///< `\defgroup` and its kin
  label,       ///< `\section`, `\anchor`, `{#id}`, `<a name>`: `\ref` can name it
  html_id,     ///< an id that only a URL can name
  title,       ///< the `{#id}` of a Markdown file's first heading, which names its page
  heading,     ///< GitHub's id for a Markdown heading that has none
  list,        ///< the key of an `\xrefitem`
  example,     ///< `\example`
  file,        ///< `\file` or `\dir`
  entity,      ///< `\class`, `\fn` and their kin: the comment documents this name
  member_list, ///< `\name`
  adopter,     ///< `\relates`, `\memberof`: this class has members outside its braces
  base,        ///< `\extends`, `\implements`
  insertion,   ///< a file whose text, labels included, becomes part of the comment
  raw_html,    ///< a file that `\htmlinclude` copies into the page
  hide,        ///< `\cond`, `\if`, `\internal`; the name is the condition
  show,        ///< `\endcond`, `\endif`, `\endinternal`
};

/// Something that a comment defines, or says about what it documents.
struct Declaration {
  DeclarationKind kind;
  std::string name;
  Span span; ///< in the file
  /// For an `insertion`: what is put before each of its labels, and the block that is taken.
  std::string prefix{};
  std::string block{};
};

/// The condition of `\internal`.
inline constexpr std::string_view internal_section = "\\internal";

} // namespace doclint::doxygen
