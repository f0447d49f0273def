#pragma once

#include "doclint/core/link.h"
#include "doclint/core/resolution.h"

#include <array>
#include <vector>

namespace doclint {

/// What the rules judge.
struct ResolvedLink {
  Link link;
  /// Empty for markup that leads nowhere, such as prose in brackets.
  std::optional<Resolution> resolution{};
  /// Makes a note of what a rule says about the markup, as of a bare URL in docs that a feature
  /// may leave out.
  std::optional<Doubt> markup_doubt{};
};

/// What a renderer makes of one file. It passes on every link and filters nothing: levels,
/// `--strict`, `--ignore-url` and `--exclude` are the engine's matter.
struct CheckedFile {
  std::string path;
  std::string_view text; ///< what the spans index
  Format format;
  std::vector<ResolvedLink> links{};

  void add(Link link, Resolution resolution) {
    links.push_back({std::move(link), std::move(resolution)});
  }
  /// For a link that `needs_resolution` is false of.
  void add_markup(Link link, std::optional<Doubt> doubt = {}) {
    links.push_back({std::move(link), {}, std::move(doubt)});
  }
  /// A part of the file that could not be read, such as one past a limit.
  void add_unreadable(Span span, std::string reason) {
    add_markup({.kind = LinkKind::unreadable, .span = span, .advice = std::move(reason)});
  }
};

/// How the links of a run ended.
struct LinkCounts {
  std::size_t held = 0;
  std::size_t dead = 0;
  std::array<std::size_t, reason_count> unjudged{};

  std::size_t& of(Reason reason) { return unjudged.at(static_cast<std::size_t>(reason)); }
  std::size_t of(Reason reason) const { return unjudged.at(static_cast<std::size_t>(reason)); }
  std::size_t total() const;
  void add(const Resolution& resolution);
  void add(const LinkCounts& more);
};

} // namespace doclint
