#include "shown.h"

#include "descriptions.h"
#include "directives.h"

namespace doclint::sphinx {

ShownCode::ShownCode(const ProjectIndex& index)
    : has_everything_(index.config().runs_exhale.has_value()),
      has_default_members_(index.config().settings.values.contains("breathe_default_members")) {
  const auto& projects = index.shared<BreatheProjects>();
  for (const Source* source : index.sources_with_records()) {
    const rst::Document& document = source->document;
    const CDocumentScopes scopes(index.config(), document, "cpp");
    for (std::size_t at = 0; at < document.records.size(); ++at) {
      const rst::Record& record = document.records[at];
      has_everything_ |= record.name.ends_with("doxygenindex");
      if (contains(record.name, "doxygen") && !record.arguments.empty()) {
        for (const Code* code : projects.of(record)) {
          add(*code, record, document.place_of(record.file, record.span),
              !scopes.records[at].content.empty());
        }
      }
    }
  }
}

void ShownCode::add(const Code& code, const rst::Record& record, const Place& place,
                    bool in_namespace) {
  const std::string& written = record.arguments.front().text;
  if (record.name == "doxygengroup") {
    const auto& groups = code.comments().group_files;
    if (const auto group = groups.find(written); group != groups.end()) {
      for (const std::string& path : group->second) {
        grouped_files_.try_emplace(path, place);
      }
    }
  } else if (record.name.ends_with("doxygenfile")) {
    if (const std::string* path = code.comments().files.find(written)) {
      files_.insert(*path);
    }
  } else {
    // The parameters may go on over several lines.
    const bool is_operator = contains(written, "operator");
    const CName name = parse_c_name(is_operator ? written : written.substr(0, written.find('(')));
    for (const cpp::Symbol* symbol : breathe_symbols(code, record.name, name)) {
      symbols_.insert(symbol);
      if (has_default_members_ || symbol->kind == CKind::enum_type ||
          symbol->kind == CKind::union_type || record.option("members") != nullptr) {
        with_members_.insert(symbol);
      }
      if (in_namespace || to_string(name) != symbol->qualified_name()) {
        rescoped_.try_emplace(symbol, place);
      }
    }
  }
}

bool ShownCode::has(const cpp::Symbol& symbol) const {
  for (const cpp::Symbol* scope = &symbol; scope != nullptr; scope = scope->parent) {
    if ((scope == &symbol ? symbols_ : with_members_).contains(scope)) {
      return true;
    }
  }
  return has_everything_ || files_.contains(*symbol.path) || grouped_files_.contains(*symbol.path);
}

std::optional<Doubt> ShownCode::rescopes(const cpp::Symbol& symbol) const {
  bool has_directive = false;
  for (const cpp::Symbol* scope = &symbol; scope != nullptr; scope = scope->parent) {
    has_directive |= symbols_.contains(scope) && scope->kind != CKind::name_space;
    if (const auto known = rescoped_.find(scope); known != rescoped_.end()) {
      return Doubt{Reason::api_name, known->second};
    }
  }
  // What a directive shows is in no shown group too: Sphinx would warn of the duplicate.
  const auto group = has_directive ? grouped_files_.end() : grouped_files_.find(*symbol.path);
  return group == grouped_files_.end() ? std::nullopt
                                       : std::optional(Doubt{Reason::api_name, group->second});
}

} // namespace doclint::sphinx
