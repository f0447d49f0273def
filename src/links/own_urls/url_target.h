#pragma once

#include "doclint/core/published_site.h"
#include "doclint/links/url_map.h"

namespace doclint {

/// What the URLs under one prefix lead to.
struct UrlTarget {
  enum class Kind : std::uint8_t {
    files,           ///< the files under `directory`, as `host` serves them
    repository,      ///< the same, as far as git holds them
    repository_home, ///< the page that shows the README; nothing below it is a file
    site,            ///< what `sites` publish, or else the built site in `directory`
  };

  Kind kind;
  std::string directory;
  /// For a repository, `web_server` stands for a view that shows single files and no anchors.
  Host host = Host::web_server;
  /// The top of the checkout that it belongs to.
  std::string top{};
  std::vector<PublishedSite> sites{};
  /// The forge is not GitHub, and makes the ids of headings in its own way.
  bool has_own_ids = false;
  /// Set if a missing file or page may be there all the same.
  std::optional<Doubt> other_files{};
  /// Set if the reader may get another version of any file or page.
  std::optional<Doubt> other_version{};
};

/// A prefix that was learnt. It has no scheme, no `www.` and no final `/`.
struct OwnPrefix {
  std::string any_case;   ///< the host, and the names of an owner and a repository
  std::string exact_case; ///< the rest
  UrlTarget target;
};

/// Judges `url`, which is clean, and whose address `mapped` was found for.
Resolution resolve_in_repository(const Context& run, std::string_view url, const MappedUrl& mapped);
Resolution resolve_on_own_site(const Context& run, std::string_view url, const MappedUrl& mapped);

/// Whether the host shows this file of a repository as the work tree has it.
bool is_plainly_in_repository(const Context& run, const UrlTarget& target, const Entry& file);

/// `softened`, but `--online` gets the link back to ask the server, which can tell.
Resolution softened_offline(const Context& run, const std::optional<Doubt>& doubt,
                            Resolution resolution);
/// Whether a path stands for many, as `docs/<name>.md` does.
bool has_placeholder(std::string_view path);

} // namespace doclint
