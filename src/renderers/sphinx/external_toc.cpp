#include "external_toc.h"

#include "doclint/base/paths.h"
#include "doclint/base/url.h"
#include "doclint/syntax/yaml/yaml.h"

namespace doclint::sphinx {
namespace {

/// A YAML file whose values can be placed in its text.
class PlacedYaml {
public:
  /// Throws YamlError.
  explicit PlacedYaml(std::string_view text)
      : text_(text), lines_(split(text, '\n')), top_(parse_yaml(text)) {}

  const YamlValue& top() const { return top_; }
  /// That of the value's text, or of its line where the text is not there as it is.
  Span span_of(const YamlValue& value) const {
    if (value.line == 0 || value.line > lines_.size()) {
      return {};
    }
    constexpr std::size_t longest_line = 1000;
    const std::string_view line = lines_[value.line - 1].substr(0, longest_line);
    const std::size_t at = line.find(value.text, line.find(':') + 1);
    return span_within(text_, at == npos ? line : line.substr(at, value.text.size()));
  }

private:
  std::string_view text_;
  std::vector<std::string_view> lines_;
  YamlValue top_;
};

void add_toc_entry(const PlacedYaml& yaml, const YamlValue& entry, rst::Lookup lookup,
                   rst::Document& document) {
  if (entry.kind != YamlValue::Kind::scalar) {
    return;
  }
  const Span span = yaml.span_of(entry);
  document.links.push_back({{.kind = lookup == rst::Lookup::url ? LinkKind::link : LinkKind::name,
                             .dialect = Dialect::rst,
                             .target = entry.text,
                             .span = span,
                             .whole = span,
                             .role = "etoc"},
                            lookup,
                            1});
}

void add_toc_entries(const PlacedYaml& yaml, const YamlValue& value, rst::Document& document) {
  add_toc_entry(yaml, value["file"], rst::Lookup::toctree_entry, document);
  add_toc_entry(yaml, value["glob"], rst::Lookup::toctree_glob, document);
  // A template's `{branch}` is filled in by the build.
  if (is_http_url(value["url"].text) && !contains(value["url"].text, '{')) {
    add_toc_entry(yaml, value["url"], rst::Lookup::url, document);
  }
  for (const YamlValue& item : value.items) {
    if (item.key != "meta") {
      add_toc_entries(yaml, item, document);
    }
  }
}

PythonValue as_python(const PlacedYaml& yaml, const YamlValue& value) {
  PythonValue result{PythonValue::Kind::none, Certainty::exact, value.text};
  result.key = value.key;
  result.offset = yaml.span_of(value).begin;
  if (value.kind == YamlValue::Kind::scalar) {
    const bool is_false = is_one_of(value.text, "false False");
    result.kind = is_false ? PythonValue::Kind::constant : PythonValue::Kind::string;
    result.text = is_false ? "False" : value.text;
  } else if (!value.is_null()) {
    result.kind =
        value.kind == YamlValue::Kind::map ? PythonValue::Kind::dict : PythonValue::Kind::list;
  }
  result.items.reserve(value.items.size());
  for (const YamlValue& item : value.items) {
    result.items.push_back(as_python(yaml, item));
  }
  return result;
}

PythonSettings settings_of_book(const PlacedYaml& yaml) {
  PythonSettings settings;
  const YamlValue& sphinx = yaml.top()["sphinx"];
  for (const YamlValue& setting : sphinx["config"].items) {
    settings.values[setting.key] = as_python(yaml, setting);
    settings.words.emplace(setting.key, yaml.span_of(setting).begin);
  }
  PythonValue extensions{PythonValue::Kind::list, Certainty::exact};
  const auto load = [&](std::string_view name, std::uint32_t offset) {
    extensions.items.push_back(
        {PythonValue::Kind::string, Certainty::exact, std::string(name), {}, {}, offset});
  };
  for (const std::string_view name :
       split("myst_nb sphinx_design sphinx_external_toc sphinx.ext.intersphinx", ' ')) {
    load(name, 0);
  }
  for (const YamlValue& extra : sphinx["extra_extensions"].items) {
    load(extra.text, yaml.span_of(extra).begin);
  }
  for (const YamlValue& local : sphinx["local_extensions"].items) {
    load(local.key, yaml.span_of(local).begin);
  }
  settings.values.emplace("html_baseurl", as_python(yaml, yaml.top()["html"]["baseurl"]));
  settings.values["extensions"] = std::move(extensions);
  PythonValue excluded = as_python(yaml, yaml.top()["exclude_patterns"]);
  excluded.items.push_back({PythonValue::Kind::string, Certainty::exact, "_build"});
  if (is_one_of(yaml.top()["only_build_toc_files"].text, "true True")) {
    excluded.certainty = Certainty::partial;
  }
  settings.values["exclude_patterns"] = std::move(excluded);
  return settings;
}

} // namespace

std::unique_ptr<Source> read_external_toc(const Context& run, const Project& project) {
  const std::string& path = project.config().external_toc;
  if (path.empty() || !run.may_quote(path)) {
    return nullptr;
  }
  auto source = std::make_unique<Source>();
  rst::Document& document = source->document;
  document.files = {join_path(project.root(), "_toc"), path};
  source->texts = {"",
                   source->own_texts.emplace_back(run.files().try_read_text(path).value_or(""))};
  try {
    const PlacedYaml yaml(source->texts.back());
    add_toc_entry(yaml, yaml.top()["root"], rst::Lookup::toctree_entry, document);
    add_toc_entries(yaml, yaml.top(), document);
  } catch (const YamlError& error) {
    run.remark("The entries of " + run.shown(path) + " were not read: " + error.what() + ".");
  }
  source->targets.emplace(document);
  return source;
}

std::optional<PythonSettings> jupyter_book_settings(const Entry& directory) {
  const Entry* toc = directory.child("_toc.yml");
  const Entry* config = toc != nullptr ? directory.child("_config.yml") : nullptr;
  if (config == nullptr) {
    return std::nullopt;
  }
  const auto text_of_file = [](const Entry& file) {
    return file.files().try_read_text(file.path()).value_or("");
  };
  try {
    // Jekyll has a `_config.yml` too.
    if (parse_yaml(text_of_file(*toc))["root"].is_null()) {
      return std::nullopt;
    }
    const std::string text = text_of_file(*config);
    return settings_of_book(PlacedYaml(text));
  } catch (const YamlError&) {
    return std::nullopt;
  }
}

} // namespace doclint::sphinx
