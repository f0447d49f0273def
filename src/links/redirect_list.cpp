#include "doclint/links/redirect_list.h"

#include "doclint/base/paths.h"
#include "doclint/base/url.h"
#include "doclint/fs/toml.h"
#include "doclint/syntax/yaml/yaml.h"

namespace doclint {
namespace {

/// Each is tried on every missing file.
constexpr std::size_t most_wildcard_rules = 2000;

/// Where a rule leads `path`, with `:splat` and the other placeholders filled in.
std::optional<std::string> destination_by(const Redirect& rule, std::string_view path) {
  const std::vector<std::string_view> wanted = split(rule.from, '/');
  const std::vector<std::string_view> parts = split(path, '/');
  std::string to = rule.to;
  for (std::size_t at = 0; at < wanted.size(); ++at) {
    const std::string_view part = at < parts.size() ? parts[at] : path.substr(path.size());
    const std::string_view stem = wanted[at].substr(0, wanted[at].size() - 1);
    if (wanted[at].ends_with('*') && part.starts_with(stem)) {
      return replace_all(to, ":splat", path.substr(span_within(path, part).begin + stem.size()));
    }
    if (wanted[at].starts_with(':') && !part.empty()) {
      to = replace_all(to, wanted[at], part);
    } else if (wanted[at] != part) {
      return std::nullopt;
    }
  }
  return wanted.size() == parts.size() ? std::optional(to) : std::nullopt;
}

std::vector<Redirect> netlify_rules(std::string_view text) {
  std::vector<Redirect> rules;
  try {
    const toml::table root = parse_toml(text);
    const toml::array* list = root["redirects"].as_array();
    for (std::size_t at = 0; list != nullptr && at < list->size(); ++at) {
      const auto rule = root["redirects"][at];
      rules.push_back({rule["from"].value_or(""), rule["to"].value_or(""),
                       rule.node()->source().begin.line, rule["status"].value_or(301) >= 400});
    }
  } catch (const toml::parse_error&) {
    return {};
  }
  return rules;
}

std::vector<Redirect> vercel_rules(std::string_view text) {
  std::vector<Redirect> rules;
  try {
    const YamlValue root = parse_yaml(text);
    for (const YamlValue& rule : root["redirects"].items) {
      rules.push_back({rule["source"].text, rule["destination"].text, rule.line, false});
    }
  } catch (const YamlError&) {
    return {};
  }
  return rules;
}

std::vector<Redirect> listed_rules(std::string_view text) {
  std::vector<Redirect> rules;
  std::uint32_t number = 0;
  for (const std::string_view line : split(text, '\n')) {
    ++number;
    const std::string collapsed = collapse_spaces(line);
    std::vector<std::string_view> words = split(collapsed, ' ');
    // Conditions on the query stand between the two paths, as in `id=:id`.
    std::erase_if(words, [](auto word) { return contains(word, '=') && !contains(word, '/'); });
    if (words.size() >= 2) {
      rules.push_back({std::string(words[0]), std::string(words[1]), number,
                       words.size() > 2 && words[2].starts_with('4')});
    }
  }
  return rules;
}

struct RedirectLists {
  explicit RedirectLists(const Context& /*run*/) {}

  mutable OnceMap<RedirectList> by_file;
};

} // namespace

std::vector<Redirect> read_redirects(const Entry& file) {
  const std::string text = file.files().try_read_text(file.path()).value_or("");
  const std::string_view extension = extension_of(file.name());
  std::vector<Redirect> rules = extension == ".toml"   ? netlify_rules(text)
                                : extension == ".json" ? vercel_rules(text)
                                                       : listed_rules(text);
  std::erase_if(rules, [](const Redirect& rule) { return !rule.from.starts_with('/'); });
  return rules;
}

RedirectList::RedirectList(const Entry& file) {
  for (Redirect& rule : read_redirects(file)) {
    // Vercel's `/a/:path*` and `/a/(.*)` stand for all below `/a`.
    if (const std::size_t open = rule.from.find_first_of("(*+");
        open != npos && extension_of(file.name()) == ".json") {
      rule.from = rule.from.substr(0, rule.from.rfind('/', open) + 1) + '*';
    }
    rule.from = join_path("/", percent_decode(rule.from));
    if (rule.from.find_first_of("*:") == npos) {
      exact_.emplace(rule.from, rule);
    } else if (with_wildcards_.size() < most_wildcard_rules) {
      with_wildcards_.push_back(std::move(rule));
    }
  }
}

std::optional<Redirect> RedirectList::follow(const std::string& path) const {
  const auto plain = exact_.find(path);
  for (const Redirect& rule : with_wildcards_) {
    if (plain != exact_.end() && plain->second.line < rule.line) {
      break;
    }
    if (std::optional<std::string> to = destination_by(rule, path)) {
      return Redirect{rule.from, std::move(*to), rule.line, rule.answers_not_found};
    }
  }
  return plain != exact_.end() ? std::optional(plain->second) : std::nullopt;
}

const RedirectList* redirects_in(const Context& run, const std::string& file) {
  if (!run.tree().is_file(file) || !run.may_quote(file)) {
    return nullptr;
  }
  return &run.shared<RedirectLists>().by_file.get(
      file, [&] { return RedirectList(*run.tree().find(file)); });
}

} // namespace doclint
