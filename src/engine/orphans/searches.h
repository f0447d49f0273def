#pragma once

#include "../run.h"
#include "doclint/core/outline.h"
#include "mentions.h"

#include <set>

namespace doclint {

/// The pages that no root of any outline leads to.
std::set<std::string> lost_pages(const Run& run, std::span<const Outline> outlines);
/// Each with the format of its project.
std::map<std::string, Format> unused_pictures(const Run& run, std::span<const Outline> outlines);

/// Whether it is a template, a script or a setting, and not a list of all pages or packages.
bool is_machinery(std::string_view path);
/// The file at `path`, or those under it that git does not ignore.
std::vector<std::string> files_at(const Run& run, const std::string& path);
/// Visits what may name a file in the text of `path`: its open links, and all that is no link.
void for_each_mention_in(const Run& run, const std::string& path,
                         const std::function<void(const Mention&)>& visit);

} // namespace doclint
