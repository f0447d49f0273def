#pragma once

#include "doclint/base/mapped_text.h"

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

// What a Python file defines, as far as its text tells. Offsets index the file.
namespace doclint::python {

/// A docstring's adjacent string literals, or the lines of a `#:` comment. Empty if there is none.
using Doc = std::vector<Span>;

/// A statement that gives a name its value.
struct Binding {
  enum class Kind : std::uint8_t { function, type, value, import };

  Kind kind = Kind::value;
  std::uint32_t offset = 0;
  /// Of an import: the module, with its leading dots.
  std::string module{};
  /// Of an import: the name that it takes from the module, if any. Of a value: the dotted name that
  /// it is set to, or whose call it is set to.
  std::string source{};
  Doc doc{};
  std::uint32_t body = 0; ///< of a class; indexes `Outline::scopes`
  bool is_call = false;
  bool is_slot = false; ///< a string of `__slots__`
  /// A decorator or an assignment to `__doc__` may give it another docstring.
  bool may_get_doc = false;
};

struct Base {
  std::string name; ///< dotted, without type arguments; empty if it is computed
  std::uint32_t offset;
};

/// A module or the body of a class.
struct Scope {
  /// All arms of `if` and `try` count, so a name may have several bindings.
  std::map<std::string, std::vector<Binding>, std::less<>> names;
  std::vector<Base> bases;
  Doc doc;
  std::string qualified_name; ///< within the module: "Outer.Inner"
  /// Where it may get names that it does not spell out, as through `setattr`.
  std::optional<std::uint32_t> opened_at;
};

struct Outline {
  /// The module comes first.
  std::vector<Scope> scopes{1};
  std::vector<Binding> star_imports;
  /// Those that any statement imports from, as written.
  std::set<std::string, std::less<>> imported_modules;
  std::set<std::string, std::less<>> parameters; ///< of all its functions
  /// The strings of `__all__`; nothing if there is no such list.
  std::optional<std::set<std::string, std::less<>>> exports;
  bool computes_exports = false;
  /// The words that a module's `__getattr__` spells as strings. If it does more with its argument
  /// than compare it with those, it opens the scope.
  std::map<std::string, std::uint32_t, std::less<>> served_names;
  /// Where the text stops being Python. What comes before it is kept.
  std::optional<std::uint32_t> error_at;
};

Outline read_outline(std::string_view source);

/// What `inspect.cleandoc` makes of a docstring: no quotes, escapes or common indentation.
MappedText doc_text(std::string_view source, const Doc& doc);

/// The `#` comments, and the strings that are statements of their own, in order.
std::vector<Span> comment_spans(std::string_view source);
/// The end of the statement that starts at or after `offset`, with its decorators and docstring.
std::size_t end_of_documented_statement(std::string_view source, std::size_t offset);
/// The docstring that ends on the line of the comment at `offset`, if there is one.
std::optional<Span> docstring_before(std::string_view source, std::size_t offset);

/// For each call of `sys.path.insert` or `sys.path.append`, its string literals joined by `/`.
std::vector<std::string> search_path_literals(std::string_view source);
/// The strings that stand anywhere in the source, with the offset of the first of each.
std::map<std::string, std::uint32_t, std::less<>> string_literals(std::string_view source);

} // namespace doclint::python
