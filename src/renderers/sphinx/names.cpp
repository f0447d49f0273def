#include "doclint/base/paths.h"
#include "page.h"

#include <fmt/core.h>

namespace doclint::sphinx {
namespace {

bool starts_with_any(std::string_view name, std::string_view prefixes) {
  return std::ranges::any_of(split(prefixes, ' '),
                             [&](std::string_view prefix) { return name.starts_with(prefix); });
}

/// Set for a label that an extension may make from the name of a file or an API object.
std::optional<Doubt> generates_label(const Config& config, std::string_view name) {
  const bool is_doxygen_id = contains(name, "_1") || contains(name, "_8") || contains(name, "__") ||
                             (starts_with_any(name, "class struct union namespace concept") &&
                              name.find_first_of("- ") == npos);
  return either(
      only_if(is_doxygen_id, config.uses_breathe),
      only_if(name.starts_with("sphx_glr_"), config.reads_docstrings),
      only_if(starts_with_any(name, "exhale_ file_ dir_ namespace_ page_ program_listing_ group_"),
              config.runs_exhale));
}

std::optional<Supplier> named(const std::optional<Doubt>& doubt, std::string_view name) {
  return doubt ? std::optional(Supplier{*doubt, std::string(name)}) : std::nullopt;
}

constexpr std::string_view built_document = "a document that the build writes";

/// What may define a label or term that the project's sources lack.
std::optional<Supplier> supplier_of(const ProjectIndex& index, std::string_view name) {
  const Config& config = index.config();
  if (const auto inventory = either(index.inventories().unread(),
                                    only_if(contains(name, ':'), config.lacks_conf_py))) {
    return named(inventory, "another project's inventory");
  }
  return config.label_supplier
             ? config.label_supplier
             : named(either(index.unseen_text(), config.runs_apidoc), built_document);
}

Resolution missing_shared_name(const Page& page, const rst::DocumentLink& link,
                               std::string_view type, std::string suggestion,
                               std::string help = {}) {
  const std::string name = rst::normalize_name(link.target);
  return missing_name(supplier_of(*page.index, name),
                      {Fault::missing_name,
                       fmt::format("the {} \"{}\" is not defined", type, link.target),
                       std::move(suggestion), std::move(help)},
                      name);
}

/// A label that no `.. _name:` defines, but autosectionlabel or an inventory does.
std::optional<Target> find_implicit_label(const ProjectIndex& index, std::string_view name) {
  if (const Source* holder = index.title_label(name)) {
    return Target{holder->path(), std::string(name)};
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
    return dead_unless(only_if(may_mean_another, index.inventories().unread()), std::move(*flaw));
  }
  if (const auto foreign = index.inventories().find("label", name); foreign && !foreign->holds()) {
    return *foreign;
  }
  if (const std::optional<Doubt> generator = generates_label(index.config(), name)) {
    return unjudged(*generator);
  }
  if (std::optional<Target> target = find_label(page, name)) {
    return holds(std::move(*target));
  }
  return missing_shared_name(page, link, "label", index.nearest_label(name),
                             label_help(page, link));
}

Resolution resolve_term(const Page& page, const rst::DocumentLink& link) {
  const std::string name = rst::normalize_name(link.target);
  if (const Source* glossary = page.index->term(name)) {
    return holds({glossary->path(), name});
  }
  const std::optional<Resolution> foreign = page.index->inventories().find("term", name);
  return foreign ? *foreign
                 : missing_shared_name(page, link, "glossary term", page.index->nearest_term(name));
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
  // sphinxemoji defines names between colons, such as |:smile:|.
  return is_one_of(name, "version release today") || name == "translation progress" ||
         (name.starts_with(':') && name.ends_with(':'));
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
    return name.starts_with(':') ? unjudged({Reason::extension, the_link_itself})
                                 : holds({"", name});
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
  if (const auto doubt = either(config.computes_prolog_or_epilog,
                                only_if(is_substitution, config.adds_substitutions))) {
    return unjudged(*doubt);
  }
  if (const std::optional<Doubt> doubt = defined_around(page, name)) {
    return unjudged(*doubt);
  }
  return missing_name(named(document.foreign_include, "the text that an extension includes"),
                      *resolution.problem(), name);
}

} // namespace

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
