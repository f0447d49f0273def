#pragma once

#include "pairs.h"

#include "doclint/syntax/doxygen/doxygen.h"
#include "doclint/syntax/prose/islands.h"

namespace doclint::doxygen {

/// Reads one comment from left to right. Each function that is named after a construct takes the
/// offset at which that may start, and returns the offset at which reading goes on.
class Scanner {
public:
  Scanner(const MappedText& comment, Sink& sink, const Syntax& syntax);

  std::vector<Declaration> run();

private:
  // scanner.cpp
  std::size_t step(std::size_t at);
  /// Takes a range out of the prose, and returns its end.
  std::size_t markup(std::size_t begin, std::size_t end);
  bool in_prose(std::size_t at) const { return at >= quiet_until_ && !in_link_ && !in_code_; }
  Link make_link(LinkKind kind, std::string_view role, Span target) const;
  void refer(LinkKind kind, std::string_view role, Span target);
  void declare(DeclarationKind kind, std::string_view name, Span span);
  char byte(std::size_t at) const { return char_at(text_, at); }
  std::size_t skip_blanks(std::size_t at) const;
  std::size_t end_of_line(std::size_t at) const;
  /// The run of characters from `at` on that are letters, digits, `_` or among `others`.
  Span run_of(std::size_t at, std::string_view others = {}) const;

  // bare_text.cpp
  struct Hazards {
    SpanSet islands;
    SpanSet quotations;
  };
  const Hazards& hazards();
  void prose(Span span);
  /// `uneditable` where Doxygen would show the markup that an edit adds.
  Spelling spelling_of(Span whole);
  bool may_escape(Span brackets) const;
  /// For a title or a command's argument. The prose before `at` must have been read.
  void forbid_edits_in_line(std::size_t at);

  // blocks.cpp
  std::size_t line(std::size_t at);
  std::size_t fence(std::size_t at, std::size_t first);
  void heading(std::size_t first, std::size_t end);
  void collect_definitions();

  // commands.cpp
  std::size_t command(std::size_t at);
  std::size_t inert_block(std::size_t at, std::string_view name, std::size_t after);
  std::size_t name_command(std::size_t at, std::string_view name, std::size_t after);
  std::size_t unspaced_command(std::size_t at, std::size_t space);
  std::size_t group_names(std::size_t at);
  std::size_t declaring_command(std::string_view name, std::size_t after);
  std::size_t past_quoted_arguments(std::size_t at) const;
  std::size_t end_of_word(std::size_t at) const;

  // file_commands.cpp
  std::size_t file_command(std::string_view name, std::size_t after);
  Span file_argument(std::size_t at) const;
  std::size_t skip_options(std::size_t at) const;

  // links.cpp
  std::size_t bracket(std::size_t at);
  std::size_t inline_link(std::size_t at, std::size_t close);
  std::size_t labelled_link(std::size_t at, std::size_t close);
  /// False where Doxygen leaves the brackets as text.
  bool destination(Span target, Span whole, LinkForm form);
  std::size_t enter_link(Span whole, std::size_t close);
  std::size_t url(Span scheme);
  std::size_t backticks(std::size_t at);
  bool foreign_link(std::size_t at, Span inside);

  // tags.cpp
  std::size_t tag(std::size_t at);
  void attribute(std::string_view element, std::string_view name, Span value);
  std::size_t unclosed_url(std::size_t at, std::size_t value);
  void raw_html(Span html);

  // words.cpp
  std::size_t word(std::size_t at);
  std::size_t hash(std::size_t at);
  std::size_t global_name(std::size_t at);
  void see_code(Span code);
  std::size_t quoted(std::size_t at) const;
  std::size_t see_item(std::size_t at);
  /// A possibly scoped name with its template and function arguments.
  Span code_name(std::size_t at, std::string_view others) const;

  const MappedText& comment_;
  std::string_view text_;
  Sink& sink_;
  const Syntax& syntax_;
  Pairs brackets_;
  Pairs parentheses_;
  std::vector<Declaration> declarations_;
  StringMap<Span> definitions_; ///< the destination of each `[label]: destination`
  std::optional<Hazards> hazards_;

  std::size_t prose_begin_ = 0;
  std::size_t uneditable_until_ = 0;
  std::size_t quiet_until_ = 0;     ///< no prose stands before this
  Span link_tail_;                  ///< the `](url)` of the link whose text is being read
  std::size_t block_indent_ = npos; ///< of the last line of text; npos before the first
  bool after_blank_line_ = true;
  bool in_link_ = false; ///< `<a>` or `\link`
  bool in_code_ = false; ///< `<code>` and its kin
  bool in_pre_ = false;
  bool in_see_also_ = false;
  bool see_also_is_list_ = false; ///< it has held nothing but names so far
  bool in_internal_ = false;
  std::size_t open_conditions_ = 0;
};

} // namespace doclint::doxygen
