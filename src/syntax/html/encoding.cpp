#include "attribute_values.h"
#include "doclint/base/strings.h"
#include "doclint/base/unicode.h"
#include "doclint/syntax/html/page.h"

#include <algorithm>
#include <array>

namespace doclint {
namespace {

/// iconv's name for what a browser makes of a label; empty for UTF-8.
std::string encoding_for_label(std::string_view written) {
  // The Encoding Standard reads these labels as a larger encoding than the one they name.
  constexpr std::array<std::pair<std::string_view, std::string_view>, 5> widened{{
      {"iso-8859-1 iso8859-1 iso_8859-1 latin1 l1 us-ascii ascii", "windows-1252"},
      {"shift_jis shift-jis sjis x-sjis", "cp932"},
      {"gb2312 gbk x-gbk", "gb18030"},
      {"euc-kr ks_c_5601-1987", "cp949"},
      {"iso-8859-9 latin5", "windows-1254"},
  }};
  std::string label = ascii_lower(written);
  // A page whose declaration could be read as ASCII is not UTF-16, whatever it says.
  if (label.starts_with("utf") || label.starts_with("ucs") || label.starts_with("unicode")) {
    return {};
  }
  for (const auto& [labels, encoding] : widened) {
    if (is_one_of(label, labels)) {
      return std::string(encoding);
    }
  }
  return label;
}

std::string declared_encoding(std::string_view bytes, const HtmlPage& page, bool is_xhtml) {
  if (is_xhtml && bytes.starts_with("<?xml")) {
    const std::string_view declaration = bytes.substr(0, bytes.find('>'));
    return encoding_for_label(html::encoding_label(declaration, "encoding").value_or("utf-8"));
  }
  return page.charset ? encoding_for_label(page.charset->in(bytes)) : "";
}

} // namespace

std::string_view scan_html_bytes(std::string_view bytes, std::string& converted, HtmlPage& page,
                                 HtmlOptions options) {
  if (bytes.starts_with("\xEF\xBB\xBF")) {
    scan_html(bytes.substr(3), page, options);
    return bytes.substr(3);
  }
  std::string encoding = "utf-16";
  if (!bytes.starts_with("\xFF\xFE") && !bytes.starts_with("\xFE\xFF")) {
    scan_html(bytes, page, options);
    encoding = declared_encoding(bytes, page, options.xhtml);
    if (encoding.empty() || std::ranges::all_of(bytes, is_ascii)) {
      return bytes;
    }
  }
  converted = to_utf8(bytes, encoding).value_or(std::string(bytes));
  scan_html(converted, page, options);
  return converted;
}

} // namespace doclint
