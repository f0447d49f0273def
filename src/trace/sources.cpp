#include "doclint/trace/sources.h"

#include "doclint/base/paths.h"
#include "doclint/fs/file_system.h"
#include "doclint/fs/walk.h"
#include "doclint/links/template_directories.h"

#include <algorithm>

namespace doclint::trace {
namespace {

constexpr std::size_t slot_of(SourceKind kind) { return static_cast<std::size_t>(kind); }

std::optional<SourceKind> kind_of_source(const Entry& file, std::string_view directory) {
  const std::optional<Format> format = format_of(file.name());
  if (!format) {
    return file.name().ends_with(".py") ? std::optional(SourceKind::python) : std::nullopt;
  }
  switch (*format) {
  case Format::rst:
    return SourceKind::rst;
  case Format::markdown:
    return SourceKind::markdown;
  case Format::rust:
    return SourceKind::rust;
  case Format::c_family:
    return SourceKind::c_family;
  default:
    return format == Format::html && is_in_template_directory(relative_path(file.path(), directory))
               ? std::optional(SourceKind::page_template)
               : std::nullopt;
  }
}

std::string key_of_member(std::string_view target, std::string_view member) {
  return loose_target(target) + '\n' + std::string(member);
}

} // namespace

Sources::Sources(const Context& run) : run_(run), paths_(slot_of(SourceKind::page_template) + 1) {
  for (const std::string& directory : run.settings().sources) {
    walk(run.tree(), *run.tree().find(directory), IgnoredFiles::skip, [&](const Entry& file) {
      if (const std::optional<SourceKind> kind = kind_of_source(file, directory)) {
        paths_[slot_of(*kind)].push_back(file.path());
      }
    });
  }
  for (std::vector<std::string>& paths : paths_) {
    std::ranges::sort(paths);
    paths.erase(std::ranges::unique(paths).begin(), paths.end());
  }
}

const std::vector<std::string>& Sources::paths(SourceKind kind) const {
  return paths_[slot_of(kind)];
}

const SourceText& Sources::file(const std::string& path, SourceKind kind) const {
  return *files_.get(std::to_string(slot_of(kind)) + path, [&] {
    auto file = std::make_unique<SourceText>(
        path, run_.may_quote(path) ? run_.files().try_read_text(path).value_or("") : "");
    read_source_links(*file, kind);
    return file;
  });
}

Sources::Index Sources::index_of(SourceKind kind) const {
  Index index;
  for (const std::string& path : paths(kind)) {
    for (const SourceLink& link : file(path, kind).links) {
      index[loose_target(link.target)].push_back(&link);
      if (!link.member.empty()) {
        index[key_of_member(link.target, link.member)].push_back(&link);
      }
    }
  }
  return index;
}

SourceLinks Sources::places_of(const BuiltLink& link, SourceKind kind) const {
  const Index& index = indexes_.get(std::to_string(slot_of(kind)), [&] { return index_of(kind); });
  auto places = index.find(loose_target(link.target));
  if (places == index.end()) {
    return {};
  }
  if (const auto of_member = index.find(key_of_member(link.target, link.member.name));
      places->second.size() > most_candidates && of_member != index.end()) {
    places = of_member;
  }
  const SourceLinks& all = places->second;
  return {all.begin(), all.begin() + std::min<long>(std::ssize(all), most_candidates + 1)};
}

} // namespace doclint::trace
