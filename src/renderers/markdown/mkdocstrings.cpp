#include "mkdocstrings.h"

#include "mkdocstrings_code.h"

#include "doclint/links/links.h"
#include "doclint/syntax/markdown/markdown.h"

namespace doclint::markdown {
namespace {

class SiteCodes {
public:
  explicit SiteCodes(const Context& run) : run_(run) {}

  const SiteCode& of(const Site& site) const {
    return *codes_.get(site.configuration.path,
                       [&] { return std::make_unique<SiteCode>(run_, site); });
  }

private:
  const Context& run_;
  mutable OnceMap<std::unique_ptr<SiteCode>> codes_;
};

bool may_use_mkdocstrings(const Site& site) {
  return site.flavor.generator == Generator::mkdocs && site.shared_labels;
}

/// `written` holds the name, perhaps in backticks.
Resolution missing_object(const SiteCode& code, const std::string& name, const python::Found& found,
                          std::string_view written, bool needs_page) {
  if (found.doubt) {
    return unjudged(*found.doubt);
  }
  const Suggestion nearest = code.index().nearest(name, found);
  const bool would_hold =
      !nearest.empty() && (!needs_page || code.shows(nearest, code.index().find(nearest).best()));
  return dead({Fault::missing_name, python::describe_missing(name, found),
               would_hold ? nearest.spelled(replace_all(written, name, nearest)) : ""});
}

/// Resolves the links of docstrings. Which page shows one does not matter to a cross-reference.
class DocstringLinks final : public Sink {
public:
  DocstringLinks(const Context& run, const Site& site, CheckedFile& file)
      : run_(run), site_(site), file_(file) {}

  void refer(Link link) override {
    const bool is_reference =
        link.kind == LinkKind::name && link.form != LinkForm::shortcut && !link.is_subscript;
    if (is_reference && site_.shared_labels) {
      Resolution resolution =
          resolve_python_label(run_, site_, link).value_or(unjudged(site_.shared_labels->doubt));
      file_.add(std::move(link), std::move(resolution));
    } else if ((link.kind == LinkKind::link || link.kind == LinkKind::resource) &&
               !link.is_subscript) {
      Resolution resolution =
          contains(link.target, "://")
              ? links_of(run_).resolve(link.target, {.document = file_.path, .root = ""})
              : unjudged({Reason::unknown_page, {file_.path}});
      file_.add(std::move(link), std::move(resolution));
    }
  }

private:
  const Context& run_;
  const Site& site_;
  CheckedFile& file_;
};

} // namespace

void check_documented_objects(const Context& run, const Site& site, const MarkdownOutline& outline,
                              CheckedFile& file) {
  for (const Insertion& insertion : outline.insertions) {
    const std::string_view line = trim(insertion.span.in(file.text));
    if (!may_use_mkdocstrings(site) || !line.starts_with(":::")) {
      continue;
    }
    const std::string_view written = trim(line.substr(3));
    if (!python::is_dotted_name(written)) {
      continue;
    }
    const SiteCode& code = run.shared<SiteCodes>().of(site);
    const std::string name(written);
    const python::Found found = code.index().find(name);
    file.add({.kind = LinkKind::name,
              .dialect = Dialect::markdown,
              .target = name,
              .span = span_within(file.text, written),
              .role = "mkdocstrings"},
             found.exists() ? holds(found.best().target())
                            : missing_object(code, name, found, name, false));
  }
}

std::optional<Resolution> resolve_python_label(const Context& run, const Site& site,
                                               const Link& label) {
  const std::string name = replace_all(label.target, "`", "");
  if (!may_use_mkdocstrings(site) || label.form == LinkForm::shortcut || !contains(name, '.') ||
      !python::is_dotted_name(name)) {
    return std::nullopt;
  }
  const SiteCode& code = run.shared<SiteCodes>().of(site);
  if (!code.index().owns(name)) {
    return std::nullopt;
  }
  if (const std::string* page = code.page_with_id(name)) {
    return holds({*page, name});
  }
  const python::Found found = code.index().find(name);
  if (!found.exists()) {
    return missing_object(code, name, found, label.target, true);
  }
  return code.shows(name, found.best()) ? holds(found.best().target())
                                        : unjudged({Reason::undocumented, found.best().place()});
}

const Site* site_showing_docstrings(const Context& run, const Sites& sites,
                                    const std::string& path) {
  for (const Site* site : sites.sites_above(path)) {
    if (may_use_mkdocstrings(*site) &&
        run.shared<SiteCodes>().of(*site).docstrings_in(path) != nullptr) {
      return site;
    }
  }
  return nullptr;
}

void check_docstrings(const Context& run, const Site& site, const std::string& path,
                      std::string_view text) {
  CheckedFile file{path, text, Format::python};
  DocstringLinks links(run, site, file);
  for (const auto& [offset, doc] : *run.shared<SiteCodes>().of(site).docstrings_in(path)) {
    if (doc.back().end <= text.size()) {
      parse_markdown(python::doc_text(text, doc), Dialect::markdown, links);
    }
  }
  run.report(file);
}

} // namespace doclint::markdown
