// The ids of the pages that Sphinx builds.

#include "doclint/base/paths.h"
#include "doclint/base/slugs.h"
#include "doclint/base/url.h"
#include "page.h"

namespace doclint::sphinx {
namespace {

/// The Markdown parser gives every heading a slug, but MyST only those down to `depth`.
void erase_deep_slugs(const rst::Document& document, std::size_t depth, StringSet& ids) {
  StringMap<int> uses;
  StringSet kept;
  for (const rst::Definition& definition : document.definitions) {
    ++uses[rst::id_of(definition)];
    if (definition.kind == rst::Defines::title && definition.level <= depth) {
      kept.insert(github_slug(definition.value));
    } else if (definition.kind != rst::Defines::id) {
      kept.insert(rst::id_of(definition));
    }
  }
  for (const rst::Definition& title : document.definitions) {
    const std::string slug = title.kind == rst::Defines::title ? github_slug(title.value) : "";
    // A second use is an anchor in HTML.
    if (!slug.empty() && !kept.contains(slug) && uses[slug] == 1) {
      ids.erase(slug);
    }
  }
}

PageAnchors built_anchors(const Source& source, const Config& config) {
  PageAnchors anchors = page_anchors(source.document, Host::web_server);
  anchors.doubt.reset();
  if (source.markup == Markup::nbsphinx) {
    anchors.ids.clear();
    for (const rst::Definition& definition : source.document.definitions) {
      anchors.ids.insert(has_own_id(source, definition) ? rst::id_of(definition) : "");
    }
    anchors.ids.erase("");
  }
  // A page's front matter may set the depth too.
  const std::string_view text = source.texts.front();
  const bool sets_depth =
      text.starts_with("---") && contains(text.substr(0, text.find("\n---")), "heading_anchors:");
  if (config.slug_depth != npos && !sets_depth && source.markup == Markup::myst) {
    erase_deep_slugs(source.document, config.slug_depth, anchors.ids);
  }
  return anchors;
}

/// Whether Sphinx or Breathe could give this id to an API object of the page, or to a title in its
/// docstring.
bool may_be_api_id(const Page& page, const Source& target, const std::string& id) {
  const auto is_in_slug = [](char c) { return is_lower(c) || is_digit(c) || c == '-'; };
  const std::string_view kind = std::string_view(id).substr(0, id.find('-'));
  if (!std::ranges::all_of(id, is_in_slug) || !contains(id, '-') ||
      is_one_of(kind, "cmdoption confval directive envvar grammar module role std")) {
    return true;
  }
  const auto is_added_type = [&](const ObjectType& type) { return id.starts_with(type.directive); };
  return std::ranges::any_of(page.index->config().object_types, is_added_type) ||
         (target.document.code_comments &&
          (page.index->has_outside_name(id) ||
           page.index->has_outside_name(replace_all(id, "-", " ")) ||
           page.index->has_outside_name(replace_all(id, "-", "_"))));
}

} // namespace

bool is_generated_id(std::string_view id) {
  const std::string_view kind = id.substr(0, id.find_last_not_of("0123456789") + 1);
  return (kind.size() < id.size() &&
          is_one_of(kind, "id index- section- toc-entry- footnote- footnote-reference- term-")) ||
         id.starts_with("equation-") || is_one_of(id, "main-content searchbox");
}

Resolution resolve_page_fragment(const Page& page, const std::string& document,
                                 std::string_view url) {
  const std::string id = percent_decode(url.substr(url.find('#') + 1));
  const Source* target = page.index->source(document);
  if (target == nullptr) {
    return unjudged({Reason::unread_text, {document}});
  }
  const PageAnchors& anchors =
      target->anchors.get([&] { return built_anchors(*target, page.index->config()); });
  Resolution resolution = resolve_fragment(
      url, anchors, target == &page.source ? "this page" : file_name_of(split_url(url).path));
  if (!resolution.is_dead()) {
    return resolution;
  }
  if (is_generated_id(id)) {
    return unjudged({Reason::generated_id, the_link_itself});
  }
  const rst::Document& parsed = target->document;
  const std::optional<Doubt> doubt =
      either(parsed.unknown_ids, parsed.unread_text,
             only_if(parsed.api_ids && may_be_api_id(page, *target, id), parsed.api_ids));
  // `#Session` may be a class on a page that has a section `#session`.
  const std::string& near = resolution.problem()->suggestion;
  const bool is_typo = is_typo_of(id, near.substr(near.find('#') + 1)) &&
                       id.find_first_of("._") == npos && id == ascii_lower(id);
  return doubt && !is_typo ? unjudged(*doubt) : resolution;
}

} // namespace doclint::sphinx
