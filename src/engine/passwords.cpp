#include "passwords.h"

#include "doclint/text/strings.h"

#include <algorithm>

namespace doclint {
namespace {

/// Where an excerpt was cut, which may be in the middle of a password.
constexpr std::string_view excerpt_cut = "...";

/// Byte for byte, so that spans into the text stay true. Returns whether there was anything to
/// mask.
bool mask_authority(std::string& text, std::size_t begin) {
  const std::size_t end = text.find_first_of("/?# \t\"<>", begin);
  const std::string_view authority = std::string_view(text).substr(begin, end - begin);
  std::size_t size = authority.rfind('@');
  if (size == npos && end == npos && authority.ends_with(excerpt_cut)) {
    size = authority.size() - excerpt_cut.size();
  }
  if (size != npos) {
    text.replace(begin, size, size, '*');
  }
  return size != npos;
}

bool mask_user_info(std::string& text) {
  bool has_masked = text.starts_with(excerpt_cut) && contains(text, '@') &&
                    mask_authority(text, excerpt_cut.size());
  for (std::size_t at = text.find("://"); at != npos; at = text.find("://", at + 1)) {
    has_masked = mask_authority(text, at + 3) || has_masked;
  }
  return has_masked;
}

} // namespace

void hide_passwords(std::vector<Finding>& findings) {
  for (Finding& finding : findings) {
    for (std::string* text : {&finding.target, &finding.message, &finding.suggestion, &finding.help,
                              &finding.location.excerpt}) {
      mask_user_info(*text);
    }
    if (finding.origin) {
      mask_user_info(finding.origin->excerpt);
    }
    if (finding.fix && std::ranges::any_of(finding.fix->edits, mask_user_info, &Edit::text)) {
      finding.fix.reset();
    }
  }
}

} // namespace doclint
