#pragma once

#include "../index/link_syntax.h"
#include "doc_parts.h"

#include <functional>
#include <memory>

namespace doclint::rust {

class CrateIndex;

/// An `include_str!` whose file could not be read.
struct UnreadInclude {
  const LoadedFile* host;
  std::string_view literal; ///< the path as written, in the host's text
  std::string path;
  std::optional<Doubt> doubt; ///< set if the judged build does not need the file
};

/// One Markdown document of a crate: an item's docs, or its deprecation note.
struct ItemDocs {
  std::uint32_t item;
  bool resolves_inside; ///< a module's `//!` docs, whose scope is that module
  Builds links;         ///< when rustdoc lints its links
  Builds urls;          ///< when rustdoc lints its bare URLs
  Builds shown;         ///< when readers see it, whatever the lint levels
  /// Set if rustdoc may never read these docs, or is told to say nothing of their links.
  std::optional<Doubt> excuse{};
  bool is_in_macro = false;
  bool is_reprinted = false; ///< a macro copies them, as into a `--help` text
  std::vector<DocPart> parts{};
  std::vector<UnreadInclude> unread{};
};

/// How to answer for a name that only a macro or another crate's glob could supply.
enum class UnseenNames : std::uint8_t { may_exist, are_missing };

/// The modules and names of one crate, found without compiling it. Any thread may use it.
class Crate {
public:
  /// Gives the library that a `path` dependency names, or null if it cannot be read.
  using LibraryLoader = std::function<const Crate*(const Dependency&)>;

  Crate(CrateSpec spec, const SourceLoader& load, const LibraryLoader& load_library);
  Crate(const Crate&) = delete;
  Crate& operator=(const Crate&) = delete;
  ~Crate();

  const CrateSpec& spec() const;
  /// The lint levels inside the root module.
  LintLevels root_lints() const;
  /// The paths of its modules under any `cfg`, and of the files that its docs include.
  const StringSet& files() const;
  std::span<const Unfollowed> unfollowed() const;
  /// The docs that include a file, and those that may hold a link.
  std::span<const ItemDocs> docs() const;
  /// The `cfg`, macro call or target that keeps something out of the judged build, if any.
  std::optional<Doubt> doubt_of(Builds builds) const;

  /// A missing name has a suggestion or help only if the crate has something like it.
  Resolution resolve(const PathLink& link, const ItemDocs& docs, Build build,
                     UnseenNames unseen) const;
  /// A relative URL, as it works on the page that shows the docs.
  Resolution resolve_url(std::string_view url, const ItemDocs& docs) const;

private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

} // namespace doclint::rust
