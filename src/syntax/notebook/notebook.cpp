#include "doclint/syntax/notebook/notebook.h"

#include "json_reader.h"

#include <fmt/format.h>

#include <algorithm>

namespace doclint {
namespace {

/// The members of a cell, which may come in any order.
struct CellMembers {
  Cell cell;
  std::string type;
  std::string raw_type;
  std::vector<Span> source;
};

std::optional<Cell::Kind> kind_of_cell(const CellMembers& members) {
  if (members.type == "markdown" || members.type == "heading") {
    return Cell::Kind::markdown;
  }
  if (members.type == "raw" && members.raw_type == "text/markdown") {
    return Cell::Kind::raw_markdown;
  }
  if (members.type == "raw" && members.raw_type == "text/restructuredtext") {
    return Cell::Kind::raw_rst;
  }
  return std::nullopt;
}

class NotebookReader {
public:
  explicit NotebookReader(std::string_view json) : json_(json) {}

  Notebook read() {
    read_sheet();
    json_.finish();
    if (!has_cells_) {
      return {.fault = JsonFault{"it is no notebook, as it has no \"cells\""}};
    }
    return std::move(notebook_);
  }

private:
  /// Format 3 keeps its cells in worksheets.
  void read_sheet() {
    json_.object([&](std::string_view key) {
      has_cells_ = has_cells_ || key == "cells" || key == "worksheets";
      if (key == "cells") {
        json_.array([&] { read_cell(); });
      } else if (key == "worksheets") {
        json_.array([&] { read_sheet(); });
      } else {
        json_.skip();
      }
    });
  }

  void read_cell() {
    CellMembers members{{.number = ++cell_count_}, {}, {}, {}};
    json_.object([&](std::string_view key) {
      if (key == "cell_type") {
        members.type = json_.string();
      } else if (key == "source" || key == "input") {
        members.source = json_.strings();
      } else if (key == "metadata") {
        json_.object([&](std::string_view name) { read_metadata(name, members); });
      } else if (key == "attachments") {
        json_.object([&](std::string_view name) {
          members.cell.attachments.emplace(name);
          json_.skip();
        });
      } else {
        json_.skip();
      }
    });
    std::erase_if(members.source, [](Span line) { return line.empty(); });
    if (members.type == "code") {
      for (const Span line : members.source) {
        add_file_names(json_.decoded(line));
      }
    } else if (const auto kind = kind_of_cell(members); kind && !members.source.empty()) {
      members.cell.kind = *kind;
      add_cell(std::move(members));
    }
  }

  void read_metadata(std::string_view key, CellMembers& members) {
    Cell& cell = members.cell;
    const auto makes_toctree = [](std::string_view name) {
      return is_one_of(name, "nbsphinx-toctree nbsphinx-gallery nbsphinx-link-gallery");
    };
    if (key == "tags") {
      json_.array([&] {
        const std::string tag = json_.string();
        cell.is_removed = cell.is_removed || tag == "remove-cell" || tag == "remove_cell";
        cell.is_toctree = cell.is_toctree || makes_toctree(tag);
      });
    } else if (key == "raw_mimetype") {
      members.raw_type = ascii_lower(json_.string());
    } else if (key == "nbsphinx") {
      cell.is_hidden = json_.string() == "hidden";
    } else {
      cell.is_toctree = cell.is_toctree || makes_toctree(key);
      json_.skip();
    }
  }

  void add_cell(CellMembers members) {
    MappedText& text = notebook_.text;
    const std::size_t begin = text.size();
    if (members.type == "heading") {
      text.append_decoded("# ", {members.source.front().begin, members.source.front().begin});
    }
    for (const Span line : members.source) {
      json_.decode(line, text);
    }
    members.cell.span = {begin, text.size()};
    // What is inserted at the end of the cell goes into its last string.
    text.append_decoded(cell_separator, {members.source.back().end, members.source.back().end});
    notebook_.cells.push_back(std::move(members.cell));
  }

  void add_file_names(std::string_view code) {
    constexpr std::size_t longest_name = 255;
    for (std::size_t at = 0; at < code.size(); ++at) {
      const std::size_t begin = at;
      while (is_word(char_at(code, at)) || contains(".-", char_at(code, at))) {
        ++at;
      }
      const std::string_view word = code.substr(begin, at - begin);
      if (contains(word, '.') && word.size() <= longest_name && char_at(code, at) != '(') {
        notebook_.files_in_code.emplace(word);
      }
    }
  }

  JsonReader json_;
  Notebook notebook_;
  std::uint32_t cell_count_ = 0;
  bool has_cells_ = false;
};

std::string spelled_for_json(std::string_view text) {
  std::string spelled;
  for (const char c : text) {
    if (c == '"' || c == '\\') {
      spelled += {'\\', c};
    } else if (c == '\n') {
      spelled += "\\n";
    } else if (static_cast<unsigned char>(c) < ' ') {
      spelled += fmt::format("\\u{:04x}", static_cast<int>(c));
    } else {
      spelled += c;
    }
  }
  return spelled;
}

bool holds_end_of_string(std::string_view json) {
  for (std::size_t at = 0; at < json.size(); at += json[at] == '\\' ? 2 : 1) {
    if (json[at] == '"') {
      return true;
    }
  }
  return false;
}

} // namespace

const Cell* Notebook::cell_at(std::size_t offset) const {
  const auto next = std::ranges::upper_bound(
      cells, offset, {}, [](const Cell& cell) { return std::size_t{cell.span.begin}; });
  return next == cells.begin() ? nullptr : &*std::prev(next);
}

Notebook read_notebook(std::string_view json) {
  if (json.starts_with("version https://git-lfs")) {
    return {.fault = JsonFault{"it is a pointer of Git LFS; run `git lfs pull`"}};
  }
  try {
    return NotebookReader(json).read();
  } catch (const JsonError& error) {
    return {.fault =
                JsonFault{fmt::format("it is not valid JSON: {}", error.what()), error.offset}};
  }
}

std::optional<Edit> edit_of_json(const Notebook& notebook, std::string_view json,
                                 const Edit& edit) {
  const Span span = notebook.text.to_file(edit.span);
  if (holds_end_of_string(span.in(json))) {
    return std::nullopt;
  }
  return Edit{span, spelled_for_json(edit.text)};
}

NotebookLink read_nblink(std::string_view json) {
  NotebookLink link;
  try {
    JsonReader reader(json);
    reader.object([&](std::string_view key) {
      if (key == "path") {
        link.path = reader.string();
      } else if (key == "extra-media") {
        reader.array([&] { link.extra_media.push_back(reader.string()); });
      } else {
        reader.skip();
      }
    });
    reader.finish();
  } catch (const JsonError&) {
    return {};
  }
  return link;
}

} // namespace doclint
