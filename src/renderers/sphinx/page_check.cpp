#include "page_check.h"

#include "api.h"
#include "doclint/base/paths.h"
#include "doclint/base/url.h"
#include "doclint/links/markdown_labels.h"
#include "doclint/links/notebooks.h"
#include "doclint/syntax/formats/formats.h"
#include "nbsphinx_links.h"
#include "non_prose.h"
#include "standard_objects.h"

#include <fmt/format.h>

namespace doclint::sphinx {
namespace {

/// The name by which `suppress_warnings` knows a failure of this link.
std::string warning_type(const rst::DocumentLink& link) {
  switch (link.lookup) {
  case rst::Lookup::toctree_entry:
    return link.role == "etoc" ? "etoc.ref" : "toc.not_readable";
  case rst::Lookup::citation:
    return "ref.citation";
  case rst::Lookup::image:
    return "image.not_readable";
  case rst::Lookup::file:
    return link.role + ".not_readable";
  default:
    return link.role.empty() ? "docutils" : "ref." + link.role;
  }
}

bool is_found_in_rst_prose(const Link& link) {
  return link.dialect == Dialect::rst &&
         (link.kind == LinkKind::brackets || link.kind == LinkKind::bare_url ||
          link.kind == LinkKind::foreign_link);
}

class PageCheck {
public:
  PageCheck(const Page& page, std::uint32_t file)
      : page_(page), document_(page.source.document), file_(file),
        checked_{document_.files[file], page.source.texts[file],
                 format_of_input(document_.files[file]).value_or(Format::rst)} {}

  CheckedFile check() {
    for (const rst::DocumentLink& link : document_.links) {
      if (link.file == file_) {
        check_link(link);
      }
    }
    for (const auto& [link, resolution] : page_.source.early_links) {
      if (link.file == file_ && !link.tentative) {
        checked_.links.push_back({link, resolution});
      }
    }
    for (const auto& [file, shared] : page_.source.shared_parts) {
      if (file == file_) {
        std::call_once(shared->checked, &PageCheck::check_common_links, this, std::cref(*shared));
      }
    }
    for (const rst::Definition& definition : document_.definitions) {
      if (definition.file == file_ && definition.kind == rst::Defines::label &&
          !definition.tentative && !page_.source.is_embedded) {
        check_label(definition);
      }
    }
    return std::move(checked_);
  }

private:
  void check_common_links(const SharedPart& shared) {
    for (const rst::DocumentLink& link : shared.common.document.links) {
      check_link(link);
    }
  }

  Resolution resolve(const rst::DocumentLink& link) const {
    const Source& source = page_.source;
    if (is_attachment(link) && source.markup == Markup::myst) {
      return dead({.fault = Fault::missing_file,
                   .message = "MyST-NB does not show the attachments of a cell",
                   .help = "save it as a file, and link to that",
                   .is_mild = true}); // it works in Jupyter
    }
    if (!source.notebook || file_ != source.notebook_file) {
      return look_up(link);
    }
    if (is_attachment(link)) {
      // Jupytext leaves attachments out of its Markdown.
      return is_notebook(checked_.path) ? resolve_attachment(*source.notebook, checked_.path, link)
                                        : unjudged({Reason::other_scheme, the_link_itself});
    }
    return unless_written_by_code(*source.notebook, checked_.path, link, look_up(link));
  }

  Resolution look_up(const rst::DocumentLink& link) const {
    switch (link.lookup) {
    case rst::Lookup::url:
      return resolve_url(page_, link);
    case rst::Lookup::markdown_link:
      return page_.source.markup == Markup::nbsphinx ? resolve_nbsphinx_link(page_, link)
                                                     : resolve_myst_link(page_, link);
    case rst::Lookup::document:
    case rst::Lookup::toctree_entry:
    case rst::Lookup::toctree_glob:
      return resolve_document(page_, link);
    case rst::Lookup::file:
    case rst::Lookup::image:
      return resolve_file(page_, link);
    case rst::Lookup::object:
    case rst::Lookup::api_target:
    case rst::Lookup::other_role:
      if (auto standard =
              page_.index != nullptr ? resolve_standard_object(page_, link) : std::nullopt) {
        return std::move(*standard);
      }
      return resolve_api_name(page_, link);
    default:
      return resolve_name(page_, link);
    }
  }

  std::optional<Doubt> waiver_of(const rst::DocumentLink& link) const {
    if (page_.index == nullptr || link.kind == LinkKind::link) {
      return std::nullopt;
    }
    const Config& config = page_.index->config();
    return either(
        config.suppresses(warning_type(link)),
        only_if(config.own_roles.has(link.role), Doubt{Reason::extension, config.own_roles.place}));
  }

  /// The body of an unknown directive may be code, so no link in it is dead. A label or document
  /// that is missing is still worth a note.
  void check_tentative_link(const rst::DocumentLink& link) {
    if (link.lookup == rst::Lookup::none || !needs_resolution(link.kind)) {
      return;
    }
    const Resolution resolution = resolve(link);
    const bool is_suspect = resolution.is_dead() && !waiver_of(link) &&
                            !has_template_syntax(link.target) &&
                            is_one_of(link.role, "doc ref term");
    checked_.add(link,
                 resolution.holds() && resolution.problem() == nullptr
                     ? resolution
                     : unjudged({Reason::extension, the_link_itself},
                                is_suspect ? std::optional(*resolution.problem()) : std::nullopt));
  }

