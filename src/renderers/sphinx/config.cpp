#include "config.h"

#include "doclint/base/paths.h"
#include "extensions.h"

#include <charconv>
#include <ranges>

namespace doclint::sphinx {
namespace {

using Kind = PythonValue::Kind;

/// The strings of a list, the keys of a dict, or a lone string.
Strings strings_of(const PythonValue& value) {
  Strings strings{.certainty = value.certainty};
  if (value.is_string()) {
    strings.items.push_back(value.text);
  }
  for (const PythonValue& item : value.items) {
    if (value.kind == Kind::dict || item.is_string()) {
      strings.items.push_back(value.kind == Kind::dict ? item.key : item.text);
    } else {
      strings.certainty = Certainty::partial;
    }
  }
  return strings;
}

/// `value` is a pair of a URL and where its inventory is: `None`, a place, or several.
InventorySource inventory_source(const PythonValue& value, const Place& entry) {
  const auto local = [](const PythonValue& place) {
    return place.is_string() && !contains(place.text, "://") ? place.text : "";
  };
  if (value.items.size() != 2) {
    return {value.key, {""}, entry};
  }
  const std::string site = local(value.items[0]);
  const PythonValue& places = value.items[1];
  InventorySource source{value.key, {}, entry};
  for (const PythonValue& place : places.items.empty() ? std::vector{places} : places.items) {
    const bool is_default = place.kind == Kind::none && !site.empty();
    source.files.push_back(is_default ? site + "/objects.inv" : local(place));
  }
  return source;
}

class ConfigReader {
public:
  ConfigReader(const PythonSettings& settings, std::string path)
      : settings_(settings), path_(std::move(path)),
        unset_(settings.opened_at ? PythonValue{.offset = *settings.opened_at}
                                  : PythonValue{Kind::none, Certainty::exact}),
        extensions_(list("extensions")) {}

  Config read() {
    config_.directory = parent_of(path_);
    config_.path = path_;
    config_.settings = settings_;
    read_extensions();
    config_.extensions = extensions_;
    read_documents();
    read_generators();
    read_markup();
    read_title_labels();
    read_inventories();
    read_output();
    read_ignored_names();
    return std::move(config_);
  }

private:
  /// `None` if it is not set.
  const PythonValue& get(std::string_view name) const {
    const auto known = settings_.values.find(name);
    return known != settings_.values.end() ? known->second : unset_;
  }
  Place place_of(const PythonValue& value) const { return {path_, value.offset}; }
  Strings list(std::string_view name) const {
    Strings strings = strings_of(get(name));
    strings.place = place_of(get(name));
    return strings;
  }
  std::optional<Doubt> computed(std::string_view name) const {
    return only_if(!is_exact(name), Doubt{Reason::computed_setting, place_of(get(name))});
  }
  bool is_exact(std::string_view name) const { return get(name).certainty == Certainty::exact; }
  bool may_be_true(std::string_view name) const {
    return !is_exact(name) ||
           (get(name).kind != Kind::none && !is_one_of(get(name).text, "False 0"));
  }
  std::string text_or(std::string_view name, const std::string& fallback) const {
    return get(name).is_string() ? get(name).text : fallback;
  }
  /// Points at one of these identifiers, if conf.py uses any.
  std::optional<Doubt> uses_any(std::string_view words, Reason reason = Reason::extension) const {
    for (const std::string_view word : split(words, ' ')) {
      if (const auto used = settings_.words.find(word); used != settings_.words.end()) {
        return Doubt{reason, {path_, used->second}};
      }
    }
    return std::nullopt;
  }
  /// The first entry of `extensions` whose name passes `test`.
  template <class Test> std::optional<Doubt> loads_any(const Test& test) const {
    const auto name = std::ranges::find_if(extensions_.items, test);
    if (name == extensions_.items.end()) {
      return std::nullopt;
    }
    const std::vector<PythonValue>& entries = get("extensions").items;
    const auto entry = std::ranges::find(entries, *name, &PythonValue::text);
    return Doubt{Reason::extension, entry != entries.end() ? place_of(*entry) : extensions_.place};
  }
  std::optional<Doubt> loads(std::string_view extension) const {
    return loads_any([&](std::string_view name) { return name == extension; });
  }
  std::optional<Doubt> may_load(std::string_view extension) const {
    return either(loads(extension), extensions_.partial());
  }

