#include "generators.h"
#include "hugo_model.h"

#include "doclint/base/paths.h"

#include <algorithm>

namespace doclint::markdown {
namespace {

/// `mark` itself, and the files of `config/_default`.
std::vector<SettingsFile> hugo_settings(const Entry& mark) {
  std::vector<SettingsFile> files;
  if (mark.is_file()) {
    files.push_back(read_settings(mark));
  }
  if (const Entry* defaults = mark.parent()->find("config/_default")) {
    for (const Entry& file : defaults->children()) {
      if (file.is_file() && is_one_of(extension_of(file.name()), ".json .toml .yaml .yml")) {
        files.push_back(read_settings(file));
      }
    }
  }
  return files;
}

/// Many programs have a `config.toml` or a `config` directory.
bool configures_hugo_or_zola(const Entry& mark) {
  if (!mark.name().starts_with("config")) {
    return true;
  }
  if (mark.parent()->child("content") == nullptr) {
    return false;
  }
  if (mark.name() == "config") {
    return mark.child("_default") != nullptr;
  }
  const SettingsFile settings = read_settings(mark);
  return !settings.error.empty() || find_nested(settings.root, "baseURL") != nullptr ||
         find_nested(settings.root, "base_url") != nullptr;
}

/// In `config/_default`, a file such as `languages.toml` holds the one key that it is named after.
YamlValue merged_hugo_settings(const std::vector<SettingsFile>& files) {
  YamlValue merged{.kind = YamlValue::Kind::map};
  YamlValue languages{.kind = YamlValue::Kind::map, .key = "languages", .line = 1};
  for (const SettingsFile& file : files) {
    const std::vector<std::string_view> parts = split(file_name_of(file.path), '.');
    YamlValue whole = file.root;
    whole.line = 1;
    if (is_one_of(parts.front(), "config hugo")) {
      std::ranges::move(whole.items, std::back_inserter(merged.items));
    } else if (parts.size() == 2) {
      whole.key = parts.front();
      merged.items.push_back(whole[parts.front()].is_null() ? whole : whole[parts.front()]);
    } else if (parts.front() == "languages") {
      whole.key = parts[1];
      languages.items.push_back(std::move(whole));
    }
  }
  if (!languages.items.empty()) {
    merged.items.push_back(std::move(languages));
  }
  return merged;
}

std::vector<HugoMount> hugo_mounts(const YamlValue& settings, const std::string& directory) {
  const std::string& chosen = entry_ignoring_case(settings, "defaultContentLanguage").text;
  const std::string language = chosen.empty() ? "en" : ascii_lower(chosen);
  std::vector<HugoMount> mounts;
  for (const YamlValue& mount : settings["module"]["mounts"].items) {
    const std::string target = join_path("/", mount["target"].text);
    std::vector<std::string> languages = texts_of(mount["sites"]["matrix"]["languages"]);
    if (languages.empty()) {
      languages.push_back(mount["lang"].text.empty() ? language : mount["lang"].text);
    }
    const bool is_filtered = !mount["includeFiles"].is_null() || !mount["files"].is_null();
    for (const std::string& each : languages) {
      if (is_within(target, "/content")) {
        mounts.push_back({join_path(directory, mount["source"].text),
                          join_path("/", relative_path(target, "/content")), ascii_lower(each),
                          is_filtered});
      }
    }
  }
  if (!mounts.empty()) {
    return mounts;
  }
  for (const YamlValue& each : settings["languages"].items) {
    if (const std::string& own = entry_ignoring_case(each, "contentDir").text; !own.empty()) {
      mounts.push_back({join_path(directory, own), "/", ascii_lower(each.key)});
    }
  }
  if (std::ranges::count(mounts, language, &HugoMount::language) == 0) {
    const std::string& shared = entry_ignoring_case(settings, "contentDir").text;
    mounts.push_back({join_path(directory, shared.empty() ? "content" : shared), "/", language});
  }
  return mounts;
}

} // namespace

std::optional<Site> hugo_or_zola_site(const Context& run, const Entry& mark) {
  if (!configures_hugo_or_zola(mark)) {
    return std::nullopt;
  }
  const std::vector<SettingsFile> files = hugo_settings(mark);
  if (mark.name() == "zola.toml" || (!files.empty() && !files.front().root["base_url"].is_null())) {
    return zola_site(run, files.front());
  }
  YamlValue settings = merged_hugo_settings(files);
  const auto is_set = [&](std::string_view key) { return find_nested(settings, key) != nullptr; };
  Site site = site_at(mark.path(), "content", {Generator::hugo});
  site.url = entry_ignoring_case(settings, "baseURL").text;
  site.static_directories = {site.directory + "/static"};
  site.has_known_syntax = !is_set("defaultMarkdownHandler");
  site.has_bracket_math = is_set("passthrough");
  site.template_directories = {"layouts", "themes"};
  site.has_term_ids = is_set("autoDefinitionTermID");
  for (const char* key : {"autoHeadingIDType", "autoIDType"}) {
    if (const YamlValue* type = find_nested(settings, key);
        type != nullptr && type->text != "github") {
      site.flavor.any_heading_ids = true;
      site.unknown_ids = Doubt{Reason::generated_id, site.configuration};
    }
  }
  std::vector<HugoMount> mounts = hugo_mounts(settings, site.directory);
  for (const HugoMount& mount : mounts) {
    // A README that is mounted alone is read on GitHub too.
    if (!mount.is_filtered && run.tree().is_directory(mount.source)) {
      site.contents.push_back(mount.source);
    }
  }
  // Languages with a `baseURL` each are sites of their own.
  if (find_nested(settings["languages"], "baseURL") == nullptr &&
      lies_in_checkout(run, site.directory)) {
    site.model = hugo_model(run, site, std::move(settings), std::move(mounts));
  }
  for (const SettingsFile& file : files) {
    doubt_if_unparsed(file, site);
  }
  return site;
}

} // namespace doclint::markdown
