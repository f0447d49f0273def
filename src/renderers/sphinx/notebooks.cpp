#include "notebooks.h"

#include "doclint/base/paths.h"
#include "doclint/fs/walk.h"

namespace doclint::sphinx {
namespace {

std::vector<std::string_view> label_words(std::string_view text) {
  std::vector<std::string_view> words;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::size_t begin = at;
    while (at < text.size() && (is_word(text[at]) || text[at] == '-')) {
      ++at;
    }
    if (at > begin) {
      words.push_back(text.substr(begin, at - begin));
    }
  }
  return words;
}

} // namespace

NotebookWords::NotebookWords(const ProjectIndex& index) {
  const Project& project = index.project();
  const auto visit = [&](const Entry& file) {
    const std::string path = extension_of(file.name()) == ".ipynb" ? file.path() : "";
    if (!path.empty() && !project.is_excluded(path)) {
      // JSON writes the line breaks within a cell as `\n`.
      const std::string text =
          replace_all(file.files().try_read_text(path).value_or(""), "\\n", "\n");
      for (const std::string_view line : split(text, '\n')) {
        add_line(line, path);
      }
    }
  };
  if (index.config().reads_notebooks) {
    walk(project.tree(), *project.tree().find(project.root()), IgnoredFiles::skip, visit);
  }
}

void NotebookWords::add_line(std::string_view line, const std::string& path) {
  constexpr std::size_t longest_line = 2000; // a longer one is a picture
  if (line.size() > longest_line || contains(line, "{ref}`")) {
    return;
  }
  const std::size_t close = line.find(")=");
  if (const std::size_t open = close == npos ? npos : line.rfind('(', close); open != npos) {
    labels_.try_emplace(rst::normalize_name(line.substr(open + 1, close - open - 1)), path);
  }
  for (const std::string_view word : label_words(line)) {
    words_.try_emplace(rst::normalize_name(word), path);
  }
}

const std::string* NotebookWords::label(std::string_view name) const {
  const auto known = labels_.find(name);
  return known != labels_.end() ? &known->second : nullptr;
}

std::optional<Doubt> NotebookWords::may_define(std::string_view name) const {
  std::optional<Doubt> doubt;
  // autosectionlabel may put a document's name before a title.
  for (const std::string_view word : label_words(name.substr(name.rfind(':') + 1))) {
    const auto known = words_.find(word);
    if (known == words_.end()) {
      return std::nullopt;
    }
    doubt = Doubt{Reason::unread_text, {known->second}};
  }
  return doubt;
}

} // namespace doclint::sphinx
