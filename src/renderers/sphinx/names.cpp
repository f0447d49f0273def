#include "doclint/base/paths.h"
#include "doclint/links/draft_links.h"
#include "page.h"

#include <fmt/core.h>

namespace doclint::sphinx {
namespace {

bool starts_with_any(std::string_view name, std::string_view prefixes) {
  return std::ranges::any_of(split(prefixes, ' '),
                             [&](std::string_view prefix) { return name.starts_with(prefix); });
}

/// The labels that extensions make from the names of files and API objects.
bool is_generated_label(const Config& config, std::string_view name) {
  const bool is_doxygen_id = contains(name, "_1") || contains(name, "_8") || contains(name, "__") ||
                             (starts_with_any(name, "class struct union namespace concept") &&
                              name.find_first_of("- ") == npos);
  return (config.uses_breathe && is_doxygen_id) ||
         (config.reads_docstrings && name.starts_with("sphx_glr_")) ||
         (config.runs_exhale &&
          starts_with_any(name, "exhale_ file_ dir_ namespace_ page_ program_listing_ group_"));
}

/// Makes a note of a missing name that something unseen may define, unless it is a plain typo.
Draft unless_supplied(Draft missing, std::string_view name, std::string_view supplier) {
  if (!supplier.empty() && !is_typo_of(name, missing.suggestion)) {
    missing.doubtful = true;
    missing.help = fmt::format("{} may define it", supplier);
  }
  return missing;
}

std::string_view supplier_of_names(const Page& page) {
  const ProjectIndex& index = *page.index;
  if (index.inventories().any_unread()) {
    return "another project's inventory";
  }
  if (!index.config().label_supplier.empty()) {
    return index.config().label_supplier;
  }
  return index.has_unseen_text() || index.config().runs_apidoc ? "a document that the build writes"
                                                               : "";
}

Draft missing_shared_name(const Page& page, const rst::Reference& reference, std::string_view type,
                          std::string suggestion) {
  const std::string& written = reference.link.target;
  const std::string name = rst::normalize_name(written);
  Draft missing{.outcome = Outcome::missing_name,
                .problem = fmt::format("the {} \"{}\" is not defined", type, written),
                .suggestion = std::move(suggestion)};
  std::string_view supplier = supplier_of_names(page);
  if (page.index->config().directory.empty() && contains(name, ':')) {
    supplier = "another project's inventory";
  }
  return unless_supplied(std::move(missing), name, supplier);
}

/// People take a title, a document or a link target for a label.
std::string label_help(const Page& page, const rst::Reference& reference) {
  const std::string& written = reference.link.target;
  const Project& project = page.index->project();
  if (!project.document_at(project.stem_from(page.source.path(), written)).empty()) {
    return "that is a document: use the doc role";
  }
  if (page.source.targets->title_level(rst::normalize_name(written))) {
    return "a title is not a label: put one before it";
  }
  return page.source.targets->defines(reference)
             ? fmt::format("that is a link target of this document: write `{}`_", written)
             : "";
}

Draft resolve_defined_label(const rst::Reference& reference, std::span<const LabelSite> sites) {
  const std::string& written = reference.link.target;
  if (std::ranges::all_of(sites,
                          [](const LabelSite& site) { return site.label.twin != nullptr; })) {
    return {.outcome = Outcome::missing_name,
            .problem = fmt::format("the label \"{}\" is dropped, as {} defines it twice", written,
                                   file_name_of(sites.front().source->path()))};
  }
  const auto lacks_title = [](const LabelSite& site) {
    return site.label.caption == rst::Caption::none;
  };
  if (!reference.has_text && reference.lookup == rst::Lookup::label &&
      std::ranges::all_of(sites, lacks_title)) {
    return {.outcome = Outcome::missing_name,
            .problem = fmt::format("the label \"{}\" has no title or caption to show", written),
            .help = fmt::format("give the link a text: `text <{}>`", written)};
  }
  return found();
}

Draft resolve_label(const Page& page, const rst::Reference& reference) {
  const ProjectIndex& index = *page.index;
  const std::string name = rst::normalize_name(reference.link.target);
  if (const std::vector<LabelSite> sites = index.labels(name); !sites.empty()) {
    Draft resolution = resolve_defined_label(reference, sites);
    if (resolution.outcome == Outcome::found || index.has_title_label(name) ||
        index.inventories().find("label", name) == Outcome::found) {
      return found();
    }
    resolution.doubtful = index.inventories().any_unread() && !sites.front().label.twin &&
                          sites.front().source != &page.source;
    return resolution;
  }
  if (index.inventories().find("label", name) == Outcome::unknown ||
      is_generated_label(index.config(), name)) {
    return {};
  }
  if (has_label(page, name)) {
    return found();
  }
  Draft missing = missing_shared_name(page, reference, "label", index.nearest_label(name));
  if (std::string help = label_help(page, reference); !help.empty() && !missing.doubtful) {
    missing.help = std::move(help);
  }
  return missing;
}

Draft resolve_term(const Page& page, const rst::Reference& reference) {
  const std::string name = rst::normalize_name(reference.link.target);
  const Outcome outcome =
      page.index->has_term(name) ? Outcome::found : page.index->inventories().find("term", name);
  return outcome != Outcome::missing_name ? Draft{outcome}
                                          : missing_shared_name(page, reference, "glossary term",
                                                                page.index->nearest_term(name));
}

/// `:external:ref:` never looks in its own project.
Draft resolve_external(const Page& page, const rst::Reference& reference) {
  const Inventories& inventories = page.index->inventories();
  const std::string type = reference.lookup == rst::Lookup::term ? "term" : "label";
  const Outcome outcome = inventories.find(type, *reference.inventory + reference.link.target);
  if (outcome != Outcome::missing_name) {
    return {outcome};
  }
  if (page.index->config().inventories.empty() || inventories.any_unread()) {
    return {};
  }
  return {outcome, fmt::format("no inventory has the {} \"{}\"", type, reference.link.target)};
}

Draft resolve_citation(const Page& page, const rst::Reference& reference) {
  const std::string& written = reference.link.target;
  if (page.source.targets->has_citation(written) || page.index->has_citation(written)) {
    return found();
  }
  if (page.index->outside_names().labels.contains(rst::normalize_name(written))) {
    return {};
  }
  return unless_supplied(
      {Outcome::missing_name, fmt::format("the citation [{}] is not defined", written)}, written,
      page.index->has_unseen_text() ? "a document that the build writes" : "");
}

bool is_predefined_substitution(std::string_view name) {
  // Those between colons are sphinxemoji's.
  return is_one_of(name, "version release today") || name == "translation progress" ||
         (name.starts_with(':') && name.ends_with(':'));
}

/// Whether text that is not in `page.source` joins it when the page is built, and has this name.
bool is_defined_around(const Page& page, std::string_view name) {
  const ProjectIndex& index = *page.index;
  if (!page.source.is_embedded && !page.source.document.shows_code_comments) {
    return false;
  }
  const ProjectIndex::OutsideNames& outside = index.outside_names();
  return outside.labels.contains(name) || outside.local_names.contains(name) ||
         (page.source.is_embedded && index.has_local_name(name));
}

Draft resolve_local_name(const Page& page, const rst::Reference& reference) {
  const rst::Document& document = page.source.document;
  Draft resolution = page.source.targets->resolve(reference);
  if (resolution.outcome != Outcome::missing_name) {
    return resolution;
  }
  if (page.source.targets->defines(reference)) {
    // Comments of one file that repeat a name may be shown on different pages.
    return page.source.is_embedded ? Draft{} : resolution;
  }
  const std::string name = rst::normalize_name(reference.link.target);
  const bool is_substitution = reference.lookup == rst::Lookup::substitution;
  const bool is_for_sphinx =
      page.index != nullptr || document.uses_sphinx_markup || page.source.is_embedded;
  if (is_substitution && is_for_sphinx && is_predefined_substitution(name)) {
    return found();
  }
  if (page.is_fragment || !document.names_complete) {
    return {};
  }
  if (page.index == nullptr) {
    const bool may_be_shared = is_substitution || reference.lookup == rst::Lookup::citation;
    return unless_supplied(std::move(resolution), name,
                           is_for_sphinx && may_be_shared ? "its Sphinx project" : "");
  }
  const Config& config = page.index->config();
  if (!config.prolog_and_epilog_known || (is_substitution && config.adds_substitutions) ||
      is_defined_around(page, name)) {
    return {};
  }
  return unless_supplied(std::move(resolution), name,
                         document.has_foreign_include ? "the text that an extension includes" : "");
}

} // namespace

bool has_label(const Page& page, std::string_view name) {
  const ProjectIndex& index = *page.index;
  return is_one_of(name, "genindex modindex py-modindex search") ||
         page.source.targets->label(name) || !index.labels(name).empty() ||
         index.has_title_label(name) || index.inventories().find("label", name) == Outcome::found ||
         index.outside_names().labels.contains(name);
}

Draft resolve_name(const Page& page, const rst::Reference& reference) {
  const std::string& role = reference.link.role;
  if (role.empty()) {
    return page.index != nullptr && reference.lookup == rst::Lookup::citation
               ? resolve_citation(page, reference)
               : resolve_local_name(page, reference);
  }
  if (page.index == nullptr || page.index->project().ignores(role, reference.link.target)) {
    return {};
  }
  if (reference.inventory) {
    return resolve_external(page, reference);
  }
  return reference.lookup == rst::Lookup::term ? resolve_term(page, reference)
                                               : resolve_label(page, reference);
}

} // namespace doclint::sphinx
