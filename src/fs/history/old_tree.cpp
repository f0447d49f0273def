#include "doclint/fs/old_tree.h"

#include "doclint/base/paths.h"
#include "doclint/fs/git_ignores.h"
#include "git_objects.h"
#include "work_tree.h"

#include <algorithm>
#include <cerrno>
#include <system_error>

namespace doclint {

OldTree::OldTree(const FileTree& today, std::string top, const std::string& revision,
                 std::string_view current_name)
    : today_(today), top_(std::move(top)), current_name_(current_name) {
  const GitObjects& objects = *repositories_.emplace_back(std::make_unique<GitObjects>(top_));
  commit_ = objects.fork_from(revision);
  nodes_[top_] = {};
  if (!commit_.empty()) {
    add_repository(top_, objects, commit_);
  }
  std::ranges::sort(touched_);
}

OldTree::~OldTree() = default;

void OldTree::add_repository(const std::string& top, const GitObjects& objects,
                             const std::string& commit) {
  constexpr std::size_t longest_symlink = 4096;
  const WorkTree work_tree(today_, top);
  for (TreeEntry& entry : objects.entries_of(commit)) {
    const std::string path = join_path(top, entry.path);
    if (!is_within(parent_of(path), top) || file_name_of(path) == current_name_ ||
        work_tree.leaves_out(entry)) {
      continue;
    }
    if (entry.kind == TreeEntry::Kind::submodule) {
      add_submodule(path, entry.object);
    } else if (entry.kind == TreeEntry::Kind::symlink) {
      add(path,
          {.kind = Node::Kind::symlink, .object = objects.blob(entry.object, longest_symlink)});
    } else if (work_tree.still_has(entry)) {
      add(path, {Node::Kind::file});
    } else {
      add(path, {Node::Kind::file, &objects, std::move(entry.object)});
      touched_.push_back(path);
    }
  }
}

void OldTree::add_submodule(const std::string& path, const std::string& commit) {
  if (today_.exists(path + "/.git") && today_.real_path(path) == path) {
    const GitObjects& objects = *repositories_.emplace_back(std::make_unique<GitObjects>(path));
    if (objects.commit_named(commit)) {
      add(path, {});
      add_repository(path, objects, commit);
      return;
    }
  }
  add(path, {today_.exists(path) ? Node::Kind::current : Node::Kind::directory});
}

void OldTree::add(const std::string& path, Node node) {
  nodes_[path] = std::move(node);
  bool is_new = true;
  for (std::string_view part = path; is_new; part = parent_of(part)) {
    const auto directory = nodes_.try_emplace(std::string(parent_of(part)));
    directory.first->second.names.emplace_back(file_name_of(part));
    is_new = directory.second;
  }
}

const OldTree::Node* OldTree::node_at(std::string_view path) const {
  const auto found = nodes_.find(path);
  return found == nodes_.end() || found->second.kind == Node::Kind::current ? nullptr
                                                                            : &found->second;
}

std::string OldTree::followed(std::string_view path) const {
  int symlinks_left = 40; // as in Linux
  return followed(path, symlinks_left);
}

std::string OldTree::followed(std::string_view path, int& symlinks_left) const {
  const Node* node = node_at(path);
  if (node != nullptr ? node->kind != Node::Kind::symlink : !is_within(path, top_)) {
    return std::string(path);
  }
  const std::string directory = followed(parent_of(path), symlinks_left);
  std::string inner = join_path(directory, file_name_of(path));
  node = node_at(inner);
  if (node == nullptr || node->kind != Node::Kind::symlink || --symlinks_left < 0) {
    return inner;
  }
  return followed(join_path(directory, node->object), symlinks_left);
}

std::string OldTree::in_followed_directory(std::string_view path) const {
  return join_path(followed(parent_of(path)), file_name_of(path));
}

bool OldTree::had(std::string_view path) const { return node_at(followed(path)) != nullptr; }

bool OldTree::is_current(std::string_view path) const {
  if (!is_within(path, top_)) {
    return true;
  }
  if (node_at(path) != nullptr) {
    return false;
  }
  while (node_at(parent_of(path)) == nullptr) {
    path = parent_of(path);
  }
  const Entry* entry = today_.find(path);
  if (entry == nullptr) {
    return false;
  }
  const Entry& top = *today_.find(top_);
  const GitIgnores& ignores = today_.ignores();
  return nodes_.contains(path) || entry->name() == ".git" || entry->name() == current_name_ ||
         ignores.ignores(*entry, top) ||
         (entry->is_directory() && ignores.ignores_whole(*entry, top) &&
          !ignores.is_tracked(*entry));
}

DirectoryListing OldTree::list(const std::string& directory) const {
  const std::string real = followed(directory);
  const Node* node = node_at(real);
  if (node == nullptr) {
    return is_current(real) ? disk().list(real) : DirectoryListing{.error = ENOENT};
  }
  DirectoryListing listing;
  for (const std::string& name : node->names) {
    listing.names.push_back(examine(join_path(real, name)));
  }
  if (const Entry* now = today_.find(real)) {
    for (const Entry& child : now->children()) {
      if (const std::string path = child.path(); !nodes_.contains(path) && is_current(path)) {
        listing.names.push_back({child.name(), child.kind(), child.is_symlink()});
      }
    }
  }
  return listing;
}

ListedName OldTree::examine(const std::string& path) const {
  ListedName listed{std::string(file_name_of(path)), EntryKind::broken, !link_target(path).empty()};
  const std::string real = followed(path);
  if (const Node* node = node_at(real); node != nullptr && node->kind != Node::Kind::symlink) {
    listed.kind = node->kind == Node::Kind::file ? EntryKind::file : EntryKind::directory;
  } else if (is_current(real)) {
    listed.kind = disk().examine(real).kind;
  }
  return listed;
}

std::string OldTree::link_target(const std::string& path) const {
  const std::string real = nodes_.contains(path) ? path : in_followed_directory(path);
  if (const Node* node = node_at(real)) {
    return node->kind == Node::Kind::symlink ? node->object : "";
  }
  return is_current(real) ? disk().link_target(real) : "";
}

std::string_view OldTree::read(const std::string& path, std::string& buffer,
                               std::size_t most) const {
  const std::string real = followed(path);
  const Node* node = node_at(real);
  if (node != nullptr ? node->kind != Node::Kind::file : !is_current(real)) {
    throw FileError(std::generic_category().message(ENOENT));
  }
  if (node == nullptr || node->objects == nullptr) {
    return disk().read(real, buffer, most);
  }
  return buffer = node->objects->blob(node->object, most);
}

std::optional<std::int64_t> OldTree::modified(const std::string& path) const {
  return disk().modified(path);
}

} // namespace doclint
