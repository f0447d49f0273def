#include "doclint/core/limits.h"
#include "doclint/symbols/cpp/index.h"

#include <algorithm>
#include <ranges>

namespace doclint::cpp {
namespace {

/// `scope`, then the scopes that lend it their members, nearest first.
Symbols lenders_of(const Symbol& scope) {
  Symbols scopes{&scope};
  for (std::size_t at = 0; at < scopes.size(); ++at) {
    for (const Symbol::Reference& reference : scopes[at]->inside->references) {
      if (scopes.size() > max_nesting) {
        return scopes;
      }
      if (reference.target != nullptr && std::ranges::count(scopes, reference.target) == 0) {
        scopes.push_back(reference.target);
      }
    }
  }
  return scopes;
}

/// The doubt of a word that `name` starts or ends with, or holds between underscores.
const Doubt* pasted_into(std::string_view name, const StringMap<Doubt>& words) {
  constexpr std::size_t longest_name = 100;
  if (words.empty() || name.size() > longest_name) {
    return nullptr;
  }
  const auto is_boundary = [&](std::size_t at) {
    return !is_alpha(char_at(name, at - 1)) || !is_lower(char_at(name, at));
  };
  for (std::size_t begin = 0; begin < name.size(); ++begin) {
    // A single letter is a template parameter, and would match most names.
    for (std::size_t end = begin + 2; is_boundary(begin) && end <= name.size(); ++end) {
      const auto word =
          is_boundary(end) ? words.find(name.substr(begin, end - begin)) : words.end();
      if (word != words.end()) {
        return &word->second;
      }
    }
  }
  return nullptr;
}

std::optional<Doubt> doubt_in(const Symbol& scope, std::string_view name) {
  const Symbol::Inside& inside = *scope.inside;
  if (const auto word = inside.macro_words.find(name); word != inside.macro_words.end()) {
    return word->second;
  }
  if (const Doubt* pasted = pasted_into(name, inside.pasted_words)) {
    return *pasted;
  }
  // `std` is foreign even where a project reopens it to specialise a template.
  if (is_scope(scope.kind) && scope.parent != nullptr &&
      (!scope.is_defined || (scope.name == "std" && scope.parent->parent == nullptr))) {
    return Doubt{Reason::other_package, scope.place()};
  }
  for (const Symbol::Reference& reference : inside.references) {
    // `using namespace std;` in a source file would excuse every global name.
    if (reference.target == nullptr && scope.parent != nullptr) {
      const Reason why =
          scope.kind == CKind::name_space ? Reason::other_package : Reason::type_member;
      return Doubt{is_class(scope.kind) ? Reason::base_class : why, reference.place};
    }
  }
  return inside.include;
}

} // namespace

std::string Symbol::qualified_name() const {
  std::string text = name;
  for (const Symbol* scope = parent; scope != nullptr; scope = scope->parent) {
    text.insert(0, scope->name.empty() ? "" : scope->name + "::");
  }
  return text;
}

const Symbol& Index::scope_at(std::string_view path, std::uint32_t offset) const {
  const auto file = files_.find(path);
  if (file == files_.end()) {
    return global();
  }
  const auto& scopes = file->second.scopes;
  const auto after =
      std::ranges::partition_point(scopes, [&](const auto& each) { return each.first <= offset; });
  return after == scopes.begin() ? global() : *(after - 1)->second;
}

const Symbol* Index::declared_after(std::string_view path, std::uint32_t offset) const {
  const auto file = files_.find(path);
  if (file == files_.end()) {
    return nullptr;
  }
  const auto& names = file->second.names;
  const auto next =
      std::ranges::partition_point(names, [&](const auto& each) { return each.first < offset; });
  return next == names.end() ? nullptr : next->second;
}

Lookup Index::member(const Symbol& scope, std::string_view name) const {
  Lookup lookup{.scope = &scope};
  if (!scope.inside) {
    // Doxygen reaches the fields of a variable's type through the variable.
    if (scope.kind == CKind::variable) {
      lookup.doubt.emplace(Reason::type_member, scope.place());
    }
    return lookup;
  }
  const Symbols lenders = lenders_of(scope);
  for (const Symbol* lender : lenders) {
    const auto& members = lender->inside->members;
    if (const auto known = members.find(name); known != members.end()) {
      lookup.found.insert(lookup.found.end(), known->second.begin(), known->second.end());
    }
  }
  if (!lookup.found.empty()) {
    return lookup;
  }
  for (const Symbol* lender : lenders) {
    if (!lookup.doubt) {
      lookup.doubt = doubt_in(*lender, name);
    }
    // The global namespace's own using-directives excuse nothing.
    if (scope.parent == nullptr) {
      break;
    }
  }
  const bool is_vague = !lookup.doubt || lookup.doubt->reason == Reason::other_package;
  if (const auto loose = in_any_scope_.find(name); is_vague && loose != in_any_scope_.end()) {
    lookup.doubt = loose->second;
  } else if (!lookup.doubt && lenders.size() > max_nesting) {
    lookup.doubt.emplace(Reason::base_class, scope.place());
  }
  return lookup;
}

Lookup Index::find_from(const Symbol& scope, const CName& name) const {
  Lookup lookup = member(scope, name.parts.front());
  for (std::size_t part = 1; part < name.parts.size() && !lookup.found.empty(); ++part) {
    // A class goes before a constructor, and before a function or an alias of the same name.
    const Symbol* outer = *std::ranges::min_element(lookup.found, {}, [](const Symbol* each) {
      return std::pair(!each->inside, !each->is_defined);
    });
    lookup = member(*outer, name.parts[part]);
    lookup.part = part;
  }
  return lookup;
}

Lookup Index::find(const Symbol& from, const CName& name) const {
  Lookup best;
  if (name.parts.empty()) {
    return best;
  }
  if (name.is_absolute) {
    return find_from(global(), name);
  }
  for (const Symbol* scope = &from; scope != nullptr; scope = scope->parent) {
    Lookup lookup = find_from(*scope, name);
    if (!lookup.found.empty()) {
      return lookup;
    }
    if (lookup.part > best.part || (lookup.part == best.part && !best.doubt && lookup.doubt)) {
      best = std::move(lookup);
    }
  }
  best.scope = best.part == 0 ? nullptr : best.scope;
  return best;
}

std::span<const Symbol* const> Index::named(std::string_view name) const {
  const auto known = by_name_.find(name);
  return known == by_name_.end() ? std::span<const Symbol* const>() : known->second;
}

Suggestion Index::nearest(const Symbol& scope, std::string_view name) const {
  Nearest near(name);
  for (const Symbol* lender : scope.inside ? lenders_of(scope) : Symbols{}) {
    const Symbol::Inside& inside = *lender->inside;
    near.offer(inside.near_members.nearest(name, std::views::keys(inside.members)));
  }
  return near.best();
}

Suggestion Index::nearest_anywhere(std::string_view name) const {
  return near_names_.nearest(name, std::views::keys(by_name_));
}

bool Index::is_one_name(std::string_view name) const {
  const auto& symbols = named(name);
  return std::ranges::all_of(symbols, [&](const Symbol* symbol) {
    // A constructor has the name of its class.
    const auto scope_of = [&](const Symbol* one) {
      return one->parent != nullptr && one->parent->name == name ? one->parent->parent
                                                                 : one->parent;
    };
    return scope_of(symbol) == scope_of(symbols.front());
  });
}

const Doubt* Index::supplier_anywhere(std::string_view name) const {
  for (const StringMap<Doubt>* words : {&macro_words_, &in_any_scope_}) {
    if (const auto word = words->find(name); word != words->end()) {
      return &word->second;
    }
  }
  return pasted_into(name, global().inside->pasted_words);
}

} // namespace doclint::cpp
