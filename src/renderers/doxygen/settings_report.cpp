#include "settings_report.h"

#include "doclint/core/limits.h"
#include "setting_paths.h"

#include <algorithm>

namespace doclint::doxygen {
namespace {

/// Adds the keys of the aliases that the command at `at` may mean.
void add_aliases_at(std::string_view text, std::size_t at, const Syntax& syntax,
                    std::vector<std::string>& keys) {
  constexpr char most_arguments = '9';
  std::size_t end = at + 1;
  while (is_word(char_at(text, end)) || char_at(text, end) == '-') {
    ++end;
  }
  const std::string name(text.substr(at + 1, end - at - 1));
  std::vector<std::string> candidates;
  for (char count = '1'; char_at(text, end) == '{' && count <= most_arguments; ++count) {
    candidates.push_back(name + '{' + count + '}');
  }
  candidates.push_back(name);
  for (std::string& key : candidates) {
    if (syntax.aliases.contains(key) && std::ranges::find(keys, key) == keys.end()) {
      keys.push_back(std::move(key));
    }
  }
}

/// The alias whose body holds `target`: the one that `use` calls, or one that this calls in turn.
const Place* alias_spelling(std::string_view target, std::string_view use, const Syntax& syntax) {
  std::vector<std::string> keys;
  if (!target.empty() && !contains(use, target) && contains("\\@", char_at(use, 0))) {
    add_aliases_at(use, 0, syntax, keys);
  }
  for (std::size_t index = 0; index < std::min(keys.size(), max_nesting); ++index) {
    const std::string& body = syntax.aliases.at(keys[index]);
    if (contains(body, target)) {
      return &syntax.alias_places.at(keys[index]);
    }
    for (std::size_t at = body.find_first_of("\\@"); at != npos;
         at = body.find_first_of("\\@", at + 1)) {
      add_aliases_at(body, at, syntax, keys);
    }
  }
  return nullptr;
}

/// Where `target` stands in the value at `offset`; that value's first word if escapes, variables or
/// a line break spell it otherwise.
Span span_in_value(std::string_view text, std::size_t offset, const Link& link) {
  offset = std::min(offset, text.size());
  std::size_t end = std::min(text.find('\n', offset), text.size());
  const bool is_alias = link.role != "setting";
  while (is_alias && end < text.size() && char_at(text, end - 1) == '\\') {
    end = std::min(text.find('\n', end + 1), text.size());
  }
  const std::string_view value =
      text.substr(offset, is_alias ? end - offset : link.target.size() + 1);
  const std::size_t at = value.find(link.target, is_alias ? value.find('=') + 1 : 0);
  if (at != npos) {
    return {offset + at, offset + at + link.target.size()};
  }
  return {offset, std::min(text.find_first_of(" \t\n)", offset), text.size())};
}

} // namespace

void SettingsReport::add_paths(const Project& project) {
  for (SettingPath& path : judge_setting_paths(run_, project.setup)) {
    const Link link{.kind = LinkKind::resource,
                    .dialect = Dialect::doxygen,
                    .target = path.written,
                    .role = "setting"};
    by_file_[path.place.path].try_emplace({path.place.offset, link.kind, link.target},
                                          ResolvedLink{link, std::move(path.resolution)});
  }
}

bool SettingsReport::take_from_alias(const ResolvedLink& resolved, std::string_view text,
                                     const Project& project) {
  const Link& link = resolved.link;
  if (project.syntax.aliases.empty() ||
      (needs_resolution(link.kind) && resolved.resolution->problem() == nullptr)) {
    return false;
  }
  const Place* alias = alias_spelling(link.target, link.span.in(text), project.syntax);
  if (alias == nullptr || !run_.may_quote(alias->path)) {
    return false;
  }
  // Uses in different scopes may fail differently. The choice must not depend on the threads.
  const auto rank = [](const ResolvedLink& each) {
    const Problem* problem = each.resolution ? each.resolution->problem() : nullptr;
    return problem == nullptr ? std::string()
                              : (each.resolution->is_dead() ? "0" : "1") + problem->message +
                                    problem->suggestion + problem->help;
  };
  const std::lock_guard lock(mutex_);
  ResolvedLink& kept = by_file_[alias->path]
                           .try_emplace({alias->offset, link.kind, link.target}, resolved)
                           .first->second;
  if (rank(resolved) < rank(kept)) {
    kept = resolved;
  }
  return true;
}

void SettingsReport::report() {
  for (auto& [path, links] : by_file_) {
    const std::optional<std::string> text =
        run_.may_quote(path) ? run_.files().try_read_text(path) : std::nullopt;
    if (!text) {
      continue;
    }
    CheckedFile file{path, *text, Format::c_family};
    for (auto& [key, resolved] : links) {
      Link& link = resolved.link;
      link.span = link.whole = span_in_value(*text, std::get<0>(key), link);
      link.companion = {};
      link.spelling = Spelling::uneditable;
      file.links.push_back(std::move(resolved));
    }
    run_.report(file);
  }
}

} // namespace doclint::doxygen
