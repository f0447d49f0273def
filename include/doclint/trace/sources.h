#pragma once

#include "doclint/base/once_map.h"
#include "doclint/core/context.h"
#include "doclint/trace/matching.h"

namespace doclint::trace {

/// Whose syntax a source's links are written in.
enum class SourceKind : std::uint8_t { rst, markdown, rust, c_family, python, page_template };

/// Finds the links of a file. Prose in brackets is among them, with a `[` before its target.
void read_source_links(SourceText& file, SourceKind kind);

/// The files under the `--source` directories, each read when a finding first needs it.
/// Any thread may use it.
class Sources {
public:
  explicit Sources(const Context& run);

  /// Sorted.
  const std::vector<std::string>& paths(SourceKind kind) const;
  /// One that cannot be read, or lies outside the checkout, is empty.
  const SourceText& file(const std::string& path, SourceKind kind) const;
  /// Where files of this kind hold the link's target. Of too many, those of its member.
  SourceLinks places_of(const BuiltLink& link, SourceKind kind) const;

private:
  using Index = StringMap<SourceLinks>;

  Index index_of(SourceKind kind) const;

  const Context& run_;
  std::vector<std::vector<std::string>> paths_;
  mutable OnceMap<std::unique_ptr<SourceText>> files_;
  mutable OnceMap<Index> indexes_;
};

} // namespace doclint::trace
