#include "sphinx_xrefs.h"

#include "doclint/base/byte_search.h"
#include "doclint/base/entities.h"
#include "doclint/base/paths.h"

#include <algorithm>

namespace doclint::html {
namespace {

/// Sphinx puts one of these two files in the head of every page, so the search ends at the first
/// `<a>`. Some themes load the script at the foot, and others have a style sheet of their own.
bool is_built_by_sphinx(const PageReader& reader) {
  for (const HtmlLink& link : reader.page.links) {
    if (link.tag_name.size() == 1) {
      break;
    }
    const std::string_view url = link.url.in(reader.text);
    const std::string_view path = url.substr(0, url.find('?'));
    if (path.ends_with("_static/pygments.css") ||
        path.ends_with("_static/documentation_options.js")) {
      return true;
    }
  }
  return false;
}

/// Themes repeat the page's title above it, with the links taken out.
bool is_copy_of_title(std::string_view text, std::size_t title, Span element) {
  constexpr std::size_t longest_title = 4000;
  if (title == npos || element.begin > title) {
    return false;
  }
  const std::string_view heading = text.substr(title, longest_title);
  return contains(heading.substr(0, heading.find("</h1>")), element.in(text));
}

std::size_t next_xref(std::string_view text, std::size_t from) {
  return find_rare(text, " class=\"xref ", from);
}

/// Says which places lie in an `<a>`. They must come in order.
class OpenLinks {
public:
  explicit OpenLinks(const PageReader& reader) : text_(reader.text), links_(reader.page.links) {}

  bool covers(std::size_t at) {
    const HtmlLink* last = nullptr;
    for (; !links_.empty() && links_.front().url.begin < at; links_ = links_.subspan(1)) {
      last = links_.front().tag_name.in(text_) == "a" ? &links_.front() : last;
    }
    if (last != nullptr && last->url.end > end_) {
      end_ = text_.find("</a>", last->url.end);
    }
    return at < end_;
  }

private:
  std::string_view text_;
  std::span<const HtmlLink> links_;
  std::size_t end_ = 0;
};

std::string text_without_tags(std::string_view markup) {
  std::string text;
  bool is_in_tag = false;
  for (const char c : markup) {
    if (c == '<' || c == '>') {
      is_in_tag = c == '<';
    } else if (!is_in_tag) {
      text += c;
    }
  }
  return collapse_spaces(decode_entities(text));
}

std::string_view xref_noun(std::string_view classes, const std::string& page) {
  if (is_one_of("std-ref", classes) || is_one_of("std-numref", classes)) {
    return "label";
  }
  if (is_one_of("std-doc", classes)) {
    return "document";
  }
  if (is_one_of("eq", classes)) {
    return "equation";
  }
  if (is_one_of("download", classes) && !is_xhtml(page)) { // an EPUB links no download
    return "file";
  }
  return is_one_of("std-term", classes) ? "glossary term" : "";
}

/// The texts that the page's source writes after a `!`, which asks for no link and leaves the same
/// markup. Sphinx keeps a copy of the source under `_sources`.
StringSet unlinked_on_purpose(const Context& run, const std::string& page) {
  const std::string site = run.tree().directory_holding("_sources", parent_of(page));
  StringSet texts;
  if (site.empty()) {
    return texts;
  }
  const std::string name = relative_path(without_extension(page), site);
  for (const std::string_view stem : {std::string_view(name), parent_of(name)}) {
    for (const char* suffix : {".rst.txt", ".md.txt", ".rst", ".md"}) {
      const std::string source =
          run.files().try_read_text(site + "/_sources/" + std::string(stem) + suffix).value_or("");
      for (const std::string_view part : split(source, '`')) {
        if (part.starts_with('!')) {
          texts.insert(collapse_spaces(part.substr(1)));
        }
      }
    }
  }
  return texts;
}

} // namespace

void check_sphinx_xrefs(const Context& run, const PageReader& reader) {
  if (!is_built_by_sphinx(reader)) {
    return;
  }
  constexpr std::size_t longest_element = 1000;
  const std::string_view text = reader.text;
  CheckedFile file{reader.context.document, text, Format::html};
  LinkCounts counts;
  OpenLinks open_links(reader);
  std::optional<StringSet> on_purpose;
  const bool lists_unjudged = run.wants(Extra::unjudged);
  const std::size_t first = next_xref(text, 0);
  const std::size_t title = first == npos ? npos : text.find("<h1>");
  for (std::size_t at = first; at != npos; at = next_xref(text, at + 1)) {
    const bool is_code = text.substr(0, at).ends_with("<code");
    if ((!is_code && !text.substr(0, at).ends_with("<span")) || open_links.covers(at)) {
      continue;
    }
    const std::string_view element = text.substr(at, longest_element);
    const std::size_t quote = element.find('"') + 1;
    const std::size_t begin = element.find('>') + 1;
    const std::size_t end = element.find(is_code ? "</code>" : "</span>");
    const std::string_view noun =
        xref_noun(element.substr(quote, element.find('"', quote) - quote), file.path);
    if (end != npos && is_copy_of_title(text, title, {at, at + end})) {
      continue;
    }
    if (end == npos || end < begin || (noun.empty() && !lists_unjudged)) {
      ++counts.of(Reason::api_name);
      continue;
    }
    const Span span{at + begin, at + end};
    Link link{.kind = LinkKind::name, .target = text_without_tags(span.in(text)), .span = span};
    if (noun.empty()) {
      file.add(std::move(link), unjudged({Reason::api_name, the_link_itself}));
      continue;
    }
    if (!on_purpose) {
      on_purpose = unlinked_on_purpose(run, file.path);
    }
    if (!on_purpose->contains(link.target)) {
      Problem lost{Fault::missing_name, "\"" + link.target + "\" has no link, as Sphinx found no " +
                                            std::string(noun) + " for it"};
      file.add(std::move(link), dead(std::move(lost)));
    }
  }
  if (counts.total() > 0) {
    run.count(counts);
  }
  if (!file.links.empty()) {
    run.report(file);
  }
}

} // namespace doclint::html
