#include "doclint/fix/file_change.h"

#include "doclint/base/strings.h"
#include "doclint/fs/file_system.h"

#include <algorithm>
#include <map>
#include <set>

namespace doclint {
namespace {

/// Turns rising offsets in the text that parsers saw into offsets in the file's bytes.
class ByteCursor {
public:
  explicit ByteCursor(std::string_view bytes)
      : bytes_(bytes), byte_(bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0) {}

  std::size_t advance_to(std::size_t offset) {
    for (; offset_ < offset; ++offset_) {
      byte_ += bytes_[byte_] == '\r' && char_at(bytes_, byte_ + 1) == '\n' ? 2 : 1;
    }
    return byte_;
  }

  /// The line ending of the current line or, if that is the last and has none, of the one before.
  std::string_view line_end() const {
    std::size_t end = bytes_.find_first_of("\r\n", byte_);
    end = end != npos ? end : bytes_.find_last_of("\r\n");
    if (char_at(bytes_, end) != '\r') {
      return end != npos && char_at(bytes_, end - 1) == '\r' ? "\r\n" : "\n";
    }
    return char_at(bytes_, end + 1) == '\n' ? "\r\n" : "\r";
  }

private:
  std::string_view bytes_;
  std::size_t byte_;
  std::size_t offset_ = 0;
};

struct EarlierEdit {
  bool operator()(const Edit* a, const Edit* b) const { return a->span < b->span; }
};
using EditSet = std::set<const Edit*, EarlierEdit>;

/// Two insertions at one place collide too, as nothing tells which goes first.
bool collides(const Edit& edit, const EditSet& taken) {
  const auto next = taken.lower_bound(&edit);
  if (next != taken.end() && ((*next)->span == edit.span || (*next)->span.begin < edit.span.end)) {
    return true;
  }
  return next != taken.begin() && (*std::prev(next))->span.end > edit.span.begin;
}

} // namespace

std::vector<FileFixes> fixes_by_file(const FileTree& tree, const std::vector<Finding>& findings) {
  std::map<std::string, std::vector<const Fix*>> by_path;
  std::string_view last_path;
  std::vector<const Fix*>* fixes = nullptr;
  for (const Finding& finding : findings) {
    if (!finding.fix || finding.fix->edits.empty() || is_built(finding.format)) {
      continue;
    }
    if (fixes == nullptr || finding.location.path != last_path) {
      last_path = finding.location.path;
      fixes = &by_path[tree.real_path(last_path)];
    }
    fixes->push_back(&*finding.fix);
  }
  std::vector<FileFixes> files;
  files.reserve(by_path.size());
  for (auto& [path, of_file] : by_path) {
    files.push_back({path, std::move(of_file)});
  }
  return files;
}

std::string FileChange::after() const {
  std::string bytes;
  std::size_t copied = 0;
  for (const ByteEdit& edit : edits) {
    bytes.append(before, copied, edit.span.begin - copied).append(edit.bytes);
    copied = edit.span.end;
  }
  return bytes.append(before, copied);
}

FileChange plan_change(std::string bytes, const std::vector<const Fix*>& fixes) {
  std::string text = bytes;
  normalize_text(text);
  const std::uint64_t hash = stable_hash(text);

  FileChange change{std::move(bytes)};
  EditSet taken;
  for (const Fix* fix : fixes) {
    if (fix->text_hash != hash) {
      throw FileError("it changed since it was read");
    }
    if (std::ranges::none_of(fix->edits, [&](const Edit& edit) { return collides(edit, taken); })) {
      for (const Edit& edit : fix->edits) {
        taken.insert(&edit);
      }
      ++change.fixes;
    }
  }

  ByteCursor cursor(change.before);
  for (const Edit* edit : taken) {
    const std::size_t begin = cursor.advance_to(edit->span.begin);
    std::string replacement =
        contains(edit->text, '\n') ? replace_all(edit->text, "\n", cursor.line_end()) : edit->text;
    change.edits.push_back({{begin, cursor.advance_to(edit->span.end)}, std::move(replacement)});
  }
  return change;
}

} // namespace doclint
