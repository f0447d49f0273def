#include "doclint/links/draft_links.h"
#include "doclint/links/markdown_labels.h"
#include "doclint/trace/sources_near.h"
#include "page_links.h"
#include "patterns.h"
#include "tracer.h"

#include "doclint/base/paths.h"
#include "doclint/base/url.h"
#include "doclint/core/draft.h"
#include "doclint/core/renderer.h"
#include "doclint/syntax/markdown/front_matter.h"

namespace doclint::markdown {
namespace {

/// Judges the links of one file.
class PageCheck {
public:
  PageCheck(const Context& run, PageLinks& links, const Input& input, std::string_view text)
      : run_(run), links_(links), text_(text), site_(links.site_of(input.path(), text)),
        page_(read_page(input.path(), text, site_ != nullptr ? site_->flavor : MarkdownFlavor{})),
        context_{.host = Host::github,
                 .document = input.path(),
                 .root = run.root_for(input),
                 .own_anchors = &page_.anchors},
        is_pattern_(is_pattern(relative_path(context_.document, context_.root)) ||
                    (site_ == nullptr && page_.outline.has_insertions)),
        has_front_matter_(!front_matter(text).empty()), missing_labels_(page_.outline),
        judge_(run, input.path(), text, Format::markdown) {}

  void check() {
    for (Link& link : page_.links) {
      if (!can_edit(link)) {
        link.spelling = Spelling::uneditable;
      }
      if (link.kind == LinkKind::link || link.kind == LinkKind::resource) {
        check_link(link);
      } else if (link.kind == LinkKind::name) {
        check_label(link);
      } else if (link.kind == LinkKind::bare_url && !knows_renderer()) {
        // MDX refuses `<https://…>`, and every Markdown takes this form.
        judge_.judge(link, {.help = "write [text](" + link.target + ")"});
      } else {
        judge_.judge(link);
      }
    }
  }

private:
  /// Front matter and template tags on a page of no site are for a program that we did not find.
  bool knows_renderer() const {
    return !is_pattern_ &&
           (site_ != nullptr ? site_->has_known_syntax
                             : !has_front_matter_ && !page_.outline.has_generator_syntax);
  }

  bool can_edit(const Link& link) const {
    return knows_renderer() &&
           (link.kind == LinkKind::bare_url || site_ == nullptr || !site_->has_bracket_math);
  }

  void check_link(Link& link) {
    Draft resolution = site_ != nullptr ? links_.on_site(link, context_, *site_)
                                        : draft(resolve_on_github(run_, link, context_));
    // Front matter hints at a generator that we did not find.
    if (resolution.outcome == Outcome::missing_file && site_ == nullptr && has_front_matter_ &&
        links_.is_route(link, context_)) {
      resolution = {};
    }
    if (link.role == "subscript" && resolution.outcome == Outcome::missing_file &&
        link.target.find_first_of("./#") == npos) {
      link.kind = LinkKind::accidental_link;
      judge_.judge(link);
      return;
    }
    const bool is_unused = link.role == "unused";
    // `[note]: word` is a way to hide a remark.
    if (is_unused && link.target.find_first_of("./#") == npos) {
      return;
    }
    if (is_unused && resolution.help.empty()) {
      resolution.help = "no link uses this definition";
    }
    resolution.doubtful =
        resolution.doubtful || is_unused || (is_pattern_ && !link.target.starts_with('#'));
    judge_.judge(link, resolution);
  }

  void check_label(Link& name) {
    if (is_marker(name) || page_.outline.has_insertions || has_template_syntax(name.target)) {
      return;
    }
    if (is_prose(name, text_, page_.outline)) {
      name.kind = LinkKind::brackets;
      // Code in brackets is a link that lost its definition, which escaping would only hide.
      // A plugin that shares labels between pages may make a link of any `[text][name]`.
      if (contains(name.target, '`') ||
          (site_ != nullptr && site_->has_shared_labels && name.form != LinkForm::shortcut)) {
        name.spelling = Spelling::uneditable;
      }
      judge_.judge(name);
    } else if (site_ == nullptr || !site_->has_shared_labels) {
      Draft resolution = draft(missing_labels_.problem_of(name));
      resolution.doubtful =
          is_pattern_ || (site_ != nullptr && site_->may_add_names && !is_slip(name, resolution));
      judge_.judge(name, resolution);
    }
  }

  const Context& run_;
  PageLinks& links_;
  std::string_view text_;
  const MarkdownSite* site_;
  Page page_;
  LinkContext context_;
  bool is_pattern_;
  bool has_front_matter_;
  MissingLabels missing_labels_;
  FileJudge judge_;
};

class MarkdownRenderer : public Renderer {
public:
  explicit MarkdownRenderer(const Context& run) : run_(run), links_(run) {}

  Claim claim(const Input& input) override {
    return input.format == Format::markdown ? Claim::sole : Claim::none;
  }

  void check(std::span<const Input> inputs) override {
    run_.for_each_text(inputs, [&](const Input& input, const std::string& text) {
      PageCheck(run_, links_, input, text).check();
    });
  }

  std::optional<PageAnchors> anchors_of(const std::string& path, Host host) const override {
    if (host != Host::github || format_of(path) != Format::markdown) {
      return std::nullopt;
    }
    return read_page(path, run_.files().read_text(path), {}).anchors;
  }

  std::vector<Origin> trace(const BuiltFile& file) const override {
    return trace_built_page(run_, file);
  }

  const Entry* sources_of(const Entry& output) const override {
    for (const auto& [marks, settings] : {std::pair{"print.html", "book.toml"},
                                          {"sitemap.xml.gz", "mkdocs.yml"},
                                          {"feed.xml sitemap.xml", "_config.yml"}}) {
      if (const Entry* sources = trace::sources_near(output, marks, settings)) {
        return sources;
      }
    }
    return nullptr;
  }

private:
  const Context& run_;
  PageLinks links_;
};

} // namespace
} // namespace doclint::markdown

namespace doclint {

std::unique_ptr<Renderer> make_markdown_renderer(const Context& run) {
  return std::make_unique<markdown::MarkdownRenderer>(run);
}

} // namespace doclint
