#include "names.h"

#include "doclint/base/paths.h"
#include "doclint/core/format.h"
#include "doclint/core/limits.h"

#include <algorithm>
#include <ranges>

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
  for (std::string_view at = parent_of(path); directory_paths_.emplace(at).second;
       at = parent_of(at)) {
    directories_.add(std::string(at));
  }
}

void Names::add(const Declaration& declaration, const std::string& path) {
  using enum DeclarationKind;
  const DeclarationKind kind = declaration.kind;
  if (kind == page || kind == group || kind == label || kind == title || kind == list ||
      kind == example) {
    labels_.emplace(declaration.name, path);
  } else if (kind == heading) {
    headings_.insert(declaration.name);
  } else if (kind == entity) {
    add_words(declaration.name, {Reason::api_name, {path, declaration.span.begin}});
  } else if (kind == adopter || kind == base) {
    adopters_.insert(name_parts(declaration.name).back());
  }
}

void Names::add_words(std::string_view text, const Doubt& why) {
  if (text.empty()) {
    return;
  }
  suppliers_.push_back(why);
  for (auto at = text.begin(); (at = std::find_if(at, text.end(), is_word)) != text.end();) {
    const auto end = std::find_if_not(at, text.end(), is_word);
    anywhere_.try_emplace(std::string(at, end), suppliers_.size() - 1);
    at = end;
  }
}

void Names::add(const COutline& outline, const std::string& path) {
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
        for (std::size_t index = 0; index < each.bases.size(); ++index) {
          type.bases.emplace(each.bases[index], Place{path, each.base_offsets[index]});
        }
        if (each.include) {
          type.include = Place{path, *each.include};
        }
      }
    }
  }
  const auto add_macros = [&](const std::vector<CMacro>& macros, std::vector<Macro>& to) {
    for (const CMacro& macro : macros) {
      to.push_back({macro, suppliers_.size()});
      suppliers_.emplace_back(macro.name.empty() ? Reason::unread_text : Reason::macro,
                              Place{path, macro.offset});
    }
  };
  add_macros(outline.macros, macros_);
  add_macros(outline.macro_uses, macro_uses_);
}

