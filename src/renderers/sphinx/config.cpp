#include "config.h"

#include "doclint/base/paths.h"

#include <ranges>

namespace doclint::sphinx {

std::optional<Doubt> Config::may_write(std::string_view file) const {
  // A document is asked for by the name of its page or stem, or with another source's suffix.
  const std::string_view wanted = extension_of(file);
  const auto is_source = [&](std::string_view suffix) {
    return std::ranges::count(suffixes, suffix) > 0 ||
           (has_other_suffixes && is_one_of(suffix, ".ipynb .md .py"));
  };
  const bool may_be_document = wanted.empty() || wanted == page_suffix ||
                               is_one_of(wanted, ".html .rst") || is_source(wanted);
  for (const auto& [suffix, doubt] : written_suffixes) {
    if (suffix == wanted || wanted == ".*" || (may_be_document && is_source(suffix))) {
      return doubt;
    }
  }
  for (; file.size() > 1 && !written_names.empty() && file != directory; file = parent_of(file)) {
    const auto written = written_names.find(without_extension(file_name_of(file)));
    if (written != written_names.end()) {
      return written->second;
    }
  }
  return writes_files;
}

bool Config::falls_back_on_inventories(std::string_view type) const {
  return !own_reference_types.has("*") && !own_reference_types.has("std:*") &&
         !own_reference_types.has("std:" + std::string(type));
}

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

Config assumed_config(std::string toctree_path) {
  Config config;
  config.lacks_conf_py = Doubt{Reason::no_project, {std::move(toctree_path)}};
  config.has_other_suffixes = config.reads_docstrings = config.uses_breathe = config.runs_exhale =
      config.runs_gallery = config.lacks_conf_py;
  return config;
}

} // namespace doclint::sphinx