  void read_extensions() {
    if (const auto call = uses_any("setup_extension")) {
      extensions_.certainty = Certainty::partial;
      extensions_.place = call->cause;
    }
    const auto unknown = std::ranges::find_if_not(extensions_.items, adds_no_labels);
    if (unknown != extensions_.items.end()) {
      config_.label_supplier = Supplier{*loads(*unknown), *unknown};
    } else if (const auto unlisted = extensions_.partial()) {
      config_.label_supplier = Supplier{*unlisted, "an extension"};
    } else if (const auto hook =
                   uses_any("add_directive add_domain add_source_suffix add_transform connect")) {
      config_.label_supplier = Supplier{*hook, "the code in conf.py"};
    }
    config_.reads_myst = extensions_.has("myst_parser") || extensions_.has("myst_nb");
    config_.reads_docstrings = either(loads_any(renders_docstrings), extensions_.partial());
    config_.uses_breathe = either(loads("exhale"), may_load("breathe"));
    config_.reads_comments = config_.uses_breathe || !config_.label_supplier;
  }

  void read_documents() {
    const Strings suffixes = list("source_suffix");
    config_.suffixes = suffixes.items;
    if (suffixes.items.empty() || !suffixes.is_exact()) {
      config_.suffixes.emplace_back(".rst");
    }
    if (config_.reads_myst) {
      config_.suffixes.emplace_back(".md");
    }
    // An extension can bring a parser for another kind of file, as nbsphinx does.
    const auto may_add_parser = [](std::string_view name) {
      return !adds_no_labels(name) && !name.starts_with("sphinx.ext.");
    };
    config_.has_other_suffixes = either(suffixes.partial(), uses_any("add_source_suffix"),
                                        loads_any(may_add_parser), extensions_.partial());
    config_.excluded = list("exclude_patterns");
    for (const std::string& templates : list("templates_path").items) {
      config_.excluded.items.push_back(templates);
    }
    if (get("include_patterns").kind != Kind::none && list("include_patterns").is_exact()) {
      config_.included = list("include_patterns");
    } else if (!is_exact("include_patterns") || !list("include_patterns").is_exact()) {
      config_.excluded.certainty = Certainty::partial;
    }
  }

  void add_generated(const PythonValue& dict, std::string_view key, const Doubt& extension) {
    const auto item = std::ranges::find(dict.items, key, &PythonValue::key);
    Strings directories = item == dict.items.end() ? strings_of({}) : strings_of(*item);
    directories.place = item == dict.items.end() ? extension.cause : place_of(*item);
    config_.runs_apidoc = either(config_.runs_apidoc, directories.partial());
    for (const std::string& directory : directories.items) {
      config_.generated_directories.push_back({directory, extension});
    }
  }

  void read_generators() {
    constexpr Reason output = Reason::build_output;
    config_.runs_apidoc = uses_any("apidoc run_apidoc generate_apidoc", output);
    // `link_files` is the setting of rst.linker, which writes a copy of a changelog.
    config_.writes_files =
        either(uses_any("copy2 copyfile copytree link_files symlink symlink_to "
                        "urlretrieve write write_bytes write_text writelines",
                        output),
               only_if(settings_.words.contains("shutil"), uses_any("copy move", output)));
    config_.runs_exhale = loads("exhale");
    if (config_.runs_exhale) {
      add_generated(get("exhale_args"), "containmentFolder", *config_.runs_exhale);
    }
    if (const auto gallery = loads("sphinx_gallery.gen_gallery")) {
      add_generated(get("sphinx_gallery_conf"), "gallery_dirs", *gallery);
    }
    for (const PythonValue& module : get("apidoc_modules").items) {
      add_generated(
          module, "destination",
          loads("sphinx.ext.apidoc").value_or(Doubt{Reason::extension, place_of(module)}));
    }
    struct Generator {
      const char* extension;
      const char* setting;
      const char* fallback;
    };
    for (const Generator generator :
         {Generator{"autoapi.extension", "autoapi_root", "autoapi"},
          {"autodoc2", "autodoc2_output_dir", "apidocs"},
          {"sphinxcontrib.apidoc", "apidoc_output_dir", "api"},
          {"sphinx_automodapi.automodapi", "automodapi_toctreedirnm", "api"}}) {
      if (const auto extension = loads(generator.extension)) {
        config_.generated_directories.push_back(
            {text_or(generator.setting, generator.fallback), *extension});
        config_.runs_apidoc = either(config_.runs_apidoc, computed(generator.setting));
      }
    }
  }

  void read_markup() {
    config_.prolog = {text_or("rst_prolog", ""), place_of(get("rst_prolog"))};
    config_.epilog = {text_or("rst_epilog", ""), place_of(get("rst_epilog"))};
    config_.computes_prolog_or_epilog = either(computed("rst_prolog"), computed("rst_epilog"));
    const Strings global = list("global_substitutions");
    config_.adds_substitutions =
        either(only_if(!global.items.empty(), Doubt{Reason::extension, global.place}),
               uses_any("substitution_defs note_substitution_def"));
    config_.own_roles = list("extlinks");
    config_.has_own_slugs = uses_any("myst_heading_slug_func");
    config_.default_role = text_or("default_role", "");
    if (settings_.values.contains("primary_domain")) {
      config_.primary_domain = text_or("primary_domain", "");
    }
    config_.language = text_or("language", "en");
    config_.myst_links_are_urls =
        is_exact("myst_all_links_external") && may_be_true("myst_all_links_external");
  }

