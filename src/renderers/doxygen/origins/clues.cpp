#include "clues.h"

#include "../names.h"
#include "doclint/base/paths.h"
#include "doclint/syntax/doxygen/xml.h"

#include <algorithm>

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

/// Doxygen's releases escape a path in a page's name differently, but only with digits and `_`.
std::string path_owner(std::string_view path) { return "/" + without_digits(letters_of(path)); }

/// Doxygen shows a parameter of type `Buffer` in a class template as `Buffer< T >`.
std::string without_template_arguments(std::string_view code) {
  std::string outside;
  int depth = 0;
  for (const char c : code) {
    depth = std::max(0, depth + (c == '<' ? 1 : 0) - (c == '>' ? 1 : 0));
    outside += depth == 0 ? c : ' ';
  }
  return outside;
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

} // namespace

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

} // namespace doclint::doxygen
