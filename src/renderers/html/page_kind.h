#pragma once

#include "doclint/links/links.h"
#include "doclint/syntax/html/page.h"

namespace doclint::html {

/// What `/` means on a page.
struct SiteRoot {
  std::string path;
  bool is_guess = false;
};

/// `Context::root_for`, unless that is a checkout or a working directory which only holds the site.
SiteRoot site_root(const Context& run, const Input& input);

/// Whether it is a generator's template, whose links are relative to pages that are made later.
bool is_template(const HtmlPage& page, std::string_view text, const std::string& path,
                 const SiteRoot& root);

/// Excuses a missing file where nobody said that the page is part of a served site.
Resolution under_guessed_root(const Context& run, std::string_view url, const LinkContext& context,
                              Resolution resolution);

} // namespace doclint::html
