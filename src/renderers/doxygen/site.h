#pragma once

#include "doclint/base/once_map.h"
#include "doclint/core/link.h"
#include "doclint/links/links.h"
#include "doclint/symbols/cpp/setup.h"
#include "shared_files.h"

namespace doclint::doxygen {

/// Whether Doxygen makes up this anchor from a member's signature.
bool is_member_anchor(std::string_view anchor);
/// Whether `SHORT_NAMES` gives a page this stem.
inline bool is_short_name(std::string_view stem) {
  return stem.starts_with('a') && all_digits(stem.substr(1));
}

/// The HTML that Doxygen will write, as its sources or its XML imply it.
/// Any thread may use it.
class Site {
public:
  Site(const Context& run, const Setup& setup, std::string html_directory);
  Site(const Site&) = delete;
  Site& operator=(const Site&) = delete;
  virtual ~Site() = default;

  /// Judges a hand-written URL. `own_page` is the stem of the page that it stands on, if known.
  Resolution resolve(const std::string& url, std::string_view own_page) const;
  /// The files in the directories that a setting such as `IMAGE_PATH` lists.
  const FileSet& search_path(std::string_view key) const;
  /// All that the project holds, inputs or not.
  const FileSet& project_files() const { return shared_.files_under(setup_.top()); }
  /// Whether the project has build files, which may run Doxygen.
  bool has_build() const;

protected:
  /// A page with neither anchors nor a doubt does not exist.
  struct Page {
    std::string file{};                   ///< that it is made from, if it surely exists
    const PageAnchors* anchors = nullptr; ///< null if unknown
    /// Set if it may not exist, or may have only some of `anchors`.
    std::optional<Doubt> doubt{};
    bool lists_members = false; ///< `anchors` has those that Doxygen makes up for members

    bool is_missing() const { return anchors == nullptr && !doubt; }
  };
  /// `stem` is a path in the output, without its extension. Empty stands for any page.
  virtual Page page(std::string_view stem) const = 0;
  virtual Suggestion near_page(std::string_view stem) const = 0;
  /// The image that Doxygen may copy to this path of the output; else empty.
  virtual std::string image_at(const std::string& path) const = 0;

  const Setup& setup() const { return setup_; }

private:
  static Resolution resolve_anchor(const std::string& url, const Page& page, std::string_view name);
  Resolution resolve_on_own_page(const std::string& url, std::string_view own_page) const;
  Resolution resolve_file(const std::string& url, const std::string& path) const;
  Resolution resolve_outside(const std::string& url, const std::string& path) const;
  Resolution resolve_elsewhere(const std::string& url, const std::string& path) const;
  /// Whether another generator, such as Sphinx, may publish the comments.
  bool is_published_elsewhere() const;
  /// The doubt about any link of a project that `is_published_elsewhere`.
  Doubt unknown_publisher() const;
  /// Where a build file names the file or its directory, and so may copy it to the output.
  const Place* copying_step(std::string_view path) const;
  bool documents_lack_anchor(std::string_view stem, std::string_view anchor) const;

  const Setup& setup_;
  const LinkResolver& links_;
  const SharedFiles& shared_;
  std::string html_directory_;
  std::string extension_;
  mutable OnceMap<const FileSet*> search_paths_;
  mutable OnceMap<std::optional<std::string>> document_letters_;
};

} // namespace doclint::doxygen
