#include "attribute_values.h"
#include "doclint/syntax/html/page.h"
#include "foreign_content.h"
#include "raw_text.h"
#include "tag.h"

#include <array>

namespace doclint {
namespace html {
namespace {

/// The attributes of one tag that bear on links. Of two with one name, the first counts.
class Attributes {
public:
  enum Name : unsigned {
    id,
    name,
    href,
    src,
    srcset,
    poster,
    data,
    content,
    http_equiv,
    style,
    charset
  };

  void take(std::string_view written, std::string_view value, const char* end) {
    switch (key(written, end)) {
    case key("href"):
      return set(href, value);
    case key("id"):
      return set(id, value);
    case key("name"):
      return set(name, value);
    case key("src"):
      return set(src, value);
    case key("srcset"):
      return set(srcset, value);
    case key("poster"):
      return set(poster, value);
    case key("data"):
      return set(data, value);
    case key("content"):
      return set(content, value);
    case key("style"):
      return set(style, value);
    case key("charset"):
      return set(charset, value);
    default:
      if (written.size() == 10 && equals_ignoring_case(written, "xlink:href")) {
        set(href, value);
      } else if (written.size() == 10 && equals_ignoring_case(written, "http-equiv")) {
        set(http_equiv, value);
      }
    }
  }

  void clear() { present_ = 0; }
  bool any() const { return present_ != 0; }
  bool has(Name which) const { return (present_ >> which & 1U) != 0; }
  std::string_view operator[](Name which) const { return has(which) ? values_[which] : ""; }

private:
  void set(Name which, std::string_view value) {
    if (!has(which)) {
      present_ |= 1U << which;
      values_[which] = value;
    }
  }

  unsigned present_ = 0;
  std::array<std::string_view, charset + 1> values_;
};

class Scanner {
public:
  Scanner(std::string_view text, HtmlPage& page, HtmlOptions options)
      : text_(text), end_(text.data() + text.size()), page_(page), options_(options) {}

  void run() {
    const char* at = text_.data();
    const char* text_start = at;
    while ((at = find_byte<'<'>(at, end_)) + 1 < end_) {
      if (const char* after = counts_every_tag() ? nullptr : end_of_idle_tag(at, end_)) {
        at = after;
        continue;
      }
      const char* after = markup(at);
      if (after == nullptr) {
        ++at;
        continue;
      }
      if (options_.prose) {
        text_ends(text_start, at);
      }
      text_start = at = after;
    }
    if (options_.prose) {
      text_ends(text_start, end_);
    }
  }

private:
  Span span(std::string_view part) const { return span_within(text_, part); }
  std::size_t offset(const char* at) const { return static_cast<std::size_t>(at - text_.data()); }

  bool counts_every_tag() const { return options_.prose || templates_ > 0 || foreign_.is_open(); }

  /// Returns where the markup at `at` ends, or null if this `<` is text.
  const char* markup(const char* at) {
    if (is_alpha(at[1])) {
      return start_tag(at + 1);
    }
    if (at[1] == '/' && at + 2 < end_ && is_alpha(at[2])) {
      return end_tag(at + 2);
    }
    return at[1] == '!' || at[1] == '?' || at[1] == '/' ? declaration(offset(at)) : nullptr;
  }

  const char* declaration(std::size_t at) {
    const std::string_view rest = text_.substr(at);
    if (rest.starts_with("<!--")) {
      return text_.data() + page_.comments.emplace_back(at, end_of_comment(text_, at)).end;
    }
    const bool is_cdata =
        rest.starts_with("<![CDATA[") && (foreign_.is_current() || options_.xhtml);
    return text_.data() + end_after(text_, at, is_cdata ? "]]>" : ">");
  }

  const char* start_tag(const char* at) {
    tag_ = between(at, end_of_tag_name(at, end_));
    attributes_.clear();
    const TagEnd close = read_attributes(at + tag_.size(), end_, [&](auto name, auto value) {
      attributes_.take(name, value, end_);
    });
    if (close.after == nullptr) {
      note_unclosed();
      return end_;
    }
    const std::uint64_t tag = key(tag_, end_);
    const bool is_foreign = (foreign_.is_open() || tag == key("svg") || tag == key("math")) &&
                            foreign_.start_tag(tag_, close.self_closing);
    if (attributes_.any() && templates_ == 0) {
      take_attributes(tag, is_foreign);
    }
    if (is_foreign || (close.self_closing && options_.xhtml)) {
      return close.after;
    }
    if (options_.prose) {
      track_code(tag, 1);
    }
    return content(tag, close.after);
  }

  const char* end_tag(const char* at) {
    const std::string_view name = between(at, end_of_tag_name(at, end_));
    const char* after = read_attributes(at + name.size(), end_, [](auto, auto) {}).after;
    if (!foreign_.is_open() || !foreign_.end_tag(name)) {
      if (templates_ > 0 && key(name) == key("template")) {
        --templates_;
      } else if (options_.prose) {
        track_code(key(name), -1);
      }
    }
    return after != nullptr ? after : end_;
  }

