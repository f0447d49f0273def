#include "link_sieve.h"

#include "doclint/base/byte_search.h"
#include "doclint/base/entities.h"
#include "doclint/base/url.h"

#include <algorithm>

namespace doclint::html {
namespace {

// Pages of one directory share most of their links. This many slots stay in the second-level cache.
constexpr std::size_t memo_slots = std::size_t{1} << 14U;

} // namespace

LinkSieve::LinkSieve(const Context& run, const SiteIndex& index)
    : run_(run), resolver_(links_of(run)), url_map_(run.shared<UrlMap>()), index_(index),
      memo_(memo_slots) {}

void LinkSieve::turn_to(PageNumber number, const Input& input, const LinkContext& context) {
  number_ = number;
  directory_ = input.entry->parent();
  context_ = &context;
  seed_ = quick_hash(context.base,
                     quick_hash(context.root, reinterpret_cast<std::uintptr_t>(directory_)));
}

Sieved LinkSieve::sieve(std::string_view url, std::vector<AnchorNeed>* pending) {
  const char* end = url.data() + url.size();
  const char* mark = find_byte<'#', '&'>(url.data(), end);
  std::string decoded;
  if (mark != end && (*mark == '&' || find_byte<'&'>(mark, end) != end)) {
    url = decoded = decode_entities(url);
    end = url.data() + url.size();
    mark = find_byte<'#'>(url.data(), end);
  }
  const std::string_view address = url.substr(0, static_cast<std::size_t>(mark - url.data()));
  const Place place = address.empty() && context_->base.empty() ? number_ : place_of(address);
  if (place >= other_scheme) {
    return place == in_doubt     ? Sieved::left
           : place == other_site ? Sieved::external
                                 : Sieved::other_scheme;
  }
  const bool is_there =
      mark == end || place == file_without_ids ||
      (place != other_page && has_anchor(place, url.substr(address.size() + 1), pending));
  return is_there ? Sieved::holds : Sieved::left;
}

std::optional<PageNumber> LinkSieve::page_at(std::string_view url) {
  const Place place = place_of(url.substr(0, url.find('#')));
  return place < other_page ? std::optional(place) : std::nullopt;
}

LinkSieve::Place LinkSieve::place_of(std::string_view address) {
  const std::uint64_t key = quick_hash(address, seed_);
  Memo& memo = memo_[key >> 32U & (memo_slots - 1)];
  if (memo.key == key) {
    return memo.place;
  }
  const Place place = look_up(address);
  // `?query` leads to whichever page it stands on.
  if (place != number_) {
    memo = {key, place};
  }
  return place;
}

LinkSieve::Place LinkSieve::look_up(std::string_view address) {
  const Settings& settings = run_.settings();
  const Entry* file = plain_file(address);
  if (file == nullptr) {
    // These are for `malformed-url` to look at.
    if (contains(address, '<') || contains(address, '>')) {
      return in_doubt;
    }
    if (!settings.online && is_http_url(address) && !url_map_.may_map(address)) {
      return other_site;
    }
    const Destination to = resolver_.destination(address, *context_);
    if (to.doubt && to.doubt->reason == Reason::other_scheme) {
      return other_scheme;
    }
    if (to.doubt && to.doubt->reason == Reason::external && !settings.online) {
      return other_site;
    }
    if (to.file == nullptr) {
      return in_doubt;
    }
    if (to.host != Host::web_server) {
      return other_page;
    }
    file = to.file;
  }
  if (ends_ignoring_case(file->name(), ".css")) {
    style_sheets.push_back(file);
  }
  return index_.number_of(file).value_or(
      format_of(file->name()) == Format::html ? other_page : file_without_ids);
}

/// The file behind `../a/b.html`, found without building its path; else null.
const Entry* LinkSieve::plain_file(std::string_view address) const {
  const Settings& settings = run_.settings();
  const bool is_plain = !address.starts_with('/') && !address.ends_with('/') &&
                        !address.ends_with('.') && std::ranges::all_of(address, [](char c) {
                          return is_alnum(c) || c == '/' || c == '.' || c == '_' || c == '-';
                        });
  if (!is_plain || !context_->base.empty() || (!settings.root.empty() && contains(address, ".."))) {
    return nullptr;
  }
  const Entry* file = directory_->find(address);
  return file != nullptr && file->is_file() ? file : nullptr;
}

bool LinkSieve::has_anchor(PageNumber page, std::string_view fragment,
                           std::vector<AnchorNeed>* pending) {
  const AnchorHash as_written = anchor_hash(fragment);
  AnchorNeed need{number_, page, as_written, as_written};
  if (index_.meets(need) || anchor_part(fragment).empty()) {
    return true;
  }
  if (const auto range = line_range(fragment)) {
    return has_anchor(page, range->first, pending) && has_anchor(page, range->second, pending);
  }
  if (contains(fragment, '%')) {
    need.decoded = anchor_hash(percent_decode(fragment));
  }
  if (index_.meets(need)) {
    return true;
  }
  if (pending != nullptr && (pending->empty() || pending->back() != need)) {
    pending->push_back(need);
  }
  return pending != nullptr;
}

} // namespace doclint::html
