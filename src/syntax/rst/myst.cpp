// MyST's additions to Markdown: directive fences, labels, roles and comments. What they take up
// is blanked in a copy of the text, which is then plain Markdown with every position unchanged.

#include "characters.h"
#include "directive.h"
#include "doclint/base/strings.h"
#include "markers.h"

#include <algorithm>

namespace doclint::rst {
namespace {

constexpr std::size_t code_indent = 4;

std::size_t run_length(std::string_view text, std::size_t at) {
  return std::min(text.find_first_not_of(text[at], at), text.size()) - at;
}

/// A line without the markers of the quotes and list items that it starts.
std::string_view without_containers(std::string_view line) {
  while (!line.empty()) {
    const std::size_t marker =
        line.front() == '>' ? 1 : std::max(bullet_marker(line), enumerator_marker(line));
    if (marker == 0) {
      break;
    }
    line = trim_left(line.substr(marker));
  }
  return line;
}

/// The length of the fence that a line opens, or 0.
std::size_t fence_length(std::string_view line) {
  const std::size_t length = contains("`~:", char_at(line, 0)) ? run_length(line, 0) : 0;
  const bool is_code_span = line.starts_with('`') && contains(line.substr(length), '`') &&
                            !line.substr(length).starts_with('{');
  return length < 3 || is_code_span ? 0 : length;
}

std::string_view unquoted(std::string_view value) {
  const bool is_quoted =
      value.size() > 1 && contains("\"'", value.front()) && value.back() == value.front();
  return is_quoted ? value.substr(1, value.size() - 2) : value;
}

/// Reads `:name: value` lines or a block between `---`, and returns how many lines they take.
std::size_t read_myst_options(const Block& body, Directive& directive) {
  const bool is_yaml = !body.is_blank(0) && body.lines[0].text == "---";
  std::size_t at = is_yaml ? 1 : 0;
  for (; at < body.size(); ++at) {
    const std::string_view line = body.lines[at].text;
    if (is_yaml && line == "---") {
      return at + 1;
    }
    if (!is_yaml && field_marker(line) == 0) {
      break;
    }
    const std::size_t begin = is_yaml ? 0 : 1;
    if (const std::size_t colon = line.find(':', begin); colon != npos) {
      directive.options.push_back(
          {line.substr(begin, colon - begin), unquoted(trim(line.substr(colon + 1)))});
    }
  }
  return at;
}

bool holds_markdown(Shape shape) {
  return shape == Shape::admonition || shape == Shape::titled || shape == Shape::rubric ||
         shape == Shape::version || shape == Shape::wrapper || shape == Shape::description ||
         shape == Shape::figure || shape == Shape::table || shape == Shape::csv_table ||
         shape == Shape::glossary;
}

class MystParser {
public:
  explicit MystParser(Context& context)
      : context_(context), text_(context.mode.text->text()), markdown_(text_) {}

  void parse(std::span<const Span> cells) {
    if (cells.empty()) {
      std::vector<Line> lines = split_lines(text_);
      const Block all{lines, 0};
      parse_lines(all.part(front_matter_end(all), all.size()));
    }
    for (const Span cell : cells) {
      is_in_cell_ = true;
      std::vector<Line> lines = split_lines(cell.in(text_));
      parse_lines({lines, 0});
    }
    context_.surroundings.embed(mapped_markdown(), Dialect::myst, context_.mode.file);
  }

private:
  MappedText mapped_markdown() const {
    const std::size_t offset = context_.mode.text->to_file(0, 0).begin;
    MappedText mapped;
    const auto append_up_to = [&](std::size_t end, Spelling spelling) {
      if (const std::size_t begin = mapped.size(); end > begin) {
        mapped.append(std::string_view(markdown_).substr(begin, end - begin), offset + begin,
                      spelling);
      }
    };
    for (const Span table : csv_tables_) {
      append_up_to(table.begin, Spelling::verbatim);
      append_up_to(table.end, Spelling::uneditable);
    }
    append_up_to(markdown_.size(), Spelling::verbatim);
    return mapped;
  }

  static std::size_t front_matter_end(const Block& all) {
    if (all.is_blank(0) || all.lines[0].text != "---") {
      return 0;
    }
    const auto end = std::ranges::find(all.lines.subspan(1), "---", &Line::text);
    return end == all.lines.end() ? 0 : static_cast<std::size_t>(end - all.lines.begin()) + 1;
  }

  void blank(std::string_view part) {
    if (!part.empty()) {
      const Span span = span_within(text_, part);
      std::ranges::replace_if(
          std::span(markdown_).subspan(span.begin, span.size()), [](char c) { return c != '\n'; },
          ' ');
    }
  }

  /// The cells are one text to the Markdown parser, so what one leaves open would hide the rest.
  void blank_if_unclosed(const Block& block, std::size_t open, std::size_t close) {
    if (is_in_cell_ && close == block.size()) {
      blank(block.part(open, close).text());
    }
  }

