#pragma once

#include "../index/names.h"

#include <map>

namespace doclint::rust {

/// A directory of rustdoc's output.
struct PageFolder {
  const PageFolder* parent = nullptr; ///< null for the crate's own
  std::string path;                   ///< from the crate's folder, with a final `/` unless empty
  std::map<std::string, NodeId, std::less<>> pages; ///< by file name
  std::map<std::string_view, PageFolder*> folders;
  /// Names that may get a page or a folder here, being re-exported from out of sight.
  std::map<std::string_view, Cause> unseen;
  std::optional<Cause> opened_by;   ///< what may add a page of any name
  std::vector<const Scope*> scopes; ///< whose names it shows
};

/// Such as `struct.Lid.html`, for an item that is shown under that name.
std::string page_name(const Node& node, std::string_view name);

/// The files that rustdoc writes for a crate, under any `cfg`.
class Pages {
public:
  Pages(const ModuleTree& tree, const Names& names, const CrateSpec& spec);

  const PageFolder& root() const { return folders_.front(); }
  /// The folders in which an item of a module has its page, or a module its `index.html`.
  std::span<const PageFolder* const> homes_of(NodeId item) const;

private:
  struct Listing {
    NodeId module;
    PageFolder* folder;
  };

  void list(Listing listing);
  void add_import(NodeId import, PageFolder& folder);
  void add_glob(NodeId glob, PageFolder& folder);
  void add_item(NodeId id, std::string_view name, PageFolder& folder);
  void add_redirect(NodeId id);
  PageFolder& folder_in(PageFolder& parent, std::string_view name);
  PageFolder& folder_of_declaration(NodeId module);
  bool is_shown(const Node& node, Visibility visibility) const;
  bool is_inlined(NodeId item, const Node& use) const;

  const std::vector<Node>& nodes_;
  const Names& names_;
  bool shows_private_;
  std::deque<PageFolder> folders_;
  std::unordered_map<NodeId, std::vector<const PageFolder*>> homes_;
  std::vector<Listing> pending_;
  std::map<NodeId, std::vector<const PageFolder*>> listed_;
};

} // namespace doclint::rust
