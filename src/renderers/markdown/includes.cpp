#include "includes.h"

#include "addresses.h"

#include "doclint/base/paths.h"
#include "doclint/base/url.h"
#include "doclint/links/links.h"

#include <fmt/format.h>

namespace doclint::markdown {
namespace {

std::string_view included_path(const Link& include) {
  return std::string_view(include.target).substr(0, include.target.find(':'));
}

std::vector<std::string> include_directories(const Link& include, const std::string& page,
                                             const Site& site) {
  if (include.role == "snippet" && !site.snippet_directories.empty()) {
    return site.snippet_directories;
  }
  return {std::string(parent_of(page))};
}

/// Adds the word after each `mark`.
void add_section_names(std::string_view text, std::string_view mark, StringSet& names) {
  for (std::size_t at = text.find(mark); at != npos; at = text.find(mark, at + 1)) {
    const std::string_view rest = trim_left(text.substr(at + mark.size()));
    std::size_t size = 0;
    while (is_word(char_at(rest, size)) || char_at(rest, size) == '-') {
      ++size;
    }
    names.emplace(rest.substr(0, size));
  }
}

} // namespace

std::string section_of(const Link& include) {
  const std::vector<std::string_view> parts = split(include.target, ':');
  return std::string(parts.size() > 1 ? parts[1] : "");
}

void keep_only_section(std::string& text, std::string_view section) {
  std::string kept;
  bool is_inside = false;
  for (const std::string_view line : split(text, '\n')) {
    const auto has_mark = [&](std::string_view of_mdbook, std::string_view of_snippets) {
      StringSet names;
      add_section_names(line, of_mdbook, names);
      add_section_names(line, of_snippets, names);
      return names.contains(section);
    };
    is_inside = is_inside && !has_mark("ANCHOR_END:", "end:");
    kept += is_inside ? std::string(line) + '\n' : std::string(line.size() + 1, '\n');
    is_inside = is_inside || has_mark("ANCHOR:", "start:");
  }
  text = std::move(kept);
}

const Entry* Includes::file_of(const Link& include, const std::string& page,
                               const Site& site) const {
  for (const std::string& directory : include_directories(include, page, site)) {
    if (const Entry* file = run_.tree().find(join_path(directory, included_path(include)))) {
      return file;
    }
  }
  return nullptr;
}

Resolution Includes::resolve(const Link& include, const std::string& page, const Site& site) const {
  const std::string_view written = included_path(include);
  if (has_template_syntax(include.target)) {
    return unjudged({Reason::placeholder, the_link_itself});
  }
  if (const Entry* file = file_of(include, page, site)) {
    const std::string path = file->path();
    const std::string section = section_of(include);
    if (section.empty() || sections_of(path).contains(section)) {
      return holds({path, section});
    }
    return dead({.fault = Fault::missing_anchor,
                 .message = fmt::format("{} has no section \"{}\"", written, section)});
  }
  const std::string directory = include_directories(include, page, site).front();
  const std::string path = join_path(directory, written);
  if (include.role == "snippet" && site.snippet_paths) {
    return unjudged(*site.snippet_paths);
  }
  if (const auto doubt =
          run_.settings().generated ? std::nullopt : built_later(run_.tree(), path)) {
    return unjudged(*doubt);
  }
  Problem missing = links_of(run_).missing_file(written, path, directory);
  if (!missing.suggestion.empty()) {
    missing.suggestion += include.target.substr(written.size());
  }
  return dead_unless(site.hook_naming(path), std::move(missing));
}

const StringSet& Includes::sections_of(const std::string& path) const {
  return sections_.get(path, [&] {
    const std::string text = run_.files().try_read_text(path).value_or("");
    StringSet names;
    add_section_names(text, "ANCHOR:", names); // mdBook
    add_section_names(text, "start:", names);  // `--8<-- [start:name]`
    return names;
  });
}

const Place* Includes::includer_of(const std::string& path, const Site& site) const {
  const StringMap<Place>& includers = includers_.get(site.configuration.path, [&] {
    StringMap<Place> places;
    const auto add_page = [&](const Entry& page) {
      if (!page.is_file() || format_of(page.name()) != Format::markdown) {
        return;
      }
      const std::string includer = page.path();
      const std::string text = run_.files().try_read_text(includer).value_or("");
      if (!contains(text, "8<") && !contains(text, "include")) {
        return;
      }
      for (const Link& link : read_page(includer, text, site.flavor).links) {
        if (const Entry* file = is_include(link) ? file_of(link, includer, site) : nullptr) {
          places.emplace(file->path(), Place{includer, link.span.begin});
        }
      }
    };
    for_each_source(run_, site.contents.front(), add_page);
    return places;
  });
  const auto includer = includers.find(path);
  return includer != includers.end() ? &includer->second : nullptr;
}

} // namespace doclint::markdown
