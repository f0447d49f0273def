#include "page_names.h"

#include "addresses.h"

#include "doclint/base/paths.h"
#include "doclint/base/slugs.h"
#include "doclint/base/unicode.h"
#include "doclint/base/url.h"
#include "doclint/syntax/markdown/front_matter.h"

#include <algorithm>
#include <array>
#include <map>

namespace doclint::markdown {
namespace {

/// Files that one page may include, at any depth. More are a doubt.
constexpr std::size_t most_included_files = 200;
/// A longer id is not searched for what a component spells.
constexpr std::size_t longest_spelled_id = 200;
/// Each is tried on every missing id. A page with more may have any id.
constexpr std::size_t most_transliterated_headings = 200;

/// These tags of Liquid and Jinja write no text of their own.
constexpr std::string_view silent_tags =
    "assign break capture case continue else elsif elif for if link post_url set unless when";
/// Hugo's own shortcodes make no id but one that their arguments spell.
constexpr std::string_view hugo_shortcodes =
    "comment details figure gist highlight instagram param qr ref relref tweet vimeo x youtube";

std::string hyphenated_words(std::string_view text) {
  std::string words = unicode_lower(text);
  std::ranges::replace_if(words, [](char c) { return is_ascii(c) && !is_alnum(c); }, ' ');
  return replace_all(collapse_spaces(words), " ", "-");
}

/// A title without the shortcodes of icons, such as `:material-check:`, which add nothing to an id.
std::string without_icons(std::string_view title) {
  std::string kept;
  for (std::size_t at = 0; at < title.size(); ++at) {
    std::size_t end = at + 1;
    while (title[at] == ':' && (is_word(char_at(title, end)) || char_at(title, end) == '-')) {
      ++end;
    }
    if (end > at + 1 && char_at(title, end) == ':') {
      at = end;
    } else {
      kept += title[at];
    }
  }
  return kept;
}

bool is_subsequence(std::string_view letters, std::string_view text) {
  for (const char c : text) {
    letters.remove_prefix(letters.starts_with(c) ? 1 : 0);
  }
  return letters.empty();
}

/// `include` for `{% include a.md %}`, and `/note` for `{{< /note >}}`.
std::string_view tag_name(std::string_view tag) {
  tag.remove_prefix(std::min(tag.find_first_not_of("{%<- "), tag.size()));
  return tag.substr(0, tag.find_first_of(" (%>}"));
}

/// Whether the source of a template may write an id, or bring in text that has one.
bool may_write_ids(std::string_view source) {
  constexpr std::array marks{"id=",     "name=",    "<h1",     "<h2",       "<h3",
                             "<h4",     "##",       "partial", "Content",   "Render",
                             "include", "readFile", "render",  "load_data", "markdown"};
  return std::ranges::any_of(marks, [&](const char* mark) { return contains(source, mark); });
}

class NameGatherer {
public:
  NameGatherer(const Context& run, const Site& site, const std::string& page)
      : run_(run), site_(site), page_(page) {}

  PageNames gather() {
    names_.anchors.file = page_;
    names_.unread_ids = site_.hook_naming(page_);
    add_file(page_);
    for (const std::string& appended : site_.appended) {
      add_included(appended, site_.configuration);
    }
    return std::move(names_);
  }

private:
  void add_unread(const Doubt& doubt) {
    names_.unread_ids = names_.unread_ids.value_or(doubt);
    names_.unread_labels = names_.unread_labels.value_or(doubt);
  }

  void add_included(const std::string& path, const Place& tag, const std::string& section = {}) {
    if (seen_.size() >= most_included_files || !run_.tree().is_file(path) ||
        !run_.may_quote(path)) {
      add_unread({Reason::unread_text, tag});
    } else if (seen_.insert(section.empty() ? path : path + ':' + section).second) {
      add_file(path, section);
    }
  }

