#pragma once

#include "doclint/base/mapped_text.h"
#include "doclint/base/span.h"
#include "doclint/core/format.h"

#include <string>

namespace doclint {

enum class LinkKind : std::uint8_t {
  link,            ///< a URL that a reader follows
  resource,        ///< a URL or path that the page loads: an image, script, include, download
  name,            ///< a label, Rust path, `\ref`, substitution, `[text][label]`
  brackets,        ///< prose in square brackets, which was not meant as a link
  accidental_link, ///< prose such as `a[i](x)` that the renderer did turn into a link
  bare_url,        ///< a URL in prose that is not marked as a link
  foreign_link,    ///< a link in another language's syntax, which this renderer leaves as text
  corrupt_url,     ///< a URL that the markup around it breaks, such as an unclosed `href`
  definition,      ///< a label or id, judged for being defined twice
  unreadable,      ///< a file or a part of one that could not be read; `advice` says why
  suppression,     ///< a suppression comment that hid nothing
  orphan,          ///< a whole file that nothing leads to; `advice` says of what kind
};

/// Whether it leads somewhere, so that it holds, is dead or is unjudged, and is counted.
constexpr bool needs_resolution(LinkKind kind) {
  return kind == LinkKind::link || kind == LinkKind::resource || kind == LinkKind::name;
}

/// How Markdown wrote a link. Rustdoc treats each form differently.
enum class LinkForm : std::uint8_t {
  other,
  inline_link, ///< `[text](target)`
  definition,  ///< `[label]: target`
  autolink,    ///< `<target>`
  shortcut,    ///< `[target]`, with no definition
  collapsed,   ///< `[target][]`, with no definition
  full,        ///< `[text][target]`, with no definition
};

/// Something in a document that points elsewhere, or looks as if it did. Spans index the file.
struct Link {
  LinkKind kind = LinkKind::link;
  Dialect dialect = Dialect::html;
  /// As written, with escapes and entities decoded, without brackets or role.
  std::string target{};
  /// The target's own text: where a finding points.
  Span span{};
  /// The construct that a fix would change. For `brackets` it runs from `[` through `]`; for a
  /// `bare_url` it is the URL, or `[URL]` where the brackets are to be replaced.
  Span whole{};
  /// How to spell an edit of `whole`. The default offers no fix.
  Spelling spelling = Spelling::uneditable;
  LinkForm form = LinkForm::other;
  /// Its brackets touch a name on their left, as in `a[i]` and `f[i](x)`.
  bool is_subscript = false;
  /// A Markdown definition that no link uses.
  bool is_unused = false;
  /// A `<link>` to a bare origin, as for `preconnect`: no browser asks for a page there.
  bool is_connection_hint = false;
  /// The role, directive, command or tag that made it: "ref", "image", "copydoc".
  std::string role{};
  /// For `foreign_link`: `whole` as this dialect would write it. With a `spelling`, it is a fix.
  std::string rewritten{};
  /// For `foreign_link`, `corrupt_url`, `unreadable` and `suppression`: what is wrong.
  /// For `bare_url` and `brackets`: the way out, where the usual one would not do.
  std::string advice{};
  /// For `[t][x]` and `[x][]`: the other pair of brackets, which a fix must escape too.
  Span companion{};
};

} // namespace doclint
