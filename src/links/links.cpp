#include "doclint/links/links.h"

#include "destination.h"
#include "doclint/base/paths.h"
#include "doclint/base/url.h"
#include "near_files.h"

#include <fmt/format.h>

namespace doclint {
namespace {

constexpr int most_redirects = 8;

} // namespace

bool looks_like_host(std::string_view path) {
  const std::string_view first = path.substr(0, path.find('/'));
  return first.starts_with("www.") ||
         is_one_of(extension_of(first), ".com .org .net .io .edu .dev .ci");
}

struct LinkResolver::Parts {
  const Context& run;
  const Settings& settings = run.settings();
  const FileTree& tree = run.tree();
  NearFiles near_files{tree};

  static bool leaves_root(const LocalPath& local, const LinkContext& context) {
    return local.prefix.empty() && !context.root.empty() &&
           is_within(context.document, context.root) && !is_within(local.path, context.root);
  }

  bool is_served_as_it_is(const UrlTarget& target, const Entry* file) const {
    if (target.kind == UrlTarget::Kind::site) {
      return file != nullptr && target.sites.empty();
    }
    return target.kind == UrlTarget::Kind::files ||
           (file != nullptr && is_plainly_in_repository(run, target, *file) &&
            (target.host == Host::github || format_of(file->name()) != Format::html));
  }

  Resolution resolve_routed(std::string_view written, const LocalPath& local,
                            const LinkContext& context) const {
    const std::string url = url_on_page(written, context);
    const std::string_view address = std::string_view(url).substr(0, url.find_first_of("?#"));
    const std::size_t end = local.prefix.size() - 1;
    const MappedUrl mapped{local.mapped, address.substr(0, end), address.substr(end)};
    return local.mapped->kind == UrlTarget::Kind::site ? resolve_on_own_site(run, url, mapped)
                                                       : resolve_in_repository(run, url, mapped);
  }

  Destination destination(const LocalPath& local, const LinkContext& context) const {
    const bool forbidden = context.root == settings.root && leaves_root(local, context);
    const Entry* file = forbidden ? nullptr : served_file(local, tree, settings);
    if (local.mapped != nullptr && !is_served_as_it_is(*local.mapped, file)) {
      return {.is_routed = true};
    }
    return {.file = file, .missing_path = file == nullptr ? local.path : "", .host = local.host};
  }

  Resolution dead_link(std::string_view url, const LocalPath& local, const LinkContext& context) {
    const std::string_view address = url.substr(0, url.find_first_of("?#"));
    const std::string_view rest = url.substr(address.size());
    Problem missing{.fault = Fault::missing_file,
                    .message = fmt::format("{} does not exist", address.empty() ? url : address),
                    .group = local.path,
                    .path = local.path};
    const Entry* entry = tree.find(local.path);
    if (leaves_root(local, context) && context.root != settings.root) {
      missing.help = "it lies outside the checked directory; with --root, such a link is an error";
      return unjudged({Reason::outside_site, the_link_itself}, std::move(missing));
    }
    if (leaves_root(local, context)) {
      missing.message = fmt::format("{} leads out of the site's root", address);
    } else if (entry != nullptr && entry->is_directory()) {
      missing.message =
          fmt::format("{} is a directory with no {}", address,
                      settings.index_files.empty() ? "index" : settings.index_files[0]);
    } else if (entry != nullptr) {
      missing.message = fmt::format("{} is a file, not a directory", address);
      missing.suggestion = sole(fmt::format("{}{}", address.substr(0, address.rfind('/')), rest));
    } else if (local.prefix.empty() && looks_like_host(address)) {
      missing.suggestion = sole(fmt::format("https://{}", url));
    } else if (context.base.empty()) {
      const Suggestion near =
          near_files.guess(local.path, local.prefix.empty() ? context.root : local.start);
      if (!near.empty()) {
        missing.suggestion = near.spelled(
            fmt::format("{}{}{}", local.prefix, as_url(relative_path(near, local.start)), rest));
      }
    }
    return dead(std::move(missing));
  }

  static std::string as_url(std::string_view path) {
    std::string url;
    for (const char& c : path) {
      url += contains(" %#?", c) ? percent_encode({&c, 1}) : std::string(1, c);
    }
    return url;
  }

