#include "../parts.h"
#include "comment_finder.h"
#include "page_parts.h"

#include "doclint/base/paths.h"
#include "doclint/syntax/doxygen/xml.h"
#include "doclint/trace/page_trace.h"

#include <algorithm>

namespace doclint::doxygen {
namespace {

bool is_doxygen_page(std::string_view page) {
  return contains(page.substr(0, 2048), R"(name="generator" content="Doxygen)") ||
         contains(page, R"(<div class="headertitle">)") || contains(page, "//mcss.mosra.cz/");
}

/// The links to a page's own sections, above its title.
Span summary_of(std::string_view page) {
  const std::size_t begin = std::min(page.find(R"(<div class="summary">)"), page.size());
  return {begin, std::min(page.find("</div>", begin), page.size())};
}

/// The element whose attribute stands at `url`, with its text if it is a link.
Span element_around(std::string_view page, Span url) {
  constexpr std::size_t longest_link = 2000;
  const std::size_t begin = std::min<std::size_t>(page.rfind('<', url.begin), url.begin);
  const std::string_view closer = page.substr(begin).starts_with("<a ") ? "</a>" : ">";
  const std::size_t size = page.substr(url.end, longest_link).find(closer);
  return {begin, url.end + (size == npos ? 0 : size + closer.size())};
}

/// Doxygen gives its own links a class. One without a target is an author's broken `\link`.
bool is_made_by_doxygen(std::string_view element, const Finding& finding) {
  const std::string_view tag = element.substr(0, element.find('>'));
  const bool has_class =
      tag.starts_with("<a class=") || tag.starts_with("<area ") || contains(tag, " class=\"m-doc");
  return !finding.target.empty() &&
         (has_class || element.ends_with(">More...</a>") || finding.target.starts_with("mai'"));
}

std::string key_on_page(const Finding& finding, std::string_view element) {
  if (finding.rule == "unescaped-brackets") {
    return brackets_key(finding.target);
  }
  return finding.target.empty() ? broken_link_key(text_of_markup(element))
                                : url_key(finding.target);
}

/// A page does not tell which Doxyfile made it.
struct PageCommentFinder : CommentFinder {
  explicit PageCommentFinder(const Context& run)
      : CommentFinder(run, run.shared<Projects>(), nullptr) {}
};

} // namespace

std::vector<Origin> trace_built_page(const Context& run, const BuiltFile& file) {
  if (!is_doxygen_page(file.text)) {
    return {};
  }
  const std::string_view stem = without_extension(file_name_of(file.path));
  const bool is_listing =
      stem.ends_with("_source") || stem.ends_with("-members") || stem == "doxygen_crawl";
  const PageParts page(file.text, stem);
  const Span summary = summary_of(file.text);
  std::vector<Origin> origins(file.findings.size());
  std::vector<trace::BuiltLink> links;
  std::vector<Origin*> authored;
  for (std::size_t at = 0; at < origins.size(); ++at) {
    const Finding& finding = file.findings[at];
    const bool is_prose = is_one_of(finding.rule, "bare-url unescaped-brackets");
    const Span span =
        is_prose ? finding.location.span : element_around(file.text, finding.location.span);
    if (is_listing || summary.contains(span) || is_made_by_doxygen(span.in(file.text), finding)) {
      origins[at] = trace::made_by("Doxygen");
      continue;
    }
    links.push_back(page.built_link(span, key_on_page(finding, span.in(file.text))));
    authored.push_back(&origins[at]);
  }
  trace::number_links(links);
  for (std::size_t at = 0; at < authored.size(); ++at) {
    *authored[at] =
        origin_of(run, run.shared<PageCommentFinder>().find(links[at], page.clues_for(links[at])));
  }
  return origins;
}

} // namespace doclint::doxygen
