#pragma once

#include "source.h"

#include "doclint/core/sink.h"

namespace doclint::markdown {

/// Reports the files and pages that a generator's tags name, as `parse_markdown_page` lists them.
/// The generator replaces these before it reads Markdown, so they count in code too.
void scan_generator_tags(const Source& source, Sink& sink);

} // namespace doclint::markdown
