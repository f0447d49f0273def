#include "passwords.h"

#include "doclint/base/strings.h"
#include "doclint/fs/file_system.h"

#include <algorithm>

namespace doclint {
namespace {

constexpr std::string_view password_mask = "***";
/// How far from an excerpt the start or the end of a password is looked for.
constexpr std::size_t longest_password = 8192;

/// `(`, `)` and `]` may stand in a password, but `](` ends the text of a Markdown link.
bool ends_url(std::string_view text, std::size_t at) {
  return is_space(text[at]) || contains("\"<>", text[at]) || text.substr(at, 2) == "](";
}

/// Whether `host:what` has something else than a port after its colon.
bool has_no_port_after_colon(std::string_view authority) {
  const std::size_t colon = authority.find(':');
  return colon != npos && !authority.starts_with('[') && !all_digits(authority.substr(colon + 1));
}

/// The secret that ends at the `@` at `at_sign`, if one does. Nothing before `from` is looked at.
std::optional<Span> password_before(std::string_view text, std::size_t from, std::size_t at_sign) {
  bool is_in_authority = true;
  for (std::size_t begin = at_sign; begin > from && !ends_url(text, begin - 1); --begin) {
    const std::string_view before = text.substr(0, begin);
    // JSON in a page's scripts has `\/\/`.
    if (before.ends_with("//") || before.ends_with("\\/\\/")) {
      const std::string_view secret = text.substr(begin, at_sign - begin);
      const char lead = char_at(text, begin - (before.ends_with("//") ? 3 : 5));
      // A password is often pasted in without escaping its `/`, `?` or `#`.
      const bool is_secret =
          is_in_authority
              ? !secret.empty() && (contains(secret, ':') || (!is_word(lead) && lead != '/'))
              : lead == ':' &&
                    has_no_port_after_colon(secret.substr(0, secret.find_first_of("/?#")));
      if (is_secret || lead == ':') {
        return is_secret ? std::optional(Span(begin, at_sign)) : std::nullopt;
      }
    }
    is_in_authority = is_in_authority && !contains("/?#", text[begin - 1]);
  }
  return std::nullopt;
}

/// In order.
std::vector<Span> find_passwords(std::string_view text) {
  std::vector<Span> passwords;
  std::size_t from = 0;
  for (std::size_t at = text.find('@'); at != npos; at = text.find('@', from)) {
    // Of several `@` before the path, the last one ends the password.
    for (std::size_t next = at;
         next < text.size() && !ends_url(text, next) && !contains("/?#", text[next]); ++next) {
      at = text[next] == '@' ? next : at;
    }
    if (const std::optional<Span> password = password_before(text, from, at)) {
      passwords.push_back(*password);
    }
    from = at + 1;
  }
  return passwords;
}

void hide_in_words(Finding& finding) {
  const std::vector<Span> passwords = find_passwords(finding.target);
  const std::string target = passwords.empty() ? "" : finding.target;
  for (std::string* words :
       {&finding.target, &finding.message, &finding.suggestion, &finding.help, &finding.group}) {
    *words = without_passwords(std::move(*words));
    // Where the link was taken for a path, its password is repeated without the `//`.
    for (const Span password : passwords) {
      *words = replace_all(*words, std::string(password.in(target)) + '@',
                           std::string(password_mask) + '@');
    }
  }
}

} // namespace

std::string without_passwords(std::string text) {
  const std::vector<Span> passwords = find_passwords(text);
  if (passwords.empty()) {
    return text;
  }
  std::string masked;
  std::size_t copied = 0;
  for (const Span password : passwords) {
    masked.append(text, copied, password.begin - copied).append(password_mask);
    copied = password.end;
  }
  return masked.append(text, copied);
}

void hide_passwords(Location& location, std::string_view text) {
  std::string& excerpt = location.excerpt;
  // Byte `at` of the excerpt is byte `at + shift` of the text, apart from the dots of a cut.
  const std::ptrdiff_t shift = std::ptrdiff_t{location.span.begin} - location.marked.begin;
  const auto reach = static_cast<std::ptrdiff_t>(longest_password);
  const std::ptrdiff_t from = std::clamp<std::ptrdiff_t>(
      shift - (excerpt.starts_with("...") ? reach : 0), 0, std::ssize(text));
  const std::ptrdiff_t to = std::clamp(
      shift + std::ssize(excerpt) + (excerpt.ends_with("...") ? reach : 0), from, std::ssize(text));
  const std::string_view around(text.begin() + from, text.begin() + to);
  for (const Span password : find_passwords(around)) {
    for (std::size_t in_text = password.begin; in_text < password.end; ++in_text) {
      const auto at = static_cast<std::size_t>(from - shift) + in_text;
      if (at < excerpt.size() && excerpt[at] == around[in_text]) {
        excerpt[at] = '*';
      }
    }
  }
}

std::vector<Edit> edits_around_passwords(std::vector<Edit> edits, std::string_view text) {
  std::vector<Edit> pieces;
  for (Edit& edit : edits) {
    std::size_t written = 0;
    for (const Span password : find_passwords(edit.text)) {
      const std::size_t offset = edit.span.in(text).find(std::string(password.in(edit.text)) + '@');
      if (offset == npos) {
        return {};
      }
      const std::size_t place = edit.span.begin + offset;
      pieces.push_back(
          {{edit.span.begin, place}, edit.text.substr(written, password.begin - written)});
      edit.span = {place + password.size(), edit.span.end};
      written = password.end;
    }
    pieces.push_back({edit.span, edit.text.substr(written)});
  }
  return pieces;
}

void hide_passwords(const FileSystem& files, std::vector<Finding>& findings) {
  StringMap<std::string> sources;
  for (Finding& finding : findings) {
    hide_in_words(finding);
    if (finding.origin) {
      const auto [source, is_new] = sources.try_emplace(finding.origin->path);
      if (is_new) {
        std::string text = files.try_read_text(source->first).value_or("");
        source->second = contains(text, '@') ? std::move(text) : "";
      }
      hide_passwords(*finding.origin, source->second);
    }
  }
}

} // namespace doclint
