#pragma once

#include "../project_index.h"

namespace re2 {
class RE2;
}

namespace doclint::sphinx {

/// What `conf.py` says about Python.
class AutodocSettings {
public:
  explicit AutodocSettings(const ProjectIndex& index);

  /// Set if `nitpick_ignore` or `nitpick_ignore_regex` covers a name. They count without `nitpicky`
  /// too, since many projects turn that on with `-n`.
  std::optional<Doubt> ignores(std::string_view role, std::string_view name) const;
  /// Set if `autodoc_mock_imports` replaces the module that holds a name.
  std::optional<Doubt> mocks(std::string_view name) const;
  /// Whether the project has a template of autosummary by this name that describes members.
  bool template_shows_members(const std::string& name) const {
    return member_templates_.contains(name) || member_templates_.contains("autosummary/" + name);
  }

  std::vector<std::string> search_paths;
  StringMap<std::string> default_options;
  bool shows_class_doc = true;
  bool shows_init_doc = false;
  bool inherits_docstrings = true;
  bool writes_summary_pages = true;
  /// Napoleon or numpydoc rewrites sections such as `Args:`.
  bool has_sections = false;
  /// Code in `conf.py` converts the docstrings from Markdown.
  bool converts_docstrings = false;
  /// What may give any object of the code a description.
  std::optional<Doubt> describes_more;
  /// What may make a link of any name.
  std::optional<Doubt> resolves_more;

private:
  struct IgnoredPattern {
    std::shared_ptr<const re2::RE2> type;
    std::shared_ptr<const re2::RE2> name;
    Place place;
  };
  void read_ignored(const Config& config);
  void read_templates(const ProjectIndex& index);

  StringSet member_templates_;
  StringMap<Place> ignored_; ///< by "py:class name", or by the name for any role
  std::vector<IgnoredPattern> ignored_patterns_;
  std::vector<std::pair<std::string, Place>> mocked_;
};

} // namespace doclint::sphinx
