// The directives that describe an API, take it from code, or set the scope of its names.

#include "characters.h"
#include "directive.h"
#include "doclint/base/strings.h"

#include <algorithm>

namespace doclint::rst {
namespace {

Record::Text recorded_text(const Context& context, std::string_view written) {
  return {collapse_spaces(written), written.empty() ? Span{} : context.mode.text->to_file(written)};
}

std::vector<Record::Text> signatures_of(const Context& context, std::string_view argument) {
  std::vector<Record::Text> signatures;
  bool continues = false;
  for (std::string_view line : split(argument, '\n')) {
    line = trim(line);
    const bool is_continued = line.ends_with('\\');
    line.remove_suffix(is_continued ? 1 : 0);
    if (!line.empty() && continues && !signatures.empty()) {
      signatures.back().text += line;
      signatures.back().span.end = context.mode.text->to_file(line).end;
    } else if (!line.empty()) {
      signatures.push_back({std::string(line), context.mode.text->to_file(line)});
    }
    continues = is_continued;
  }
  return signatures;
}

/// The first word of each line that starts as a name does.
std::vector<std::string_view> summary_entries(const Directive& directive) {
  std::vector<std::string_view> entries;
  for (const std::string_view part : {directive.argument, directive.content.text()}) {
    for (std::string_view line : split(part, '\n')) {
      line = trim(line);
      if (!line.empty() && (is_alpha(line.front()) || contains("~_", line.front()))) {
        entries.push_back(line.substr(0, line.find_first_of(" \t")));
      }
    }
  }
  return entries;
}

void refer_to_api(Context& context, std::string_view written, std::string_view role) {
  if (!written.empty()) {
    context.refer(Lookup::api_target, written, collapse_spaces(replace_all(written, "\\\n", "")),
                  role);
  }
}

void refer_to_api_targets(Context& context, const Directive& directive) {
  if (directive.name == "autosummary") {
    for (const std::string_view entry : summary_entries(directive)) {
      context.document.records.back().arguments.push_back(recorded_text(context, entry));
      refer_to_api(context, entry, directive.name);
    }
    return;
  }
  refer_to_api(context, directive.argument, directive.name);
  for (const auto& [option, value] : directive.options) {
    if (is_one_of(option, "members private-members special-members")) {
      for (const std::string_view member : split(value, ',')) {
        refer_to_api(context, trim(member), option);
      }
    }
  }
}

} // namespace

const Record::Text* Record::option(std::string_view option_name) const {
  const auto known = std::ranges::find(options, option_name, &Option::name);
  return known == options.end() ? nullptr : &known->value;
}

std::optional<Record::Kind> record_kind(std::string_view name) {
  if (name.starts_with("doxygen") || (name.starts_with("auto") && !contains(name, '-'))) {
    return Record::Kind::api;
  }
  if (is_one_of(name.substr(name.find(':') + 1), "module currentmodule default-domain program "
                                                 "namespace namespace-push namespace-pop")) {
    return Record::Kind::scope;
  }
  // `concept`, `alias` and `enum-class` are C++'s, where that is the default domain.
  if (shape_of(name) == Shape::description ||
      is_one_of(name, "alias concept enum-class enum-struct")) {
    return Record::Kind::description;
  }
  return std::nullopt;
}

void record_directive(Context& context, const Directive& directive) {
  const std::optional<Record::Kind> kind = record_kind(directive.name);
  if (!kind) {
    return;
  }
  std::vector<Record>& records = context.document.records;
  Record record{.kind = *kind,
                .name = directive.name,
                .span = context.mode.text->to_file(directive.written_name),
                .file = context.mode.file,
                .parent = context.mode.record,
                .default_domain = records.empty() ? "" : records.back().default_domain,
                .program = records.empty() ? "" : records.back().program,
                .tentative = context.mode.tentative};
  if (directive.name == "default-domain") {
    record.default_domain = ascii_lower(directive.argument);
  }
  if (is_one_of(directive.name, "program std:program")) {
    record.program = directive.argument == "None"
                         ? ""
                         : replace_all(collapse_spaces(directive.argument), " ", "-");
  }
  if (directive.name != "autosummary") {
    record.arguments = signatures_of(context, directive.argument);
  }
  record.options.reserve(directive.options.size());
  for (const auto& [name, value] : directive.options) {
    record.options.push_back({std::string(name), recorded_text(context, value)});
  }
  context.mode.record = static_cast<std::uint32_t>(records.size());
  records.push_back(std::move(record));
  if (*kind == Record::Kind::api) {
    refer_to_api_targets(context, directive);
  }
}

} // namespace doclint::rst
