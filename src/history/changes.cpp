#include "doclint/history/changes.h"

#include "doclint/base/paths.h"
#include "doclint/base/url.h"
#include "doclint/core/format.h"
#include "doclint/fs/walk.h"
#include "doclint/syntax/formats/formats.h"
#include "doclint/syntax/notebook/notebook.h"
#include "edited_file.h"
#include "moves.h"
#include "words.h"

#include <algorithm>
#include <set>

namespace doclint {
namespace {

/// A larger file is not searched for the names that it lost.
constexpr std::size_t largest_compared = 16U << 20U;

bool is_page(std::string_view path) {
  const std::optional<Format> format = format_of(path);
  return format && !is_code(*format);
}

/// Empty for a file that is binary or too large. Throws FileError.
std::string compared_text(const FileSystem& files, const std::string& path) {
  if (is_notebook(path)) {
    return std::string(read_notebook(files.read_bytes(path)).text.text());
  }
  std::string text = files.read_bytes(path, largest_compared + 1);
  if (text.size() > largest_compared || contains(text, '\0')) {
    return {};
  }
  normalize_text(text);
  return text;
}

std::string current_text(const FileTree& today, const std::string& path) {
  try {
    return path.empty() ? "" : compared_text(today.files(), path);
  } catch (const FileError&) {
    return {};
  }
}

/// The key, and then the parts of a qualified name from the innermost out.
std::vector<std::string_view> parts_of_key(std::string_view key) {
  std::vector<std::string_view> parts =
      runs_in(key.substr(0, key.find('(')), [](char c) { return !contains(":.", c); });
  parts.push_back(key);
  std::ranges::reverse(parts);
  return parts;
}

} // namespace

Changes::Changes(const OldTree& old, const FileTree& today, std::span<const std::string> unsaved)
    : old_(old), commit_(&old), today_(today) {
  std::set<std::string> touched(old.touched().begin(), old.touched().end());
  std::ranges::copy_if(
      unsaved, std::inserter(touched, touched.end()),
      [&](const std::string& path) { return today.is_file(path) && old.had(path); });
  std::vector<std::string> gone;
  std::ranges::copy_if(touched, std::back_inserter(gone),
                       [&](const std::string& path) { return !today.is_file(path); });
  if (!gone.empty()) {
    moves_ = find_moves(old, gone, today.files(), added_files());
  }
  for (const std::string& path : gone) {
    note_move(path, relative_path(path, old.top()));
  }
  for (const std::string& path : touched) {
    compare(path);
  }
}

Changes::Changes(const PlannedChange& planned, const FileTree& today)
    : old_(planned.before), today_(today), moves_(planned.moves) {
  for (const auto& [from, to] : planned.moves) {
    note_move(from, from);
  }
  for (const std::string& path : planned.edited) {
    compare(path);
  }
}

Changes::~Changes() = default;

bool Changes::had(const std::string& path) const {
  return commit_ != nullptr ? commit_->had(path) : old_.examine(path).kind != EntryKind::broken;
}

bool Changes::lacks_past(const std::string& path) const {
  return commit_ != nullptr && commit_->is_current(path);
}

void Changes::note_move(const std::string& old_path, std::string_view words) {
  note_removed_words(words);
  origins_[moves_[old_path]] = old_path;
}

void Changes::compare(const std::string& old_path) {
  std::string before = compared_text(old_, old_path);
  std::string after = current_text(today_, new_path_of(old_path));
  if (before != after) {
    auto file =
        std::make_unique<EditedFile>(std::move(before), std::move(after), is_page(old_path));
    for (const std::size_t line : file->before().own) {
      note_removed_words(file->before().lines[line]);
    }
    edited_.emplace(old_path, std::move(file));
  }
}

void Changes::note_removed_words(std::string_view text) {
  for (const std::string_view word : words_in(text)) {
    removed_words_.insert(ascii_lower(word));
  }
}

const std::vector<std::string>& Changes::added_files() const {
  return added_files_.get([&] {
    std::vector<std::string> added;
    if (commit_ == nullptr) {
      return added;
    }
    walk(today_, *today_.find(commit_->top()), IgnoredFiles::skip, [&](const Entry& file) {
      if (std::string path = file.path(); !had(path) && !lacks_past(path)) {
        added.push_back(std::move(path));
      }
    });
    return added;
  });
}

const EditedFile* Changes::edits_of(const std::string& old_path) const {
  const auto found = edited_.find(old_path);
  return found != edited_.end() ? found->second.get() : nullptr;
}

std::string Changes::old_path_of(const std::string& path) const {
  if (const auto moved = origins_.find(path); moved != origins_.end()) {
    return moved->second;
  }
  return had(path) ? path : "";
}

std::string Changes::new_path_of(const std::string& old_path) const {
  if (const auto moved = moves_.find(old_path); moved != moves_.end()) {
    return moved->second;
  }
  if (today_.exists(old_path)) {
    return old_path;
  }
  // A directory has moved if all its files that are left went to one other, under their own names.
  const std::string inside = old_path + '/';
  std::set<std::string_view> directories;
  for (auto file = moves_.lower_bound(inside);
       file != moves_.end() && file->first.starts_with(inside); ++file) {
    const std::string_view name = std::string_view(file->first).substr(old_path.size());
    const std::string_view now = file->second;
    if (now.ends_with(name)) {
      directories.insert(now.substr(0, now.size() - name.size()));
    }
  }
  return directories.size() == 1 ? std::string(*directories.begin()) : "";
}

bool Changes::removes_word_of(std::string_view text) const {
  if (removed_words_.empty()) {
    return false;
  }
  const std::string lower = ascii_lower(percent_decode(text));
  const std::vector<std::string_view> words = words_in(lower);
  return words.empty() || std::ranges::any_of(words, [&](std::string_view word) {
           return removed_words_.contains(word);
         });
}

bool Changes::adds(const Place& place) const {
  const std::string old_path = old_path_of(place.path);
  const EditedFile* file = edits_of(old_path);
  if (file == nullptr) {
    return old_path.empty() && !lacks_past(place.path);
  }
  const FileVersion& now = file->after();
  const auto starts_later = [&](std::size_t offset, std::string_view line) {
    return offset < static_cast<std::size_t>(line.data() - now.text.data());
  };
  const auto line =
      std::upper_bound(now.lines.begin(), now.lines.end(), place.offset, starts_later);
  return std::ranges::binary_search(
      now.own,
      (place.line != 0 ? place.line : static_cast<std::size_t>(line - now.lines.begin())) - 1);
}

std::optional<Renaming> Changes::renaming_of(const Target& old, std::string_view link) const {
  const EditedFile* file = edits_of(old.file);
  if (file == nullptr) {
    return std::nullopt;
  }
  const std::string spelled = ascii_lower(percent_decode(link));
  for (const std::string_view name : parts_of_key(old.key)) {
    if (std::optional<Renaming> renaming = file->renaming_of(name);
        renaming && contains(spelled, ascii_lower(name))) {
      return renaming;
    }
  }
  return std::nullopt;
}

bool Changes::removes(const Target& old) const {
  const EditedFile* file = edits_of(old.file);
  if (file == nullptr || old.key.empty()) {
    return false;
  }
  const StringSet& added = added_names_.get([&] {
    StringSet names;
    const auto add = [&](std::string_view path, const EditedFile& edits) {
      for (const std::string_view name : own_names(edits.after(), false)) {
        names.insert(std::string(extension_of(path)).append(" ").append(name));
      }
    };
    for (const auto& [path, edits] : edited_) {
      add(path, *edits);
    }
    for (const std::string& path : added_files()) {
      if (format_of_input(path) && !is_page(path) && !origins_.contains(path)) {
        add(path, EditedFile("", current_text(today_, path), false));
      }
    }
    return names;
  });
  const std::vector<std::string_view> parts = parts_of_key(old.key);
  if (is_page(old.file)) {
    return file->removes(old.key);
  }
  // An item that moved into a macro call of another file is still there.
  const std::string_view name = parts[std::min<std::size_t>(1, parts.size() - 1)];
  return file->removes(name) &&
         !added.contains(std::string(extension_of(old.file)).append(" ").append(name));
}

} // namespace doclint
