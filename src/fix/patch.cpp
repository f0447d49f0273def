#include "doclint/fix/patch.h"

#include "doclint/base/strings.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>

namespace doclint {
namespace {

constexpr std::size_t context_lines = 3;

/// Whole lines of the old file, and what stands in their place.
struct ChangedLines {
  Span old_lines;
  std::string new_lines;
};

std::size_t start_of_line(std::string_view bytes, std::size_t offset) {
  return bytes.substr(0, offset).rfind('\n') + 1;
}

/// The offset just past the line's `\n`.
std::size_t end_of_line(std::string_view bytes, std::size_t offset) {
  return std::min(bytes.find('\n', offset), bytes.size() - 1) + 1;
}

std::size_t count_lines(std::string_view lines) {
  const auto feeds = static_cast<std::size_t>(std::ranges::count(lines, '\n'));
  return feeds + (lines.empty() || lines.ends_with('\n') ? 0 : 1);
}

/// Edits on one line or on neighbouring lines come out as one run.
std::vector<ChangedLines> changed_lines(const FileChange& change) {
  const std::string_view before = change.before;
  std::vector<ChangedLines> runs;
  for (auto edit = change.edits.begin(); edit != change.edits.end();) {
    const std::size_t begin = start_of_line(before, edit->span.begin);
    std::size_t copied = begin;
    std::size_t end = end_of_line(before, begin);
    std::size_t reach = end_of_line(before, end);
    std::string lines;
    for (; edit != change.edits.end() && (edit->span.begin < reach || reach == before.size());
         ++edit) {
      lines.append(before.substr(copied, edit->span.begin - copied)).append(edit->bytes);
      copied = edit->span.end;
      if (copied >= end && end < before.size()) {
        end = end_of_line(before, copied);
        reach = end_of_line(before, end);
      }
    }
    runs.push_back({{begin, end}, lines.append(before.substr(copied, end - copied))});
  }
  return runs;
}

void append_lines(std::string& patch, char mark, std::string_view lines) {
  for (std::size_t at = 0; at < lines.size();) {
    const std::size_t end = end_of_line(lines, at);
    patch.append(1, mark).append(lines.substr(at, end - at));
    at = end;
  }
  if (!lines.empty() && !lines.ends_with('\n')) {
    patch += "\n\\ No newline at end of file\n";
  }
}

class HunkWriter {
public:
  HunkWriter(std::string_view before, std::string& patch) : before_(before), patch_(patch) {}

  void write(std::span<const ChangedLines> runs) {
    std::size_t begin = runs.front().old_lines.begin;
    std::size_t end = runs.back().old_lines.end;
    for (std::size_t line = 0; line < context_lines; ++line) {
      begin = begin > 0 ? start_of_line(before_, begin - 1) : 0;
      end = end_of_line(before_, end);
    }
    const std::size_t old_count = count_lines(Span(begin, end).in(before_));
    std::size_t new_count = old_count;
    std::string body;
    std::size_t copied = begin;
    for (const ChangedLines& run : runs) {
      append_lines(body, ' ', Span(copied, run.old_lines.begin).in(before_));
      append_lines(body, '-', run.old_lines.in(before_));
      append_lines(body, '+', run.new_lines);
      new_count = new_count + count_lines(run.new_lines) - count_lines(run.old_lines.in(before_));
      copied = run.old_lines.end;
    }
    append_lines(body, ' ', Span(copied, end).in(before_));

    const std::size_t skipped = count_lines(Span(written_, begin).in(before_));
    patch_ += fmt::format("@@ -{},{} +{},{} @@\n{}", old_line_ + skipped, old_count,
                          new_line_ + skipped, new_count, body);
    old_line_ += skipped + old_count;
    new_line_ += skipped + new_count;
    written_ = end;
  }

private:
  std::string_view before_;
  std::string& patch_;
  std::size_t written_ = 0;
  std::size_t old_line_ = 1;
  std::size_t new_line_ = 1;
};

/// As git writes it: quoted if it holds unusual bytes, and ended by a tab if it holds a space.
std::string header_name(const std::string& path) {
  std::string escaped;
  for (const char c : path) {
    const auto byte = static_cast<unsigned char>(c);
    const bool is_plain = byte >= ' ' && byte < 0x7F && c != '"' && c != '\\';
    escaped += is_plain ? std::string(1, c) : fmt::format("\\{:03o}", byte);
  }
  if (escaped != path) {
    return '"' + escaped + '"';
  }
  return contains(path, ' ') ? path + '\t' : path;
}

} // namespace

std::string unified_diff(std::string_view path, const FileChange& change) {
  std::string patch = fmt::format("--- {}\n+++ {}\n", header_name(fmt::format("a/{}", path)),
                                  header_name(fmt::format("b/{}", path)));
  const std::vector<ChangedLines> runs = changed_lines(change);
  HunkWriter writer(change.before, patch);
  std::size_t first = 0;
  for (std::size_t next = 1; next <= runs.size(); ++next) {
    if (next == runs.size() ||
        count_lines(
            Span(runs[next - 1].old_lines.end, runs[next].old_lines.begin).in(change.before)) >
            2 * context_lines) {
      writer.write(std::span(runs).subspan(first, next - first));
      first = next;
    }
  }
  return patch;
}

} // namespace doclint
