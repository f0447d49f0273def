#include "scopes.h"

#include "../api.h"

namespace doclint::sphinx {

using python::dotted;
using python::without_last_part;

namespace {

/// Splits a full name after the longest module that starts it.
Described split_at_module(const python::Index& code, std::string_view name,
                          std::size_t least_parts) {
  std::string_view module = name;
  for (std::size_t part = 0; part < least_parts; ++part) {
    module = without_last_part(module);
  }
  // `a.Outer.Inner` is no member of a module `a.Outer`, but an alias of a module may stand there.
  while (code.owns(name) && contains(module, '.') && code.module(module) == nullptr) {
    const python::Found found = code.find(module);
    if (!found.exists() || found.best().is_module()) {
      break;
    }
    module = without_last_part(module);
  }
  return {std::string(module), std::string(name.substr(module.empty() ? 0 : module.size() + 1))};
}

Described summary_subject(const python::Index& code, const std::string& name,
                          const PythonScope& scope) {
  std::string chosen;
  std::size_t most_parts_found = 0;
  for (const std::string& prefix :
       {dotted(scope.module, scope.type), scope.module, std::string()}) {
    const std::string full_name = dotted(prefix, name);
    const python::Found found = code.find(full_name);
    const std::size_t parts_found = found.exists() ? npos
                                    : found.missing_at > prefix.size() + 1
                                        ? found.missing_at - prefix.size()
                                        : 0;
    if (chosen.empty() || parts_found > most_parts_found) {
      chosen = full_name;
      most_parts_found = parts_found;
    }
  }
  if (most_parts_found == 0 && contains(name, '.') && !is_upper(name[0])) {
    chosen = name;
  }
  return code.module(chosen) != nullptr ? Described{chosen} : split_at_module(code, chosen, 1);
}

} // namespace

std::string name_in_signature(std::string_view signature) {
  signature = trim(signature.substr(0, signature.find_first_of("([")));
  signature.remove_prefix(signature.starts_with('~') ? 1 : 0);
  signature.remove_prefix(signature.starts_with("async ") ? 6 : 0);
  return replace_all(signature.substr(0, signature.find(' ')), "::", ".");
}

Described autodoc_subject(const python::Index& code, std::string_view directive,
                          std::string_view argument, const PythonScope& scope) {
  const std::string name = name_in_signature(argument);
  if (directive == "automodule") {
    return {name};
  }
  if (directive == "autosummary") {
    return summary_subject(code, name, scope);
  }
  if (const std::size_t colons = argument.find("::"); colons < name.size()) {
    return {name.substr(0, colons), name.substr(colons + 1)};
  }
  const bool is_member = is_one_of(directive, "automethod autoattribute autoproperty");
  const auto dots = std::ranges::count(name, '.');
  if (dots == 0) {
    return {scope.module, is_member ? dotted(scope.type, name) : name};
  }
  const bool is_relative = !scope.module.empty() && !code.owns(name) &&
                           ((is_member && dots == 1) ||
                            (is_upper(name[0]) && code.find(dotted(scope.module, name)).exists()));
  return is_relative ? Described{scope.module, name}
                     : split_at_module(code, name, is_member && dots > 1 ? 2 : 1);
}

Described described_by(const rst::Record& record, std::string_view signature,
                       const PythonScope& scope) {
  const rst::Record::Text* module = record.option("module");
  const std::string name = name_in_signature(signature);
  return {module != nullptr ? module->text : scope.module,
          name.starts_with(scope.type + ".") ? name : dotted(scope.type, name)};
}

PythonScope scope_within(std::string_view directive, const Described& described) {
  const bool is_class = directive.ends_with("class") || directive.ends_with("exception");
  return {described.module,
          std::string(is_class ? described.path : without_last_part(described.path))};
}

DocumentScopes::DocumentScopes(const Config& config, const python::Index& code,
                               const rst::Document& document, const ShownDocs* docs)
    : docs_(docs) {
  states_.reserve(document.records.size());
  for (const rst::Record& record : document.records) {
    State state;
    state.doc = doc_at(record.file, record.span);
    state.inside = state.around = scope_at(record.parent, states_.size(), state.doc);
    state.pins_module = record.parent != rst::no_record && states_[record.parent].pins_module;
    state.module_after = scope_at(rst::no_record, states_.size(), state.doc).module;
    const std::string_view name = without_domain(record.name);
    if (domain_of(config, record) == "py" && !record.arguments.empty() && name != "autosummary") {
      const std::string& argument = record.arguments.back().text;
      if (name.ends_with("module")) {
        state.inside.module = argument == "None" ? "" : argument;
        state.module_after = state.pins_module ? state.module_after : state.inside.module;
      } else if (record.kind == rst::Record::Kind::api) {
        state.inside = scope_within(name, autodoc_subject(code, name, argument, state.around));
        state.pins_module = true;
      } else if (record.kind == rst::Record::Kind::description) {
        state.inside = scope_within(name, described_by(record, argument, state.around));
        state.pins_module = state.pins_module || record.option("module") != nullptr;
      }
    }
    states_.push_back(std::move(state));
  }
}

const ShownDoc* DocumentScopes::doc_at(std::uint32_t file, Span span) const {
  if (docs_ == nullptr || file != 0) {
    return nullptr;
  }
  const auto after = docs_->upper_bound(span.begin);
  return after != docs_->begin() ? &std::prev(after)->second : nullptr;
}

PythonScope DocumentScopes::scope_at(std::uint32_t enclosing, std::size_t records_before,
                                     const ShownDoc* doc) const {
  PythonScope scope = doc != nullptr ? doc->scopes.front() : PythonScope{};
  if (enclosing != rst::no_record) {
    scope = states_[enclosing].inside;
    if (states_[enclosing].pins_module) {
      return scope;
    }
  }
  if (records_before > 0 && states_[records_before - 1].doc == doc) {
    scope.module = states_[records_before - 1].module_after;
  }
  return scope;
}

std::vector<PythonScope> DocumentScopes::at(const rst::DocumentLink& link) const {
  const ShownDoc* doc = doc_at(link.file, link.span);
  PythonScope scope = scope_at(link.enclosing, link.records_before, doc);
  return doc != nullptr && scope == doc->scopes.front() ? doc->scopes
                                                        : std::vector{std::move(scope)};
}

} // namespace doclint::sphinx
