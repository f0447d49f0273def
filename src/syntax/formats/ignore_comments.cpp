#include "doclint/syntax/formats/ignore_comments.h"

#include "doclint/base/strings.h"
#include "doclint/syntax/formats/formats.h"
#include "doclint/syntax/markdown/mdx.h"

#include <algorithm>

namespace doclint {
namespace {

class CommentPlaces {
public:
  CommentPlaces(std::string_view text, std::size_t offset)
      : text_(text), lines_(text), offset_(offset), line_(lines_.line_of(offset)) {}

  void in_markup(const std::string& comment) {
    // A comment would change a heading's id, and take the meaning from a line break.
    const std::string_view own = line(line_);
    if (!trim(own).starts_with('#') && !own.ends_with("  ") && !own.ends_with('\\')) {
      after(line_, ' ' + comment);
    }
    above_blocks(comment + '\n');
  }

  /// Above the paragraph, and then above each block that it is indented under.
  void above_blocks(const std::string& comment) {
    constexpr std::size_t most_blocks = 4;
    std::size_t indent = npos;
    for (std::uint32_t at = line_; at > 0 && indent > 0 && edits.size() < most_blocks; --at) {
      if (!trim(line(at)).empty() && (at == 1 || trim(line(at - 1)).empty()) &&
          indent_of(line(at)) < indent) {
        indent = indent_of(line(at));
        above(at, comment);
      }
    }
  }

  void above_doc_comments(const std::vector<Span>& comments, const std::string& comment) {
    std::uint32_t first = lines_.line_of(around(comments).begin);
    while (first > 1 && trim(line(first - 1)).starts_with("//")) {
      --first;
    }
    above(first, comment + '\n');
  }

  void after_docstring(const std::vector<Span>& comments, const std::string& comment) {
    after(lines_.line_of(around(comments).end), "  " + comment);
  }

  std::vector<Edit> edits;

private:
  std::string_view line(std::uint32_t number) const { return lines_.line_span(number).in(text_); }

  Span around(const std::vector<Span>& comments) const {
    const Span place{offset_, offset_};
    const auto found =
        std::ranges::find_if(comments, [&](Span one) { return one.contains(place); });
    return found != comments.end() ? *found : place;
  }

  void above(std::uint32_t number, const std::string& comment) {
    const std::size_t start = lines_.line_span(number).begin;
    edits.push_back(
        {{start, start}, std::string(line(number).substr(0, indent_of(line(number)))) + comment});
  }

  void after(std::uint32_t number, std::string comment) {
    const std::size_t end = lines_.line_span(number).end;
    edits.push_back({{end, end}, std::move(comment)});
  }

  std::string_view text_;
  LineIndex lines_;
  std::size_t offset_;
  std::uint32_t line_;
};

} // namespace

std::vector<Edit> ignore_comments(std::string_view path, std::string_view text, std::size_t offset,
                                  std::string_view rule) {
  const std::optional<Format> format = format_of_input(path);
  const std::string directive = "doclint: ignore " + std::string(rule);
  CommentPlaces places(text, offset);
  if (format == Format::rst) {
    places.above_blocks(".. " + directive + "\n\n");
  } else if (format == Format::python) {
    places.after_docstring(format_syntax(*format).comments(text, path), "# " + directive);
  } else if (format && is_code(*format)) {
    places.above_doc_comments(format_syntax(*format).comments(text, path), "// " + directive);
  } else if (format == Format::markdown || format == Format::html) {
    places.in_markup(is_mdx_file(path) ? "{/* " + directive + " */}"
                                       : "<!-- " + directive + " -->");
  }
  return std::move(places.edits);
}

} // namespace doclint
