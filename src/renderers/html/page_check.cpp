#include "page_check.h"
#include "doclint/links/draft_links.h"

#include "doclint/base/entities.h"
#include "doclint/core/draft.h"
#include "doclint/links/html_anchors.h"
#include "doclint/syntax/doxygen/xml.h"
#include "doclint/syntax/prose/prose.h"

namespace doclint::html {
namespace {

class ProseJudge : public Sink {
public:
  explicit ProseJudge(FileJudge& judge) : judge_(judge) {}

  void refer(Link link) override {
    link.target = decode_entities(link.target);
    judge_.judge(link);
  }

private:
  FileJudge& judge_;
};

void judge_lost_link(const HtmlLink& link, std::string_view text, FileJudge& judge) {
  constexpr std::size_t longest_text = 400;
  const std::string_view tail = text.substr(link.tag_name.begin - 1, longest_text);
  judge.judge(
      {.kind = LinkKind::name, .span = link.url, .whole = link.url},
      draft(doxygen::lost_link(doxygen::text_of_markup(tail.substr(0, tail.find("</a>"))))));
}

void judge_links(const Context& run, const PageReader& reader, std::span<const HtmlLink> links,
                 FileJudge& judge) {
  LinkContext context = reader.context;
  std::optional<PageAnchors> own_anchors;
  for (const HtmlLink& scanned : links) {
    if (is_lost_link(scanned, reader.text)) {
      judge_lost_link(scanned, reader.text, judge);
      continue;
    }
    const Link link = link_of(scanned, reader.text);
    // Held here rather than in the run's cache, they are freed with the page.
    if (!own_anchors && link.target.starts_with('#')) {
      context.own_anchors =
          &own_anchors.emplace(html_anchors(context.document, reader.page, reader.text));
    }
    Draft resolution = draft_links(run).resolve(link.target, context);
    if (reader.root_is_guess && resolution.outcome == Outcome::missing_file) {
      resolution = under_guessed_root(run, link.target, context, std::move(resolution));
    }
    judge.judge(link, resolution);
  }
}

void judge_ids(const PageReader& reader, FileJudge& judge) {
  StringSet seen;
  for (const Span span : reader.page.anchors) {
    const std::string id = decode_entities(span.in(reader.text));
    if (!seen.insert(id).second) {
      judge.judge({.kind = LinkKind::definition, .target = id, .span = span},
                  {Outcome::duplicate, "this page already has the anchor \"" + id + "\""});
    }
  }
}

} // namespace

void check_page(const Context& run, const PageReader& reader, std::span<const HtmlLink> links,
                bool find_duplicates) {
  const LinkContext& context = reader.context;
  if (is_template(reader.page, reader.text, context.document,
                  {context.root, reader.root_is_guess})) {
    return;
  }
  FileJudge judge(run, context.document, reader.text, Format::html);
  judge_links(run, reader, links, judge);
  if (reader.page.unclosed) {
    judge.judge(link_of_unclosed(reader.page, reader.text));
  }
  if (find_duplicates) {
    judge_ids(reader, judge);
  }
  ProseJudge prose(judge);
  for (const Span span : reader.page.prose) {
    scan_prose(MappedText::view(span.in(reader.text), span.begin), Dialect::html, prose);
  }
}

} // namespace doclint::html
