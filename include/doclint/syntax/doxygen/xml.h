#pragma once

#include "doclint/core/resolution.h"
#include "doclint/syntax/doxygen/declarations.h"
#include "doclint/syntax/doxygen/xml_model.h"

#include <functional>

// Streams Doxygen's XML files. Nothing is fetched, and no entity is ever defined.
namespace doclint::doxygen {

/// Receives a run of prose from a description, and the index of its subject.
using ProseHandler = std::function<void(const MappedText&, std::size_t subject)>;

/// Leaves out what no author wrote: graphs, signatures, listings and tag-file references.
XmlCompound read_xml_compound(std::string_view xml, const ProseHandler& prose = {});

/// A piece of XML or HTML without its tags, decoded, with its spaces collapsed.
std::string text_of_markup(std::string_view markup);

// These give nothing for ill-formed XML.
std::optional<XmlIndex> read_xml_index(std::string_view xml);
/// The settings in `Doxyfile.xml`.
std::optional<Config> read_xml_config(const std::string& path, std::string_view xml);
/// The names, anchors and file names that a tag file supplies.
std::optional<std::vector<std::string>> read_tag_file(std::string_view xml);

/// The problem of a `\link` that names nothing. Doxygen's XML and HTML keep only its text.
inline Problem lost_link(const std::string& text) {
  return {.fault = Fault::missing_name,
          .message = "the \\link around \"" + text + "\" names nothing",
          .group = "\\link " + text};
}

} // namespace doclint::doxygen
