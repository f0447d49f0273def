#pragma once

#include "doclint/base/once_map.h"
#include "doclint/fs/file_tree.h"

// How projects lie in a tree, whatever renders them.
namespace doclint {

/// Whether `directory` is the top of a project's sources, be it a checkout or an unpacked archive.
bool is_source_tree(const Entry& directory);

/// Whether a directory's name says that it holds documentation, as `docs` and `api-doc` do.
bool is_docs_directory(std::string_view name);

/// Whether a directory's name says that it holds copies of other projects, as `third_party` does.
bool is_vendor_directory(std::string_view name);

/// Finds what the nearest directory at or above another one has, such as a project's settings, and
/// remembers it for each directory on the way. The search ends at the top of a git checkout.
/// A `Value` that equals `Value{}` is nothing. Any thread may use it.
template <class Value> class NearestAbove {
public:
  /// `own` gives a directory's own value, and must be the same in every call.
  template <class Own> const Value& find(const Entry& directory, const Own& own) const {
    return found_.get(directory.path(), [&]() -> Value {
      Value value = own(directory);
      const Entry* outer = directory.parent_in_checkout();
      return value != Value{} || outer == nullptr ? value : find(*outer, own);
    });
  }

private:
  mutable OnceMap<Value> found_;
};

} // namespace doclint