  /// Skips the content of an element that holds no markup.
  const char* content(std::uint64_t tag, const char* at) {
    switch (tag) {
    case key("script"):
      return text_.data() +
             page_.scripts.emplace_back(offset(at), end_of_script(text_, offset(at))).end;
    case key("style"):
      return text_.data() + style(Span(offset(at), end_of_raw_text(text_, offset(at), tag_))).end;
    case key("title"):
    case key("textarea"):
    case key("xmp"):
    case key("iframe"):
    case key("noembed"):
    case key("noframes"):
      return text_.data() + end_of_raw_text(text_, offset(at), tag_);
    case key("template"):
      ++templates_;
      return at;
    default:
      return tag == 0 && equals_ignoring_case(tag_, "plaintext") ? end_ : at;
    }
  }

  void take_attributes(std::uint64_t tag, bool is_foreign) {
    anchor(Attributes::id);
    if (attributes_.has(Attributes::style)) {
      style(span(attributes_[Attributes::style]));
    }
    switch (tag) {
    case key("a"):
      if (attributes_[Attributes::name] != attributes_[Attributes::id]) {
        anchor(Attributes::name);
      }
      return link(Attributes::href);
    case key("area"):
    case key("link"):
    case key("use"):
      return link(Attributes::href);
    case key("image"): // outside SVG, a browser reads it as `img`
      return link(is_foreign ? Attributes::href : Attributes::src);
    case key("img"):
    case key("source"):
      link(Attributes::src);
      for (const std::string_view url : srcset_urls(attributes_[Attributes::srcset])) {
        page_.links.push_back({span(url), span(tag_)});
      }
      return;
    case key("video"):
      link(Attributes::src);
      return link(Attributes::poster);
    case key("script"):
    case key("iframe"):
    case key("frame"):
    case key("audio"):
    case key("track"):
    case key("embed"):
      return link(Attributes::src);
    case key("object"):
      return link(Attributes::data);
    case key("base"):
      if (!page_.base && attributes_.has(Attributes::href)) {
        page_.base = span(attributes_[Attributes::href]);
      }
      return;
    case key("meta"):
      return meta();
    default:
      return;
    }
  }

  void anchor(Attributes::Name name) {
    if (!attributes_[name].empty()) {
      page_.anchors.push_back(span(attributes_[name]));
    }
  }

  Span style(Span css) {
    if (templates_ == 0) {
      page_.styles.push_back(css);
    }
    return css;
  }

  void link(Attributes::Name name) {
    if (attributes_.has(name)) {
      page_.links.push_back({span(attributes_[name]), span(tag_)});
    }
  }

  void meta() {
    const std::string_view pragma = attributes_[Attributes::http_equiv];
    const std::string_view value = attributes_[Attributes::content];
    std::optional<std::string_view> label;
    if (attributes_.has(Attributes::charset)) {
      label = trim(attributes_[Attributes::charset]);
    } else if (equals_ignoring_case(pragma, "content-type")) {
      label = encoding_label(value, "charset");
    }
    if (label && !page_.charset) {
      page_.charset = span(*label);
    }
    if (const auto url =
            equals_ignoring_case(pragma, "refresh") ? refresh_url(value) : std::nullopt) {
      page_.links.push_back({span(*url), span(tag_)});
      page_.refresh = page_.refresh.value_or(span(*url));
    }
  }

  void note_unclosed() {
    for (const Attributes::Name name : {Attributes::href, Attributes::src}) {
      const std::string_view value = attributes_[name];
      if (!value.empty() && span(value).end == text_.size() &&
          contains("\"'", text_[span(value).begin - 1])) {
        page_.unclosed = {span(value.substr(0, value.find_first_of(" \t\r\n"))), span(tag_)};
      }
    }
  }

  void track_code(std::uint64_t tag, int step) {
    if (tag == key("a")) {
      in_link_ = step > 0 && attributes_.has(Attributes::href);
    } else if (tag == key("pre") || tag == key("code") || tag == key("kbd") || tag == key("samp") ||
               tag == key("tt") || tag == key("var")) {
      code_depth_ = std::max(0, code_depth_ + step);
    }
  }

  /// Called after the tag that ends the text, so `was_prose_` holds the state from before that tag.
  void text_ends(const char* begin, const char* end) {
    if (was_prose_ && begin < end) {
      page_.prose.push_back(span(between(begin, end)));
    }
    was_prose_ = !in_link_ && code_depth_ == 0 && templates_ == 0 && !foreign_.is_open();
  }

  std::string_view text_;
  const char* end_;
  HtmlPage& page_;
  HtmlOptions options_;

  std::string_view tag_;
  Attributes attributes_;
  ForeignContent foreign_;
  int templates_ = 0;
  int code_depth_ = 0;
  bool in_link_ = false;
  bool was_prose_ = true;
};

} // namespace
} // namespace html

void scan_html(std::string_view text, HtmlPage& page, HtmlOptions options) {
  page.links.clear();
  page.anchors.clear();
  page.scripts.clear();
  page.styles.clear();
  page.comments.clear();
  page.prose.clear();
  page.base = page.refresh = page.charset = std::nullopt;
  page.unclosed.reset();
  if (!text.empty()) {
    html::Scanner(text, page, options).run();
  }
}

} // namespace doclint
