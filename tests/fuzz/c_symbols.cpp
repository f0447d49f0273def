#include "doclint/syntax/c/symbols.h"

#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace doclint;
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  CMacroTable macros;
  for (const CDefine& define : c_defines(text)) {
    macros.defines[define.name].push_back(define);
  }
  for (const CMacroTable& table : {macros, CMacroTable{.expands_all = false}}) {
    const CSymbols read = c_symbols(text, table);
    for (std::size_t at = 0; at < read.symbols.size(); ++at) {
      const CSymbol& symbol = read.symbols[at];
      if (symbol.offset > size || (symbol.parent != c_file_scope && symbol.parent >= at)) {
        std::abort();
      }
    }
    for (const CGap& gap : read.gaps) {
      if (gap.offset > size || (gap.parent != c_file_scope && gap.parent >= read.symbols.size())) {
        std::abort();
      }
    }
  }
  parse_c_name(text);
  return 0;
}
