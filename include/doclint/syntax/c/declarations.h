#pragma once

#include "doclint/base/span.h"

#include <optional>
#include <string>
#include <vector>

namespace doclint {

/// A class, struct, union or enum with a body.
struct CType {
  std::vector<std::string> names; ///< unqualified; several where macros stand beside the name
  std::vector<std::string> bases; ///< unqualified
  std::vector<std::uint32_t> base_offsets; ///< one for each base
  std::vector<std::string> members;
  Span body;
  std::optional<std::uint32_t> include{}; ///< the offset of an `#include` in its body
};

/// A `#define` with the words of its body, or a use of one with the words of its arguments.
struct CMacro {
  std::string name;
  std::uint32_t offset = 0; ///< of the name
  std::vector<std::string> words;
  bool pastes = false; ///< the body holds `##`
};

/// What a C, C++ or CUDA file may declare. It errs towards too much: any word of a declaration
/// counts, but not parameters, nor what stands in the body of a function.
struct COutline {
  std::vector<std::string> names; ///< outside any type
  std::vector<std::string> namespaces;
  std::vector<std::string> aliases; ///< by `using` or `typedef`
  std::vector<CType> types;
  std::vector<CMacro> macros;
  std::vector<CMacro> macro_uses;
  std::vector<std::string> calls; ///< in the bodies of functions
};

} // namespace doclint
