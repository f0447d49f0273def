#include "page_links.h"

#include "fragments.h"

#include "doclint/base/nearest.h"
#include "doclint/base/url.h"

#include <fmt/format.h>

#include <algorithm>

namespace doclint::rust {
namespace {

constexpr std::size_t max_homes_tried = 16;
constexpr std::size_t max_pages_offered = 500;

/// `Lid` for `struct.Lid.html`; empty for a file that is no item's page.
std::string_view item_of_page(std::string_view file) {
  const std::vector<std::string_view> parts = split(file, '.');
  return parts.size() == 3 && parts[2] == "html" ? parts[1] : "";
}

std::string path_between(const PageFolder& from, const PageFolder& to) {
  std::string path;
  const PageFolder* above = &from;
  for (; !to.path.starts_with(above->path); above = above->parent) {
    path += "../";
  }
  return path + to.path.substr(above->path.size());
}

class PageLink {
public:
  PageLink(const CrateIndex& crate, std::string_view url, const ItemDocs& docs)
      : crate_(crate), nodes_(crate.tree.nodes), written_(url), url_(split_url(url)),
        path_(percent_decode(url_.path)), docs_(docs) {}

  /// Docs that are shown on several pages need to work on one of them.
  Resolution resolve() const {
    std::optional<Resolution> best;
    const auto rank = [](const Resolution& r) { return r.holds() ? 2 : r.is_unjudged() ? 1 : 0; };
    for (const NodeId item : items_showing_docs()) {
      const auto homes = crate_.pages().homes_of(item);
      for (const PageFolder* home : homes.first(std::min(homes.size(), max_homes_tried))) {
        Resolution resolution = path_.empty() ? on_page_of(item) : resolve_from(*home);
        if (!best || rank(resolution) > rank(*best)) {
          best = std::move(resolution);
        }
      }
    }
    return best ? *best : unjudged({Reason::unknown_page, the_link_itself});
  }

private:
  Lookup lookup() const { return {crate_, nodes_[docs_.item].module, docs_.item, Build::any}; }

  std::vector<NodeId> items_showing_docs() const {
    std::vector<NodeId> items;
    if (!self_of(nodes_, docs_.item)) {
      return {docs_.item};
    }
    for (const ItemRef type : lookup().self().items) {
      if (type.crate == &crate_) {
        items.push_back(type.id);
      }
    }
    return items;
  }

  Resolution resolve_from(const PageFolder& home) const {
    const PageFolder* folder = &home; // null above the crate's own
    std::vector<std::string_view> parts = split(path_, '/');
    if (is_one_of(parts.back(), ". ..") ||
        (!parts.back().empty() && !contains(parts.back(), '.'))) {
      parts.emplace_back();
    }
    for (const std::string_view part : std::span(parts).first(parts.size() - 1)) {
      if (part.empty() || part == ".") {
        continue;
      }
      if (folder == nullptr) {
        if (part != crate_.spec.name) {
          return unjudged({Reason::outside_site, the_link_itself});
        }
        folder = &crate_.pages().root();
      } else if (part == "..") {
        folder = folder->parent;
      } else if (const auto inner = folder->folders.find(part); inner != folder->folders.end()) {
        folder = inner->second;
      } else {
        return missing_page(home, *folder, part, parts.back());
      }
    }
    if (folder == nullptr) {
      return unjudged({Reason::outside_site, the_link_itself});
    }
    const std::string_view file = parts.back().empty() ? "index.html" : parts.back();
    const auto page = folder->pages.find(file);
    return page != folder->pages.end() ? on_page_of(page->second)
                                       : missing_page(home, *folder, item_of_page(file), file);
  }

