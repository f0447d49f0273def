#pragma once

#include "page.h"

// nbsphinx lets links name source files, as they do in Jupyter.
namespace doclint::sphinx {

/// `[text](x)` in a notebook.
Resolution resolve_nbsphinx_link(const Page& page, const rst::DocumentLink& link);
/// A URL such as `guide.ipynb#Set-up`, in any document. Nothing unless the project uses nbsphinx
/// and the URL names the source of a document.
std::optional<Resolution> resolve_link_to_source(const Page& page, std::string_view url);
/// A label such as `/guide.ipynb#set-up`, which nbsphinx makes for each document and section.
std::optional<Target> find_nbsphinx_label(const ProjectIndex& index, std::string_view name);

/// The file that the `extra-media` of an `.nblink` copies to where `written` leads; else empty.
std::string copied_medium(const Page& page, std::string_view written);
/// Holds, unless the document is an `.nblink` whose notebook is missing.
Resolution reach_document(const Page& page, std::string document);

} // namespace doclint::sphinx
