#include "page_check.h"

#include "doclint/base/entities.h"
#include "doclint/base/paths.h"
#include "doclint/links/html_anchors.h"
#include "doclint/syntax/doxygen/xml.h"
#include "doclint/syntax/prose/prose.h"
#include "redirects.h"

namespace doclint::html {
namespace {

class ProseCollector : public Sink {
public:
  explicit ProseCollector(CheckedFile& file) : file_(file) {}

  void refer(Link link) override {
    link.target = decode_entities(link.target);
    file_.add_markup(std::move(link));
  }

private:
  CheckedFile& file_;
};

void add_lost_link(const HtmlLink& link, CheckedFile& file) {
  constexpr std::size_t longest_text = 400;
  const std::string_view tail = file.text.substr(link.tag_name.begin - 1, longest_text);
  file.add({.kind = LinkKind::name, .span = link.url, .whole = link.url},
           dead(doxygen::lost_link(doxygen::text_of_markup(tail.substr(0, tail.find("</a>"))))));
}

/// A letter of Doxygen's alphabetical index. Some releases leave out the anchors of these.
bool is_index_letter(const HtmlLink& link, std::string_view text) {
  return text.substr(link.tag_name.begin).starts_with(R"(a class="qindex" href="#index_)");
}

/// Rustdoc's help and settings pages link to an index that only `--enable-index-page` writes.
bool is_rustdoc_home(const Link& link, const PageReader& reader) {
  return link.target == "./index.html" &&
         is_one_of(file_name_of(reader.context.document), "help.html settings.html") &&
         is_built_by_rustdoc(reader.text);
}

void add_links(const Context& run, const PageReader& reader, std::span<const HtmlLink> links,
               CheckedFile& file) {
  LinkContext context = reader.context;
  std::optional<PageAnchors> own_anchors;
  for (const HtmlLink& scanned : links) {
    if (is_lost_link(scanned, reader.text)) {
      add_lost_link(scanned, file);
      continue;
    }
    Link link = link_of(scanned, reader.text);
    // Held here rather than in the run's cache, they are freed with the page.
    if (!own_anchors && link.target.starts_with('#')) {
      context.own_anchors =
          &own_anchors.emplace(html_anchors(context.document, reader.page, reader.text));
    }
    Resolution resolution = resolve_on_host(run, link.target, context);
    if (reader.root_is_guess && resolution.has(Fault::missing_file)) {
      resolution = under_guessed_root(run, link.target, context, std::move(resolution));
    }
    if (resolution.is_dead() && is_index_letter(scanned, reader.text)) {
      resolution = unjudged({Reason::generated_id, the_link_itself});
    } else if (resolution.is_dead() && is_rustdoc_home(link, reader)) {
      resolution = unjudged({Reason::build_output, the_link_itself});
    }
    file.add(std::move(link), std::move(resolution));
  }
}

void add_duplicate_ids(const HtmlPage& page, CheckedFile& file) {
  StringSet seen;
  for (const Span span : page.anchors) {
    const std::string id = decode_entities(span.in(file.text));
    if (!seen.insert(id).second) {
      file.add({.kind = LinkKind::definition, .target = id, .span = span},
               dead({Fault::duplicate, "this page already has the anchor \"" + id + "\""}));
    }
  }
}

} // namespace

void check_page(const Context& run, const PageReader& reader, std::span<const HtmlLink> links,
                bool find_duplicates) {
  const LinkContext& context = reader.context;
  CheckedFile file{context.document, reader.text, Format::html};
  file.links.reserve(links.size());
  if (is_template(reader.page, reader.text, file.path, {context.root, reader.root_is_guess})) {
    for (const HtmlLink& link : links) {
      file.add(link_of(link, file.text), unjudged({Reason::page_template, {file.path}}));
    }
    run.report(file);
    return;
  }
  add_links(run, reader, links, file);
  if (reader.page.unclosed) {
    file.add_markup(link_of_unclosed(reader.page, reader.text));
  }
  if (find_duplicates) {
    add_duplicate_ids(reader.page, file);
  }
  ProseCollector prose(file);
  for (const Span span : reader.page.prose) {
    scan_prose(MappedText::view(span.in(reader.text), span.begin), Dialect::html, prose);
  }
  run.report(file);
}

} // namespace doclint::html
