#include "doclint/history/respellings.h"

#include "doclint/base/paths.h"
#include "doclint/base/url.h"

#include <algorithm>

namespace doclint {
namespace {

bool is_index_page(std::string_view path) {
  return is_one_of(ascii_lower(without_extension(file_name_of(path))), "index _index readme");
}

/// The ways in which a link names a file.
enum class Naming : std::uint8_t { file, stem, html, directory, index_html };

std::string named(std::string_view path, Naming naming) {
  const std::string stem(without_extension(path));
  const std::string directory = is_index_page(path) ? std::string(parent_of(path)) : stem;
  switch (naming) {
  case Naming::file:
    return std::string(path);
  case Naming::stem:
    return std::string(stem);
  case Naming::html:
    return stem + ".html";
  case Naming::directory:
    return std::string(directory);
  case Naming::index_html:
    return directory + "/index.html";
  }
  return {};
}

/// For a path that starts at a root, a site's address or a folder that a setting names: keeps what
/// leads there, and writes the rest anew. Empty if the link does not end as `from` does.
std::string with_new_end(std::string_view path, std::string_view from, const std::string& to) {
  const std::size_t whole = path.size();
  while (!path.empty() && from != "/" && file_name_of(path) == file_name_of(from)) {
    path.remove_suffix(std::min(path.size(), file_name_of(from).size() + 1));
    from = parent_of(from);
  }
  if (path.size() == whole) {
    return {};
  }
  for (; !is_within(to, from) && !path.empty() && contains(path, '/'); from = parent_of(from)) {
    path = path.substr(0, path.rfind('/'));
  }
  const std::string rest = relative_path(to, from);
  return std::string(path) + (path.empty() || rest == "." ? "" : "/") +
         (rest == "." && !path.empty() ? "" : rest);
}

/// `path` is decoded, and has no final `/`.
std::vector<std::string> new_paths(const std::string& path, const Move& page, const Move& target) {
  std::vector<std::string> relative;
  std::vector<std::string> rooted;
  for (const Naming naming :
       {Naming::file, Naming::directory, Naming::stem, Naming::html, Naming::index_html}) {
    const std::string from = named(target.from, naming);
    const std::string to = named(target.to, naming);
    // Under directory URLs, a page stands one level below its source.
    for (const Move& base :
         {Move{std::string(parent_of(page.from)), std::string(parent_of(page.to))},
          Move{named(page.from, Naming::directory), named(page.to, Naming::directory)}}) {
      if (!path.starts_with('/') && join_path(base.from, path) == from) {
        const std::string now = relative_path(to, base.to);
        relative.push_back(path.starts_with("./") && !now.starts_with('.') ? "./" + now : now);
      }
    }
    if (std::string now = with_new_end(path, from, to); !now.empty()) {
      const bool lost_root = path.starts_with('/') && !now.starts_with('/');
      rooted.push_back(lost_root ? "/" + (now == "." ? "" : now) : std::move(now));
    }
  }
  relative.insert(relative.end(), rooted.begin(), rooted.end());
  return relative;
}

/// With escapes and without, starting with the way of the old text.
std::vector<std::string> encodings_of(const std::string& text, std::string_view old_text) {
  const bool had_escapes = contains(old_text, '%');
  std::string encoded;
  for (const char& c : text) {
    const bool needs_escape = contains(" ()#?%", c) || (had_escapes && !is_ascii(c));
    encoded += needs_escape ? percent_encode({&c, 1}) : std::string(1, c);
  }
  return contains(old_text, ' ') ? std::vector{text, encoded} : std::vector{encoded, text};
}

void add_once(std::vector<std::string>& all, std::string one) {
  if (std::ranges::find(all, one) == all.end()) {
    all.push_back(std::move(one));
  }
}

} // namespace

std::vector<std::string> respellings_after(std::string_view link, const Move& page,
                                           const Move& target) {
  std::string_view written = link.substr(0, link.find_first_of("?#"));
  written.remove_suffix(written.size() > 1 && written.ends_with('/') ? 1 : 0);
  const std::string_view rest = link.substr(written.size());
  std::vector<std::string> respellings;
  if (written.empty()) {
    return respellings;
  }
  for (const std::string& path : new_paths(percent_decode(written), page, target)) {
    for (const std::string& encoded : encodings_of(path, written)) {
      add_once(respellings,
               (encoded == "/" && rest.starts_with('/') ? "" : encoded) + std::string(rest));
    }
  }
  std::erase(respellings, link);
  return respellings;
}

std::vector<std::string> respellings_after(std::string_view link, const Renaming& renaming) {
  const std::string lower = ascii_lower(link);
  std::vector<std::string> respellings;
  for (const bool is_encoded : {false, true}) {
    const auto written = [&](const std::string& name) {
      return is_encoded ? percent_encode(name) : name;
    };
    const std::string old_name = ascii_lower(written(renaming.old_name));
    if (const std::size_t at = lower.rfind(old_name); at != npos) {
      std::vector<std::string> spellings = renaming.spellings;
      // nbsphinx takes a fragment in any case, but Jupyter needs the heading's own capitals.
      if (link.substr(at, old_name.size()) != old_name) {
        std::ranges::stable_partition(spellings, [](const std::string& spelling) {
          return spelling != ascii_lower(spelling) && !contains(spelling, ' ');
        });
      }
      // Outside a fragment, a heading is named by its title, which the reader then sees.
      std::ranges::stable_partition(spellings, [&](const std::string& spelling) {
        return spelling == renaming.shown && !contains(link, '#');
      });
      for (const std::string& spelling : spellings) {
        add_once(respellings, std::string(link).replace(at, old_name.size(), written(spelling)));
      }
    }
  }
  return respellings;
}

} // namespace doclint
