#include "source.h"

#include "doclint/base/strings.h"

#include <algorithm>

namespace doclint::markdown {
namespace {

/// md4c walks a paragraph's lines once for each pair of brackets, so a longer one is cut.
constexpr std::size_t max_bracket_lines = 500;

std::string_view quote_prefix(std::string_view line) {
  return line.substr(0, line.find_first_not_of("> \t"));
}

std::size_t count_cells(std::string_view row) {
  std::size_t cells = 1;
  for (std::size_t i = 1; i + 1 < row.size(); ++i) {
    cells += row[i] == '|' && row[i - 1] != '\\' ? 1 : 0;
  }
  return cells;
}

bool is_delimiter_row(std::string_view content) {
  return content.find_first_not_of("|:- \t") == npos && contains(content, '|') &&
         contains(content, '-');
}

/// The blocks that end a table on GitHub, and that md4c takes for one more row.
bool ends_table(std::string_view content) {
  return content.starts_with('#') || content.starts_with("```") || content.starts_with("~~~") ||
         content.starts_with("<!--") || (content.starts_with('<') && !contains(content, '|'));
}

class BlockRepair {
public:
  explicit BlockRepair(const MappedText& markdown) : markdown_(markdown) {}

  void read_line(std::string_view line) {
    const std::string_view content = trim_right(line.substr(quote_prefix(line).size()));
    if (content.empty()) {
      end_block();
      return;
    }
    const bool is_prose = !in_table_ && !in_html_;
    if (is_prose && lines_ > 0 && is_delimiter_row(content)) {
      start_table(line, content);
    } else if (in_table_
                   ? ends_table(content)
                   : is_prose && contains(content, ']') && ++bracket_lines_ > max_bracket_lines) {
      insert_blank_line(line, line);
      end_block();
    }
    in_html_ = in_html_ || (lines_ == 0 && content.starts_with('<') && content.ends_with('>'));
    previous_ = line;
    ++lines_;
  }

  std::optional<MappedText> finish() {
    if (repaired_) {
      repaired_->append(markdown_, copied_, markdown_.size());
    }
    return std::move(repaired_);
  }

private:
  void end_block() {
    lines_ = bracket_lines_ = 0;
    in_table_ = in_html_ = false;
  }

  /// md4c wants the header to start a paragraph, and three characters in each delimiter cell.
  void start_table(std::string_view line, std::string_view delimiters) {
    const std::string_view header = trim_right(previous_.substr(container_prefix(previous_)));
    if (count_cells(header) != count_cells(delimiters)) {
      return;
    }
    in_table_ = true;
    if (lines_ > 1) {
      insert_blank_line(previous_, line);
    }
    for (const std::string_view cell : split(delimiters, '|')) {
      if (trim(cell).size() < 3 && contains(cell, '-')) {
        insert(cell.substr(cell.find('-')), "--");
      }
    }
  }

  void insert_blank_line(std::string_view before, std::string_view quoted_like) {
    insert(before, std::string(quote_prefix(quoted_like)) + '\n');
  }

  void insert(std::string_view before, std::string_view addition) {
    const std::size_t offset = span_within(markdown_.text(), before).begin;
    if (!repaired_) {
      repaired_.emplace();
    }
    repaired_->append(markdown_, copied_, offset);
    repaired_->append_decoded(addition, markdown_.to_file(offset, offset));
    copied_ = offset;
  }

  const MappedText& markdown_;
  std::optional<MappedText> repaired_;
  std::size_t copied_ = 0;
  std::string_view previous_;
  std::size_t lines_ = 0; ///< since the last blank one
  std::size_t bracket_lines_ = 0;
  bool in_table_ = false;
  bool in_html_ = false;
};

} // namespace

std::optional<MappedText> repair_blocks(const MappedText& markdown) {
  const std::string_view text = markdown.text();
  BlockRepair repair(markdown);
  for (std::size_t begin = 0; begin < text.size();) {
    const std::size_t end = std::min(text.find('\n', begin), text.size());
    repair.read_line(text.substr(begin, end - begin));
    begin = end + 1;
  }
  return repair.finish();
}

} // namespace doclint::markdown
