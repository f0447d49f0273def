#include "edited_file.h"

#include "doclint/base/slugs.h"
#include "doclint/base/span.h"
#include "doclint/base/unicode.h"
#include "doclint/syntax/formats/formats.h"
#include "headings.h"
#include "words.h"

#include <algorithm>

namespace doclint {
namespace {

void find_own_lines(FileVersion& version, const FileVersion& other) {
  std::unordered_map<std::string_view, std::ptrdiff_t> unmatched;
  for (const std::string_view line : other.lines) {
    ++unmatched[line];
  }
  for (std::size_t at = 0; at < version.lines.size(); ++at) {
    if (--unmatched[version.lines[at]] < 0) {
      version.own.push_back(at);
    }
  }
}

std::vector<std::string_view> names_on_line(std::string_view line, bool is_page) {
  if (const std::string_view label = is_page ? label_in(line) : ""; !label.empty()) {
    return {label};
  }
  if (!is_page && without_margin(line).size() < trim_left(line).size()) {
    return {};
  }
  return runs_in(line, [&](char c) { return is_word(c) || (is_page && c == '-'); });
}

/// A name or a title on one of a version's own lines.
struct NameSite {
  std::string_view name;
  std::size_t line;
};

/// By a hash of what stands around the name. Nothing, where two have the same surroundings.
using NameSites = std::map<std::uint64_t, std::optional<NameSite>>;

void add_site(NameSites& sites, std::uint64_t surroundings, NameSite site) {
  if (const auto [known, is_new] = sites.emplace(surroundings, site); !is_new) {
    known->second.reset();
  }
}

/// The nearest line with content in a direction, which is 1 or -1.
std::string_view neighbour_of(TextLines lines, std::size_t at, int direction) {
  constexpr int reach = 12;
  for (int step = 0; step < reach; ++step) {
    at += static_cast<std::size_t>(direction);
    if (at >= lines.size()) {
      break;
    }
    if (is_content(lines, at)) {
      return lines[at];
    }
  }
  return {};
}

NameSites name_sites(const FileVersion& version, bool is_page, int direction) {
  constexpr std::size_t longest_line = 300;
  NameSites sites;
  for (const std::size_t at : version.own) {
    const std::string_view line = version.lines[at];
    if (line.size() > longest_line || (is_page && !title_at(version.lines, at).empty() &&
                                       !contains(line, '{') && !contains(line, '<'))) {
      continue;
    }
    const std::uint64_t neighbour = stable_hash(neighbour_of(version.lines, at, direction));
    for (const std::string_view name : names_on_line(line, is_page)) {
      const Span span = span_within(line, name);
      add_site(sites,
               (neighbour * 31 + stable_hash(line.substr(0, span.begin))) * 31 +
                   stable_hash(line.substr(span.end)),
               {name, at});
    }
  }
  return sites;
}

NameSites title_sites(const FileVersion& version) {
  NameSites sites;
  for (const std::size_t at : version.own) {
    if (const std::string_view title = title_at(version.lines, at); !title.empty()) {
      add_site(sites, section_hash(version.lines, at), {title, at});
    }
  }
  return sites;
}

/// Calls `use` with each old and new name that are alone in having their surroundings.
template <class Use> void pair_up(const NameSites& before, const NameSites& after, const Use& use) {
  for (const auto& [surroundings, old] : before) {
    const auto now = after.find(surroundings);
    if (old && now != after.end() && now->second && now->second->name != old->name) {
      use(*old, *now->second);
    }
  }
}

/// Whether the name is a label or an id that the line sets.
bool is_set_by(std::string_view line, std::string_view name) {
  const std::string_view lead = line.substr(0, span_within(line, name).begin);
  return label_in(line) == name || ends_in_id_mark(lead);
}

Renaming renaming_to(std::string_view old_name, const NameSite& now, bool is_certain) {
  return {.old_name = std::string(old_name),
          .shown = std::string(now.name),
          .line = static_cast<std::uint32_t>(now.line + 1),
          .is_certain = is_certain};
}

void add_reworded_headings(const FileVersion& before, const FileVersion& after,
                           StringMap<Renaming>& renamings) {
  StringMap<std::size_t> uses;
  for (std::size_t at = 0; at < after.lines.size(); ++at) {
    ++uses[github_slug(title_at(after.lines, at))];
  }
  pair_up(title_sites(before), title_sites(after), [&](const NameSite& old, const NameSite& now) {
    const std::vector<std::string> from = spellings_of_title(old.name);
    const std::vector<std::string> to = spellings_of_title(now.name);
    for (std::size_t style = 0; style < from.size(); ++style) {
      // Of two headings with one title, a link would reach the first.
      const bool is_certain = uses[github_slug(now.name)] == 1;
      std::vector<std::string>& spellings =
          renamings
              .try_emplace(unicode_lower(from[style]), renaming_to(from[style], now, is_certain))
              .first->second.spellings;
      if (is_certain && std::ranges::find(spellings, to[style]) == spellings.end()) {
        spellings.push_back(to[style]);
      }
    }
  });
}

StringMap<Renaming> find_renamings(const FileVersion& before, const FileVersion& after,
                                   bool is_page) {
  StringMap<Renaming> renamings;
  if (is_page) {
    add_reworded_headings(before, after, renamings);
  }
  // A line that differs in one name, above or below the same line. In a page, a label belongs to
  // what follows it.
  for (const int direction : is_page ? std::vector{1} : std::vector{1, -1}) {
    pair_up(name_sites(before, is_page, direction), name_sites(after, is_page, direction),
            [&](const NameSite& old, const NameSite& now) {
              Renaming renaming =
                  renaming_to(old.name, now, is_page && is_set_by(after.lines[now.line], now.name));
              renaming.spellings = {renaming.shown};
              renamings.try_emplace(is_page ? unicode_lower(old.name) : std::string(old.name),
                                    std::move(renaming));
            });
  }
  return renamings;
}

/// In a page, in lower case and with the ids of its headings.
StringSet own_spellings(const FileVersion& version, bool is_page) {
  StringSet spellings;
  for (const std::string_view name : own_names(version, is_page)) {
    spellings.insert(is_page ? unicode_lower(name) : std::string(name));
  }
  for (std::size_t at = 0; is_page && at < version.own.size(); ++at) {
    for (const std::string& id : spellings_of_title(title_at(version.lines, version.own[at]))) {
      spellings.insert(unicode_lower(id));
    }
  }
  return spellings;
}

} // namespace

std::vector<std::string_view> own_names(const FileVersion& version, bool is_page) {
  std::vector<std::string_view> names;
  for (const std::size_t at : version.own) {
    std::ranges::copy(names_on_line(version.lines[at], is_page), std::back_inserter(names));
  }
  return names;
}

EditedFile::EditedFile(std::string before, std::string after, bool is_page)
    : before_{std::move(before)}, after_{std::move(after)}, is_page_(is_page) {
  before_.lines = split(before_.text, '\n');
  after_.lines = split(after_.text, '\n');
  find_own_lines(before_, after_);
  find_own_lines(after_, before_);
}

std::optional<Renaming> EditedFile::renaming_of(std::string_view name) const {
  const auto& renamings = renamings_.get([&] { return find_renamings(before_, after_, is_page_); });
  const auto found = renamings.find(is_page_ ? unicode_lower(name) : std::string(name));
  return found != renamings.end() ? std::optional(found->second) : std::nullopt;
}

bool EditedFile::removes(std::string_view name) const {
  const StringSet& removed = removed_names_.get([&] {
    StringSet names = own_spellings(before_, is_page_);
    for (const std::string& kept : own_spellings(after_, is_page_)) {
      names.erase(kept);
    }
    return names;
  });
  return removed.contains(is_page_ ? unicode_lower(name) : std::string(name));
}

} // namespace doclint
