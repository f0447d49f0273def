#pragma once

#include "doclint/links/markdown_page.h"

#include "doclint/core/resolution.h"

namespace doclint::markdown {

/// Whether a `name` link was written as prose, such as `[x]` or `a[0][1]`, and not as a link.
/// `text` is the file's.
bool is_prose(const Link& name, std::string_view text, const MarkdownOutline& outline);

/// Whether a `name` link is the place of a table of contents, such as `[TOC]`.
bool is_marker(const Link& name);

/// Explains the labels of one page that have no definition.
class MissingLabels {
public:
  explicit MissingLabels(const MarkdownOutline& outline) : labels_(outline.labels) {}

  Problem problem_of(const Link& name) const;

private:
  const std::vector<std::string>& labels_;
  LazyNameIndex near_labels_;
};

} // namespace doclint::markdown
