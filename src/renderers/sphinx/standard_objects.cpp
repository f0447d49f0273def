#include "standard_objects.h"

#include <fmt/format.h>

namespace doclint::sphinx {
namespace {

/// The objects of one type, each with its file.
struct NamedObjects {
  StringMap<std::string> files;
  LazyNameIndex near;

  std::optional<Target> find(std::string_view name) const {
    const auto known = files.find(name);
    return known == files.end() ? std::nullopt
                                : std::optional(Target{known->second, std::string(trim(name))});
  }
};

class ObjectsByType {
public:
  explicit ObjectsByType(const ProjectIndex& index) : index_(index) {}

  const NamedObjects& of(const std::string& type) const {
    return types_.get(type, [&] {
      NamedObjects objects;
      for (const Source* holder : index_.holders_of_objects(type)) {
        for (const rst::Definition& object : holder->document.definitions) {
          if (object.kind == rst::Defines::object && object.value == type) {
            objects.files.try_emplace(object.name, holder->document.place_of(object.file, {}).path);
          }
        }
      }
      return objects;
    });
  }

private:
  const ProjectIndex& index_;
  mutable OnceMap<NamedObjects> types_;
};

std::optional<ObjectType> added_type(const ProjectIndex& index, const rst::DocumentLink& link) {
  const Config& config = index.config();
  const auto type = std::ranges::find(config.object_types, link.role, &ObjectType::role);
  if (type != config.object_types.end() && !type->directive.empty()) {
    return *type;
  }
  // An unknown role that has the name of an unknown directive is taken to be its partner.
  const bool has_partner = link.lookup == rst::Lookup::other_role && config.label_supplier &&
                           !config.own_roles.has(link.role) && index.has_objects(link.role);
  return has_partner ? std::optional(ObjectType{link.role, link.role, config.label_supplier->doubt})
                     : std::nullopt;
}

/// Sphinx tries the option in the current program, then without its value, then with its first
/// words as the program.
std::optional<Target> find_option(const NamedObjects& options, const std::string& program,
                                  std::string_view written) {
  for (const std::string_view end : {"\n", "=", "[=", " "}) {
    if (auto found =
            options.find(program + ' ' + std::string(written.substr(0, written.find(end))))) {
      return found;
    }
  }
  constexpr int most_commands = 8;
  std::size_t space = written.find(' ');
  for (int count = 0; space != npos && count < most_commands; ++count) {
    if (auto found = options.find(replace_all(written.substr(0, space), " ", "-") +
                                  std::string(written.substr(space)))) {
      return found;
    }
    space = written.find(' ', space + 1);
  }
  return std::nullopt;
}

Suggestion nearest_option(const NamedObjects& options, const std::string& program,
                          const std::string& written) {
  const std::string key = contains(written, ' ') ? written : program + ' ' + written;
  const Suggestion near = options.near.nearest(key, std::views::keys(options.files));
  if (near.starts_with(program + ' ')) {
    // Any two short options are one edit apart.
    constexpr std::size_t shortest_compared = 4;
    return written.size() < shortest_compared ? "" : near.spelled(near.substr(program.size() + 1));
  }
  // An option of no program cannot be named from within one.
  return near.starts_with(' ') ? "" : near;
}

std::string type_of_role(const ProjectIndex& index, const rst::DocumentLink& link) {
  if (const std::optional<ObjectType> added = added_type(index, link)) {
    // A role of the default domain hides one of the standard domain.
    return is_one_of(link.role, "attr class const data exc func meth mod obj type")
               ? ""
               : added->directive;
  }
  if (is_one_of(link.role, "eq math:eq math:numref")) {
    return "equation";
  }
  return is_one_of(link.role, "confval envvar option") ? link.role : "";
}

Resolution missing_object(const Page& page, const rst::DocumentLink& link, const std::string& type,
                          Suggestion suggestion) {
  const ProjectIndex& index = *page.index;
  const Config& config = index.config();
  const bool is_typo = is_typo_of(link.target, suggestion);
  Problem missing{Fault::missing_name,
                  fmt::format("the {} \"{}\" is not defined", type, link.target),
                  std::move(suggestion)};
  // The role is widely used to mark up a variable such as PATH, and Sphinx does not warn of that.
  if (type == "envvar" && !config.is_nitpicky) {
    return unjudged({Reason::maybe_prose, the_link_itself},
                    is_typo ? std::optional(missing) : std::nullopt);
  }
  const std::optional<ObjectType> added = added_type(index, link);
  if (added && added->computes_names) {
    // Such a function nearly always picks the name out of the signature.
    constexpr std::size_t most_signatures = 2000;
    const StringMap<std::string>& signatures = index.shared<ObjectsByType>().of(type).files;
    const bool is_spelled =
        signatures.size() > most_signatures ||
        std::ranges::any_of(std::views::keys(signatures), [&](const std::string& signature) {
          return contains(signature, link.target);
        });
    missing.suggestion.clear(); // it is a whole signature
    return unjudged(*added->computes_names, is_spelled ? std::nullopt : std::optional(missing));
  }
  if (const std::string* file = index.outside_objects(type)) {
    return unjudged({Reason::unread_text, {*file}});
  }
  std::optional<Supplier> supplier =
      supplier_of(index, rst::normalize_name(link.target), type == "option" ? "cmdoption" : type);
  if (!supplier && config.lacks_conf_py) {
    supplier = Supplier{*config.lacks_conf_py, "an extension"};
  }
  // A note needs a reason to suspect the link: that the project describes objects of this type.
  const bool is_likely_foreign = type == "envvar" || config.lacks_conf_py ||
                                 index.shared<ObjectsByType>().of(type).files.empty();
  if (supplier && is_likely_foreign && !is_typo) {
    return unjudged(supplier->doubt);
  }
  return missing_name(supplier, std::move(missing), link.target);
}

} // namespace

bool has_object_role(const ProjectIndex& index, const rst::DocumentLink& link) {
  return added_type(index, link).has_value();
}

std::optional<Target> find_standard_object(const ProjectIndex& index, std::string_view name) {
  const auto& objects = index.shared<ObjectsByType>();
  for (const char* type : {"confval", "envvar", "equation"}) {
    if (auto found = objects.of(type).find(name)) {
      return found;
    }
  }
  for (const ObjectType& type : index.config().object_types) {
    if (auto found = objects.of(type.directive).find(name)) {
      return found;
    }
  }
  return find_option(objects.of("option"), "", name);
}

std::optional<Resolution> resolve_standard_object(const Page& page, const rst::DocumentLink& link) {
  const ProjectIndex& index = *page.index;
  if (link.role == "any") {
    const std::optional<Target> found = find_standard_object(index, link.target);
    return found ? std::optional(holds(*found)) : std::nullopt;
  }
  const std::string type = type_of_role(index, link);
  if (type.empty() || link.lookup == rst::Lookup::api_target) {
    return std::nullopt;
  }
  const bool is_option = type == "option";
  const NamedObjects& objects = index.shared<ObjectsByType>().of(type);
  const std::vector<rst::Record>& records = page.source.document.records;
  const std::string program =
      link.records_before > 0 ? records[link.records_before - 1].program : "";
  if (const auto found =
          is_option ? find_option(objects, program, link.target) : objects.find(link.target)) {
    return holds(*found);
  }
  if (const std::optional<Doubt> waiver = index.project().ignores(link.role, link.target)) {
    return unjudged(*waiver);
  }
  const std::string name =
      link.inventory.value_or("") + (is_option ? replace_all(link.target, " ", ".") : link.target);
  if (auto foreign = index.inventories().find(is_option ? "cmdoption" : type, name)) {
    return foreign;
  }
  if (link.inventory) {
    return unjudged(
        index.inventories().unread().value_or(Doubt{Reason::api_name, the_link_itself}));
  }
  // The program of a comment or docstring is that of the page which shows it.
  if (is_option && page.source.is_embedded && !contains(link.target, ' ')) {
    return unjudged(page.unknown_page());
  }
  return missing_object(page, link, type,
                        is_option
                            ? nearest_option(objects, program, link.target)
                            : objects.near.nearest(link.target, std::views::keys(objects.files)));
}

} // namespace doclint::sphinx