void Names::finish() {
  StringSet defined;
  StringMap<std::vector<std::string_view>> users;
  std::vector<std::string_view> waiting;
  for (const auto& [macro, supplier] : macros_) {
    defined.insert(macro.name);
    declared_.insert(macro.name);
    for (const std::string& word : macro.words) {
      users[word].push_back(macro.name);
      anywhere_.try_emplace(word, supplier);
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
  for (const auto& [use, supplier] : macro_uses_) {
    // A macro that the inputs do not define may use `##` too, unless its many words show that
    // its arguments are code.
    constexpr std::size_t most_parts = 4;
    if (pasting.contains(use.name) ||
        (!defined.contains(use.name) && use.words.size() <= most_parts)) {
      for (const std::string& word : use.words) {
        pasted_.try_emplace(word, supplier);
      }
    }
  }
  for (const std::string& name : std::views::keys(labels_)) {
    prefixes_.emplace(prefix_of(name));
  }
  for (const std::string& name : declared_) {
    prefixes_.emplace(prefix_of(name));
  }
  macros_ = {};
  macro_uses_ = {};
}

const Doubt* Names::supplier_of(std::string_view name) const {
  constexpr std::size_t longest_name = 200;
  if (const auto word = anywhere_.find(name); word != anywhere_.end()) {
    return &suppliers_[word->second];
  }
  const std::vector<std::size_t> boundaries = word_boundaries(name.substr(0, longest_name));
  for (auto begin = boundaries.begin(); begin != boundaries.end(); ++begin) {
    for (auto end = begin + 1; end != boundaries.end(); ++end) {
      // A single letter is a template parameter, and would match most names.
      const auto word = pasted_.find(name.substr(*begin, *end - *begin));
      if (*end - *begin > 1 && word != pasted_.end()) {
        return &suppliers_[word->second];
      }
    }
  }
  return nullptr;
}

bool Names::shares_prefix(std::string_view name) const {
  return !prefix_of(name).empty() && prefixes_.contains(prefix_of(name));
}

std::optional<NameLookup> Names::find_label(std::string_view written) const {
  if (const auto label = labels_.find(written); label != labels_.end()) {
    return NameLookup{.standing = Standing::label, .file = label->second};
  }
  if (const std::string* path = files_.find(written)) {
    return NameLookup{.standing = Standing::label, .file = *path};
  }
  const bool has_directory_name = !directories_.named(file_name_of(written)).empty();
  if (const std::string* path = has_directory_name ? directories_.find(written) : nullptr) {
    return NameLookup{.standing = Standing::label, .file = *path};
  }
  if (written == "index") {
    return NameLookup{Standing::label};
  }
  // Whether Doxygen makes these labels depends on the other comments and on its settings.
  if (is_one_of(written, "todo test bug deprecated citelist") ||
      written.starts_with("autotoc_md") || written.starts_with("CITEREF_") || has_directory_name) {
    return NameLookup{Standing::label, Doubt{Reason::generated_id, the_link_itself}};
  }
  return std::nullopt;
}

NameLookup Names::generated_or(Standing otherwise, std::string_view name) const {
  const Doubt* supplier = supplier_of(name);
  return supplier != nullptr ? NameLookup{Standing::generated, *supplier} : NameLookup{otherwise};
}

NameLookup Names::find_anywhere(std::string_view name) const {
  return declared_.contains(name) ? NameLookup{Standing::declared}
                                  : generated_or(Standing::absent, name);
}

NameLookup Names::find_in_type(const std::string& type, std::string_view name) const {
  std::optional<Doubt> unseen_members;
  bool adopts = false;
  StringSet seen{type};
  for (std::vector<std::string> waiting{type}; !waiting.empty();) {
    const std::string next = std::move(waiting.back());
    waiting.pop_back();
    if (seen.size() > max_nesting) {
      return {Standing::foreign,
              unseen_members.value_or(Doubt{Reason::type_member, the_link_itself})};
    }
    const auto entry = types_.find(next);
    if (entry == types_.end()) {
      continue;
    }
    if (next == name || entry->second.members.contains(name)) {
      return {Standing::declared};
    }
    if (entry->second.include) {
      unseen_members.emplace(Reason::unread_text, *entry->second.include);
    }
    adopts = adopts || adopters_.contains(next) || aliases_.contains(next) || is_namespace(next);
    for (const auto& [base, place] : entry->second.bases) {
      if (!is_type(base)) {
        unseen_members.emplace(Reason::base_class, place);
      }
      if (seen.insert(base).second) {
        waiting.push_back(base);
      }
    }
  }
  if (unseen_members) {
    return {Standing::foreign, unseen_members};
  }
  return adopts ? find_anywhere(name) : generated_or(Standing::no_member, name);
}

NameLookup Names::look_up(const std::vector<std::string>& parts) const {
  NameLookup lookup = find_anywhere(parts.front());
  for (std::size_t index = 1; index < parts.size(); ++index) {
    const std::string& scope = parts[index - 1];
    // `std` is foreign even where a project reopens it to specialise a template.
    if (scope == "std" || (!is_type(scope) && !is_namespace(scope))) {
      const Reason why = aliases_.contains(scope) ? Reason::type_member : Reason::api_name;
      return {Standing::foreign, lookup.doubt.value_or(Doubt{why, the_link_itself})};
    }
    lookup = is_type(scope) ? find_in_type(scope, parts[index]) : find_anywhere(parts[index]);
    lookup.part = index;
    if (lookup.standing != Standing::declared) {
      break;
    }
  }
  return lookup;
}

NameLookup Names::find(std::string_view written) const {
  if (std::optional<NameLookup> label = find_label(written)) {
    return std::move(*label);
  }
  const NameLookup lookup = look_up(name_parts(written));
  // `name_parts` splits `util.h` as it does `Class.member`.
  const bool names_file =
      format_of(written) == Format::c_family || format_of(written) == Format::markdown;
  return lookup.standing == Standing::foreign && names_file ? NameLookup{Standing::absent} : lookup;
}

std::string Names::suggestion(std::string_view written) const {
  if (format_of(written)) {
    return files_.nearest(written);
  }
  const std::vector<std::string> parts = name_parts(written);
  const NameLookup lookup = look_up(parts);
  const std::string& wrong = parts[lookup.part];
  Nearest nearest(wrong);
  if (lookup.standing == Standing::no_member) {
    const Type& type = types_.find(parts[lookup.part - 1])->second;
    nearest.offer(type.near_members.nearest(wrong, type.members));
  } else {
    nearest.offer(near_declared_.nearest(wrong, declared_));
    nearest.offer(parts.size() == 1 ? near_labels_.nearest(wrong, std::views::keys(labels_)) : "");
  }
  const std::size_t at = written.substr(0, written.find('(')).rfind(wrong);
  if (nearest.best().empty() || at == npos) {
    return {};
  }
  return std::string(written).replace(at, wrong.size(), nearest.best());
}

} // namespace doclint::doxygen
