#pragma once

#include "autodoc_settings.h"
#include "scopes.h"

namespace doclint::sphinx {

/// The Python objects that a project describes, by hand or through autodoc, and the docstrings that
/// it shows. Once made, any thread may use it.
class Catalog {
public:
  explicit Catalog(const ProjectIndex& index);

  const python::Index& code() const { return code_; }
  const AutodocSettings& settings() const { return settings_; }
  /// The project's own top-level packages, as far as it describes anything in them.
  const std::set<std::string, std::less<>>& packages() const { return packages_; }

  /// Follows Sphinx's order of search. `is_suffix` stands for a leading dot.
  std::optional<Target> find(const PythonScope& scope, std::string_view name, std::string_view role,
                             bool is_suffix) const;
  /// The full names of the objects whose last part is this word.
  std::span<const std::string> ending_in(std::string_view word) const;
  Suggestion nearest_word(std::string_view word) const;
  /// Set if a directive may describe this full name, though doclint cannot tell that it does.
  std::optional<Doubt> may_describe(std::string_view name) const;
  /// Set if a directive describes members that the code does not show, of which this may be one.
  std::optional<Doubt> unknown_member(std::string_view word) const {
    return either(open_module_, only_if(!is_upper(char_at(word, 0)), open_class_));
  }
  /// Set if the description of an option, a C function or the like has this word, for `:any:`.
  std::optional<Doubt> in_other_domain(std::string_view word) const;

  /// Null if no docstring of the file is shown.
  const ShownDocs* docs_of(std::string_view path) const;
  const Source& docstrings(const std::string& path, std::string text) const;
  /// Null for a source without directives that is no docstring.
  const DocumentScopes* scopes_of(const Source& source) const;

private:
  friend class Autodoc;
  struct Description {
    std::string type; ///< "class", "method" and so on; empty if it is not known
    Target target;    ///< its definition in the code, or else the place that describes it
  };
  void add_records(const rst::Document& document, const DocumentScopes& scopes);
  void preload_modules() const;
  void add(const std::string& name, std::string_view type, Target target);
  /// The name, and all below it, may be described.
  void add_doubt(const std::string& name, const Doubt& doubt) { doubts_.emplace(name, doubt); }
  void show(const python::Object& object, const PythonScope& scope);
  /// A docstring as its file spells it; empty if there is none, or the file cannot be read.
  std::string_view written_doc(const python::Object& object);
  std::unique_ptr<Source> parse(const std::string& path, std::string_view text,
                                const ShownDocs& docs) const;
  std::optional<Target> described(const std::string& name, std::string_view role) const;

  const ProjectIndex& index_;
  AutodocSettings settings_;
  python::Index code_;
  std::set<std::string, std::less<>> packages_;
  StringMap<Description> objects_;
  StringMap<std::vector<std::string>> by_last_part_;
  LazyNameIndex near_words_;
  StringMap<Doubt> doubts_;
  std::optional<Doubt> open_module_;
  std::optional<Doubt> open_class_;
  StringMap<Place> other_words_;
  StringMap<ShownDocs> docs_;
  std::map<const Source*, DocumentScopes> scopes_;

  /// Used only while it is made: the texts of modules, and docstrings that hold directives.
  StringMap<std::string> texts_;
  std::vector<std::pair<std::string, ShownDoc>> pending_;

  struct Docstrings {
    std::string text;
    std::unique_ptr<Source> source;
    std::optional<DocumentScopes> scopes;
  };
  mutable OnceMap<std::unique_ptr<Docstrings>> docstrings_;
};

} // namespace doclint::sphinx
