#include "sighting.h"

#include "../source_site.h"
#include "doclint/base/paths.h"
#include "doclint/syntax/doxygen/xml.h"

#include <algorithm>
#include <map>

namespace doclint::doxygen {
namespace {

/// The letters that a reader sees of a comment's text.
std::string visible_letters(std::string_view text) {
  std::string visible;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!contains("\\@", text[at])) {
      visible += text[at];
      continue;
    }
    while (is_alpha(char_at(text, at + 1))) {
      ++at;
    }
  }
  return letters_of(visible);
}

/// Releases escape a path differently, but only with digits and underscores.
std::string path_owner(std::string_view path) { return "/" + without_digits(letters_of(path)); }

/// Doxygen adds them to a class's own name.
std::string without_template_arguments(std::string_view code) {
  std::string outside;
  int depth = 0;
  for (const char c : code) {
    depth = std::max(0, depth + (c == '<' ? 1 : 0) - (c == '>' ? 1 : 0));
    outside += depth == 0 ? c : ' ';
  }
  return outside;
}

bool is_block_tag(std::string_view markup, std::size_t angle) {
  const std::string_view tag =
      markup.substr(angle + (char_at(markup, angle + 1) == '/' ? 2 : 1), 16);
  return is_one_of(tag.substr(0, tag.find_first_of(" />")),
                   "para title entry simplesect programlisting verbatim formula image "
                   "p div td th dd dt dl li ul ol table h1 h2 h3 h4");
}

} // namespace

void number_sightings(std::span<Sighting> sightings) {
  std::map<std::pair<std::size_t, std::string_view>, std::size_t> counts;
  for (Sighting& sighting : sightings) {
    sighting.ordinal = counts[{sighting.block, sighting.key}]++;
  }
  for (Sighting& sighting : sightings) {
    sighting.count = counts[{sighting.block, sighting.key}];
  }
}

std::string url_key(std::string_view url) {
  // CREATE_SUBDIRS puts `../../` before each relative URL.
  url = trim(url);
  while (url.starts_with("../")) {
    url.remove_prefix(3);
  }
  return "url " + replace_all(replace_all(url, "&mdash;", "---"), "&ndash;", "--");
}

std::string broken_link_key(std::string_view link_text) { return "link " + letters_of(link_text); }
std::string reference_key(std::string_view name) { return "ref " + name_parts(name).back(); }
std::string brackets_key(std::string_view inside) { return "[ " + visible_letters(inside); }

std::string key_of(const Link& link, std::string_view text) {
  if (link.kind == LinkKind::brackets) {
    return brackets_key(link.target);
  }
  if (link.kind != LinkKind::name) {
    const bool is_url =
        link.kind != LinkKind::foreign_link && !is_one_of(link.role, "include print-image page");
    return is_url ? url_key(link.target) : "";
  }
  if (link.role != "link") {
    return is_one_of(link.role, "ref subpage #") ? reference_key(link.target) : "";
  }
  const Span tail(link.span.end, std::max(link.span.end, link.whole.end));
  const std::string shown = visible_letters(text_of_markup(tail.in(text)));
  return broken_link_key(shown.empty() ? link.target : shown);
}

std::string page_owner(std::string_view name) { return "\\" + letters_of(name); }

std::vector<std::string> file_owners(std::string_view path) {
  if (format_of(path) == Format::markdown) {
    path = without_extension(path);
  }
  std::vector<std::string> owners{path_owner(path)};
  for (std::size_t at = path.find('/', 1); at != npos; at = path.find('/', at + 1)) {
    owners.push_back(path_owner(path.substr(at)));
  }
  return owners;
}

std::vector<std::string> stem_owners(std::string_view stem) {
  stem = file_name_of(stem);
  stem.remove_suffix(stem.ends_with("-example") ? std::string_view("-example").size() : 0);
  std::vector<std::string> owners{page_owner(stem)};
  if (stem.starts_with("md_") || contains(stem, "_8")) {
    for (std::size_t at = 0; at != npos; at = stem.find('_', at + 1)) {
      owners.push_back(path_owner(stem.substr(at)));
    }
  }
  return owners;
}

bool is_collection(std::string_view markup) {
  return contains(markup, R"(<dl class="reflist">)") ||
         contains(markup, "</varlistentry>\n<listitem><para><anchor id=");
}

std::vector<std::string> signature_of(std::string_view declaration) {
  const std::size_t open = declaration.find('(');
  if (open == npos) {
    return {"no function"};
  }
  const std::string tail = collapse_spaces(without_template_arguments(declaration.substr(open)));
  const std::size_t initializers = std::min(tail.find(") :"), tail.find("):"));
  std::vector<std::string> signature = words_of(tail.substr(0, initializers));
  const std::string_view name = declaration.substr(0, open);
  std::string signs(name.substr(std::min({name.find("operator"), name.find('~'), name.size()})));
  std::erase_if(signs, is_space);
  signature.push_back(signs + "()");
  std::ranges::sort(signature);
  return signature;
}

std::vector<std::string> words_of(std::string_view text) {
  const auto is_letter = [](char c) { return is_alnum(c); };
  std::vector<std::string> words;
  for (auto at = text.begin(); (at = std::find_if(at, text.end(), is_letter)) != text.end();) {
    const auto end = std::find_if_not(at, text.end(), is_letter);
    words.emplace_back(at, end);
    at = end;
  }
  return words;
}

Surroundings surroundings_of(std::string_view markup, Span link) {
  constexpr std::size_t reach = 600;
  constexpr std::size_t most_words = 5;
  std::string_view before = markup.substr(0, link.begin);
  before.remove_prefix(before.size() - std::min(before.size(), reach));
  std::size_t start = before.rfind('<');
  while (start != npos && !is_block_tag(before, start)) {
    start = start == 0 ? npos : before.rfind('<', start - 1);
  }
  before.remove_prefix(start != npos ? start : before.find('>') + 1);
  std::string_view after = markup.substr(link.end, reach);
  after = after.substr(0, after.find("More...</a>"));
  std::size_t stop = after.find('<');
  while (stop != npos && !is_block_tag(after, stop)) {
    stop = after.find('<', stop + 1);
  }
  Surroundings words{words_of(text_of_markup(before)),
                     words_of(text_of_markup(link.in(markup).substr(0, reach))),
                     words_of(text_of_markup(after.substr(0, stop)))};
  words.before.erase(words.before.begin(),
                     words.before.end() -
                         static_cast<std::ptrdiff_t>(std::min(most_words, words.before.size())));
  words.text.resize(std::min(most_words, words.text.size()));
  words.after.resize(std::min(most_words, words.after.size()));
  return words;
}

} // namespace doclint::doxygen
