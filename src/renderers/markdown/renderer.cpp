#include "mkdocstrings.h"
#include "outline.h"
#include "page_names.h"
#include "site_links.h"
#include "site_model.h"
#include "sites.h"
#include "templates.h"
#include "tracer.h"

#include "doclint/base/paths.h"
#include "doclint/base/unicode.h"
#include "doclint/base/url.h"
#include "doclint/core/published_site.h"
#include "doclint/core/renderer.h"
#include "doclint/links/github.h"
#include "doclint/links/markdown_labels.h"
#include "doclint/links/notebooks.h"
#include "doclint/syntax/markdown/front_matter.h"
#include "doclint/trace/sources_near.h"

namespace doclint::markdown {
namespace {

/// A notebook is a page only of a site that renders notebooks, or whose generator is not known.
const Site* site_of_notebook(const Sites& sites, const std::string& path) {
  const Site* site = sites.site_of(path, "");
  if (site == nullptr || !site->model) {
    return site != nullptr && site->flavor.generator == Generator::other ? site : nullptr;
  }
  const bool is_page = site->model->renders_as_notebook(path) || site->converts_notebooks();
  return is_page ? site : nullptr;
}

/// GitHub shows a Jupytext file as any Markdown, and Jupyter as a notebook.
Page read_page_of_no_site(const std::string& path, std::string_view text) {
  Page page = read_page(path, text, {});
  if (is_jupytext(text)) {
    page.anchors.ids.merge(read_page(path, text, {.cell_ids = CellIds::jupyter}).anchors.ids);
  }
  return page;
}

/// Resolves the links of one file.
class PageCheck {
public:
  PageCheck(const Context& run, const SiteLinks& links, const Sites& sites, const Input& input,
            std::string_view text, const Notebook* notebook = nullptr)
      : run_(run), links_(links), sites_(sites), notebook_(notebook),
        site_(notebook != nullptr ? site_of_notebook(sites, input.path())
                                  : sites.site_of(input.path(), text)),
        file_{input.path(), text, input.format}, page_(parsed_page()),
        context_{.host = Host::github,
                 .document = file_.path,
                 .root = run.root_for(input),
                 .own_anchors = &page_.anchors},
        insertion_(page_.outline.first_insertion()), template_(template_doubt()),
        has_front_matter_(!front_matter(text).empty()), missing_labels_(page_.outline) {}

  void check() {
    for (Link& link : page_.links) {
      if (!can_edit(link)) {
        link.spelling = Spelling::uneditable;
      }
      if (link.kind == LinkKind::link || link.kind == LinkKind::resource) {
        check_link(std::move(link));
      } else if (link.kind == LinkKind::name) {
        check_label(std::move(link));
      } else {
        if (link.kind == LinkKind::bare_url && !knows_renderer()) {
          // MDX refuses `<https://…>`, and every Markdown takes this form.
          link.advice = "write [text](" + link.target + ")";
        }
        file_.add_markup(std::move(link));
      }
    }
    if (site_ != nullptr) {
      check_documented_objects(run_, *site_, page_.outline, file_);
    }
    run_.report(file_);
  }

private:
  Page parsed_page() const {
    if (notebook_ != nullptr) {
      return read_page(file_.path, *notebook_, CellIds::jupyter);
    }
    if (site_ == nullptr) {
      return read_page_of_no_site(file_.path, file_.text);
    }
    std::optional<Page> page =
        site_->model ? site_->model->read(file_.path, file_.text) : std::nullopt;
    return page ? std::move(*page) : read_page(file_.path, file_.text, site_->flavor);
  }

  bool is_published() const {
    return site_ != nullptr && site_->model && site_->model->publishes(file_.path);
  }

  /// GitHub inserts no text, so a page of no site that has an insertion is a template.
  std::optional<Doubt> template_doubt() const {
    if (site_ == nullptr && insertion_) {
      return Doubt{Reason::page_template, {file_.path, *insertion_}};
    }
    if (!is_published() && is_template(relative_path(file_.path, context_.root))) {
      return Doubt{Reason::page_template, {file_.path}};
    }
    return std::nullopt;
  }

  /// Front matter and template tags on a page of no site are for a generator that was not found.
  bool knows_renderer() const {
    return !template_ &&
           (site_ != nullptr ? site_->has_known_syntax
                             : !has_front_matter_ && !page_.outline.has_generator_syntax);
  }

  bool can_edit(const Link& link) const {
    return knows_renderer() &&
           (link.kind == LinkKind::bare_url || site_ == nullptr || !site_->has_bracket_math);
  }

