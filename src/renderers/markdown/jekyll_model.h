#pragma once

#include "settings_file.h"
#include "site_model.h"

namespace doclint::markdown {

/// `rewrites_links` is set where jekyll-relative-links turns `a.md` into its page's address.
std::shared_ptr<const SiteModel> jekyll_model(const Context& run, SettingsFile settings,
                                              std::string source, bool rewrites_links);

} // namespace doclint::markdown
