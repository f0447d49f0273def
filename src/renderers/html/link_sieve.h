#pragma once

#include "doclint/links/links.h"
#include "doclint/links/url_map.h"
#include "site_index.h"

namespace doclint::html {

/// What the sieve makes of a link. All but `left` are only counted.
enum class Sieved : std::uint8_t { holds, external, other_scheme, left };

/// Settles the links that are plainly fine, without allocating. It never decides that a link is
/// wrong: what it leaves goes to the resolver and the rules. One thread uses it.
class LinkSieve {
public:
  LinkSieve(const Context& run, const SiteIndex& index);

  /// `context` must last until the next call.
  void turn_to(PageNumber number, const Input& input, const LinkContext& context);
  /// A link to an anchor that the index cannot vouch for yet holds if `pending` is given, and its
  /// need is added there.
  Sieved sieve(std::string_view url, std::vector<AnchorNeed>* pending);
  /// The page under check that the URL leads to.
  std::optional<PageNumber> page_at(std::string_view url);
  /// The style sheets that links have led to, which the caller may take.
  std::vector<const Entry*> style_sheets;

private:
  /// A page's number, or one of these.
  using Place = std::uint32_t;
  static constexpr Place in_doubt = ~Place{0};
  static constexpr Place other_site = in_doubt - 1;
  static constexpr Place other_scheme = in_doubt - 2;
  static constexpr Place file_without_ids = in_doubt - 3;
  static constexpr Place other_page = in_doubt - 4; ///< HTML that is not under check

  struct Memo {
    std::uint64_t key = 0;
    Place place = in_doubt;
  };

  Place place_of(std::string_view address);
  Place look_up(std::string_view address);
  const Entry* plain_file(std::string_view address) const;
  bool has_anchor(PageNumber page, std::string_view fragment, std::vector<AnchorNeed>* pending);

  const Context& run_;
  const LinkResolver& resolver_;
  const UrlMap& url_map_;
  const SiteIndex& index_;
  std::vector<Memo> memo_;
  PageNumber number_ = 0;
  const Entry* directory_ = nullptr;
  const LinkContext* context_ = nullptr;
  std::uint64_t seed_ = 0; ///< stands for all that an address is resolved against
};

} // namespace doclint::html
