#include "doclint/base/slugs.h"

#include "doclint/base/strings.h"
#include "doclint/base/unicode.h"

namespace doclint {
namespace {

enum class InSlug : std::uint8_t { dropped, kept, hyphen, shared_hyphen };

/// A `shared_hyphen` merges with the one before it.
template <class Classify> std::string make_slug(std::string_view text, const Classify& classify) {
  std::string slug;
  for (std::size_t at = 0; at < text.size();) {
    const Character character = character_at(text, at);
    const InSlug fate = classify(character.code);
    if (fate == InSlug::kept) {
      slug.append(text, at, character.size);
    } else if (fate == InSlug::hyphen || (fate == InSlug::shared_hyphen && !slug.ends_with('-'))) {
      slug += '-';
    }
    at += character.size;
  }
  return slug;
}

bool is_ascii_among(char32_t code, std::string_view bytes) {
  return code < 0x80 && contains(bytes, static_cast<char>(code));
}

bool is_white_space(char32_t code) {
  return is_ascii_among(code, " \t\n") || unicode_category(code) == "Zs";
}

} // namespace

std::string github_slug(std::string_view heading) {
  return make_slug(unicode_lower(heading), [](char32_t code) {
    if (code == ' ' || code == '-') {
      return InSlug::hyphen;
    }
    const std::string_view category = unicode_category(code);
    const bool is_kept = category[0] == 'L' || category[0] == 'M' || category == "Nd" ||
                         category == "Nl" || category == "Pc" || code == U'\u200d';
    return is_kept ? InSlug::kept : InSlug::dropped;
  });
}

std::string mdbook_slug(std::string_view heading) {
  const std::string slug = make_slug(unicode_lower(trim(heading)), [](char32_t code) {
    if (code == '-' || is_white_space(code)) {
      return InSlug::hyphen;
    }
    const bool is_kept = is_alphanumeric(code) || code == '_' || unicode_category(code) == "Mc";
    return is_kept ? InSlug::kept : InSlug::dropped;
  });
  return slug.empty() ? "section" : slug;
}

std::string mkdocs_slug(std::string_view heading) {
  std::string words = ascii_lower(decompose(heading));
  std::erase_if(words, [](char c) { return !is_alnum(c) && !is_space(c) && c != '_' && c != '-'; });
  return make_slug(trim(words), [](char32_t code) {
    return is_ascii_among(code, "- \t\n") ? InSlug::shared_hyphen : InSlug::kept;
  });
}

std::string vitepress_slug(std::string_view heading) {
  std::string slug = make_slug(unicode_lower(decompose(heading)), [](char32_t code) {
    if (code < ' ' || (code >= 0x300 && code <= 0x36F)) {
      return InSlug::dropped;
    }
    const bool is_quote = std::u32string_view(U"“”‘’").find(code) != npos;
    const bool is_sign = code < 0x80 && !is_alnum(static_cast<char>(code));
    return is_quote || is_sign ? InSlug::shared_hyphen : InSlug::kept;
  });
  if (slug.ends_with('-')) {
    slug.pop_back();
  }
  slug.erase(0, slug.starts_with('-') ? 1 : 0);
  return is_digit(char_at(slug, 0)) ? "_" + slug : slug;
}

} // namespace doclint
