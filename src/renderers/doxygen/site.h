#pragma once

#include "doclint/base/lazy.h"
#include "doclint/base/once_map.h"
#include "doclint/core/link.h"
#include "doclint/links/draft_links.h"
#include "doclint/links/links.h"
#include "doclint/symbols/cpp/file_set.h"
#include "doclint/symbols/cpp/setup.h"

namespace doclint::doxygen {

/// Whether Doxygen makes up this anchor from a member's signature.
bool is_member_anchor(std::string_view anchor);
/// Whether `SHORT_NAMES` gives a page this stem.
inline bool is_short_name(std::string_view stem) {
  return stem.starts_with('a') && all_digits(stem.substr(1));
}

/// The HTML that Doxygen will write, as far as something other than that HTML tells.
/// Any thread may use it.
class Site {
public:
  Site(const Setup& setup, DraftLinks links, std::string html_directory);
  Site(const Site&) = delete;
  Site& operator=(const Site&) = delete;
  virtual ~Site() = default;

  /// Judges a hand-written URL. `own_page` is the stem of the page that it stands on, if known.
  Draft resolve(const std::string& url, std::string_view own_page) const;
  /// The files in the directories that a setting such as `IMAGE_PATH` lists.
  const FileSet& search_path(std::string_view key) const;
  /// All that the project holds, inputs or not.
  const FileSet& project_files() const;
  /// Whether the project has build files, which may run Doxygen.
  bool has_build() const { return !build_words().empty(); }

protected:
  struct Page {
    Outcome outcome = Outcome::unknown;
    const PageAnchors* anchors = nullptr; ///< null if unknown
  };
  /// `stem` is a path in the output, without its extension. Empty stands for any page.
  virtual Page page(std::string_view stem) const = 0;
  virtual std::string near_page(std::string_view stem) const = 0;
  /// Whether Doxygen may copy this image to the output.
  virtual bool has_image(const std::string& path) const = 0;

  const Setup& setup() const { return setup_; }

private:
  Draft resolve_anchor(const std::string& url, const Page& page, std::string_view name) const;
  Draft resolve_file(const std::string& url, const std::string& path) const;
  Draft resolve_outside(const std::string& url, const std::string& path) const;
  Draft resolve_elsewhere(const std::string& url, const std::string& path) const;
  Draft missing(const std::string& url, const std::string& path) const;
  /// Whether another generator, such as Sphinx, may publish the comments.
  bool is_published_elsewhere() const;
  const StringSet& build_words() const;
  /// Whether a build file names the file or its directory, and so may copy it to the output.
  bool may_be_copied(std::string_view path) const;
  bool documents_lack_anchor(std::string_view stem, std::string_view anchor) const;

  const Setup& setup_;
  DraftLinks links_;
  std::string html_directory_;
  std::string extension_;
  Lazy<StringSet> build_words_;
  mutable OnceMap<FileSet> file_sets_;
  mutable OnceMap<std::optional<std::string>> document_letters_;
};

} // namespace doclint::doxygen
