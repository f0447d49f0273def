#include "name_resolver.h"

#include "code/overloads.h"

#include <algorithm>

namespace doclint::doxygen {
namespace {

/// `getSize`, `max_size` and `Size`, but not a word of prose.
bool looks_like_code(std::string_view name) {
  return contains(name, '_') || std::ranges::any_of(name, is_upper);
}

} // namespace

std::optional<Doubt> TagFiles::supplying(std::string_view name) const {
  for (const Listed& file : files) {
    if (file.names->contains(name)) {
      return Doubt{Reason::api_name, file.place};
    }
  }
  return std::nullopt;
}

Resolution NameResolver::resolve(const Link& name, const CommentScope& scope,
                                 const std::optional<Doubt>& condition) const {
  const bool is_fragment = name.form != LinkForm::other && name.target.starts_with('#');
  const std::string_view written = std::string_view(name.target).substr(is_fragment ? 1 : 0);
  if (written.empty() || written.find_first_of("$@") != npos) {
    return unjudged({Reason::placeholder, the_link_itself});
  }
  if (is_one_of(name.role, "ingroup further-group")) {
    return resolve_group(name);
  }
  if (name.role == "file") {
    return resolve_file(name, scope.path);
  }
  if (std::optional<Resolution> label = names_.labels.find(written)) {
    return std::move(*label);
  }
  if (name.role == "relates") {
    return resolve_related(name);
  }
  NameLookup lookup = names_.code.find(written, scope);
  // A dot separates scopes, but not that of `util.h`.
  const bool names_file =
      format_of(written) == Format::c_family || format_of(written) == Format::markdown;
  if (names_file && lookup.standing != Standing::declared) {
    lookup = {.standing = Standing::absent, .missing = std::string(written)};
  }
  // "See also" often shows a call, whose arguments are no types.
  if (lookup.standing == Standing::no_overload && is_one_of(name.role, "sa :: #")) {
    return unjudged({Reason::maybe_prose, the_link_itself});
  }
  if (lookup.standing == Standing::declared || lookup.standing == Standing::supplied) {
    return condition ? unjudged(*condition) : resolve_declared(name, lookup);
  }
  const std::string last = name_parts(written).back();
  // A tag file has no part in a class of the inputs, unless it holds a base of that class.
  const bool is_own_class =
      lookup.scope != nullptr && is_class(lookup.scope->kind) && !lookup.doubt;
  if (const std::optional<Doubt> tag_file =
          names_.tags.supplying(is_own_class || names_file ? written : last)) {
    return unjudged(*tag_file);
  }
  if (xml_ != nullptr && lookup.standing == Standing::absent && !names_file) {
    if (Resolution extracted = xml_->resolve_name(last); extracted.holds()) {
      return extracted;
    }
  }
  return resolve_undeclared(name, written, scope, lookup);
}

/// Doxygen links only to what it extracted and is documented. Its XML tells that best.
Resolution NameResolver::resolve_declared(const Link& name, const NameLookup& lookup) const {
  // `\sa` and `::` take any text, and `\copydoc` needs no page to link to.
  if (xml_ != nullptr && !is_one_of(name.role, "sa :: copydoc") &&
      !contains(name.target, "operator") &&
      (!lookup.doubt || lookup.doubt->reason != Reason::type_member)) {
    const Resolution extracted = xml_->resolve_name(name_parts(name.target).back());
    return names_.tags.doubt && !extracted.holds() ? unjudged(*names_.tags.doubt) : extracted;
  }
  std::optional<Doubt> doubt = lookup.doubt;
  for (const cpp::Symbol* symbol : lookup.found) {
    doubt = names_.documented.doubt_about(*symbol);
    if (!doubt) {
      return holds({*symbol->path, symbol->qualified_name()});
    }
  }
  return unjudged(doubt.value());
}

Problem NameResolver::problem_of(std::string_view written, const CommentScope& scope,
                                 const NameLookup& lookup) const {
  const std::string quoted = '"' + lookup.missing + '"';
  Problem problem{Fault::missing_name, "nothing defines \"" + std::string(written) + '"',
                  names_.code.suggestion(written, scope, lookup)};
  if (lookup.standing == Standing::no_member) {
    problem.message = lookup.scope->qualified_name() + " has no member " + quoted;
  } else if (lookup.standing == Standing::no_overload) {
    problem.message = "no overload of " + quoted + " has these parameters";
    problem.help = describe_overloads(lookup.found);
  } else if (lookup.standing == Standing::misplaced) {
    problem.message = quoted + " is not in the scope of this comment";
  } else {
    Nearest near(written);
    near.offer(problem.suggestion);
    near.offer(names_.labels.nearest(written));
    problem.suggestion = format_of(written)    ? names_.labels.nearest(written)
                         : near.best().empty() ? problem.suggestion
                                               : near.best();
    if (problem.suggestion.empty() && format_of(written)) {
      problem.message = std::string(written) + " is not among Doxygen's inputs";
    }
  }
  return problem;
}

/// What may supply a name that the inputs lack.
std::optional<Doubt> NameResolver::doubt_about(const NameLookup& lookup, bool is_slip) const {
  const Standing standing = lookup.standing;
  if (is_slip || standing == Standing::no_overload) {
    return std::nullopt;
  }
  if (lookup.doubt) {
    return lookup.doubt;
  }
  if (standing == Standing::no_member && lookup.scope->kind != CKind::name_space) {
    return std::nullopt; // a class is whole in one place
  }
  // Which macros open namespaces, and which tag files are read, only the settings tell.
  if (!setup_.has_doxyfile()) {
    return standing == Standing::foreign || lookup.elsewhere != nullptr ? setup_.no_doxyfile()
                                                                        : std::nullopt;
  }
  if (lookup.elsewhere != nullptr) {
    return setup_.doubt_about("PREDEFINED");
  }
  // Another project's tag file has nothing in our namespaces, or with our prefix.
  if (names_.tags.doubt && standing != Standing::no_member &&
      !names_.code.has_own_prefix(lookup.missing)) {
    return names_.tags.doubt;
  }
  return xml_ == nullptr ? names_.unseen_inputs : std::nullopt;
}

Resolution NameResolver::resolve_undeclared(const Link& name, std::string_view written,
                                            const CommentScope& scope,
                                            const NameLookup& lookup) const {
  // Doxygen cannot link into the standard library, but the reader sees what the author meant.
  if (name_parts(written).front() == "std" && contains(written, "::")) {
    return unjudged({Reason::other_package, the_link_itself});
  }
  Problem missing = problem_of(written, scope, lookup);
  const bool has_near_name = !missing.suggestion.empty() && lookup.elsewhere == nullptr;
  const bool is_slip =
      has_near_name && lookup.missing.size() > 3 &&
      is_typo_of(written.substr(
                     written.starts_with("::") && !missing.suggestion.starts_with("::") ? 2 : 0),
                 missing.suggestion);
  const Intent intent = intent_of(name, lookup, is_slip);
  if (intent == Intent::text) {
    return unjudged(setup_.no_doxyfile().value_or(Doubt{Reason::maybe_prose, the_link_itself}));
  }
  std::optional<Doubt> doubt = doubt_about(lookup, is_slip);
  // No note is made of what is most likely another library's name.
  if (doubt && !has_near_name &&
      (lookup.doubt || lookup.standing == Standing::foreign || intent == Intent::perhaps ||
       (names_.tags.doubt && lookup.standing == Standing::absent))) {
    return unjudged(*doubt);
  }
  if (intent == Intent::perhaps) {
    doubt.emplace(Reason::maybe_prose, the_link_itself);
  } else if (lookup.standing == Standing::misplaced && !doubt && written.ends_with(')') &&
             lookup.elsewhere->parent->kind == CKind::name_space &&
             lookup.elsewhere->kind == CKind::function) {
    missing.message += ", where only older releases of Doxygen find it";
    doubt.emplace(Reason::api_name, lookup.elsewhere->place());
  }
  const bool is_fragment = written.size() < name.target.size();
  if (is_fragment && names_.labels.is_heading(written)) {
    missing.message = "nothing defines \"" + std::string(written) + '"';
    missing.suggestion = {};
    missing.help =
        "give the heading {#" + std::string(written) + "}, or set MARKDOWN_ID_STYLE = GITHUB";
    doubt = setup_.has_doxyfile() ? setup_.doubt_about("MARKDOWN_ID_STYLE") : setup_.no_doxyfile();
  } else if (is_fragment && !missing.suggestion.empty()) {
    missing.suggestion.insert(0, "#");
  }
  return dead_unless(doubt, std::move(missing));
}

NameResolver::Intent NameResolver::intent_of(const Link& name, const NameLookup& lookup,
                                             bool is_slip) const {
  if (!is_one_of(name.role, "sa # ::")) {
    return Intent::link;
  }
  if (lookup.standing == Standing::no_member) {
    // A project may open another library's namespace, to specialise a template there.
    const bool is_borrowed = name.role == "sa" && lookup.scope->kind == CKind::name_space &&
                             lookup.elsewhere == nullptr && names_.code.is_used(lookup.missing);
    return is_borrowed ? Intent::text : Intent::link;
  }
  if (!setup_.has_doxyfile()) {
    return Intent::text; // other tools give these marks meanings of their own
  }
  const std::string& word = lookup.missing;
  const bool is_qualified = name_parts(name.target).size() > 1;
  const bool is_call = name.target.ends_with(')');
  const bool is_code = looks_like_code(word) || is_call || is_qualified;
  if (name.role == "#") { // `#items` is "the number of items"
    return is_code || !word.ends_with('s') ? Intent::link : Intent::text;
  }
  if (lookup.standing == Standing::misplaced) {
    // `::value_type` speaks of a member of some type.
    return name.role == "sa" && is_code ? Intent::perhaps : Intent::text;
  }
  // Both often name a function of the system, such as `read()`. The code then tends to call it.
  if (!is_code || names_.code.is_used(word)) {
    return Intent::text;
  }
  if (is_slip || names_.code.has_own_prefix(word)) {
    return Intent::link;
  }
  const bool is_mixed_case =
      std::ranges::any_of(word, is_upper) && std::ranges::any_of(word, is_lower);
  if (name.role == "::" && is_mixed_case && is_upper(word.front())) {
    return Intent::link;
  }
  return is_mixed_case || (is_call && !is_qualified) ? Intent::perhaps : Intent::text;
}

} // namespace doclint::doxygen
