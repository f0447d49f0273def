#pragma once

#include "doclint/base/span.h"

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace doclint {

/// The values that one script may yield, counting each use of a name anew. Text counts once for
/// every 64 bytes. Any more are `unknown`.
inline constexpr std::size_t max_js_values = 500'000;

/// What the literals of a script tell of a value. The script is never run.
struct JsValue {
  enum class Kind : std::uint8_t {
    absent,   ///< `undefined`, `null`, or a key that an object lacks
    unknown,  ///< computed
    string,   ///< `text` is its content
    word,     ///< `text` is `true`, `false` or a number
    array,    ///< `items`
    object,   ///< `items`, each with a `key`
    choice,   ///< one of `items`, as with `a ? b : c` and `a || b`
    function, ///< `items` holds what it returns
    imported, ///< it comes from the module `text`, which was not read
    call,     ///< of something from the module `text`, with the arguments `items`
  };

  Kind kind = Kind::absent;
  std::string key{};
  std::string text{};
  std::vector<JsValue> items{};
  /// An array or object may have more items, as after `...rest` or `.push()`.
  bool is_open = false;
  /// The caller's number for the script that it is written in.
  std::uint32_t script = 0;
  /// Of a string literal, without the quotes.
  Span span{};

  /// The last entry of an object with that key. Of a computed value, that value itself.
  const JsValue& operator[](std::string_view name) const;
  bool is(Kind other) const { return kind == other; }
  bool is_absent() const { return kind == Kind::absent; }
  bool is_string() const { return kind == Kind::string; }
  bool is_word(std::string_view spelling) const { return kind == Kind::word && text == spelling; }
  bool is_computed() const { return kind == Kind::unknown || kind >= Kind::choice; }
  std::string string_or(std::string_view fallback) const {
    return is_string() ? text : std::string(fallback);
  }
};

/// Gives the exports of the module that a script names; null if it is not read.
using JsImporter = std::function<const JsValue*(const std::string& specifier)>;

/// The exports of a JavaScript or TypeScript module, as an object. `module.exports`, and the value
/// of a JSON file, have the key "default". A name stands for its value if it is declared once.
/// `directory` is the value of `__dirname`.
JsValue read_js_exports(std::string_view text, std::uint32_t script = 0,
                        const JsImporter& importer = {}, std::string_view directory = {});

/// A name that an `import` statement binds.
struct JsImport {
  std::string_view local;
  std::string_view exported; ///< "default", a name, or "*"
  std::string_view module;   ///< a view into the script, without the quotes
};
std::vector<JsImport> read_js_imports(std::string_view text);

} // namespace doclint
