#include "mkdocstrings_code.h"

#include "settings_file.h"

#include "doclint/core/limits.h"
#include "doclint/fs/walk.h"

#include <re2/re2.h>

namespace doclint::markdown {
namespace {

std::string_view leading_dotted_name(std::string_view text) {
  const auto end = std::ranges::find_if(text, [](char c) { return !is_word(c) && c != '.'; });
  return text.substr(0, static_cast<std::size_t>(end - text.begin()));
}

YamlValue mkdocstrings_settings(const Context& run, const Site& site) {
  if (const Entry* file = run.tree().find(site.configuration.path)) {
    for (YamlValue& plugin : named_entries(read_settings(*file).root["plugins"])) {
      if (plugin.key == "mkdocstrings") {
        return std::move(plugin);
      }
    }
  }
  return {};
}

std::vector<const Entry*> handler_roots(const Context& run, const Site& site,
                                        const YamlValue& plugin) {
  std::vector<std::string> paths;
  std::ranges::transform(plugin["handlers"]["python"]["paths"].items, std::back_inserter(paths),
                         &YamlValue::text);
  const std::string top = run.tree().git_root(site.directory);
  return python::find_roots(run, site.directory, top.empty() ? site.directory : top, paths);
}

const void* identity_of(const python::Object& object) {
  return object.is_module() ? static_cast<const void*>(object.module) : object.binding;
}

/// The option `filters`. The last pattern that matches a name decides.
class MemberFilters {
public:
  explicit MemberFilters(const YamlValue& option)
      : is_default_(option.kind != YamlValue::Kind::list) {
    for (const YamlValue& item : option.items) {
      const bool excludes = item.text.starts_with('!');
      patterns_.emplace_back(std::make_unique<RE2>(item.text.substr(excludes ? 1 : 0), RE2::Quiet),
                             excludes);
    }
  }

  bool keep(const std::string& name) const {
    if (is_default_) {
      return !name.starts_with('_') || name.starts_with("__");
    }
    bool keeps = patterns_.empty() || std::ranges::any_of(patterns_, &Pattern::second);
    for (const auto& [pattern, excludes] : patterns_) {
      if (!pattern->ok()) {
        return false;
      }
      keeps = RE2::PartialMatch(name, *pattern) ? !excludes : keeps;
    }
    return keeps;
  }

private:
  using Pattern = std::pair<std::unique_ptr<RE2>, bool>;
  bool is_default_;
  std::vector<Pattern> patterns_;
};

} // namespace

/// Goes through the pages of the site.
class SiteCode::Reader {
public:
  Reader(const SiteCode& code, Shown& shown) : code_(code), shown_(shown) {}

  void read_page(const std::string& path, std::string_view text) {
    for (const std::string_view mark : {"{#", "{ #", "{: #"}) {
      for (std::size_t at = text.find(mark); at != npos; at = text.find(mark, at + 1)) {
        shown_.ids.emplace(leading_dotted_name(text.substr(at + mark.size())), path);
      }
    }
    const std::vector<std::string_view> lines = split(text, '\n');
    std::string_view fence;
    for (std::size_t at = 0; at < lines.size(); ++at) {
      const std::string_view line = trim(lines[at]);
      if (!fence.empty()) {
        fence = line.starts_with(fence) ? "" : fence;
      } else if (line.starts_with("```") || line.starts_with("~~~")) {
        fence = line.substr(0, line.find_first_not_of(line[0]));
      } else if (const auto block =
                     trim_left(line.substr(std::min(line.find_first_not_of('#'), line.size())));
                 block.starts_with("::: ")) {
        const std::size_t indent = indent_of(lines[at]);
        std::string yaml;
        while (at + 1 < lines.size() && !trim(lines[at + 1]).empty() &&
               indent_of(lines[at + 1]) > indent) {
          yaml.append(lines[++at]).push_back('\n');
        }
        read_block(leading_dotted_name(trim(block.substr(3))), yaml);
      }
    }
  }

private:
  void read_block(std::string_view name, std::string_view yaml) {
    const python::Found found = code_.index_.find(name);
    if (!found.exists()) {
      return;
    }
    show(found);
    shown_.blocks.emplace(name);
    try {
      block_ = parse_yaml(yaml);
    } catch (const YamlError&) {
      return;
    }
    expanded_.clear();
    show_members(found.best(), MemberFilters(option("filters")), 0);
  }

