#include "doclint/core/own_report.h"

#include "doclint/base/strings.h"

#include <algorithm>
#include <array>

namespace doclint {
namespace {

/// Takes `prefix` off `text`, if it is there.
bool take_prefix(std::string_view& text, std::string_view prefix) {
  const bool is_there = text.starts_with(prefix);
  text.remove_prefix(is_there ? prefix.size() : 0);
  return is_there;
}

bool take_all_of(std::string_view& text, std::string_view characters) {
  const std::size_t size = std::min(text.find_first_not_of(characters), text.size());
  text.remove_prefix(size);
  return size > 0;
}

bool take_number(std::string_view& text) { return take_all_of(text, "0123456789"); }

bool take_level(std::string_view& text) {
  return take_prefix(text, "error") || take_prefix(text, "warning") || take_prefix(text, "note");
}

/// "2 errors, 1 warning and 3 notes"
bool take_level_counts(std::string_view& text) {
  do {
    if (!take_number(text) || !take_prefix(text, " ") || !take_level(text)) {
      return false;
    }
    take_prefix(text, "s");
  } while (take_prefix(text, ", ") || take_prefix(text, " and "));
  return true;
}

/// What `summary_line` gives.
bool starts_as_summary(std::string_view text) {
  if (text.starts_with("Nothing was checked")) {
    return true;
  }
  const bool has_outcome = take_prefix(text, "No problems") ||
                           take_prefix(text, "No new problems") ||
                           take_prefix(text, "Found nothing new") ||
                           take_prefix(text, "Found nothing") || take_level_counts(text);
  return has_outcome && take_prefix(text, " in ") && take_number(text) && text.starts_with(" file");
}

/// "a.md:3:9: error[dead-link]: ", in colour or not.
bool starts_as_headline(std::string_view text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  for (std::size_t at = line.find(':'); at != npos; at = line.find(':', at + 1)) {
    std::string_view rest = line.substr(at + 1);
    if (take_number(rest) && take_prefix(rest, ":") && take_number(rest) &&
        (take_prefix(rest, ": ") ||
         (take_prefix(rest, ":\x1b[0m \x1b[1;") && take_number(rest) && take_prefix(rest, "m"))) &&
        take_level(rest) && take_prefix(rest, "[") &&
        take_all_of(rest, "abcdefghijklmnopqrstuvwxyz-") && rest.starts_with(']')) {
      return true;
    }
  }
  return false;
}

/// The json, sarif, gitlab and junit reports.
constexpr std::array<std::string_view, 4> report_openings{
    "{\n\"schema_version\": 1,\n\"findings\": [",
    "{\n \"$schema\": \"https://json.schemastore.org/sarif-2.1.0.json\",\n \"runs\": [\n  {\n"
    "   \"columnKind\": \"unicodeCodePoints\",\n   \"invocations\": [",
    "[\n  {\n    \"check_name\": \"",
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"doclint\" "};

} // namespace

bool is_own_report(std::string_view first_bytes) {
  std::string_view text = first_bytes.substr(0, 8192);
  if (take_prefix(text, "<!doctype html>\n<html lang=\"en\">\n<head>\n")) {
    return contains(text.substr(0, 400),
                    "script-src 'unsafe-inline'\">\n<title>doclint report</title>\n");
  }
  if (take_prefix(text, "## doclint\n\n") || take_prefix(text, "doclint: ")) {
    return starts_as_summary(text);
  }
  if (text.starts_with("::") && contains(text.substr(0, text.find('\n')), ",title=doclint (")) {
    return true;
  }
  return text == "[]\n" || // the gitlab report of a clean run
         std::ranges::any_of(report_openings,
                             [&](std::string_view opening) { return text.starts_with(opening); }) ||
         starts_as_summary(text) || starts_as_headline(text);
}

} // namespace doclint
