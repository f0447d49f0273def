#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace doclint::rst {

struct Line {
  std::string_view text; ///< without white space at either end
  /// The indentation that counts. It differs from `column` after a marker has been cut off.
  std::size_t indent = 0;
  std::size_t column = 0;

  bool is_blank() const { return text.empty(); }
  /// The column at which the byte at `offset` of `text` stands.
  std::size_t column_at(std::size_t offset) const;
};

std::vector<Line> split_lines(std::string_view text);

/// Lines that share a left margin. Taking a marked block rewrites its first line in place.
struct Block {
  std::span<Line> lines;
  std::size_t margin = 0;

  /// With the least indentation as its margin.
  static Block of(std::span<Line> lines);

  std::size_t size() const { return lines.size(); }
  /// True past the end too.
  bool is_blank(std::size_t at) const { return at >= size() || lines[at].is_blank(); }
  bool is_indented(std::size_t at) const { return !is_blank(at) && lines[at].indent > margin; }
  bool is_flush(std::size_t at) const { return !is_blank(at) && !is_indented(at); }
  std::size_t next_blank(std::size_t from) const;
  Block part(std::size_t from, std::size_t to) const {
    return {lines.subspan(from, to - from), margin};
  }

  /// The lines from `from` on that are blank or at least `depth` deeper than the margin.
  Block indented(std::size_t from, std::size_t depth = 1) const;
  /// Line `at` without its first `marker` bytes, and the indented lines after it.
  Block after_marker(std::size_t at, std::size_t marker) const;
  /// The same, but ending at the first blank line.
  Block paragraph_after_marker(std::size_t at, std::size_t marker) const;
  /// The same, but the text after the marker sets the margin.
  Block list_item(std::size_t at, std::size_t marker) const;

  /// From the first to the last byte that is not white space, inner indentation included.
  std::string_view text() const;
};

} // namespace doclint::rst
