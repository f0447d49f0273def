#include "doclint/links/markdown_labels.h"
#include "page_links.h"
#include "patterns.h"

#include "doclint/base/paths.h"
#include "doclint/base/url.h"
#include "doclint/core/draft.h"
#include "doclint/core/renderer.h"
#include "doclint/syntax/markdown/front_matter.h"

namespace doclint::markdown {
namespace {

/// Judges the mentions of one file.
class PageCheck {
public:
  PageCheck(Run& run, PageLinks& links, const Input& input, std::string_view text)
      : links_(links), text_(text), site_(links.site_of(input.path(), text)),
        page_(read_page(text, site_ != nullptr ? site_->flavor : MarkdownFlavor{})),
        context_{.host = Host::github,
                 .document = input.path(),
                 .root = run.root_for(input),
                 .own_anchors = &page_.anchors},
        is_pattern_(is_pattern(relative_path(context_.document, context_.root)) ||
                    (site_ == nullptr && page_.outline.has_insertions)),
        has_front_matter_(!front_matter(text).empty()), missing_labels_(page_.outline),
        judge_(run, input.path(), text, Format::markdown) {}

  void check() {
    for (Mention& mention : page_.mentions) {
      if (!can_edit(mention)) {
        mention.spelling = Spelling::uneditable;
      }
      if (mention.kind == MentionKind::link || mention.kind == MentionKind::resource) {
        check_link(mention);
      } else if (mention.kind == MentionKind::name) {
        check_label(mention);
      } else if (mention.kind == MentionKind::bare_url && !knows_renderer()) {
        // MDX refuses `<https://…>`, and every Markdown takes this form.
        judge_.judge(mention, {.help = "write [text](" + mention.target + ")"});
      } else {
        judge_.judge(mention);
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

  bool can_edit(const Mention& mention) const {
    return knows_renderer() &&
           (mention.kind == MentionKind::bare_url || site_ == nullptr || !site_->has_bracket_math);
  }

  void check_link(Mention& link) {
    Resolution resolution = site_ != nullptr ? links_.on_site(link, context_, *site_)
                                             : links_.on_github(link, context_);
    // Front matter hints at a generator that we did not find.
    if (resolution.outcome == Outcome::missing_file && site_ == nullptr && has_front_matter_ &&
        links_.is_route(link, context_)) {
      resolution = {};
    }
    if (link.role == "subscript" && resolution.outcome == Outcome::missing_file &&
        link.target.find_first_of("./#") == npos) {
      link.kind = MentionKind::accidental_link;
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

  void check_label(Mention& name) {
    if (is_marker(name) || page_.outline.has_insertions || has_template_syntax(name.target)) {
      return;
    }
    if (is_prose(name, text_, page_.outline)) {
      name.kind = MentionKind::brackets;
      // Code in brackets is a link that lost its definition, which escaping would only hide.
      // A plugin that shares labels between pages may make a link of any `[text][name]`.
      if (contains(name.target, '`') ||
          (site_ != nullptr && site_->has_shared_labels && name.form != LinkForm::shortcut)) {
        name.spelling = Spelling::uneditable;
      }
      judge_.judge(name);
    } else if (site_ == nullptr || !site_->has_shared_labels) {
      Resolution resolution = missing_labels_.resolve(name);
      resolution.doubtful =
          is_pattern_ || (site_ != nullptr && site_->may_add_names && !is_slip(name, resolution));
      judge_.judge(name, resolution);
    }
  }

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

class MarkdownChecker : public Checker {
public:
  explicit MarkdownChecker(Run& run) : run_(run), links_(run) {}

  Claim claim(const Input& input) override {
    return input.format == Format::markdown ? Claim::sole : Claim::none;
  }

  void check(std::span<const Input> inputs) override {
    run_.for_each_text(inputs, [&](const Input& input, const std::string& text) {
      PageCheck(run_, links_, input, text).check();
    });
  }

private:
  Run& run_;
  PageLinks links_;
};

} // namespace
} // namespace doclint::markdown

namespace doclint {

std::unique_ptr<Checker> make_markdown_checker(Run& run) {
  return std::make_unique<markdown::MarkdownChecker>(run);
}

} // namespace doclint
