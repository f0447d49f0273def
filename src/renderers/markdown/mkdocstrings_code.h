#pragma once

#include "site.h"

#include "doclint/symbols/python/index.h"
#include "doclint/syntax/yaml/yaml.h"

namespace doclint::markdown {

/// The Python code of one site, and what its `::: name` blocks show of it. Any thread may use it.
class SiteCode {
public:
  /// The docstrings of one file, by the offset at which they start.
  using Docstrings = std::map<std::uint32_t, python::Doc>;

  SiteCode(const Context& run, const Site& site);

  const python::Index& index() const { return index_; }
  /// The page that gives an element this id with `{#name}`; else null.
  const std::string* page_with_id(std::string_view name) const;
  /// Whether a page certainly shows the object, so that this name of it makes a link.
  bool shows(std::string_view name, const python::Object& object) const;
  /// Null if no page shows a docstring of the file.
  const Docstrings* docstrings_in(std::string_view path) const;

private:
  struct Shown {
    StringMap<std::string> ids; ///< each with its page
    std::set<const void*> objects;
    StringSet blocks; ///< the names after `:::`
    StringMap<Docstrings> docstrings;
  };
  class Reader;
  const Shown& shown() const;

  const Context& run_;
  const Site& site_;
  YamlValue plugin_; ///< mkdocstrings' settings
  python::Index index_;
  Lazy<Shown> shown_;
};

} // namespace doclint::markdown