  const YamlValue& option(std::string_view name) const {
    const YamlValue& own = block_["options"][name];
    return own.line != 0 ? own : code_.plugin_["handlers"]["python"]["options"][name];
  }

  /// Griffe reads neither a `#:` comment nor the `doc=` of a property.
  static bool has_docstring(const python::Object& object) {
    return !object.doc().empty() && object.doc().front().begin >= object.place().offset &&
           (object.is_module() || !object.binding->source.ends_with("property"));
  }

  void show(const python::Found& found) {
    std::ranges::transform(found.objects, std::inserter(shown_.objects, shown_.objects.end()),
                           identity_of);
    if (const python::Object& object = found.best(); has_docstring(object)) {
      shown_.docstrings[object.module->path].emplace(object.doc().front().begin, object.doc());
    }
  }

  void show_members(const python::Object& holder, const MemberFilters& filters, std::size_t depth) {
    const YamlValue& members = option("members");
    if (holder.body() == nullptr || is_false(members) || depth >= max_nesting ||
        !expanded_.insert(holder.body()).second) {
      return;
    }
    const bool is_listed = depth == 0 && members.kind == YamlValue::Kind::list;
    std::vector<std::string> names;
    if (is_listed) {
      std::ranges::transform(members.items, std::back_inserter(names), &YamlValue::text);
    } else {
      names = code_.index_.member_names(holder, python::Inherited::no);
    }
    const auto& exports = holder.module->outline.exports;
    for (const std::string& name : names) {
      const python::Found found = code_.index_.find_in({holder}, name);
      if (!found.exists() || found.best().is_module()) {
        continue;
      }
      const python::Object& member = found.best();
      const bool is_own =
          member.module->name == holder.module->name && !member.is(python::Binding::Kind::import);
      if (is_listed || ((is_own || (exports && exports->contains(name))) && filters.keep(name) &&
                        (has_docstring(member) || is_true(option("show_if_no_docstring"))))) {
        show(found);
        show_members(member, filters, depth + 1);
      }
    }
    if (holder.is_module() && !is_listed && is_true(option("show_submodules"))) {
      for (const python::Module* inner : code_.index_.submodules(holder.module->name)) {
        if (filters.keep(std::string(python::last_part(inner->name)))) {
          show({{{inner}}});
          show_members({inner}, filters, depth + 1);
        }
      }
    }
  }

  const SiteCode& code_;
  Shown& shown_;
  YamlValue block_; ///< what stands under the `::: name` that is being read
  /// Classes may hold one another, or themselves.
  std::set<const python::Scope*> expanded_;
};

SiteCode::SiteCode(const Context& run, const Site& site)
    : run_(run), site_(site), plugin_(mkdocstrings_settings(run, site)),
      index_(run, handler_roots(run, site, plugin_)) {}

const SiteCode::Shown& SiteCode::shown() const {
  return shown_.get([&] {
    Shown all;
    Reader reader(*this, all);
    const auto visit = [&](const Entry& file) {
      if (format_of(file.name()) == Format::markdown) {
        reader.read_page(file.path(), file.files().try_read_text(file.path()).value_or(""));
      }
    };
    for (const std::string& content : site_.contents) {
      if (const Entry* directory = run_.tree().find(content)) {
        walk(run_.tree(), *directory, IgnoredFiles::skip, visit);
      }
    }
    return all;
  });
}

const std::string* SiteCode::page_with_id(std::string_view name) const {
  const auto known = shown().ids.find(name);
  return known != shown().ids.end() ? &known->second : nullptr;
}

bool SiteCode::shows(std::string_view name, const python::Object& object) const {
  if (!shown().objects.contains(identity_of(object))) {
    return false;
  }
  // Griffe follows an import only if `__all__` exports it or a block names it.
  while (contains(name, '.') && index_.module(python::without_last_part(name)) == nullptr) {
    name = python::without_last_part(name);
  }
  const python::Module* module = index_.module(python::without_last_part(name));
  return module == nullptr || object.module->name == module->name ||
         object.full_name().starts_with(name) || shown().blocks.contains(name) ||
         (module->outline.exports && module->outline.exports->contains(python::last_part(name)));
}

const SiteCode::Docstrings* SiteCode::docstrings_in(std::string_view path) const {
  const auto known = shown().docstrings.find(path);
  return known != shown().docstrings.end() ? &known->second : nullptr;
}

} // namespace doclint::markdown
