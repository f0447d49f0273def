#include "shared_files.h"

#include "doclint/base/paths.h"
#include "doclint/fs/walk.h"
#include "doclint/syntax/doxygen/xml.h"
#include "names.h"

#include <algorithm>

namespace doclint::doxygen {
namespace {

bool is_build_file(std::string_view name) {
  return is_one_of(name, "CMakeLists.txt Makefile GNUmakefile Makefile.am Makefile.in meson.build "
                         "conf.py SConscript wscript") ||
         is_one_of(extension_of(name), ".sh .bash");
}

void blank_hash_comments(std::string& text) {
  bool in_comment = false;
  char before = '\n';
  for (char& c : text) {
    in_comment = c != '\n' && (in_comment || (c == '#' && is_space(before)));
    before = c;
    c = in_comment ? ' ' : c;
  }
}

} // namespace

std::size_t ExampleMarkers::count(const std::string& marker) const {
  if (marker.find_first_of("[]") == npos) {
    const auto known = occurrences.find(marker);
    return known == occurrences.end() ? 0 : std::min<std::size_t>(known->second, 2);
  }
  // Only innermost pairs of brackets are indexed.
  const std::string bracketed = "[" + marker + "]";
  const std::size_t first = text.find(bracketed);
  if (first == npos) {
    return 0;
  }
  return text.find(bracketed, first + 1) == npos ? 1 : 2;
}

const FileSet& SharedFiles::files_under(const std::string& directory) const {
  return files_under_.get(directory, [&] {
    FileSet files;
    if (const Entry* top = tree_.find(directory)) {
      walk(tree_, *top, IgnoredFiles::skip, [&](const Entry& file) { files.add(file.path()); });
    }
    return files;
  });
}

const FileSet& SharedFiles::search_path(std::span<const std::string> paths, bool recursive) const {
  std::string key = recursive ? "recursive" : "flat";
  for (const std::string& path : paths) {
    key.append(1, '\0').append(path);
  }
  return search_paths_.get(key, [&] { return FileSet(tree_, paths, recursive); });
}

const StringMap<Place>& SharedFiles::build_words(const std::string& directory) const {
  return build_words_.get(directory, [&] {
    StringMap<Place> words;
    const Entry* listing = tree_.find(directory);
    for (const Entry& file : listing == nullptr ? std::span<const Entry>() : listing->children()) {
      if (!file.is_file() || !is_build_file(file.name())) {
        continue;
      }
      const std::string path = file.path();
      std::string text = tree_.files().try_read_text(path).value_or("");
      blank_hash_comments(text);
      std::ranges::replace_if(text, [](char c) { return !is_word(c) && !contains(".-+", c); }, ' ');
      for (const std::string_view word : split(text, ' ')) {
        if (!word.empty() && !words.contains(word)) {
          words.emplace(word, Place{path, span_within(text, word).begin});
        }
      }
    }
    return words;
  });
}

const std::optional<StringSet>& SharedFiles::tag_names(const std::string& path) const {
  return tag_names_.get(path, [&]() -> std::optional<StringSet> {
    const std::optional<std::string> text = tree_.files().try_read_text(path);
    const auto listed = text ? read_tag_file(*text) : std::nullopt;
    if (!listed) {
      return std::nullopt;
    }
    StringSet names;
    for (const std::string& name : *listed) {
      names.insert(name);
      names.insert(name_parts(name).back());
    }
    return names;
  });
}

const ExampleMarkers& SharedFiles::markers_of(const std::string& path) const {
  return markers_.get(path, [&] {
    ExampleMarkers markers{.text = tree_.files().try_read_text(path).value_or("")};
    const std::string& text = markers.text;
    for (const std::string_view line : split(text, '\n')) {
      const std::size_t close = line.rfind(']');
      const std::size_t open = close == npos ? npos : line.rfind('[', close);
      if (open != npos && !is_word(char_at(line, open - 1))) {
        const std::string name(line.substr(open + 1, close - open - 1));
        if (++markers.delimiters[name] == 2) {
          markers.blocks.push_back(name);
        }
      }
    }
    for (std::size_t open = text.find('['); open != npos; open = text.find('[', open + 1)) {
      if (const std::size_t close = text.find_first_of("[]", open + 1);
          char_at(text, close) == ']') {
        ++markers.occurrences[text.substr(open + 1, close - open - 1)];
      }
    }
    return markers;
  });
}

} // namespace doclint::doxygen
