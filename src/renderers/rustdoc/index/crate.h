#pragma once

#include "cargo.h"
#include "doclint/core/draft.h"
#include "doclint/links/draft_links.h"
#include "link_syntax.h"

#include <functional>
#include <memory>

namespace doclint::rust {

enum class SourceUse : std::uint8_t { code, docs };
/// Gives a file that outlives the crate, or null if it cannot be read.
using SourceLoader = std::function<const SourceFile*(const std::string& path, SourceUse use)>;

/// One doc comment, literal or included file.
struct DocPart {
  const SourceFile* file; ///< holds `text`
  const SourceFile* host; ///< holds the attribute
  std::string_view text;
  DocSyntax syntax;
  bool continues;
  bool by_default;
  bool with_all_features;
};

/// An `include_str!` whose file could not be read.
struct UnreadInclude {
  const SourceFile* host;
  std::string_view literal; ///< the path as written, in the host's text
  std::string path;
  Presence presence;
};

/// One Markdown document of a crate: an item's docs, or its deprecation note.
struct ItemDocs {
  std::uint32_t item;
  bool resolves_inside; ///< a module's `//!` docs, whose scope is that module
  Presence links;       ///< when rustdoc lints its links
  Presence urls;        ///< when rustdoc lints its bare URLs
  Presence shown;       ///< when readers see it, whatever the lint levels
  std::vector<DocPart> parts{};
  std::vector<UnreadInclude> unread{};
};

/// A file's `mod` or `include!` that was not followed, being past a limit.
struct Unfollowed {
  const SourceFile* file;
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
  /// Whether the file is one of its modules under any `cfg`, or is part of its docs.
  bool uses(std::string_view path) const;
  std::span<const Unfollowed> unfollowed() const;
  /// Those that are linted, shown or include a file, and may hold a link.
  std::span<const ItemDocs> docs() const;

  /// A missing name has a suggestion or help only if the crate has something like it.
  Draft resolve(const PathLink& link, const ItemDocs& docs, UnseenNames unseen) const;

private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

} // namespace doclint::rust
