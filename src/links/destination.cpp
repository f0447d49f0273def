#include "destination.h"

#include "doclint/base/paths.h"
#include "doclint/base/url.h"

#include <algorithm>

namespace doclint {
namespace {

/// `url`, which has no scheme or host, as seen from a `<base href>`.
std::string rebased(std::string_view url, std::string_view base) {
  base = base.substr(0, base.find_first_of("?#"));
  const std::string_view base_path = split_url(base).path;
  std::string joined(base.substr(0, base.size() - base_path.size()));
  if (split_url(url).path.empty()) {
    joined += base_path;
  } else if (!url.starts_with('/')) {
    const bool is_directory =
        is_one_of(file_name_of(base_path), ". ..") || (base_path.empty() && !joined.empty());
    joined += is_directory ? std::string(base_path) + "/"
                           : std::string(base_path.substr(0, base_path.rfind('/') + 1));
  }
  return joined.append(url);
}

bool maps_a_sub_path(const UrlMappings& mappings) {
  const auto rooted = mappings.lower_bound("/");
  return mappings.contains("") || (rooted != mappings.end() && rooted->first.starts_with('/'));
}

/// As in a browser, `..` stops at the top.
std::string path_under(const std::string& top, std::string_view url_path) {
  return join_path(top, join_path("/", percent_decode(url_path)).substr(1));
}

} // namespace

const UrlMapping* mapping_for(std::string_view address, const Settings& settings) {
  for (std::size_t end = address.size(); end != npos && !settings.url_mappings.empty();
       end = address.rfind('/')) {
    address = address.substr(0, end);
    if (const auto known = settings.url_mappings.find(address);
        known != settings.url_mappings.end()) {
      return &known->second;
    }
  }
  return nullptr;
}

std::string url_on_page(std::string_view url, const LinkContext& context) {
  std::string cleaned = clean_url(url);
  return !context.base.empty() && split_url(cleaned).is_local()
             ? rebased(cleaned, clean_url(context.base))
             : cleaned;
}

std::variant<LocalPath, Doubt> local_path_of(std::string_view url, const LinkContext& context,
                                             const Context& run) {
  const Settings& settings = run.settings();
  const std::string cleaned = url_on_page(url, context);
  if (has_template_syntax(cleaned)) {
    return Doubt{is_web_url(cleaned) ? Reason::external : Reason::placeholder, the_link_itself};
  }
  const UrlParts parts = split_url(cleaned);
  const bool names_directory = parts.path.ends_with('/') || parts.path.ends_with("/.");
  const std::string_view address = std::string_view(cleaned).substr(0, cleaned.find_first_of("?#"));

  const bool may_map = is_web_url(address) || (!address.empty() && !settings.url_mappings.empty());
  if (const auto mapped = may_map ? run.shared<UrlMap>().find(address) : std::nullopt) {
    const UrlTarget& target = *mapped->target;
    return LocalPath{path_under(target.directory, mapped->rest), target.host,      names_directory,
                     std::string(mapped->prefix) + "/",          target.directory, &target};
  }
  if (!parts.is_local()) {
    return Doubt{is_web_url(cleaned) ? Reason::external : Reason::other_scheme, the_link_itself};
  }
  if (parts.path.starts_with('/')) {
    // A site that is mapped to a sub-path says that the rest of the host is not on this disk.
    const bool under_sub_path = settings.root.empty() && context.host == Host::web_server &&
                                maps_a_sub_path(settings.url_mappings);
    if (context.root.empty() || under_sub_path) {
      return Doubt{context.root.empty() ? Reason::unknown_root : Reason::outside_site,
                   the_link_itself};
    }
    return LocalPath{path_under(context.root, parts.path), context.host, names_directory, "/",
                     context.root};
  }
  std::string directory(parent_of(context.document));
  std::string path = parts.path.empty() ? context.document
                                        : join_path(directory, "./" + percent_decode(parts.path));
  return LocalPath{std::move(path), context.host, names_directory, "", std::move(directory)};
}

const Entry* served_file(const LocalPath& local, const FileTree& tree, const Settings& settings) {
  const Entry* entry = tree.find(local.path);
  if (local.host == Host::github) {
    return entry;
  }
  if (entry != nullptr && !entry->is_directory()) {
    return local.names_directory ? nullptr : entry;
  }
  for (const std::string& name : settings.index_files) {
    if (const Entry* index = entry != nullptr ? entry->child(name) : nullptr) {
      return index;
    }
  }
  return settings.clean_urls && !local.names_directory ? tree.find(local.path + ".html") : nullptr;
}

} // namespace doclint
