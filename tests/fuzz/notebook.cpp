#include "doclint/syntax/notebook/notebook.h"

#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace doclint;
  const std::string_view json(reinterpret_cast<const char*>(data), size);
  read_nblink(json);
  const Notebook notebook = read_notebook(json);
  if (notebook.fault && notebook.fault->offset > size) {
    std::abort();
  }
  // What is added to the end of a cell in the JSON must come out at the end of that cell.
  constexpr std::string_view added = "\"\\\t.";
  for (const Cell& cell : notebook.cells) {
    const std::size_t end = cell.span.end;
    const Edit edit = edit_of_json(notebook, json, {{end, end}, std::string(added)}).value();
    const Notebook edited = read_notebook(std::string(json).insert(edit.span.begin, edit.text));
    if (edited.text.text() != std::string(notebook.text.text()).insert(end, added)) {
      std::abort();
    }
  }
  return 0;
}
