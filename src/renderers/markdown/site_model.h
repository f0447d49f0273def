#pragma once

#include "page_names.h"

namespace doclint::markdown {

/// A link on a page of a site.
struct SiteLink {
  const Site& site;
  const std::string& page;
  const Link& link;
  /// Decoded, and without its query and fragment.
  std::string path;

  /// The generator leaves it for the browser to follow.
  bool is_html() const { return link.form == LinkForm::other; }
};

/// The source of what a link reaches on the built site, or the verdict if it reaches none.
using Arrival = std::variant<const Entry*, Resolution>;

/// How a file gets into a site's navigation.
enum class Listing : std::uint8_t { automatic, by_hand, no_page };

/// Knows which files one site publishes, and at which addresses. Any thread may use it.
class SiteModel {
public:
  SiteModel() = default;
  SiteModel(const SiteModel&) = delete;
  SiteModel& operator=(const SiteModel&) = delete;
  virtual ~SiteModel() = default;

  /// Whether the generator makes a page of this Markdown file.
  virtual bool publishes(const std::string& page) const = 0;
  /// Whether a plugin renders the file as a notebook, whose links it leaves for the browser.
  virtual bool renders_as_notebook(const std::string& /*file*/) const { return false; }
  /// For a link with a path, in a file whose links it follows or from a generator's tag.
  virtual Arrival follow(const SiteLink& link) const = 0;
  /// For a URL that a browser asks for. Its path starts with `/` at the top of the site, whatever
  /// the site's base is.
  virtual Arrival follow_address(const SiteLink& link) const = 0;
  /// Whether a file among the pages is neither one nor a part of one, so that only GitHub shows it.
  virtual bool leaves_out(const std::string& /*file*/) const { return false; }
  /// Whether `follow` takes the relative links of this file, which may be a part of other pages.
  virtual bool follows_links_of(const std::string& file) const { return publishes(file); }
  /// Nothing where `read_page` knows all of the generator's syntax.
  virtual std::optional<Page> read(const std::string& /*page*/, std::string_view /*text*/) const {
    return std::nullopt;
  }
  /// Nothing where the page's includes and tags tell its anchors, and no component adds any.
  virtual std::optional<PageNames> names_of(const std::string& /*page*/) const {
    return std::nullopt;
  }
  /// The start page is `automatic`, and so is every page where a template makes the menus.
  virtual Listing listing_of(const std::string& /*file*/) const { return Listing::automatic; }
  /// Reports the links of the configuration itself, such as those of a menu.
  virtual void check_settings(const Site& /*site*/) const {}
};

/// A link whose file, at `path`, does not exist: dead unless the build or an extension may write
/// it. `better` is a path to write in place of the link's own; else a near file is looked for.
Resolution absent_from_site(const Context& run, const SiteLink& link, const std::string& path,
                            const Suggestion& better = {});
/// Dead, or a note if an extension may add the file at `path` or take the link for a name.
Resolution dead_unless_added(const SiteLink& link, std::string_view path, Problem missing);
/// A link to a file that exists, which the site does not have there. `why` follows the link's path
/// in the message.
Resolution unpublished(const SiteLink& link, std::string_view why, const Suggestion& better = {});

/// Set if git ignores `path`, as it does a file that the site's build writes.
std::optional<Doubt> built_later(const FileTree& tree, const std::string& path);

/// The path of a site's URL, with no final slash: `/docs` or empty. Nothing if it is no URL.
std::optional<std::string> base_path_of(std::string_view url);

} // namespace doclint::markdown