  void parse_lines(const Block& block) {
    const ModeScope scope(context_);
    if (block.text().empty() || !context_.descend(block.text().substr(0, 1))) {
      return;
    }
    for (std::size_t at = 0; at < block.size();) {
      at = block.is_blank(at) ? at + 1 : parse_line(block, at);
    }
  }

  std::size_t parse_line(const Block& block, std::size_t at) {
    const std::string_view line = without_containers(block.lines[at].text);
    if (fence_length(line) != 0) {
      return parse_fence(block, at, line);
    }
    if (line.starts_with("<!--")) {
      std::size_t close = at;
      while (close < block.size() && !contains(block.lines[close].text, "-->")) {
        ++close;
      }
      blank_if_unclosed(block, at, close);
      return close + 1;
    }
    if (line.starts_with("+++")) {
      blank(line); // the break between two cells, with the metadata of the second
    } else if (line.starts_with('%')) {
      context_.surroundings.comment(context_.mode.text->to_file(line));
      context_.begin_element(Caption::unknown);
      blank(line);
    } else if (is_label(line)) {
      const std::string_view name = line.substr(1, line.size() - 3);
      context_.open_label(name, normalize_name(name));
      blank(line);
    } else if (line.starts_with('#') && word_marker(line.substr(run_length(line, 0) - 1), "#")) {
      define_title(trim(line.substr(run_length(line, 0))), run_length(line, 0));
    } else {
      return parse_paragraph(block, at);
    }
    return at + 1;
  }

  static bool is_label(std::string_view line) {
    return line.size() > 3 && line.starts_with('(') && line.ends_with(")=");
  }

  void define_title(std::string_view title, std::size_t level) {
    if (title.empty()) {
      return;
    }
    context_.begin_element(Caption::present);
    parse_roles(title);
    const std::string plain = replace_all(replace_all(title, "`", ""), "*", "");
    context_.define(Defines::title, title, normalize_name(plain), plain).level =
        static_cast<std::uint32_t>(level);
  }

  std::size_t parse_paragraph(const Block& block, std::size_t at) {
    std::size_t end = at + 1;
    for (; !block.is_blank(end); ++end) {
      const std::string_view line = without_containers(block.lines[end].text);
      if (is_adornment(line) && contains("=-", line.front())) {
        define_title(block.part(at, end).text(), line.front() == '=' ? 1 : 2);
        return end + 1;
      }
      if (fence_length(line) != 0 || is_label(line) || line.starts_with('#') ||
          line.starts_with('%')) {
        break;
      }
    }
    const bool is_term = !block.is_blank(at + 1) && block.lines[at + 1].text.starts_with(':');
    context_.begin_element(is_term ? Caption::unknown : Caption::none);
    if (!is_indented_code(block, at)) {
      parse_roles(block.part(at, end).text());
    }
    for (const Line& line : block.part(at, end).lines) {
      define_equation(line.text);
    }
    return end;
  }

  /// `$$ (label)` ends a numbered equation.
  void define_equation(std::string_view line) {
    const std::size_t dollars = line.ends_with(')') ? line.rfind("$$") : npos;
    const std::string_view rest = dollars == npos ? "" : trim_left(line.substr(dollars + 2));
    if (rest.size() > 2 && rest.starts_with('(')) {
      const std::string_view label = rest.substr(1, rest.size() - 2);
      context_.define(Defines::object, label, replace_all(label, " ", "-"), "equation");
    }
  }

  /// Indented by four columns more than the text before it, which is no list item.
  static bool is_indented_code(const Block& block, std::size_t at) {
    constexpr std::size_t lines_to_look_back = 200;
    const std::size_t indent = block.lines[at].indent;
    if (indent < block.margin + code_indent) {
      return false;
    }
    for (std::size_t back = 1; back <= std::min(at, lines_to_look_back); ++back) {
      const Line& line = block.lines[at - back];
      if (!line.is_blank() && line.indent < indent) {
        const std::size_t markers = line.text.size() - without_containers(line.text).size();
        return indent >= line.indent + markers + code_indent;
      }
    }
    return true;
  }

  /// `{#name}`, before a block or after a span.
  void define_attribute_id(std::string_view rest) {
    const std::string_view name = rest.substr(0, simple_name_end(rest, 0));
    if (!name.empty() && contains("} ", char_at(rest, name.size()))) {
      Definition& label = context_.define(Defines::label, name, normalize_name(name));
      label.caption = Caption::unknown;
      label.tentative = true; // MyST reads it only with `attrs_block` or `attrs_inline`
    }
  }

