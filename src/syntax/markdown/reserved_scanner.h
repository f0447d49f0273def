#pragma once

#include "inlines.h"
#include "reserved_text.h"
#include "tag_pairs.h"

namespace doclint::markdown {

/// Finds the text that template engines, math renderers and Markdown's extensions read.
/// A construct opens outside code, and may end in a later block. One that is never closed is prose.
class ReservedScanner {
public:
  ReservedScanner(const Source& source, ReservedText& reserved)
      : source_(source), text_(source.written()), reserved_(reserved) {}

  /// Takes the blocks in order, each before its links are made.
  void scan(Pieces pieces);
  /// Whether there was syntax that GitHub would show as it stands: a tag, `:::`, `\( \)`.
  bool saw_generator_syntax() const { return saw_generator_syntax_; }

private:
  /// Remembers where a mark stands next, so that many openers share one search.
  struct NextMark {
    std::string_view mark;
    std::size_t found = 0;

    /// `from` is above zero and never falls.
    std::size_t in(std::string_view text, std::size_t from) {
      return found = found < from ? text.find(mark, from) : found;
    }
  };
  struct Delimiters {
    NextMark open;
    NextMark close;
  };

  void scan_line_of(std::size_t offset);
  void scan_piece(const Piece& piece);
  void follow_raw_elements(std::string_view html);
  void read_brace(std::size_t at);
  bool read_tag(std::size_t at, Delimiters& delimiters);
  void read_body(std::size_t opener, std::size_t begin);
  void read_backslash(std::size_t at);
  bool read_formula(std::size_t at, NextMark& close);
  void read_component(std::size_t at);
  std::size_t closer_of(std::size_t at, NextMark& close);
  bool has_extensions() const;

  const Source& source_;
  std::string_view text_;
  ReservedText& reserved_;
  std::optional<std::unordered_map<std::size_t, TagBody>> bodies_;
  Delimiters shortcode_{{"{{<"}, {">}}"}};
  Delimiters markdown_shortcode_{{"{{%"}, {"%}}"}};
  Delimiters statement_{{"{%"}, {"%}"}};
  Delimiters expression_{{"{{"}, {"}}"}};
  NextMark dollars_{"$$"};
  NextMark round_close_{"\\)"};
  NextMark square_close_{"\\]"};
  NextMark brace_line_{"\n}"};
  NextMark fence_{"```"};
  /// The braces that are open in this block.
  std::vector<std::size_t> braces_;
  /// For each open HTML block element, whether Markdown is off inside it.
  std::vector<bool> raw_elements_;
  Span block_;
  Span line_; ///< the last one seen, without the marks of its containers
  std::size_t resume_ = 0;
  bool saw_generator_syntax_ = false;
};

} // namespace doclint::markdown
