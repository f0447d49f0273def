#include "doclint/fs/overlay.h"

#include "doclint/base/paths.h"

#include <cerrno>
#include <limits>
#include <system_error>

namespace doclint {

void Overlay::put(const std::string& path, std::string bytes) {
  files_[path] = std::move(bytes);
  for (std::string_view part = path; part != "/"; part = parent_of(part)) {
    directories_[std::string(parent_of(part))].emplace(file_name_of(part));
  }
}

DirectoryListing Overlay::list(const std::string& directory) const {
  DirectoryListing listing =
      below_ != nullptr ? below_->list(directory) : DirectoryListing{.error = ENOENT};
  const auto own = directories_.find(directory);
  if (own == directories_.end()) {
    return listing;
  }
  std::erase_if(listing.names,
                [&](const ListedName& listed) { return own->second.contains(listed.name); });
  for (const std::string& name : own->second) {
    listing.names.push_back(examine(join_path(directory, name)));
  }
  listing.error = listing.error == ENOENT ? 0 : listing.error;
  return listing;
}

ListedName Overlay::examine(const std::string& path) const {
  ListedName listed = below_ != nullptr
                          ? below_->examine(path)
                          : ListedName{std::string(file_name_of(path)), EntryKind::broken};
  if (files_.contains(path)) {
    listed.kind = EntryKind::file;
  } else if (directories_.contains(path)) {
    listed.kind = EntryKind::directory;
  }
  return listed;
}

std::string Overlay::link_target(const std::string& path) const {
  return below_ != nullptr ? below_->link_target(path) : "";
}

std::string_view Overlay::read(const std::string& path, std::string& buffer,
                               std::size_t most) const {
  if (const auto own = files_.find(path); own != files_.end()) {
    return std::string_view(own->second).substr(0, most);
  }
  if (below_ == nullptr) {
    throw FileError(std::generic_category().message(ENOENT));
  }
  return below_->read(path, buffer, most);
}

std::optional<std::int64_t> Overlay::modified(const std::string& path) const {
  if (files_.contains(path)) {
    return std::numeric_limits<std::int64_t>::max(); // newer than any saved file
  }
  return below_ != nullptr ? below_->modified(path) : std::nullopt;
}

} // namespace doclint
