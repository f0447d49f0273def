#include "redirects.h"

#include "doclint/base/paths.h"
#include "doclint/links/redirect_list.h"

#include <fmt/format.h>

namespace doclint::html {
namespace {

constexpr int longest_redirect_chain = 8;

} // namespace

Resolution resolve_on_host(const Context& run, std::string_view url, const LinkContext& context) {
  Resolution direct = links_of(run).resolve(url, context);
  const std::string file =
      direct.has(Fault::missing_file) ? join_path(context.root, "_redirects") : "";
  const RedirectList* list = file.empty() ? nullptr : redirects_in(run, file);
  if (list == nullptr) {
    return direct;
  }
  Resolution onward = direct;
  Problem missing = *direct.problem();
  for (int hops = 0; hops < longest_redirect_chain && onward.has(Fault::missing_file); ++hops) {
    const std::string& path = onward.problem()->path;
    const auto rule = is_within(path, context.root)
                          ? list->follow(join_path("/", relative_path(path, context.root)))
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
