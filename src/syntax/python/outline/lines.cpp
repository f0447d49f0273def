#include "lines.h"

#include "doclint/base/strings.h"
#include "doclint/core/limits.h"

#include <algorithm>

namespace doclint::python {
namespace {

bool is_quote(char c) { return c == '"' || c == '\''; }

std::string_view opening_quote(std::string_view rest) {
  return rest.substr(0, char_at(rest, 1) == rest[0] && char_at(rest, 2) == rest[0] ? 3 : 1);
}

std::size_t column_of(std::string_view source, std::size_t offset) {
  std::size_t column = 0;
  for (; offset > 0 && source[offset - 1] != '\n'; --offset) {
    column += source[offset - 1] == '\t' ? 8 : 1;
  }
  return column;
}

} // namespace

bool LineReader::next(LogicalLine& line) {
  line.pieces.clear();
  line.comments.clear();
  std::uint32_t depth = 0;
  while (at_ < source_.size() && !error_at_) {
    const std::size_t begin = at_;
    const char c = source_[at_];
    if (c == '\n' && depth == 0 && !line.pieces.empty()) {
      return true;
    }
    if (is_space(c) || c == '\\') {
      at_ += c == '\\' ? 2 : 1;
    } else if (c == '#') {
      at_ = std::min(source_.find('\n', at_), source_.size());
      line.comments.emplace_back(begin, at_);
    } else {
      const bool closes = c == ')' || c == ']' || c == '}';
      const std::optional<Piece::Kind> kind = skip_piece();
      if (!kind || (closes && depth-- == 0)) {
        error_at_ = static_cast<std::uint32_t>(begin);
        break;
      }
      line.indent = line.pieces.empty() ? column_of(source_, begin) : line.indent;
      line.pieces.push_back({*kind, depth, source_.substr(begin, at_ - begin)});
      depth += c == '(' || c == '[' || c == '{' ? 1 : 0;
    }
  }
  if (depth > 0 && !error_at_) {
    error_at_ = span_within(source_, line.pieces.front().text).begin;
  }
  if (error_at_) {
    line.pieces.clear();
  }
  return !line.pieces.empty();
}

std::optional<Piece::Kind> LineReader::skip_piece() {
  const std::size_t begin = at_;
  while (at_ < source_.size() && is_word(source_[at_])) {
    ++at_;
  }
  if (is_quote(char_at(source_, at_))) {
    const std::string prefix = ascii_lower(source_.substr(begin, at_ - begin));
    if (prefix.empty() || is_one_of(prefix, "r u b f t rb br rf fr rt tr")) {
      return skip_string(prefix.find_first_of("ft") != npos, 0) ? std::optional(Piece::Kind::string)
                                                                : std::nullopt;
    }
  }
  if (at_ > begin) {
    return is_digit(source_[begin]) ? Piece::Kind::number : Piece::Kind::name;
  }
  at_ += char_at(source_, at_ + 1) == '=' && contains("+-*/%|&^<>=!:@", source_[at_]) ? 2 : 1;
  return Piece::Kind::symbol;
}

bool LineReader::skip_string(bool has_fields, std::size_t nesting) {
  const std::string_view quote = opening_quote(source_.substr(at_));
  at_ += quote.size();
  while (at_ < source_.size()) {
    const char c = source_[at_];
    if (c == quote[0] && source_.substr(at_).starts_with(quote)) {
      at_ += quote.size();
      return true;
    }
    if (c == '\n' && quote.size() == 1) {
      return false;
    }
    ++at_;
    if (c == '\\') {
      at_ += has_fields && char_at(source_, at_) == '{' ? 0 : 1;
    } else if (has_fields && c == '{') {
      if (char_at(source_, at_) == '{') {
        ++at_;
      } else if (!skip_field(nesting + 1)) {
        return false;
      }
    }
  }
  return false;
}

// Since Python 3.12 a field may hold strings with the quotes of the string around it.
bool LineReader::skip_field(std::size_t nesting) {
  std::size_t depth = 1;
  bool is_format = false; // after the colon, where a quote is a fill character
  while (at_ < source_.size() && depth > 0 && nesting <= max_nesting) {
    const char c = source_[at_];
    if (is_quote(c) && (!is_format || depth != 1)) {
      if (!skip_string(source_[at_ - 1] == 'f' && !is_word(source_[at_ - 2]), nesting)) {
        return false;
      }
      continue;
    }
    is_format = is_format || (c == ':' && depth == 1);
    depth += contains(is_format ? "{" : "([{", c) ? 1 : 0;
    depth -= contains(is_format ? "}" : ")]}", c) ? 1 : 0;
    ++at_;
  }
  return depth == 0;
}

std::string_view string_body(std::string_view literal) {
  literal.remove_prefix(literal.find_first_of("\"'"));
  const std::size_t quote = opening_quote(literal).size();
  return literal.substr(quote, literal.size() - 2 * quote);
}

bool is_plain_string(Pieces pieces) {
  return !pieces.empty() && std::ranges::all_of(pieces, [](const Piece& piece) {
    return piece.is_string() && (is_quote(piece.text[0]) ||
                                 (contains("rRuU", piece.text[0]) && is_quote(piece.text[1])));
  });
}

} // namespace doclint::python
