#include "labels.h"
#include "page_links.h"
#include "purpose.h"

#include "doclint/engine/checker.h"
#include "doclint/engine/file_judge.h"
#include "doclint/text/paths.h"
#include "doclint/text/url.h"

#include <atomic>

namespace doclint::markdown {
namespace {

/// Judges the mentions of one file.
class PageCheck {
public:
  PageCheck(Run& run, PageLinks& links, const Input& input, std::string_view text, Purpose purpose)
      : links_(links), text_(text), purpose_(purpose), site_(links.site_of(input.path(), text)),
        page_(read_page(text, site_ != nullptr ? site_->flavor : MarkdownFlavor{})),
        context_{.host = Host::github,
                 .document = input.path(),
                 .root = run.root_for(input),
                 .own_anchors = &page_.anchors},
        missing_labels_(page_.outline), judge_(run, input.path(), text, Format::markdown) {}

  void check() {
    for (Mention& mention : page_.mentions) {
      if (mention.kind == MentionKind::link || mention.kind == MentionKind::resource) {
        check_link(mention);
      } else if (mention.kind == MentionKind::name) {
        check_label(mention);
      } else {
        judge_.judge(mention);
      }
    }
  }

private:
  void check_link(Mention& link) {
    Resolution resolution = site_ != nullptr ? links_.on_site(link, context_, *site_)
                                             : links_.on_github(link, context_);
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
    resolution.doubtful = resolution.doubtful || is_unused ||
                          (purpose_ == Purpose::pattern && !link.target.starts_with('#'));
    judge_.judge(link, resolution);
  }

  void check_label(Mention& name) {
    if (is_marker(name) || page_.outline.has_insertions || has_template_syntax(name.target)) {
      return;
    }
    if (is_prose(name, text_, page_.outline)) {
      name.kind = MentionKind::brackets;
      // Code in brackets is a link that lost its definition, which escaping would only hide.
      if (contains(name.target, '`')) {
        name.spelling = Spelling::uneditable;
      }
      judge_.judge(name);
    } else if (site_ == nullptr || !site_->has_shared_labels) {
      Resolution resolution = missing_labels_.resolve(name);
      resolution.doubtful =
          purpose_ == Purpose::pattern ||
          (site_ != nullptr && site_->may_add_names && !is_slip(name, resolution));
      judge_.judge(name, resolution);
    }
  }

  PageLinks& links_;
  std::string_view text_;
  Purpose purpose_;
  const MarkdownSite* site_;
  Page page_;
  LinkContext context_;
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
    std::atomic<std::size_t> test_data = 0;
    run_.for_each_text(inputs, [&](const Input& input, const std::string& text) {
      const Purpose purpose = purpose_of(path_in_project(input));
      if (purpose == Purpose::test_data) {
        ++test_data;
      } else {
        PageCheck(run_, links_, input, text, purpose).check();
      }
    });
    if (test_data > 0) {
      run_.remark("Passed over " + counted(test_data, "Markdown file") +
                  " in test directories; name such a directory to check it.");
    }
  }

private:
  /// Whoever names a directory of test data wants it checked.
  std::string path_in_project(const Input& input) const {
    const std::string path = input.path();
    if (input.named_directory != nullptr) {
      return relative_path(path, input.named_directory->path());
    }
    const std::string top = run_.tree().git_root(parent_of(path));
    const std::string& working = run_.settings().working_directory;
    if (!top.empty()) {
      return relative_path(path, top);
    }
    return relative_path(path, is_within(path, working) ? working : parent_of(path));
  }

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
