#include "site_index.h"

#include "doclint/base/byte_search.h"
#include "doclint/base/entities.h"

namespace doclint::html {

SiteIndex::SiteIndex(std::span<const Input> inputs) : pages_(inputs.size()) {
  numbers_.reserve(inputs.size());
  for (const Input& input : inputs) {
    numbers_.emplace(input.entry, static_cast<PageNumber>(numbers_.size()));
  }
}

std::optional<PageNumber> SiteIndex::number_of(const Entry* file) const {
  const auto known = numbers_.find(file);
  return known != numbers_.end() ? std::optional(known->second) : std::nullopt;
}

void SiteIndex::add(PageNumber number, const HtmlPage& page, std::string_view text,
                    std::optional<PageNumber> forwards_to) {
  std::vector<AnchorHash> hashes(page.anchors.size());
  std::ranges::transform(page.anchors, hashes.begin(), [&](Span span) {
    const std::string_view id = span.in(text);
    const char* end = id.data() + id.size();
    return find_byte<'&'>(id.data(), end) == end ? anchor_hash(id)
                                                 : anchor_hash(decode_entities(id));
  });
  Page& added = pages_[number];
  added.anchors = AnchorTable(hashes);
  added.forwards_to = forwards_to;
  added.is_added.store(true, std::memory_order_release);
}

bool SiteIndex::meets(const AnchorNeed& need) const {
  constexpr int most_hops = 4;
  std::optional<PageNumber> number = need.page;
  for (int hops = 0; hops < most_hops && number && has(*number); ++hops) {
    const Page& page = pages_[*number];
    if (page.anchors.contains(need.as_written) || page.anchors.contains(need.decoded)) {
      return true;
    }
    number = page.forwards_to;
  }
  return false;
}

} // namespace doclint::html
