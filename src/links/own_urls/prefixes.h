#pragma once

#include "repositories.h"
#include "url_target.h"

namespace doclint {

/// The prefixes under which forges and notebook viewers show the default branch.
void add_repository_prefixes(const Context& run, const OwnRepository& repository,
                             std::vector<OwnPrefix>& prefixes);
/// Those of the sites that a checkout publishes. `named` are the values of `--site-url`.
void add_site_prefixes(const Context& run, const OwnRepository& repository,
                       std::span<const std::string> named, std::vector<OwnPrefix>& prefixes);

/// The sites that are configured in `top`, or where projects keep their manuals below it.
std::vector<PublishedSite> find_sites(const Context& run, const Entry& top);
/// The directories that the run checks and that look like the top of a built site.
std::vector<const Entry*> find_built_sites(const Context& run, const std::string& top);

/// `host/path` for `https://www.host/path`; empty for what is no web URL.
std::string_view without_scheme(std::string_view url);
/// Whether it is the folder of a language, such as `en` or `pt-br`.
bool is_language_folder(std::string_view name);

/// The folders in which versioned sites publish their default branch.
inline constexpr std::string_view development_folders =
    "dev devel develop development latest main master nightly unstable";

} // namespace doclint
