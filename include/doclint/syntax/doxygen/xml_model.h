#pragma once

#include "doclint/core/link.h"

#include <optional>
#include <string>
#include <vector>

namespace doclint::doxygen {

/// A line of a source file, as Doxygen names it: the path may be a suffix, or another machine's.
struct SourceLine {
  std::string file;
  std::uint32_t line = 0;     ///< 0 if unknown
  std::uint32_t end_line = 0; ///< of a function's body
};

/// What a comment documents: a compound, a member or an enum value.
struct Subject {
  std::string id;
  std::string kind;
  std::string name;
  std::vector<SourceLine> places; ///< its declaration and its body
  std::size_t parent = 0;         ///< the index of the subject around it
  bool is_documented = false;
};

/// A link in a description. A `<ref>` is a `name` whose target is its `refid`.
struct XmlLink {
  Link link;
  std::size_t subject = 0;
  std::string text; ///< of the link
};

struct XmlError {
  Span span;
  std::string reason;
};

/// One compound file.
struct XmlCompound {
  std::vector<Subject> subjects; ///< the compound comes first
  std::vector<std::string> ids;
  std::vector<XmlLink> links;
  std::optional<std::uint32_t> raw_html; ///< the offset of an `<htmlonly>` that may define ids
  std::optional<XmlError> error;         ///< what precedes it was read
};

/// A compound or a member in `index.xml`.
struct XmlIndexEntry {
  std::string id;
  std::string name;
  std::string compound; ///< the id of the compound that lists it
};

struct XmlIndex {
  std::string version;
  std::vector<XmlIndexEntry> entries;
};

} // namespace doclint::doxygen
