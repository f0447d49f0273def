#include "catalog.h"

#include "../api.h"
#include "autodoc.h"
#include "doclint/base/paths.h"
#include "sections.h"

namespace doclint::sphinx {
namespace {

/// Whether a role that searches by suffix takes an object of this type.
bool role_takes(std::string_view role, std::string_view type) {
  if (type.empty() || is_one_of(role, "obj any const")) {
    return true;
  }
  if (role == "mod" || type == "module") {
    return role == "mod" && type == "module";
  }
  if (role == "class" || role == "exc") {
    return is_one_of(type, "class exception type data attribute");
  }
  if (role == "func" || role == "deco") {
    return is_one_of(type, "function decorator");
  }
  return role == "meth" || role == "attr" ? !is_one_of(type, "class exception function data")
                                          : true;
}

/// A cheap test that spares most docstrings a second parse.
bool may_describe_objects(std::string_view docstring) {
  for (std::size_t at = docstring.find(".. "); at != npos; at = docstring.find(".. ", at + 1)) {
    const std::string_view rest = trim_left(docstring.substr(at + 3));
    if (rest.starts_with("auto") || rest.starts_with("py:") ||
        is_one_of(rest.substr(0, rest.find_first_of(": \n")),
                  "attribute class classmethod data decorator exception function method module "
                  "property staticmethod type")) {
      return true;
    }
  }
  return false;
}

std::vector<const Entry*> roots_of(const ProjectIndex& index, const AutodocSettings& settings) {
  const std::string& directory =
      index.config().directory.empty() ? index.project().root() : index.config().directory;
  std::string top = index.project().top();
  // Without git, the top is that of the documentation, and `sys.path` may lead one step above it.
  if (top == directory && index.run().tree().git_root(directory).empty() &&
      is_within(parent_of(top), index.run().settings().checkout)) {
    top = std::string(parent_of(top));
  }
  return python::find_roots(index.run(), directory, top, settings.search_paths);
}

} // namespace

Catalog::Catalog(const ProjectIndex& index)
    : index_(index), settings_(index), code_(index.run(), roots_of(index, settings_)) {
  preload_modules();
  for (const Source* source : index.sources_with_records()) {
    const auto scopes =
        scopes_.try_emplace(source, index.config(), code_, source->document, nullptr);
    add_records(source->document, scopes.first->second);
  }
  while (!pending_.empty()) {
    const auto [path, doc] = std::move(pending_.back());
    pending_.pop_back();
    const ShownDocs docs{{doc.doc.front().begin, doc}};
    const std::unique_ptr<Source> source = parse(path, texts_.at(path), docs);
    add_records(source->document, DocumentScopes(index.config(), code_, source->document, &docs));
  }
  texts_ = {};
}

/// The rest of the catalog is made on one thread, so the modules are first read on all of them.
void Catalog::preload_modules() const {
  std::vector<std::string> names;
  for (const Source* source : index_.sources_with_records()) {
    for (const rst::Record& record : source->document.records) {
      if (!record.arguments.empty() &&
          (is_autodoc_directive(record.name) || record.name.ends_with("module"))) {
        names.push_back(name_in_signature(record.arguments.front().text));
      }
    }
  }
  index_.run().for_each(names.size(), [&](std::size_t at) { code_.find(names[at]); });
}

void Catalog::add_records(const rst::Document& document, const DocumentScopes& scopes) {
  for (std::size_t at = 0; at < document.records.size(); ++at) {
    const rst::Record& record = document.records[at];
    const std::string_view type = without_domain(record.name);
    const Place place = document.place_of(record.file, record.span);
    const bool is_indexed =
        record.option("noindex") == nullptr && record.option("no-index") == nullptr;
    for (const rst::Record::Text& argument : record.arguments) {
      if (domain_of(index_.config(), record) != "py") {
        for (const std::string_view word : split(argument.text, ' ')) {
          other_words_.emplace(word.substr(0, word.find_first_of("(=,")), place);
        }
      } else if (record.kind == rst::Record::Kind::api) {
        Autodoc(*this, record, place)
            .describe(autodoc_subject(code_, type, argument.text, scopes.around(at)));
      } else if (type == "module" && is_indexed) {
        add(argument.text, type, {place.path, argument.text});
      } else if (record.kind == rst::Record::Kind::description && is_indexed) {
        const std::string name = described_by(record, argument.text, scopes.around(at)).full_name();
        add(name, type, {place.path, name});
        if (const rst::Record::Text* canonical = record.option("canonical")) {
          add(canonical->text, type, {place.path, name});
        }
      }
    }
  }
}

void Catalog::add(const std::string& name, std::string_view type, Target target) {
  if (objects_.try_emplace(name, Description{std::string(type), std::move(target)}).second) {
    by_last_part_[std::string(python::last_part(name))].push_back(name);
    if (code_.owns(name)) {
      packages_.emplace(python::first_part(name));
    }
  }
}

std::string_view Catalog::written_doc(const python::Object& object) {
  const std::string& path = object.module->path;
  if (object.doc().empty()) {
    return {};
  }
  const auto [text, is_new] = texts_.try_emplace(path);
  if (is_new) {
    text->second = index_.run().files().try_read_text(path).value_or("");
  }
  const Span whole{object.doc().front().begin, object.doc().back().end};
  return whole.end <= text->second.size() ? whole.in(text->second) : std::string_view();
}

void Catalog::show(const python::Object& object, const PythonScope& scope) {
  const std::string_view written = written_doc(object);
  if (written.empty() || settings_.converts_docstrings) {
    return;
  }
  constexpr std::size_t most_scopes = 8;
  ShownDoc& shown = docs_[object.module->path][object.doc().front().begin];
  if (shown.scopes.size() == most_scopes || std::ranges::count(shown.scopes, scope) > 0) {
    return;
  }
  shown.doc = object.doc();
  shown.scopes.push_back(scope);
  if (may_describe_objects(written)) {
    pending_.emplace_back(object.module->path, ShownDoc{shown.doc, {scope}});
  }
  if (settings_.has_sections && object.body() != nullptr) {
    const MappedText text = python::doc_text(texts_.at(object.module->path), object.doc());
    for (const std::string& member : read_sections(text, true).members) {
      add(python::dotted(python::dotted(scope.module, scope.type), member), "",
          {object.module->path, python::dotted(object.full_name(), member)});
    }
  }
}

std::unique_ptr<Source> Catalog::parse(const std::string& path, std::string_view text,
                                       const ShownDocs& docs) const {
  std::vector<EmbeddedRst> blocks;
  for (const auto& [offset, shown] : docs) {
    if (shown.doc.back().end <= text.size()) {
      blocks.push_back(
          {read_sections(python::doc_text(text, shown.doc), settings_.has_sections).text,
           {offset, shown.doc.back().end}});
    }
  }
  // The blocks own their text, so the file need not be copied.
  std::unique_ptr<Source> source = read_blocks(index_.run(), path, "", blocks, &index_.includes());
  source->texts.front() = text;
  return source;
}

const ShownDocs* Catalog::docs_of(std::string_view path) const {
  const auto known = docs_.find(path);
  return known != docs_.end() ? &known->second : nullptr;
}

const Source& Catalog::docstrings(const std::string& path, std::string text) const {
  const auto read = [&] {
    auto made = std::make_unique<Docstrings>();
    made->text = std::move(text);
    made->source = parse(path, made->text, docs_.at(path));
    made->scopes.emplace(index_.config(), code_, made->source->document, &docs_.at(path));
    return made;
  };
  return *docstrings_.get(path, read)->source;
}

const DocumentScopes* Catalog::scopes_of(const Source& source) const {
  if (source.is_embedded && docs_.contains(source.path())) {
    const auto& made = docstrings_.get(source.path(), [] { return std::unique_ptr<Docstrings>(); });
    return made ? &*made->scopes : nullptr;
  }
  const auto known = scopes_.find(&source);
  return known != scopes_.end() ? &known->second : nullptr;
}

std::optional<Target> Catalog::described(const std::string& name, std::string_view role) const {
  const auto known = objects_.find(name);
  return known != objects_.end() && role_takes(role, known->second.type)
             ? std::optional(known->second.target)
             : std::nullopt;
}

std::optional<Target> Catalog::find(const PythonScope& scope, std::string_view name,
                                    std::string_view role, bool is_suffix) const {
  std::vector<std::string> names{std::string(name)};
  if (role != "mod" || is_suffix) {
    names.push_back(python::dotted(scope.type, name));
    names.push_back(python::dotted(scope.module, name));
    names.push_back(python::dotted(scope.module, names[1]));
  }
  if (is_suffix) {
    std::ranges::reverse(names);
  }
  for (const std::string& full_name : names) {
    // Without a leading dot, Sphinx does not compare the role with the type.
    if (std::optional<Target> target = described(full_name, is_suffix ? role : "obj")) {
      return target;
    }
  }
  const std::string suffix = "." + std::string(name);
  for (const std::string& full_name : ending_in(is_suffix ? python::last_part(name) : "")) {
    if (auto target = full_name.ends_with(suffix) ? described(full_name, role) : std::nullopt) {
      return target;
    }
  }
  return std::nullopt;
}

std::span<const std::string> Catalog::ending_in(std::string_view word) const {
  const auto known = by_last_part_.find(word);
  return known != by_last_part_.end() ? known->second : std::span<const std::string>();
}

Suggestion Catalog::nearest_word(std::string_view word) const {
  return near_words_.nearest(word, std::views::keys(by_last_part_));
}

std::optional<Doubt> Catalog::may_describe(std::string_view name) const {
  for (; !name.empty(); name = python::without_last_part(name)) {
    if (const auto known = doubts_.find(name); known != doubts_.end()) {
      return known->second;
    }
  }
  return std::nullopt;
}

std::optional<Doubt> Catalog::in_other_domain(std::string_view word) const {
  const auto known = other_words_.find(word);
  return known != other_words_.end() ? std::optional(Doubt{Reason::api_name, known->second})
                                     : std::nullopt;
}

} // namespace doclint::sphinx
