#pragma once

#include "catalog.h"

namespace doclint::sphinx {

/// Adds to a catalog what one autodoc or autosummary directive describes.
class Autodoc {
public:
  Autodoc(Catalog& catalog, const rst::Record& record, Place place)
      : catalog_(catalog), record_(record), place_(std::move(place)) {}

  void describe(const Described& subject);

private:
  /// The directive's own value, or the project's default; nothing if it is off.
  std::optional<std::string> option(std::string_view name) const;
  /// Whether an option lists the name, or, being empty, stands for all names.
  bool selects(std::string_view option_name, std::string_view name) const;
  bool lists(std::string_view option_name, std::string_view name) const;

  /// The page that autosummary writes for an entry, and with `:recursive:` for its submodules.
  void add_summary_page(const Described& subject, const python::Found& found);
  void add_object(const Described& subject, const python::Found& found, std::size_t depth);
  void add_members(const Described& subject, const python::Object& holder, std::size_t depth);
  bool is_candidate(const python::Object& holder, const std::string& name,
                    const python::Object& member) const;
  /// The object whose docstring is shown for a member: itself, or one that it overrides.
  python::Found documented(const python::Found& found) const;
  void leave_open(const Described& subject);

  Catalog& catalog_;
  const rst::Record& record_;
  Place place_;
  bool template_shows_members_ = false;
  /// Classes may hold one another, or themselves.
  std::set<const python::Scope*> expanded_;
};

/// Whether it is a directive of `sphinx.ext.autodoc` or `sphinx.ext.autosummary`.
bool is_autodoc_directive(std::string_view name);

} // namespace doclint::sphinx
