#include "doclint/base/paths.h"
#include "nbsphinx_links.h"
#include "page.h"

#include <fmt/format.h>

namespace doclint::sphinx {
namespace {

bool starts_with_any(std::string_view name, std::string_view prefixes) {
  return std::ranges::any_of(split(prefixes, ' '),
                             [&](std::string_view prefix) { return name.starts_with(prefix); });
}

/// Doxygen writes `::` as `_1_1` and a file's dot as `_8`, and joins a member on with `_1`.
bool is_doxygen_id(const ProjectIndex& index, std::string_view name) {
  if (contains(name, ' ')) {
    return false;
  }
  for (std::size_t at = name.find('_'); at != npos; at = name.find('_', at + 1)) {
    const std::string_view rest = name.substr(at + 1);
    if (rest.starts_with("1_1") || (starts_with_any(rest, "1 8") && is_alpha(char_at(rest, 1)))) {
      return true;
    }
  }
  return name.starts_with("group__") ||
         (starts_with_any(name, "class struct union namespace concept") &&
          index.has_compound(name));
}

/// Set for a label that an extension may make from the name of a file or an API object.
std::optional<Doubt> generates_label(const ProjectIndex& index, std::string_view name) {
  const Config& config = index.config();
  const bool is_of_exhale =
      starts_with_any(name, "exhale_ dir_ namespace_ page_ program_listing_ group_") ||
      (name.starts_with("file_") && (contains(name, '.') || !config.lacks_conf_py));
  return either(only_if(config.uses_breathe && is_doxygen_id(index, name), config.uses_breathe),
                only_if(name.starts_with("sphx_glr_"), config.runs_gallery),
                only_if(is_of_exhale, config.runs_exhale));
}

/// Set if autosectionlabel may make the label of a docstring's title, or of a stub's.
std::optional<Doubt> titles_code(const ProjectIndex& index, std::string_view name) {
  const Config& config = index.config();
  if (!config.reads_docstrings || config.lacks_conf_py ||
      (!config.title_labels && !config.prefixed_title_labels)) {
    return std::nullopt;
  }
  const std::string_view title = name.substr(config.title_labels ? 0 : name.find(':') + 1);
  const bool may_be_stub = config.extensions.has("sphinx.ext.autosummary") &&
                           contains(title, '.') && !contains(title, ' ');
  return only_if(may_be_stub || index.has_outside_name(title), config.reads_docstrings);
}

std::optional<Supplier> named(const std::optional<Doubt>& doubt, std::string_view name) {
  return doubt ? std::optional(Supplier{*doubt, std::string(name)}) : std::nullopt;
}

/// Whether a label such as `kiln-setup` carries the name of this project, and of no other.
bool is_named_after_project(const Config& config, std::string_view label) {
  const std::string& project = config.project_name;
  const auto shares_name = [&](const InventorySource& other) {
    return other.name.empty() || starts_ignoring_case(other.name, project);
  };
  return !project.empty() && label.starts_with(project) &&
         contains("-_.", char_at(label, project.size())) &&
         std::ranges::none_of(config.inventories, shares_name);
}

/// Set if an inventory that is not on this disk may have a name that is written without a prefix.
std::optional<Doubt> remote_inventory(const ProjectIndex& index, std::string_view name,
                                      std::string_view type) {
  const Config& config = index.config();
  const bool is_own = type == "equation" || // no inventory lists equations
                      !config.falls_back_on_inventories(type) ||
                      (type == "label" && is_named_after_project(config, name));
  return only_if(!is_own, index.inventories().unread());
}

constexpr std::string_view built_document = "a document that the build writes";

Resolution missing_shared_name(const Page& page, const rst::DocumentLink& link,
                               std::string_view type, Suggestion suggestion,
                               std::string help = {}) {
  const std::string name = rst::normalize_name(link.target);
  return missing_name(
      supplier_of(*page.index, name, link.lookup == rst::Lookup::term ? "term" : "label"),
      {Fault::missing_name, fmt::format("the {} \"{}\" is not defined", type, link.target),
       std::move(suggestion), std::move(help)},
      name);
}

/// A label that no `.. _name:` defines, but autosectionlabel or an inventory does.
std::optional<Target> find_implicit_label(const ProjectIndex& index, std::string_view name) {
  if (const Source* holder = index.title_label(name)) {
    return Target{holder->path(), std::string(name)};
  }
  if (std::optional<Target> section = find_nbsphinx_label(index, name)) {
    return section;
  }
  const std::optional<Resolution> foreign = index.inventories().find("label", name);
  return foreign && foreign->holds() ? std::optional(*foreign->target()) : std::nullopt;
}

Target target_of(const LabelSite& site) {
  const rst::Definition& label = *site.label.definition;
  return {site.source->document.place_of(label.file, label.span).path, label.name};
}

/// Advice for a `:ref:` that names a title, a document or a link target.
std::string label_help(const Page& page, const rst::DocumentLink& link) {
  const std::string& written = link.target;
  const Project& project = page.index->project();
  if (!project.document_at(project.stem_from(page.source.path(), written)).empty()) {
    return "that is a document: use the doc role";
  }
  if (page.source.targets->title_level(rst::normalize_name(written))) {
    return "a title is not a label: put one before it";
  }
  return page.source.targets->defines(link)
             ? fmt::format("that is a link target of this document: write `{}`_", written)
             : "";
}

/// Why `:ref:` cannot use a label that is defined.
std::optional<Problem> flaw_of_label(const rst::DocumentLink& link,
                                     std::span<const LabelSite> sites) {
  const std::string& written = link.target;
  if (std::ranges::all_of(sites,
                          [](const LabelSite& site) { return site.label.twin != nullptr; })) {
    return Problem{.fault = Fault::missing_name,
                   .message = fmt::format("the label \"{}\" is dropped, as {} defines it twice",
                                          written, file_name_of(sites.front().source->path()))};
  }
  const auto lacks_title = [](const LabelSite& site) {
    return site.label.caption == rst::Caption::none;
  };
  if (!link.has_text && link.lookup == rst::Lookup::label &&
      std::ranges::all_of(sites, lacks_title)) {
    return Problem{.fault = Fault::missing_name,
                   .message =
                       fmt::format("the label \"{}\" has no title or caption to show", written),
                   .help = fmt::format("give the link a text: `text <{}>`", written)};
  }
  return std::nullopt;
}

Resolution resolve_label(const Page& page, const rst::DocumentLink& link) {
  const ProjectIndex& index = *page.index;
  const std::string name = rst::normalize_name(link.target);
  if (const std::vector<LabelSite> sites = index.labels(name); !sites.empty()) {
    std::optional<Problem> flaw = flaw_of_label(link, sites);
    if (const auto target = flaw ? find_implicit_label(index, name) : target_of(sites.front())) {
      return holds(*target);
    }
    const bool may_mean_another =
        sites.front().label.twin == nullptr && sites.front().source != &page.source;
    return dead_unless(only_if(may_mean_another, remote_inventory(index, name, "label")),
                       std::move(*flaw));
  }
  if (const auto foreign = index.inventories().find("label", name); foreign && !foreign->holds()) {
    return *foreign;
  }
  if (std::optional<Target> target = find_label(page, name)) {
    return holds(std::move(*target));
  }
  if (const auto generator = either(generates_label(index, name), titles_code(index, name))) {
    return unjudged(*generator);
  }
  Suggestion near = index.nearest_label(name);
  std::string help = label_help(page, link);
  // A label without a title works only in a link that has a text.
  if (const std::vector<LabelSite> sites = index.labels(near);
      !sites.empty() && flaw_of_label(link, sites) && !find_implicit_label(index, near)) {
    const Problem problem{
        Fault::missing_name, fmt::format("the label \"{}\" is not defined", link.target), "",
        fmt::format("\"{}\" is a label, but this link could not use it as it is", near)};
    return missing_name(is_typo_of(name, near) ? std::nullopt : supplier_of(index, name), problem,
                        name);
  }
  return missing_shared_name(page, link, "label", std::move(near), std::move(help));
}

Resolution resolve_term(const Page& page, const rst::DocumentLink& link) {
  const std::string name = rst::normalize_name(link.target);
  if (const Source* glossary = page.index->term(name)) {
    return holds({glossary->path(), name});
  }
  const std::optional<Resolution> foreign = page.index->inventories().find("term", name);
  if (foreign) {
    return *foreign;
  }
  // In a project without a glossary, a term can only be meant as another project's.
  const std::optional<Doubt> remote =
      only_if(!page.index->has_glossary(), remote_inventory(*page.index, name, "term"));
  if (remote) {
    return unjudged(*remote);
  }
  return softened(page.index->outside_glossary(),
                  missing_shared_name(page, link, "glossary term", page.index->nearest_term(name)));
}

/// `:external:ref:` never looks in its own project.
Resolution resolve_external(const Page& page, const rst::DocumentLink& link) {
  const Inventories& inventories = page.index->inventories();
  const std::string type = link.lookup == rst::Lookup::term ? "term" : "label";
  if (const auto foreign = inventories.find(type, *link.inventory + link.target)) {
    return *foreign;
  }
  if (const auto doubt = either(inventories.unread(), page.index->config().hides_inventories())) {
    return unjudged(*doubt);
  }
  return dead(
      {Fault::missing_name, fmt::format("no inventory has the {} \"{}\"", type, link.target)});
}

Resolution resolve_citation(const Page& page, const rst::DocumentLink& link) {
  const std::string& written = link.target;
  if (const Source* holder = page.source.targets->has_citation(written)
                                 ? &page.source
                                 : page.index->citation(written)) {
    return holds({holder->path(), written});
  }
  if (const std::string* file = page.index->outside_label(rst::normalize_name(written))) {
    return unjudged({Reason::unread_text, {*file}});
  }
  return missing_name(
      named(page.index->unseen_text(), built_document),
      {Fault::missing_name, fmt::format("the citation [{}] is not defined", written)}, written);
}

bool is_predefined_substitution(std::string_view name) {
  return is_one_of(name, "version release today") || name == "translation progress";
}

/// sphinxemoji defines names between colons, such as |:smile:|.
std::optional<Doubt> defines_emoji(const Page& page, std::string_view name) {
  if (!name.starts_with(':') || !name.ends_with(':')) {
    return std::nullopt;
  }
  if (page.index == nullptr) {
    return page.no_project();
  }
  const Config& config = page.index->config();
  return config.label_supplier ? config.label_supplier->doubt : config.lacks_conf_py;
}

/// Set if the page may join `page.source` with doc comments or documents that have this name.
std::optional<Doubt> defined_around(const Page& page, std::string_view name) {
  const ProjectIndex& index = *page.index;
  if (page.source.is_embedded) {
    return only_if(index.has_outside_name(name) || index.has_local_name(name), page.unknown_page());
  }
  const std::optional<Doubt>& directive = page.source.document.code_comments;
  return only_if(directive && index.has_outside_name(name), directive);
}

Resolution resolve_local_name(const Page& page, const rst::DocumentLink& link) {
  const rst::Document& document = page.source.document;
  Resolution resolution = page.source.targets->resolve(link);
  if (!resolution.is_dead()) {
    return resolution;
  }
  if (page.source.targets->defines(link)) {
    // Comments of one file that repeat a name may be shown on different pages.
    return page.source.is_embedded ? unjudged(page.unknown_page()) : resolution;
  }
  const std::string name = rst::normalize_name(link.target);
  const bool is_substitution = link.lookup == rst::Lookup::substitution;
  const bool is_for_sphinx =
      page.index != nullptr || document.uses_sphinx_markup || page.source.is_embedded;
  if (is_substitution && is_for_sphinx && is_predefined_substitution(name)) {
    return holds({"", name});
  }
  if (const auto doubt = only_if(is_substitution && is_for_sphinx, defines_emoji(page, name))) {
    return unjudged(*doubt);
  }
  if (const auto doubt = either(page.fragment, document.unread_text)) {
    return unjudged(*doubt);
  }
  if (page.index == nullptr) {
    const bool may_be_shared = is_substitution || link.lookup == rst::Lookup::citation;
    return missing_name(
        named(only_if(is_for_sphinx && may_be_shared, page.no_project()), "its Sphinx project"),
        *resolution.problem(), name);
  }
  const Config& config = page.index->config();
  // Footnotes and anonymous targets stand beside their links, not in a text that all pages share.
  const bool is_named = is_substitution || link.lookup == rst::Lookup::target;
  if (const auto doubt = either(only_if(is_named, config.computes_prolog_or_epilog),
                                only_if(is_substitution, config.adds_substitutions));
      doubt && !is_typo_of(name, resolution.problem()->suggestion)) {
    return unjudged(*doubt);
  }
  if (const std::optional<Doubt> doubt = defined_around(page, name)) {
    return unjudged(*doubt);
  }
  return missing_name(named(document.foreign_include, "the text that an extension includes"),
                      *resolution.problem(), name);
}

} // namespace

std::optional<Supplier> supplier_of(const ProjectIndex& index, std::string_view name,
                                    std::string_view type) {
  const Config& config = index.config();
  if (const auto inventory = either(remote_inventory(index, name, type),
                                    only_if(contains(name, ':'), config.lacks_conf_py))) {
    return named(inventory, "another project's inventory");
  }
  if (config.label_supplier) {
    return config.label_supplier;
  }
  if (const auto autodoc = index.unseen_docstrings()) {
    return named(autodoc, "a docstring outside the checkout");
  }
  return named(either(index.unseen_text(), config.runs_apidoc), built_document);
}

Resolution missing_name(const std::optional<Supplier>& supplier, Problem problem,
                        std::string_view written) {
  if (!supplier) {
    return dead(std::move(problem));
  }
  const Resolution resolution = dead_unless_supplied(supplier->doubt, problem, written);
  if (resolution.is_unjudged()) {
    problem.help = fmt::format("{} may define it", supplier->name);
  }
  return with_problem(resolution, std::move(problem));
}

std::optional<Target> find_label(const Page& page, std::string_view name) {
  const ProjectIndex& index = *page.index;
  if (is_one_of(name, "genindex modindex py-modindex search")) {
    return Target{"", std::string(name)};
  }
  if (const std::optional<rst::Label> own = page.source.targets->label(name)) {
    return target_of({&page.source, *own});
  }
  if (const std::vector<LabelSite> sites = index.labels(name); !sites.empty()) {
    return target_of(sites.front());
  }
  if (std::optional<Target> implicit = find_implicit_label(index, name)) {
    return implicit;
  }
  const std::string* file = index.outside_label(name);
  return file != nullptr ? std::optional(Target{*file, std::string(name)}) : std::nullopt;
}

Resolution resolve_name(const Page& page, const rst::DocumentLink& link) {
  if (link.role.empty()) {
    return page.index != nullptr && link.lookup == rst::Lookup::citation
               ? resolve_citation(page, link)
               : resolve_local_name(page, link);
  }
  if (page.index == nullptr) {
    return unjudged(page.no_project());
  }
  if (const std::optional<Doubt> waiver = page.index->project().ignores(link.role, link.target)) {
    return unjudged(*waiver);
  }
  if (link.inventory) {
    return resolve_external(page, link);
  }
  return link.lookup == rst::Lookup::term ? resolve_term(page, link) : resolve_label(page, link);
}

} // namespace doclint::sphinx
