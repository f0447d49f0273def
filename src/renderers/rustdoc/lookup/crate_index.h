#pragma once

#include "../index/suggestions.h"
#include "expansions.h"
#include "impls.h"
#include "page_ids.h"
#include "pages.h"

namespace doclint::rust {

/// A value that the first thread to ask for it makes.
template <class Value> class Lazy {
public:
  template <class... Arguments> const Value& get(const Arguments&... arguments) const {
    std::call_once(made_, [&] { value_.emplace(arguments...); });
    return *value_;
  }

private:
  mutable std::once_flag made_;
  mutable std::optional<Value> value_;
};

/// What is known of one crate's items. Any thread may use it.
class CrateIndex {
public:
  /// Gives the library that a `path` dependency names, or null if it cannot be read. It is called
  /// only for a link, so making an index never waits for another.
  using LibraryLoader = std::function<const CrateIndex*(const Dependency&)>;

  CrateIndex(CrateSpec crate_spec, const SourceLoader& load, LibraryLoader load_library)
      : spec(std::move(crate_spec)), tree(load_modules(spec, load)), names(tree, spec, Build::any),
        coverage(tree.nodes.empty() ? std::vector<Coverage>() : find_coverage(tree, names, spec)),
        suggester(tree, names, coverage), load_source(load), library_of(std::move(load_library)) {}

  const Names& names_in(Build build) const {
    return build == Build::any ? names : judged_names_.get(tree, spec, build);
  }
  const Impls& impls() const { return impls_.get(tree, names, spec); }
  const Expansions& expansions() const { return expansions_.get(tree, names.scopes(), spec); }
  const Pages& pages() const { return pages_.get(tree, names, spec); }
  const PageIds& page_ids() const { return page_ids_.get(*this); }

  const CrateSpec spec;
  const ModuleTree tree;
  const Names names;
  const std::vector<Coverage> coverage;
  const Suggester suggester;
  const SourceLoader load_source;
  const LibraryLoader library_of;

private:
  Lazy<Names> judged_names_;
  Lazy<Impls> impls_;
  Lazy<Expansions> expansions_;
  Lazy<Pages> pages_;
  Lazy<PageIds> page_ids_;
};

} // namespace doclint::rust
