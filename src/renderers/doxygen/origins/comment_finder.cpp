#include "comment_finder.h"

#include "../names.h"
#include "doclint/base/paths.h"
#include "doclint/fs/file_system.h"
#include "doclint/fs/walk.h"
#include "doclint/trace/page_trace.h"

#include <algorithm>

namespace doclint::doxygen {
namespace {

/// The share of the words around a built link that its comment must hold: if the comment documents
/// the right thing, and if Doxygen would have had to copy it from something else.
constexpr std::size_t percent_if_owned = 50;
constexpr std::size_t percent_if_lent = 75;

// How close a comment is to the place that the output names.
constexpr std::size_t in_its_file = 1;
constexpr std::size_t at_its_declaration = 2; ///< beside it, or in its body

bool may_hold_comments(std::string_view path) {
  return format_of(path) == Format::c_family || format_of(path) == Format::markdown ||
         is_one_of(
             ascii_lower(extension_of(path)),
             ".ipp .tpp .tcc .txx .inc .h++ .c++ .cppm .ixx .doc .doxy .txt .java .cs .m .mm");
}

/// The parts that two signatures share, for each thousand that they have.
std::size_t signature_likeness(const std::vector<std::string>& a,
                               const std::vector<std::string>& b) {
  std::vector<std::string> shared;
  std::ranges::set_intersection(a, b, std::back_inserter(shared));
  return shared.empty() ? 0 : 1000 * shared.size() / (a.size() + b.size());
}

std::size_t common_end(std::string_view a, std::string_view b) {
  return static_cast<std::size_t>(std::mismatch(a.rbegin(), a.rend(), b.rbegin(), b.rend()).first -
                                  a.rbegin());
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
    const Membership membership = projects_.of(path, std::string(parent_of(path)));
    const Project* own = membership.project;
    const Rendering rendering = membership.rendering;
    const bool knows_settings = maker_ != nullptr && !maker_->setup.config().doubt;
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

bool CommentFinder::can_read(const CommentClues& clues) const {
  return clues.places.empty() ? !sources().paths.empty()
                              : std::ranges::any_of(clues.places, [&](const SourceLine& place) {
                                  return file_at(place) != nullptr;
                                });
}

const Documented& CommentFinder::documented(const trace::SourceLink& link) const {
  return file(link.file->path).documented(link);
}

std::size_t CommentFinder::closeness(const CommentClues& clues,
                                     const trace::SourceLink& link) const {
  const Documented& subject = documented(link);
  const std::string name = letters_of(without_extension(file_name_of(link.file->path)));
  const bool is_named_by_page =
      clues.places.empty() && subject.first_line == 0 && contains(letters_of(clues.stem), name);
  std::size_t closest = is_named_by_page ? in_its_file : 0;
  const std::uint32_t line = link.file->line_of(link.span.begin);
  for (const SourceLine& place : clues.places) {
    if (const CommentFile* named = file_at(place);
        named != nullptr && &named->source() == link.file) {
      const bool is_beside =
          place.line != 0 && subject.first_line <= place.line && place.line <= subject.last_line;
      const bool is_in_body = place.line <= line && line <= place.end_line;
      closest = std::max(closest, is_beside || is_in_body ? at_its_declaration : in_its_file);
    }
  }
  return closest;
}

trace::Candidate CommentFinder::weigh(const CommentClues& clues,
                                      const trace::SourceLink& link) const {
  const CommentFile& source = file(link.file->path);
  const Documented& subject = source.documented(link);
  const bool is_in_scope = !clues.scope.empty() && subject.own_scope == clues.scope;
  // The signature counts first, then the class, then whether the Doxyfile reads the file.
  const std::size_t declaration = 4 * signature_likeness(clues.signature, subject.signature) +
                                  (is_in_scope ? 2 : 0) + (source.is_input() ? 1 : 0);
  return {
      &link, {.place = closeness(clues, link), .declaration = declaration}, source.alias_words()};
}

/// A comment that documents something else counts only if Doxygen may have copied its text, so that
/// a link which was removed since the build is not blamed on its twin.
trace::SourceLinks CommentFinder::choose(const trace::BuiltLink& built, const CommentClues& clues,
                                         const LinkPools& pools, const StringSet& lenders) const {
  const auto among = [&](const std::string& key, std::size_t least_percent,
                         const auto& is_plausible) {
    const auto pool = pools.find(key);
    if (pool == pools.end()) {
      return trace::SourceLinks();
    }
    const trace::SourceLinks& all = pool->second;
    std::vector<trace::Candidate> candidates;
    if (all.size() <= trace::most_candidates) {
      for (const trace::SourceLink* link : all) {
        if (is_plausible(link)) {
          candidates.push_back(weigh(clues, *link));
        }
      }
    } else if (const trace::SourceLink* link = trace::choose_by_order(built, all)) {
      candidates.push_back(weigh(clues, *link));
    }
    return trace::choose(built, std::move(candidates), least_percent);
  };
  const auto any = [](const trace::SourceLink* /*link*/) { return true; };
  const auto is_inherited = [&](const trace::SourceLink* link) {
    const auto& scopes = documented(*link).scopes;
    return clues.scope.empty() || scopes.empty() || holds_any(lenders, scopes) ||
           closeness(clues, *link) == at_its_declaration;
  };
  const auto is_exact = [&](const trace::SourceLinks& links) {
    return clues.places.empty() ? documented(*links.front()).signature == clues.signature
                                : closeness(clues, *links.front()) == at_its_declaration;
  };
  for (const std::string& owner : clues.owners) {
    trace::SourceLinks links;
    if (!clues.scope.empty()) {
      links = among(pool_key(built.target, owner, clues.scope), percent_if_owned, any);
    }
    // `INLINE_INHERITED_MEMB` shows a base's overloads as the class's own.
    if (links.empty() || !is_exact(links)) {
      trace::SourceLinks inherited =
          among(pool_key(built.target, owner), percent_if_owned, is_inherited);
      if (links.empty() || (!inherited.empty() && is_exact(inherited))) {
        links = std::move(inherited);
      }
    }
    if (!links.empty()) {
      return links;
    }
  }
  const trace::SourceLinks lent =
      among(pool_key(built.target), percent_if_lent, [&](const trace::SourceLink* link) {
        const auto& owners = documented(*link).owners;
        return clues.owners.empty() || owners.empty() || holds_any(lenders, owners) ||
               closeness(clues, *link) == at_its_declaration;
      });
  return lent.empty() ? among(pool_key(built.target, no_owner), percent_if_lent, any) : lent;
}

trace::SourceLinks CommentFinder::find_nearby(const trace::BuiltLink& built,
                                              const CommentClues& clues) const {
  if (clues.places.empty()) {
    return choose(built, clues, everything().pools, everything().lenders);
  }
  for (const SourceLine& place : clues.places) {
    if (const CommentFile* source = file_at(place)) {
      if (trace::SourceLinks links = choose(built, clues, source->pools(), source->lenders());
          !links.empty()) {
        return links;
      }
    }
  }
  return {};
}

trace::SourceLinks CommentFinder::find(const trace::BuiltLink& built,
                                       const CommentClues& clues) const {
  trace::SourceLinks links = find_nearby(built, clues);
  const bool is_sure = links.size() == 1 && closeness(clues, *links.front()) == at_its_declaration;
  if (is_sure || clues.places.empty()) {
    return links;
  }
  trace::SourceLinks anywhere = choose(built, clues, everything().pools, everything().lenders);
  return anywhere.empty() ? links : anywhere;
}

Origin origin_of(const Context& run, const trace::SourceLinks& written) {
  const bool is_sure = written.size() == 1;
  Origin origin = trace::origin_of(run, {is_sure ? written.front() : nullptr, written});
  origin.lost_target = is_sure ? written.front()->target : "";
  return origin;
}

} // namespace doclint::doxygen
