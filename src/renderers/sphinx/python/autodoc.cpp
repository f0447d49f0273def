#include "autodoc.h"

#include "doclint/core/limits.h"

namespace doclint::sphinx {
namespace {

using BindingKind = python::Binding::Kind;

/// Empty where only running the code would tell.
std::string_view object_type(const python::Object& object, const Described& subject) {
  if (object.is_module()) {
    return "module";
  }
  if (object.is(BindingKind::type)) {
    return "class";
  }
  if (object.is(BindingKind::function) && !object.binding->may_get_doc) {
    return contains(subject.path, '.') ? "method" : "function";
  }
  return "";
}

/// Whether it may have a docstring that its own statement does not show.
bool may_have_doc(const python::Object& object) {
  return object.is_module() || object.binding->may_get_doc || object.is(BindingKind::import) ||
         (object.is(BindingKind::value) && !object.binding->source.empty()) ||
         (object.is(BindingKind::type) && !object.body()->bases.empty());
}

/// autodoc looks for the docstring of a variable only in the module that the directive names.
bool is_imported_variable(const python::Object& object, const Described& subject) {
  return object.is(BindingKind::value) && !contains(subject.path, '.') &&
         object.module->name != subject.module;
}

/// Python gives each field of a named tuple a docstring.
bool is_tuple_field(const python::Object& member) {
  return member.is(BindingKind::value) &&
         std::ranges::any_of(member.owner->bases, [](const python::Base& base) {
           return python::last_part(base.name) == "NamedTuple";
         });
}

/// `:members:` shows a module's variable only if that module documents it, or if its value turns
/// out to be a function or class.
bool is_bare_variable(const python::Object& object, const Described& subject) {
  return is_imported_variable(object, subject) ||
         (object.is(BindingKind::value) && !contains(subject.path, '.') && object.doc().empty());
}

} // namespace

bool is_autodoc_directive(std::string_view name) {
  return is_one_of(name, "autoattribute autoclass autodata autodecorator autoexception "
                         "autofunction automethod automodule autoproperty autosummary autotype");
}

std::optional<std::string> Autodoc::option(std::string_view name) const {
  if (record_.option("no-" + std::string(name)) != nullptr) {
    return std::nullopt;
  }
  if (name == "members" && template_shows_members_) {
    return "";
  }
  const StringMap<std::string>& defaults = catalog_.settings_.default_options;
  const auto fallback = defaults.find(name);
  const rst::Record::Text* own = record_.option(name);
  if (own != nullptr && own->text.starts_with('+') && fallback != defaults.end()) {
    return fallback->second + "," + own->text.substr(1);
  }
  // A list in the settings is also used for an option that is written without one.
  if (fallback != defaults.end() && (own == nullptr || own->text.empty())) {
    return fallback->second;
  }
  return own != nullptr ? std::optional(own->text) : std::nullopt;
}

bool Autodoc::lists(std::string_view option_name, std::string_view name) const {
  return is_one_of(name, replace_all(option(option_name).value_or(""), ",", " "));
}

bool Autodoc::selects(std::string_view option_name, std::string_view name) const {
  return option(option_name) == "" || lists(option_name, name);
}

void Autodoc::leave_open(const Described& subject) {
  const Doubt doubt{Reason::dynamic_name, place_};
  catalog_.add_doubt(subject.full_name(), doubt);
  rst::keep_first(subject.path.empty() ? catalog_.open_module_ : catalog_.open_class_, doubt);
}

void Autodoc::describe(const Described& subject) {
  const std::string name = subject.full_name();
  const bool is_summary = record_.name == "autosummary";
  if (is_summary &&
      (record_.option("toctree") == nullptr || !catalog_.settings_.writes_summary_pages)) {
    return;
  }
  const python::Found found = catalog_.code_.find(name);
  // A template, or another extension's directive, decides which members are described.
  const bool is_custom = is_summary || !is_autodoc_directive(record_.name);
  if (is_custom) {
    catalog_.add_doubt(name, Doubt{Reason::extension, place_});
  }
  if (found.exists() && is_summary) {
    add_summary_page(subject, found);
  } else if (found.exists() && !is_custom) {
    add_object(subject, found, 0);
  } else if (found.exists() || found.doubt || catalog_.settings_.mocks(name)) {
    catalog_.add(name, "", found.exists() ? found.best().target() : Target{place_.path, name});
    if (!found.exists() && (is_custom || option("members"))) {
      leave_open(subject);
    }
  }
}

void Autodoc::add_summary_page(const Described& subject, const python::Found& found) {
  const bool is_module = subject.path.empty();
  const rst::Record::Text* named = record_.option("template");
  template_shows_members_ = catalog_.settings_.template_shows_members(
      named != nullptr ? named->text : (is_module ? "module.rst" : "class.rst"));
  add_object(subject, found, 0);
  if (is_module && record_.option("recursive") != nullptr) {
    for (const python::Module* inner : catalog_.code_.submodules(subject.module)) {
      if (!python::last_part(inner->name).starts_with('_')) {
        add_summary_page({inner->name}, {{{inner}}});
      }
    }
  }
}

python::Found Autodoc::documented(const python::Found& found) const {
  python::Found source = found;
  for (std::size_t step = 0; step < max_nesting && source.exists(); ++step) {
    const python::Object object = source.best();
    if (!object.doc().empty() || object.is_module() || object.owner->qualified_name.empty() ||
        object.is(BindingKind::type) || !catalog_.settings_.inherits_docstrings) {
      break;
    }
    const python::Found owner =
        catalog_.code_.find(python::dotted(object.module->name, object.owner->qualified_name));
    const auto type = std::ranges::find(owner.objects, object.owner, &python::Object::body);
    source = type != owner.objects.end() ? catalog_.code_.find_inherited(*type, object.name)
                                         : python::Found{};
  }
  return source;
}

void Autodoc::add_object(const Described& subject, const python::Found& found, std::size_t depth) {
  // `a.b` may be a module and a function of that module.
  const auto module = std::ranges::find_if(found.objects, &python::Object::is_module);
  const python::Object& object =
      subject.path.empty() && module != found.objects.end() ? *module : found.best();
  const std::string name = subject.full_name();
  const auto definition = std::ranges::find_if(
      found.objects, [](const python::Object& one) { return one.is(BindingKind::type); });
  // A class that is a member under another name is shown as "alias of", without its members.
  const bool is_class =
      !object.is_module() && definition != found.objects.end() &&
      (depth == 0 || !contains(subject.path, '.') || definition->name == python::last_part(name));
  if (!option("noindex") && !option("no-index")) {
    const bool is_named_by_directive = depth == 0 && record_.name != "autosummary";
    catalog_.add(name,
                 is_named_by_directive ? record_.name.substr(4) : object_type(object, subject),
                 object.target());
    if (is_class) {
      catalog_.add(definition->full_name(), "class",
                   definition->target()); // its `:canonical:` name
    }
  }
  const PythonScope scope = scope_within(is_class ? "class" : "", subject);
  const std::string content = option("class-doc-from").value_or("");
  if (is_class && (content.empty() ? catalog_.settings_.shows_init_doc : content != "class")) {
    if (const python::Found init = catalog_.code_.find_in({*definition}, "__init__");
        init.exists()) {
      catalog_.show(init.best(), scope);
    }
  }
  if (!is_class || (content.empty() ? catalog_.settings_.shows_class_doc : content != "init")) {
    const python::Found source = object.doc().empty() ? documented(found) : python::Found{{object}};
    if (source.exists() && (!object.is_module() || source.best().is_module()) &&
        !is_imported_variable(object, subject)) {
      catalog_.show(source.best(), scope);
    }
  }
  const bool has_members =
      depth > 0 || is_one_of(record_.name, "autoclass autoexception automodule autosummary");
  if (has_members && (is_class || object.is_module())) {
    add_members(subject, is_class ? *definition : object, depth);
  } else if (depth == 0 && is_one_of(record_.name, "autoclass autoexception") &&
             option("members")) {
    leave_open(subject);
  } else if (depth > 0 && may_have_doc(object) && !object.is(BindingKind::function)) {
    catalog_.add_doubt(name, Doubt{Reason::dynamic_name, object.place()});
  }
}

/// Whether `:members:` without a list looks at the member at all.
bool Autodoc::is_candidate(const python::Object& holder, const std::string& name,
                           const python::Object& member) const {
  if (holder.is_module()) {
    const python::Outline& outline = holder.module->outline;
    if (outline.exports && !option("ignore-module-all")) {
      return outline.exports->contains(name) || (outline.computes_exports && name[0] != '_');
    }
    const bool is_imported =
        member.module->name != holder.module->name || member.is(BindingKind::import);
    if (member.is_module() || (is_imported && !option("imported-members"))) {
      return false;
    }
  }
  if (python::is_special(name)) {
    return selects("special-members", name);
  }
  return name[0] != '_' || selects("private-members", name);
}

void Autodoc::add_members(const Described& subject, const python::Object& holder,
                          std::size_t depth) {
  const python::Index& code = catalog_.code_;
  const bool inherits = option("inherited-members").has_value();
  // A list names members of the directive's own object. Classes among them get all of theirs.
  const bool wants_all = option("members") == "" || (depth > 0 && option("members")) ||
                         (inherits && !option("members") && !holder.is_module());
  if (depth >= max_nesting || !expanded_.insert(holder.body()).second) {
    catalog_.add_doubt(subject.full_name(), Doubt{Reason::dynamic_name, holder.place()});
    return;
  }
  std::set<std::string> names;
  if (wants_all) {
    const std::vector<std::string> own =
        code.member_names(holder, inherits ? python::Inherited::yes : python::Inherited::no);
    names.insert(own.begin(), own.end());
    if (!holder.is_module()) {
      // autodoc takes the slots of a base class for the class's own.
      const std::vector<std::string> slots = code.slot_names(holder);
      names.insert(slots.begin(), slots.end());
    } else if (const auto& exports = holder.module->outline.exports) {
      names.insert(exports->begin(), exports->end());
    }
    if (holder.module->unread ||
        ((inherits || holder.is_module()) && code.has_unknown_members(holder))) {
      leave_open(subject);
    } else if (holder.body()->opened_at) {
      catalog_.add_doubt(subject.full_name(), Doubt{Reason::dynamic_name, holder.place()});
    }
  }
  StringSet listed;
  for (const char* list : {"members", "private-members", "special-members"}) {
    const std::string value = depth == 0 || list[0] != 'm' ? option(list).value_or("") : "";
    for (const std::string_view name : split(value, ',')) {
      names.emplace(*listed.emplace(trim(name)).first);
    }
  }
  for (const std::string& name : names) {
    if (name.empty() || lists("exclude-members", name)) {
      continue;
    }
    const Described member{subject.module, python::dotted(subject.path, name)};
    const python::Found found = code.find_in({holder}, name);
    if (!found.exists()) {
      if (found.doubt) {
        catalog_.add_doubt(member.full_name(), *found.doubt);
      }
    } else if (is_bare_variable(found.best(), member)) {
      catalog_.add_doubt(member.full_name(), Doubt{Reason::dynamic_name, found.best().place()});
    } else if (listed.contains(name)) {
      add_object(member, found, depth + 1);
    } else if (is_candidate(holder, name, found.best())) {
      const python::Found source = documented(found);
      const bool has_doc = source.exists() && !source.best().doc().empty();
      if (has_doc && contains(catalog_.written_doc(source.best()), ":meta private:") &&
          !selects("private-members", name)) {
        continue;
      }
      if (has_doc || is_tuple_field(found.best()) || option("undoc-members")) {
        add_object(member, found, depth + 1);
      } else if (source.doubt || may_have_doc(found.best())) {
        catalog_.add_doubt(member.full_name(), Doubt{Reason::dynamic_name, found.best().place()});
      }
    } else if (!found.best().is_module() &&
               (!found.best().doc().empty() || may_have_doc(found.best()))) {
      // `:meta public:` shows a private name, and code may claim an import by setting `__module__`.
      if (contains(catalog_.written_doc(found.best()), ":meta public:")) {
        add_object(member, found, depth + 1);
      } else if (name[0] != '_' && !holder.module->outline.exports &&
                 !holder.module->directories.empty()) {
        catalog_.add_doubt(member.full_name(), Doubt{Reason::dynamic_name, holder.place()});
      }
    }
  }
}

} // namespace doclint::sphinx
