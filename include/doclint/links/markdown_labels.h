#pragma once

#include "doclint/links/markdown_page.h"

#include "doclint/core/resolution.h"

namespace doclint::markdown {

/// Whether a `name` mention was written as prose, such as `[x]` or `a[0][1]`, and not as a link.
/// `text` is the file's.
bool is_prose(const Mention& name, std::string_view text, const MarkdownOutline& outline);

/// Whether a `name` mention is the place of a table of contents, such as `[TOC]`.
bool is_marker(const Mention& name);

/// Explains the labels of one page that have no definition.
class MissingLabels {
public:
  explicit MissingLabels(const MarkdownOutline& outline) : labels_(outline.labels) {}

  Resolution resolve(const Mention& name) const;

private:
  const std::vector<std::string>& labels_;
  LazyNameIndex near_labels_;
};

} // namespace doclint::markdown
