#pragma once

#include "doclint/base/mapped_text.h"

#include <functional>
#include <stdexcept>

namespace doclint {

class JsonError : public std::runtime_error {
public:
  JsonError(const std::string& cause, std::size_t at) : std::runtime_error(cause), offset(at) {}

  std::size_t offset;
};

/// Goes through a JSON text once, value by value. Unlike a library's parser it tells where each
/// string stands, and passes over a large one without copying it. Every call may throw JsonError.
class JsonReader {
public:
  explicit JsonReader(std::string_view json);

  // Each of these takes one value, and passes over one of another type. A callback must take the
  // value that it is called for.
  void object(const std::function<void(std::string_view key)>& take_member);
  void array(const std::function<void()>& take_item);
  /// What stands between the quotes; empty for a value that is no string.
  Span string_span();
  std::string string();
  /// A string, or the strings of an array.
  std::vector<Span> strings();
  void skip();

  /// Only white space may be left.
  void finish();

  /// Adds a string without its escapes, and with LF for each line end.
  void decode(Span written, MappedText& text) const;
  std::string decoded(Span written) const;

private:
  char peek();
  void expect(char c, const char* description);
  void list(char closer, const std::function<void()>& take_item);
  void skip_word();
  char32_t code_unit_at(std::size_t escape) const;
  std::size_t decode_escape(std::size_t escape, std::string& into) const;

  std::string_view json_;
  std::size_t at_;
  std::size_t depth_ = 0;
};

} // namespace doclint
