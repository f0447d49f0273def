#include "doclint/engine/suppressions.h"

#include "doclint/engine/file_judge.h"
#include "doclint/engine/html_anchors.h"
#include "doclint/engine/ledger.h"
#include "doclint/engine/policy.h"
#include "doclint/extract/c_comments.h"
#include "doclint/extract/rust_comments.h"
#include "doclint/files/read.h"
#include "doclint/markup/markdown.h"
#include "doclint/markup/rst.h"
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
  std::vector<Mention> unused{};
};

class CommentLister : public Sink {
public:
  std::vector<Span> comments;

  void refer(Mention /*mention*/) override {}
  void comment(Span span) override { comments.push_back(span); }
};

/// Sets `file.text` to what the spans of the findings index. Throws FileError.
std::vector<Span> read_comments(MarkedFile& file, Format format) {
  HtmlPage page;
  if (format == Format::html) {
    std::string converted;
    const std::string bytes = read_bytes(file.path);
    file.text = scan_html_bytes(bytes, converted, page, {.xhtml = is_xhtml(file.path)});
    return page.comments;
  }
  file.text = read_text(file.path);
  if (!contains(file.text, "doclint:")) {
    return {};
  }
  CommentLister lister;
  switch (format) {
  case Format::rust:
    return rust_comment_spans(file.text);
  case Format::c_family:
    return c_comment_spans(file.text);
  case Format::rst:
    parse_rst(MappedText::view(file.text), lister);
    break;
  case Format::markdown:
    parse_markdown(MappedText::view(file.text), Dialect::markdown, lister);
    break;
  default:
    scan_html(file.text, page, {.xhtml = true});
    return page.comments;
  }
  std::ranges::sort(lister.comments);
  return lister.comments;
}

/// Without `--strict` the prose of a built page is not even read.
bool is_beyond_run(const Suppression& suppression, Format format, const FilePolicy& policy) {
  return is_built(format) && std::ranges::any_of(suppression.rules, [&](std::string_view rule) {
           return is_one_of(rule, "bare-url unescaped-brackets duplicate-anchor") &&
                  !policy.reports(rule, Reach::strict);
         });
}

void cover_marks(MarkedFile& file, const Policy& policy) {
  const std::optional<Format> format = format_of(file.path);
  std::vector<Span> comments;
  try {
    comments = format ? read_comments(file, *format) : comments;
  } catch (const FileError&) {
    return;
  }
  std::ranges::sort(file.marks, {}, &Mark::offset);
  for (const Suppression& suppression :
       read_suppressions(file.text, comments, format.value_or(Format::rst))) {
    bool is_used = is_beyond_run(suppression, *format, policy.for_file(file.path));
    auto mark = std::ranges::lower_bound(file.marks, suppression.covered.begin, {}, &Mark::offset);
    for (; mark != file.marks.end() && mark->offset < suppression.covered.end; ++mark) {
      if (suppression.names(mark->rule)) {
        is_used = mark->is_covered = true;
      }
    }
    if (!is_used || !suppression.mistake.empty()) {
      file.unused.push_back({.kind = MentionKind::suppression,
                             .target = std::string(suppression.span.in(file.text)),
                             .span = suppression.span,
                             .advice = suppression.mistake.empty() ? "this comment hides no finding"
                                                                   : suppression.mistake});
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

void apply_suppressions(Run& run, std::span<const Input> inputs) {
  Ledger& ledger = run.ledger();
  std::vector<suppress::MarkedFile> files = suppress::marked_files(ledger);
  if (files.empty()) {
    return;
  }
  run.for_each(files.size(), [&](std::size_t at) { cover_marks(files[at], run.policy()); });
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
      FileJudge judge(run, file.path, file.text, input->second);
      for (const Mention& mention : file.unused) {
        judge.judge(mention);
      }
    }
  }
}

} // namespace doclint
