#pragma once

#include "doclint/core/context.h"
#include "doclint/syntax/python/value.h"

#include <algorithm>

namespace doclint::sphinx {

/// Something that doclint cannot see into, and that may define names.
struct Supplier {
  Doubt doubt;
  std::string name; ///< as a message names it: an extension, or "the code in conf.py"
};

/// The first of some doubts that is set.
template <class... More>
std::optional<Doubt> either(std::optional<Doubt> first, const More&... more) {
  ((first = first ? first : more), ...);
  return first;
}
inline std::optional<Doubt> only_if(bool condition, const std::optional<Doubt>& doubt) {
  return condition ? doubt : std::nullopt;
}

/// A setting that lists strings, as far as it is literal.
struct Strings {
  std::vector<std::string> items{};
  Certainty certainty = Certainty::exact;
  Place place{};

  bool has(std::string_view item) const { return std::ranges::find(items, item) != items.end(); }
  bool is_exact() const { return certainty == Certainty::exact; }
  /// Set if the list may hold other items too.
  std::optional<Doubt> partial() const {
    return only_if(certainty == Certainty::partial, Doubt{Reason::computed_setting, place});
  }
};

/// An entry of `intersphinx_mapping`.
struct InventorySource {
  std::string name;
  /// Where Sphinx looks, in order. Empty stands for a URL or a computed place.
  std::vector<std::string> files;
  Place place;
};

/// An entry of `nitpick_ignore` or `nitpick_ignore_regex`.
struct IgnoredName {
  std::string type;
  std::string name;
  bool is_pattern;
  Place place;
};

/// A directory, relative to the source root, into which an extension writes documents.
struct GeneratedDirectory {
  std::string path;
  Doubt extension;
};

/// What `add_object_type` or `add_crossref_type` adds.
struct ObjectType {
  std::string directive;
  std::string role;
  /// Set if a function makes an object's name from its signature.
  std::optional<Doubt> computes_names;
};

/// `rst_prolog` or `rst_epilog`.
struct MarkupSetting {
  std::string text;
  Place place;
};

/// The extension that makes documents of `.ipynb` files.
enum class NotebookReader : std::uint8_t { none, myst_nb, nbsphinx };

/// What `conf.py` says. A doubt is set if what its name says may be so, and points at the setting,
/// extension or call that makes it so.
struct Config {
  /// That of `conf.py`; empty if there is none.
  std::string directory;
  std::optional<Doubt> lacks_conf_py;
  /// The path of `conf.py`, and all that it assigns. The offsets of the values index that file.
  std::string path;
  PythonSettings settings;
  Strings extensions;
  /// Empty if it is computed or `None`.
  std::string primary_domain = "py";

  std::vector<std::string> suffixes{".rst"};
  std::optional<Doubt> has_other_suffixes;
  Strings excluded;
  Strings included{{"**"}};
  std::vector<GeneratedDirectory> generated_directories;
  /// The build runs a generator of documents whose output could be anywhere.
  std::optional<Doubt> runs_apidoc;
  /// `conf.py` or a local extension copies or writes files whose names it computes.
  std::optional<Doubt> writes_files;
  /// The names, without their suffixes, of the other files and directories that they write.
  StringMap<Doubt> written_names;
  /// The suffixes of the files that they write where nothing else of the path is literal.
  StringMap<Doubt> written_suffixes;
  /// They write files once the site is built.
  std::optional<Doubt> adds_to_site;
  /// The navigation file of sphinx-external-toc; empty if there is none.
  std::string external_toc;

  MarkupSetting prolog;
  MarkupSetting epilog;
  std::optional<Doubt> computes_prolog_or_epilog;
  std::optional<Doubt> adds_substitutions; ///< through an extension
  std::string default_role;
  /// Those that `extlinks` defines, which may hide one of Sphinx's.
  Strings own_roles;
  std::vector<ObjectType> object_types;
  std::string language;
  /// `docutils.conf` lets inline markup touch the text beside it.
  bool allows_touching_markup = false;

  bool reads_myst = false;
  bool uses_recommonmark = false; ///< in place of MyST, whose flags then stand for it
  bool myst_links_are_urls = false;
  /// The deepest level of heading that MyST gives a slug; npos if that is not known.
  std::size_t slug_depth = npos;
  NotebookReader notebook_reader = NotebookReader::none;
  /// The other suffixes that it reads through a converter, such as `.pct.py` through Jupytext.
  Strings notebook_formats;
  std::optional<Doubt> runs_gallery;
  std::optional<Doubt> has_own_slugs; ///< MyST's headings get their ids from a function
  std::optional<Doubt> reads_docstrings;
  std::optional<Doubt> uses_breathe;
  std::optional<Doubt> runs_exhale;
  /// False where an extension other than Breathe reads the C and C++ code.
  bool reads_comments = true;
  /// What may define labels that no source shows.
  std::optional<Supplier> label_supplier;

  /// The two forms of autosectionlabel's labels; both are set if it is not known which applies.
  bool title_labels = true;
  bool prefixed_title_labels = true;
  std::size_t title_label_depth = npos;

  std::vector<InventorySource> inventories;
  /// `intersphinx_disabled_reftypes`: a name of these types needs a prefix to be another project's.
  Strings own_reference_types{{"std:doc"}};
  std::string project_name; ///< in lower case

  Strings extra_paths;
  Strings static_paths{{"_static"}};
  Strings additional_pages;
  Strings redirected_pages;
  std::optional<Doubt> rewrites_links; ///< code may change a URL on its way to the page
  /// Empty if it is computed.
  std::string page_suffix = ".html";

  Strings suppressed_warnings;
  bool is_nitpicky = false;
  std::vector<IgnoredName> ignored_names;

  bool nbsphinx_reads_markdown() const {
    return notebook_reader == NotebookReader::nbsphinx && notebook_formats.has(".md");
  }
  /// Set if the code of `conf.py` or of a local extension may write this file.
  std::optional<Doubt> may_write(std::string_view file) const;
  /// Whether a name without an inventory's prefix is looked up in the inventories. `type` is one of
  /// the standard domain, such as "label".
  bool falls_back_on_inventories(std::string_view type) const;
  /// Set if no inventory is in sight, though an extension or an unseen `conf.py` may name some.
  std::optional<Doubt> hides_inventories() const;
  /// Set if `suppress_warnings` holds a type such as "ref.doc".
  std::optional<Doubt> suppresses(std::string_view warning) const;
};

/// Other programs have a `conf.py` too.
bool is_sphinx_config(const PythonSettings& settings);
/// `path` is that of `conf.py`, and `root` holds the documents.
Config make_config(const Context& run, const PythonSettings& settings, std::string path,
                   const Entry& root);
/// For a project that only the toctree in this document reveals. It may load any extension.
Config assumed_config(std::string toctree_path);

} // namespace doclint::sphinx
