#include "site_syntax.h"

#include "doclint/base/strings.h"

#include <algorithm>

namespace doclint::markdown {
namespace {

/// A tag of Liquid or Jinja, other than those that only quote or hide what they enclose.
bool starts_with_active_tag(std::string_view line) {
  if (!line.starts_with("{%")) {
    return false;
  }
  const std::string_view tag = line.substr(std::min(line.find_first_not_of("{%- "), line.size()));
  return !is_one_of(tag.substr(0, tag.find_first_of(" %-")),
                    "comment endcomment endhighlight endraw highlight raw");
}

bool line_inserts_text(std::string_view line, Generator generator) {
  if (starts_with_active_tag(line)) {
    return true;
  }
  if (generator == Generator::github) {
    return line.starts_with("{{>") || line.starts_with("{{#") || line.starts_with("{{*") ||
           line.starts_with("{{-") || line.starts_with("{{ template ");
  }
  if (generator == Generator::mkdocs) {
    return line.starts_with("{{") || line.starts_with("{!") || line.starts_with(":::") ||
           contains(line, "-8<-");
  }
  return line.starts_with("{{") || contains(line, "@include");
}

bool has_unknown_id(std::string_view heading, Generator generator) {
  // Zola transliterates other scripts with a table that doclint does not have.
  return contains(heading, "{{") || contains(heading, "{%") ||
         (generator == Generator::zola && !std::ranges::all_of(heading, is_ascii));
}

/// `piece` indexes `block`. An element may run on past its piece, as one with `@click` does.
/// Returns where the search ended.
std::size_t find_elements(const Source& source, std::string_view block, Span piece,
                          std::vector<Insertion>& insertions) {
  const std::string_view bounded = block.substr(0, piece.end);
  std::size_t end = piece.begin;
  for (std::size_t at = bounded.find('<', end); at != npos; at = bounded.find('<', end)) {
    end = at + 1;
    if (is_upper(char_at(block, end)) || block.substr(end).starts_with("!--")) {
      end = std::min(block.find('>', end), block.size());
      insertions.push_back({Insertion::Kind::element, source.mapped().to_file(at, end)});
    }
  }
  return end;
}

} // namespace

std::string_view final_attributes(std::string_view heading) {
  const std::size_t open = heading.rfind('{');
  if (open == npos || !trim_right(heading).ends_with('}')) {
    return {};
  }
  const std::string_view attributes = heading.substr(open);
  const char first = char_at(trim_left(attributes.substr(1)), 0);
  return contains("#.:/", first) || contains(attributes, '=') ? attributes : std::string_view();
}

std::string_view explicit_id(std::string_view attributes) {
  for (std::size_t at = 1; at < attributes.size(); ++at) {
    const std::string_view rest = attributes.substr(at);
    if (contains("{: ", attributes[at - 1]) && (rest.starts_with('#') || rest.starts_with("id="))) {
      const std::size_t begin =
          std::min(rest.find_first_not_of("\"'", rest[0] == '#' ? 1 : 3), rest.size());
      return rest.substr(begin, rest.find_first_of("\"' }", begin) - begin);
    }
  }
  return {};
}

void define_explicit_ids(const Source& source, Pieces pieces, Sink& sink) {
  const std::string_view text = text_extent(pieces).in(source.written());
  for (std::size_t open = text.find('{'); open != npos; open = text.find('{', open + 1)) {
    const std::size_t close = text.find_first_of("{}\n", open + 1);
    if (char_at(text, close) != '}') {
      continue;
    }
    const std::string_view id = explicit_id(text.substr(open, close + 1 - open));
    if (!id.empty()) {
      sink.define(unescape(id), source.mapped().to_file(id));
    }
  }
}

void find_insertions(const Source& source, Pieces pieces, bool is_heading,
                     std::vector<Insertion>& insertions) {
  const auto is_markup = [](const Piece& piece) {
    return piece.kind == PieceKind::text || piece.kind == PieceKind::html;
  };
  std::size_t block_end = 0;
  for (const Piece& piece : pieces) {
    block_end = is_markup(piece) ? std::max<std::size_t>(block_end, piece.span.end) : block_end;
  }
  const std::string_view block = source.written().substr(0, block_end);
  const MarkdownFlavor flavor = source.flavor();
  bool starts_line = true;
  std::size_t searched = 0;
  for (const Piece& piece : pieces) {
    const std::size_t begin = piece.span.begin;
    if (is_markup(piece) && begin < block.size()) {
      const std::string_view text = piece.span.in(block);
      if (is_heading && flavor.is_site() && has_unknown_id(text, flavor.generator)) {
        insertions.push_back({Insertion::Kind::heading, source.mapped().to_file(piece.span)});
      } else if (starts_line && line_inserts_text(text, flavor.generator)) {
        const std::size_t end = std::min(block.find('\n', begin), block.size());
        insertions.push_back({Insertion::Kind::tag, source.mapped().to_file(begin, end)});
      }
      if (flavor.is_site() && searched < piece.span.end) {
        searched =
            find_elements(source, block, {std::max(begin, searched), piece.span.end}, insertions);
      }
    }
    starts_line = piece.kind == PieceKind::line_break;
  }
}

} // namespace doclint::markdown
