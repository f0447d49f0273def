#pragma once

#include "doclint/syntax/python/value.h"

#include <algorithm>

namespace doclint::sphinx {

/// A setting that lists strings, as far as it is literal.
struct Strings {
  std::vector<std::string> items{};
  Certainty certainty = Certainty::exact;

  bool has(std::string_view item) const { return std::ranges::find(items, item) != items.end(); }
  bool is_exact() const { return certainty == Certainty::exact; }
  bool is_partial() const { return certainty == Certainty::partial; }
};

/// An entry of `intersphinx_mapping`.
struct InventorySource {
  std::string name;
  /// Where Sphinx looks, in order. Empty stands for a URL or a computed place.
  std::vector<std::string> files;
};

/// An entry of `nitpick_ignore` or `nitpick_ignore_regex`.
struct IgnoredName {
  std::string type;
  std::string name;
  bool is_pattern = false;
};

/// What `conf.py` says. The defaults are for a project that has none.
struct Config {
  /// That of `conf.py`; empty if there is none.
  std::string directory;

  Strings suffixes{{".rst"}, Certainty::partial};
  Strings excluded;
  Strings included{{"**"}};
  /// Relative to the source root. Extensions write documents into them.
  std::vector<std::string> generated_directories;
  /// The build runs a generator of documents whose output could be anywhere.
  bool runs_apidoc = false;
  /// `conf.py` copies or writes files.
  bool writes_files = false;

  std::string prolog;
  std::string epilog;
  bool prolog_and_epilog_known = true;
  bool adds_substitutions = false; ///< through an extension
  std::string default_role;
  /// Those that `extlinks` defines, which may hide one of Sphinx's.
  Strings own_roles;
  std::string language;

  bool reads_myst = false;
  bool myst_links_are_urls = false;
  bool has_own_slugs = false; ///< MyST's headings get their ids from a function
  bool reads_docstrings = true;
  bool uses_breathe = true;
  bool runs_exhale = true;
  /// False where another extension reads the code, so that searching its comments is in vain.
  bool reads_comments = true;
  /// What may define labels that no source shows, as a message names it; empty if nothing does.
  std::string label_supplier;

  /// The two forms of autosectionlabel's labels; both are set if it is not known which applies.
  bool title_labels = true;
  bool prefixed_title_labels = true;
  std::size_t title_label_depth = npos;

  std::vector<InventorySource> inventories;
  bool inventories_supply_documents = false;

  Strings extra_paths;
  Strings static_paths{{"_static"}};
  Strings additional_pages;
  bool redirects_pages = false;
  bool rewrites_links = false; ///< code may change a URL on its way to the page
  /// Empty if it is computed.
  std::string page_suffix = ".html";

  Strings suppressed_warnings;
  std::vector<IgnoredName> ignored_names;

  /// Whether `suppress_warnings` holds a type such as "ref.doc".
  bool suppresses(std::string_view warning) const;
};

/// Other programs have a `conf.py` too.
bool is_sphinx_config(const PythonSettings& settings);
Config make_config(const PythonSettings& settings, std::string directory);

} // namespace doclint::sphinx
