#include "code_names.h"

#include "../names.h"
#include "doclint/syntax/c/comments.h"
#include "overloads.h"

#include <algorithm>

namespace doclint::doxygen {
namespace {

/// Of the symbols that share a name, this many are tried for each link.
constexpr std::size_t most_namesakes = 64;

/// `prefix_` of `prefix_name`; empty for a name of one word.
std::string_view prefix_of(std::string_view name) { return name.substr(0, name.find('_', 1) + 1); }

/// `operator==` of `operator==<T>`; any other name as it is.
std::string_view without_operator_arguments(std::string_view name) {
  const std::size_t keyword = name.find("operator");
  const std::size_t sign = keyword + std::string_view("operator").size();
  if (keyword == npos || is_word(char_at(name, sign)) || !name.ends_with('>')) {
    return name;
  }
  const std::size_t word = name.find_first_not_of("+-*/%^&|~!=<>[]", sign);
  return word != npos && word > sign + 1 ? name.substr(0, word - 1) : name;
}

/// Doxygen takes `.` for `::`, and finds `::name` in any scope around the comment.
CName code_name_of(std::string_view written) {
  const std::size_t open = std::min(written.find('('), written.size());
  const std::string_view head = without_operator_arguments(written.substr(0, open));
  CName name = parse_c_name(replace_all(head, ".", "::").append(written.substr(open)));
  if (name.parts.empty()) {
    name = {.parts = name_parts(written)};
  }
  name.is_absolute = false;
  return name;
}

/// The qualified name in the argument of `\fn` or `\class`.
std::string entity_name(std::string_view argument) {
  const std::optional<CSymbol> symbol =
      argument.find_first_of(" (") == npos ? std::nullopt : c_declared(argument);
  if (!symbol || symbol->name.empty()) {
    const std::string_view head = trim(argument.substr(0, argument.find('(')));
    return std::string(head.substr(head.find_last_of(" *&") + 1));
  }
  CName name{.parts = symbol->qualifier};
  name.parts.push_back(symbol->name);
  return to_string(name);
}

std::span<const cpp::Symbol* const> some_named(const cpp::Index& index, std::string_view name) {
  const auto all = index.named(name);
  return all.first(std::min(all.size(), most_namesakes));
}

bool spells_names(const std::optional<Doubt>& doubt) {
  return doubt && doubt->reason == Reason::macro;
}

/// The words before a `(` or behind a `::`.
void add_uses(std::string_view code, StringSet& uses) {
  for (std::size_t at = code.find("::"); at != npos; at = code.find("::", at + 2)) {
    const std::string_view after = code.substr(at + 2);
    uses.emplace(after.begin(), std::ranges::find_if_not(after, is_word));
  }
  for (std::size_t open = code.find('('); open != npos; open = code.find('(', open + 1)) {
    const std::string_view before = trim_right(code.substr(0, open));
    const auto begin = std::find_if_not(before.rbegin(), before.rend(), is_word).base();
    uses.emplace(begin, before.end());
  }
}

} // namespace

CommentScope::CommentScope(std::string_view file, const Comment& comment)
    : path(file), span(comment.span), documents_next(!comment.trailing) {
  constexpr std::size_t most_named = 32;
  for (const Declaration& each : comment.declarations) {
    if (each.kind == DeclarationKind::page || each.kind == DeclarationKind::file) {
      documents_next = false;
    } else if ((each.kind == DeclarationKind::entity || each.kind == DeclarationKind::adopter) &&
               named.size() < most_named) {
      named.push_back(entity_name(each.name));
    }
  }
}

CodeNames::CodeNames(const Context& run, const Project& project)
    : files_(run.files()), index_(run.shared<cpp::Indexes>().of(project)) {
  constexpr std::size_t fewest_names = 3;
  constexpr std::size_t smallest_share = 20; // one name in so many
  const auto& globals = index_.global().inside->members;
  StringMap<std::size_t> counts;
  for (const auto& entry : globals) {
    const std::string prefix(prefix_of(entry.first));
    if (prefix.size() > 2 &&
        ++counts[prefix] == std::max(fewest_names, globals.size() / smallest_share)) {
      own_prefixes_.insert(prefix);
    }
  }
}

void CodeNames::add(const Comment& comment, const std::string& path) {
  const cpp::Symbol& around = index_.scope_at(path, comment.span.begin);
  std::string documented;
  for (const Declaration& each : comment.declarations) {
    const Place place{path, each.span.begin};
    if (each.kind == DeclarationKind::entity) {
      const CName name = code_name_of(entity_name(each.name));
      documented = name.parts.back();
      if (index_.find(around, name).found.empty()) {
        add_words(to_string(name), {Reason::api_name, place});
      }
    } else if (each.kind == DeclarationKind::adopter) {
      adopters_.emplace(name_parts(each.name).back(), place);
    } else if (each.kind == DeclarationKind::base) {
      const cpp::Symbol* next = index_.declared_after(path, comment.span.end);
      adopters_.emplace(documented.empty() && next != nullptr ? next->name : documented, place);
    }
  }
}

void CodeNames::add_words(std::string_view text, const Doubt& why) {
  if (text.empty()) {
    return;
  }
  suppliers_.push_back(why);
  for (auto at = text.begin(); (at = std::find_if(at, text.end(), is_word)) != text.end();) {
    const auto end = std::find_if_not(at, text.end(), is_word);
    supplied_.try_emplace(std::string(at, end), suppliers_.size() - 1);
    at = end;
  }
}

const Doubt* CodeNames::supplier_of(std::string_view name) const {
  const auto word = supplied_.find(name);
  return word == supplied_.end() ? nullptr : &suppliers_[word->second];
}

bool CodeNames::has_own_prefix(std::string_view name) const {
  return own_prefixes_.contains(prefix_of(name));
}

bool CodeNames::is_used(std::string_view name) const {
  std::call_once(uses_read_, [&] {
    for (const std::string& path : index_.paths()) {
      const std::string text = files_.try_read_text(path).value_or("");
      std::size_t from = 0;
      for (const Span comment : c_comment_spans(text)) {
        add_uses(Span(from, comment.begin).in(text), uses_);
        from = comment.end;
      }
      add_uses(std::string_view(text).substr(from), uses_);
    }
  });
  return uses_.contains(name);
}

cpp::Symbols CodeNames::scopes_of(const CommentScope& comment) const {
  cpp::Symbols scopes{&index_.scope_at(comment.path, comment.span.begin)};
  const auto add_scope_of = [&](const cpp::Symbol* symbol) {
    const cpp::Symbol* scope = symbol == nullptr || symbol->inside ? symbol : symbol->parent;
    if (scope != nullptr && std::ranges::count(scopes, scope) == 0) {
      scopes.push_back(scope);
    }
  };
  if (comment.documents_next) {
    add_scope_of(index_.declared_after(comment.path, comment.span.end));
  }
  for (const std::string& written : comment.named) {
    const CName name = code_name_of(written);
    cpp::Lookup lookup = index_.find(*scopes.front(), name);
    add_scope_of(lookup.found.empty() ? lookup.scope : nullptr);
    // Doxygen matches these commands to declarations more freely than it does links.
    if (lookup.found.empty() && lookup.scope == nullptr) {
      const auto namesakes = some_named(index_, name.parts.back());
      lookup.found.assign(namesakes.begin(), namesakes.end());
    }
    std::ranges::for_each(lookup.found, add_scope_of);
  }
  return scopes;
}

NameLookup CodeNames::find(std::string_view written, const CommentScope& from) const {
  const CName name = code_name_of(written);
  const cpp::Symbols scopes = scopes_of(from);
  cpp::Lookup miss;
  for (const cpp::Symbol* scope : scopes) {
    cpp::Lookup lookup = index_.find(*scope, name);
    if (!lookup.found.empty()) {
      return check_parameters(name, scopes, std::move(lookup.found));
    }
    if (lookup.part > miss.part || (lookup.part == miss.part && !miss.doubt)) {
      miss = std::move(lookup);
    }
  }
  const std::string& missing = name.parts[miss.part];
  if (const Doubt* supplier = supplier_of(missing)) {
    return {Standing::supplied, *supplier};
  }
  if (spells_names(miss.doubt)) {
    return {Standing::supplied, miss.doubt};
  }
  if (missing == "operator") { // the rest of `operator bool` was not read as part of the name
    return {Standing::supplied, Doubt{Reason::api_name, the_link_itself}};
  }
  return miss.scope != nullptr ? missing_member(miss, missing) : unseen(name, miss, scopes);
}

NameLookup CodeNames::check_parameters(const CName& name, const cpp::Symbols& scopes,
                                       cpp::Symbols found) const {
  // Doxygen takes `f()` for any overload.
  if (!name.parameters || name.parameters->empty() || may_take(index_, found, *name.parameters)) {
    return {.standing = Standing::declared, .found = std::move(found)};
  }
  // Unlike C++, it goes on to the scopes further out.
  for (const cpp::Symbol* scope : scopes) {
    for (; scope != nullptr; scope = scope->parent) {
      cpp::Symbols outer = index_.find(*scope, name).found;
      if (may_take(index_, outer, *name.parameters)) {
        return {.standing = Standing::declared, .found = std::move(outer)};
      }
    }
  }
  const std::string& last = name.parts.back();
  const cpp::Symbol& owner = *found.front()->parent;
  if (const auto word = owner.inside->macro_words.find(last);
      word != owner.inside->macro_words.end()) {
    return {Standing::supplied, word->second};
  }
  if (const Doubt* supplier = supplier_of(last)) {
    return {Standing::supplied, *supplier};
  }
  if (adopts(owner) && may_take(index_, some_named(index_, last), *name.parameters)) {
    return {Standing::supplied, Doubt{Reason::type_member, adopters_.at(owner.name)}};
  }
  return {.standing = Standing::no_overload, .found = std::move(found), .missing = last};
}

bool CodeNames::adopts(const cpp::Symbol& scope) const {
  return !scope.name.empty() && adopters_.contains(scope.name);
}

NameLookup CodeNames::missing_member(const cpp::Lookup& miss, const std::string& name) const {
  const cpp::Symbol& scope = *miss.scope;
  NameLookup lookup{
      .standing = Standing::no_member, .doubt = miss.doubt, .scope = &scope, .missing = name};
  // Newer releases take `A::A` for the class, if it declares no constructor.
  if (is_class(scope.kind) && name == scope.name) {
    return {Standing::supplied, Doubt{Reason::type_member, scope.place()}};
  }
  for (const cpp::Symbol* each : some_named(index_, name)) {
    if (adopts(scope)) {
      return {Standing::supplied, Doubt{Reason::type_member, adopters_.at(scope.name)}};
    }
    // Some releases find the values of an `enum class`, and the fields of an unnamed struct, in
    // the class around it.
    if (each->parent->parent == &scope && is_class(scope.kind) &&
        (each->kind == CKind::enumerator || each->parent->name.empty())) {
      return {Standing::supplied, Doubt{Reason::type_member, each->place()}};
    }
    if (lookup.elsewhere == nullptr && scope.kind == CKind::name_space &&
        !is_class(each->parent->kind)) {
      lookup.elsewhere = each;
    }
  }
  return lookup;
}

/// For a name whose first part none of the comment's scopes has.
NameLookup CodeNames::unseen(const CName& name, const cpp::Lookup& miss,
                             const cpp::Symbols& scopes) const {
  const std::string& first = name.parts.front();
  const auto namesakes = some_named(index_, first);
  // A base that is not among the inputs gets no page, so it cannot supply an unqualified link.
  const bool may_be_included = miss.doubt && miss.doubt->reason == Reason::unread_text;
  NameLookup lookup{.standing = name.parts.size() > 1 ? Standing::foreign : Standing::absent,
                    .doubt = may_be_included ? miss.doubt : std::nullopt,
                    .missing = first};
  for (const cpp::Symbol* scope : namesakes.empty() ? cpp::Symbols() : scopes) {
    for (; scope != nullptr; scope = scope->parent) {
      if (adopts(*scope)) {
        return {Standing::supplied, Doubt{Reason::type_member, adopters_.at(scope->name)}};
      }
    }
  }
  for (const cpp::Symbol* each : namesakes) {
    const cpp::Lookup there = index_.find(*each->parent, name);
    if (!there.found.empty()) {
      // A base that we failed to follow may be the class that has it.
      return {.standing = Standing::misplaced,
              .doubt = miss.doubt,
              .found = there.found,
              .missing = first,
              .elsewhere = each};
    }
    if (is_scope(each->kind) && there.scope != nullptr &&
        (lookup.standing == Standing::foreign || there.doubt)) {
      lookup = missing_member(there, name.parts[there.part]);
    }
  }
  return lookup;
}

Suggestion CodeNames::suggestion(std::string_view written, const CommentScope& from,
                                 const NameLookup& miss) const {
  const std::size_t at = written.substr(0, written.find('(')).rfind(miss.missing);
  if (at == npos || miss.standing == Standing::no_overload) {
    return {};
  }
  Nearest near(miss.missing);
  if (miss.scope != nullptr) {
    near.offer(index_.nearest(*miss.scope, miss.missing));
  } else {
    for (const cpp::Symbol* scope : scopes_of(from)) {
      for (; scope != nullptr; scope = scope->parent) {
        near.offer(index_.nearest(*scope, miss.missing));
      }
    }
  }
  const std::string rest(written.substr(at + miss.missing.size()));
  const Suggestion moved = miss.elsewhere == nullptr ? ""
                                                     : sole(miss.elsewhere->qualified_name() + rest,
                                                            index_.is_one_name(miss.missing));
  const Suggestion respelt =
      near.best().empty()
          ? ""
          : near.best().spelled(std::string(written.substr(0, at)) + near.best() + rest);
  Suggestion first;
  for (const Suggestion& candidate : {moved, respelt}) {
    if (!candidate.empty() && find(candidate, from).standing == Standing::declared) {
      first.add(candidate);
    }
  }
  return first;
}

} // namespace doclint::doxygen