  void add_file(const std::string& path, const std::string& section = {}) {
    std::optional<std::string> text = run_.files().try_read_text(path);
    if (!text) {
      add_unread({Reason::unread_text, {path}});
      return;
    }
    if (!section.empty()) {
      keep_only_section(*text, section);
    }
    names_.has_footnotes = names_.has_footnotes || contains(*text, "[^") || contains(*text, "^[");
    const Page page = read_page(path, *text, site_.flavor);
    for (const std::string& id : page.anchors.ids) {
      add_id(id);
      if (has_template_syntax(id)) {
        names_.unread_ids = Doubt{Reason::placeholder, {path}};
      }
    }
    for (const std::string& label : page.outline.labels) {
      names_.included_labels.insert(case_fold(label));
    }
    // An include in code is no insertion, and brings no names.
    std::map<std::uint32_t, const Link*> includes;
    for (const Link& link : page.links) {
      if (is_include(link)) {
        includes.emplace(link.span.begin, &link);
      } else if (link.kind == LinkKind::name && link.is_subscript && site_.added_names()) {
        names_.add_spelled(link.target, *site_.added_names()); // a preprocessor's `r[rule.name]`
      }
    }
    for (const Insertion& insertion : page.outline.insertions) {
      const Place place{path, insertion.span.begin};
      const auto include = includes.lower_bound(insertion.span.begin);
      if (include != includes.end() && include->first < insertion.span.end) {
        const Entry* file = run_.shared<Includes>().file_of(*include->second, path, site_);
        add_included(file != nullptr ? file->path() : "/", place, section_of(*include->second));
      } else {
        add_insertion(insertion.kind, insertion.span.in(*text), place);
      }
    }
    add_lines(path, *text);
    if (path == page_ && section.empty()) {
      add_layout(*text);
    }
  }

  /// A generator numbers an id that the page has already.
  void add_id(const std::string& id) {
    if (!names_.anchors.ids.insert(id).second) {
      const char mark = site_.flavor.generator == Generator::mkdocs ? '_' : '-';
      names_.anchors.ids.insert(id + mark + std::to_string(++repeats_[id]));
    }
  }

  void add_attributes(std::string_view tag, const Place& place) {
    const std::vector<std::string_view> parts = split(tag, contains(tag, '"') ? '"' : '\'');
    for (std::size_t value = 1; value < parts.size(); value += 2) {
      names_.add_spelled(parts[value], {Reason::unread_text, place});
    }
  }

  void add_insertion(Insertion::Kind kind, std::string_view text, const Place& place) {
    const Generator generator = site_.flavor.generator;
    // MkDocs and mdBook leave a tag as text, unless an extension reads it.
    const bool needs_extension = generator == Generator::mkdocs || generator == Generator::mdbook;
    if (kind == Insertion::Kind::element) {
      add_element(text, place);
    } else if (generator == Generator::mkdocs && text.starts_with(":::") && site_.shared_labels) {
      add_documented_object(trim(text.substr(3)), place);
    } else if (const std::string file = file_of_plugin_include(text, place.path); !file.empty()) {
      add_included(file, place);
    } else if (needs_extension && !text.empty() && !contains(text, "8<")) {
      if (!site_.extensions.empty() && !text.starts_with("{{#title")) {
        add_unread({Reason::extension, place, site_.extensions.front().doubt.supplier});
      }
    } else if (kind == Insertion::Kind::heading) {
      add_unknown_heading(text, {Reason::unread_text, place});
    } else if (!contains(text, "8<-- [")) {
      add_template_tag(text, place);
    }
  }

  void add_unknown_heading(std::string_view text, const Doubt& doubt) {
    if (site_.flavor.generator != Generator::zola || text.find_first_of("{&") != npos ||
        names_.transliterated.size() == most_transliterated_headings) {
      names_.unread_ids = names_.unread_ids.value_or(doubt);
      return;
    }
    std::string letters = ascii_lower(without_icons(text));
    std::erase_if(letters, [](char c) { return !is_alnum(c); });
    names_.transliterated.emplace_back(std::move(letters), doubt);
  }

  /// The Markdown file of MkDocs' `{% include-markdown "a.md" %}` or `{! a.md !}`; else empty.
  std::string file_of_plugin_include(std::string_view tag, std::string_view includer) const {
    std::string_view path;
    if (tag.starts_with("{!")) {
      path = trim(tag.substr(2, tag.find('!', 2) - 2));
    } else if (const std::vector<std::string_view> parts = split(tag, '"');
               parts.size() > 2 && is_one_of(tag_name(tag), "include include-markdown")) {
      path = parts[1];
    }
    if (site_.flavor.generator != Generator::mkdocs || site_.extensions.empty() ||
        format_of(path) != Format::markdown) {
      return {};
    }
    for (const std::string_view from :
         {parent_of(includer), std::string_view(site_.contents.front()),
          std::string_view(site_.directory)}) {
      if (std::string file = join_path(from, path); run_.tree().is_file(file)) {
        return file;
      }
    }
    return {};
  }

