#include "git_objects.h"

#include "doclint/base/strings.h"
#include "doclint/fs/file_system.h"

#include <algorithm>

namespace doclint {

std::string GitObjects::output_of(const std::vector<std::string>& arguments) const {
  return GitProcess(top_, arguments).read_all();
}

// The name goes to git's input, so it is never read as an option.
std::optional<GitObjects::Object> GitObjects::ask_for(const std::string& name,
                                                      std::size_t most) const {
  const std::lock_guard lock(asking_);
  if (!reader_) {
    reader_.emplace(top_, std::vector<std::string>{"cat-file", "--batch"});
  }
  reader_->write_line(name);
  // "ID TYPE SIZE", or the name and a word such as "missing".
  const std::string header = reader_->read_line();
  const std::vector<std::string_view> parts = split(header, ' ');
  if (!all_digits(parts.back())) {
    return std::nullopt;
  }
  const std::size_t size = std::stoull(std::string(parts.back()));
  const bool is_too_large = std::min(size, most) > max_file_size;
  Object object{std::string(parts.front()), reader_->read(size, is_too_large ? 0 : most)};
  reader_->read_line();
  if (is_too_large) {
    throw FileError("it is larger than the limit");
  }
  return object;
}

std::optional<std::string> GitObjects::commit_named(const std::string& revision) const {
  const auto object = contains(revision, '\n') ? std::nullopt : ask_for(revision + "^{commit}", 0);
  return object ? std::optional(object->id) : std::nullopt;
}

std::string GitObjects::fork_from(const std::string& revision) const {
  const std::optional<std::string> head = commit_named("HEAD");
  const std::optional<std::string> other = commit_named(revision);
  if (other ? other == head : revision == "HEAD") {
    return head.value_or("");
  }
  if (other) {
    const std::string fork =
        head ? output_of({"merge-base", "--end-of-options", *other, *head}) : "";
    if (!fork.empty() || !head) {
      return std::string(trim(fork));
    }
  }
  const bool is_shallow = trim(output_of({"rev-parse", "--is-shallow-repository"})) == "true";
  const std::string problem = other ? "HEAD and " + revision + " have no commit in common"
                                    : "git knows no commit \"" + revision + '"';
  if (is_shallow) {
    throw FileError(problem + " in this shallow clone; run git fetch --unshallow origin "
                              "'+refs/heads/*:refs/remotes/origin/*', or give actions/checkout "
                              "fetch-depth: 0");
  }
  throw FileError(problem + "; run git fetch, and git branch --all for the names");
}

std::vector<TreeEntry> GitObjects::entries_of(const std::string& commit) const {
  const std::string listing =
      output_of({"ls-tree", "-r", "-z", "--full-tree", "--end-of-options", commit});
  std::vector<TreeEntry> entries;
  // "MODE TYPE ID<tab>PATH"
  for (const std::string_view line : split(listing, '\0')) {
    if (const std::size_t tab = line.find('\t'); tab != npos) {
      const std::size_t id = line.rfind(' ', tab) + 1;
      const TreeEntry::Kind kind = line.starts_with("120")   ? TreeEntry::Kind::symlink
                                   : line.starts_with("160") ? TreeEntry::Kind::submodule
                                                             : TreeEntry::Kind::file;
      entries.push_back(
          {kind, std::string(line.substr(id, tab - id)), std::string(line.substr(tab + 1))});
    }
  }
  return entries;
}

std::string GitObjects::blob(const std::string& object, std::size_t most) const {
  std::optional<Object> found = ask_for(object, most);
  if (!found) {
    throw FileError("this clone lacks its old text");
  }
  return std::move(found->bytes);
}

} // namespace doclint
