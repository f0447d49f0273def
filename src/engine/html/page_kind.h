#pragma once

#include "doclint/engine/run.h"
#include "doclint/markup/html_page.h"

namespace doclint::html {

/// What `/` means on a page.
struct SiteRoot {
  std::string path;
  bool is_guess = false;
};

/// `Run::root_for`, unless that is a checkout or a working directory which only holds the site.
SiteRoot site_root(const Run& run, const Input& input);

/// Whether it is a generator's template, whose links are relative to pages that are made later.
bool is_template(const HtmlPage& page, std::string_view text, std::string_view path_in_root);

} // namespace doclint::html