  Resolution fragment(std::string_view url, const Destination& to, const LinkContext& context,
                      int redirects) {
    const UrlParts parts = split_url(url);
    const std::string_view anchor = anchor_part(parts.fragment.value_or(""));
    const std::string path = to.file->path();
    const bool is_own = path == context.document && context.own_anchors != nullptr;
    const PageAnchors* page = nullptr;
    if (!anchor.empty() && to.file->is_file()) {
      page = is_own ? context.own_anchors : run.anchors_of(path, to.host);
    }
    if (page == nullptr) {
      return holds({path});
    }
    // A site may hold an index.html in every directory.
    const bool is_other_index =
        to.file->name() == "index.html" && parent_of(path) != parent_of(context.document);
    const std::string name =
        is_other_index ? to.file->parent()->name() + "/index.html" : to.file->name();
    Resolution result =
        resolve_fragment(url, *page, path == context.document ? "this page" : name, to.host);
    if (!result.is_dead() || page->forwards_to.empty()) {
      return result;
    }
    const Doubt redirect{Reason::page_script, {path}};
    if (contains(page->script, percent_decode(anchor)) || redirects >= most_redirects) {
      return unjudged(redirect);
    }
    const std::string_view onward = page->forwards_to;
    result = resolve(fmt::format("{}#{}", onward.substr(0, onward.find('#')), anchor),
                     {Host::web_server, path, context.root}, redirects + 1);
    if (result.has(Fault::missing_anchor) && !result.problem()->suggestion.empty()) {
      Problem missing = *result.problem();
      missing.suggestion.replace(0, missing.suggestion.find('#'), url.substr(0, url.find('#')));
      return dead(std::move(missing));
    }
    // A dead redirect is reported on its own page.
    return result.has(Fault::missing_file) ? unjudged(redirect) : result;
  }

  Resolution resolve(std::string_view written, const LinkContext& context, int redirects) {
    const std::variant<LocalPath, Doubt> place = local_path_of(written, context, run);
    const LocalPath* local = std::get_if<LocalPath>(&place);
    if (local == nullptr) {
      return unjudged(std::get<Doubt>(place));
    }
    if (local->mapped != nullptr && local->mapped->kind != UrlTarget::Kind::files) {
      // A page may forward to its own full URL.
      return redirects > 0 ? unjudged({Reason::redirect, {context.document}})
                           : resolve_routed(written, *local, context);
    }
    const std::string url = clean_url(written);
    const Destination to = destination(*local, context);
    if (to.file != nullptr) {
      return fragment(url, to, context, redirects);
    }
    // The caller may stand for a page that is not built yet.
    if (local->path == context.document && context.own_anchors != nullptr &&
        !local->names_directory) {
      return resolve_fragment(url, *context.own_anchors, "this page", context.host);
    }
    return dead_link(url, *local, context);
  }
};

LinkResolver::LinkResolver(const Context& run) : parts_(new Parts{run}) {}
LinkResolver::~LinkResolver() = default;

Resolution LinkResolver::resolve(std::string_view url, const LinkContext& context) const {
  return parts_->resolve(url, context, 0);
}

Destination LinkResolver::destination(std::string_view url, const LinkContext& context) const {
  const std::variant<LocalPath, Doubt> place = local_path_of(url, context, parts_->run);
  const LocalPath* local = std::get_if<LocalPath>(&place);
  return local != nullptr ? parts_->destination(*local, context)
                          : Destination{.doubt = std::get<Doubt>(place)};
}

Problem LinkResolver::missing_file(std::string_view written, const std::string& path,
                                   std::string_view directory) const {
  const std::string root = parts_->tree.git_root(directory);
  const Suggestion near =
      parts_->near_files.guess(path, root.empty() ? std::string(directory) : root);
  return {.fault = Fault::missing_file,
          .message = fmt::format("{} does not exist", written),
          .suggestion = near.empty() ? ""
                                     : near.spelled((written.starts_with('/') ? "/" : "") +
                                                    relative_path(near, directory)),
          .group = path,
          .path = path};
}

} // namespace doclint
