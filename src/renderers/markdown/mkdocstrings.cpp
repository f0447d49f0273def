#include "mkdocstrings.h"

#include "settings_file.h"

#include "doclint/fs/walk.h"
#include "doclint/symbols/python/index.h"

namespace doclint::markdown {
namespace {

std::string_view leading_dotted_name(std::string_view text) {
  const auto end = std::ranges::find_if(text, [](char c) { return !is_word(c) && c != '.'; });
  return text.substr(0, static_cast<std::size_t>(end - text.begin()));
}

std::vector<const Entry*> handler_roots(const Context& run, const Site& site) {
  std::vector<std::string> paths;
  if (const Entry* file = run.tree().find(site.configuration.path)) {
    const SettingsFile settings = read_settings(*file);
    if (const YamlValue* listed = find_nested(settings.root["plugins"], "paths")) {
      std::ranges::transform(listed->items, std::back_inserter(paths), &YamlValue::text);
    }
  }
  const std::string top = run.tree().git_root(site.directory);
  return python::find_roots(run, site.directory, top.empty() ? site.directory : top, paths);
}

/// The Python code of one site.
class SiteCode {
public:
  SiteCode(const Context& run, const Site& site)
      : run_(run), site_(site), index_(run, handler_roots(run, site)) {}

  const python::Index& index() const { return index_; }

  /// The page that has `::: name`, or gives an element that id with `{#name}`; else null.
  const std::string* page_with(std::string_view name) const {
    const StringMap<std::string>& pages = pages_.get([&] { return skim_pages(); });
    const auto known = pages.find(name);
    return known != pages.end() ? &known->second : nullptr;
  }

  Resolution missing(const std::string& name, const python::Found& found,
                     std::string_view written) const {
    if (found.doubt) {
      return unjudged(*found.doubt);
    }
    const std::string nearest = index_.nearest(name, found);
    return dead({Fault::missing_name, python::describe_missing(name, found),
                 nearest.empty() ? "" : replace_all(written, name, nearest)});
  }

private:
  StringMap<std::string> skim_pages() const {
    StringMap<std::string> pages;
    const auto skim = [&](const Entry& file) {
      if (format_of(file.name()) != Format::markdown) {
        return;
      }
      const std::string text = file.files().try_read_text(file.path()).value_or("");
      for (const std::string_view mark : {"::: ", "{#", "{ #", "{: #"}) {
        for (std::size_t at = text.find(mark); at != npos; at = text.find(mark, at + 1)) {
          const std::string_view name =
              leading_dotted_name(std::string_view(text).substr(at + mark.size()));
          if (mark[0] == '{' || index_.find(name).exists()) {
            pages.emplace(name, file.path());
          }
        }
      }
    };
    for (const std::string& content : site_.contents) {
      if (const Entry* directory = run_.tree().find(content)) {
        walk(run_.tree(), *directory, IgnoredFiles::skip, skim);
      }
    }
    return pages;
  }

  const Context& run_;
  const Site& site_;
  python::Index index_;
  Lazy<StringMap<std::string>> pages_;
};

class SiteCodes {
public:
  explicit SiteCodes(const Context& run) : run_(run) {}

  const SiteCode& of(const Site& site) const {
    return *codes_.get(site.configuration.path,
                       [&] { return std::make_unique<SiteCode>(run_, site); });
  }

private:
  const Context& run_;
  mutable OnceMap<std::unique_ptr<SiteCode>> codes_;
};

bool may_use_mkdocstrings(const Site& site) {
  return site.flavor.generator == Generator::mkdocs && site.shared_labels;
}

} // namespace

void check_documented_objects(const Context& run, const Site& site, const MarkdownOutline& outline,
                              CheckedFile& file) {
  for (const Insertion& insertion : outline.insertions) {
    const std::string_view line = trim(insertion.span.in(file.text));
    if (!may_use_mkdocstrings(site) || !line.starts_with(":::")) {
      continue;
    }
    const std::string_view written = trim(line.substr(3));
    if (!python::is_dotted_name(written)) {
      continue;
    }
    const SiteCode& code = run.shared<SiteCodes>().of(site);
    const std::string name(written);
    const python::Found found = code.index().find(name);
    file.add({.kind = LinkKind::name,
              .dialect = Dialect::markdown,
              .target = name,
              .span = span_within(file.text, written),
              .role = "mkdocstrings"},
             found.exists() ? holds({found.best().module->path, name})
                            : code.missing(name, found, name));
  }
}

std::optional<Resolution> resolve_python_label(const Context& run, const Site& site,
                                               const Link& label) {
  const std::string name = replace_all(label.target, "`", "");
  if (!may_use_mkdocstrings(site) || !contains(name, '.') || !python::is_dotted_name(name)) {
    return std::nullopt;
  }
  const SiteCode& code = run.shared<SiteCodes>().of(site);
  if (!code.index().owns(name)) {
    return std::nullopt;
  }
  if (const std::string* page = code.page_with(name)) {
    return holds({*page, name});
  }
  const python::Found found = code.index().find(name);
  return found.exists() ? unjudged({Reason::undocumented, found.best().place()})
                        : code.missing(name, found, label.target);
}

} // namespace doclint::markdown
