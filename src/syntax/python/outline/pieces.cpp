#include "pieces.h"

#include "doclint/base/strings.h"

#include <algorithm>

namespace doclint::python {

std::string take_dotted(Pieces pieces, std::size_t& at) {
  std::string name;
  while (at < pieces.size() && pieces[at].is_name()) {
    name += pieces[at++].text;
    if (text_at(pieces, at) != ".") {
      break;
    }
    name += pieces[at++].text;
  }
  return name;
}

std::size_t find_outer(Pieces pieces, std::string_view text, std::uint32_t depth) {
  std::size_t at = 0;
  while (at < pieces.size() && (pieces[at].depth != depth || pieces[at].text != text)) {
    ++at;
  }
  return at;
}

std::vector<Pieces> split_at(Pieces pieces, std::string_view separator, std::uint32_t depth) {
  std::vector<Pieces> parts;
  while (!pieces.empty()) {
    const std::size_t end = find_outer(pieces, separator, depth);
    parts.push_back(pieces.first(end));
    pieces = pieces.subspan(std::min(end + 1, pieces.size()));
  }
  return parts;
}

Pieces keyword_argument(Pieces call, std::string_view keyword) {
  for (const Pieces argument : split_at(call.first(find_outer(call, ")")), ",", 1)) {
    if (text_at(argument, 0) == keyword && text_at(argument, 1) == "=") {
      return argument.subspan(2);
    }
  }
  return {};
}

bool may_write_names(Pieces pieces, std::size_t at) {
  const std::string_view before = at > 0 ? pieces[at - 1].text : std::string_view();
  if (text_at(pieces, at + 1) != "(" || before == "." || before == "in") {
    return false;
  }
  const std::string_view after = text_at(pieces, at + 3);
  if (after == ".") {
    return is_one_of(text_at(pieces, at + 4), "update setdefault __setitem__");
  }
  if (after == "[") {
    return at == 0;
  }
  // These functions only read the dict that they are given.
  constexpr std::size_t reach = 12;
  return std::ranges::none_of(pieces.first(at).last(std::min(at, reach)), [](const Piece& piece) {
    return is_one_of(piece.text, "__import__ eval format get_type_hints list set sorted %");
  });
}

Doc doc_comment(std::string_view source, const LogicalLine& line) {
  const auto offset_of = [&](const Piece& piece) { return span_within(source, piece.text).begin; };
  const auto is_doc = [&](Span comment) { return comment.in(source).starts_with("#:"); };
  const std::vector<Span>& comments = line.comments;
  if (!comments.empty() && comments.back().begin > offset_of(line.pieces.back()) &&
      is_doc(comments.back())) {
    return {comments.back()};
  }
  Doc doc;
  std::size_t next = offset_of(line.pieces.front());
  for (std::size_t at = comments.size(); at > 0; --at) {
    if (const Span comment = comments[at - 1]; comment.begin < next) {
      if (!is_doc(comment) || std::ranges::count(Span(comment.end, next).in(source), '\n') > 1) {
        break;
      }
      doc.push_back(comment);
      next = comment.begin;
    }
  }
  std::ranges::reverse(doc);
  return doc;
}

} // namespace doclint::python
