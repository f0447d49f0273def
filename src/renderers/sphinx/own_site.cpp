#include "own_site.h"

#include "doclint/base/paths.h"
#include "doclint/base/url.h"
#include "page.h"

namespace doclint::sphinx {
namespace {

/// The default of the `os.environ.get(NAME, default)` in a computed setting; else null.
const PythonValue* default_in(const PythonValue& setting, const PythonSettings& settings) {
  const auto call = std::ranges::find_if(settings.calls, [&](const PythonCall& each) {
    return each.offset >= setting.offset && (each.object == "environ" || each.function == "getenv");
  });
  const auto is_before_call = [&](const auto& other) {
    return other.second.offset > setting.offset && other.second.offset <= call->offset;
  };
  if (call == settings.calls.end() || std::ranges::any_of(settings.values, is_before_call)) {
    return nullptr;
  }
  const PythonCall::Argument* fallback = call->argument(1, "default");
  return fallback != nullptr ? &fallback->value : nullptr;
}

/// `html_baseurl`, or where a theme or an extension is told the same; else null.
const PythonValue* site_url_setting(const PythonSettings& settings) {
  for (const char* name : {"html_baseurl", "ogp_site_url", "site_url", "html_theme_options"}) {
    const auto known = settings.values.find(name);
    if (known == settings.values.end()) {
      continue;
    }
    const std::vector<PythonValue>& options = known->second.items;
    const auto option = std::ranges::find(options, "canonical_url", &PythonValue::key);
    const PythonValue* value = option != options.end() ? &*option : &known->second;
    value = value->items.empty() && value->certainty != Certainty::exact
                ? default_in(*value, settings)
                : value;
    if (value != nullptr && value->is_string() && is_http_url(value->text)) {
      return value;
    }
  }
  return nullptr;
}

/// rediraffe also takes the name of a file, with an old and a new document on each line.
std::optional<Place> listed_redirect(const ProjectIndex& index, std::string_view stem) {
  const auto setting = index.config().settings.values.find("rediraffe_redirects");
  if (setting == index.config().settings.values.end() || !setting->second.is_string()) {
    return std::nullopt;
  }
  const std::string file = join_path(index.project().root(), setting->second.text);
  const std::string text = index.run().files().try_read_text(file).value_or("");
  for (const std::string_view line : split(text, '\n')) {
    const std::string_view old = trim(line).substr(0, trim(line).find_first_of(" \t"));
    if (without_extension(replace_all(old, "\"", "")) == stem) {
      return Place{file, span_within(text, line).begin};
    }
  }
  return std::nullopt;
}

/// As a link on a page at the top of the site.
Resolution from_top(const ProjectIndex& index, const std::string& address) {
  Source top;
  top.document.files = {index.project().root() + "/index.rst"};
  rst::DocumentLink link;
  link.target = address.size() > 1 && !contains(address, ':') && address[1] != '#'
                    ? address.substr(1)
                    : "." + address;
  return resolve_url({index.run(), top, &index}, link);
}

Resolution resolve_address(const ProjectIndex& index, const std::string& address) {
  const std::string_view path = split_url(address).path;
  const std::string name = join_path("/", percent_decode(path)).substr(1);
  // The `dirhtml` builder, and most hosts, serve `guide` from the document of that name.
  const bool is_clean =
      !name.empty() &&
      !index.project().document_at(join_path(index.project().root(), name)).empty();
  Resolution resolution = from_top(index, address);
  if (is_clean && !resolution.holds() && contains(address, '#')) {
    Resolution as_page = from_top(index, "/" + percent_encode(name) + index.config().page_suffix +
                                             address.substr(path.size()));
    if (as_page.has(Fault::missing_anchor)) {
      return as_page;
    }
  }
  const std::optional<Place> redirect = resolution.has(Fault::missing_file)
                                            ? listed_redirect(index, without_extension(name))
                                            : std::nullopt;
  return redirect ? unjudged({Reason::redirect, *redirect}) : resolution;
}

} // namespace

PublishedSite published_site(const ProjectIndex& index) {
  const Config& config = index.config();
  const PythonValue* url = site_url_setting(config.settings);
  std::vector<std::string> contents{index.project().root()};
  for (const std::string& extra : config.extra_paths.items) {
    const std::string path = join_path(config.directory, extra);
    contents.emplace_back(index.run().tree().is_file(path) ? parent_of(path) : path);
  }
  return {
      .directory = config.directory,
      .contents = std::move(contents),
      .url = url != nullptr ? url->text : "",
      .settings = {config.path, url != nullptr ? url->offset : 0},
      .resolve = [&index](const std::string& address) { return resolve_address(index, address); }};
}

} // namespace doclint::sphinx
