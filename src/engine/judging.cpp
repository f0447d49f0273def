#include "judging.h"

#include "doclint/base/byte_search.h"
#include "doclint/base/url.h"
#include "doclint/links/absent_files.h"
#include "doclint/links/links.h"
#include "finding_builder.h"
#include "passwords.h"

namespace doclint {
namespace {

bool mentions_doclint(std::string_view text) { return find_rare(text, "doclint:") != npos; }

/// Whether the link is left open without a suspicion, so that another run may yet decide it.
/// Rustdoc leaves a bare URL as text, but it is there to be followed all the same.
bool is_open(const ResolvedLink& resolved) {
  const std::optional<Resolution>& resolution = resolved.resolution;
  return (needs_resolution(resolved.link.kind) || resolved.link.kind == LinkKind::bare_url) &&
         (!resolution || (resolution->is_unjudged() && resolution->problem() == nullptr));
}

bool is_worth_fetching(const ResolvedLink& resolved) {
  const Link& link = resolved.link;
  return !link.is_connection_hint && !has_template_syntax(link.target) &&
         (!resolved.resolution || resolved.resolution->doubt()->reason != Reason::page_template);
}

/// What the checkout and the settings say of a missing file outranks what its renderer knows.
std::optional<ResolvedLink> settled(const Run& run, const ResolvedLink& resolved) {
  const Problem* problem = resolved.resolution ? resolved.resolution->problem() : nullptr;
  if (problem == nullptr) {
    return std::nullopt;
  }
  if (const auto doubt =
          problem->path.empty() ? std::nullopt : doubt_of_absence(run, problem->path)) {
    return ResolvedLink{resolved.link, unjudged(*doubt)};
  }
  const Doubt* doubt = resolved.resolution->doubt();
  if (doubt != nullptr && doubt->reason == Reason::build_output && !problem->path.empty() &&
      run.settings().generated) {
    return ResolvedLink{resolved.link, dead(*problem)};
  }
  return std::nullopt;
}

/// A bare URL as the link that a reader makes of it, if it leads into the files at hand.
std::optional<ResolvedLink> followed_bare_url(const Run& run, const CheckedFile& file,
                                              const ResolvedLink& bare) {
  const Link& link = bare.link;
  const std::optional<Resolution> resolution =
      link.kind == LinkKind::bare_url && !bare.resolution && !is_built(file.format)
          ? judged_offline(run, link.target)
          : std::nullopt;
  if (!resolution) {
    return std::nullopt;
  }
  const ResolvedLink followed{{.dialect = link.dialect, .target = link.target, .span = link.span},
                              softened(bare.markup_doubt, *resolution)};
  return settled(run, followed).value_or(followed);
}

} // namespace

std::optional<Resolution> judged_offline(const Context& run, std::string_view url) {
  Resolution resolution = links_of(run).resolve(url, {.document = "/"});
  return resolution.holds() || resolution.problem() != nullptr
             ? std::optional(std::move(resolution))
             : std::nullopt;
}

void judge_file(const Run& run, const CheckedFile& file) {
  if (std::optional<LinkGraph>& graph = run.ledger().link_graph) {
    graph->add(file);
  }
  FindingBuilder builder(run, file.path, file.format, file.text, mentions_doclint(file.text));
  std::vector<ExternalLink> external_links;
  for (const ResolvedLink& given : file.links) {
    const std::optional<ResolvedLink> overruled = settled(run, given);
    const ResolvedLink& resolved = overruled ? *overruled : given;
    const Link& link = resolved.link;
    const auto place = [&] {
      Location location = locate(file.path, file.text, builder.lines(), link.span);
      hide_passwords(location, file.text);
      return location;
    };
    const bool has_finding = builder.apply_rules(resolved, place);
    if (const std::optional<ResolvedLink> followed = followed_bare_url(run, file, resolved)) {
      builder.apply_rules(*followed, place);
      builder.observe(link, *followed->resolution);
      continue;
    }
    if (resolved.resolution) {
      builder.observe(link, *resolved.resolution);
    }
    const bool is_web = is_web_url(trim(link.target));
    const bool is_malformed = is_web && has_finding && link.kind != LinkKind::bare_url;
    if (is_web && run.settings().online && is_open(resolved) && !is_malformed &&
        is_worth_fetching(resolved) && !builder.policy().ignores_url(link.target)) {
      external_links.push_back({run.ledger().keep_external_url(clean_url(link.target)), link.span,
                                builder.lines().position(link.span.begin),
                                builder.lines().position(link.span.end), link.dialect,
                                needs_resolution(link.kind)});
      continue;
    }
    if (needs_resolution(link.kind)) {
      builder.count(resolved.resolution.value());
    }
    if (is_open(resolved) && !is_malformed) {
      builder.withhold(is_web ? online_rules : "dead-link dead-anchor unresolved-ref", link.span);
    }
  }
  if (!external_links.empty()) {
    run.ledger().add(
        CitingFile{file.path, file.format, StringHash{}(file.text), std::move(external_links)});
  }
  builder.finish();
}

} // namespace doclint
