#include "vendored.h"

#include "doclint/base/paths.h"
#include "doclint/fs/file_system.h"
#include "doclint/fs/projects.h"

#include <algorithm>

namespace doclint::doxygen {
namespace {

const Entry* licence_in(const Entry& directory) {
  const auto children = directory.children();
  const auto licence = std::ranges::find_if(children, [](const Entry& file) {
    return file.is_file() && (starts_ignoring_case(file.name(), "licen") ||
                              starts_ignoring_case(file.name(), "copying"));
  });
  return licence == children.end() ? nullptr : &*licence;
}

/// The first word of the name in the first copyright notice, in lower case; else empty.
std::string copyright_holder(std::string_view text) {
  constexpr std::size_t head_size = 4096;
  constexpr std::string_view notice = "copyright";
  const std::string head = ascii_lower(text.substr(0, head_size));
  const std::size_t begin = std::min(head.find(notice), head.size());
  std::string line = head.substr(begin, head.find('\n', begin) - begin);
  std::ranges::replace_if(line, [](char c) { return !is_word(c) || is_digit(c); }, ' ');
  for (const std::string_view word : split(line, ' ')) {
    if (word.size() > 2 && !word.starts_with(notice) && !is_one_of(word, "present the")) {
      return std::string(word);
    }
  }
  return {};
}

} // namespace

bool is_vendored(const FileTree& tree, const std::string& path, const std::string& top) {
  const Entry* root = tree.find(top);
  if (root == nullptr ||
      std::ranges::none_of(split(parent_of(relative_path(path, top)), '/'), is_vendor_directory)) {
    return false;
  }
  for (const Entry* at = tree.find(parent_of(path)); at != nullptr && at != root;
       at = at->parent()) {
    if (licence_in(*at) != nullptr) {
      return true;
    }
  }
  const auto text_of = [&](const std::string& file) {
    return tree.files().try_read_text(file).value_or("");
  };
  const std::string holder = copyright_holder(text_of(path));
  const Entry* licence = licence_in(*root);
  return !holder.empty() &&
         (licence == nullptr || !contains(ascii_lower(text_of(licence->path())), holder));
}

} // namespace doclint::doxygen
