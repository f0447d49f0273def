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

/// A source that agrees up to its passage's edge has said all that it can.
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
std::optional<std::size_t> context_in_place(const ShownLink& link, const Wording& source) {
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

Wording wording_of(const WrittenLink& link) {
  return wording_in_source(link.file->text, link.span, link.passage);
}

bool agrees_in_order(std::span<const ShownLink> shown, const WrittenLinks& own) {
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

std::size_t evidence_of_member(const Member& member, const WrittenLink& written) {
  constexpr std::uint32_t attribute_lines = 3;
  std::size_t evidence = !member.name.empty() && member.name == written.member ? for_member : 0;
  if (!member.file.empty() && written.file->path.ends_with(member.file)) {
    const std::uint32_t last_line = written.file->line_of(written.passage.end);
    const bool adjoins = last_line <= member.line && member.line <= last_line + attribute_lines;
    evidence += adjoins ? for_member : by_chance;
  }
  return evidence;
}

} // namespace

struct Matcher::Candidate {
  const WrittenLink* link;
  Wording wording;
  bool is_own;
};

/// Finds the link's text, with a few letters of its context, where the candidate could serve it.
std::optional<std::size_t> Matcher::context_of_use(const ShownLink& link,
                                                   const Candidate& candidate) {
  const WrittenLink& written = *candidate.link;
  std::string comment;
  std::vector<std::string_view> passages;
  if (written.passage.size() < written.file->text.size()) {
    passages = {comment = visible_words(written.passage.in(written.file->text))};
  } else {
    for (const SourceFile* file : candidate.is_own ? page_sources_ : std::vector{written.file}) {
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
std::size_t Matcher::evidence(const ShownLink& link, const Candidate& candidate) {
  const WrittenLink& written = *candidate.link;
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

std::vector<Verdict>
Matcher::match(std::span<const ShownLink> shown, const WrittenLinks& own,
               const std::function<WrittenLinks(const ShownLink&)>& elsewhere) {
  std::vector<Verdict> verdicts(shown.size());
  if (agrees_in_order(shown, own)) {
    std::ranges::transform(own, verdicts.begin(), [](auto* link) { return Verdict{link}; });
    return verdicts;
  }
  std::vector<Candidate> candidates;
  const auto add = [&](const WrittenLinks& links, bool is_own) {
    for (const WrittenLink* link : links) {
      if (candidates.size() <= most_candidates &&
          std::ranges::find(candidates, link, &Candidate::link) == candidates.end()) {
        candidates.push_back({link, wording_of(*link), is_own});
      }
    }
  };
  add(own, true);
  const std::size_t own_count = candidates.size();
  std::vector<std::size_t> strengths(shown.size());
  std::map<const WrittenLink*, std::vector<std::size_t>> claims;
  for (std::size_t at = 0; at < shown.size(); ++at) {
    candidates.resize(own_count);
    add(elsewhere(shown[at]), false);
    const WrittenLink* best = nullptr;
    std::size_t runner_up = 0;
    for (const Candidate& candidate : candidates) {
      verdicts[at].candidates.push_back(candidate.link);
      const std::size_t strength = evidence(shown[at], candidate);
      runner_up = std::max(runner_up, std::min(strength, strengths[at]));
      best = strength > strengths[at] ? candidate.link : best;
      strengths[at] = std::max(strength, strengths[at]);
    }
    if (best != nullptr && candidates.size() <= most_candidates &&
        (runner_up == 0 || strengths[at] >= runner_up + by_chance)) {
      claims[best].push_back(at);
    }
  }
  // A target inside a link stands for that link alone, though a page may show it more than once.
  for (const auto& [written, claimants] : claims) {
    const std::size_t strongest =
        strengths[std::ranges::max(claimants, {}, [&](std::size_t at) { return strengths[at]; })];
    for (const std::size_t at : claimants) {
      if (written->uses != Uses::one || strengths[at] + by_chance > strongest) {
        verdicts[at] = {written};
      }
    }
  }
  return verdicts;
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
