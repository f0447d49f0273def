#include "generator_tags.h"

#include <algorithm>

namespace doclint::markdown {
namespace {

constexpr std::string_view snippet_mark = "--8<--";

/// Takes the next word, or the inside of the next quotes, off the start of `rest`.
std::string_view take_argument(std::string_view& rest) {
  rest = trim_left(rest);
  const bool is_quoted = !rest.empty() && contains("\"'`", rest.front());
  const std::size_t end =
      std::min(is_quoted ? rest.find(rest.front(), 1) : rest.find_first_of(" \t\n"), rest.size());
  const std::string_view argument = is_quoted ? rest.substr(1, end - 1) : rest.substr(0, end);
  rest.remove_prefix(std::min(end + 1, rest.size()));
  return argument;
}

/// A tag such as `{% link a.md %}`.
struct GeneratorTag {
  std::string_view inside; ///< without the braces
  std::string_view after;  ///< the rest of the page
};

/// Calls `visit` with each `{{…}}` and `{%…%}` that holds no other brace.
template <class Visit> void for_each_tag(std::string_view text, const Visit& visit) {
  for (std::size_t open = text.find('{'); open != npos; open = text.find('{', open + 1)) {
    const char kind = char_at(text, open + 1);
    const std::size_t close =
        kind == '{' || kind == '%' ? text.find_first_of("{}", open + 2) : npos;
    if (char_at(text, close) != '}' || char_at(text, open - 1) == '\\') {
      continue;
    }
    if (kind == '{' && char_at(text, close + 1) == '}') {
      visit(GeneratorTag{text.substr(open + 2, close - open - 2), text.substr(close + 2)});
    } else if (kind == '%' && close > open + 2 && text[close - 1] == '%') {
      visit(GeneratorTag{text.substr(open + 2, close - open - 3), text.substr(close + 1)});
    }
  }
}

std::string_view without_marks(std::string_view inside, std::string_view marks) {
  inside.remove_prefix(std::min(inside.find_first_not_of(marks), inside.size()));
  return inside.substr(0, inside.find_last_not_of(marks) + 1);
}

std::string_view url_at_start(std::string_view text) {
  return text.substr(0, text.find_first_of(" \t\n\"'()<>{}`"));
}

class TagReader {
public:
  TagReader(const Source& source, Sink& sink) : source_(source), sink_(sink) {}

  void read_mdbook(const GeneratorTag& tag) {
    std::string_view rest = tag.inside;
    if (is_one_of(take_argument(rest), "#include #rustdoc_include #playground")) {
      report_include(take_argument(rest), "include");
    }
  }

  void read_hugo(const GeneratorTag& tag) {
    std::string_view rest = without_marks(tag.inside, "<>% ");
    if (!contains("<%", char_at(tag.inside, 0)) || !is_one_of(take_argument(rest), "ref relref")) {
      return;
    }
    // With named arguments, `lang` and `outputFormat` may choose another page.
    const bool is_named = trim_left(rest).starts_with("path=");
    rest = trim_left(rest).substr(is_named ? 5 : 0);
    const std::string_view path = take_argument(rest);
    if (!contains(rest, '=') && !contains(path, '=')) {
      report_link(path, "ref", tag);
    }
  }

  void read_liquid(const GeneratorTag& tag) {
    std::string_view rest = without_marks(tag.inside, "- \t\n");
    const bool is_quoted = contains("\"'", char_at(rest, 0));
    const std::string_view first = take_argument(rest);
    if (!hidden_until_.empty()) {
      hidden_until_ = first == hidden_until_ ? "" : hidden_until_;
    } else if (is_quoted) {
      if (is_one_of(replace_all(rest, " ", ""), "|relative_url |absolute_url")) {
        report_link(first, "site_url", tag);
      }
    } else if (is_one_of(first, "raw comment")) {
      hidden_until_ = first == "raw" ? "endraw" : "endcomment";
    } else if (is_one_of(first, "link post_url")) {
      report_link(without_marks(rest, "\"' "), first == "link" ? "link_tag" : "post_url", tag);
    } else if (first == "include_relative") {
      report_include(take_argument(rest), "include");
    } else if (first == "site.baseurl" && rest.empty() && tag.after.starts_with('/')) {
      const std::string_view url = url_at_start(tag.after);
      if (char_at(tag.after, url.size()) != '{') {
        report_link(url, "site_url", {});
      }
    }
  }

  /// `--8<-- "file"`, and a list of files between two lines of `--8<--`.
  void read_snippets() {
    bool is_in_list = false;
    for (const std::string_view line : split(source_.written(), '\n')) {
      std::string_view rest = trim(line);
      if (rest == snippet_mark) {
        is_in_list = !is_in_list;
      } else if (is_in_list) {
        report_snippet(rest);
      } else if (rest.starts_with(snippet_mark)) {
        rest = trim(rest.substr(snippet_mark.size()));
        if (rest.size() > 2 && contains("\"'", rest.front()) && rest.back() == rest.front()) {
          report_snippet(rest.substr(1, rest.size() - 2));
        }
      }
    }
  }

private:
  void report_snippet(std::string_view path) {
    if (!contains(path, "://") && !path.starts_with(';')) {
      report_include(path, "snippet");
    }
  }

  void report_include(std::string_view path, std::string_view role) {
    // What follows a colon selects lines, or names a section.
    const std::size_t colon = path.find(':');
    if (colon != npos && path.find_first_not_of("0123456789:,-", colon) == npos) {
      path = path.substr(0, colon);
    }
    report(LinkKind::resource, std::string(path), path, role);
  }

  void report_link(std::string_view path, std::string_view role, const GeneratorTag& tag) {
    if (!tag.after.starts_with('#') || contains(path, '#')) {
      // Other text after the tag is a part of the address that the tag does not tell.
      if (role != "site_url" || (url_at_start(tag.after).empty() && !tag.after.starts_with('{'))) {
        report(LinkKind::link, std::string(path), path, role);
      }
      return;
    }
    const std::string_view fragment = url_at_start(tag.after);
    report(LinkKind::link, std::string(path).append(fragment),
           {path.data(), fragment.data() + fragment.size()}, role);
  }

  void report(LinkKind kind, std::string target, std::string_view written, std::string_view role) {
    if (!written.empty()) {
      Link link = source_.link(kind, std::move(target), span_within(source_.written(), written));
      link.role = role;
      sink_.refer(std::move(link));
    }
  }

  const Source& source_;
  Sink& sink_;
  /// The tag that ends the open `raw` or `comment` block of Liquid.
  std::string_view hidden_until_;
};

} // namespace

void scan_generator_tags(const Source& source, Sink& sink) {
  TagReader reader(source, sink);
  const Generator generator = source.flavor().generator;
  if (generator == Generator::mkdocs) {
    reader.read_snippets();
  } else if (generator == Generator::mdbook) {
    for_each_tag(source.written(), [&](const GeneratorTag& tag) { reader.read_mdbook(tag); });
  } else if (generator == Generator::hugo) {
    for_each_tag(source.written(), [&](const GeneratorTag& tag) { reader.read_hugo(tag); });
  } else if (generator == Generator::jekyll) {
    for_each_tag(source.written(), [&](const GeneratorTag& tag) { reader.read_liquid(tag); });
  }
}

} // namespace doclint::markdown
