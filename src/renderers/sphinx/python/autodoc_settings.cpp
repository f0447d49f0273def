#include "autodoc_settings.h"

#include "doclint/base/paths.h"
#include "doclint/fs/walk.h"
#include "doclint/syntax/python/outline.h"

#include <re2/re2.h>

namespace doclint::sphinx {
namespace {

const PythonValue& conf_value(const Config& config, std::string_view name) {
  static const PythonValue unset{PythonValue::Kind::none, Certainty::exact};
  const auto known = config.settings.values.find(name);
  return known != config.settings.values.end() ? known->second : unset;
}

std::optional<Doubt> doubt_if_computed(const Config& config, std::string_view name) {
  const PythonValue& value = conf_value(config, name);
  return only_if(value.certainty == Certainty::partial,
                 Doubt{Reason::computed_setting, {config.path, value.offset}});
}

/// Set if `conf.py` connects a handler to the event.
std::optional<Doubt> handler_of(const ProjectIndex& index, std::string_view event) {
  const Config& config = index.config();
  for (const PythonCall& call : config.settings.calls) {
    const PythonCall::Argument* first = call.argument(0, "event");
    if (call.function == "connect" && first != nullptr && first->value.text == event &&
        !index.run().settings().adds_no_names.contains("conf.py")) {
      return Doubt{Reason::extension, {config.path, call.offset}, "conf.py"};
    }
  }
  return std::nullopt;
}

/// Set if an extension may describe objects for which no document has a directive.
std::optional<Doubt> describing_extension(const Config& config) {
  for (const char* name :
       {"autoapi.extension", "autodoc2", "sphinx.ext.apidoc", "sphinx_automodapi.automodapi"}) {
    if (config.extensions.has(name)) {
      return Doubt{Reason::extension, config.extensions.place};
    }
  }
  return config.label_supplier ? std::optional(config.label_supplier->doubt) : std::nullopt;
}

} // namespace

AutodocSettings::AutodocSettings(const ProjectIndex& index) {
  const Config& config = index.config();
  const std::string text =
      config.path.empty() ? "" : index.run().files().try_read_text(config.path).value_or("");
  search_paths = python::search_path_literals(text);
  const auto handles = [&](std::string_view event) { return handler_of(index, event); };
  const auto uses_any = [&](std::string_view words) {
    return std::ranges::any_of(split(words, ' '), [&](std::string_view word) {
      return config.settings.words.contains(word);
    });
  };

  for (const PythonValue& option : conf_value(config, "autodoc_default_options").items) {
    if (option.text != "False") {
      default_options.emplace(option.key, option.is_string() ? option.text : "");
    }
  }
  const std::string& content = conf_value(config, "autoclass_content").text;
  shows_class_doc = content != "init";
  shows_init_doc = content == "init" || content == "both";
  inherits_docstrings = conf_value(config, "autodoc_inherit_docstrings").text != "False";
  writes_summary_pages = conf_value(config, "autosummary_generate").text != "False";
  has_sections = config.extensions.has("sphinx.ext.napoleon") ||
                 config.extensions.has("numpydoc") ||
                 config.extensions.has("sphinxcontrib.napoleon") || config.extensions.partial();
  converts_docstrings = handles("autodoc-process-docstring") &&
                        uses_any("commonmark m2r m2r2 markdown mistune pypandoc");
  for (const PythonValue& module : conf_value(config, "autodoc_mock_imports").items) {
    mocked_.emplace_back(module.text + ".", Place{config.path, module.offset});
  }
  read_ignored(config);
  read_templates(index);

  // A handler that makes no node can only silence the warning, for the names that it spells.
  const std::optional<Doubt> handler = handles("missing-reference");
  if (handler) {
    for (const auto& [name, offset] : python::string_literals(text)) {
      ignored_.emplace(name, Place{config.path, offset});
    }
  }
  const bool makes_links =
      uses_any("make_refnode missing_reference reference resolve_any_xref "
               "resolve_reference_any_inventory resolve_reference_detect_inventory resolve_xref");
  resolves_more = either(only_if(makes_links, handler), config.lacks_conf_py);
  describes_more =
      either(handler, resolves_more, config.runs_apidoc, handles("autodoc-skip-member"),
             describing_extension(config), doubt_if_computed(config, "autodoc_default_options"),
             doubt_if_computed(config, "nitpick_ignore"),
             doubt_if_computed(config, "nitpick_ignore_regex"), handles("warn-missing-reference"));
}

void AutodocSettings::read_templates(const ProjectIndex& index) {
  const Context& run = index.run();
  for (const PythonValue& listed : conf_value(index.config(), "templates_path").items) {
    const std::string path = join_path(index.config().directory, listed.text);
    const Entry* directory = run.tree().find(path);
    if (!listed.is_string() || directory == nullptr || !directory->is_directory() ||
        !run.may_quote(path)) {
      continue;
    }
    walk(run.tree(), *directory, IgnoredFiles::skip, [&](const Entry& file) {
      const std::string text =
          file.name().ends_with(".html") ? "" : run.files().try_read_text(file.path()).value_or("");
      // The stock template of a module has one toctree, and that is for its submodules.
      const std::size_t toctree = text.find(":toctree:");
      const bool gives_members_pages =
          toctree != npos && (!contains(text, "automodule::") || text.rfind(":toctree:") > toctree);
      if (contains(text, ":members:") || gives_members_pages) {
        member_templates_.insert(relative_path(file.path(), path));
      }
    });
  }
}

void AutodocSettings::read_ignored(const Config& config) {
  for (const PythonValue& pair : conf_value(config, "nitpick_ignore").items) {
    if (pair.items.size() == 2) {
      ignored_.emplace(pair.items[0].text + " " + pair.items[1].text,
                       Place{config.path, pair.offset});
    }
  }
  const auto compile = [](const PythonValue& pattern) {
    // RE2 has no lookahead. A pattern that it refuses, or a computed one, may match anything.
    auto compiled = std::make_shared<const RE2>(pattern.text, RE2::Quiet);
    return pattern.is_string() && compiled->ok() ? compiled : std::make_shared<const RE2>(".*");
  };
  for (const PythonValue& pair : conf_value(config, "nitpick_ignore_regex").items) {
    if (pair.items.size() == 2) {
      ignored_patterns_.push_back(
          {compile(pair.items[0]), compile(pair.items[1]), {config.path, pair.offset}});
    }
  }
}

std::optional<Doubt> AutodocSettings::ignores(std::string_view role, std::string_view name) const {
  const std::string type = (role == "any" ? "" : "py:") + std::string(role);
  const std::string written(name);
  for (const std::string& key : {type + " " + written, written}) {
    if (const auto known = ignored_.find(key); known != ignored_.end()) {
      return Doubt{Reason::waived, known->second};
    }
  }
  for (const IgnoredPattern& pattern : ignored_patterns_) {
    if (RE2::FullMatch(type, *pattern.type) && RE2::FullMatch(written, *pattern.name)) {
      return Doubt{Reason::waived, pattern.place};
    }
  }
  return std::nullopt;
}

std::optional<Doubt> AutodocSettings::mocks(std::string_view name) const {
  for (const auto& [prefix, place] : mocked_) {
    if ((std::string(name) + ".").starts_with(prefix)) {
      return Doubt{Reason::dynamic_name, place};
    }
  }
  return std::nullopt;
}

} // namespace doclint::sphinx
