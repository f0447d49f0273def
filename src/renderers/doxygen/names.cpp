#include "names.h"

#include "doclint/base/paths.h"
#include "doclint/core/format.h"
#include "doclint/core/limits.h"

#include <algorithm>

namespace doclint::doxygen {
namespace {

/// `prefix_` of `prefix_name`; empty for a name of one word.
std::string_view prefix_of(std::string_view name) { return name.substr(0, name.find('_', 1) + 1); }

/// Where the words of `get_maxSize` begin and end.
std::vector<std::size_t> word_boundaries(std::string_view name) {
  std::vector<std::size_t> boundaries;
  for (std::size_t at = 0; at <= name.size(); ++at) {
    const char before = char_at(name, at - 1);
    const char here = char_at(name, at);
    if (!is_alpha(before) || !is_alpha(here) || is_upper(here)) {
      boundaries.push_back(at);
    }
  }
  return boundaries;
}

} // namespace

std::vector<std::string> name_parts(std::string_view written) {
  std::vector<std::string> parts(1);
  int depth = 0;
  for (const char c : written.substr(0, written.find('('))) {
    if (parts.back() == "operator" && !is_word(c)) {
      break;
    }
    if (c == '<' || c == '>') {
      depth += c == '<' ? 1 : -1;
    } else if (depth == 0 && contains(":#.", c)) {
      parts.resize(parts.size() + (parts.back().empty() ? 0 : 1));
    } else if (depth == 0 && c != '~') {
      parts.back() += c;
    }
  }
  parts.resize(parts.size() - (parts.size() > 1 && parts.back().empty() ? 1 : 0));
  return parts;
}

void Names::add_file(const std::string& path) {
  files_.add(path);
  for (const std::string_view directory : split(parent_of(path), '/')) {
    directories_.emplace(directory);
  }
}

void Names::add(const Declaration& declaration) {
  using enum DeclarationKind;
  const DeclarationKind kind = declaration.kind;
  if (kind == page || kind == group || kind == label || kind == title || kind == list ||
      kind == example) {
    labels_.insert(declaration.name);
  } else if (kind == heading) {
    headings_.insert(declaration.name);
  } else if (kind == entity) {
    add_words(declaration.name);
  } else if (kind == adopter || kind == base) {
    // Its members are now declared elsewhere too.
    adopters_.insert(name_parts(declaration.name).back());
  }
}

void Names::add_words(std::string_view text) {
  for (auto at = text.begin(); (at = std::find_if(at, text.end(), is_word)) != text.end();) {
    const auto end = std::find_if_not(at, text.end(), is_word);
    anywhere_.emplace(at, end);
    at = end;
  }
}

void Names::add(const COutline& outline) {
  const auto add_all = [](const std::vector<std::string>& names, StringSet& to) {
    for (const std::string& name : names) {
      to.insert(name);
    }
  };
  add_all(outline.names, declared_);
  add_all(outline.namespaces, namespaces_);
  add_all(outline.aliases, aliases_);
  add_all(outline.calls, calls_);
  for (const CType& each : outline.types) {
    add_all(each.members, declared_);
    // The last name is the type's own; any before it are macros.
    for (const std::string& name : each.names) {
      const bool is_macro = name != each.names.back() && std::ranges::none_of(name, is_lower);
      if (!is_macro) {
        Type& type = types_[name];
        add_all(each.members, type.members);
        add_all(each.bases, type.bases);
        type.is_complete = type.is_complete && each.is_complete;
      }
    }
  }
  macros_.insert(macros_.end(), outline.macros.begin(), outline.macros.end());
  macro_uses_.insert(macro_uses_.end(), outline.macro_uses.begin(), outline.macro_uses.end());
}

void Names::finish() {
  StringSet defined;
  StringMap<std::vector<std::string_view>> users;
  std::vector<std::string_view> waiting;
  for (const CMacro& macro : macros_) {
    defined.insert(macro.name);
    declared_.insert(macro.name);
    for (const std::string& word : macro.words) {
      users[word].push_back(macro.name);
      anywhere_.insert(word);
    }
    if (macro.pastes) {
      waiting.push_back(macro.name);
    }
  }
  StringSet pasting;
  while (!waiting.empty()) {
    const std::string name(waiting.back());
    waiting.pop_back();
    if (pasting.insert(name).second) {
      waiting.insert(waiting.end(), users[name].begin(), users[name].end());
    }
  }
  for (const CMacro& use : macro_uses_) {
    // A macro from elsewhere may paste too. One with many words holds code, not parts of names.
    constexpr std::size_t most_parts = 4;
    if (pasting.contains(use.name) ||
        (!defined.contains(use.name) && use.words.size() <= most_parts)) {
      pasted_.insert(use.words.begin(), use.words.end());
    }
  }
  for (const StringSet* names : {&labels_, &declared_}) {
    for (const std::string& name : *names) {
      prefixes_.emplace(prefix_of(name));
    }
  }
  macros_ = {};
  macro_uses_ = {};
}

bool Names::macro_could_make(std::string_view name) const {
  constexpr std::size_t longest_name = 200;
  if (anywhere_.contains(name)) {
    return true;
  }
  const std::vector<std::size_t> boundaries = word_boundaries(name.substr(0, longest_name));
  for (auto begin = boundaries.begin(); begin != boundaries.end(); ++begin) {
    for (auto end = begin + 1; end != boundaries.end(); ++end) {
      // A single letter is a template parameter, and would match most names.
      if (*end - *begin > 1 && pasted_.contains(name.substr(*begin, *end - *begin))) {
        return true;
      }
    }
  }
  return false;
}

bool Names::shares_prefix(std::string_view name) const {
  return !prefix_of(name).empty() && prefixes_.contains(prefix_of(name));
}

bool Names::is_label(std::string_view written) const {
  return labels_.contains(written) || files_.find(written) != nullptr ||
         is_one_of(written, "index todo test bug deprecated citelist") ||
         written.starts_with("autotoc_md") || written.starts_with("CITEREF_") ||
         directories_.contains(file_name_of(written));
}

Standing Names::standing_anywhere(std::string_view name) const {
  if (declared_.contains(name)) {
    return Standing::declared;
  }
  return macro_could_make(name) ? Standing::generated : Standing::absent;
}

Standing Names::standing_in_type(const std::string& type, std::string_view name) const {
  bool is_known = true;
  bool adopts = false;
  StringSet seen{type};
  for (std::vector<std::string> waiting{type}; !waiting.empty();) {
    const std::string next = std::move(waiting.back());
    waiting.pop_back();
    if (seen.size() > max_nesting) {
      return Standing::foreign;
    }
    const auto entry = types_.find(next);
    is_known = is_known && entry != types_.end() && entry->second.is_complete;
    if (entry == types_.end()) {
      continue;
    }
    if (next == name || entry->second.members.contains(name)) {
      return Standing::declared;
    }
    adopts = adopts || adopters_.contains(next) || aliases_.contains(next) || is_namespace(next);
    for (const std::string& base : entry->second.bases) {
      if (seen.insert(base).second) {
        waiting.push_back(base);
      }
    }
  }
  if (!is_known) {
    return Standing::foreign;
  }
  if (adopts) {
    return standing_anywhere(name);
  }
  return macro_could_make(name) ? Standing::generated : Standing::no_member;
}

Names::Lookup Names::look_up(const std::vector<std::string>& parts) const {
  Standing standing = standing_anywhere(parts.front());
  for (std::size_t index = 1; index < parts.size(); ++index) {
    const std::string& scope = parts[index - 1];
    // Projects reopen `std` to specialise its templates.
    if (scope == "std" || (!is_type(scope) && !is_namespace(scope))) {
      return {Standing::foreign};
    }
    standing =
        is_type(scope) ? standing_in_type(scope, parts[index]) : standing_anywhere(parts[index]);
    if (standing != Standing::declared) {
      return {standing, index};
    }
  }
  return {standing, parts.size() - 1};
}

Standing Names::standing(std::string_view written) const {
  if (is_label(written)) {
    return Standing::label;
  }
  const Standing standing = look_up(name_parts(written)).standing;
  const bool names_file =
      format_of(written) == Format::c_family || format_of(written) == Format::markdown;
  return standing == Standing::foreign && names_file ? Standing::absent : standing;
}

std::string Names::suggestion(std::string_view written) const {
  if (format_of(written)) {
    return files_.nearest(written);
  }
  const std::vector<std::string> parts = name_parts(written);
  const Lookup lookup = look_up(parts);
  const std::string& wrong = parts[lookup.part];
  Nearest nearest(wrong);
  if (lookup.standing == Standing::no_member) {
    const Type& type = types_.find(parts[lookup.part - 1])->second;
    nearest.offer(type.near_members.nearest(wrong, type.members));
  } else {
    nearest.offer(near_declared_.nearest(wrong, declared_));
    nearest.offer(parts.size() == 1 ? near_labels_.nearest(wrong, labels_) : "");
  }
  const std::size_t at = written.substr(0, written.find('(')).rfind(wrong);
  if (nearest.best().empty() || at == npos) {
    return {};
  }
  return std::string(written).replace(at, wrong.size(), nearest.best());
}

} // namespace doclint::doxygen
