// Turns the settings of conf.py into a Config.

#include "conf_code.h"
#include "doclint/base/paths.h"
#include "extensions.h"
#include "root_evidence.h"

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
  } else if (value.kind == Kind::string) {
    strings.certainty = Certainty::partial;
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

/// Whether each `{}` or `%` field stands after the name that its line defines.
bool fields_define_no_names(std::string_view markup) {
  return std::ranges::all_of(split(markup, '\n'), [](std::string_view line) {
    const std::size_t field = line.find_first_of("{%");
    return field == npos || (line.find(": ") < field && !contains(line, "include::"));
  });
}

class ConfigReader {
public:
  ConfigReader(const Context& run, const PythonSettings& settings, std::string path,
               const Entry& root)
      : run_(run), root_(root), settings_(settings), path_(std::move(path)),
        unset_(settings.opened_at ? PythonValue{.offset = *settings.opened_at}
                                  : PythonValue{Kind::none, Certainty::exact}),
        extensions_(list("extensions")) {}

  Config read() {
    config_.directory = parent_of(path_);
    config_.path = path_;
    config_.settings = settings_;
    read_extensions();
    config_.extensions = extensions_;
    read_markdown();
    read_notebooks();
    read_documents();
    read_generators();
    if (run_.settings().generated && run_.settings().generated->empty()) {
      config_.runs_apidoc = config_.writes_files = std::nullopt;
      config_.written_names.clear();
      config_.written_suffixes.clear();
    }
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
    const auto entry = std::ranges::find_if(code_.extensions, test, &Extension::name);
    return entry == code_.extensions.end() ? std::nullopt
                                           : std::optional(Doubt{Reason::extension, entry->place});
  }
  std::optional<Doubt> loads(std::string_view extension) const {
    return loads_any([&](std::string_view name) { return name == extension; });
  }
  std::optional<Doubt> may_load(std::string_view extension) const {
    return either(loads(extension), extensions_.partial());
  }

  void read_extensions() {
    std::vector<Extension> listed;
    for (const PythonValue& entry : get("extensions").items) {
      if (entry.is_string()) {
        listed.push_back({entry.text, place_of(entry)});
      }
    }
    code_ = read_conf_code(run_, std::move(listed), config_);
    if (code_.loads_computed_extension) {
      extensions_.certainty = Certainty::partial;
      extensions_.place = code_.loads_computed_extension->cause;
    }
    extensions_.items.clear();
    for (const Extension& extension : code_.extensions) {
      extensions_.items.push_back(extension.name);
      if (extension.adds_labels && !config_.label_supplier) {
        config_.label_supplier = Supplier{*extension.adds_labels, extension.name};
      }
      if (extension.is_unread && !unread_extension_) {
        unread_extension_ = Doubt{Reason::extension, extension.place};
      }
    }
    unread_extension_ = either(unread_extension_, extensions_.partial());
    add_supplier(extensions_.partial(), "an extension");
    add_supplier(code_.adds_labels, "the code in conf.py");
    add_supplier(only_if(loads("myst_nb").has_value(), uses_any("nb_custom_formats")), "myst_nb");
    if (loads("sphinx.ext.autosummary")) {
      add_supplier(label_in_templates(run_, config_.directory, list("templates_path").items),
                   "a template of autosummary");
    }
    config_.reads_docstrings = either(loads_any(renders_docstrings), unread_extension_);
    config_.uses_breathe = either(loads("exhale"), may_load("breathe"));
    config_.reads_comments = config_.uses_breathe || !config_.label_supplier;
  }

  void add_supplier(const std::optional<Doubt>& doubt, std::string name) {
    if (doubt && !config_.label_supplier) {
      config_.label_supplier = Supplier{*doubt, std::move(name)};
    }
  }

  /// An extension that was not read may load MyST. Its settings or its pages give that away.
  bool loads_myst_unseen() const {
    const auto is_setting = [](const std::string& name) { return name.starts_with("myst_"); };
    const auto is_rival = [](std::string_view name) {
      return is_one_of(name, "m2r m2r2 sphinx_mdinclude");
    };
    return unread_extension_ && !loads_any(is_rival) &&
           (std::ranges::any_of(std::views::keys(settings_.values), is_setting) ||
            builds_markdown(run_, root_));
  }

  void read_markdown() {
    const bool loads_myst = loads("myst_parser") || loads("myst_nb");
    config_.uses_recommonmark =
        !loads_myst && (loads("recommonmark") || uses_any("CommonMarkParser"));
    const NamedRenderer* named = run_.settings().renderer_of(join_path(root_.path(), "index"));
    config_.reads_myst = loads_myst || config_.uses_recommonmark ||
                         (named != nullptr && named->name == "sphinx") || loads_myst_unseen();
    const PythonValue& depth = get("myst_heading_anchors");
    const bool may_be_set_unseen = unread_extension_ || code_.adds_labels || !loads_myst;
    if (config_.uses_recommonmark ||
        (depth.certainty == Certainty::exact && (depth.kind != Kind::none || !may_be_set_unseen))) {
      config_.slug_depth = 0;
      std::from_chars(depth.text.data(), depth.text.data() + depth.text.size(), config_.slug_depth);
    }
    if (loads("sphinx_external_toc") || unread_extension_) {
      const std::string toc = join_path(root_.path(), text_or("external_toc_path", "_toc.yml"));
      // Where a template stands beside it, the file is the build's.
      for (const std::string& file : {toc, toc + ".in"}) {
        config_.external_toc = run_.tree().is_file(file) ? file : config_.external_toc;
      }
    }
  }

  /// An extension that was not read may load either reader. Settings give that away, and so does
  /// MyST where `conf.py` does not load it.
  void read_notebooks() {
    const auto is_set = [&](std::string_view prefix) {
      const auto has_prefix = [&](const std::string& name) { return name.starts_with(prefix); };
      return unread_extension_ &&
             std::ranges::any_of(std::views::keys(settings_.values), has_prefix);
    };
    if (!loads("myst_nb") && (loads("nbsphinx") || is_set("nbsphinx_"))) {
      config_.notebook_reader = NotebookReader::nbsphinx;
      config_.notebook_formats = list("nbsphinx_custom_formats");
    } else if (loads("myst_nb") || is_set("nb_") ||
               (config_.reads_myst && unread_extension_ && !loads("myst_parser") &&
                !config_.uses_recommonmark)) {
      config_.notebook_reader = NotebookReader::myst_nb;
      config_.notebook_formats = list("nb_custom_formats");
    }
  }

  void read_documents() {
    const Strings suffixes = list("source_suffix");
    config_.suffixes = suffixes.items;
    if (suffixes.items.empty() || !suffixes.is_exact()) {
      config_.suffixes.emplace_back(".rst");
    }
    if (config_.notebook_reader != NotebookReader::none) {
      config_.suffixes.emplace_back(".ipynb");
    }
    if (config_.reads_myst || config_.nbsphinx_reads_markdown()) {
      config_.suffixes.emplace_back(".md");
    }
    if (loads("nbsphinx_link")) {
      config_.suffixes.emplace_back(".nblink");
    }
    // An extension can bring a parser for another kind of file.
    config_.has_other_suffixes = either(suffixes.partial(), code_.adds_suffixes,
                                        config_.notebook_formats.partial(), unread_extension_);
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
    config_.writes_files = either(config_.writes_files, uses_any("link_files", output));
    config_.runs_gallery = may_load("sphinx_gallery.gen_gallery");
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

  /// The text of a setting that is made of literals and of files in the checkout.
  std::optional<std::string> text_from_files(std::string_view name) const {
    const auto pieces = settings_.texts.find(name);
    if (pieces == settings_.texts.end() || settings_.opened_at) {
      return std::nullopt;
    }
    std::string text;
    for (const TextPiece& piece : pieces->second) {
      const std::string path = piece.is_file ? join_path(config_.directory, piece.text) : "";
      const bool is_usable = piece.is_file && run_.tree().is_file(path) && run_.may_quote(path) &&
                             !config_.written_names.contains(without_extension(file_name_of(path)));
      const auto contents = is_usable ? run_.files().try_read_text(path) : std::nullopt;
      constexpr std::size_t longest_text = std::size_t{16} << 20U;
      if ((piece.is_file && !contents) || text.size() > longest_text) {
        return std::nullopt;
      }
      text += contents.value_or(piece.text);
    }
    return text;
  }

  MarkupSetting markup_setting(std::string_view name) {
    const PythonValue& value = get(name);
    if (std::optional<std::string> text = text_from_files(name)) {
      return {std::move(*text), place_of(value)};
    }
    const bool is_known =
        value.is_string() || (value.certainty == Certainty::at_most && value.kind == Kind::string &&
                              fields_define_no_names(value.text));
    config_.computes_prolog_or_epilog =
        either(config_.computes_prolog_or_epilog, only_if(!is_known, computed(name)));
    return {is_known ? value.text : "", place_of(value)};
  }

  void read_markup() {
    config_.prolog = markup_setting("rst_prolog");
    config_.epilog = markup_setting("rst_epilog");
    const Strings global = list("global_substitutions");
    config_.adds_substitutions =
        either(config_.adds_substitutions, only_if(uses_any("global_substitutions").has_value(),
                                                   Doubt{Reason::extension, global.place}));
    config_.own_roles = list("extlinks");
    config_.has_own_slugs = uses_any("myst_heading_slug_func");
    config_.default_role = text_or("default_role", "");
    if (settings_.values.contains("primary_domain")) {
      config_.primary_domain = text_or("primary_domain", "");
    }
    config_.language = text_or("language", "en");
    config_.allows_touching_markup = allows_touching_markup(run_, config_.directory);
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
        unread_extension_ && !may_load("sphinx.ext.intersphinx") &&
        std::ranges::any_of(std::views::keys(settings_.words),
                            [](std::string_view word) { return contains(word, "intersphinx"); });
    if (!may_load("sphinx.ext.intersphinx") && !is_set_up_elsewhere) {
      return;
    }
    config_.project_name = ascii_lower(text_or("project", ""));
    const PythonValue& mapping = get("intersphinx_mapping");
    for (const PythonValue& item : mapping.items) {
      config_.inventories.push_back(inventory_source(item, place_of(item)));
    }
    if (mapping.certainty == Certainty::partial || is_set_up_elsewhere) {
      config_.inventories.push_back(
          {"", {""}, is_set_up_elsewhere ? unread_extension_->cause : place_of(mapping)});
    }
    const Strings disabled = list("intersphinx_disabled_reftypes");
    if (get("intersphinx_disabled_reftypes").kind == Kind::list) {
      config_.own_reference_types = disabled.certainty == Certainty::at_most ? Strings{} : disabled;
    }
  }

  void read_output() {
    config_.extra_paths = list("html_extra_path");
    config_.static_paths = list("html_static_path");
    config_.additional_pages = list("html_additional_pages");
    for (const std::string_view setting : {"redirects", "rediraffe_redirects"}) {
      if (settings_.values.contains(setting)) {
        config_.redirected_pages = list(setting);
        // The setting may also name a file, or hold patterns.
        if (get(setting).kind != Kind::dict ||
            std::ranges::any_of(config_.redirected_pages.items,
                                [](const std::string& page) { return contains(page, '*'); })) {
          config_.redirected_pages.certainty = Certainty::partial;
        }
      }
    }
    config_.page_suffix = is_exact("html_file_suffix") ? text_or("html_file_suffix", ".html") : "";
  }

  void read_ignored_names() {
    config_.suppressed_warnings = list("suppress_warnings");
    config_.is_nitpicky = is_exact("nitpicky") && may_be_true("nitpicky");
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

  const Context& run_;
  const Entry& root_;
  const PythonSettings& settings_;
  std::string path_;
  PythonValue unset_;
  Strings extensions_;
  ConfCode code_;
  /// An extension that is neither known nor in the checkout, or a computed list of them.
  std::optional<Doubt> unread_extension_;
  Config config_;
};

} // namespace

Config make_config(const Context& run, const PythonSettings& settings, std::string path,
                   const Entry& root) {
  return ConfigReader(run, settings, std::move(path), root).read();
}

} // namespace doclint::sphinx
