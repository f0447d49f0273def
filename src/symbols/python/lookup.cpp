// From a dotted name to its definitions, through imports, aliases and base classes.

#include "doclint/base/nearest.h"
#include "doclint/base/paths.h"
#include "doclint/core/limits.h"
#include "doclint/symbols/python/index.h"

#include <algorithm>
#include <fmt/format.h>

namespace doclint::python {
namespace {

/// The module that an import means by a name with leading dots.
std::string absolute_module(const Module& importer, std::string_view written) {
  if (!written.starts_with('.')) {
    return std::string(written);
  }
  std::string_view package = importer.name;
  package = importer.directories.empty() ? without_last_part(package) : package;
  for (written.remove_prefix(1); written.starts_with('.'); written.remove_prefix(1)) {
    package = without_last_part(package);
  }
  return dotted(package, written);
}

bool is_exported(const Module& module, std::string_view name) {
  const Outline& outline = module.outline;
  return (outline.exports && outline.exports->contains(name)) ||
         ((!outline.exports || outline.computes_exports) && !name.starts_with('_'));
}

void add_doubt(Found& found, const std::optional<Doubt>& doubt) {
  found.doubt = found.doubt ? found.doubt : doubt;
}

void merge_into(Found& found, const Found& more) {
  found.objects.insert(found.objects.end(), more.objects.begin(), more.objects.end());
  add_doubt(found, more.doubt);
}

} // namespace

/// One question. Imports and bases may form circles, so each member is looked for once.
class Index::Search {
public:
  explicit Search(const Index& index) : index_(index) {}

  Found path(std::vector<Object> holders, std::string_view name) {
    for (std::size_t at = 0;;) {
      const std::string_view part = first_part(name.substr(at));
      Found found;
      // An alias with a docstring stands beside the class that it names, and adds no members.
      if (std::ranges::any_of(holders, &Object::body)) {
        std::erase_if(holders, [](const Object& one) {
          return one.is(Binding::Kind::value) && !one.binding->is_call;
        });
      }
      for (const Object& holder : holders) {
        merge_into(found, member(holder, part));
      }
      found.objects.resize(std::min(found.objects.size(), most_definitions));
      if (!found.exists()) {
        return {{}, found.doubt, std::move(holders), at};
      }
      at += part.size() + 1;
      if (at > name.size()) {
        return found;
      }
      holders = std::move(found.objects);
    }
  }

  Found inherited(const Object& type, std::string_view name) {
    Found found;
    for (const Base& base : type.body()->bases) {
      const std::vector<Object> types = classes_of(type, base);
      for (const Object& outer : types) {
        merge_into(found, member(outer, name));
      }
      const std::optional<std::string_view> known = standard_members(last_part(base.name));
      if (types.empty() && (!known || is_one_of(name, *known))) {
        add_doubt(found, Doubt{Reason::base_class, {type.module->path, base.offset}});
      }
      if (found.exists()) {
        break;
      }
    }
    return found;
  }

  /// Adds the names of its members, and says whether those are all.
  bool list(const Object& holder, Inherited inherited_too, std::set<std::string>& names) {
    const Scope* body = holder.body();
    if (body == nullptr || !listed_.insert(body).second || listed_.size() > most_scopes) {
      return body != nullptr;
    }
    for (const auto& [name, bindings] : body->names) {
      names.insert(name);
    }
    bool is_complete = !body->opened_at && !holder.module->unread;
    if (holder.is_module()) {
      for (const Binding& star : holder.module->outline.star_imports) {
        const Module* from = index_.module(absolute_module(*holder.module, star.module));
        std::set<std::string> theirs;
        is_complete &= from != nullptr && list({from}, inherited_too, theirs);
        std::ranges::copy_if(theirs, std::inserter(names, names.end()),
                             [&](const std::string& name) { return is_exported(*from, name); });
      }
    } else if (inherited_too == Inherited::yes) {
      for (const Base& base : body->bases) {
        const std::vector<Object> types = classes_of(holder, base);
        is_complete &= !types.empty() || standard_members(last_part(base.name)) == "";
        for (const Object& outer : types) {
          is_complete &= list(outer, inherited_too, names);
        }
      }
    }
    return is_complete;
  }

private:
  static constexpr std::size_t most_definitions = 16;
  static constexpr std::size_t most_scopes = 1000;

