#include "notebook_file.h"

namespace doclint {

NotebookFile::NotebookFile(const FileSystem& files, const std::string& path)
    : json_(files.try_read_text(path).value_or("")), notebook_(read_notebook(json_)),
      lines_(json_) {}

void NotebookFile::relocate(Location& location) const {
  if (const Cell* cell = notebook_.cell_at(location.span.begin)) {
    const Span written = notebook_.text.to_file(location.span);
    location.begin = lines_.position(written.begin);
    location.end = lines_.position(written.end);
    location.cell = cell->number;
  }
}

std::vector<std::uint32_t> NotebookFile::line_numbers() const {
  const std::string_view text = notebook_.text.text();
  std::vector<std::uint32_t> numbers;
  for (const std::string_view line : split(text, '\n')) {
    numbers.push_back(lines_.line_of(notebook_.text.to_file(line.substr(0, 0)).begin));
  }
  return numbers;
}

std::optional<Fix> NotebookFile::fix_of(const std::vector<Edit>& edits,
                                        std::string_view cells) const {
  // The hash stands for the file, so its cells need comparing only once.
  if (!hash_ && cells == notebook_.text.text()) {
    hash_ = stable_hash(json_);
  }
  if (!hash_) {
    return std::nullopt;
  }
  Fix fix{{}, *hash_};
  for (const Edit& edit : edits) {
    std::optional<Edit> spelled = edit_of_json(notebook_, json_, edit);
    if (!spelled) {
      return std::nullopt;
    }
    spelled->begin = lines_.position(spelled->span.begin);
    spelled->end = lines_.position(spelled->span.end);
    fix.edits.push_back(std::move(*spelled));
  }
  return fix;
}

std::string NotebookFile::edited(const std::vector<Edit>& edits) const {
  std::string json;
  std::size_t copied = 0;
  for (const Edit& edit : edits) {
    if (const std::optional<Edit> spelled = edit_of_json(notebook_, json_, edit)) {
      json.append(json_, copied, spelled->span.begin - copied).append(spelled->text);
      copied = spelled->span.end;
    }
  }
  return json.append(json_, copied);
}

} // namespace doclint
