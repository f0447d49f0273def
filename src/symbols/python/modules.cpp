// From the name of a module to its files.

#include "doclint/base/paths.h"
#include "doclint/symbols/python/index.h"

#include <algorithm>

namespace doclint::python {
namespace {

const Entry* file_in(const Entry& directory, const std::string& name) {
  const Entry* file = directory.child(name);
  return file != nullptr && file->is_file() ? file : nullptr;
}

/// A file from which a build makes the module, or the compiled module itself.
const Entry* built_form(const Entry& directory, const std::string& name) {
  const std::span<const Entry> files = directory.children();
  for (auto file = std::ranges::lower_bound(files, name + ".", {}, &Entry::name);
       file != files.end() && file->name().starts_with(name + "."); ++file) {
    if (is_one_of(extension_of(file->name()), ".so .pyd .pyx .c .cc .cpp .cu .rs .f90 .in .tp")) {
      return &*file;
    }
  }
  return nullptr;
}

void read_module(const Context& run, const Entry& file, Module& module) {
  module.path = file.path();
  const std::optional<std::string> text = file.is_symlink() && !run.may_quote(module.path)
                                              ? std::nullopt
                                              : run.files().try_read_text(module.path);
  module.outline = read_outline(text.value_or(""));
  if (!text || module.outline.error_at) {
    module.unread = Doubt{Reason::unread_text, {module.path, module.outline.error_at.value_or(0)}};
  }
}

/// Reads `stem.py` and `stem.pyi`. False if there is no form of the module at all.
bool read_forms(const Context& run, const Entry& directory, const std::string& stem,
                Module& module) {
  const Entry* source = file_in(directory, stem + ".py");
  const Entry* stub = file_in(directory, stem + ".pyi");
  if (source != nullptr || stub != nullptr) {
    read_module(run, source != nullptr ? *source : *stub, module);
    if (source != nullptr && stub != nullptr) {
      module.stub = std::make_unique<Module>();
      module.stub->name = module.name;
      module.stub->directories = module.directories;
      read_module(run, *stub, *module.stub);
    }
    return true;
  }
  const Entry* built = built_form(directory, stem);
  if (built != nullptr) {
    module.path = built->path();
    module.unread = Doubt{Reason::dynamic_name, {module.path}};
  }
  return built != nullptr;
}

/// Several distributions of one repository may install their modules into the same package.
void add_other_distributions(std::span<const Entry* const> roots, Module& package) {
  for (const Entry* root : roots) {
    const Entry* other = root->child(package.name);
    if (other != nullptr && other != package.directories.front() && other->is_directory() &&
        !other->is_symlink() && other->child("pyproject.toml") == nullptr &&
        other->child("setup.py") == nullptr) {
      package.directories.push_back(other);
    }
  }
}

void list_modules(const Entry& directory, const std::string& package,
                  std::set<std::string>& names) {
  for (const Entry& child : directory.children()) {
    const std::string_view stem =
        child.is_directory() ? child.name() : without_extension(child.name());
    if (!is_dotted_name(stem) || contains(stem, '.') || is_special(stem)) {
      continue;
    }
    if (child.is_directory() && !child.is_symlink()) {
      list_modules(child, dotted(package, stem), names);
    } else if (is_one_of(extension_of(child.name()), ".py .pyi")) {
      names.insert(package);
      names.insert(dotted(package, stem));
    }
  }
  if (directory.child("__init__.py") != nullptr) {
    names.insert(package);
  }
}

} // namespace

std::string dotted(std::string_view outer, std::string_view inner) {
  return std::string(outer) + (outer.empty() || inner.empty() ? "" : ".") + std::string(inner);
}

bool is_dotted_name(std::string_view text) {
  return std::ranges::all_of(split(text, '.'), [](std::string_view part) {
    return !part.empty() && !is_digit(part[0]) && std::ranges::all_of(part, is_word);
  });
}

Index::Index(const Context& run, std::vector<const Entry*> roots)
    : run_(run), roots_(std::move(roots)) {}

const Module* Index::module(std::string_view name) const {
  constexpr std::ptrdiff_t most_parts = 32;
  if (std::ranges::count(name, '.') >= most_parts || !is_dotted_name(name)) {
    return nullptr;
  }
  return modules_.get(name, [&] { return load(name); }).get();
}

std::unique_ptr<Module> Index::load(std::string_view name) const {
  const bool is_top = !contains(name, '.');
  const Module* package = is_top ? nullptr : module(without_last_part(name));
  if (is_top ? is_standard_module(name) : package == nullptr) {
    return nullptr;
  }
  const std::string stem(last_part(name));
  auto loaded = std::make_unique<Module>();
  loaded->name = name;
  std::vector<const Entry*> portions;
  for (const Entry* directory : is_top ? roots_ : package->directories) {
    const Entry* inner = directory->child(stem);
    if (inner != nullptr && inner->is_directory() &&
        (!inner->is_symlink() || run_.may_quote(inner->path()))) {
      loaded->directories = {inner};
      if (read_forms(run_, *inner, "__init__", *loaded)) {
        if (is_top) {
          add_other_distributions(roots_, *loaded);
        }
        return loaded;
      }
      portions.push_back(inner);
    }
    loaded->directories.clear();
    if ((!is_top || file_in(*directory, stem + ".py") != nullptr) &&
        read_forms(run_, *directory, stem, *loaded)) {
      return loaded;
    }
  }
  if (portions.empty()) {
    return nullptr;
  }
  loaded->path = portions.front()->path();
  loaded->directories = std::move(portions);
  if (is_top || package->unread) {
    loaded->unread = Doubt{Reason::other_package, the_link_itself};
  }
  return loaded;
}

std::vector<const Module*> Index::submodules(std::string_view package) const {
  const Module* outer = module(package);
  std::vector<const Module*> found;
  if (outer == nullptr || outer->directories.empty()) {
    return found;
  }
  for (const Entry& child : outer->directories.front()->children()) {
    const bool is_module = child.is_directory()
                               ? !child.is_symlink() && child.child("__init__.py") != nullptr
                               : child.name().ends_with(".py") && child.name() != "__init__.py";
    if (const Module* inner =
            is_module ? module(dotted(package, without_extension(child.name()))) : nullptr) {
      found.push_back(inner);
    }
  }
  return found;
}

bool Index::owns(std::string_view name) const { return module(first_part(name)) != nullptr; }

const Vocabulary& Index::vocabulary(std::string_view package) const {
  return vocabularies_.get(package, [&] {
    std::set<std::string> listed{std::string(package)};
    if (const Module* top = module(package)) {
      for (const Entry* directory : top->directories) {
        list_modules(*directory, top->name, listed);
      }
    }
    const std::vector<std::string> names(listed.begin(), listed.end());
    std::vector<const Module*> modules(names.size());
    run_.for_each(names.size(), [&](std::size_t at) { modules[at] = module(names[at]); });
    Vocabulary words;
    for (const Module* one : modules) {
      for (const Module* form = one; form != nullptr; form = form->stub.get()) {
        words.names[std::string(last_part(form->name))].push_back({form});
        words.parameters.insert(form->outline.parameters.begin(), form->outline.parameters.end());
        for (const std::string& imported : form->outline.imported_modules) {
          words.imported_packages.emplace(first_part(imported));
        }
        for (const auto& [name, offset] : form->outline.served_names) {
          words.served_names.emplace(name, Place{form->path, offset});
        }
        for (const Scope& scope : form->outline.scopes) {
          for (const auto& [name, bindings] : scope.names) {
            words.names[name].push_back({form, &bindings.front(), &scope, name});
          }
        }
      }
    }
    return words;
  });
}

} // namespace doclint::python
