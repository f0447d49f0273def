#include "scanner.h"

#include "doclint/base/entities.h"
#include "doclint/base/url.h"

#include <algorithm>

// Doxygen's Markdown is not CommonMark: what it makes of a link depends on the destination.
namespace doclint::doxygen {
namespace {

/// Longer brackets are not read, so that nested ones stay linear.
constexpr std::size_t longest_link_part = 4096;

bool is_near(std::size_t open, std::size_t close) {
  return close != npos && close - open <= longest_link_part;
}

/// Only ASCII counts: a link may follow a no-break space, or text that is written without spaces.
bool ends_identifier(char c) { return is_alnum(c) || c == '_'; }

/// Tells `[the results][bench]` from `[rows][columns]`.
bool reads_as_link(std::string_view before, std::string_view text, std::string_view label) {
  const auto is_wording = [](std::string_view words) {
    return std::ranges::all_of(words, [](char c) { return is_word(c) || contains(" \n-.'`", c); });
  };
  if (std::ranges::count_if(text, is_alpha) < 3 || !is_wording(text) || !is_wording(label) ||
      (label.size() == 1 && !is_digit(label.front()))) {
    return false;
  }
  before = trim_right(before);
  return contains(text, ' ') || ends_ignoring_case(before, " the") ||
         ends_ignoring_case(before, "see");
}

} // namespace

std::size_t Scanner::bracket(std::size_t at) {
  const std::size_t close = brackets_.closer_of(at);
  const bool is_image = byte(at - 1) == '!';
  if (!is_near(at, close) || (!is_image && (close == at + 1 || !link_tail_.empty()))) {
    return at + 1;
  }
  if (text_.substr(at, close - at) == "[TOC") {
    return markup(at, close + 1);
  }
  return byte(close + 1) == '(' ? inline_link(at, close) : labelled_link(at, close);
}

std::size_t Scanner::inline_link(std::size_t at, std::size_t close) {
  const std::size_t end = parentheses_.closer_of(close + 1);
  if (!is_near(close, end)) {
    return at + 1;
  }
  const std::string_view inside = text_.substr(close + 2, end - close - 2);
  const std::size_t title = inside.find_first_of("\"'");
  if (title != npos && !trim_right(inside.substr(title + 1)).ends_with(inside[title])) {
    return at + 1;
  }
  const Span whole(at, end + 1);
  const Span target = span_within(text_, trim(inside.substr(0, title)));
  return destination(target, whole, LinkForm::inline_link) ? enter_link(whole, close) : at + 1;
}

std::size_t Scanner::labelled_link(std::size_t at, std::size_t close) {
  const Span text(at + 1, close);
  const std::size_t second = byte(close + 1) == '[' ? brackets_.closer_of(close + 1) : npos;
  const bool has_label = is_near(close, second);
  if (!has_label && definitions_.empty()) {
    return at + 1;
  }
  const Span label = has_label && second > close + 2 ? Span(close + 2, second) : text;
  const Span whole(at, (has_label ? second : close) + 1);
  const auto definition = definitions_.find(ascii_lower(trim(label.in(text_))));
  if (definition != definitions_.end()) {
    return destination(definition->second, whole, LinkForm::definition) ? enter_link(whole, close)
                                                                        : at + 1;
  }
  const char before = byte(at - 1);
  const bool is_subscript =
      is_word(before) || before == ']' || before == ')' || byte(whole.end) == '[';
  // In a text that defines link labels, `[a][b]` is taken as a link whatever its words are.
  const std::string_view lead =
      syntax_.is_page || !definitions_.empty() ? "see" : text_.substr(0, at);
  if (!has_label || is_subscript || !in_prose(at) ||
      !reads_as_link(lead, text.in(text_), label.in(text_))) {
    return at + 1;
  }
  markup(at, whole.end);
  Link undefined = make_link(LinkKind::name, "label", label);
  undefined.form = LinkForm::full;
  sink_.refer(std::move(undefined));
  return whole.end;
}

bool Scanner::destination(Span target, Span whole, LinkForm form) {
  if (target.size() >= 2 && byte(target.begin) == '<' && byte(target.end - 1) == '>') {
    target = {target.begin + 1, target.end - 1};
  }
  const std::string_view written = target.in(text_);
  const bool is_image = byte(whole.begin - std::size_t{1}) == '!';
  const bool is_command = written.starts_with("@ref ") || written.starts_with("\\ref ");
  if (written.empty() || (!is_image && !is_command && written.find_first_of("#/.") == npos)) {
    return false;
  }
  markup(whole.begin, whole.begin);
  if (is_command) {
    const Span name = code_name(skip_blanks(target.begin + 4), ".-/+");
    refer(is_image ? LinkKind::resource : LinkKind::name, is_image ? "image" : "ref", name);
    return true;
  }
  const bool is_local = split_url(written).is_local();
  Link link = make_link(LinkKind::link, "markdown", target);
  link.target = decode_entities(written);
  link.form = form;
  if (is_image) {
    link.kind = LinkKind::resource;
    link.role = "img";
  } else if (written.starts_with('#')) {
    link.kind = LinkKind::name;
    link.role = "ref";
  } else if (is_local && format_of(syntax_.heading_ids ? written.substr(0, written.find('#'))
                                                       : written) == Format::markdown) {
    link.role = "page";
  } else if (is_local && ends_identifier(byte(whole.begin - std::size_t{1})) &&
             form == LinkForm::inline_link && !contains(written, ".htm")) {
    if (hazards().islands.covers(whole)) {
      return true;
    }
    link.kind = LinkKind::accidental_link;
    const std::size_t end = brackets_.closer_of(whole.begin) + 1;
    link.whole = comment_.to_file(whole.begin, end);
    link.spelling = spelling_of({whole.begin, end});
  }
  sink_.refer(std::move(link));
  return true;
}

/// Scanning goes on inside the text of a link, for the images and commands in it.
std::size_t Scanner::enter_link(Span whole, std::size_t close) {
  quiet_until_ = std::max<std::size_t>(quiet_until_, whole.end);
  if (byte(whole.begin - std::size_t{1}) == '!') {
    return whole.end;
  }
  link_tail_ = {close, whole.end};
  return whole.begin + 1;
}

std::size_t Scanner::url(Span scheme) {
  const std::size_t stop = std::min(text_.find_first_of(" \t\n<>\"`", scheme.end), text_.size());
  const std::string_view token = text_.substr(scheme.begin, stop - scheme.begin);
  const std::optional<Span> found = find_bare_url(token);
  if (!found || found->begin != 0) {
    return stop;
  }
  const Span span(scheme.begin, scheme.begin + found->end);
  if (!in_prose(span.begin)) {
    return link_tail_.empty() ? span.end : std::min(span.end, link_tail_.begin);
  }
  const std::string_view address = span.in(text_);
  const bool has_dashes = syntax_.markdown && !in_pre_ && contains(address, "--");
  const std::size_t cut = address.find_first_of("[*");
  // Stars at the end close emphasis, and a wildcard or `[1]` there is no part of an address.
  const bool is_cut = cut != npos && address.find_first_of("=/&", cut) != npos;
  const bool is_cut_in_word =
      cut != npos && address[cut] == '*' && is_alnum(char_at(address, cut + 1));
  if (has_dashes || is_cut || is_cut_in_word) {
    markup(span.begin, span.end);
    Link corrupt = make_link(LinkKind::corrupt_url, "autolink", span);
    corrupt.advice = has_dashes
                         ? std::string("Doxygen turns the \"--\" in this URL into a dash")
                         : std::string("Doxygen ends this URL at its \"") + address[cut] + '"';
    corrupt.advice += "; write it as [text](url)";
    sink_.refer(std::move(corrupt));
  } else if (byte(span.begin - std::size_t{1}) == '<' && byte(stop) == '>') {
    markup(span.begin, stop);
    Link link = make_link(LinkKind::link, "autolink", {span.begin, stop});
    link.form = LinkForm::autolink;
    sink_.refer(std::move(link));
    return stop;
  }
  return span.end;
}

std::size_t Scanner::backticks(std::size_t at) {
  const std::size_t begin = std::min(text_.find_first_not_of('`', at), text_.size());
  const std::size_t count = begin - at;
  constexpr std::size_t longest_run = 4;
  for (std::size_t end = begin; count <= longest_run && end < text_.size();) {
    if (text_[end] == '\n' && ends_paragraph(text_, end)) {
      break;
    }
    const std::size_t run = std::min(text_.find_first_not_of('`', end), text_.size()) - end;
    if (run == count) {
      markup(at, end + run);
      const bool is_foreign = count == 1 && foreign_link(at, {begin, end});
      if (count == 1 && !is_foreign) {
        see_code({begin, end});
      }
      return is_foreign ? run_of(end + run).end : end + run;
    }
    end += std::max<std::size_t>(run, 1);
  }
  return begin;
}

/// reStructuredText's `` `text <url>`_ `` and ``:ref:`label` ``, which Doxygen shows as code.
bool Scanner::foreign_link(std::size_t at, Span inside) {
  const std::string_view content = inside.in(text_);
  const std::size_t angle = content.ends_with('>') ? content.rfind('<') : npos;
  const Span target = angle == npos ? inside : Span(inside.begin + angle + 1, inside.end - 1);
  const std::string text = collapse_spaces(content.substr(0, angle == npos ? 0 : angle));
  const Span suffix = run_of(inside.end + 1);
  const std::string_view before = text_.substr(0, at);
  Link link = make_link(LinkKind::foreign_link, "rst", target);
  if (!text.empty() && is_space(content[angle - 1]) && is_one_of(suffix.in(text_), "_ __")) {
    link.whole = comment_.to_file(at, suffix.end);
    link.rewritten = "[" + text + "](" + link.target + ")";
    if (is_http_url(link.target) && !contains(content, '\n')) {
      link.spelling = spelling_of({at, suffix.end});
    }
  } else if (before.ends_with(":ref:") || before.ends_with(":doc:")) {
    link.whole = comment_.to_file(at - std::string_view(":ref:").size(), inside.end + 1);
    link.rewritten = "\\ref " + link.target + (text.empty() ? "" : " \"" + text + '"');
  } else {
    return false;
  }
  link.advice = "Doxygen shows this reStructuredText link as code, outside an RST block";
  sink_.refer(std::move(link));
  return true;
}

} // namespace doclint::doxygen
