#pragma once

#include "doclint/core/sink.h"
#include "doclint/syntax/doxygen/declarations.h"

#include <functional>
#include <optional>

namespace doclint {
namespace doxygen {

/// The settings that change how a comment is read.
struct Syntax {
  /// Bodies by `name`, or by `name{2}` for an alias of two arguments.
  StringMap<std::string> aliases;
  /// Where the Doxyfile defines each alias, by the same key.
  StringMap<Place> alias_places{};
  /// The macros of `PREDEFINED` that make an `#if` true.
  StringSet defined{};
  bool markdown = true;
  bool autolinks = true;
  /// Headings have ids as on GitHub.
  bool heading_ids = false;
  /// The text is a whole Markdown file, not a comment.
  bool is_page = false;
};
Syntax syntax_of(const Config& config);

/// Applies the file that an `@INCLUDE` names to the Config. False if it could not be read.
using IncludeHandler = std::function<bool(const std::string& name, Config&)>;
/// Applies the assignments in `text`, which is the file at `path`, to `config`.
void parse_doxyfile(const std::string& path, std::string_view text, Config& config,
                    const IncludeHandler& include);

/// Follows the variables of CMake files, to tell what their `doxygen_add_docs` calls configure.
class CMakeReader {
public:
  /// The settings of each call in the file. Read the lists of the directories above it first.
  /// What is not set literally stays `${NAME}`.
  std::vector<Config> read(const std::string& path, std::string_view text);

private:
  Setting expanded(const Setting& arguments) const;
  void assign(std::string_view command, const Setting& arguments, bool is_alternative);
  std::optional<Config> config_of(const Setting& arguments) const;

  StringMap<Setting> variables_;
  std::optional<Doubt> doubt_;
};

/// The variables that these CMake files make only of literal text and their own source directories,
/// so that no path in them leads to a build's output or to another project.
StringSet cmake_source_variables(std::span<const std::string> texts);

} // namespace doxygen

/// Reads the text of a doc comment as Doxygen does. Code, verbatim and RST blocks and formulas are
/// inert. Links come in the order of the text, with these roles:
///
/// - `link`: "a" for `<a href>`, "markdown" for `[t](url)` and `[t][label]`, "page" where that
///   names a Markdown file. A link by label is reported at its definition, once for each use;
/// - `resource`: "img", "image" for `\image html`, "print-image" for its other formats, "include",
///   and the Doxyfile key that lists the directories of a diagram, such as "DOTFILE_DIRS";
/// - `name`: "ref", "subpage", "link", "copydoc", "#", "sa", "label" for an undefined
///   `[t][label]`, and "snippet" for a block of the "include" just before it; "::", "relates",
///   "file", "ingroup", and "further-group" for the words after the first of an `\ingroup`;
/// - `bare_url`, `brackets`, `accidental_link`, `corrupt_url` and `foreign_link`.
///
/// Text that an alias made stands where the alias is used.
std::vector<doxygen::Declaration> parse_doxygen(const MappedText& comment, Sink& sink,
                                                const doxygen::Syntax& syntax = {});

} // namespace doclint
