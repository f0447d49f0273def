#pragma once

#include "doclint/trace/source_file.h"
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
struct ShownLink {
  std::string target;
  Wording wording;
  Member member{};
};

using WrittenLinks = std::vector<const WrittenLink*>;

struct Verdict {
  const WrittenLink* origin = nullptr;
  WrittenLinks candidates{}; ///< where there is no origin: the places that hold the target
};

/// Decides where each link to one target on one page was written. A wrong origin is worse than
/// none, so it takes agreement in the order of links, the words around them, or the member.
class Matcher {
public:
  /// `page_sources` are the page's own source and its includes; there may be none.
  explicit Matcher(std::vector<const SourceFile*> page_sources)
      : page_sources_(std::move(page_sources)) {}

  /// `shown` and `own`, the target's places in the page's sources, are in the order of the page.
  /// `elsewhere` gives its places in other files, and is asked only if the order does not decide.
  std::vector<Verdict> match(std::span<const ShownLink> shown, const WrittenLinks& own,
                             const std::function<WrittenLinks(const ShownLink&)>& elsewhere);

private:
  struct Candidate;

  std::size_t evidence(const ShownLink& link, const Candidate& candidate);
  std::optional<std::size_t> context_of_use(const ShownLink& link, const Candidate& candidate);

  std::vector<const SourceFile*> page_sources_;
  std::size_t last_use_ = 0; ///< links come in order, so searching on from here stays linear
};

/// What stays of a target when a generator rewrites it, as from `b.md#x` to `../b/#x`.
std::string loose_target(std::string_view target);

} // namespace doclint::trace