  void add_element(std::string_view text, const Place& place) {
    if (!text.starts_with("<!--")) {
      add_attributes(text, place);
    } else if (const std::optional<Doubt> hook = site_.added_names()) {
      for (const std::string_view word : split(text.substr(4), ' ')) {
        names_.add_spelled(word, {Reason::extension, place, hook->supplier});
      }
    }
  }

  /// mkdocstrings gives a Python object, its members and their headings ids under its package.
  void add_documented_object(std::string_view name, const Place& place) {
    const Doubt doubt{Reason::api_name, place, site_.shared_labels->doubt.supplier};
    if (!name.empty() && std::ranges::all_of(name, [](char c) { return is_word(c) || c == '.'; })) {
      names_.packages.emplace(name.substr(0, name.find('.')), doubt);
    } else {
      add_unread(doubt);
    }
  }

  void add_template_tag(std::string_view tag, const Place& place) {
    const Generator generator = site_.flavor.generator;
    const std::string name(tag_name(tag));
    if (name.starts_with('/') ||
        (tag.starts_with("{%") && (name.starts_with("end") || is_one_of(name, silent_tags)))) {
      return;
    }
    if (generator == Generator::jekyll && name == "include") {
      const std::string_view file = tag_name(tag.substr(tag.find(name) + name.size()));
      add_attributes(tag, place);
      const std::string path = join_path(site_.contents.front(), "_includes/" + std::string(file));
      if (format_of(path) == Format::markdown) {
        add_included(path, place);
      } else if (may_write_ids(run_.files().try_read_text(path).value_or("id="))) {
        add_unread({Reason::unread_text, place});
      }
    } else if (is_plain_shortcode(name) || name.starts_with("include.")) {
      add_attributes(tag, place);
    } else {
      add_unread({Reason::unread_text, place});
    }
  }

  /// Whether it is a shortcode of Hugo or Zola whose template writes no id.
  bool is_plain_shortcode(const std::string& name) {
    const auto [known, is_new] = plain_shortcodes_.emplace(name, false);
    if (!is_new) {
      return known->second;
    }
    known->second = site_.flavor.generator == Generator::hugo && is_one_of(name, hugo_shortcodes);
    for (const char* folder :
         {"layouts/shortcodes/", "layouts/_shortcodes/", "templates/shortcodes/"}) {
      const std::string path = join_path(site_.directory, folder + name + ".html");
      if (run_.tree().is_file(path)) {
        known->second = !may_write_ids(run_.files().try_read_text(path).value_or("id="));
      }
    }
    return known->second;
  }

  /// What gets an id by a setting: the title of a tab, a term, and a block of code.
  void add_lines(const std::string& path, std::string_view text) {
    const bool is_mkdocs = site_.flavor.generator == Generator::mkdocs;
    const std::optional<Doubt> preprocessor =
        site_.flavor.generator == Generator::mdbook ? site_.added_names() : std::nullopt;
    std::string_view previous;
    std::string language;
    for (const std::string_view whole : split(text, '\n')) {
      const std::string_view line = trim(whole);
      const auto place = [&] { return Place{path, span_within(text, line).begin}; };
      if (site_.has_tab_ids && line.starts_with("===")) {
        add_attributes(line, place());
        add_attributes(without_icons(line), place());
      } else if (site_.has_term_ids && line.starts_with(": ")) {
        add_id(github_slug(previous.substr(0, previous.find("]("))));
      } else if (is_mkdocs && line.starts_with("```") && contains(line, " exec=")) {
        add_insertion(Insertion::Kind::tag, line, place());
      }
      // A preprocessor may give a line of its own kind of code block an id such as `grammar-Name`.
      if (line.starts_with("```")) {
        language = trim(line.substr(3, line.find(',') - 3)).substr(0, longest_spelled_id);
      } else if (preprocessor && !language.empty()) {
        const std::string_view start = line.substr(line.starts_with('@') ? line.find(' ') + 1 : 0);
        names_.add_spelled(language + "-" + std::string(start.substr(0, start.find(' '))),
                           *preprocessor);
      }
      previous = line.empty() || line.starts_with(": ") ? previous : line;
    }
  }

