#include "doclint/config/options.h"

#include "doclint/base/strings.h"
#include "doclint/base/url.h"

namespace doclint {
namespace {

using enum OptionType;
using Value = const OptionValue&;

/// For lists in which the flags replace what the file says, rather than add to it.
void replace_with(std::vector<std::string>& names, Value value, std::string name) {
  if (value.is_first) {
    names.clear();
  }
  names.push_back(std::move(name));
}

void select_rule(Options& options, Value value) {
  Settings& settings = options.settings;
  replace_with(settings.select, value, value.rule());
  // Flags win over a file that turns the rule off.
  std::erase(settings.ignore, value.text);
  std::erase_if(settings.levels, [&](const auto& level) {
    return level.first == value.text && level.second == Level::off;
  });
}

void map_url(Options& options, Value value) {
  const auto [prefix, directory] = value.sides("PREFIX=DIR");
  const std::string key =
      prefix.text.substr(0, prefix.text.size() - (prefix.text.ends_with('/') ? 1 : 0));
  options.settings.url_mappings[key] = {prefix.text, directory.path()};
}

std::string own_address(Value value, bool is_repository) {
  const UrlParts parts = split_url(value.text);
  const bool has_owner_and_name = parts.path.find('/', 1) < parts.path.size() - 1;
  const bool is_url = is_http_url(value.text) && !parts.authority.value_or("").empty();
  if (value.text != "none" && (!is_url || (is_repository && !has_owner_and_name))) {
    throw UsageError(is_repository ? "expected https://HOST/OWNER/NAME, or none"
                                   : "expected an http(s) URL, or none");
  }
  return value.text;
}

void add_report(Options& options, Value value) {
  const auto [format, file] = value.sides("FORMAT=FILE");
  options.more_reports.push_back(
      {format.one_of(value.vocabulary.formats, "format"), file.text == "-" ? "" : file.path()});
}

void name_renderer(Options& options, Value value) {
  const auto [directory, name] = value.sides("DIR=NAME");
  const std::vector<std::string_view> names = split(renderer_names, ' ');
  options.settings.renderers[directory.path()] = {
      directory.path(), name.one_of({names.begin(), names.end()}, "renderer")};
}

void add_generated(Options& options, Value value) {
  std::optional<std::vector<PathPattern>>& generated = options.settings.generated;
  (generated ? *generated : generated.emplace()).push_back(value.glob());
}

void add_feature(Options& options, Value value) {
  std::optional<std::vector<std::string>>& features = options.settings.features;
  replace_with(features ? *features : features.emplace(), value, value.name());
}

void set_fail_on(Options& options, Value value) {
  value.one_of(choices_for("LEVEL", value.vocabulary), "level");
  options.settings.fail_on = value.level();
}

void set_baseline(Options& options, Value value) {
  options.settings.baseline = value.path();
  options.is_baseline_from_found_file = false;
}

// clang-format off
const Option option_table[] = {
  {"format", text, "FORMAT", "The report's format",
   [](Options& o, Value v) { o.report.format = v.one_of(v.vocabulary.formats, "format"); }},
  {"output", text, "FILE", "Write the report there instead of to standard output",
   [](Options& o, Value v) { o.report = {o.report.format, v.text == "-" ? "" : v.path()}; },
   OptionSource::flags_or_file, "-o"},
  {"report", list, "FORMAT=FILE", "Write one more report from the same run", add_report},
  {"advisory", flag, "", "Report everything, and exit 0 whatever is found",
   [](Options& o, Value v) { o.advisory = v.flag(); }},
  {"fail-on", text, "LEVEL", "The lowest level that fails a run and is baselined (warning)",
   set_fail_on},
  {"strict", flag, "", "Apply bare-url and unescaped-brackets in every format",
   [](Options& o, Value v) { o.settings.strict = v.flag(); }},
  {"no-warnings", flag, "", "Report errors only",
   [](Options& o, Value v) { o.settings.no_warnings = v.flag(); }},
  {"no-notes", flag, "", "Leave notes out of the report",
   [](Options& o, Value v) { o.settings.no_notes = v.flag(); }},
  {"show-unjudged", flag, "", "List the links that could not be judged, as notes",
   [](Options& o, Value v) { o.settings.show_unjudged = v.flag(); }},
  {"select", comma_list, "RULE", "Apply only these rules, in every format", select_rule},
  {"ignore", comma_list, "RULE", "Do not apply these rules",
   [](Options& o, Value v) { o.settings.ignore.push_back(v.rule()); }},
  {"exclude", list, "GLOB", "Do not check these files (gitignore syntax); links to them still work",
   [](Options& o, Value v) { o.settings.exclude.push_back(v.glob()); }},
  {"ignore-url", list, "REGEX", "Do not judge targets that match (RE2 syntax)",
   [](Options& o, Value v) { o.settings.ignore_urls.push_back(v.regex()); }},
  {"root", text, "DIR", "What / means in a link; a link that climbs out of it is dead",
   [](Options& o, Value v) { o.settings.root = v.path(); }},
  {"map-url", list, "PREFIX=DIR", "URLs under PREFIX are files under DIR", map_url},
  {"repository", list, "URL", "The project's own repository, if the checkout does not tell it; or none",
   [](Options& o, Value v) { replace_with(o.settings.repositories, v, own_address(v, true)); }},
  {"site-url", list, "URL", "The project's own site, if its settings do not tell it; or none",
   [](Options& o, Value v) { replace_with(o.settings.site_urls, v, own_address(v, false)); }},
  {"clean-urls", flag, "", "The host serves page from page.html",
   [](Options& o, Value v) { o.settings.clean_urls = v.flag(); }},
  {"index-files", comma_list, "NAME", "The files that the host serves for a directory (index.html)",
   [](Options& o, Value v) { replace_with(o.settings.index_files, v, v.name()); }},
  {"adds-no-names", comma_list, "NAME", "This extension, plugin, hook or macro supplies no target",
   [](Options& o, Value v) { o.settings.adds_no_names.insert(v.name()); }},
  {"generated", list, "GLOB", "The build writes these paths, and no others (gitignore syntax)",
   add_generated},
  {"renderer", list, "DIR=NAME", "NAME, such as github, mkdocs or sphinx, renders the pages under DIR",
   name_renderer},
  {"features", comma_list, "NAME", "Judge Rust docs with these Cargo features, not those of docs.rs",
   add_feature},
  {"stdin-filename", text, "FILE", "With the path -, check standard input as if it were saved there",
   [](Options& o, Value v) { o.stdin_filename = v.path(); }, OptionSource::flags_only},
  {"source", list, "DIR", "Trace findings in built HTML and XML back to these sources",
   [](Options& o, Value v) { replace_with(o.settings.sources, v, v.path()); }},
  {"fix", flag, "", "Apply the safe fixes, and report what is left",
   [](Options& o, Value v) { o.fix = v.flag(); }},
  {"diff", flag, "", "Print the safe fixes as a patch, and change no file",
   [](Options& o, Value v) { o.diff = v.flag(); }},
  {"unsafe-fixes", flag, "", "With --fix or --diff, also apply each did-you-mean that has no rival",
   [](Options& o, Value v) { o.settings.unsafe_fixes = v.flag(); }, OptionSource::flags_only},
  {"since", text, "REV", "Report only what is new since the work tree forked from REV",
   [](Options& o, Value v) { o.settings.since = v.name(); }},
  {"baseline", text, "FILE", "Fail only on findings that FILE does not hold", set_baseline},
  {"no-baseline", flag, "", "Report the findings that the configured baseline holds too",
   [](Options& o, Value v) { o.settings.baseline = v.flag() ? "" : o.settings.baseline; },
   OptionSource::flags_only},
  {"update-baseline", flag, "", "Rewrite the baseline with the findings of this run",
   [](Options& o, Value v) { o.settings.update_baseline = v.flag(); }},
  {"online", flag, "", "Check http(s) links too",
   [](Options& o, Value v) { o.settings.online = v.flag(); },
   OptionSource::flags_or_file, "--check-extern"},
  {"offline", flag, "", "Check no http(s) links, whatever else asks for it; the default",
   [](Options& o, Value v) { o.settings.online = o.settings.online && !v.flag(); },
   OptionSource::flags_only},
  {"timeout", number, "SECONDS", "How long one request may take (20)",
   [](Options& o, Value v) { o.settings.network.timeout = v.number(0.001); }},
  {"deadline", number, "SECONDS", "How long all requests together may take (900)",
   [](Options& o, Value v) { o.settings.network.deadline = v.number(0.001); }},
  {"retries", number, "N", "How often a request that may yet succeed is repeated (2)",
   [](Options& o, Value v) { o.settings.network.retries = v.count(); }},
  {"retry-wait", number, "SECONDS", "The wait before the first retry, doubled for each next (1)",
   [](Options& o, Value v) { o.settings.network.retry_wait = v.number(); }},
  {"max-retry-wait", number, "SECONDS", "The longest wait, whatever Retry-After asks for (60)",
   [](Options& o, Value v) { o.settings.network.max_retry_wait = v.number(); }},
  {"host-concurrency", number, "N", "Requests at once to one host (8)",
   [](Options& o, Value v) { o.settings.network.host_concurrency = v.count(1); }},
  {"max-concurrency", number, "N", "Requests at once in all (512)",
   [](Options& o, Value v) { o.settings.network.max_concurrency = v.count(1); }},
  {"max-page-size", number, "BYTES", "How much of a page is searched for an anchor (16777216)",
   [](Options& o, Value v) { o.settings.network.max_page_size = v.count(1); }},
  {"cache-age", number, "SECONDS", "How long a live URL is not asked again; 0 for no cache (86400)",
   [](Options& o, Value v) { o.settings.network.cache_age = v.number(); }},
  // A pull request can edit doclint.toml, so it has no say in whom to trust or where to write.
  {"allow-host", comma_list, "HOST", "Let --online reach this private or loopback host",
   [](Options& o, Value v) { o.settings.network.allowed_hosts.push_back(v.name()); },
   OptionSource::flags_only},
  {"credential", list, "ORIGIN=HEADER", "Send this header line to that origin alone",
   [](Options& o, Value v) { o.settings.network.credentials.push_back(v.text); },
   OptionSource::flags_only},
  {"ca-bundle", text, "FILE", "Trust the certificates in FILE instead of the system's",
   [](Options& o, Value v) { o.settings.network.ca_bundle = v.path(); }, OptionSource::flags_only},
  {"cache-dir", text, "DIR", "Where live URLs are remembered (~/.cache/doclint)",
   [](Options& o, Value v) { o.settings.network.cache_directory = v.path(); },
   OptionSource::flags_only},
  {"hosts-file", text, "FILE", "Take addresses from FILE, written like /etc/hosts, and ask no DNS",
   [](Options& o, Value v) { o.settings.network.hosts_file = v.path(); }, OptionSource::flags_only},
  {"user-agent", text, "TEXT", "The User-Agent header of requests",
   [](Options& o, Value v) { o.settings.network.user_agent = v.text; }, OptionSource::flags_only},
  {"jobs", number, "N", "The number of threads (one for each core)",
   [](Options& o, Value v) { o.settings.jobs = v.count(); }, OptionSource::flags_or_file, "-j"},
  {"color", text, "WHEN", "When to colour the report",
   [](Options& o, Value v) { o.color = v.one_of(choices_for("WHEN", v.vocabulary), "choice"); }},
  {"verbose", flag, "", "Say on standard error how the tree was understood, and what was skipped",
   [](Options& o, Value v) { o.settings.verbose = v.flag(); }, OptionSource::flags_or_file, "-v"},
  {"quiet", flag, "", "Print findings only, with no summary or progress",
   [](Options& o, Value v) { o.quiet = v.flag(); }, OptionSource::flags_or_file, "-q"},
};
// clang-format on

} // namespace

std::span<const Option> all_options() { return option_table; }

} // namespace doclint
