#pragma once

#include "source.h"

// The `_toc.yml` of sphinx-external-toc, and Jupyter Book, which is built on it.
namespace doclint::sphinx {

/// Its entries, as if a document at the project's root included a toctree of them: the file itself
/// has index 1. The first link is the `root`, if it has one. Null if the project has no such file.
std::unique_ptr<Source> read_external_toc(const Context& run, const Project& project);

/// What the `_config.yml` of a Jupyter Book in this directory amounts to; nothing if there is none.
std::optional<PythonSettings> jupyter_book_settings(const Entry& directory);

} // namespace doclint::sphinx
