#include "doclint/trace/page_trace.h"

#include "doclint/base/entities.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace doclint::trace {
namespace {

/// The links of a page that share a `loose_target`, with the findings that stand on them.
struct LinkGroup {
  std::vector<BuiltLink> links;
  std::vector<std::span<const Finding>> findings;
};

std::span<const Finding> findings_within(std::span<const Finding> findings, Span span) {
  const auto start = [](const Finding& finding) { return finding.location.span.begin; };
  return {std::ranges::lower_bound(findings, span.begin, {}, start),
          std::ranges::upper_bound(findings, span.end, {}, start)};
}

/// MyST turns a link that it cannot resolve into a fragment.
std::string written_target(const BuiltFile& file, Span url) {
  std::string target = decode_entities(trim(url.in(file.text)));
  if (file.text.substr(url.end).starts_with("\"><span class=\"xref myst\">") &&
      target.find_first_of("./") != npos) {
    target.erase(0, 1);
  }
  return target;
}

class PageTrace {
public:
  PageTrace(const BuiltFile& file, const HtmlPage& page, const PageClues& clues)
      : file_(file), page_(page), clues_(clues) {}

  StringMap<LinkGroup> group_links(std::vector<Origin>& origins) {
    std::vector<const HtmlLink*> authored;
    std::vector<bool> is_on_link(file_.findings.size());
    for (const HtmlLink& link : page_.links) {
      const std::span<const Finding> findings = findings_within(file_.findings, link.url);
      const bool is_generated = clues_.is_generated != nullptr &&
                                clues_.is_generated(file_.text.substr(link.tag_name.begin));
      if (!is_generated) {
        authored.push_back(&link);
      }
      for (const Finding& finding : findings) {
        const auto at = static_cast<std::size_t>(&finding - file_.findings.data());
        is_on_link[at] = true;
        if (is_generated) {
          origins[at] = made_by(clues_.generator);
        } else {
          groups_[loose_target(written_target(file_, link.url))];
        }
      }
    }
    for (const HtmlLink* link : authored) {
      add(written_target(file_, link->url), link->url, findings_within(file_.findings, link->url));
    }
    for (std::size_t at = 0; at < file_.findings.size(); ++at) {
      if (const Finding& finding = file_.findings[at]; !is_on_link[at]) {
        const std::string target =
            (finding.rule == "unescaped-brackets" ? "[" : "") + finding.target;
        groups_[loose_target(target)];
        add(target, finding.location.span, file_.findings.subspan(at, 1));
      }
    }
    return std::move(groups_);
  }

private:
  void add(std::string target, Span span, std::span<const Finding> findings) {
    const auto group = groups_.find(loose_target(target));
    if (group == groups_.end()) {
      return;
    }
    const auto next_member = std::ranges::upper_bound(clues_.members, span.begin, {},
                                                      &std::pair<std::size_t, Member>::first);
    group->second.links.push_back(
        {std::move(target), wording_on_page(file_.text, span),
         next_member != clues_.members.begin() ? std::prev(next_member)->second : Member{}});
    group->second.findings.push_back(findings);
  }

  const BuiltFile& file_;
  const HtmlPage& page_;
  const PageClues& clues_;
  StringMap<LinkGroup> groups_;
};

} // namespace

HtmlPage scan_built_page(const BuiltFile& file) {
  HtmlPage page;
  scan_html(file.text, page, {.xhtml = is_xhtml(file.path)});
  return page;
}

std::vector<Origin> trace_page(const Context& run, const BuiltFile& file, const HtmlPage& page,
                               const PageClues& clues) {
  const auto& sources = run.shared<Sources>();
  std::vector<Origin> origins(file.findings.size());
  StringMap<SourceLinks> own;
  for (const SourceLink* link : clues.own_links) {
    own[loose_target(link->target)].push_back(link);
  }
  const auto elsewhere = [&](const BuiltLink& link) {
    SourceLinks places;
    for (const SourceKind kind : clues.other_kinds) {
      std::ranges::copy(sources.places_of(link, kind), std::back_inserter(places));
    }
    return places;
  };
  const StringMap<LinkGroup> groups = PageTrace(file, page, clues).group_links(origins);
  std::vector<const StringMap<LinkGroup>::value_type*> in_page_order;
  for (const auto& group : groups) {
    in_page_order.push_back(&group);
  }
  std::ranges::sort(in_page_order, {}, [](const auto* group) {
    return std::pair(group->second.findings.front().data(), std::string_view(group->first));
  });
  Matcher matcher(clues.own_sources);
  for (const auto* entry : in_page_order) {
    const auto& [target, group] = *entry;
    const std::vector<Match> matches = matcher.match(group.links, own[target], elsewhere);
    for (std::size_t at = 0; at < matches.size(); ++at) {
      for (const Finding& finding : group.findings[at]) {
        origins[static_cast<std::size_t>(&finding - file.findings.data())] =
            origin_of(run, matches[at]);
      }
    }
  }
  return origins;
}

Origin origin_of(const Context& run, const Match& match) {
  constexpr std::size_t most_listed = 4;
  if (match.origin != nullptr) {
    return {.place = match.origin->file->locate(match.origin->span)};
  }
  if (match.candidates.empty()) {
    return {.help = "no source holds this link: the generator made it, or it was edited since"};
  }
  std::vector<std::string> places;
  for (const SourceLink* link : match.candidates) {
    if (places.size() == most_listed) {
      places.emplace_back("...");
      break;
    }
    places.push_back(
        fmt::format("{}:{}", run.shown(link->file->path), link->file->line_of(link->span.begin)));
  }
  return {.help = fmt::format("it may come from {}", fmt::join(places, ", "))};
}

Origin made_by(std::string_view generator) {
  return {.help = fmt::format("{} generated this link, so it has no source line", generator)};
}

} // namespace doclint::trace