  /// A page may leave all of its text to a template: a front page, or one with no heading.
  void add_layout(std::string_view text) {
    const Generator generator = site_.flavor.generator;
    if (generator == Generator::mkdocs) {
      const SettingsFile front = read_front_matter(page_, text);
      if (const YamlValue& layout = front.root["template"]; !layout.is_null()) {
        names_.unread_ids = Doubt{Reason::unread_text, front.place_of(layout)};
      }
    } else if ((generator == Generator::hugo || generator == Generator::jekyll ||
                generator == Generator::zola) &&
               !front_matter(text).empty() &&
               (names_.anchors.ids.empty() ||
                relative_path(page_, site_.content_holding(page_)).starts_with("_index."))) {
      names_.unread_ids = Doubt{Reason::unread_text, {page_}};
    }
  }

  const Context& run_;
  const Site& site_;
  const std::string& page_;
  PageNames names_;
  StringSet seen_{page_};
  StringMap<std::size_t> repeats_;
  StringMap<bool> plain_shortcodes_;
};

} // namespace

void PageNames::add_spelled(std::string_view text, const Doubt& doubt) {
  for (const std::string& words : {hyphenated_words(text), hyphenated_words(github_slug(text))}) {
    if (!words.empty()) {
      spelled.emplace(words, doubt);
    }
  }
}

std::optional<Doubt> PageNames::supplier_of(std::string_view id) const {
  if (const auto package = packages.find(id.substr(0, id.find_first_of(".-(")));
      package != packages.end()) {
    return package->second;
  }
  for (const auto& [letters, doubt] : transliterated) {
    if (is_subsequence(letters, id)) {
      return doubt;
    }
  }
  // A component may put a word of its own before what it is given, as in `listing-3-1`, and a
  // number after it.
  std::string words = hyphenated_words(id.substr(0, longest_spelled_id));
  const std::size_t last = words.rfind('-');
  for (const bool is_numbered : {false, true}) {
    if (is_numbered && last != npos && all_digits(words.substr(last + 1))) {
      words.resize(last);
    }
    for (std::size_t at = 0; at < words.size();
         at = std::min(words.find('-', at), words.size()) + 1) {
      if (const auto known = spelled.find(words.substr(at)); known != spelled.end()) {
        return known->second;
      }
    }
  }
  return std::nullopt;
}

const Place* SitePages::template_with(std::string_view id, const Site& site) const {
  const StringMap<Place>& ids = template_ids_.get(site.configuration.path, [&] {
    StringMap<Place> places;
    const auto add_template = [&](const Entry& file) {
      if (format_of(file.name()) != Format::html && extension_of(file.name()) != ".hbs") {
        return;
      }
      const std::string text = file.files().try_read_text(file.path()).value_or("");
      for (std::size_t at = text.find(" id=\""); at != npos; at = text.find(" id=\"", at + 1)) {
        places.emplace(text.substr(at + 5, text.find('"', at + 5) - at - 5),
                       Place{file.path(), static_cast<std::uint32_t>(at)});
      }
    };
    for (const std::string& directory : site.template_directories) {
      for_each_source(run_, join_path(site.directory, directory), add_template);
    }
    return places;
  });
  const auto known = ids.find(id);
  return known != ids.end() ? &known->second : nullptr;
}

const Place* SitePages::script_with(std::string_view id, const Site& site) const {
  const StringMap<Place>& ids = script_ids_.get(site.configuration.path, [&] {
    StringMap<Place> places;
    for (const std::string& script : site.scripts) {
      const std::string text = run_.files().try_read_text(script).value_or("");
      for (std::size_t at = text.find('#'); at != npos; at = text.find('#', at + 1)) {
        const std::string_view before = std::string_view(text).substr(0, at);
        if (before.ends_with('/') || before.ends_with(".html")) {
          places.emplace(text.substr(at + 1, text.find_first_of("\"'`# \n", at + 1) - at - 1),
                         Place{script, static_cast<std::uint32_t>(at)});
        }
      }
    }
    return places;
  });
  const auto known = ids.find(id);
  return known != ids.end() ? &known->second : nullptr;
}

const PageNames& SitePages::names_of(const std::string& page, const Site& site) const {
  // Pages of two sites may link to one file, and each site makes its own ids.
  return names_.get(page + '\0' + site.configuration.path, [&] {
    std::optional<PageNames> names = site.model ? site.model->names_of(page) : std::nullopt;
    return names ? std::move(*names) : NameGatherer(run_, site, page).gather();
  });
}

} // namespace doclint::markdown
