#include "python.h"

#include "../api.h"
#include "autodoc.h"
#include "roles.h"

namespace doclint::sphinx {
namespace {

/// autodoc imports its target, so the code alone decides.
Resolution resolve_import(const Catalog& catalog, const rst::DocumentLink& link,
                          const std::string& name) {
  const python::Index& code = catalog.code();
  if (!python::is_dotted_name(name)) {
    return unjudged({Reason::api_name, the_link_itself});
  }
  const python::Found found = code.find(name);
  if (found.exists()) {
    return holds(found.best().target());
  }
  const std::optional<Doubt> doubt = either(found.doubt, catalog.settings().mocks(name));
  if (doubt) {
    return unjudged(*doubt);
  }
  Problem problem{Fault::missing_name, python::describe_missing(name, found)};
  const Suggestion nearest = code.nearest(name, found);
  const std::string written = name_in_signature(link.target);
  const std::size_t at = link.target.find(written);
  if (!nearest.empty() && at != npos && name.ends_with(written) &&
      name.size() - written.size() <= found.missing_at) {
    problem.suggestion = nearest.spelled(link.target);
    problem.suggestion.replace(at, written.size(), nearest.substr(name.size() - written.size()));
  }
  return dead(std::move(problem));
}

std::optional<Resolution> resolve_autodoc_target(const Page& page, const rst::DocumentLink& link) {
  const rst::Record& record = page.source.document.records[link.enclosing];
  if (!is_autodoc_directive(record.name) || record.arguments.empty()) {
    return std::nullopt;
  }
  const Catalog& catalog = page.index->shared<Catalog>();
  const DocumentScopes* scopes = catalog.scopes_of(page.source);
  if (scopes == nullptr) {
    return std::nullopt;
  }
  const std::string& argument =
      record.name == "autosummary" ? link.target : record.arguments.front().text;
  const Described subject =
      autodoc_subject(catalog.code(), record.name, argument, scopes->around(link.enclosing));
  if (link.role == record.name) {
    return resolve_import(catalog, link, subject.full_name());
  }
  // A list such as `:members:` is not judged when its directive already fails.
  if (!catalog.code().find(subject.full_name()).exists() ||
      !is_one_of(record.name, "autoclass autoexception automodule")) {
    return std::nullopt;
  }
  const std::string_view member =
      std::string_view(link.target).substr(link.target.starts_with('+') ? 1 : 0);
  // The private and special members of a module's classes are listed on the module.
  if (record.name == "automodule" && link.role != "members") {
    return std::nullopt;
  }
  return resolve_import(catalog, link, python::dotted(subject.full_name(), member));
}

} // namespace

std::optional<Resolution> resolve_python_name(const Page& page, const rst::DocumentLink& link) {
  if (link.lookup == rst::Lookup::api_target) {
    return resolve_autodoc_target(page, link);
  }
  const std::string_view role = without_domain(link.role);
  if (!is_one_of(role, "any attr class const data deco exc func meth mod obj type")) {
    return std::nullopt;
  }
  const DocumentScopes* scopes = page.index->shared<Catalog>().scopes_of(page.source);
  return resolve_python_role(page, link, role,
                             scopes != nullptr ? scopes->at(link) : std::vector<PythonScope>(1));
}

bool shows_docstrings_of(const ProjectIndex& index, const std::string& path) {
  return index.config().reads_docstrings && !index.config().lacks_conf_py &&
         index.shared<Catalog>().docs_of(path) != nullptr;
}

const Source& read_docstrings(const ProjectIndex& index, const std::string& path,
                              std::string code) {
  return index.shared<Catalog>().docstrings(path, std::move(code));
}

} // namespace doclint::sphinx
