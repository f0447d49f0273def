#pragma once

#include "anchor_table.h"
#include "doclint/core/context.h"
#include "doclint/syntax/html/page.h"

#include <atomic>
#include <unordered_map>

namespace doclint::html {

using PageNumber = std::uint32_t;

/// A link's need for an id on a page. Either hash will do.
struct AnchorNeed {
  PageNumber from;
  PageNumber page;
  AnchorHash as_written;
  AnchorHash decoded;

  friend bool operator==(const AnchorNeed&, const AnchorNeed&) = default;
};

/// The anchors of the pages under check, as hashes. Each page is added by one thread, and may be
/// asked about by any thread once `has` says so.
class SiteIndex {
public:
  explicit SiteIndex(std::span<const Input> inputs);

  std::optional<PageNumber> number_of(const Entry* file) const;
  /// `forwards_to` is the page to which this one passes a fragment on.
  void add(PageNumber number, const HtmlPage& page, std::string_view text,
           std::optional<PageNumber> forwards_to);
  bool has(PageNumber number) const {
    return pages_[number].is_added.load(std::memory_order_acquire);
  }
  /// False too where a page that it takes to tell has not been added.
  bool meets(const AnchorNeed& need) const;

private:
  struct Page {
    AnchorTable anchors;
    std::optional<PageNumber> forwards_to;
    std::atomic<bool> is_added = false;
  };

  std::vector<Page> pages_;
  std::unordered_map<const Entry*, PageNumber> numbers_;
};

} // namespace doclint::html
