#include "name_resolver.h"

#include "doclint/base/paths.h"
#include "doclint/base/url.h"

#include <algorithm>

// The names that place a comment or a page: groups, related classes and files.
namespace doclint::doxygen {

Resolution NameResolver::undefined(const Link& name, Problem problem) const {
  const std::string last = name_parts(name.target).back();
  if (const std::optional<Doubt> tag_file = names_.tags.supplying(last)) {
    return unjudged(*tag_file);
  }
  if (const Doubt* supplier = names_.code.supplier_of(last)) {
    return unjudged(*supplier);
  }
  if (is_typo_of(name.target, problem.suggestion)) {
    return dead(std::move(problem));
  }
  // Authors often go on with a title or a sentence, which Doxygen takes for more groups.
  if (name.role == "further-group" && !contains(name.target, '_')) {
    return unjudged({Reason::maybe_prose, the_link_itself});
  }
  // Without its settings, the code may be a part of a larger project.
  if (const auto doubt = setup_.has_doxyfile() ? names_.tags.doubt : setup_.no_doxyfile()) {
    return unjudged(*doubt);
  }
  return dead_unless(names_.unseen_inputs, std::move(problem));
}

Resolution NameResolver::resolve_group(const Link& name) const {
  if (const std::string* path = names_.labels.group(name.target)) {
    return holds({*path, name.target});
  }
  Problem missing{Fault::missing_name, "nothing defines the group \"" + name.target + '"',
                  names_.labels.nearest_group(name.target)};
  missing.help = missing.suggestion.empty() ? "define it with \\defgroup" : "";
  return undefined(name, std::move(missing));
}

Resolution NameResolver::resolve_related(const Link& name) const {
  const std::string last = name_parts(name.target).back();
  if (const auto symbols = names_.code.index().named(last); !symbols.empty()) {
    return holds({*symbols.front()->path, symbols.front()->qualified_name()});
  }
  const NameLookup lookup = names_.code.find(name.target);
  if (lookup.standing == Standing::supplied) {
    return unjudged(lookup.doubt.value());
  }
  Suggestion near = names_.code.suggestion(name.target, {}, lookup);
  const cpp::Symbols meant = near.empty() ? cpp::Symbols() : names_.code.find(near).found;
  if (std::ranges::none_of(meant, [](const cpp::Symbol* each) { return is_class(each->kind); })) {
    near.clear();
  }
  return undefined(name, {Fault::missing_name, "nothing defines the class \"" + name.target + '"',
                          std::move(near)});
}

Resolution NameResolver::resolve_file(const Link& name, std::string_view own_path) const {
  const std::string& written = name.target;
  const FileSet& files = names_.labels.files();
  if (const std::string* path = files.find(written)) {
    return holds({*path});
  }
  for (const std::string& path : files.named(file_name_of(written))) {
    if (path.ends_with(written)) { // Doxygen does not ask for a whole directory name
      return holds({path});
    }
  }
  Problem missing{Fault::missing_name, written + " is not among Doxygen's inputs",
                  std::string(file_name_of(own_path))};
  if (!format_of(written)) {
    missing.help = "\\file takes a file's name; put the description on the next line";
  }
  if (!setup_.has_doxyfile()) { // other tools have a `@file` that takes a description
    return unjudged(setup_.no_doxyfile().value(),
                    format_of(written) ? std::optional(std::move(missing)) : std::nullopt);
  }
  // A comment in a source file is about that file, unless the file holds only documentation.
  const bool may_mean_another = extension_of(own_path) == ".dox" || !format_of(own_path) ||
                                format_of(own_path) == Format::markdown;
  if (!may_mean_another) {
    return dead(std::move(missing));
  }
  missing.suggestion = files.nearest(written);
  return dead_unless_supplied(names_.unseen_inputs, std::move(missing), written);
}

Resolution NameResolver::resolve_page(const std::string& written, const std::string& path) const {
  if (has_template_syntax(written) || written.starts_with('/')) {
    return unjudged({has_template_syntax(written) ? Reason::placeholder : Reason::unknown_root,
                     the_link_itself});
  }
  const auto inputs = names_.labels.files().named(file_name_of(written));
  bool exists = false;
  for (const std::string_view from :
       {parent_of(path), std::string_view(setup_.working_directory())}) {
    const std::string page = join_path(from, written);
    if (std::ranges::find(inputs, page) != inputs.end()) {
      return holds({page});
    }
    exists = exists || setup_.tree().is_file(page);
  }
  if (const std::optional<Doubt> tag_file = names_.tags.supplying(written)) {
    return unjudged(*tag_file);
  }
  // Doxygen's working directory is a guess where a build fills in the paths.
  if (const std::optional<Doubt> guess = setup_.doubt_about("INPUT");
      guess && names_.labels.files().find(written) != nullptr) {
    return unjudged(*guess);
  }
  if (exists && setup_.input().unknown_path) {
    return unjudged(*setup_.input().unknown_path);
  }
  Problem missing{.fault = Fault::missing_file,
                  .message =
                      written + (exists ? " is not among Doxygen's inputs" : " is not found"),
                  .help = exists ? "add it to INPUT, or link to its address on the web" : ""};
  missing.path = exists ? "" : join_path(parent_of(path), written);
  const Suggestion meant =
      inputs.empty() ? names_.labels.files().nearest(written) : sole(std::string(written));
  const auto near = inputs.empty() ? names_.labels.files().named(meant) : inputs;
  if (!exists && near.size() == 1) {
    missing.suggestion = meant.spelled(relative_path(near.front(), parent_of(path)));
  }
  return dead_unless(!exists && inputs.empty() ? names_.unseen_inputs : std::nullopt,
                     std::move(missing));
}

} // namespace doclint::doxygen
