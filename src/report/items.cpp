#include "items.h"

#include "doclint/base/strings.h"
#include "doclint/base/unicode.h"
#include "repository_paths.h"

#include <algorithm>
#include <map>

namespace doclint {
namespace {

/// A target can be a megabyte long, and messages quote it.
constexpr std::size_t longest_item_text = 1000;

std::vector<ReportEntry> fold_by_place(const std::vector<Finding>& findings) {
  using Key = std::tuple<std::string_view, Position, std::string_view, Level, std::size_t>;
  std::map<Key, ReportEntry> places;
  for (const Finding& finding : findings) {
    const Location& source = finding.source();
    // Two findings of one rule can stand at one spot of a source, and then both are kept.
    Key key{source.path, source.begin, finding.rule, finding.level, 0};
    while (!finding.origin && places.contains(key) && !places.at(key).lead->origin) {
      ++std::get<std::size_t>(key);
    }
    ReportEntry& entry = places.try_emplace(key, ReportEntry{&finding, {}}).first->second;
    if (finding.origin) {
      entry.seen_in.push_back(&finding);
    } else {
      entry.lead = &finding;
    }
  }
  std::vector<ReportEntry> entries;
  entries.reserve(places.size());
  for (auto& [key, entry] : places) {
    entries.push_back(std::move(entry));
  }
  return entries;
}

std::string place_text(std::string_view path, Position position) {
  return printable(path) + ':' + std::to_string(position.line) + ':' +
         std::to_string(position.column);
}

ReportItem item_of(const ReportEntry& entry, RepositoryPaths& paths) {
  const Finding& lead = *entry.lead;
  ReportItem item{
      .finding = &lead, .path = paths.of(lead.source().path), .message = item_text(lead.message)};
  std::ranges::transform(help_lines(lead), std::back_inserter(item.help), item_text);
  if (!entry.seen_in.empty()) {
    const Location& first = entry.seen_in.front()->location;
    item.seen_in = place_text(paths.of(first.path), first.begin);
  }
  if (entry.seen_in.size() > 1) {
    item.seen_in += " and " + counted(entry.seen_in.size() - 1, "more place");
  }
  return item;
}

} // namespace

std::string ReportItem::place() const { return place_text(path, finding->source().begin); }

std::string ReportItem::full_text(std::string_view line_break) const {
  std::string text = message;
  for (const std::string& line : help) {
    text.append(line_break).append("help: ").append(line);
  }
  if (!seen_in.empty()) {
    text.append(line_break).append("seen in: ").append(seen_in);
  }
  return text;
}

std::vector<ReportItem> report_items(const Results& results, const ReportContext& context,
                                     Folding folding) {
  RepositoryPaths paths(context.tree, context.repository_root);
  std::vector<ReportItem> items;
  for (const ReportEntry& entry : folding == Folding::by_cause ? fold_findings(results.findings)
                                                               : fold_by_place(results.findings)) {
    items.push_back(item_of(entry, paths));
  }
  return items;
}

void sort_by_level(std::vector<ReportItem>& items) {
  std::ranges::stable_sort(items, std::greater{},
                           [](const ReportItem& item) { return item.finding->level; });
}

std::string item_text(std::string_view text) {
  return printable(shortened(text, longest_item_text));
}

std::string shortened(std::string_view text, std::size_t characters) {
  if (text.size() <= characters || count_characters(text) <= characters) {
    return std::string(text);
  }
  std::size_t end = 0;
  for (std::size_t kept = 1; kept < characters; ++kept) {
    end += character_at(text, end).size;
  }
  return std::string(text.substr(0, end)) + "…";
}

std::string left_out_sentence(std::size_t count, std::string_view limit) {
  return counted(count, "more finding") + " left out, as " + std::string(limit) +
         ". The html and json reports hold them all.";
}

} // namespace doclint
