#pragma once

#include "link_sieve.h"
#include "page_kind.h"

namespace doclint::html {

/// Reads one page after another into the same buffers. One thread uses it.
class PageReader {
public:
  PageReader(const Context& run, const SiteIndex& index) : sieve(run, index), run_(run) {}

  /// Fills the members. Reports a page that cannot be read, and returns false.
  bool read(PageNumber number, const Input& input, bool with_prose);
  bool has_suppression() const;

  std::string_view text;
  HtmlPage page;
  LinkContext context;
  bool root_is_guess = false;
  LinkSieve sieve;

private:
  const Context& run_;
  std::string bytes_;
  std::string converted_;
  const Entry* directory_ = nullptr;
  std::string directory_path_;
};

} // namespace doclint::html
