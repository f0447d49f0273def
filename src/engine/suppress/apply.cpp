#include "../suppressions.h"

#include "../ledger.h"
#include "../orphans.h"
#include "../policy.h"
#include "doclint/fs/file_system.h"
#include "doclint/syntax/formats/formats.h"
#include "suppression.h"

#include <algorithm>

namespace doclint::suppress {
namespace {

/// Something that a suppression may cover: a finding, or one that another run would report.
struct Mark {
  std::size_t offset;
  std::string_view rule;
  Finding* finding = nullptr;
  Withheld* withheld = nullptr;
  bool is_covered = false;
};

struct MarkedFile {
  std::string path;
  std::vector<Mark> marks{};
  std::string text{};
  std::vector<ResolvedLink> unused{};
};

/// Without `--strict` the prose of a built page is not even read.
bool is_beyond_run(const Suppression& suppression, Format format, const FilePolicy& policy) {
  return is_built(format) && std::ranges::any_of(suppression.rules, [&](std::string_view rule) {
           return is_one_of(rule, "bare-url unescaped-brackets duplicate-anchor") &&
                  !policy.reports(rule, Reach::strict);
         });
}

/// Returns whether each suppression covers a mark. They come sorted by where they start to cover,
/// so that a mark is visited once however many of them overlap.
std::vector<bool> cover(std::vector<Mark>& marks, const std::vector<Suppression>& suppressions) {
  std::ranges::sort(marks, {}, [](const Mark& mark) { return std::tie(mark.rule, mark.offset); });
  std::vector<bool> is_used(suppressions.size());
  for (auto next = marks.begin(); next != marks.end();) {
    const std::string_view rule = next->rule;
    const std::span of_rule(next, std::ranges::upper_bound(marks, rule, {}, &Mark::rule));
    next += std::ssize(of_rule);
    auto uncovered = of_rule.begin();
    for (std::size_t at = 0; at < suppressions.size(); ++at) {
      if (suppressions[at].names(rule)) {
        const Span covered = suppressions[at].covered;
        const auto first = std::ranges::lower_bound(of_rule, covered.begin, {}, &Mark::offset);
        const auto last = std::ranges::lower_bound(of_rule, covered.end, {}, &Mark::offset);
        is_used[at] = is_used[at] || first < last;
        for (uncovered = std::max(uncovered, first); uncovered < last; ++uncovered) {
          uncovered->is_covered = true;
        }
      }
    }
  }
  return is_used;
}

void cover_marks(const Run& run, MarkedFile& file) {
  const std::optional<Format> format = format_of_input(file.path);
  std::vector<Suppression> suppressions;
  try {
    file.text = format ? run.text_of(file.path, *format) : "";
  } catch (const FileError&) {
    return;
  }
  if (contains(file.text, "doclint:")) {
    suppressions = read_suppressions(
        file.text, format_syntax(*format).comments(file.text, file.path), *format);
  }
  std::ranges::sort(suppressions, {}, &Suppression::covered);
  const std::vector<bool> covers_a_mark = cover(file.marks, suppressions);
  const FilePolicy of_file = run.policy().for_file(file.path);
  for (std::size_t at = 0; at < suppressions.size(); ++at) {
    const Suppression& suppression = suppressions[at];
    const bool may_hide_orphan =
        std::ranges::count(suppression.rules, "orphan-file") > 0 &&
        !(of_file.reports("orphan-file", Reach::always) && is_judged_as_orphan(run, file.path));
    const bool is_used =
        covers_a_mark[at] || may_hide_orphan || is_beyond_run(suppression, *format, of_file);
    if (!is_used || !suppression.mistake.empty()) {
      file.unused.push_back(
          {{.kind = LinkKind::suppression,
            .target = std::string(suppression.span.in(file.text)),
            .span = suppression.span,
            .advice = suppression.mistake.empty() ? "this comment hides no finding"
                                                  : suppression.mistake}});
    }
  }
  if (file.unused.empty()) {
    file.text = {};
  }
}

std::vector<MarkedFile> marked_files(Ledger& ledger) {
  std::map<std::string_view, std::vector<Mark>> marks;
  for (const std::string& path : ledger.files_mentioning_doclint) {
    std::vector<Mark>& of_file = marks[path];
    for (Withheld& withheld : ledger.withheld[path]) {
      of_file.push_back({withheld.span.begin, withheld.rule, nullptr, &withheld});
    }
  }
  for (Finding& finding : ledger.findings) {
    if (ledger.files_mentioning_doclint.contains(finding.location.path)) {
      marks[finding.location.path].push_back({finding.location.span.begin, finding.rule, &finding});
    }
    if (finding.origin) {
      marks[finding.origin->path].push_back({finding.origin->span.begin, finding.rule, &finding});
    }
  }
  std::vector<MarkedFile> files;
  files.reserve(marks.size());
  for (auto& [path, of_file] : marks) {
    files.push_back({std::string(path), std::move(of_file)});
  }
  return files;
}

} // namespace
} // namespace doclint::suppress

namespace doclint {

void apply_suppressions(const Run& run, std::span<const Input> inputs) {
  Ledger& ledger = run.ledger();
  std::vector<suppress::MarkedFile> files = suppress::marked_files(ledger);
  if (files.empty()) {
    return;
  }
  run.for_each(files.size(), [&](std::size_t at) { cover_marks(run, files[at]); });
  for (const suppress::MarkedFile& file : files) {
    for (const suppress::Mark& mark : file.marks) {
      if (mark.is_covered && mark.finding != nullptr) {
        mark.finding->level = Level::off;
      } else if (mark.is_covered) {
        mark.withheld->needs_only_strict = false;
      }
    }
  }
  std::erase_if(ledger.findings, [](const Finding& f) { return f.level == Level::off; });

  std::unordered_map<const Entry*, Format> formats;
  for (const Input& input : inputs) {
    formats.emplace(input.entry, input.format);
  }
  for (const suppress::MarkedFile& file : files) {
    const auto input = formats.find(run.tree().find(file.path));
    if (!file.unused.empty() && input != formats.end()) {
      run.report({file.path, file.text, input->second, file.unused});
    }
  }
}

} // namespace doclint
