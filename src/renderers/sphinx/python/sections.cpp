#include "sections.h"

#include "doclint/base/strings.h"

#include <algorithm>

namespace doclint::sphinx {
namespace {

struct Section {
  bool has_entries = false;
  bool describes_members = false;
  bool is_google = false;
  std::size_t indent = npos; ///< of its entries; npos before the first
};

Section section_called(std::string_view title, bool is_google) {
  const std::string name = replace_all(ascii_lower(title), " ", "-");
  return {is_one_of(name, "args arguments attributes keyword-args keyword-arguments methods "
                          "other-parameters parameters raise raises receive receives return "
                          "returns see-also warn warns yield yields"),
          is_one_of(name, "attributes methods"), is_google};
}

bool is_underline(std::string_view line) {
  line = trim(line);
  return line.size() > 2 && contains("-=~", line[0]) && line.find_first_not_of(line[0]) == npos;
}

/// How much of an entry's first line holds its name and type.
std::size_t head_size(std::string_view line, const Section& section) {
  const std::size_t end = section.is_google ? line.find(':') : line.size();
  return end == npos ? 0 : std::min({end, line.find('`'), line.find("://")});
}

/// The size of `:param x_`, whose text Sphinx takes before it resolves references; else 0.
std::size_t field_size(std::string_view line) {
  const std::string_view text = trim_left(line);
  const bool names_variable =
      text.starts_with(':') &&
      is_one_of(text.substr(1, text.find(' ') - 1),
                "arg argument cvar ivar key keyword param parameter type var vartype");
  const std::size_t end = names_variable ? line.find(':', indent_of(line) + 1) : npos;
  return end != npos ? std::min(end, line.find('`')) : 0;
}

} // namespace

SectionedDoc read_sections(const MappedText& docstring, bool has_sections) {
  SectionedDoc doc;
  const std::vector<std::string_view> lines = split(docstring.text(), '\n');
  Section section;
  bool continues_entry = false;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    const std::string_view line = trim_right(lines[at]);
    const Span span = span_within(docstring.text(), lines[at]);
    const std::size_t indent = indent_of(line);
    std::size_t copied = span.begin;
    const auto mask = [&](std::string_view head) {
      for (std::size_t mark = head.find_first_of("_*[]|"); mark != npos;
           mark = head.find_first_of("_*[]|", mark + 1)) {
        doc.text.append(docstring, copied, span.begin + mark);
        copied = span.begin + mark + 1;
        doc.text.append_decoded("x", docstring.to_file(copied - 1, copied));
      }
    };
    if (const std::size_t field = field_size(line); field > 0) {
      mask(line.substr(0, field));
      continues_entry = false;
    } else if (!has_sections || line.empty() || is_underline(line)) {
      continues_entry = false;
    } else if (at + 1 < lines.size() && is_underline(lines[at + 1])) {
      section = section_called(trim(line), false);
    } else if (indent == 0 && (section.is_google || !section.has_entries)) {
      section =
          line.ends_with(':') ? section_called(line.substr(0, line.size() - 1), true) : Section{};
      continues_entry = false;
    } else if (section.has_entries && indent <= section.indent) {
      section.indent = indent;
      continues_entry =
          section.is_google && !line.ends_with(':') && !line.substr(indent).starts_with("..");
      const std::string_view head = line.substr(0, head_size(line, section));
      if (section.describes_members) {
        doc.members.emplace_back(trim(head.substr(0, head.find_first_of(" (:", indent))));
      }
      mask(head);
    } else if (continues_entry) {
      // Napoleon joins these lines to the first, so a role may run from one to the next.
      continues_entry = !contains(line, ">>>") && !line.substr(indent).starts_with("..");
      copied += continues_entry ? indent - section.indent : 0;
      continues_entry = continues_entry && !line.ends_with("::");
    }
    doc.text.append(docstring, copied, std::min<std::size_t>(span.end + 1, docstring.size()));
  }
  return doc;
}

} // namespace doclint::sphinx
