// Breathe's directives. It matches the names in Doxygen's XML as text, with no C++ lookup: a class
// needs its full name, and a function or the like either that or no scope at all.

#include "directives.h"

#include "domain.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace doclint::sphinx {
namespace {

struct BreatheKind {
  std::string_view directive;
  CKind kind;
  std::string_view noun;
  bool needs_full_name;
};
constexpr std::array<BreatheKind, 11> breathe_kinds{{
    {"doxygenclass", CKind::class_type, "class", true},
    {"doxygenstruct", CKind::struct_type, "struct", true},
    {"doxygenunion", CKind::union_type, "union", true},
    {"doxygennamespace", CKind::name_space, "namespace", true},
    {"doxygenconcept", CKind::concept_name, "concept", true},
    {"doxygenfunction", CKind::function, "function", false},
    {"doxygenvariable", CKind::variable, "variable", false},
    {"doxygentypedef", CKind::type_alias, "typedef", false},
    {"doxygenenum", CKind::enum_type, "enum", false},
    {"doxygenenumvalue", CKind::enumerator, "enum value", false},
    {"doxygendefine", CKind::macro, "macro", false},
}};

template <class Key> const BreatheKind* kind_with(Key BreatheKind::* field, Key key) {
  const auto known = std::ranges::find(breathe_kinds, key, field);
  return known == breathe_kinds.end() ? nullptr : &*known;
}

bool is_of_kind(const cpp::Symbol& symbol, CKind kind) {
  return (!is_scope(symbol.kind) || symbol.is_defined) &&
         (symbol.kind == kind || (symbol.has_other_kinds && is_class(kind)));
}

/// A name in one scope, as the XML lists it: without what bases and using-directives lend.
cpp::Lookup listed_member(const Code& code, const cpp::Symbol& scope, std::string_view name) {
  cpp::Lookup lookup = code.index().member(scope, name);
  if (is_class(scope.kind) && code.setup().may_be_on("INLINE_INHERITED_MEMB")) {
    return lookup;
  }
  const auto own = scope.inside->members.find(name);
  lookup.found = own == scope.inside->members.end() ? cpp::Symbols{} : own->second;
  if (lookup.doubt && lookup.doubt->reason != Reason::macro &&
      lookup.doubt->reason != Reason::unread_text) {
    lookup.doubt.reset();
  }
  return lookup;
}

/// Whatever has the name, of any kind.
cpp::Lookup listed_under(const Code& code, const BreatheKind& kind, const CName& name) {
  const cpp::Index& index = code.index();
  if (!kind.needs_full_name && (name.parts.size() == 1 || kind.kind == CKind::enumerator)) {
    const auto named = index.named(name.parts.back());
    const Doubt* supplier = index.supplier_anywhere(name.parts.back());
    return {.found = {named.begin(), named.end()},
            .part = name.parts.size() - 1,
            .doubt = supplier != nullptr ? std::optional(*supplier) : std::nullopt};
  }
  const cpp::Symbol* scope = &index.global();
  for (std::size_t part = 0;; ++part) {
    cpp::Lookup lookup = listed_member(code, *scope, name.parts[part]);
    lookup.part = part;
    if (part + 1 == name.parts.size()) {
      return lookup;
    }
    const auto outer = std::ranges::find_if(
        lookup.found, [](const cpp::Symbol* each) { return is_scope(each->kind); });
    if (outer == lookup.found.end()) {
      lookup.found.clear();
      return lookup;
    }
    scope = *outer;
  }
}

std::string signature_of(const cpp::Symbol& function) {
  return fmt::format("({}){}", fmt::join(function.parameters, ", "),
                     function.is_const ? " const" : "");
}

std::string overloads_help(const cpp::Symbols& functions) {
  constexpr std::size_t most_shown = 4;
  std::vector<std::string> shown;
  for (const cpp::Symbol* function : functions) {
    if (shown.size() < most_shown && std::ranges::count(shown, signature_of(*function)) == 0) {
      shown.push_back(signature_of(*function));
    }
  }
  return fmt::format("write the parameters as the header does; it has {}", fmt::join(shown, ", "));
}

Resolution holds_at(const cpp::Symbol& symbol) {
  return holds({*symbol.path, symbol.qualified_name()});
}

/// Whether two declarations surely are of two functions. A definition may spell the types
/// otherwise than its declaration does.
bool are_two_functions(const cpp::Symbol& a, const cpp::Symbol& b) {
  return a.parent != b.parent || a.is_const != b.is_const ||
         a.parameters.size() != b.parameters.size() ||
         (a.parameters != b.parameters && (a.has_code == b.has_code || is_class(a.parent->kind)));
}

/// Whether Doxygen may leave one of two functions out of the XML.
bool may_hide_one(const Code& code, const cpp::Symbol& a, const cpp::Symbol& b) {
  // It leaves out static functions and anonymous namespaces, and the index does not tell those.
  const bool are_apart = a.parent != b.parent || (a.path != b.path && !is_class(a.parent->kind));
  return are_apart || code.comments().hiding_files.contains(*b.path) ||
         code.setup().may_be_on("HIDE_UNDOC_MEMBERS");
}

/// Without parameters, Breathe shows a function only if it is the one of its name.
Resolution only_overload(const Code& code, const cpp::Symbols& functions, const CName& name) {
  const cpp::Symbol* first = nullptr;
  std::optional<Doubt> doubt;
  for (const cpp::Symbol* each : functions) {
    if (each->is_conditional || each->is_private || each->is_friend || each->is_restated) {
      continue;
    }
    if (first == nullptr) {
      first = each;
    } else if (are_two_functions(*first, *each)) {
      if (!may_hide_one(code, *first, *each)) {
        return dead({.fault = Fault::ambiguous_name,
                     .message = fmt::format("\"{}\" is overloaded, so Breathe shows none of them",
                                            to_string(name)),
                     .help = overloads_help(functions)});
      }
      doubt = either(doubt, Doubt{Reason::undocumented, each->place()});
    }
  }
  return doubt ? unjudged(*doubt) : holds_at(first != nullptr ? *first : *functions.front());
}

/// Whether a type has a word such as `LIB_RESTRICT`, which Doxygen may expand from a header that is
/// no input.
bool has_macro(const CParameters& parameters) {
  return std::ranges::any_of(parameters, [](std::string_view type) {
    return std::ranges::adjacent_find(type, [](char a, char b) {
             return (is_upper(a) && b == '_') || (a == '_' && b == '_');
           }) != type.end();
  });
}

Resolution chosen_overload(const cpp::Symbols& functions, const CName& name) {
  std::optional<Doubt> doubt;
  for (const cpp::Symbol* each : functions) {
    if (each->parameters == name.parameters && each->is_const == name.is_const) {
      return holds_at(*each);
    }
    if (has_macro(each->parameters) && each->parameters.size() == name.parameters->size()) {
      doubt.emplace(Reason::macro, each->place());
    }
  }
  return dead_unless(
      doubt, {.fault = Fault::missing_name,
              .message = fmt::format("no overload of \"{}\" has these parameters", to_string(name)),
              .help = overloads_help(functions)});
}

/// A spelling of `written` that the directive would find; else empty.
Suggestion mended_target(const Code& code, const BreatheKind& kind, std::string_view written,
                         const CName& name, const cpp::Lookup& lookup) {
  const std::string& wrong = name.parts[lookup.part];
  CName mended = name;
  const Suggestion near = lookup.scope != nullptr ? code.index().nearest(*lookup.scope, wrong)
                                                  : code.index().nearest_anywhere(wrong);
  mended.parts[lookup.part] = near;
  if (!breathe_symbols(code, kind.directive, mended).empty()) {
    return near.spelled(with_part_replaced(written, wrong, near));
  }
  return {};
}

Resolution missing_code(const Code& code, const BreatheKind& kind, std::string_view written,
                        const CName& name) {
  const cpp::Lookup lookup = listed_under(code, kind, name);
  Problem problem{
      .fault = Fault::missing_name,
      .message = fmt::format("Doxygen's inputs have no {} \"{}\"", kind.noun, to_string(name))};
  std::optional<Doubt> doubt =
      either(lookup.doubt, code.unseen(name.parts[lookup.part], lookup.scope));
  for (const cpp::Symbol* other : lookup.found) {
    if (other->kind == CKind::using_declaration) {
      return unjudged({Reason::api_name, other->place()}); // Doxygen lists some of these
    }
    const BreatheKind* fitting = kind_with(&BreatheKind::kind, other->kind);
    if (fitting != nullptr && fitting != &kind && problem.help.empty()) {
      problem.help = fmt::format("the {} \"{}\" needs {}", fitting->noun, other->qualified_name(),
                                 fitting->directive);
    }
  }
  for (const cpp::Symbol* moved : code.index().named(name.parts.back())) {
    if (is_of_kind(*moved, kind.kind) && problem.help.empty()) {
      problem.suggestion =
          sole(moved->qualified_name(), code.index().is_one_name(name.parts.back()));
      problem.suggestion += name.parameters ? written.substr(written.find('(')) : "";
      return dead_unless(either(doubt, code.unknown_scopes()), std::move(problem));
    }
  }
  problem.suggestion = mended_target(code, kind, written, name, lookup);
  return dead_unless_supplied(doubt, std::move(problem), written);
}

/// Nothing if the inputs have no such name.
std::optional<Resolution> find_code(const Code& code, const BreatheKind& kind, const CName& name) {
  const cpp::Symbols found = breathe_symbols(code, kind.directive, name);
  if (found.empty()) {
    return std::nullopt;
  }
  if (kind.kind != CKind::function) {
    return holds_at(*found.front());
  }
  return name.parameters ? chosen_overload(found, name) : only_overload(code, found, name);
}

Resolution resolve_code(const Code& code, const BreatheKind& kind, std::string_view written) {
  const CName name = parse_c_name(written);
  if (name.parts.empty()) {
    return unjudged({Reason::api_name, the_link_itself});
  }
  if (std::optional<Resolution> found = find_code(code, kind, name)) {
    return std::move(*found);
  }
  Resolution missing = missing_code(code, kind, written, name);
  if (missing.problem() == nullptr) {
    return missing;
  }
  // The right name is no did-you-mean while its parameters are still wrong.
  Problem problem = *missing.problem();
  const CName meant = parse_c_name(problem.suggestion);
  if (const auto applied = find_code(code, kind, meant); applied && applied->is_dead()) {
    problem.suggestion.clear();
    problem.help = fmt::format("for \"{}\", {}", to_string(meant), applied->problem()->help);
  }
  return with_problem(missing, std::move(problem));
}

/// A name in the `:members:` of a class. Breathe passes over a wrong one in silence.
Resolution resolve_member(const Code& code, const rst::Record& record, const std::string& written) {
  const CName owner = parse_c_name(record.arguments.empty() ? "" : record.arguments.front().text);
  const cpp::Symbols owners = breathe_symbols(code, record.name, owner);
  const CName name = parse_c_name(written);
  if (owners.empty() || !is_class(owners.front()->kind) || name.parts.empty()) {
    return unjudged({Reason::api_name, the_link_itself});
  }
  const cpp::Symbol& type = *owners.front();
  const cpp::Lookup lookup = listed_member(code, type, name.parts.back());
  if (!lookup.found.empty()) {
    return holds_at(*lookup.found.front());
  }
  const Suggestion near = code.index().nearest(type, written);
  return dead_unless_supplied(
      either(lookup.doubt, code.unseen(written, &type)),
      {.fault = Fault::missing_name,
       .message = fmt::format("\"{}\" has no member \"{}\"", type.qualified_name(), written),
       .suggestion = listed_member(code, type, near).found.empty() ? "" : near,
       .is_mild = true},
      written);
}

Resolution resolve_label(const Code& code, bool is_group, const std::string& written) {
  const CodeComments& comments = code.comments();
  const StringMap<std::string>& labels = is_group ? comments.groups : comments.pages;
  if (const auto label = labels.find(written); label != labels.end()) {
    return holds({label->second, written});
  }
  if (!is_group && (written.starts_with("md_") ||
                    is_one_of(written, "index todo test bug deprecated citelist"))) {
    return unjudged({Reason::generated_id, the_link_itself});
  }
  const LazyNameIndex& near = is_group ? comments.near_groups : comments.near_pages;
  return dead_unless_supplied(code.unseen({}, nullptr),
                              {.fault = Fault::missing_name,
                               .message = fmt::format("Doxygen's inputs define no {} \"{}\"",
                                                      is_group ? "group" : "page", written),
                               .suggestion = near.nearest(written, std::views::keys(labels))},
                              written);
}

Resolution resolve_input(const Code& code, const std::string& written) {
  const doxygen::FileSet& files = code.comments().files;
  if (const std::string* path = files.find(written)) {
    return holds({*path});
  }
  return dead_unless_supplied(
      either(code.unread_input(), code.setup().no_doxyfile()),
      {.fault = Fault::missing_name,
       .message = fmt::format("\"{}\" is not among Doxygen's inputs", written),
       .suggestion = files.nearest(written)},
      written);
}

std::optional<Resolution> resolve_in(const Code& code, const rst::Record& record,
                                     const rst::DocumentLink& link) {
  if (link.role != record.name) {
    return resolve_member(code, record, link.target);
  }
  if (const BreatheKind* kind = kind_with(&BreatheKind::directive, std::string_view(link.role))) {
    return resolve_code(code, *kind, link.target);
  }
  if (link.role == "doxygengroup" || link.role == "doxygenpage") {
    return resolve_label(code, link.role == "doxygengroup", link.target);
  }
  return link.role == "doxygenfile" ? std::optional(resolve_input(code, link.target))
                                    : std::nullopt;
}

/// Of the answers of several projects, the greatest counts.
int rank_of(const Resolution& answer) {
  if (!answer.is_dead()) {
    return answer.holds() ? 3 : 2;
  }
  return answer.problem()->suggestion.empty() && answer.problem()->help.empty() ? 0 : 1;
}

} // namespace

cpp::Symbols breathe_symbols(const Code& code, std::string_view directive, const CName& name) {
  const BreatheKind* kind = kind_with(&BreatheKind::directive, directive);
  if (kind == nullptr || name.parts.empty()) {
    return {};
  }
  cpp::Symbols found = listed_under(code, *kind, name).found;
  std::erase_if(found, [&](const cpp::Symbol* each) { return !is_of_kind(*each, kind->kind); });
  return found;
}

std::optional<Resolution> resolve_breathe_target(const Page& page, const rst::DocumentLink& link) {
  const rst::Record& record = page.source.document.records[link.enclosing];
  std::optional<Resolution> best;
  for (const Code* code : page.index->shared<BreatheProjects>().of(record)) {
    std::optional<Resolution> answer = resolve_in(*code, record, link);
    if (!answer || answer->holds()) {
      return answer;
    }
    if (!best || rank_of(*answer) > rank_of(*best)) {
      best = std::move(answer);
    }
  }
  return best;
}

} // namespace doclint::sphinx
