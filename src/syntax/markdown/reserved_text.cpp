#include "reserved_text.h"

#include "doclint/base/paths.h"
#include "doclint/base/url.h"

#include <algorithm>

namespace doclint::markdown {
namespace {

/// Three letters in a row suggest a page or a label, and not a variable of a formula.
bool has_three_letters(std::string_view text) {
  std::size_t letters = 0;
  return std::ranges::any_of(text, [&](char c) {
    letters = is_alpha(c) || !is_ascii(c) ? letters + 1 : 0;
    return letters == 3;
  });
}

/// Tells `[the guide](setup.md)` from `f[i](x)` and `[a, b](t/2)`.
bool has_address(const Link& link) {
  const UrlParts url = split_url(link.target);
  if (!url.is_local() || contains("#/.", char_at(link.target, 0))) {
    return true;
  }
  if (link.target.find_first_of("\\{}^,(") != npos && format_of(url.path) != Format::markdown) {
    return false;
  }
  const std::string_view extension = extension_of(url.path);
  return (extension.size() > 1 && is_alpha(extension[1])) ||
         (!link.is_subscript && (has_three_letters(url.path) || url.path.ends_with('/')));
}

/// Tells `[the guide][setup]` and `[the guide][1]` from `a[i][j]` and `[0][1]`.
bool is_worded_reference(const Link& name) {
  constexpr std::size_t shortest_text = std::string_view("[word]").size();
  return name.form != LinkForm::shortcut && !name.is_subscript &&
         (name.role == "footnote" || has_three_letters(name.target) ||
          (all_digits(name.target) && name.companion.size() >= shortest_text));
}

bool is_meant_as_link(const Link& link) {
  switch (link.kind) {
  case LinkKind::link:
    return has_address(link);
  case LinkKind::name:
    return is_worded_reference(link);
  case LinkKind::bare_url:
    return link.spelling != Spelling::uneditable; // it is not clear where an uneditable URL ends
  default:
    return link.kind != LinkKind::accidental_link;
  }
}

} // namespace

void ReservedText::add(Span span, Reserved kind) {
  if (span.empty()) {
    return;
  }
  const Span in_file = source_.mapped().to_file(span);
  all_.append(in_file);
  if (kind == Reserved::code) {
    code_.append(in_file);
  }
}

bool ReservedText::is_code(Span span) const {
  return !code_.empty() && !span.empty() && code_.covers(source_.mapped().to_file(span));
}

void ReservedText::refer(Link link) {
  const Span start(link.span.begin, link.span.begin + 1);
  if (all_.overlaps(start)) {
    if (code_.overlaps(start) || !is_meant_as_link(link)) {
      return;
    }
    // The other program may link a bare URL, so it is only checked for being dead.
    if (link.kind == LinkKind::bare_url) {
      link.kind = LinkKind::link;
      link.form = LinkForm::autolink;
    }
  }
  // A tag that follows a URL directly may be the rest of it.
  const std::size_t reach = link.whole.end + (link.kind == LinkKind::bare_url ? 1 : 0);
  if (all_.overlaps({link.whole.begin, reach}) || all_.overlaps(link.companion)) {
    link.spelling = Spelling::uneditable;
  }
  sink_.refer(std::move(link));
}

} // namespace doclint::markdown
