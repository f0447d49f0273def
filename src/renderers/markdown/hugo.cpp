#include "generators.h"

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

} // namespace

std::optional<Site> hugo_or_zola_site(const Entry& mark) {
  if (!configures_hugo_or_zola(mark)) {
    return std::nullopt;
  }
  const std::vector<SettingsFile> files = hugo_settings(mark);
  const auto is_set = [&](std::string_view key) {
    return std::ranges::any_of(
        files, [&](const SettingsFile& file) { return find_nested(file.root, key) != nullptr; });
  };
  Site site = site_at(mark.path(), "content");
  site.has_known_syntax = !is_set("defaultMarkdownHandler");
  site.has_bracket_math = is_set("passthrough");
  for (const SettingsFile& file : files) {
    doubt_if_unparsed(file, site);
  }
  return site;
}

} // namespace doclint::markdown
