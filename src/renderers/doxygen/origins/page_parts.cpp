#include "page_parts.h"

#include "../names.h"
#include "../site.h"
#include "doclint/base/paths.h"
#include "doclint/syntax/c/outline.h"
#include "doclint/syntax/doxygen/xml.h"

#include <algorithm>

namespace doclint::doxygen {
namespace {

constexpr std::size_t longest_heading = 4000;

/// The markup from the end of the tag that `at` stands in, up to `closer`.
std::string_view content_until(std::string_view page, std::size_t at, std::string_view closer) {
  std::string_view rest = page.substr(at, longest_heading);
  rest.remove_prefix(rest.find('>') + 1);
  return rest.substr(0, rest.find(closer));
}

/// The names in `virtual int ring::Buffer::push`, the last one first.
std::vector<std::string> names_in(std::string_view markup) {
  const std::string text = replace_all(text_of_markup(markup), "\u00a0", " ");
  const CHead head = c_head(text);
  return {head.names.rbegin(), head.names.rend()};
}

std::string member_in(std::string_view markup) {
  const std::vector<std::string> names = names_in(markup);
  if (std::ranges::find(names, "operator") != names.end()) {
    return "operator";
  }
  return names.empty() ? "" : names.front();
}

/// The owners of a row that lists something: a link to its page, or its plain name.
std::vector<std::string> listed_in(std::string_view cell) {
  constexpr std::string_view opener = R"(<a class="el" href=")";
  const std::size_t link = cell.find(opener);
  const std::size_t bold = cell.find("<b>");
  if (link == npos || bold < link) {
    return {member_in(bold == npos ? cell : content_until(cell, bold, "</b>"))};
  }
  std::string_view url = cell.substr(link + opener.size());
  url = url.substr(0, url.find('"'));
  std::vector<std::string> owners;
  if (!contains(url, '#')) {
    owners = stem_owners(replace_all(without_extension(url), "_source", ""));
  }
  const std::string_view name = content_until(cell, link, "</a>");
  owners.push_back(member_in(name));
  owners.push_back(file_owners(text_of_markup(name)).back());
  return owners;
}

/// The class of "Public Member Functions inherited from <a>ring::Buffer</a>".
std::string base_in(std::string_view heading) {
  return text_of_markup(heading.substr(std::min(heading.rfind("<a "), heading.size())));
}

std::string title_of(std::string_view page) {
  const std::size_t title = page.find(R"(<div class="title">)");
  return title == npos ? "" : text_of_markup(content_until(page, title, "<div"));
}

/// `Buffer` of "ring::Buffer< T > Class Template Reference".
std::string name_in_title(std::string_view title) {
  const std::string scoped = name_parts(title).back();
  return scoped.substr(0, scoped.find(' '));
}

bool is_class_page(std::string_view stem, std::string_view title) {
  return stem.starts_with("class") || stem.starts_with("struct") || stem.starts_with("union") ||
         (is_short_name(stem) && (contains(title, " Class ") || contains(title, " Struct ")));
}

/// Whose comment the page as a whole shows. Empty if that is not known.
std::vector<std::string> page_owners(std::string_view stem, std::string_view title) {
  if (title.empty() || (is_short_name(stem) && !contains(title, " Reference"))) {
    return {};
  }
  if (is_short_name(stem) && contains(title, " File Reference")) {
    return file_owners(title.substr(0, title.find(' ')));
  }
  const std::string name = name_in_title(title);
  std::vector<std::string> owners = stem_owners(stem);
  owners.insert(owners.end(), {name, page_owner("group" + name), page_owner(name)});
  return owners;
}

} // namespace

PageParts::PageParts(std::string_view page, std::string_view stem) : page_(page), stem_(stem) {
  const std::string title = is_collection(page) ? "" : title_of(page);
  const std::string own_scope = is_class_page(stem, title) ? name_in_title(title) : "";
  const std::vector<std::string> own = page_owners(stem, title);
  std::string scope = own_scope;
  parts_.push_back({0, own});
  constexpr std::string_view attribute = " class=\"";
  for (std::size_t at = page.find(attribute); at != npos; at = page.find(attribute, at + 1)) {
    std::string_view kind = page.substr(at + attribute.size(), 20);
    kind = kind.substr(0, kind.find_first_of("\" "));
    const std::string_view element = page.substr(at - std::min<std::size_t>(at, 2), 2);
    if (kind == "memname" && element == "td") {
      parts_.push_back({at,
                        {member_in(content_until(page, at, "</td>"))},
                        scope,
                        content_until(page, at, "</table>")});
    } else if (kind == "fieldname") {
      parts_.push_back({at, {member_in(content_until(page, at, "</td>"))}, scope});
    } else if (kind == "memItemRight" || kind == "memTemplItemRight" || kind == "entry") {
      const std::string_view cell = content_until(page, at, "</td>");
      parts_.push_back({at, listed_in(cell), scope, cell});
    } else if (kind == "inherit_header") {
      scope = name_parts(base_in(content_until(page, at, "</td>"))).back();
    } else if (kind == "groupheader" || kind == "groupHeader") {
      scope = own_scope;
      parts_.push_back({at, own});
    }
  }
}

trace::BuiltLink PageParts::built_link(Span link, std::string key) const {
  const auto next = std::ranges::upper_bound(parts_, link.begin, {}, &Part::begin);
  return {.target = std::move(key),
          .wording = trace::wording_in_paragraph(page_, link),
          .description = static_cast<std::size_t>(next - parts_.begin() - 1)};
}

CommentClues PageParts::clues_for(const trace::BuiltLink& link) const {
  const Part& part = parts_[link.description];
  const std::string declaration = replace_all(text_of_markup(part.signature), "\u00a0", " ");
  return {.owners = part.owners,
          .scope = part.scope,
          .stem = std::string(stem_),
          .signature =
              part.owners.empty() ? std::vector<std::string>() : signature_of(declaration)};
}

} // namespace doclint::doxygen
