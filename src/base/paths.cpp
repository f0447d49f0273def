#include "doclint/base/paths.h"

#include "doclint/base/strings.h"

namespace doclint {
namespace {

void append_parts(std::string& path, std::string_view parts) {
  while (!parts.empty()) {
    const std::string_view part = parts.substr(0, parts.find('/'));
    parts.remove_prefix(std::min(parts.size(), part.size() + 1));
    if (part == "..") {
      const std::size_t slash = path.rfind('/');
      path.resize(slash == npos ? 0 : slash);
    } else if (!part.empty() && part != ".") {
      path.append("/").append(part);
    }
  }
}

} // namespace

std::string join_path(std::string_view directory, std::string_view relative) {
  std::string path;
  path.reserve(directory.size() + relative.size() + 1);
  if (!relative.starts_with('/')) {
    append_parts(path, directory);
  }
  append_parts(path, relative);
  return path.empty() ? "/" : path;
}

std::string_view parent_of(std::string_view path) {
  const std::size_t slash = path.rfind('/');
  return slash == npos ? std::string_view{} : path.substr(0, slash == 0 ? 1 : slash);
}

std::string_view file_name_of(std::string_view path) {
  const std::size_t slash = path.rfind('/');
  return slash == npos ? path : path.substr(slash + 1);
}

std::string_view extension_of(std::string_view path) {
  const std::string_view name = file_name_of(path);
  const std::size_t dot = name.rfind('.');
  return dot == npos || dot == 0 ? std::string_view{} : name.substr(dot);
}

std::string_view without_extension(std::string_view path) {
  return path.substr(0, path.size() - extension_of(path).size());
}

bool is_within(std::string_view path, std::string_view directory) {
  return path.starts_with(directory) &&
         (path.size() == directory.size() || path[directory.size()] == '/' || directory == "/");
}

std::string relative_path(std::string_view path, std::string_view directory) {
  std::string relative;
  while (!directory.empty() && directory != "/" && !is_within(path, directory)) {
    directory = parent_of(directory);
    relative += "../";
  }
  path.remove_prefix(std::min(path.size(), directory.size()));
  relative += path.starts_with('/') ? path.substr(1) : path;
  if (relative.ends_with('/')) {
    relative.pop_back();
  }
  return relative.empty() ? "." : relative;
}

} // namespace doclint
