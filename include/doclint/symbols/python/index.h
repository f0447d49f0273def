#pragma once

#include "doclint/base/lazy.h"
#include "doclint/core/context.h"
#include "doclint/syntax/python/outline.h"

// The Python code of a project, read on demand and never run.
namespace doclint::python {

struct Module {
  std::string name;
  std::string path;                      ///< of its source; of a namespace package, its directory
  std::vector<const Entry*> directories; ///< of a package
  Outline outline;
  std::unique_ptr<Module> stub; ///< the `.pyi` file beside its source
  /// Set if it is compiled, generated or unreadable, or a namespace that others add to.
  std::optional<Doubt> unread;
};

/// A module, or a statement that binds a name in one.
struct Object {
  const Module* module = nullptr;
  const Binding* binding = nullptr; ///< null for the module itself
  const Scope* owner = nullptr;     ///< that holds the binding
  std::string_view name{};

  bool is_module() const { return binding == nullptr; }
  bool is(Binding::Kind kind) const { return binding != nullptr && binding->kind == kind; }
  /// Null unless it is a module or a class.
  const Scope* body() const;
  const Doc& doc() const { return is_module() ? module->outline.scopes[0].doc : binding->doc; }
  /// The name that its definition gives it, whatever exports it.
  std::string full_name() const;
  Target target() const { return {module->path, full_name()}; }
  Place place() const { return {module->path, is_module() ? 0 : binding->offset}; }
};

/// What a dotted name stands for.
struct Found {
  /// Every definition that it may have, with imports followed as far as they stay in the project.
  std::vector<Object> objects{};
  /// Without objects: why the name may exist all the same.
  std::optional<Doubt> doubt{};
  /// Without objects: what lacks the next part, and where that part starts in the name.
  std::vector<Object> holders{};
  std::size_t missing_at = 0;

  bool exists() const { return !objects.empty(); }
  /// The definition that tells most: one with a docstring, or a class or function.
  const Object& best() const;
};

/// The single words that a package's code uses as names.
struct Vocabulary {
  StringMap<std::vector<Object>> names; ///< of its modules, and in any module or class
  StringMap<Place> served_names;        ///< by the `__getattr__` of a module
  StringSet parameters;
  StringSet imported_packages;
};

enum class Inherited : std::uint8_t { no, yes };

/// Any thread may use it.
class Index {
public:
  /// `roots` are the directories of `sys.path`, in order.
  Index(const Context& run, std::vector<const Entry*> roots);

  /// Null if the project has no such module.
  const Module* module(std::string_view name) const;
  /// The modules and packages that stand directly in a package, in the order of their names.
  std::vector<const Module*> submodules(std::string_view package) const;
  /// Whether the first part of a name is a package or module of the project.
  bool owns(std::string_view name) const;
  /// `name` starts with a package of the project.
  Found find(std::string_view name) const;
  /// Looks for a dotted name among the members of some objects.
  Found find_in(std::vector<Object> holders, std::string_view name) const;
  /// The same for one name, but only in the bases of a class.
  Found find_inherited(const Object& type, std::string_view name) const;
  /// Sorted. Those of a module include what it imports, but not its submodules.
  std::vector<std::string> member_names(const Object& holder, Inherited inherited) const;
  /// The strings of the `__slots__` that a class has or inherits.
  std::vector<std::string> slot_names(const Object& type) const;
  /// Whether it may have members that `member_names` does not list.
  bool has_unknown_members(const Object& holder) const;
  /// The name that `missing` lacks, with its first wrong part mended; empty if nothing is near.
  Suggestion nearest(std::string_view name, const Found& missing) const;

  /// Reads all the modules of a top-level package.
  const Vocabulary& vocabulary(std::string_view package) const;

private:
  class Search;
  std::unique_ptr<Module> load(std::string_view name) const;

  const Context& run_;
  std::vector<const Entry*> roots_;
  mutable OnceMap<std::unique_ptr<Module>> modules_;
  mutable OnceMap<Vocabulary> vocabularies_;
};

/// Says which module or class lacks which part of a name that `Index::find` did not find.
std::string describe_missing(std::string_view name, const Found& missing);

/// Where the packages lie that the documentation in `directory` may describe. `hints` are paths
/// from its settings, relative to it or to a directory above. Nothing outside `top` is taken.
std::vector<const Entry*> find_roots(const Context& run, const std::string& directory,
                                     const std::string& top, std::span<const std::string> hints);

bool is_standard_module(std::string_view name);
bool is_builtin(std::string_view name);
/// Whether the module `typing` exports it.
bool is_typing_name(std::string_view name);
/// The public members of a class of the standard library, between spaces; nothing if not known.
std::optional<std::string_view> standard_members(std::string_view last_part);

inline std::string_view first_part(std::string_view name) { return name.substr(0, name.find('.')); }
inline std::string_view last_part(std::string_view name) {
  return name.substr(name.rfind('.') + 1);
}
/// Empty for a name of one part.
inline std::string_view without_last_part(std::string_view name) {
  return name.substr(0, contains(name, '.') ? name.rfind('.') : 0);
}
/// Joins with a dot, unless one of the two is empty.
std::string dotted(std::string_view outer, std::string_view inner);
bool is_dotted_name(std::string_view text);
inline bool is_special(std::string_view name) {
  return name.starts_with("__") && name.ends_with("__");
}

} // namespace doclint::python
