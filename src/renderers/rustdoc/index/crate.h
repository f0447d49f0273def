#pragma once

#include "cargo.h"
#include "link_syntax.h"

#include <functional>
#include <memory>

namespace doclint::rust {

enum class SourceUse : std::uint8_t { code, docs };
/// Gives a file that outlives the crate, or null if it cannot be read.
using SourceLoader = std::function<const LoadedFile*(const std::string& path, SourceUse use)>;

/// The builds in which something appears.
struct Builds {
  Presence presence = Presence::never;
  std::uint32_t limited_by = 0; ///< the node that is the reason for `Presence::sometimes`

  friend bool operator<(Builds a, Builds b) { return a.presence < b.presence; }
};

/// One doc comment, literal or included file.
struct DocPart {
  const LoadedFile* file; ///< holds `text`
  const LoadedFile* host; ///< holds the attribute
  std::string_view text;
  DocSyntax syntax;
  bool continues;
  bool by_default;
  bool with_all_features;
  std::uint32_t offset; ///< of the attribute, in `host`

  Doubt doubt(Reason reason) const { return {reason, {host->path, offset}}; }
};

/// An `include_str!` whose file could not be read.
struct UnreadInclude {
  const LoadedFile* host;
  std::string_view literal; ///< the path as written, in the host's text
  std::string path;
  std::optional<Doubt> doubt; ///< set if a plain `cargo doc` does not need the file
};

/// One Markdown document of a crate: an item's docs, or its deprecation note.
struct ItemDocs {
  std::uint32_t item;
  bool resolves_inside; ///< a module's `//!` docs, whose scope is that module
  Builds links;         ///< when rustdoc lints its links
  Builds urls;          ///< when rustdoc lints its bare URLs
  Builds shown;         ///< when readers see it, whatever the lint levels
  std::vector<DocPart> parts{};
  std::vector<UnreadInclude> unread{};
};

/// A file's `mod` or `include!` that was not followed, being past a limit.
struct Unfollowed {
  const LoadedFile* file;
  Span span;
};

/// How to answer for a name that only a macro or another crate's glob could supply.
enum class UnseenNames : std::uint8_t { may_exist, are_missing };

/// The modules and names of one crate, found without compiling it. Any thread may use it.
class Crate {
public:
  Crate(CrateSpec spec, const SourceLoader& load);
  Crate(const Crate&) = delete;
  Crate& operator=(const Crate&) = delete;
  ~Crate();

  /// The lint levels inside the root module.
  LintLevels root_lints() const;
  /// The paths of its modules under any `cfg`, and of the files that its docs include.
  const StringSet& files() const;
  std::span<const Unfollowed> unfollowed() const;
  /// The docs that include a file, and the linted or shown ones that may hold a link.
  std::span<const ItemDocs> docs() const;
  /// The `cfg`, macro call or target that keeps something out of a plain `cargo doc`, if any.
  std::optional<Doubt> doubt_of(Builds builds) const;

  /// A missing name has a suggestion or help only if the crate has something like it.
  Resolution resolve(const PathLink& link, const ItemDocs& docs, UnseenNames unseen) const;

private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

} // namespace doclint::rust
