#pragma once

#include "doclint/core/context.h"

namespace doclint {

struct Redirect {
  std::string from;
  std::string to;
  std::uint32_t line;
  bool answers_not_found;

  /// A rule for every address gives the page for those that are not found.
  bool names_a_page() const { return !answers_not_found && from.find_first_of("*:(") != 1; }
};

/// The rules of a `_redirects`, `netlify.toml` or `vercel.json`, as they are written.
std::vector<Redirect> read_redirects(const Entry& file);

/// The rules by which a host leads old addresses on.
class RedirectList {
public:
  explicit RedirectList(const Entry& file);

  /// The first rule that matches decides. `path` is normal, and starts with `/`.
  std::optional<Redirect> follow(const std::string& path) const;

private:
  StringMap<Redirect> exact_;
  std::vector<Redirect> with_wildcards_;
};

/// Reads each file once. Null if the checkout has no such file.
const RedirectList* redirects_in(const Context& run, const std::string& file);

} // namespace doclint
