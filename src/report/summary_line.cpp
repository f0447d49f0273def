#include "doclint/base/strings.h"
#include "doclint/report/report.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace doclint {
namespace {

std::string listed(const std::vector<std::string>& parts) {
  if (parts.size() < 2) {
    return parts.empty() ? "" : parts.front();
  }
  return fmt::format("{} and {}", fmt::join(parts.begin(), parts.end() - 1, ", "), parts.back());
}

/// "2,190"
std::string grouped(std::size_t number) {
  return number < 1000 ? std::to_string(number)
                       : fmt::format("{},{:03}", grouped(number / 1000), number % 1000);
}

std::string link_counts(const Summary& summary) {
  std::string text = grouped(summary.held) + (summary.held == 1 ? " link holds" : " links hold");
  if (summary.unjudged > 0) {
    text += fmt::format(", {} could not be judged (--show-unjudged lists {})",
                        grouped(summary.unjudged), summary.unjudged == 1 ? "it" : "them");
  }
  if (summary.external > 0) {
    text += fmt::format(", {} {} external", grouped(summary.external),
                        summary.external == 1 ? "is" : "are");
  }
  return text;
}

/// "No problems" is kept for a run that checked all that it was given.
std::string outcome(const Summary& summary, std::string found) {
  if (found.empty() && summary.files == 0) {
    return "Nothing was checked";
  }
  const bool hides_some = summary.known + summary.older > 0;
  if (found.empty() && summary.unchecked > 0) {
    found = hides_some ? "Found nothing new" : "Found nothing";
  } else if (found.empty()) {
    found = hides_some ? "No new problems" : "No problems";
  }
  std::string text =
      fmt::format("{} in {}: {}", found, counted(summary.files, "file"), link_counts(summary));
  if (summary.unchecked > 0) {
    text += fmt::format("; {} {} not checked", counted(summary.unchecked, "file"),
                        summary.unchecked == 1 ? "was" : "were");
  }
  return text;
}

} // namespace

std::string summary_line(const Summary& summary) {
  std::vector<std::string> counts;
  for (const auto& [count, noun] : {std::pair{summary.errors, "error"},
                                    {summary.warnings, "warning"},
                                    {summary.notes, "note"}}) {
    if (count > 0) {
      counts.push_back(counted(count, noun));
    }
  }
  std::string line = outcome(summary, listed(counts));
  for (const auto& [count, clause] :
       {std::pair{summary.fixed, "; {} fixed"},
        {summary.fixable, "; {} fixable with --fix"},
        {summary.unsafe_fixable, "; --fix --unsafe-fixes would mend {}"},
        {summary.older, "; {} older than the change"},
        {summary.known, "; {} known from the baseline"},
        {summary.mended, "; {} mended since the baseline"},
        {summary.strict_only, "; --strict would add {}"}}) {
    if (count > 0) {
      line += fmt::format(fmt::runtime(clause), count);
    }
  }
  line += '.';
  for (const std::string& remark : summary.remarks) {
    line += ' ' + remark;
  }
  return line;
}

} // namespace doclint
