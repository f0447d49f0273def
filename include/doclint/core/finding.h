#pragma once

#include "doclint/base/line_index.h"
#include "doclint/core/format.h"
#include "doclint/core/reasons.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace doclint {

enum class Level : std::uint8_t { off, note, warning, error };
std::string_view name_of(Level level);

/// A range in a file, with enough of its line to show it without reading the file again.
struct Location {
  std::string path; ///< absolute
  Span span;        ///< in the text as `read_text` gives it
  Position begin;
  Position end;        ///< exclusive
  std::string excerpt; ///< the first line, shortened if it is long; not yet safe to print
  Span marked;         ///< the bytes of `excerpt` to underline
  /// In a notebook, the number of the cell, from 1.
  std::uint32_t cell = 0;
};
Location locate(std::string path, std::string_view text, const LineIndex& lines, Span span);

/// Replaces `span`, which indexes the text as `read_text` gives it.
struct Edit {
  Span span;
  std::string text;
  Position begin{};
  Position end{};
};

/// Edits that remove a finding and change nothing else. They are applied together or not at all.
struct Fix {
  std::vector<Edit> edits;     ///< in order, not overlapping
  std::uint64_t text_hash = 0; ///< `stable_hash` of the text that they were made for
};

struct Finding {
  std::string_view rule; ///< the registry owns the name
  Level level = Level::error;
  Format format = Format::html;
  Location location;
  std::string target;
  std::string message;
  std::string suggestion;
  std::string help;
  std::string group;            ///< see Problem::group
  std::optional<Reason> reason; ///< of a link that is unjudged
  /// Where the author wrote a link that was found in built output.
  std::optional<Location> origin;
  std::optional<Fix> fix;
  bool has_unsafe_fix = false; ///< one that `--unsafe-fixes` would add
  bool is_old = false;         ///< the commit of `--since` had it too
  std::string fingerprint;

  void add_help(std::string_view clause) { help.append(help.empty() ? "" : "; ").append(clause); }
  /// The place to edit.
  const Location& source() const { return origin ? *origin : location; }
};

struct Summary {
  std::size_t files = 0;
  std::size_t unchecked = 0; ///< named files that were not checked; the remarks say why
  std::size_t links = 0;
  std::size_t held = 0;
  std::size_t unjudged = 0; ///< local links, those that are notes included
  std::map<std::string_view, std::size_t> unjudged_by_reason;
  std::size_t external = 0; ///< http(s) links that were not asked about
  /// Files that look like documentation and are of no format that doclint reads, by extension.
  std::map<std::string, std::size_t> unread_by_type;
  std::size_t errors = 0;
  std::size_t warnings = 0;
  std::size_t notes = 0;
  std::size_t strict_only = 0; ///< findings that `--strict` would add
  std::size_t fixable = 0;
  std::size_t unsafe_fixable = 0; ///< findings that only `--unsafe-fixes` would remove
  std::size_t fixed = 0;
  std::size_t older = 0;  ///< findings that the commit of `--since` had too
  std::size_t known = 0;  ///< findings that the baseline holds
  std::size_t mended = 0; ///< entries of the baseline that no longer occur
  /// Sentences about the run as a whole, such as a flag worth adding.
  std::vector<std::string> remarks;
};

/// What a run gives. Findings are sorted by path and position.
struct Results {
  std::vector<Finding> findings;
  Summary summary;
  /// For `--verbose`: how the run understood the tree.
  std::vector<std::string> details{};
};

} // namespace doclint