  Found member(const Object& holder, std::string_view name) {
    const void* identity =
        holder.is_module() ? static_cast<const void*>(holder.module) : holder.binding;
    const auto [known, is_new] = answers_.try_emplace({identity, std::string(name)});
    if (is_new && depth_ >= max_nesting) {
      known->second.doubt = Doubt{Reason::unread_text, holder.place()};
    } else if (is_new) {
      ++depth_;
      Found found =
          holder.is_module() ? module_member(*holder.module, name) : object_member(holder, name);
      --depth_;
      found.objects.resize(std::min(found.objects.size(), most_definitions));
      if (!found.exists() && is_special(name)) {
        add_doubt(found, Doubt{Reason::dynamic_name, holder.place()});
      }
      known->second = std::move(found);
    }
    return known->second;
  }

  Found bound_in(const Module& module, const Scope& scope, std::string_view name) {
    Found found;
    if (const auto known = scope.names.find(name); known != scope.names.end()) {
      for (const Binding& binding : known->second) {
        merge_into(found, follow({&module, &binding, &scope, known->first}));
      }
    } else if (scope.opened_at) {
      found.doubt = Doubt{Reason::dynamic_name, {module.path, *scope.opened_at}};
    }
    return found;
  }

  Found module_member(const Module& module, std::string_view name) {
    Found found = bound_in(module, module.outline.scopes[0], name);
    if (const Module* inner = index_.module(dotted(module.name, name))) {
      // `from . import inner` leads back here.
      std::erase_if(found.objects, [](const Object& one) { return one.is(Binding::Kind::import); });
      found.objects.push_back({inner});
    }
    for (const Binding& star : module.outline.star_imports) {
      const Module* from = index_.module(absolute_module(module, star.module));
      if (from == nullptr) {
        add_doubt(found, Doubt{Reason::dynamic_name, {module.path, star.offset}});
      } else if (is_exported(*from, name)) {
        merge_into(found, member({from}, name));
      }
    }
    if (module.stub) {
      merge_into(found, member({module.stub.get()}, name));
    }
    add_doubt(found, module.unread);
    const Outline& outline = module.outline;
    if (const auto served = outline.served_names.find(name); served != outline.served_names.end()) {
      add_doubt(found, Doubt{Reason::dynamic_name, {module.path, served->second}});
    }
    if (!found.exists() && !found.doubt && is_built_submodule(module, name)) {
      found.doubt = Doubt{Reason::dynamic_name, {module.path}};
    }
    return found;
  }

  /// A compiled or generated module has no file in the checkout, but the package imports from it.
  bool is_built_submodule(const Module& package, std::string_view name) const {
    if (package.directories.empty()) {
      return false;
    }
    const std::string full_name = dotted(package.name, name);
    const auto imports_it = [&](const Module* importer) {
      return importer != nullptr &&
             std::ranges::any_of(importer->outline.imported_modules, [&](const std::string& from) {
               return (absolute_module(*importer, from) + ".").starts_with(full_name + ".");
             });
    };
    return imports_it(&package) ||
           std::ranges::any_of(package.directories.front()->children(), [&](const Entry& file) {
             return file.name().ends_with(".py") &&
                    imports_it(index_.module(dotted(package.name, without_extension(file.name()))));
           });
  }

  Found object_member(const Object& holder, std::string_view name) {
    if (const Scope* body = holder.body()) {
      Found found = bound_in(*holder.module, *body, name);
      if (!found.exists()) {
        merge_into(found, inherited(holder, name));
      }
      return found;
    }
    Found found;
    if (holder.binding->is_call) {
      for (const Object& type : visible(holder, holder.binding->source).objects) {
        if (type.is(Binding::Kind::type)) {
          merge_into(found, member(type, name));
        }
      }
    }
    add_doubt(found,
              Doubt{holder.is(Binding::Kind::import) ? Reason::other_package : Reason::dynamic_name,
                    holder.place()});
    return found;
  }

  /// What a dotted name means in the statement of `user`.
  Found visible(const Object& user, std::string_view name) {
    if (user.owner != user.module->outline.scopes.data() && first_part(name) != user.name &&
        user.owner->names.contains(first_part(name))) {
      const auto& [own_name, bindings] = *user.owner->names.find(first_part(name));
      std::vector<Object> own{{user.module, &bindings.front(), user.owner, own_name}};
      return contains(name, '.') ? path(own, name.substr(own_name.size() + 1)) : Found{own};
    }
    return path({{user.module}}, name);
  }

