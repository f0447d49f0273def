#pragma once

#include "hugo_content.h"

namespace doclint::markdown {

/// `settings` holds those of all the site's files.
std::shared_ptr<const SiteModel> hugo_model(const Context& run, const Site& site,
                                            YamlValue settings, std::vector<HugoMount> mounts);

} // namespace doclint::markdown