  /// A file with no front matter beside Jekyll's configuration is read on GitHub first of all.
  Resolution resolve_on_site(const Link& link) const {
    Resolution resolution = links_.resolve(link, context_, *site_);
    if (resolution.holds() || site_->flavor.generator != Generator::jekyll || has_front_matter_ ||
        is_from_tag(link) || is_include(link)) {
      return resolution;
    }
    LinkContext on_github = context_;
    on_github.own_anchors = nullptr;
    Resolution there = resolve_on_github(run_, link, on_github);
    const bool is_githubs_page =
        there.is_unjudged() && there.doubt()->reason == Reason::forge_route;
    return there.holds() || is_githubs_page ? there : resolution;
  }

  /// A part of other pages has its links followed from a page that includes it. GitHub shows a
  /// README, and other files with names in capitals, where they lie.
  Resolution as_included(const Link& link, Resolution resolution) const {
    if (!resolution.is_dead() || is_published() || is_upper(char_at(file_name_of(file_.path), 1))) {
      return resolution;
    }
    for (const Site* site : sites_.sites_above(file_.path)) {
      if (const Place* includer = run_.shared<Includes>().includer_of(file_.path, *site)) {
        const LinkContext there{Host::github, includer->path, context_.root};
        if (!links_.resolve(link, there, *site).is_dead()) {
          return unjudged({Reason::page_template, *includer});
        }
      }
    }
    return resolution;
  }

  Resolution resolve(const Link& link) const {
    if (notebook_ == nullptr) {
      return follow(link);
    }
    return is_attachment(link) ? resolve_attachment(*notebook_, file_.path, link)
                               : unless_written_by_code(*notebook_, file_.path, link, follow(link));
  }

  Resolution follow(const Link& link) const {
    if (site_ != nullptr && site_->model && site_->model->renders_as_notebook(file_.path)) {
      Link as_html = link;
      as_html.form = LinkForm::other;
      return resolve_on_site(as_html);
    }
    if (site_ != nullptr) {
      return resolve_on_site(link);
    }
    Resolution resolution = resolve_on_github(run_, link, context_);
    // Front matter hints at a generator that was not found.
    if (resolution.has(Fault::missing_file) && has_front_matter_ &&
        links_.is_route(link, context_)) {
      return unjudged({Reason::no_project, {file_.path}});
    }
    return resolution;
  }

  void check_link(Link link) {
    Resolution resolution = as_included(link, resolve(link));
    const bool is_word_only = link.target.find_first_of("./#") == npos;
    if (link.is_subscript && is_word_only && resolution.has(Fault::missing_file)) {
      link.kind = LinkKind::accidental_link;
      file_.add_markup(std::move(link));
      return;
    }
    if (link.is_unused) {
      // Authors write `[note]: word` as a comment.
      if (is_word_only) {
        file_.add(link, unjudged({Reason::unused_definition, {file_.path, link.span.begin}}));
        return;
      }
      if (resolution.problem() != nullptr && resolution.problem()->help.empty()) {
        Problem problem = *resolution.problem();
        problem.help = "no link uses this definition";
        resolution = with_problem(resolution, std::move(problem));
      }
      resolution = softened(Doubt{Reason::unused_definition, {file_.path, link.span.begin}},
                            std::move(resolution));
    }
    if (!link.target.starts_with('#') && !is_http_url(link.target)) {
      resolution = softened(template_, std::move(resolution));
    }
    file_.add(std::move(link), std::move(resolution));
  }

  void check_label(Link name) {
    if (is_marker(name)) {
      return;
    }
    if (!is_prose(name, file_.text, page_.outline)) {
      Resolution resolution = resolve_label(name);
      file_.add(std::move(name), std::move(resolution));
    } else if (!insertion_ && !has_template_syntax(name.target) && !is_included_label(name)) {
      name.kind = LinkKind::brackets;
      // Code in brackets is a link that lost its definition, which escaping would only hide.
      // A plugin that shares labels between pages may make a link of any `[text][name]`.
      if (contains(name.target, '`') ||
          (site_ != nullptr && site_->shared_labels && name.form != LinkForm::shortcut)) {
        name.spelling = Spelling::uneditable;
      }
      file_.add_markup(std::move(name));
    }
  }

  const PageNames& names() const { return run_.shared<SitePages>().names_of(file_.path, *site_); }

  bool is_included_label(const Link& name) const {
    return site_ != nullptr && notebook_ == nullptr && (insertion_ || !site_->appended.empty()) &&
           names().included_labels.contains(case_fold(collapse_spaces(name.target)));
  }

