#include "page_check.h"
#include "doclint/links/draft_links.h"

#include "doclint/base/paths.h"
#include "doclint/base/url.h"
#include "doclint/core/draft.h"
#include "doclint/links/markdown_labels.h"
#include "non_prose.h"

#include <fmt/core.h>

namespace doclint::sphinx {
namespace {

/// The name by which `suppress_warnings` knows a failure of this reference.
std::string warning_type(const rst::Reference& reference) {
  switch (reference.lookup) {
  case rst::Lookup::toctree_entry:
    return "toc.not_readable";
  case rst::Lookup::citation:
    return "ref.citation";
  case rst::Lookup::image:
    return "image.not_readable";
  case rst::Lookup::file:
    return reference.link.role + ".not_readable";
  default:
    return reference.link.role.empty() ? "docutils" : "ref." + reference.link.role;
  }
}

bool is_found_in_rst_prose(const Link& link) {
  return link.dialect == Dialect::rst &&
         (link.kind == LinkKind::brackets || link.kind == LinkKind::bare_url ||
          link.kind == LinkKind::foreign_link);
}

class PageCheck {
public:
  PageCheck(const Context& run, const Page& page, std::uint32_t file)
      : page_(page), document_(page.source.document), file_(file),
        judge_(run, document_.files[file], page.source.texts[file],
               format_of(document_.files[file]).value_or(Format::rst)) {}

  void check() {
    for (const rst::Reference& reference : document_.references) {
      if (reference.file == file_ && !reference.tentative) {
        check_reference(reference);
      }
    }
    for (const auto& [reference, resolution] : page_.source.verdicts) {
      if (reference.file == file_ && !reference.tentative) {
        judge_.judge(reference.link, resolution);
      }
    }
    for (const rst::Definition& definition : document_.definitions) {
      if (definition.file == file_ && definition.kind == rst::Defines::label &&
          !definition.tentative && !page_.source.is_embedded) {
        check_label(definition);
      }
    }
  }

private:
  Draft resolve(const rst::Reference& reference) const {
    switch (reference.lookup) {
    case rst::Lookup::none:
      return {};
    case rst::Lookup::url:
      return resolve_url(page_, reference);
    case rst::Lookup::markdown_link:
      return resolve_myst_link(page_, reference);
    case rst::Lookup::document:
    case rst::Lookup::toctree_entry:
    case rst::Lookup::toctree_glob:
      return resolve_document(page_, reference);
    case rst::Lookup::file:
    case rst::Lookup::image:
      return resolve_file(page_, reference);
    default:
      return resolve_name(page_, reference);
    }
  }

  bool is_waived(const rst::Reference& reference) const {
    if (page_.index == nullptr || reference.link.kind == LinkKind::link) {
      return false;
    }
    const Config& config = page_.index->config();
    return config.suppresses(warning_type(reference)) || config.own_roles.has(reference.link.role);
  }

  void check_reference(const rst::Reference& reference) {
    const Link& link = reference.link;
    if (reference.lookup == rst::Lookup::none && link.kind == LinkKind::name) {
      check_markdown_label(link);
      return;
    }
    Draft resolution = has_template_syntax(link.target) ? Draft{} : resolve(reference);
    const bool fails =
        resolution.outcome != Outcome::found && resolution.outcome != Outcome::unknown;
    if (fails && is_waived(reference)) {
      resolution = {};
    } else if (fails && is_unused_target(link)) {
      // A file of shared targets is included by many documents, each of which uses a few.
      if (file_ != 0) {
        return;
      }
      resolution.doubtful = true;
      resolution.help = "no link uses this target";
    }
    if (is_found_in_rst_prose(link)) {
      judge_prose(link, resolution);
    } else {
      judge_.judge(link, resolution);
    }
  }

  void judge_prose(Link link, const Draft& resolution) {
    if (!non_prose_) {
      non_prose_ = find_non_prose(page_.source.texts[file_]);
    }
    if (non_prose_->overlaps(link.whole)) {
      link.spelling = Spelling::uneditable;
    }
    if (!non_prose_->covers(link.whole)) {
      judge_.judge(link, resolution);
    }
  }

  bool is_unused_target(const Link& url) {
    if (url.role != "target") {
      return url.role == "unused";
    }
    if (!used_urls_) {
      used_urls_ = page_.source.targets->used_urls();
    }
    return !used_urls_->contains(url.target);
  }

  /// MyST's `[text][label]` or `[text]`, with no definition.
  void check_markdown_label(Link name) {
    if (markdown::is_prose(name, page_.source.texts[file_], outline_)) {
      name.kind = LinkKind::brackets;
      name.spelling = Spelling::uneditable;
      judge_.judge(name);
    } else if (document_.files.size() == 1) {
      judge_.judge(name, draft(markdown::MissingLabels(outline_).problem_of(name)));
    }
  }

  /// Another document that has the label, if Sphinx warns of the two. It does so once the one
  /// that it read first has a title; a label without one often serves its own document alone.
  std::optional<LabelSite> rival_of(const rst::Definition& label) const {
    const ProjectIndex& index = *page_.index;
    const std::vector<LabelSite> sites = index.labels(label.name);
    const auto own = std::ranges::find(sites, &page_.source, &LabelSite::source);
    if (own == sites.end() || own->label.definition != &label) {
      return std::nullopt;
    }
    for (auto other = sites.begin(); other != sites.end(); ++other) {
      if (other != own && std::min(own, other)->label.caption == rst::Caption::present &&
          other->label.twin == nullptr && !other->label.definition->tentative &&
          index.are_built_together(page_.source.path(), other->source->path())) {
        return *other;
      }
    }
    return std::nullopt;
  }

  void check_label(const rst::Definition& label) {
    const std::string written = collapse_spaces(label.span.in(page_.source.texts[file_]));
    Draft duplicate{.outcome = Outcome::duplicate};
    const std::optional<rst::Label> first = page_.source.targets->label(label.name);
    if (first && first->twin != nullptr) {
      if (first->definition == &label) {
        return;
      }
      duplicate.problem = fmt::format("this document defines the label \"{}\" twice", written);
    } else if (const auto rival = page_.index != nullptr ? rival_of(label) : std::nullopt) {
      const std::string& place = rival->source->document.files[rival->label.definition->file];
      if (place == document_.files[file_]) {
        duplicate.problem = fmt::format("the label \"{}\" is in more than one document", written);
        duplicate.help = "this file is included; an included .rst file is a document too, unless "
                         "exclude_patterns names it";
      } else {
        duplicate.problem = fmt::format(
            "the label \"{}\" is also defined in {}", written,
            place.empty() ? "conf.py" : relative_path(place, page_.index->project().root()));
      }
    } else {
      return;
    }
    judge_.judge({.kind = LinkKind::definition,
                  .dialect = Dialect::rst,
                  .target = written,
                  .span = label.span},
                 duplicate);
  }

  const Page& page_;
  const rst::Document& document_;
  std::uint32_t file_;
  FileJudge judge_;
  std::optional<StringSet> used_urls_;
  std::optional<SpanSet> non_prose_;
  MarkdownOutline outline_;
};

} // namespace

void check_file_of_page(const Context& run, const Page& page, std::uint32_t file) {
  PageCheck(run, page, file).check();
}

} // namespace doclint::sphinx
