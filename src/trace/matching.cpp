#include "doclint/trace/matching.h"

#include "doclint/base/paths.h"
#include "doclint/base/strings.h"
#include "doclint/base/url.h"

#include <algorithm>
#include <map>

namespace doclint::trace {
namespace {

// Evidence is counted in letters that agree. Fewer than `by_chance` prove nothing.
constexpr std::size_t by_chance = 4;
constexpr std::size_t most_context = 48;
constexpr std::size_t for_name = 6;
constexpr std::size_t for_own_text = 12;
constexpr std::size_t for_member = 16;

// How many bytes from a link its words may stand: with any markup between, and with little.
constexpr std::size_t wide_reach = 300;
constexpr std::size_t close_reach = 48;
/// The words of `[label]: url` stand where the label is used, so it is taken to hold this share.
constexpr std::size_t percent_of_definition = 75;

/// The letters that agree, with a bonus if the source's passage ends before any differs.
template <class Iterator>
std::size_t agreement(const Iterator& page, const Iterator& page_end, const Iterator& source,
                      const Iterator& source_end) {
  const Iterator differing = std::mismatch(source, source_end, page, page_end).first;
  const auto letters = static_cast<std::size_t>(differing - source);
  return std::min(letters + (differing == source_end ? by_chance : 0), most_context);
}

std::size_t context_between(const Wording& page, std::string_view before, std::string_view after) {
  const std::string_view page_before = page.before;
  const std::string_view page_after = page.after;
  before.remove_prefix(before.size() - std::min(before.size(), most_context));
  after = after.substr(0, most_context);
  return agreement(page_before.rbegin(), page_before.rend(), before.rbegin(), before.rend()) +
         agreement(page_after.begin(), page_after.end(), after.begin(), after.end());
}

/// How far the words around agree, if the link's text stands next to the target.
std::optional<std::size_t> context_in_place(const BuiltLink& link, const Wording& source) {
  const std::string& text = link.wording.text;
  const std::string_view before = source.before;
  const std::string_view after = source.after;
  std::optional<std::size_t> best;
  const auto offer = [&](std::string_view left, std::string_view right) {
    best = std::max(best.value_or(0), context_between(link.wording, left, right));
  };
  if (before.ends_with(text)) {
    offer(before.substr(0, before.size() - text.size()), after);
  }
  if (after.starts_with(text)) {
    offer(before, after.substr(text.size()));
  }
  // A bare URL is its own text, and markup inside a text may leave only the rest to compare.
  if (text == visible_words(link.target) ||
      (!best && context_between(link.wording, before, after) >= 3 * by_chance)) {
    offer(before, after);
  }
  return best;
}

Wording wording_of(const SourceLink& link) {
  return wording_in_source(link.file->text, link.span, link.passage);
}

bool agrees_in_order(std::span<const BuiltLink> shown, const SourceLinks& own) {
  const auto all_are = [&](auto... uses) {
    return std::ranges::all_of(own, [&](auto* link) { return ((link->uses == uses) || ...); });
  };
  if (shown.size() != own.size() || !all_are(Uses::one, Uses::named)) {
    return shown.size() == own.size() && all_are(Uses::anonymous);
  }
  std::vector<Wording> written(own.size());
  std::ranges::transform(own, written.begin(), [](auto* link) { return wording_of(*link); });
  for (std::size_t at = 0; at < shown.size(); ++at) {
    const std::optional<std::size_t> context = context_in_place(shown[at], written[at]);
    // A footnote moves on the page, and a paragraph may have moved in the source.
    const auto fits_better = [&](const Wording& other) {
      return context_in_place(shown[at], other) > *context + 2 * by_chance;
    };
    if (!context || (own.size() <= most_candidates && std::ranges::any_of(written, fits_better))) {
      return false;
    }
  }
  return true;
}

std::size_t evidence_of_member(const Member& member, const SourceLink& written) {
  constexpr std::uint32_t attribute_lines = 3;
  std::size_t evidence = !member.name.empty() && member.name == written.member ? for_member : 0;
  if (!member.file.empty() && written.file->path.ends_with(member.file)) {
    const std::uint32_t last_line = written.file->line_of(written.passage.end);
    const bool adjoins = last_line <= member.line && member.line <= last_line + attribute_lines;
    evidence += adjoins ? for_member : by_chance;
  }
  return evidence;
}

/// The candidates with the best evidence, or with up to `slack` less in their words.
SourceLinks best_supported(std::span<const Candidate> candidates, std::size_t slack) {
  Evidence top;
  for (const Candidate& candidate : candidates) {
    top = candidate.evidence.words > 0 ? std::max(top, candidate.evidence) : top;
  }
  SourceLinks best;
  for (const Candidate& candidate : candidates) {
    const auto [place, words, declaration] = candidate.evidence;
    if (words > 0 && Evidence{place, words + slack, declaration} >= top) {
      best.push_back(candidate.link);
    }
  }
  return best;
}

/// Whether the letter at `at` is in a run of `by_chance` letters of `words` that `source` holds.
bool holds_letter(std::string_view source, std::string_view words, std::size_t at) {
  const std::size_t size = std::min(by_chance, words.size());
  for (std::size_t from = at - std::min(at, size - 1); from <= at && from + size <= words.size();
       ++from) {
    if (contains(source, words.substr(from, size))) {
      return true;
    }
  }
  return false;
}

/// How much of the built link's wording stands on the same side of the candidate, within `reach`
/// bytes. It need not be in one piece, as a command such as `\ref` shows other words than it has.
std::size_t percent_held(const BuiltLink& link, const Candidate& candidate, std::size_t reach) {
  const SourceLink& written = *candidate.link;
  if (written.uses == Uses::definition) {
    return percent_of_definition;
  }
  const std::string_view text = written.file->text;
  const std::string_view lead = Span(written.passage.begin, written.span.begin).in(text);
  const std::string before = visible_words(lead.substr(lead.size() - std::min(lead.size(), reach)));
  const std::string after =
      visible_words(Span(written.span.end, written.passage.end).in(text).substr(0, reach));
  std::size_t total = 0;
  std::size_t held = 0;
  const auto count = [&](std::string_view words, std::string_view source) {
    for (std::size_t at = 0; at < words.size(); ++at) {
      const bool is_held = holds_letter(source, words, at);
      held += is_held ? 1 : 0;
      total += is_held || !holds_letter(candidate.added_words, words, at) ? 1 : 0;
    }
  };
  count(link.wording.before, before);
  count(link.wording.text, before + visible_words(written.span.in(text)) + after);
  count(link.wording.after, after);
  return total == 0 ? 100 : 100 * held / total;
}

bool share_description(const SourceLink* a, const SourceLink* b) {
  return a->file == b->file && a->description == b->description;
}

} // namespace

void number_links(std::span<BuiltLink> links) {
  std::map<std::pair<std::size_t, std::string_view>, std::size_t> counts;
  for (BuiltLink& link : links) {
    link.ordinal = counts[{link.description, link.target}]++;
  }
  for (BuiltLink& link : links) {
    link.count = counts[{link.description, link.target}];
  }
}

const SourceLink* choose_by_order(const BuiltLink& link, const SourceLinks& candidates) {
  return candidates.size() == link.count && share_description(candidates.front(), candidates.back())
             ? candidates[link.ordinal]
             : nullptr;
}

SourceLinks choose(const BuiltLink& link, std::vector<Candidate> candidates,
                   std::size_t least_percent) {
  for (Candidate& candidate : candidates) {
    const std::size_t percent = percent_held(link, candidate, wide_reach);
    candidate.evidence.words = percent >= least_percent ? percent : 0;
  }
  SourceLinks best = best_supported(candidates, 0);
  if (best.size() > 1 && share_description(best.front(), best.back())) {
    SourceLinks siblings;
    for (const Candidate& candidate : candidates) {
      if (share_description(candidate.link, best.front())) {
        siblings.push_back(candidate.link);
      }
    }
    if (const SourceLink* next = choose_by_order(link, siblings);
        std::ranges::count(best, next) > 0) {
      return {next};
    }
    // The counts differ where the page shows only a part of the description, such as its brief.
    for (std::size_t reach = close_reach; reach < wide_reach; reach *= 2) {
      const auto fits = [&](const Candidate& candidate) {
        return std::ranges::count(best, candidate.link) > 0 &&
               percent_held(link, candidate, reach) == 100;
      };
      if (std::ranges::count_if(candidates, fits) == 1) {
        return {std::ranges::find_if(candidates, fits)->link};
      }
    }
  }
  // Each use of a link's label leads to the one definition.
  const auto place_of = [](const SourceLink* each) { return std::pair(each->file, each->span); };
  best.erase(std::ranges::unique(best, {}, place_of).begin(), best.end());
  return best;
}

/// A source link, with its words read once for all the built links of a target.
struct Matcher::Compared {
  const SourceLink* link;
  Wording wording;
  bool is_own;
};

/// Finds the link's text, with a few letters of its context, where the candidate could serve it.
std::optional<std::size_t> Matcher::context_of_use(const BuiltLink& link,
                                                   const Compared& candidate) {
  const SourceLink& written = *candidate.link;
  std::string comment;
  std::vector<std::string_view> passages;
  if (written.passage.size() < written.file->text.size()) {
    passages = {comment = visible_words(written.passage.in(written.file->text))};
  } else {
    for (const SourceText* file : candidate.is_own ? page_sources_ : std::vector{written.file}) {
      passages.push_back(file->words());
    }
  }
  const auto& [before, text, after] = link.wording;
  const std::string lead = before.substr(before.size() - std::min(before.size(), 2 * by_chance));
  const std::string tail = after.substr(0, 2 * by_chance);
  for (const auto& [left, right] :
       {std::pair<std::string, std::string>{lead, tail}, {lead, ""}, {"", tail}, {"", ""}}) {
    const std::string wanted = left + text + right;
    for (const std::string_view words : passages) {
      std::size_t at = words.find(wanted, candidate.is_own ? last_use_ : 0);
      at = at != npos ? at : words.find(wanted);
      if (at != npos) {
        last_use_ = candidate.is_own ? at : last_use_;
        at += left.size();
        return context_between(link.wording, words.substr(0, at), words.substr(at + text.size()));
      }
    }
  }
  return std::nullopt;
}

/// 0 where the candidate cannot be taken for the origin.
std::size_t Matcher::evidence(const BuiltLink& link, const Compared& candidate) {
  const SourceLink& written = *candidate.link;
  const std::optional<std::size_t> in_place = context_in_place(link, candidate.wording);
  if (written.uses == Uses::everywhere) {
    return in_place ? for_name : 0;
  }
  const std::size_t member = evidence_of_member(link.member, written);
  const auto if_enough = [&](std::optional<std::size_t> context, std::size_t bonus) {
    const bool is_enough = context && (*context + member >= 2 * by_chance || candidate.is_own);
    return is_enough ? 1 + *context + member + bonus : 0;
  };
  const bool is_inline = written.uses == Uses::one || written.uses == Uses::named;
  std::size_t best = is_inline ? if_enough(in_place, for_own_text) : 0;
  if (!is_inline || (written.uses == Uses::named && in_place)) {
    best = std::max(best, if_enough(context_of_use(link, candidate), in_place ? for_name : 0));
  }
  return best;
}

std::vector<Match> Matcher::match(std::span<const BuiltLink> shown, const SourceLinks& own,
                                  const std::function<SourceLinks(const BuiltLink&)>& elsewhere) {
  std::vector<Match> matches(shown.size());
  if (agrees_in_order(shown, own)) {
    std::ranges::transform(own, matches.begin(), [](auto* link) { return Match{link}; });
    return matches;
  }
  std::vector<Compared> candidates;
  const auto add = [&](const SourceLinks& links, bool is_own) {
    for (const SourceLink* link : links) {
      if (candidates.size() <= most_candidates &&
          std::ranges::find(candidates, link, &Compared::link) == candidates.end()) {
        candidates.push_back({link, wording_of(*link), is_own});
      }
    }
  };
  add(own, true);
  const std::size_t own_count = candidates.size();
  std::vector<std::size_t> strengths(shown.size());
  std::map<const SourceLink*, std::vector<std::size_t>> claims;
  for (std::size_t at = 0; at < shown.size(); ++at) {
    candidates.resize(own_count);
    add(elsewhere(shown[at]), false);
    std::vector<Candidate> weighed;
    for (const Compared& candidate : candidates) {
      matches[at].candidates.push_back(candidate.link);
      weighed.push_back({candidate.link, {.words = evidence(shown[at], candidate)}});
      strengths[at] = std::max(weighed.back().evidence.words, strengths[at]);
    }
    if (const SourceLinks best = best_supported(weighed, by_chance - 1);
        best.size() == 1 && candidates.size() <= most_candidates) {
      claims[best.front()].push_back(at);
    }
  }
  // An inline link is the origin only of the built links that fit it best. There may be several, as
  // a page can repeat a paragraph.
  for (const auto& [written, claimants] : claims) {
    const std::size_t strongest =
        strengths[std::ranges::max(claimants, {}, [&](std::size_t at) { return strengths[at]; })];
    for (const std::size_t at : claimants) {
      if (written->uses != Uses::one || strengths[at] + by_chance > strongest) {
        matches[at] = {written};
      }
    }
  }
  return matches;
}

std::string loose_target(std::string_view target) {
  const UrlParts url = split_url(target);
  if (!url.is_local()) {
    return percent_decode(target);
  }
  std::string_view page;
  for (const std::string_view part : split(url.path, '/')) {
    const std::string_view stem = without_extension(part);
    if (!part.empty() && !is_one_of(part, ". ..") && !is_one_of(stem, "index README readme")) {
      page = stem;
    }
  }
  return percent_decode(std::string(page) + '#' + std::string(url.fragment.value_or("")));
}

} // namespace doclint::trace