  void read_title_labels() {
    constexpr std::string_view prefix = "autosectionlabel_prefix_document";
    const bool is_on = may_load("sphinx.ext.autosectionlabel").has_value();
    config_.title_labels = is_on && (!is_exact(prefix) || !may_be_true(prefix));
    config_.prefixed_title_labels = is_on && may_be_true(prefix);
    const PythonValue& depth = get("autosectionlabel_maxdepth");
    if (depth.certainty == Certainty::exact && depth.text != "0") {
      std::from_chars(depth.text.data(), depth.text.data() + depth.text.size(),
                      config_.title_label_depth);
    }
  }

  void read_inventories() {
    // One extension may load another, and fill in its settings.
    const bool is_set_up_elsewhere =
        config_.label_supplier && !may_load("sphinx.ext.intersphinx") &&
        std::ranges::any_of(std::views::keys(settings_.words),
                            [](std::string_view word) { return contains(word, "intersphinx"); });
    if (!may_load("sphinx.ext.intersphinx") && !is_set_up_elsewhere) {
      return;
    }
    const PythonValue& mapping = get("intersphinx_mapping");
    for (const PythonValue& item : mapping.items) {
      config_.inventories.push_back(inventory_source(item, place_of(item)));
    }
    if (mapping.certainty == Certainty::partial || is_set_up_elsewhere) {
      config_.inventories.push_back(
          {"",
           {""},
           is_set_up_elsewhere ? config_.label_supplier->doubt.cause : place_of(mapping)});
    }
    const Strings disabled = list("intersphinx_disabled_reftypes");
    config_.inventories_supply_documents =
        get("intersphinx_disabled_reftypes").kind == Kind::list && !disabled.has("std:doc") &&
        !disabled.has("std:*") && !disabled.has("*");
  }

  void read_output() {
    config_.extra_paths = list("html_extra_path");
    config_.static_paths = list("html_static_path");
    config_.additional_pages = list("html_additional_pages");
    config_.redirects_pages = uses_any("redirects rediraffe_redirects");
    config_.rewrites_links = uses_any("refuri");
    config_.page_suffix = is_exact("html_file_suffix") ? text_or("html_file_suffix", ".html") : "";
  }

  void read_ignored_names() {
    config_.suppressed_warnings = list("suppress_warnings");
    if (!may_be_true("nitpicky")) {
      return;
    }
    for (const std::string_view setting : {"nitpick_ignore", "nitpick_ignore_regex"}) {
      for (const PythonValue& pair : get(setting).items) {
        if (pair.items.size() == 2) {
          config_.ignored_names.push_back(
              {pair.items[0].text, pair.items[1].text, setting.ends_with("regex"), place_of(pair)});
        }
      }
    }
  }

  const PythonSettings& settings_;
  std::string path_;
  PythonValue unset_;
  Strings extensions_;
  Config config_;
};

} // namespace

std::optional<Doubt> Config::suppresses(std::string_view warning) const {
  const std::string type(warning.substr(0, warning.find('.')));
  return only_if(suppressed_warnings.has(warning) || suppressed_warnings.has(type) ||
                     suppressed_warnings.has(type + ".*"),
                 Doubt{Reason::waived, suppressed_warnings.place});
}

std::optional<Doubt> Config::hides_inventories() const {
  const Doubt own{Reason::remote_inventory, the_link_itself};
  return only_if(inventories.empty(),
                 label_supplier ? label_supplier->doubt : lacks_conf_py.value_or(own));
}

bool is_sphinx_config(const PythonSettings& settings) {
  return std::ranges::any_of(std::views::keys(settings.words), [](const std::string& word) {
    return word.starts_with("html_") || word.starts_with("rst_") || word.starts_with("sphinx") ||
           is_one_of(word,
                     "exclude_patterns extensions master_doc nitpicky numfig project root_doc "
                     "source_suffix");
  });
}

Config make_config(const PythonSettings& settings, std::string path) {
  return ConfigReader(settings, std::move(path)).read();
}

Config assumed_config(std::string toctree_path) {
  Config config;
  config.lacks_conf_py = Doubt{Reason::no_project, {std::move(toctree_path)}};
  config.has_other_suffixes = config.reads_docstrings = config.uses_breathe = config.runs_exhale =
      config.lacks_conf_py;
  return config;
}

} // namespace doclint::sphinx
