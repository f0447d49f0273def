#include "site_syntax.h"

#include "doclint/base/strings.h"

#include <algorithm>

namespace doclint::markdown {
namespace {

constexpr std::string_view snippet_mark = "--8<--";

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
  const bool has_components = generator == Generator::vitepress || generator == Generator::other;
  const bool is_component = has_components && line.starts_with('<') && is_upper(char_at(line, 1));
  const bool is_definition_list = line.starts_with(": "); // whose terms may get ids
  return line.starts_with("{{") || contains(line, "@include") || is_component || is_definition_list;
}

void report_include(const Source& source, std::string_view path, std::string_view role,
                    Sink& sink) {
  // What follows a colon selects lines.
  path = path.substr(0, path.find(':'));
  if (!path.empty()) {
    Link file =
        source.link(LinkKind::resource, std::string(path), span_within(source.written(), path));
    file.role = role;
    sink.refer(std::move(file));
  }
}

void scan_mdbook_includes(const Source& source, Sink& sink) {
  const std::string_view text = source.written();
  for (std::size_t open = text.find("{{"); open != npos; open = text.find("{{", open + 2)) {
    const std::size_t close = text.find_first_of("{}\n", open + 2);
    if (char_at(text, open - 1) == '\\' || char_at(text, close) != '}') {
      continue;
    }
    const std::string_view tag = trim(text.substr(open + 2, close - open - 2));
    const std::size_t space = std::min(tag.find(' '), tag.size());
    if (is_one_of(tag.substr(0, space), "#include #rustdoc_include #playground")) {
      const std::string_view arguments = trim(tag.substr(space));
      report_include(source, arguments.substr(0, arguments.find(' ')), "include", sink);
    }
  }
}

void scan_snippets(const Source& source, Sink& sink) {
  for (const std::string_view line : split(source.written(), '\n')) {
    const std::string_view content = trim(line);
    if (!content.starts_with(snippet_mark)) {
      continue;
    }
    const std::string_view quoted = trim(content.substr(snippet_mark.size()));
    if (quoted.size() > 2 && contains("\"'", quoted.front()) && quoted.back() == quoted.front() &&
        !contains(quoted, "://") && quoted[1] != ';') {
      report_include(source, quoted.substr(1, quoted.size() - 2), "snippet", sink);
    }
  }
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

std::optional<std::uint32_t> find_insertion(const Source& source, Pieces pieces, bool is_heading) {
  bool starts_line = true;
  for (const Piece& piece : pieces) {
    const std::string_view text = piece.span.in(source.written());
    const bool is_markup = piece.kind == PieceKind::text || piece.kind == PieceKind::html;
    if (is_markup && ((starts_line && line_inserts_text(text, source.flavor().generator)) ||
                      (is_heading && source.flavor().is_site() &&
                       (contains(text, "{{") || contains(text, "{%"))))) {
      return source.mapped().to_file(piece.span).begin;
    }
    starts_line = piece.kind == PieceKind::line_break;
  }
  return std::nullopt;
}

void scan_includes(const Source& source, Sink& sink) {
  if (source.flavor().generator == Generator::mdbook) {
    scan_mdbook_includes(source, sink);
  } else if (source.flavor().generator == Generator::mkdocs) {
    scan_snippets(source, sink);
  }
}

} // namespace doclint::markdown
