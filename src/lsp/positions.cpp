#include "positions.h"

#include "doclint/base/paths.h"
#include "doclint/base/strings.h"
#include "doclint/base/unicode.h"
#include "doclint/base/url.h"
#include "doclint/fs/file_system.h"

namespace doclint::lsp {
namespace {

std::size_t units_of(Character character, Encoding encoding) {
  if (encoding == Encoding::utf8) {
    return character.size;
  }
  return encoding == Encoding::utf16 && character.code > 0xFFFF ? 2 : 1;
}

std::size_t count_in(const Json& position, const char* key) {
  const Json& count = member(position, key);
  if (!count.is_number_unsigned()) {
    throw RequestError(ErrorCode::invalid_params, std::string("a position has no valid ") + key);
  }
  return count;
}

/// `hidden` units stand before the first line, and are not in the text.
std::size_t offset_in(std::string_view text, const LineIndex& lines, const Json& position,
                      Encoding encoding, std::size_t hidden = 0) {
  const std::size_t line = count_in(position, "line");
  const std::size_t column = count_in(position, "character");
  if (line >= lines.line_of(text.size())) {
    return text.size();
  }
  const Span span = lines.line_span(static_cast<std::uint32_t>(line + 1));
  std::size_t offset = span.begin;
  for (std::size_t units = line == 0 ? hidden : 0; offset < span.end && units < column;) {
    const Character character = character_at(text, offset);
    units += units_of(character, encoding);
    offset += character.size;
  }
  return offset;
}

std::string first_line_end(std::string_view bytes) {
  const std::size_t at = bytes.find_first_of("\r\n");
  if (char_at(bytes, at) != '\r') {
    return "\n";
  }
  return char_at(bytes, at + 1) == '\n' ? "\r\n" : "\r";
}

std::string normalized(std::string bytes) {
  normalize_text(bytes);
  return bytes;
}

} // namespace

std::string path_of_uri(const Json& uri) {
  const UrlParts parts = split_url(uri.get_ref<const std::string&>());
  const std::string path = percent_decode(parts.path);
  const std::string_view host = parts.authority.value_or("");
  return equals_ignoring_case(parts.scheme, "file") && (host.empty() || host == "localhost") &&
                 path.starts_with('/') && !contains(path, '\0')
             ? join_path("/", path)
             : "";
}

std::string uri_of_path(std::string_view path) { return "file://" + percent_encode(path); }

void apply_change(std::string& bytes, const Json& change, Encoding encoding) {
  const auto& text = member(change, "text").get_ref<const std::string&>();
  const Json& range = member(change, "range");
  if (range.is_null()) {
    bytes = text;
    return;
  }
  const LineIndex lines(bytes);
  const std::size_t begin = offset_in(bytes, lines, member(range, "start"), encoding);
  const std::size_t end = offset_in(bytes, lines, member(range, "end"), encoding);
  if (end < begin) {
    throw RequestError(ErrorCode::invalid_params, "a range ends before it starts");
  }
  bytes.replace(begin, end - begin, text);
}

EditorText::EditorText(std::string bytes, Encoding encoding)
    : encoding_(encoding),
      mark_units_(character_at(bytes, 0).code == 0xFEFF ? units_of(character_at(bytes, 0), encoding)
                                                        : 0),
      line_end_(first_line_end(bytes)), text_(normalized(std::move(bytes))), lines_(text_) {}

std::size_t EditorText::offset_of(const Json& position) const {
  return offset_in(text_, lines_, position, encoding_, mark_units_);
}

Json EditorText::position_of(Position position) const {
  position.line = std::clamp(position.line, 1U, lines_.line_of(text_.size()));
  const Span line = lines_.line_span(position.line);
  if (position.line != last_.line) {
    last_ = {position.line, 1};
    last_offset_ = line.begin;
    last_units_ = 0;
  }
  for (; last_.column < position.column && last_offset_ < line.end; ++last_.column) {
    const Character next = character_at(text_, last_offset_);
    last_units_ += units_of(next, encoding_);
    last_offset_ += next.size;
  }
  for (; last_.column > position.column && last_offset_ > line.begin; --last_.column) {
    const Character previous = character_before(text_, last_offset_);
    last_units_ -= units_of(previous, encoding_);
    last_offset_ -= previous.size;
  }
  return {{"line", position.line - 1},
          {"character", last_units_ + (position.line == 1 ? mark_units_ : 0)}};
}

Json EditorText::range_of(Position begin, Position end) const {
  return {{"start", position_of(begin)}, {"end", position_of(end)}};
}

Json EditorText::range_of(Span span) const {
  const Position begin = lines_.position(span.begin);
  return range_of(begin, lines_.position(span.end));
}

Json EditorText::edits_of(const std::vector<Edit>& edits) const {
  Json list = Json::array();
  for (const Edit& edit : edits) {
    list.push_back(
        {{"range", range_of(edit.span)}, {"newText", replace_all(edit.text, "\n", line_end_)}});
  }
  return list;
}

} // namespace doclint::lsp
