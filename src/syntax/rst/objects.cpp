// The objects of Sphinx's standard and math domains, and those that an extension may define.

#include "directive.h"
#include "doclint/base/strings.h"

namespace doclint::rst {
namespace {

/// `-o FILE, --output=FILE` defines `-o` and `--output`.
void define_options(Context& context, std::string_view signature) {
  const std::string program = context.document.records.back().program;
  while (!signature.empty()) {
    const std::size_t comma = signature.find(", ");
    const std::string_view one = trim(signature.substr(0, comma));
    signature.remove_prefix(comma == npos ? signature.size() : comma + 2);
    std::string_view name = one.substr(0, one.find_first_of("= \t"));
    name.remove_suffix(name.ends_with('[') && one.ends_with(']') ? 1 : 0);
    if (!name.empty()) {
      context.define(Defines::object, name, program + ' ' + std::string(name), "option");
    }
  }
}

} // namespace

std::string_view object_type(std::string_view name) {
  const std::string_view own = name.starts_with("std:") ? name.substr(name.find(':') + 1) : name;
  if (own == "math" || own == "cmdoption") {
    return own == "math" ? "equation" : "option";
  }
  const bool is_unknown = shape_of(own) == Shape::unknown && !record_kind(own);
  return is_unknown || is_one_of(own, "confval envvar option") ? own : std::string_view();
}

void define_objects(Context& context, const Directive& directive) {
  const std::string type(object_type(directive.name));
  if (type == "equation") {
    const std::string_view label = directive.option(directive.has("label") ? "label" : "name");
    if (!label.empty()) {
      context.define(Defines::object, label, std::string(label), type);
    }
  } else if (!type.empty()) {
    for (const std::string_view line : split(directive.argument, '\n')) {
      if (type == "option") {
        define_options(context, line);
      } else if (!trim(line).empty()) {
        context.define(Defines::object, trim(line), collapse_spaces(line), type);
      }
    }
  }
}

} // namespace doclint::rst