  Problem label_missing_in_cell(const Link& name) const {
    Problem missing = missing_labels_.problem_of(name);
    missing.message += " in its cell";
    missing.suggestion.clear();
    missing.help = "a cell sees only its own definitions";
    return missing;
  }

  /// The page itself has no definition of `name`.
  Resolution resolve_label(const Link& name) const {
    if (has_template_syntax(name.target)) {
      return unjudged({Reason::placeholder, the_link_itself});
    }
    if (notebook_ != nullptr) {
      return dead(label_missing_in_cell(name));
    }
    if (is_included_label(name)) {
      return holds({file_.path, name.target});
    }
    if (const auto& unread = site_ != nullptr ? names().unread_labels : page_.anchors.doubt) {
      return unjudged(*unread);
    }
    if (site_ != nullptr && site_->shared_labels) {
      return resolve_python_label(run_, *site_, name)
          .value_or(unjudged(site_->shared_labels->doubt));
    }
    if (const auto hook = site_ != nullptr && site_->added_names()
                              ? names().supplier_of(name.target)
                              : std::nullopt) {
      return unjudged(*hook);
    }
    return softened(template_,
                    dead_unless_supplied(site_ != nullptr ? site_->added_names() : std::nullopt,
                                         missing_labels_.problem_of(name), name.target));
  }

  const Context& run_;
  const SiteLinks& links_;
  const Sites& sites_;
  const Notebook* notebook_;
  const Site* site_;
  CheckedFile file_;
  Page page_;
  LinkContext context_;
  std::optional<std::uint32_t> insertion_;
  /// Set for a template or a part of other pages.
  std::optional<Doubt> template_;
  bool has_front_matter_;
  MissingLabels missing_labels_;
};

class MarkdownRenderer : public Renderer {
public:
  explicit MarkdownRenderer(const Context& run) : run_(run), sites_(run), links_(run) {}

  Claim claim(const Input& input) override {
    if (input.format == Format::python) {
      return site_showing_docstrings(run_, sites_, input.path()) != nullptr ? Claim::sole
                                                                            : Claim::none;
    }
    return input.format == Format::markdown || input.format == Format::notebook ? Claim::sole
                                                                                : Claim::none;
  }

  void check(std::span<const Input> inputs) override {
    run_.for_each_text(inputs, [&](const Input& input, const std::string& text) {
      if (input.format == Format::notebook) {
        if (const std::optional<Notebook> notebook = read_input_notebook(run_, input, text)) {
          PageCheck(run_, links_, sites_, input, notebook->text.text(), &*notebook).check();
        }
      } else if (input.format == Format::python) {
        check_docstrings(run_, *site_showing_docstrings(run_, sites_, input.path()), input.path(),
                         text);
      } else {
        PageCheck(run_, links_, sites_, input, text).check();
      }
    });
    sites_.check_settings();
  }

  std::optional<PageAnchors> anchors_of(const std::string& path, Host host) const override {
    if (is_notebook(path) && (host == Host::github || site_of_notebook(sites_, path) != nullptr)) {
      const CellIds ids = host == Host::github ? CellIds::jupyter : CellIds::mkdocs_jupyter;
      return read_page(path, consult_notebook(run_.files(), path), ids).anchors;
    }
    if (host != Host::github || format_of(path) != Format::markdown) {
      return std::nullopt;
    }
    return read_page_of_no_site(path, run_.files().read_text(path)).anchors;
  }

  void sites_in(const Entry& directory, std::vector<PublishedSite>& published) override {
    for (const Site& site : sites_.sites_in(directory)) {
      // A Jupyter Book is Sphinx's.
      if (site.directory != directory.path() || directory.child("_toc.yml") != nullptr) {
        continue;
      }
      std::vector<std::string> contents{site.contents.front()};
      std::ranges::copy(site.static_directories, std::back_inserter(contents));
      published.push_back({site.directory, std::move(contents), site.url, site.configuration,
                           site.is_versioned,
                           [this, &site](const std::string& address) {
                             return links_.resolve_address(address, site);
                           },
                           site.folders});
    }
  }

  void outline(std::span<const Input> inputs, std::vector<Outline>& outlines) override {
    outline_sites(run_, sites_, inputs, outlines);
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
  Sites sites_;
  SiteLinks links_;
};

} // namespace
} // namespace doclint::markdown

namespace doclint {

std::unique_ptr<Renderer> make_markdown_renderer(const Context& run) {
  return std::make_unique<markdown::MarkdownRenderer>(run);
}

} // namespace doclint
