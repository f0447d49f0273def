#include "redirects.h"

#include "doclint/base/paths.h"
#include "doclint/base/url.h"

#include <fmt/core.h>

namespace doclint::html {
namespace {

/// Each is tried on every missing file.
constexpr std::size_t most_wildcard_rules = 2000;
constexpr int longest_redirect_chain = 8;

struct Redirect {
  std::string from;
  std::string to;
  std::uint32_t line;
  bool answers_not_found;
};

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

struct RedirectList {
  StringMap<Redirect> exact;
  std::vector<Redirect> with_wildcards;

  explicit RedirectList(std::string_view text) {
    std::uint32_t number = 0;
    for (const std::string_view line : split(text, '\n')) {
      ++number;
      const std::string collapsed = collapse_spaces(line);
      std::vector<std::string_view> words = split(collapsed, ' ');
      // Conditions on the query stand between the two paths, as in `id=:id`.
      std::erase_if(words, [](auto word) { return contains(word, '=') && !contains(word, '/'); });
      if (words.size() < 2 || !words[0].starts_with('/')) {
        continue;
      }
      Redirect rule{join_path("/", percent_decode(words[0])), std::string(words[1]), number,
                    words.size() > 2 && words[2].starts_with('4')};
      if (rule.from.find_first_of("*:") == npos) {
        exact.emplace(rule.from, rule);
      } else if (with_wildcards.size() < most_wildcard_rules) {
        with_wildcards.push_back(std::move(rule));
      }
    }
  }

  /// The first rule that matches decides.
  std::optional<Redirect> follow(const std::string& path) const {
    const auto plain = exact.find(path);
    for (const Redirect& rule : with_wildcards) {
      if (plain != exact.end() && plain->second.line < rule.line) {
        break;
      }
      if (std::optional<std::string> to = destination_by(rule, path)) {
        return Redirect{path, std::move(*to), rule.line, rule.answers_not_found};
      }
    }
    return plain != exact.end() ? std::optional(plain->second) : std::nullopt;
  }
};

struct RedirectLists {
  explicit RedirectLists(const Context& /*run*/) {}

  mutable OnceMap<RedirectList> by_file;
};

} // namespace

Resolution resolve_on_host(const Context& run, std::string_view url, const LinkContext& context) {
  Resolution direct = links_of(run).resolve(url, context);
  const std::string file =
      direct.has(Fault::missing_file) ? join_path(context.root, "_redirects") : "";
  if (file.empty() || !run.tree().is_file(file) || !run.may_quote(file)) {
    return direct;
  }
  const RedirectList& list = run.shared<RedirectLists>().by_file.get(
      file, [&] { return RedirectList(run.files().try_read_text(file).value_or("")); });
  Resolution onward = direct;
  Problem missing = *direct.problem();
  for (int hops = 0; hops < longest_redirect_chain && onward.has(Fault::missing_file); ++hops) {
    const std::string& path = onward.problem()->path;
    const auto rule = is_within(path, context.root)
                          ? list.follow(join_path("/", relative_path(path, context.root)))
                          : std::nullopt;
    if (!rule || rule->answers_not_found) {
      break;
    }
    // A browser keeps the link's fragment unless the rule has its own.
    const std::string_view fragment =
        contains(rule->to, '#') ? "" : url.substr(std::min(url.find('#'), url.size()));
    onward = links_of(run).resolve(rule->to + std::string(fragment),
                                   {.document = file, .root = context.root});
    if (onward.is_unjudged()) {
      return unjudged({Reason::redirect, {file, 0, rule->line}});
    }
    missing.help =
        fmt::format("{}:{} leads it to {}, which is dead", run.shown(file), rule->line, rule->to);
  }
  if (onward.has(Fault::missing_anchor)) {
    return dead(
        {Fault::missing_anchor, onward.problem()->message, {}, {}, onward.problem()->group});
  }
  return onward.holds() ? onward : with_problem(direct, std::move(missing));
}

} // namespace doclint::html
