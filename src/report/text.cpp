#include "doclint/base/strings.h"
#include "entries.h"
#include "terminal.h"

namespace doclint {
namespace {

/// " and 3 more pages", for occurrences that are sorted by page.
std::string other_occurrences(const std::vector<const Finding*>& seen_in) {
  std::size_t pages = 0;
  for (std::size_t at = 1; at < seen_in.size(); ++at) {
    pages += seen_in[at]->location.path != seen_in[at - 1]->location.path ? 1 : 0;
  }
  const std::size_t links = seen_in.size() - 1;
  if (links == pages) {
    return pages == 0 ? "" : " and " + counted(pages, "more page");
  }
  return " and " + counted(links, "more place") + " on " + counted(pages + 1, "page");
}

} // namespace

std::string render_text(const Results& results, const ReportContext& context) {
  TerminalWriter writer(context);
  for (const ReportEntry& entry : fold_families(fold_findings(results.findings))) {
    const Finding& lead = *entry.lead;
    writer.headline(lead);
    writer.excerpt(lead.source(), lead.level);
    for (const std::string& help : help_lines(lead)) {
      writer.labelled("help", help);
    }
    if (!entry.seen_in.empty()) {
      writer.labelled("seen in", writer.place(entry.seen_in.front()->location) +
                                     other_occurrences(entry.seen_in));
    }
    if (!entry.alike.empty()) {
      writer.labelled("alike", entry.alike + "; --format concise lists them");
    }
    writer.blank_line();
  }
  return writer.finish(results.summary);
}

} // namespace doclint
