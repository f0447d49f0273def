#pragma once

#include "doclint/core/context.h"
#include "doclint/syntax/rst/reader.h"
#include "inventories.h"
#include "outside_names.h"
#include "shared_part.h"

#include <ranges>

namespace doclint::sphinx {

/// A label, and a document that defines it.
struct LabelSite {
  const Source* source;
  rst::Label label;
};

/// What the documents of a project define. Nothing is read until it is asked for; then every
/// document is skimmed, and only those that may hold the answer are parsed. Any thread may use it.
class ProjectIndex {
public:
  ProjectIndex(const Context& run, std::string root, Config config);

  const Project& project() const { return project_; }
  const Config& config() const { return project_.config(); }
  const Includes& includes() const { return includes_; }
  const Inventories& inventories() const;
  const Context& run() const { return run_; }
  /// The project's one `Index`, which is made of this object on first use.
  template <class Index> const Index& shared() const {
    const auto make = [&] { return std::make_shared<const Index>(*this); };
    return *static_cast<const Index*>(shared_.get(typeid(Index).name(), make).get());
  }

  /// Null if the document cannot be read.
  const Source* source(const std::string& path) const;
  /// The same, for a caller that has read it.
  const Source* source(const std::string& path, std::string text) const;
  const Source* source(const std::string& path, Notebook notebook) const;

  /// Skims now, on all threads. A worker that is first to need it has to do so alone.
  void prepare() const { overview(); }
  /// The same for titles, if the document refers to a label that only a title could supply.
  void prepare_titles_for(const rst::Document& document) const;
  /// The documents that may include this file, directly or not.
  std::vector<const Source*> hosts_of(std::string_view path) const;
  /// The documents that have `records`, in the order of their paths. The first call parses them.
  const std::vector<const Source*>& sources_with_records() const;

  // Names are normalized. A lookup gives the document that defines the name, or null.
  /// In the order in which Sphinx reads the documents.
  std::vector<LabelSite> labels(std::string_view name) const;
  /// The document whose title autosectionlabel makes into this label; else null.
  const Source* title_label(std::string_view name) const;
  Suggestion nearest_label(std::string_view name) const;
  /// `written` keeps its case.
  const Source* citation(std::string_view written) const;
  const Source* term(std::string_view name) const;
  Suggestion nearest_term(std::string_view name) const {
    return near_terms_.nearest(name, std::views::keys(terms()));
  }
  /// Whether any document has a title, target or substitution of this name.
  bool has_local_name(std::string_view name) const;

  /// The file that defines a label outside the documents: in a docstring, a comment, or Markdown
  /// that an extension may read.
  const std::string* outside_label(std::string_view name) const;
  /// Whether such a file has a title, target or substitution of this name.
  bool has_outside_name(std::string_view name) const;

  /// The documents that may define objects of this type.
  std::vector<const Source*> holders_of_objects(std::string_view type) const {
    return holders_of(overview().object_types, type);
  }
  bool has_objects(std::string_view type) const { return overview().object_types.contains(type); }
  /// The docstring's or comment's file that has a directive for this type of object; else null.
  const std::string* outside_objects(std::string_view type) const;
  /// Set if such a file has a glossary.
  std::optional<Doubt> outside_glossary() const {
    return either(outside_names()[0]->glossary, outside_names()[1]->glossary);
  }
  /// Set if autodoc shows docstrings, and the checkout has no Python to read them from.
  std::optional<Doubt> unseen_docstrings() const;
  bool has_glossary() const { return !terms().empty(); }
  /// Whether the C or C++ code has a class or the like to which Doxygen gives this id.
  bool has_compound(std::string_view id) const;

  /// See `read_external_toc`.
  const Source* external_toc() const;
  bool is_in_toctree(std::string_view stem) const { return contents().listed.contains(stem); }
  /// Set if the build may write this missing file.
  std::optional<Doubt> generates(const std::string& path) const;
  /// Set if the project has text that could not be read, or that the build writes.
  const std::optional<Doubt>& unseen_text() const;
  /// The source root of a document. With no `conf.py`, a directory whose index no toctree lists
  /// is built by itself.
  std::string root_of(const std::string& path) const;
  /// Whether two documents are sure to be in the same build.
  bool are_built_together(const std::string& one, const std::string& other) const;

private:
  using Holders = StringMap<std::vector<std::uint32_t>>; ///< indexes `Project::documents`
  struct Overview {
    Holders names;
    Holders includes;
    Holders object_types;
    std::vector<std::uint32_t> glossaries;
    std::vector<std::uint32_t> toctrees;
    std::vector<std::uint32_t> with_records;
    std::optional<Doubt> unreadable;
  };
  struct LocalNames {
    Holders titles;
    StringSet others;
  };
  struct Contents {
    StringSet listed;
    std::vector<std::string> glob_examples; ///< for each pattern, a file that it would match
    std::vector<GeneratedDirectory> stub_directories; ///< of autosummary, as absolute paths
  };

  std::optional<rst::Skim> skim(const std::string& document, rst::SkimDepth depth) const;
  const std::optional<rst::Skim>& skim_included(const std::string& path,
                                                rst::SkimDepth depth) const;
  void skim_includes(const std::string& document, rst::SkimDepth depth, rst::Skim& skim) const;
  std::vector<std::optional<rst::Skim>> skim_all(rst::SkimDepth depth) const;
  std::vector<const Source*> sources_of(std::span<const std::uint32_t> documents) const;
  std::vector<const Source*> holders_of(const Holders& holders, std::string_view name) const;
  bool has_title(const Source* source, std::string_view name) const;
  const Overview& overview() const;
  const LocalNames& local_names() const;
  const StringMap<const Source*>& terms() const;
  std::array<const OutsideNames*, 2> outside_names() const;
  const Contents& contents() const;

  const Context& run_;
  Project project_;
  Includes includes_{project_};
  mutable OnceMap<std::unique_ptr<Source>> sources_;
  mutable OnceMap<std::optional<rst::Skim>> included_skims_;
  mutable OnceMap<std::vector<LabelSite>> shared_labels_;
  mutable OnceMap<std::shared_ptr<const void>> shared_;
  Lazy<std::vector<const Source*>> with_records_;
  Lazy<Inventories> inventories_;
  Lazy<Overview> overview_;
  Lazy<LocalNames> local_names_;
  Lazy<StringMap<const Source*>> terms_;
  Lazy<std::unique_ptr<Source>> external_toc_;
  Lazy<Contents> contents_;
  Lazy<OutsideNames> markdown_names_;
  Lazy<std::optional<Doubt>> unseen_text_;
  Lazy<std::optional<Doubt>> unseen_docstrings_;
  LazyNameIndex near_labels_;
  LazyNameIndex near_titles_;
  LazyNameIndex near_terms_;
};

} // namespace doclint::sphinx
