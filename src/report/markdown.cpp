#include "doclint/base/strings.h"
#include "doclint/base/unicode.h"
#include "items.h"

#include <algorithm>
#include <fmt/format.h>
#include <map>

namespace doclint {
namespace {

/// GitHub drops a step summary over 1 MiB. The rest is room for the last row and the closing line.
constexpr std::size_t max_markdown_size = 950'000;

/// A code span is the one place where GitHub makes no link, mention, emoji or formula of text.
std::string code_span(std::string_view text) {
  std::size_t longest_run = 0;
  std::size_t run = 0;
  for (const char c : text) {
    run = c == '`' ? run + 1 : 0;
    longest_run = std::max(longest_run, run);
  }
  return fmt::format("{0}{1}{2}{1}{0}", std::string(longest_run + 1, '`'),
                     longest_run > 0 ? " " : "", text);
}

std::string_view without_final_punctuation(std::string_view words) {
  return words.substr(0, words.find_last_not_of(",.:;?") + 1);
}

bool is_plain_word(std::string_view word) {
  return std::ranges::all_of(without_final_punctuation(word), [](char c) {
    return is_alnum(c) || !is_ascii(c) || contains("-'\"()", c);
  });
}

/// Plain words stay as they are, and each run of words that could be markup becomes code.
std::string inert_markdown(std::string_view sentence) {
  const std::vector<std::string_view> words = split(sentence, ' ');
  std::string inert;
  for (auto word = words.begin(); word != words.end();) {
    inert += word == words.begin() ? "" : " ";
    if (is_plain_word(*word)) {
      inert += *word++;
      continue;
    }
    const auto after = std::find_if(word, words.end(), is_plain_word);
    const std::string_view run(word->begin(), std::prev(after)->end());
    const std::string_view code = without_final_punctuation(run);
    inert.append(code_span(code)).append(run.substr(code.size()));
    word = after;
  }
  return inert;
}

std::string table_cell(std::string_view markdown) { return replace_all(markdown, "|", "\\|"); }

std::string rule_table(const Results& results, const ReportContext& context) {
  std::map<std::string_view, std::size_t> counts;
  for (const Finding& finding : results.findings) {
    ++counts[finding.rule];
  }
  std::string table = "\n| Rule | Findings | Finds |\n|---|--:|---|\n";
  for (const RuleDescription& rule : context.rules) {
    if (const auto count = counts.find(rule.name); count != counts.end()) {
      table += fmt::format("| `{}` | {} | {} |\n", rule.name, count->second,
                           table_cell(inert_markdown(rule.summary)));
    }
  }
  return table;
}

std::string finding_row(const ReportItem& item) {
  return fmt::format("| {} | {} | `{}` | {} |\n", table_cell(code_span(item.place())),
                     name_of(item.finding->level), item.finding->rule,
                     table_cell(inert_markdown(item.full_text("; "))));
}

} // namespace

std::string render_markdown(const Results& results, const ReportContext& context) {
  std::string page =
      "## doclint\n\n" + inert_markdown(printable(summary_line(results.summary))) + '\n';
  if (results.findings.empty()) {
    return page;
  }
  page +=
      rule_table(results, context) + "\n| Place | Level | Rule | Finding |\n|---|---|---|---|\n";
  std::vector<ReportItem> items = report_items(results, context, Folding::by_cause);
  sort_by_level(items);
  std::size_t listed = 0;
  while (listed < items.size() && page.size() < max_markdown_size) {
    page += finding_row(items[listed++]);
  }
  if (listed < items.size()) {
    page += '\n' + left_out_sentence(items.size() - listed, "a step summary holds 1 MiB") + '\n';
  }
  return page;
}

} // namespace doclint
