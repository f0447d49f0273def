#include "cargo_features.h"

#include <algorithm>

namespace doclint::rust {
namespace {

using Arguments = std::vector<std::string>;

Arguments texts_of(Setting list) {
  Arguments texts;
  for_each_element(list, [&](Setting element) { texts.push_back(text_of(element)); });
  return texts;
}

/// The values of `--flag value` and `--flag=value`.
Arguments values_of(const std::string& flag, const Arguments& arguments) {
  Arguments values;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    if (arguments[i] == flag && i + 1 < arguments.size()) {
      values.push_back(arguments[++i]);
    } else if (arguments[i].starts_with(flag + '=') || arguments[i].starts_with(flag + ' ')) {
      values.push_back(arguments[i].substr(flag.size() + 1));
    }
  }
  return values;
}

constexpr std::string_view every_feature = "*";

Arguments features_asked_of_docs_rs(Setting docs_rs) {
  Arguments asked = texts_of(docs_rs["features"]);
  const Arguments cargo = texts_of(docs_rs["cargo-args"]);
  std::ranges::move(values_of("--features", cargo), std::back_inserter(asked));
  const auto has_flag = [&](const std::string& flag) {
    return docs_rs[flag].value_or(false) || std::ranges::count(cargo, "--" + flag) > 0;
  };
  if (has_flag("all-features")) {
    asked.emplace_back(every_feature);
  }
  if (!has_flag("no-default-features")) {
    asked.emplace_back("default");
  }
  // Docs.rs joins the list with spaces, and Cargo splits it at spaces and commas.
  Arguments features;
  for (const std::string& list : asked) {
    const std::string spaced = replace_all(list, ",", " ");
    const std::vector<std::string_view> names = split(spaced, ' ');
    features.insert(features.end(), names.begin(), names.end());
  }
  return features;
}

StringSet with_implied_features(Arguments pending, Setting manifest) {
  const std::string own_prefix = text_of(manifest["package"]["name"]) + '/';
  StringSet enabled;
  while (!pending.empty()) {
    std::string feature = std::move(pending.back());
    pending.pop_back();
    feature.erase(0, feature.starts_with(own_prefix) ? own_prefix.size() : 0);
    // `dep/feature` also turns on the feature that is named after `dep`.
    feature.resize(std::min(feature.size(), feature.find('/')));
    if (!enabled.insert(feature).second) {
      continue;
    }
    if (feature == every_feature) {
      const auto enable = [&](std::string_view name, Setting) { pending.emplace_back(name); };
      for_each_entry(manifest["features"], enable);
      for_each_dependency(manifest, enable);
    }
    std::ranges::move(texts_of(manifest["features"][feature]), std::back_inserter(pending));
  }
  return enabled;
}

} // namespace

DocsBuild read_docs_build(Setting manifest, const Settings& settings) {
  const Setting metadata = manifest["package"]["metadata"];
  const Setting docs_rs = metadata["docs.rs"] ? metadata["docs.rs"] : metadata["docs"]["rs"];
  DocsBuild build{.features = with_implied_features(
                      settings.features.value_or(features_asked_of_docs_rs(docs_rs)), manifest),
                  .options = {"docsrs="},
                  .is_known = true};
  for (const std::string_view key : {"rustdoc-args", "rustc-args"}) {
    for (const std::string& written : values_of("--cfg", texts_of(docs_rs[key]))) {
      const std::string option = replace_all(replace_all(written, "\"", ""), " ", "");
      build.options.insert(contains(option, '=') ? option : option + '=');
    }
  }
  constexpr std::string_view usual_target = "x86_64-unknown-linux-gnu";
  build.is_for_linux = text_of(docs_rs["default-target"],
                               text_of(docs_rs["targets"][0], usual_target)) == usual_target;
  return build;
}

} // namespace doclint::rust
