#pragma once

#include "doclint/syntax/rst/reader.h"
#include "lines.h"

namespace doclint::rst {

/// What holds for a stretch of text and everything nested in it.
struct Mode {
  const MappedText* text = nullptr; ///< what the views being parsed point into
  std::uint32_t file = 0;
  Dialect dialect = Dialect::rst;
  std::size_t depth = 0;
  std::uint32_t record = no_record; ///< whose content this is
  bool tentative = false;
  /// In a table or title, where text of another width would break the layout.
  bool fixed_width = false;
  bool has_prose = true;
};

/// The state that the parts of the grammar share.
struct Context {
  Document& document;
  Surroundings& surroundings;
  std::string default_role;
  Mode mode{};
  /// Labels that have not yet met the element that they stand before, as indices of definitions.
  std::vector<std::size_t> open_labels{};
  /// The adornments of section titles, outermost first.
  std::vector<std::pair<char, bool>> title_styles{};

  DocumentLink make_link(Lookup lookup, std::string_view written, std::string target,
                         std::string_view role = {}) const;
  DocumentLink& refer(Lookup lookup, std::string_view written, std::string target,
                      std::string_view role = {});
  Definition& define(Defines kind, std::string_view written, std::string name,
                     std::string value = {});
  Place place_of(std::string_view written) const;
  void open_label(std::string_view written, std::string name);
  /// Attaches the open labels to the element that begins here.
  void begin_element(Caption caption);
  /// Reports markup whose content the renderer drops.
  DocumentLink& unreadable(std::string_view written, std::string reason);
  /// Goes one level deeper, or reports at `written` that the limit is reached.
  bool descend(std::string_view written);
};

/// Puts the mode back when a nested stretch of text ends.
class ModeScope {
public:
  explicit ModeScope(Context& context) : context_(context), outer_(context.mode) {}
  ModeScope(const ModeScope&) = delete;
  ModeScope& operator=(const ModeScope&) = delete;
  ~ModeScope() { context_.mode = outer_; }

private:
  Context& context_;
  Mode outer_;
};

// The grammar. Functions that take `at` read the construct that starts on that line of the block,
// and return the line after it.

void parse_text(Context& context, const MappedText& text);
void parse_blocks(Context& context, const Block& block);
std::size_t parse_explicit_markup(Context& context, const Block& block, std::size_t at);
std::size_t parse_anonymous_target(Context& context, const Block& block, std::size_t at);
std::size_t parse_grid_table(Context& context, const Block& block, std::size_t at);
std::size_t parse_simple_table(Context& context, const Block& block, std::size_t at);
/// `block` starts with the directive's name.
void parse_directive(Context& context, const Block& block);
void parse_myst(Context& context, std::span<const Span> cells);

void parse_inline(Context& context, std::string_view text);
/// The same, and gives the text without its markup.
std::string parse_inline_to_text(Context& context, std::string_view text);
/// Reads the text between a role's backticks, and gives the text that it shows. An empty `role`
/// stands for the default role.
std::string parse_role(Context& context, std::string_view role, std::string_view content);
/// Whether it is one of Sphinx's own roles that make a link.
bool is_link_role(std::string_view role);
/// Reports a role that docutils does not see, as nothing parts it from the text beside it.
void report_touching_role(Context& context, std::string_view whole, std::string_view content,
                          bool touches_before);
/// Reads what lies outside `markup`, the spans of `text` that inline markup takes up.
void parse_prose(Context& context, std::string_view text, std::span<const Span> markup);
/// Reports `` `text <url>` ``, given with its backticks, if it lacks only the underscore.
void report_unfinished_link(Context& context, std::string_view whole, std::string_view url);

/// Where a link or target leads: a URL, or the name of `name_`.
struct LinkTarget {
  std::string value;
  bool is_alias = false;
};
LinkTarget refer_to_url(Context& context, std::string_view written, std::string_view role = {});
LinkTarget refer_to_name(Context& context, std::string_view written);
/// For the text after a target's colon or `:target:`. `role` is given to a URL.
LinkTarget parse_link_target(Context& context, std::string_view written,
                             std::string_view role = {});

} // namespace doclint::rst