  /// What may give `folder` a page or a folder for an item of this name.
  std::optional<Cause> supplier_in(const PageFolder& folder, std::string_view name) const {
    if (const auto unseen = folder.unseen.find(name); unseen != folder.unseen.end()) {
      return unseen->second;
    }
    const auto caller_in = [&](const SuppliedNames& names) -> std::optional<Cause> {
      const auto call = names.find(name);
      return call != names.end() ? std::optional(nodes_[call->second].as_cause(Reason::macro))
                                 : std::nullopt;
    };
    std::optional<Cause> cause = folder.opened_by;
    for (const Scope* scope : folder.scopes) {
      keep_first(cause, caller_in(scope->possible_names));
    }
    if (folder.parent == nullptr) {
      keep_first(cause, caller_in(crate_.names.scopes().unseen_macros));
    }
    return cause;
  }

  Resolution missing_page(const PageFolder& home, const PageFolder& folder, std::string_view name,
                          std::string_view file) const {
    const bool is_page = file.empty() || file.ends_with(".html");
    if (const auto supplier = is_page && !name.empty() ? supplier_in(folder, name) : std::nullopt) {
      return unjudged(supplier->doubt());
    }
    Problem problem{Fault::missing_file, fmt::format("rustdoc writes no \"{}\" as seen from {}/{}",
                                                     path_, crate_.spec.name, home.path)};
    problem.suggestion = is_page ? better_page(home, folder, file) : "";
    // The docs of a procedural macro are mostly read in the crate that re-exports it.
    if (is_page && problem.suggestion.empty() &&
        nodes_[docs_.item].may_have(AttributeKind::proc_macro)) {
      return unjudged(nodes_[docs_.item].as_cause(Reason::other_crate).doubt());
    }
    if (!is_page) {
      problem.help = "rustdoc copies no files into its output: write the full URL";
      problem.is_mild = true; // a script may copy it there
    } else if (problem.suggestion.empty()) {
      problem.help = "link to the item by its Rust path, which works on every page";
    }
    return dead(std::move(problem));
  }

  /// The page of an item of that name anywhere in the crate, or else a near name in `folder`.
  Suggestion better_page(const PageFolder& home, const PageFolder& folder,
                         std::string_view file) const {
    const std::string_view name = item_of_page(file);
    const auto if_it_works = [&](const PageFolder& in, const std::string& page, NodeId item) {
      return on_page_of(item).is_dead()
                 ? ""
                 : path_between(home, in) + page +
                       (url_.fragment ? "#" + std::string(*url_.fragment) : "");
    };
    for (const NodeId item : crate_.suggester.namesakes(name)) {
      for (const PageFolder* other : crate_.pages().homes_of(item)) {
        if (const std::string page = page_name(nodes_[item], name); other->pages.contains(page)) {
          return sole(if_it_works(*other, page, item),
                      crate_.suggester.namesakes(name).size() == 1);
        }
      }
    }
    Nearest nearest(name);
    std::map<std::string_view, const std::pair<const std::string, NodeId>*> by_item;
    for (auto at = folder.pages.begin();
         at != folder.pages.end() && by_item.size() < max_pages_offered; ++at) {
      nearest.offer(item_of_page(at->first));
      by_item[item_of_page(at->first)] = &*at;
    }
    const auto* page =
        name.empty() || nearest.best().empty() ? nullptr : by_item.at(nearest.best());
    return page != nullptr ? nearest.best().spelled(if_it_works(folder, page->first, page->second))
                           : "";
  }

  Resolution on_page_of(NodeId item) const {
    return resolve_fragment(lookup(), {&crate_, item}, url_.fragment.value_or(""), written_);
  }

  const CrateIndex& crate_;
  const std::vector<Node>& nodes_;
  std::string_view written_;
  UrlParts url_;
  std::string path_;
  const ItemDocs& docs_;
};

} // namespace

Resolution resolve_page_link(const CrateIndex& crate, std::string_view url, const ItemDocs& docs) {
  if (const std::optional<Cause> cause = missing_manifest(crate.spec)) {
    return unjudged(cause->doubt());
  }
  if (url.starts_with('/') || has_template_syntax(url)) {
    return unjudged(
        {url.starts_with('/') ? Reason::unknown_root : Reason::placeholder, the_link_itself});
  }
  return PageLink(crate, url, docs).resolve();
}

} // namespace doclint::rust
