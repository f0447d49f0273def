#pragma once

#include "doclint/trace/source_text.h"
#include "doclint/trace/words.h"

#include <functional>
#include <span>

namespace doclint::trace {

/// Beyond this many places for one target, comparing each with each link would not stay linear.
inline constexpr std::size_t most_candidates = 64;

/// What the page says of the declaration under which a link stands.
struct Member {
  std::string_view name{};
  std::string_view file{}; ///< the end of its source's path
  std::uint32_t line = 0;
};

/// A link on a built page.
struct BuiltLink {
  std::string target;
  Wording wording{};
  Member member{};
  /// The links of a page that have the same number come from one description.
  std::size_t description = 0;
  /// Its place among the links of its description and target, and how many those are.
  std::size_t ordinal = 0;
  std::size_t count = 1;
};

/// Sets `ordinal` and `count`. The links are in the order of their page.
void number_links(std::span<BuiltLink> links);

/// Where a built link was written.
struct Match {
  const SourceLink* origin = nullptr;
  SourceLinks candidates{}; ///< where there is no origin: the places that hold the target
};

/// What speaks for a source link as the origin of a built one, the weightiest first.
struct Evidence {
  std::size_t place = 0;       ///< how near it is to where the output says that its source is
  std::size_t words = 0;       ///< how far the words around agree; 0 rules it out
  std::size_t declaration = 0; ///< how like the page's member the one beside its comment is

  auto operator<=>(const Evidence&) const = default;
};

/// A source link with the built link's target, and the clues that its renderer adds.
struct Candidate {
  const SourceLink* link;
  Evidence evidence{};
  /// The `visible_words` that the renderer may add to the source's, as Doxygen's aliases do.
  std::string_view added_words{};
};

/// For a renderer that knows which descriptions a link may come from, but not the page's source.
/// Weighs the words of the candidates, whose source must hold `least_percent` of those around the
/// built link. Gives the one with the best evidence; of equals in one description, the one that
/// the order of links points to; else all equals.
SourceLinks choose(const BuiltLink& link, std::vector<Candidate> candidates,
                   std::size_t least_percent);
/// The candidate at the link's own place, if all are in one description that has as many links as
/// the page shows; else null.
const SourceLink* choose_by_order(const BuiltLink& link, const SourceLinks& candidates);

/// Decides where all the links to one target on one page were written. A wrong origin is worse than
/// none, so it takes agreement in the order of links, the words around them, or the member.
class Matcher {
public:
  /// `page_sources` are the page's own source and its includes; there may be none.
  explicit Matcher(std::vector<const SourceText*> page_sources)
      : page_sources_(std::move(page_sources)) {}

  /// `shown` and `own`, the target's places in the page's sources, are in the order of the page.
  /// `elsewhere` gives its places in other files, and is asked only if the order does not decide.
  std::vector<Match> match(std::span<const BuiltLink> shown, const SourceLinks& own,
                           const std::function<SourceLinks(const BuiltLink&)>& elsewhere);

private:
  struct Compared;

  std::size_t evidence(const BuiltLink& link, const Compared& candidate);
  std::optional<std::size_t> context_of_use(const BuiltLink& link, const Compared& candidate);

  std::vector<const SourceText*> page_sources_;
  std::size_t last_use_ = 0; ///< links come in order, so searching on from here stays linear
};

/// What stays of a target when a generator rewrites it, as from `b.md#x` to `../b/#x`.
std::string loose_target(std::string_view target);

} // namespace doclint::trace
