#pragma once

#include "doclint/syntax/doxygen/xml_model.h"
#include "site.h"

#include <functional>

namespace doclint::doxygen {

/// The pages, anchors and names in one directory of Doxygen's XML.
class XmlSite : public Site {
public:
  /// Reads the compound file at a path; nothing if it cannot be read.
  using Reader = std::function<std::optional<XmlCompound>(const std::string&)>;

  /// Without an index, the directory may hold only a part of the output.
  XmlSite(const Context& run, const Setup& setup, std::string directory,
          std::optional<XmlIndex> index, Reader reader);

  Resolution resolve_refid(const std::string& refid, const std::string& text) const;
  /// Whether `\ref` can link to something with this unqualified name.
  Resolution resolve_name(std::string_view name) const;
  /// Null if the XML does not describe it. `anchor` is empty for the compound itself.
  const Subject* subject(std::string_view stem, std::string_view anchor) const;
  bool has_index() const { return has_index_; }

  /// The page that a compound becomes.
  static std::string_view stem_of(std::string_view id) { return id == "indexpage" ? "index" : id; }

private:
  struct Compound {
    PageAnchors anchors;
    StringMap<Subject> subjects; ///< by anchor
  };

  Page page(std::string_view stem) const override;
  Suggestion near_page(std::string_view stem) const override;
  std::string image_at(const std::string& path) const override;
  bool has_compound(std::string_view stem) const;
  std::string path_of(std::string_view stem) const;
  /// The doubt about what the directory lacks, where it has no index.
  Doubt partial_output() const { return {Reason::unread_text, {directory_ + "/index.xml"}}; }
  Target target_of(const XmlIndexEntry& entry) const;
  const Compound& compound(std::string_view stem) const;

  std::string directory_;
  bool has_index_;
  XmlIndex index_;
  Reader reader_;
  StringSet stems_;
  StringMap<const XmlIndexEntry*> by_id_;
  StringMap<std::vector<const XmlIndexEntry*>> by_name_;
  LazyNameIndex near_stems_;
  mutable OnceMap<Compound> compounds_;
};

} // namespace doclint::doxygen
