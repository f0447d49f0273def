#include "heading_ids.h"

#include "site_syntax.h"

#include "doclint/base/entities.h"
#include "doclint/base/slugs.h"
#include "doclint/base/unicode.h"

#include <algorithm>

namespace doclint::markdown {
namespace {

constexpr std::string_view zero_width_joiner = "\u200d";

struct IdStyle {
  std::string (*slug)(std::string_view);
  char before_number;
};

/// In the order of Generator.
constexpr std::array<IdStyle, 4> id_styles{
    {{github_slug, '-'}, {mdbook_slug, '-'}, {mkdocs_slug, '_'}, {vitepress_slug, '-'}}};

/// `slugify` and `slugify_unicode` of Python-Markdown, and `slugify` of PyMdown.
std::string python_slug(std::string_view heading, MarkdownFlavor flavor) {
  const bool is_pymdownx = flavor.slugify >= Slugify::pymdownx;
  std::string text(flavor.slugify == Slugify::ascii ? decompose(heading) : trim(heading));
  text = flavor.slugify == Slugify::pymdownx ? text : unicode_lower(text);
  std::string words;
  for (std::size_t at = 0; at < text.size();) {
    const Character character = character_at(text, at);
    if (is_ascii(text[at]) ? is_word(text[at]) || contains("- \t", text[at])
                           : flavor.slugify != Slugify::ascii && is_alphanumeric(character.code)) {
      words.append(text, at, character.size);
    }
    at += character.size;
  }
  std::string slug;
  for (const char c : is_pymdownx ? std::string_view(words) : trim(words)) {
    if (!is_blank(c) && c != flavor.id_separator) {
      slug += c;
    } else if (is_pymdownx || !slug.ends_with(flavor.id_separator)) {
      slug += flavor.id_separator;
    }
  }
  return slug;
}

/// Zola joins the runs of ASCII letters and digits with hyphens.
std::string zola_slug(std::string_view heading) {
  std::string words = ascii_lower(decompose(heading));
  std::erase_if(words, [](char c) { return !is_ascii(c); });
  std::ranges::replace_if(words, [](char c) { return !is_alnum(c); }, ' ');
  return replace_all(collapse_spaces(words), " ", "-");
}

std::string slug_in_style(std::string_view heading, Generator style, MarkdownFlavor flavor) {
  if (style == Generator::mkdocs &&
      (flavor.slugify != Slugify::ascii || flavor.id_separator != '-')) {
    return python_slug(heading, flavor);
  }
  if (style == Generator::github && flavor.generator == Generator::zola) {
    return zola_slug(heading);
  }
  return id_styles[static_cast<std::size_t>(style)].slug(heading);
}

enum class Typography : std::uint8_t { as_written, replaced };

/// Where the generator makes pictures of `:smile:` and dashes of `--`, ids lose them.
std::string without_typography(std::string_view text, Generator generator) {
  std::string rest;
  for (std::size_t at = 0; at < text.size(); ++at) {
    std::size_t end = at + 1;
    while (text[at] == ':' &&
           (is_alnum(char_at(text, end)) || contains("_+-", char_at(text, end)))) {
      ++end;
    }
    if (end > at + 1 && char_at(text, end) == ':' && generator != Generator::mdbook) {
      at = end;
    } else {
      rest += text[at];
    }
  }
  return replace_all(replace_all(rest, "---", "—"), "--", "–");
}

/// What a reader sees of a heading.
std::string heading_text(const Source& source, Pieces pieces, Typography typography) {
  std::string text;
  for (const Piece& piece : pieces) {
    const std::string_view written = piece.span.in(source.written());
    if (piece.in_image) {
      continue;
    }
    if (piece.kind == PieceKind::text) {
      text += typography == Typography::replaced
                  ? without_typography(unescape(written), source.flavor().generator)
                  : unescape(written);
    } else if (piece.kind == PieceKind::code) {
      text += written;
    } else if (piece.kind == PieceKind::line_break) {
      text += '\n';
    }
  }
  return text;
}

std::string without_tags(std::string_view html) {
  std::string text;
  bool in_tag = false;
  for (const char c : html) {
    in_tag = in_tag || c == '<';
    if (!in_tag) {
      text += c;
    }
    in_tag = in_tag && c != '>';
  }
  return decode_entities(text);
}

/// The next `<h1` to `<h6` when `start` is "<h", or the next end tag when it is "</h".
std::size_t find_heading_tag(std::string_view html, std::string_view start, std::size_t from) {
  std::size_t at = html.find(start, from);
  while (at != npos && !is_digit(char_at(html, at + start.size()))) {
    at = html.find(start, at + 1);
  }
  return at;
}

} // namespace

void HeadingIds::add_heading(Pieces pieces, unsigned level) {
  const Span place = source_.mapped().to_file(text_extent(pieces));
  const std::string text = heading_text(source_, pieces, Typography::as_written);
  if (!source_.flavor().is_site() || source_.flavor().cell_ids != CellIds::none) {
    add_ids(text, place);
    return;
  }
  const std::string_view attributes = final_attributes(text);
  const Generator generator = source_.flavor().generator;
  if (generator == Generator::docusaurus && level == 1) {
    // Docusaurus shows a title without its id, but numbers a heading that repeats it.
    repeats_.front().emplace(github_slug(text), 0);
  } else if (explicit_id(attributes).empty()) {
    const std::string_view title =
        std::string_view(text).substr(0, text.size() - attributes.size());
    // With remark, the space before the tag in `Setup <Badge/>` becomes a hyphen.
    const bool keeps_spaces =
        generator == Generator::docusaurus || generator == Generator::starlight;
    add_ids(keeps_spaces && attributes.empty() ? title : trim(title), place);
    // Whether these are replaced depends on settings and versions, so both ids count.
    const std::string replaced = heading_text(source_, pieces, Typography::replaced);
    if (replaced != text) {
      add_ids(replaced.substr(0, replaced.size() - final_attributes(replaced).size()), place);
    }
  }
}

void HeadingIds::add_html(const MappedText& html) {
  const Generator generator = source_.flavor().generator;
  if (generator == Generator::docusaurus || generator == Generator::starlight ||
      generator == Generator::vitepress) {
    return;
  }
  const std::string lower = ascii_lower(html.text());
  for (std::size_t begin = find_heading_tag(lower, "<h", 0); begin != npos;) {
    const std::size_t end = std::min(find_heading_tag(lower, "</h", begin), lower.size());
    add_ids(without_tags(html.text().substr(begin, end - begin)), html.to_file(begin, end));
    begin = find_heading_tag(lower, "<h", end);
  }
}

void HeadingIds::add_ids(std::string_view text, Span place) {
  const MarkdownFlavor flavor = source_.flavor();
  // A repeated heading gets no number in a notebook.
  if (flavor.cell_ids == CellIds::mkdocs_jupyter) {
    sink_.define(mkdocs_slug(text), place);
    return;
  }
  if (flavor.cell_ids == CellIds::jupyter) {
    // Viewers differ on the space before the tag in `Setup <a id="x"></a>`.
    sink_.define(replace_all(trim(text), " ", "-"), place);
    if (trim(text) != text) {
      sink_.define(replace_all(text, " ", "-"), place);
    }
    return;
  }
  if (!flavor.any_heading_ids) {
    add_id(flavor.generator <= Generator::vitepress ? flavor.generator : Generator::github, text,
           place);
    return;
  }
  for (const Generator style :
       {Generator::github, Generator::mdbook, Generator::mkdocs, Generator::vitepress}) {
    add_id(style, text, place);
  }
}

void HeadingIds::add_id(Generator style, std::string_view text, Span place) {
  const auto index = static_cast<std::size_t>(style);
  StringMap<std::size_t>& repeats = repeats_[index];
  const std::string slug = slug_in_style(text, style, source_.flavor());
  std::string id = slug;
  while (repeats.contains(id) || (id.empty() && style == Generator::mkdocs)) {
    id = slug + id_styles[index].before_number + std::to_string(++repeats[slug]);
  }
  repeats.emplace(id, 0);
  sink_.define(id, place);
  // GitHub and the libraries that imitate it differ on the joiner inside an emoji.
  if (contains(id, zero_width_joiner)) {
    sink_.define(replace_all(id, zero_width_joiner, ""), place);
  }
}

} // namespace doclint::markdown