  void parse_roles(std::string_view text) {
    std::vector<std::size_t> unclosed; // lengths of backtick runs that have no partner
    for (std::size_t at = text.find_first_of("`\\{"); at != npos;
         at = text.find_first_of("`\\{", at)) {
      if (text[at] != '`') {
        if (text.substr(at).starts_with("{#")) {
          define_attribute_id(text.substr(at + 2));
        }
        at += text[at] == '\\' ? 2 : 1;
        continue;
      }
      const std::size_t length = run_length(text, at);
      std::size_t close =
          std::ranges::count(unclosed, length) > 0 ? npos : text.find('`', at + length);
      while (close != npos && run_length(text, close) != length) {
        close = text.find('`', close + run_length(text, close));
      }
      if (close == npos) {
        unclosed.push_back(length);
        unclosed.erase(std::unique(unclosed.begin(), unclosed.end()), unclosed.end());
      } else {
        parse_code_span(text.substr(0, at), text.substr(at + length, close - at - length));
      }
      at = (close == npos ? at : close) + length;
    }
  }

  void parse_code_span(std::string_view before, std::string_view content) {
    if (!before.ends_with('}')) {
      return;
    }
    const std::size_t name = simple_name_begin(before, before.size() - 1);
    if (name > 0 && name + 1 < before.size() && before[name - 1] == '{' &&
        !is_escaped(before, name - 1)) {
      parse_role(context_, before.substr(name, before.size() - 1 - name), content);
    }
  }

  std::size_t parse_fence(const Block& block, std::size_t at, std::string_view line) {
    const std::size_t length = fence_length(line);
    const std::size_t column = block.lines[at].column_at(block.lines[at].text.size() - line.size());
    const auto closes = [&](const Line& other) {
      std::string_view text = other.text;
      text.remove_prefix(std::min(text.find_first_not_of("> "), text.size()));
      return text.size() >= length && text.front() == line.front() && is_adornment(text) &&
             other.column < column + code_indent;
    };
    std::size_t close = at + 1;
    while (close < block.size() && !closes(block.lines[close])) {
      ++close;
    }
    const Block body = block.part(at + 1, close);
    const std::string_view info = trim(line.substr(length));
    const std::size_t brace = info.starts_with('{') ? info.find('}') : npos;
    // recommonmark's spelling of `{eval-rst}`.
    const bool is_rst = info == "eval_rst";
    if (brace == npos && line.front() != ':' && !is_rst) {
      context_.begin_element(Caption::none);
      blank_if_unclosed(block, at, close);
      return close + 1;
    }
    blank(line);
    if (close < block.size()) {
      blank(block.lines[close].text);
    }
    if (is_rst) {
      parse_fenced_directive({.name = "eval-rst"}, body);
    } else if (brace == npos) {
      parse_lines(Block::of(body.lines));
    } else {
      parse_fenced_directive({.name = ascii_lower(info.substr(1, brace - 1)),
                              .argument = trim(info.substr(brace + 1)),
                              .written_name = info.substr(1, brace - 1)},
                             body);
    }
    return close + 1;
  }

  void parse_embedded_rst(std::string_view rst) {
    // The text starts at the first line's margin, so that its indentation counts like the others'.
    const Span span = span_within(text_, rst);
    const std::size_t line_start = text_.rfind('\n', span.begin) + 1;
    const ModeScope scope(context_);
    context_.mode.dialect = Dialect::rst;
    parse_text(context_, context_.mode.text->slice(line_start, span.end));
    blank(rst);
  }

  void define_terms(const Block& content) {
    for (std::size_t at = 0; at < content.size(); ++at) {
      const std::string_view line = content.lines[at].text;
      if (content.is_flush(at) && !line.starts_with(':')) {
        const std::string_view term = line.substr(0, line.find(" : "));
        context_.define(Defines::term, term, collapse_spaces(replace_all(term, "`", "")));
      }
    }
  }

  void parse_fenced_directive(Directive directive, const Block& body) {
    if (directive.name == "eval-rst") {
      if (!body.text().empty()) {
        parse_embedded_rst(body.text());
      }
      return;
    }
    directive.shape = shape_in(context_, directive.name);
    const std::size_t options = read_myst_options(body, directive);
    directive.content = Block::of(body.lines.subspan(options));
    const ModeScope scope(context_);
    apply_directive(context_, directive);
    if (directive.shape == Shape::glossary) {
      define_terms(directive.content);
    }
    if (directive.shape == Shape::csv_table && !body.text().empty()) {
      csv_tables_.push_back(span_within(text_, body.text()));
    }
    const bool is_markdown = holds_markdown(directive.shape);
    if (is_markdown || directive.shape == Shape::unknown) {
      context_.mode.tentative |= !is_markdown;
      parse_roles(directive.argument);
      parse_lines(directive.content);
    }
    blank(is_markdown ? body.part(0, options).text() : body.text());
  }

  Context& context_;
  std::string_view text_;
  std::string markdown_;
  /// These are cut into cells before Markdown reads them, so no edit is safe in them.
  std::vector<Span> csv_tables_;
  bool is_in_cell_ = false;
};

} // namespace

void parse_myst(Context& context, std::span<const Span> cells) { MystParser(context).parse(cells); }

} // namespace doclint::rst