  /// What an import or alias stands for. One that leads out of the project stands for itself.
  Found follow(const Object& object) {
    const Binding& binding = *object.binding;
    Found found;
    if (binding.kind == Binding::Kind::import) {
      if (const Module* from = index_.module(absolute_module(*object.module, binding.module))) {
        found = binding.source.empty() ? Found{{{from}}} : member({from}, binding.source);
      }
    } else if (!binding.source.empty() && !binding.is_call) {
      found = visible(object, binding.source);
    }
    if (!found.exists() || !binding.doc.empty()) {
      found.objects.insert(found.objects.begin(), object);
    }
    return {found.objects};
  }

  std::vector<Object> classes_of(const Object& type, const Base& base) {
    std::vector<Object> types =
        base.name.empty() ? Found().objects : visible(type, base.name).objects;
    std::erase_if(types, [&](const Object& one) { return one.binding == type.binding; });
    // One arm of a condition may take the base from another package.
    const auto is_class = [](const Object& one) { return one.is(Binding::Kind::type); };
    return std::ranges::any_of(types, is_class) ? types : std::vector<Object>();
  }

  const Index& index_;
  std::map<std::pair<const void*, std::string>, Found> answers_;
  std::set<const Scope*> listed_;
  std::size_t depth_ = 0;
};

const Scope* Object::body() const {
  return is_module() || is(Binding::Kind::type)
             ? &module->outline.scopes[is_module() ? 0 : binding->body]
             : nullptr;
}

std::string Object::full_name() const {
  return is_module() ? module->name : dotted(module->name, dotted(owner->qualified_name, name));
}

const Object& Found::best() const {
  return *std::ranges::max_element(objects, {}, [](const Object& one) {
    const bool is_definition = one.is(Binding::Kind::type) || one.is(Binding::Kind::function);
    return std::tuple(!one.is_module(), !one.doc().empty(), is_definition);
  });
}

Found Index::find(std::string_view name) const {
  const Module* top = module(first_part(name));
  if (top == nullptr) {
    return {.doubt = Doubt{Reason::other_package, the_link_itself}};
  }
  if (!contains(name, '.')) {
    return {{{top}}};
  }
  Found found = find_in({{top}}, name.substr(top->name.size() + 1));
  found.missing_at += top->name.size() + 1;
  return found;
}

Found Index::find_in(std::vector<Object> holders, std::string_view name) const {
  return Search(*this).path(std::move(holders), name);
}

Found Index::find_inherited(const Object& type, std::string_view name) const {
  return Search(*this).inherited(type, name);
}

std::vector<std::string> Index::member_names(const Object& holder, Inherited inherited) const {
  std::set<std::string> names;
  Search(*this).list(holder, inherited, names);
  return {names.begin(), names.end()};
}

std::vector<std::string> Index::slot_names(const Object& type) const {
  const Found slots = find_in({type}, "__slots__");
  std::vector<std::string> names;
  if (slots.exists() && !slots.best().is_module()) {
    for (const auto& [name, bindings] : slots.best().owner->names) {
      if (std::ranges::any_of(bindings, &Binding::is_slot)) {
        names.push_back(name);
      }
    }
  }
  return names;
}

bool Index::has_unknown_members(const Object& holder) const {
  std::set<std::string> names;
  return !Search(*this).list(holder, Inherited::yes, names);
}

std::string describe_missing(std::string_view name, const Found& missing) {
  const Object& holder = missing.holders.front();
  const std::string kind = holder.body() != nullptr ? "class" : "object";
  const std::string subject =
      holder.is_module() ? "module " + holder.module->name
                         : kind + " " + std::string(name.substr(0, missing.missing_at - 1));
  return fmt::format("the {} has no \"{}\"", subject, first_part(name.substr(missing.missing_at)));
}

Suggestion Index::nearest(std::string_view name, const Found& missing) const {
  const std::string_view part = first_part(name.substr(missing.missing_at));
  const std::string_view rest = name.substr(missing.missing_at + part.size());
  Nearest near(part);
  for (const Object& holder : missing.holders) {
    for (const std::string& member : member_names(holder, Inherited::yes)) {
      near.offer(member);
    }
    if (holder.is_module() && !holder.module->directories.empty()) {
      for (const Entry& file : holder.module->directories.front()->children()) {
        near.offer(without_extension(file.name()));
      }
    }
  }
  const std::string mended = near.best() + std::string(rest);
  return !near.best().empty() && find_in(missing.holders, mended).exists()
             ? near.best().spelled(std::string(name.substr(0, missing.missing_at)) + mended)
             : "";
}

} // namespace doclint::python