  void check_link(const rst::DocumentLink& link) {
    if (link.lookup == rst::Lookup::other_role &&
        (page_.index == nullptr || !has_object_role(*page_.index, link))) {
      return;
    }
    if (link.tentative) {
      check_tentative_link(link);
      return;
    }
    if (link.lookup == rst::Lookup::none) {
      if (link.kind == LinkKind::name) {
        check_markdown_label(link);
      } else if (link.role != rst::touching_role || page_.index == nullptr ||
                 !page_.index->config().allows_touching_markup) {
        add({link});
      }
      return;
    }
    if (has_template_syntax(link.target)) {
      add({link, unjudged({Reason::placeholder, the_link_itself})});
      return;
    }
    Resolution resolution = resolve(link);
    if (const Problem* problem = resolution.problem()) {
      if (const std::optional<Doubt> waiver = waiver_of(link)) {
        resolution = unjudged(*waiver);
      } else if (is_unused_target(link)) {
        Problem unused = *problem;
        unused.help = "no link uses this target";
        // A file of shared targets is included by many documents, each of which uses a few.
        resolution = unjudged({Reason::unused_definition, document_.place_of(file_, link.span)},
                              file_ == 0 ? std::optional(unused) : std::nullopt);
      }
    }
    add({link, std::move(resolution)});
  }

  /// Leaves out what docutils takes for prose, but is a formula, a template tag or a type.
  void add(ResolvedLink resolved) {
    Link& link = resolved.link;
    if (is_found_in_rst_prose(link)) {
      if (!non_prose_) {
        non_prose_ = find_non_prose(checked_.text);
      }
      if (non_prose_->covers(link.whole)) {
        return;
      }
      if (non_prose_->overlaps(link.whole)) {
        link.spelling = Spelling::uneditable;
      }
    }
    checked_.links.push_back(std::move(resolved));
  }

  bool is_unused_target(const Link& url) {
    if (url.role != "target") {
      return url.is_unused;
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
      checked_.add_markup(name);
    } else if (const std::string* other = other_markdown_file()) {
      checked_.add(name, unjudged({Reason::unread_text, {*other}}));
    } else {
      checked_.add(name, dead(markdown::MissingLabels(outline_).problem_of(name)));
    }
  }

  /// The Markdown files of one page share their definitions, but are parsed apart.
  const std::string* other_markdown_file() const {
    for (const std::string& path : document_.files) {
      if (path != document_.files[file_] && format_of(path) == Format::markdown) {
        return &path;
      }
    }
    return nullptr;
  }

  /// Another document that has the label, if Sphinx warns of the two. It warns only if the label
  /// that it read first stands before a title or caption.
  std::optional<LabelSite> rival_of(const rst::Definition& label) const {
    const ProjectIndex& index = *page_.index;
    const std::vector<LabelSite> sites = index.labels(label.name);
    const auto own = std::ranges::find(sites, &page_.source, &LabelSite::source);
    if (own == sites.end() || own->label.definition != &label) {
      return std::nullopt;
    }
    for (auto other = sites.begin(); other != sites.end(); ++other) {
      if (other != own && std::min(own, other)->label.caption == rst::Caption::present &&
          without_extension(other->source->path()) != without_extension(page_.source.path()) &&
          other->label.twin == nullptr && !other->label.definition->tentative &&
          index.are_built_together(page_.source.path(), other->source->path())) {
        return *other;
      }
    }
    return std::nullopt;
  }

  void check_label(const rst::Definition& label) {
    const std::string written = collapse_spaces(label.span.in(page_.source.texts[file_]));
    Problem duplicate{Fault::duplicate, ""};
    const std::optional<rst::Label> first = page_.source.targets->label(label.name);
    if (first && first->twin != nullptr) {
      if (first->definition == &label) {
        return;
      }
      duplicate.message = fmt::format("this document defines the label \"{}\" twice", written);
    } else if (const auto rival = page_.index != nullptr ? rival_of(label) : std::nullopt) {
      const std::string& place = rival->source->document.files[rival->label.definition->file];
      if (place == document_.files[file_]) {
        duplicate.message = fmt::format("the label \"{}\" is in more than one document", written);
        duplicate.help = "this file is included; an included .rst file is a document too, unless "
                         "exclude_patterns names it";
      } else {
        duplicate.message = fmt::format(
            "the label \"{}\" is also defined in {}", written,
            place.empty() ? "conf.py" : relative_path(place, page_.index->project().root()));
      }
    } else {
      return;
    }
    checked_.add({.kind = LinkKind::definition,
                  .dialect = Dialect::rst,
                  .target = written,
                  .span = label.span},
                 dead(std::move(duplicate)));
  }

  const Page& page_;
  const rst::Document& document_;
  std::uint32_t file_;
  CheckedFile checked_;
  std::optional<StringSet> used_urls_;
  std::optional<SpanSet> non_prose_;
  MarkdownOutline outline_;
};

} // namespace

CheckedFile check_file_of_page(const Page& page, std::uint32_t file) {
  return PageCheck(page, file).check();
}

} // namespace doclint::sphinx
