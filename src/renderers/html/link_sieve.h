#pragma once

#include "doclint/links/links.h"
#include "site_index.h"

namespace doclint::html {

/// Passes the links that are plainly fine, without allocating. It never decides that a link is
/// wrong: whatever it does not pass goes to the resolver and the rules. One thread uses it.
class LinkSieve {
public:
  LinkSieve(const Context& run, const SiteIndex& index);

  /// `context` must last until the next call.
  void turn_to(PageNumber number, const Input& input, const LinkContext& context);
  /// A link to an anchor that the index cannot vouch for yet passes if `pending` is given, and its
  /// need is added there.
  bool passes(std::string_view url, std::vector<AnchorNeed>* pending);
  /// The page under check that the URL leads to.
  std::optional<PageNumber> page_at(std::string_view url);

private:
  /// A page's number, or one of these.
  using Place = std::uint32_t;
  static constexpr Place in_doubt = ~Place{0};
  static constexpr Place not_judged = in_doubt - 1; ///< another site, or a file without ids
  static constexpr Place other_page = in_doubt - 2; ///< HTML that is not under check

  struct Memo {
    std::uint64_t key = 0;
    Place place = in_doubt;
  };

  Place place_of(std::string_view address);
  Place look_up(std::string_view address) const;
  const Entry* plain_file(std::string_view address) const;
  bool has_anchor(PageNumber page, std::string_view fragment, std::vector<AnchorNeed>* pending);

  const Context& run_;
  const SiteIndex& index_;
  std::vector<Memo> memo_;
  PageNumber number_ = 0;
  const Entry* directory_ = nullptr;
  const LinkContext* context_ = nullptr;
  std::uint64_t seed_ = 0; ///< stands for all that an address is resolved against
};

} // namespace doclint::html
