#include "comment_finder.h"

#include "../source_site.h"
#include "doclint/base/paths.h"
#include "doclint/fs/file_system.h"
#include "doclint/fs/walk.h"
#include "doclint/trace/page_trace.h"

#include <algorithm>

namespace doclint::doxygen {
namespace {

using Links = std::vector<const CommentLink*>;

/// More links than this are not compared one by one, which keeps tracing linear.
constexpr std::size_t most_compared = 64;
/// The share of the words around a link that its comment must hold, if the comment documents the
/// right thing, and if it does not.
constexpr double likeness_of_owned = 0.5;
constexpr double likeness_of_lent = 0.75;
/// How far from a link those words may stand: with any markup between, and with little.
constexpr std::size_t wide_reach = 300;
constexpr std::size_t close_reach = 48;

bool may_hold_comments(std::string_view path) {
  return format_of(path) == Format::c_family || format_of(path) == Format::markdown ||
         is_one_of(
             ascii_lower(extension_of(path)),
             ".ipp .tpp .tcc .txx .inc .h++ .c++ .cppm .ixx .doc .doxy .txt .java .cs .m .mm");
}

bool is_from_alias(const std::string& word, const Syntax& syntax) {
  return std::ranges::any_of(syntax.aliases,
                             [&](const auto& alias) { return contains(alias.second, word); });
}

/// The share of the words around a link in the output that stand on the same side of `link`,
/// within `reach` bytes of it.
double likeness(const Surroundings& shown, const CommentLink& link, std::size_t reach) {
  if (link.form == LinkForm::definition) {
    return likeness_of_lent; // the words stand where the label is used
  }
  const Span span = link.written.span;
  const Span comment = link.documented->comment;
  const std::string_view text = link.file->text();
  const std::size_t from = span.begin - std::min<std::size_t>(reach, span.begin - comment.begin);
  const std::vector<std::string> before = words_of(Span(from, span.begin).in(text));
  const std::vector<std::string> own = words_of(span.in(text));
  const std::vector<std::string> after =
      words_of(Span(span.end, comment.end).in(text).substr(0, reach));
  std::size_t total = 0;
  std::size_t held = 0;
  const auto count = [&](const std::vector<std::string>& words, const auto&... sides) {
    for (const std::string& word : words) {
      const bool is_held = (... || (std::ranges::find(sides, word) != sides.end()));
      held += is_held ? 1 : 0;
      total += is_held || !is_from_alias(word, link.file->project().syntax) ? 1 : 0;
    }
  };
  count(shown.before, before);
  count(shown.text, before, own, after);
  count(shown.after, after);
  return total == 0 ? 1 : static_cast<double>(held) / static_cast<double>(total);
}

double signature_likeness(const Sighting& sighting, const Documented& documented) {
  const std::size_t total = sighting.signature.size() + documented.signature.size();
  std::vector<std::string> shared;
  std::ranges::set_intersection(sighting.signature, documented.signature,
                                std::back_inserter(shared));
  return total == 0 ? 0 : static_cast<double>(shared.size()) / static_cast<double>(total);
}

std::size_t common_end(std::string_view a, std::string_view b) {
  return static_cast<std::size_t>(std::mismatch(a.rbegin(), a.rend(), b.rbegin(), b.rend()).first -
                                  a.rbegin());
}

bool in_one_comment(const Links& links) {
  return links.front()->documented == links.back()->documented;
}

bool holds_any(const StringSet& set, const std::vector<std::string>& names) {
  return std::ranges::any_of(names, [&](const std::string& name) { return set.contains(name); });
}

} // namespace

CommentFinder::CommentFinder(const Context& run, const Projects& projects, const Project* maker)
    : run_(run), projects_(projects), maker_(maker) {}

const CommentFinder::Sources& CommentFinder::sources() const {
  return sources_.get([&] {
    Sources sources;
    for (const std::string& directory : run_.settings().sources) {
      walk(run_.tree(), *run_.tree().find(directory), IgnoredFiles::skip,
           [&](const Entry& file) { sources.paths.push_back(file.path()); });
    }
    if (run_.settings().sources.empty() && maker_ != nullptr) {
      sources.paths = maker_->setup.input_files();
    }
    std::erase_if(sources.paths, std::not_fn(may_hold_comments));
    std::ranges::sort(sources.paths);
    sources.paths.erase(std::unique(sources.paths.begin(), sources.paths.end()),
                        sources.paths.end());
    for (const std::string& path : sources.paths) {
      sources.files.add(path);
    }
    return sources;
  });
}

const CommentFile& CommentFinder::file(const std::string& path) const {
  return *files_.get(path, [&] {
    const auto [own, rendering] = projects_.of(path, std::string(parent_of(path)));
    const bool knows_settings = maker_ != nullptr && maker_->setup.config().complete;
    return std::make_unique<CommentFile>(path, run_.files().try_read_text(path).value_or(""),
                                         knows_settings ? *maker_ : *own,
                                         rendering != Rendering::none);
  });
}

const CommentFile* CommentFinder::file_at(const SourceLine& place) const {
  return files_by_place_.get(place.file, [&]() -> const CommentFile* {
    const std::string wanted = join_path("/", replace_all(place.file, "\\", "/"));
    const auto paths = sources().files.named(file_name_of(wanted));
    const auto fit = [&](const std::string& path) {
      const std::string_view shared =
          std::string_view(path).substr(path.size() - common_end(path, wanted));
      return std::pair(std::ranges::count(shared, '/'),
                       maker_ != nullptr && maker_->setup.takes(path));
    };
    const auto best = std::ranges::max_element(paths, {}, fit);
    return best != paths.end() && std::ranges::count(paths, fit(*best), fit) == 1 ? &file(*best)
                                                                                  : nullptr;
  });
}

const CommentFinder::Everything& CommentFinder::everything() const {
  return everything_.get([&] {
    const std::vector<std::string>& paths = sources().paths;
    run_.for_each(paths.size(), [&](std::size_t at) { file(paths[at]); });
    Everything all;
    for (const std::string& path : paths) {
      const CommentFile& links = file(path);
      for (const auto& [key, pool] : links.pools()) {
        std::ranges::copy(pool, std::back_inserter(all.pools[key]));
      }
      all.lenders.insert(links.lenders().begin(), links.lenders().end());
    }
    return all;
  });
}

bool CommentFinder::can_read(const Sighting& sighting) const {
  return sighting.places.empty()
             ? !sources().paths.empty()
             : std::ranges::any_of(sighting.places, [&](const SourceLine& place) {
                 return file_at(place) != nullptr;
               });
}

/// 2 beside the very declaration or in its body, 1 in its file, else 0.
int CommentFinder::closeness(const Sighting& sighting, const CommentLink& link) const {
  const Documented& documented = *link.documented;
  const std::string name = letters_of(without_extension(file_name_of(link.file->path())));
  int closeness = sighting.places.empty() && documented.first_line == 0 &&
                          contains(letters_of(sighting.stem), name)
                      ? 1
                      : 0;
  for (const SourceLine& place : sighting.places) {
    if (file_at(place) == link.file) {
      const bool is_beside = place.line != 0 && documented.first_line <= place.line &&
                             place.line <= documented.last_line;
      const bool is_in_body = place.line <= link.line && link.line <= place.end_line;
      closeness = std::max(closeness, is_beside || is_in_body ? 2 : 1);
    }
  }
  return closeness;
}

Links CommentFinder::best_of(const Sighting& sighting, Links links, double least_likeness) const {
  std::tuple<int, double, double, bool, bool> best_rank;
  Links best;
  for (const CommentLink* link : links) {
    const double words = likeness(sighting.words, *link, wide_reach);
    const bool is_in_scope =
        !sighting.scope.empty() && link->documented->own_scope == sighting.scope;
    const std::tuple rank(closeness(sighting, *link), words,
                          signature_likeness(sighting, *link->documented), is_in_scope,
                          link->file->is_input());
    if (words < least_likeness || rank < best_rank) {
      continue;
    }
    if (rank > best_rank) {
      best.clear();
    }
    best_rank = rank;
    best.push_back(link);
  }
  if (best.size() > 1 && in_one_comment(best)) {
    std::erase_if(links, [&](const CommentLink* link) {
      return link->documented != best.front()->documented;
    });
    if (links.size() == sighting.count &&
        std::ranges::find(best, links[sighting.ordinal]) != best.end()) {
      return {links[sighting.ordinal]};
    }
    // The page shows only a part of the comment, such as its brief.
    for (std::size_t reach = close_reach; reach < wide_reach; reach *= 2) {
      const auto fits = [&](const CommentLink* link) {
        return likeness(sighting.words, *link, reach) == 1;
      };
      if (std::ranges::count_if(best, fits) == 1) {
        return {*std::ranges::find_if(best, fits)};
      }
    }
  }
  // Each use of a link's label leads to the one definition.
  best.erase(std::unique(best.begin(), best.end(),
                         [](const CommentLink* a, const CommentLink* b) {
                           return a->file == b->file && a->written.span == b->written.span;
                         }),
             best.end());
  return best;
}

/// A comment that documents something else counts only if Doxygen may have copied its text, so that
/// a link which was removed since the build is not blamed on its twin.
Links CommentFinder::choose(const Sighting& sighting, const LinkPools& pools,
                            const StringSet& lenders) const {
  const auto among = [&](const std::string& key, double least_likeness, const auto& is_plausible) {
    const auto pool = pools.find(key);
    Links links;
    if (pool == pools.end()) {
      return links;
    }
    const Links& all = pool->second;
    if (all.size() <= most_compared) {
      std::ranges::copy_if(all, std::back_inserter(links), is_plausible);
    } else if (all.size() == sighting.count && in_one_comment(all)) {
      links = {all[sighting.ordinal]};
    }
    return best_of(sighting, std::move(links), least_likeness);
  };
  const auto any = [](const CommentLink* /*link*/) { return true; };
  const auto is_inherited = [&](const CommentLink* link) {
    const auto& scopes = link->documented->scopes;
    return sighting.scope.empty() || scopes.empty() || holds_any(lenders, scopes) ||
           closeness(sighting, *link) == 2;
  };
  const auto is_exact = [&](const Links& links) {
    return sighting.places.empty() ? links.front()->documented->signature == sighting.signature
                                   : closeness(sighting, *links.front()) == 2;
  };
  for (const std::string& owner : sighting.owners) {
    Links links;
    if (!sighting.scope.empty()) {
      links = among(pool_key(sighting.key, owner, sighting.scope), likeness_of_owned, any);
    }
    // `INLINE_INHERITED_MEMB` shows a base's overloads as the class's own.
    if (links.empty() || !is_exact(links)) {
      Links inherited = among(pool_key(sighting.key, owner), likeness_of_owned, is_inherited);
      if (links.empty() || (!inherited.empty() && is_exact(inherited))) {
        links = std::move(inherited);
      }
    }
    if (!links.empty()) {
      return links;
    }
  }
  const Links lent = among(pool_key(sighting.key), likeness_of_lent, [&](const CommentLink* link) {
    const auto& owners = link->documented->owners;
    return sighting.owners.empty() || owners.empty() || holds_any(lenders, owners) ||
           closeness(sighting, *link) == 2;
  });
  return lent.empty() ? among(pool_key(sighting.key, no_owner), likeness_of_lent, any) : lent;
}

Links CommentFinder::find_nearby(const Sighting& sighting) const {
  if (sighting.places.empty()) {
    return choose(sighting, everything().pools, everything().lenders);
  }
  for (const SourceLine& place : sighting.places) {
    if (const CommentFile* source = file_at(place)) {
      if (Links links = choose(sighting, source->pools(), source->lenders()); !links.empty()) {
        return links;
      }
    }
  }
  return {};
}

Links CommentFinder::find(const Sighting& sighting) const {
  Links links = find_nearby(sighting);
  const bool is_sure = links.size() == 1 && closeness(sighting, *links.front()) == 2;
  if (is_sure || sighting.places.empty()) {
    return links;
  }
  Links anywhere = choose(sighting, everything().pools, everything().lenders);
  return anywhere.empty() ? links : anywhere;
}

Origin origin_of(const Context& run, std::span<const CommentLink* const> written) {
  trace::Verdict verdict;
  for (const CommentLink* link : written) {
    verdict.candidates.push_back(&link->written);
  }
  verdict.origin = written.size() == 1 ? verdict.candidates.front() : nullptr;
  Origin origin = trace::origin_of(run, verdict);
  origin.lost_target = verdict.origin != nullptr ? verdict.origin->target : "";
  return origin;
}

} // namespace doclint::doxygen
