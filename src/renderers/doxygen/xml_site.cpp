#include "xml_site.h"
#include "doclint/syntax/doxygen/xml.h"

#include "doclint/base/paths.h"
#include "names.h"

namespace doclint::doxygen {
namespace {

constexpr std::string_view id_joint = "_1";

/// What follows `compound_1` in an id. A grouped member has its group's id in other compounds too.
std::string_view anchor_in(std::string_view id, std::string_view stem) {
  if (id.starts_with(stem) && id.substr(stem.size()).starts_with(id_joint)) {
    return id.substr(stem.size() + id_joint.size());
  }
  const std::size_t joint = id.rfind(id_joint);
  return joint == npos ? "" : id.substr(joint + id_joint.size());
}

std::string html_beside(const Setup& setup, const std::string& xml_directory) {
  return join_path(parent_of(xml_directory), setup.config().value("HTML_OUTPUT", "html"));
}

} // namespace

XmlSite::XmlSite(const Context& run, const Setup& setup, std::string directory,
                 std::optional<XmlIndex> index, Reader reader)
    : Site(run, setup, html_beside(setup, directory)), directory_(std::move(directory)),
      has_index_(index.has_value()), index_(std::move(index).value_or(XmlIndex{})),
      reader_(std::move(reader)) {
  for (const XmlIndexEntry& entry : index_.entries) {
    stems_.emplace(stem_of(entry.compound));
    by_id_.emplace(entry.id, &entry);
    by_name_[name_parts(entry.name).back()].push_back(&entry);
  }
}

std::string XmlSite::path_of(std::string_view stem) const {
  return directory_ + "/" + std::string(stem == "index" ? "indexpage" : stem) + ".xml";
}

bool XmlSite::has_compound(std::string_view stem) const {
  return has_index_ ? stems_.contains(stem) : setup().tree().is_file(path_of(stem));
}

const XmlSite::Compound& XmlSite::compound(std::string_view stem) const {
  return compounds_.get(stem, [&] {
    XmlCompound read = reader_(path_of(stem)).value_or(XmlCompound{.error = XmlError{}});
    Compound compound;
    if (read.error || read.raw_html) {
      const std::uint32_t offset = read.error ? read.error->span.begin : *read.raw_html;
      compound.anchors.doubt = Doubt{Reason::unread_text, {path_of(stem), offset}};
    }
    for (const std::string& id : read.ids) {
      compound.anchors.ids.emplace(anchor_in(id, stem));
    }
    for (Subject& subject : read.subjects) {
      const std::string anchor(stem_of(subject.id) == stem ? "" : anchor_in(subject.id, stem));
      compound.subjects.emplace(anchor, std::move(subject));
    }
    return compound;
  });
}

Site::Page XmlSite::page(std::string_view stem) const {
  if (has_compound(stem)) {
    return {.file = path_of(stem), .anchors = &compound(stem).anchors, .lists_members = true};
  }
  if (stem.empty()) {
    return {.doubt = Doubt{Reason::unknown_page, the_link_itself}};
  }
  return has_index_ ? Page{} : Page{.doubt = partial_output()};
}

Suggestion XmlSite::near_page(std::string_view stem) const {
  return near_stems_.nearest(stem, stems_);
}

std::string XmlSite::image_at(const std::string& path) const {
  const std::string image = directory_ + "/" + path;
  return format_of(path) != Format::doxygen_xml && setup().tree().is_file(image) ? image : "";
}

const Subject* XmlSite::subject(std::string_view stem, std::string_view anchor) const {
  if (!has_compound(stem)) {
    return nullptr;
  }
  const StringMap<Subject>& subjects = compound(stem).subjects;
  const auto subject = subjects.find(anchor);
  return subject == subjects.end() ? nullptr : &subject->second;
}

Target XmlSite::target_of(const XmlIndexEntry& entry) const {
  const std::string_view stem = stem_of(entry.compound);
  return {path_of(stem), std::string(entry.id == entry.compound ? "" : anchor_in(entry.id, stem))};
}

Resolution XmlSite::resolve_refid(const std::string& refid, const std::string& text) const {
  if (refid.empty()) {
    return dead(lost_link(text));
  }
  if (const auto indexed = by_id_.find(refid); indexed != by_id_.end()) {
    return holds(target_of(*indexed->second));
  }
  if (has_compound(refid) || refid == "index") {
    return holds({path_of(refid)});
  }
  if (contains(refid, "_source")) { // a source listing, which has no compound of its own
    return unjudged({Reason::generated_id, the_link_itself});
  }
  // A compound's id and an anchor may both hold `_1`, so each split is tried.
  bool has_page = false;
  std::optional<Doubt> doubt;
  for (std::size_t at = refid.find(id_joint); at != npos; at = refid.find(id_joint, at + 1)) {
    const std::string_view stem = std::string_view(refid).substr(0, at);
    const std::string_view anchor = anchor_in(refid, stem);
    if (has_compound(stem) && !anchor.starts_with(id_joint)) {
      const PageAnchors& anchors = compound(stem).anchors;
      if (anchors.ids.contains(anchor) || anchor == stem) {
        return holds({path_of(stem), std::string(anchor)});
      }
      if (anchors.doubt) {
        return unjudged(*anchors.doubt);
      }
      has_page = true;
      // After 1.9, Doxygen itself writes dangling ids for members that `using Base::x` imports.
      const bool may_be_imported = is_member_anchor(anchor) &&
                                   !index_.version.starts_with("1.8.") &&
                                   !index_.version.starts_with("1.9.");
      doubt = may_be_imported ? std::optional(Doubt{Reason::generated_id, the_link_itself})
                              : std::nullopt;
    }
  }
  if (!has_page && !has_index_) {
    return unjudged(partial_output());
  }
  return dead_unless(doubt, {Fault::missing_name,
                             "\"" + text + "\" refers to " + refid + ", which the XML lacks"});
}

Resolution XmlSite::resolve_name(std::string_view name) const {
  const auto entries = by_name_.find(name);
  if (entries == by_name_.end()) {
    return dead({.fault = Fault::missing_name,
                 .message = "Doxygen did not extract \"" + std::string(name) + '"',
                 .help = "it may be excluded, hidden by \\cond or in an inactive #if"});
  }
  const bool extracts_all = setup().may_be_on("EXTRACT_ALL");
  for (const XmlIndexEntry* entry : entries->second) {
    Target target = target_of(*entry);
    const Subject* named = extracts_all ? nullptr : subject(stem_of(entry->compound), target.key);
    if (named == nullptr || named->is_documented) {
      return holds(std::move(target));
    }
  }
  return dead({Fault::missing_name,
               '"' + std::string(name) + "\" is not documented, so Doxygen cannot link to it"});
}

} // namespace doclint::doxygen
