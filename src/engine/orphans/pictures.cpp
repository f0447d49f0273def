#include "doclint/base/paths.h"
#include "searches.h"

#include <algorithm>

namespace doclint {
namespace {

/// Browsers and themes ask for these without a link.
bool has_conventional_name(std::string_view path) {
  const std::string_view name = file_name_of(path);
  const auto starts_it = [&](std::string_view start) { return name.starts_with(start); };
  return without_extension(name) == "logo" ||
         std::ranges::any_of(
             split("android-chrome apple-touch-icon favicon mstile safari-pinned-tab", ' '),
             starts_it);
}

/// `a.png` for its translation `a.fr.png` and its sharper copy `a@2x.png`; else the path itself.
std::string original_of(std::string_view path) {
  const std::string_view stem = without_extension(path);
  const std::size_t mark = stem.find_last_of("/.@");
  return std::string(stem[mark] == '/' ? stem : stem.substr(0, mark)).append(extension_of(path));
}

std::vector<std::string> pictures_of(const Run& run, const Outline& outline) {
  std::vector<std::string> pictures;
  for (const std::string& directory : outline.picture_directories) {
    for (std::string& file : files_at(run, directory)) {
      const auto holds_it = [&](const std::string& other) { return is_within(file, other); };
      if (is_picture(file) && !has_conventional_name(file) &&
          !contains(file.substr(directory.size()), "/.") &&
          std::ranges::none_of(outline.other_directories, holds_it)) {
        pictures.push_back(std::move(file));
      }
    }
  }
  return pictures;
}

/// A component may make a picture's path of a word that it is given, as in `logos=["tea"]`.
StringSet strings_of_machinery(const Run& run, const Outline& outline) {
  StringSet words;
  for (const std::string& place :
       is_built(outline.format) ? std::vector<std::string>() : outline.machinery) {
    for (const std::string& file : files_at(run, place)) {
      if (is_machinery(file)) {
        for_each_mention_in(run, file, [&](const Mention& mention) {
          if (mention.is_quoted) {
            words.emplace(mention.text);
          }
        });
      }
    }
  }
  return words;
}

/// Adds to `used` the pictures that a file in one of the places names.
void add_mentioned(const Run& run, const std::vector<std::string>& pictures,
                   const std::vector<std::string>& places, StringSet& used) {
  std::vector<std::string> files;
  for (const std::string& place : places) {
    std::ranges::move(files_at(run, place), std::back_inserter(files));
  }
  // These name a picture because it is an orphan.
  std::erase_if(files, [&](const std::string& file) {
    return file == run.settings().baseline || file_name_of(file) == config_file_name;
  });
  const NamedFiles named(pictures);
  std::mutex adding;
  run.for_each(files.size(), [&](std::size_t at) {
    StringSet asked;
    const bool is_page = run.ledger().link_graph->find(files[at]) != nullptr;
    for_each_mention_in(run, files[at], [&](Mention mention) {
      // A script that names a folder may add any file's name to it.
      mention.is_start =
          mention.is_start || (mention.is_value && mention.text.ends_with('/') && !is_page);
      if ((!mention.is_start && !is_picture(mention.text)) || !asked.emplace(mention.text).second) {
        return;
      }
      for (const std::string_view picture : named.meant_by(mention)) {
        if (picture != files[at]) { // an SVG often holds its own name
          const std::lock_guard lock(adding);
          used.emplace(picture);
        }
      }
    });
  });
}

} // namespace

std::map<std::string, Format> unused_pictures(const Run& run, std::span<const Outline> outlines) {
  StringSet used;
  for (const std::string& target : run.ledger().link_graph->targets()) {
    if (is_picture(target)) {
      used.insert(run.tree().real_path(target));
    }
  }
  const auto is_used = [&](const std::string& picture) {
    return used.contains(picture) || used.contains(original_of(picture)) ||
           used.contains(run.tree().real_path(picture));
  };
  std::map<std::string, Format> unused;
  // By the places that may name them. A source may be used from anywhere in the checkout.
  std::map<std::vector<std::string>, std::vector<std::string>> groups;
  for (const Outline& outline : outlines) {
    const std::string& checkout = run.settings().checkout;
    const bool is_apart = is_built(outline.format) || !is_within(outline.extent.front(), checkout);
    std::vector<std::string> pictures = pictures_of(run, outline);
    std::ranges::copy(
        pictures, std::back_inserter(groups[is_apart ? outline.extent : std::vector{checkout}]));
    std::erase_if(pictures, is_used);
    const StringSet words = pictures.empty() ? StringSet() : strings_of_machinery(run, outline);
    for (std::string& picture : pictures) {
      if (!words.contains(without_extension(file_name_of(picture)))) {
        unused.emplace(std::move(picture), outline.format);
      }
    }
  }
  for (const auto& [places, pictures] : groups) {
    if (std::ranges::any_of(pictures, [&](const auto& path) { return unused.contains(path); })) {
      add_mentioned(run, pictures, places, used);
    }
  }
  std::erase_if(unused, [&](const auto& picture) { return is_used(picture.first); });
  return unused;
}

} // namespace doclint
