#include "addresses.h"

#include "host_redirects.h"

#include "doclint/base/paths.h"
#include "doclint/fs/walk.h"

#include <algorithm>

namespace doclint::markdown {
namespace {

/// Generators write feeds, indexes, styles and scripts from templates.
constexpr std::string_view generated_extensions =
    ".atom .css .js .json .rss .txt .webmanifest .xml";

/// `/a` for `/a/` and `/a/index.html`.
std::string address_key(std::string_view address) {
  return join_path("/", file_name_of(address) == "index.html" ? parent_of(address) : address);
}

std::string_view top_name(std::string_view key) { return key.substr(0, key.find('/', 1)); }

/// What a relative link on the page at `address` starts from.
std::string address_directory(std::string_view address) {
  return join_path("/", address.substr(0, address.rfind('/') + 1));
}

} // namespace

void Addresses::add(const Entry& file, const std::string& address) {
  by_file_.emplace(file.path(), address);
  std::string key = address_key(address);
  if (files_.emplace(key, &file).second) {
    top_names_.emplace(top_name(key));
    keys_.push_back(std::move(key));
  }
}

void Addresses::add_pattern(const Entry& page, std::string_view pattern,
                            const StringMap<std::string>& values, const Place& setting) {
  std::string address = "/";
  for (std::size_t at = 0; at < pattern.size();) {
    if (pattern[at] != ':') {
      address += pattern[at++];
      continue;
    }
    const std::size_t begin = ++at;
    while (is_word(char_at(pattern, at))) {
      ++at;
    }
    const auto value = values.find(pattern.substr(begin, at - begin));
    if (value == values.end() || char_at(pattern, at) == '[') {
      by_file_.emplace(page.path(), "");
      add_doubt(address_directory(address), {Reason::unknown_route, setting}, true);
      return;
    }
    address += value->second;
  }
  add(page, join_path("/", address) + (address.ends_with('/') ? "/" : ""));
}

void Addresses::add_doubt(std::string_view address, const Doubt& doubt, bool is_prefix) {
  doubts_.emplace(address_key(address) + (is_prefix ? "*" : ""), doubt);
}

void Addresses::add_host_redirects(const FileTree& tree, const std::string& directory) {
  for (const auto& [from, place] : host_redirects(tree, directory, static_directories)) {
    const std::size_t wildcard = from.find_first_of("*:");
    add_doubt(wildcard == npos ? from : address_directory(from.substr(0, wildcard)),
              {Reason::redirect, place}, wildcard != npos);
  }
}

const Entry* Addresses::find(const FileTree& tree, const std::string& address) const {
  const std::string key = address_key(address);
  // GitHub Pages, Netlify and others serve `a` from `a.html`.
  for (const std::string& name : {key, key + ".html"}) {
    if (const auto known = files_.find(name); known != files_.end()) {
      return known->second;
    }
  }
  for (const std::string& directory : static_directories) {
    for (const char* ending : {"", "/index.html", ".html"}) {
      const Entry* file = tree.find(directory + key + ending);
      if (file != nullptr && file->is_file()) {
        return file;
      }
    }
  }
  return nullptr;
}

std::optional<Doubt> Addresses::doubt_at(const std::string& address) const {
  const std::string key = address_key(address);
  auto known = doubts_.find(key);
  for (std::string_view above = key; known == doubts_.end(); above = parent_of(above)) {
    known = doubts_.find(std::string(above) + "*");
    if (above.size() <= 1) {
      break;
    }
  }
  return known != doubts_.end() ? std::optional(known->second) : std::nullopt;
}

Arrival Addresses::follow(const Context& run, const SiteLink& link) const {
  const std::string base = base_path.value_or("");
  if (link.path.starts_with('/')) {
    if (!base.empty() && !is_within(join_path("/", link.path), base)) {
      return unjudged({Reason::outside_site, link.site.configuration});
    }
    const std::string address =
        join_path("/", "./" + join_path("/", link.path).substr(base.size()));
    if (!base_path && find(run.tree(), address) == nullptr) {
      return unjudged({Reason::unknown_root, link.site.configuration});
    }
    return follow_to(run, link, address, base);
  }
  const auto own = by_file_.find(link.page);
  if (own == by_file_.end() || own->second.empty()) {
    return unjudged({Reason::unknown_route, link.site.configuration});
  }
  const std::string from = address_directory(own->second);
  const std::string address = join_path(from, link.path);
  const bool climbs_out = !is_within(join_path("/top" + from, link.path), "/top");
  if (climbs_out && base_path != "" && format_of(address) != Format::markdown) {
    return unjudged({Reason::outside_site, the_link_itself});
  }
  return follow_to(run, link, address, "");
}

std::string Addresses::spelled(const SiteLink& link, const std::string& address,
                               std::string_view prefix) const {
  const auto own = by_file_.find(link.page);
  const bool is_absolute = link.path.starts_with('/') || own == by_file_.end();
  const std::string key = address_key(address);
  const std::string path = is_absolute ? std::string(prefix).append(key)
                                       : relative_path(key, address_directory(own->second));
  return path + (address.ends_with('/') && !path.ends_with('/') ? "/" : "");
}

Arrival Addresses::follow_to(const Context& run, const SiteLink& link, const std::string& address,
                             std::string_view prefix) const {
  if (const Entry* file = find(run.tree(), address)) {
    return file;
  }
  const bool is_source = format_of(address) == Format::markdown;
  const std::string_view extension = extension_of(address);
  if (const std::optional<Doubt> doubt = is_source ? std::nullopt : doubt_at(address)) {
    return unjudged(*doubt);
  }
  const bool is_absolute = link.path.starts_with('/');
  const std::string source =
      is_absolute ? join_path(content, "." + address) : join_path(parent_of(link.page), link.path);
  for (const std::string& meant : {source, route_of(source) + ".md"}) {
    if (const auto known = by_file_.find(meant); known != by_file_.end()) {
      return unpublished(link, "is not the address that the site gives this file",
                         known->second.empty() ? "" : sole(spelled(link, known->second, prefix)));
    }
    if (run.tree().is_file(meant) && !built_later(run.tree(), meant)) {
      return unpublished(link, "is not published");
    }
  }
  if (is_one_of(extension, generated_extensions) || address == "/404.html") {
    return unjudged({Reason::build_output, link.site.configuration});
  }
  for (const std::string& directory : static_directories) {
    if (const std::optional<Doubt> doubt = built_later(run.tree(), directory + address)) {
      return unjudged(*doubt);
    }
  }
  const std::string key = address_key(address);
  Suggestion near = is_source ? "" : near_keys_.nearest(key, keys_);
  // `/blog/0.17/` and `/blog/0.14/` are siblings.
  if (without_digits(near) == without_digits(key)) {
    near.clear();
  }
  const Suggestion better =
      near.empty()
          ? ""
          : near.spelled(spelled(link, near + (link.path.ends_with('/') ? "/" : ""), prefix));
  std::optional<Doubt> doubt;
  if (is_absolute && !is_one_of(extension, ".html .md") && is_alpha(char_at(extension, 1))) {
    doubt = unseen_theme;
  } else if (top_name(key) != key && !is_source && !top_names_.contains(top_name(key))) {
    // Another program may serve a folder of the same host.
    doubt = Doubt{Reason::outside_site, the_link_itself};
  }
  return softened(doubt, absent_from_site(run, link, source, better));
}

bool lies_in_checkout(const Context& run, const std::string& path) {
  const std::string real = run.tree().real_path(path);
  const auto holds_it = [&](const std::string& top) {
    return is_within(real, run.tree().real_path(top));
  };
  return holds_it(run.settings().checkout) ||
         std::ranges::any_of(run.settings().named_paths, holds_it);
}

void for_each_source(const Context& run, const std::string& directory,
                     const std::function<void(const Entry&)>& visit) {
  const Entry* top = run.tree().find(directory);
  if (top != nullptr && top->is_directory() && lies_in_checkout(run, directory)) {
    walk(run.tree(), *top, IgnoredFiles::skip, visit, [&](const Entry& symlink) {
      if (symlink.is_directory()) {
        visit(symlink);
      }
      return symlink.is_file();
    });
  }
}

SettingsFile front_matter_of(const Context& run, const Entry& page) {
  // A did-you-mean would quote its `slug` or `permalink`.
  if (page.is_symlink() && !run.may_quote(page.path())) {
    return {page.path()};
  }
  return read_front_matter(page.path(), page.files().try_read_text(page.path()).value_or(""));
}

std::vector<std::string> texts_of(const YamlValue& value) {
  std::vector<std::string> texts;
  if (!value.text.empty()) {
    texts.push_back(value.text);
  }
  for (const YamlValue& item : value.items) {
    if (!item.text.empty()) {
      texts.push_back(item.text);
    }
  }
  return texts;
}

bool starts_with_date(std::string_view text) {
  return text.size() >= 10 && without_digits(text.substr(0, 10)) == "--" && text[4] == '-' &&
         text[7] == '-';
}

void add_date(std::string_view date, StringMap<std::string>& values) {
  if (starts_with_date(date)) {
    values["year"] = date.substr(0, 4);
    values["month"] = date.substr(5, 2);
    values["day"] = date.substr(8, 2);
  }
}

} // namespace doclint::markdown
