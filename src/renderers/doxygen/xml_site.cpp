#include "xml_site.h"
#include "doclint/links/draft_links.h"
#include "doclint/syntax/doxygen/xml.h"

#include "doclint/base/paths.h"
#include "names.h"

#include <algorithm>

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

XmlSite::XmlSite(const Setup& setup, DraftLinks links, std::string directory,
                 std::optional<XmlIndex> index, Reader reader)
    : Site(setup, links, html_beside(setup, directory)), directory_(std::move(directory)),
      has_index_(index.has_value()), index_(std::move(index).value_or(XmlIndex{})),
      reader_(std::move(reader)) {
  for (const XmlIndexEntry& entry : index_.entries) {
    stems_.emplace(stem_of(entry.compound));
    indexed_ids_.insert(entry.id);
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
    compound.anchors.doubt = draft_doubt(!read.error && !read.has_raw_html);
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
    return {Outcome::found, &compound(stem).anchors};
  }
  return {has_index_ && !stem.empty() ? Outcome::missing_file : Outcome::unknown};
}

std::string XmlSite::near_page(std::string_view stem) const {
  return near_stems_.nearest(stem, stems_);
}

bool XmlSite::has_image(const std::string& path) const {
  return format_of(path) != Format::doxygen_xml && setup().tree().is_file(directory_ + "/" + path);
}

const Subject* XmlSite::subject(std::string_view stem, std::string_view anchor) const {
  if (!has_compound(stem)) {
    return nullptr;
  }
  const StringMap<Subject>& subjects = compound(stem).subjects;
  const auto subject = subjects.find(anchor);
  return subject == subjects.end() ? nullptr : &subject->second;
}

Draft XmlSite::resolve_refid(const std::string& refid, const std::string& text) const {
  if (refid.empty()) {
    return draft(lost_link(text));
  }
  if (indexed_ids_.contains(refid) || has_compound(refid) || refid == "index" ||
      contains(refid, "_source")) {
    return found();
  }
  Draft dangling{.outcome = Outcome::missing_name,
                 .problem = "\"" + text + "\" refers to " + refid + ", which the XML lacks"};
  // Both halves of an id may hold the joint, so each split is tried.
  bool has_page = false;
  for (std::size_t at = refid.find(id_joint); at != npos; at = refid.find(id_joint, at + 1)) {
    const std::string_view stem = std::string_view(refid).substr(0, at);
    const std::string_view anchor = anchor_in(refid, stem);
    if (has_compound(stem) && !anchor.starts_with(id_joint)) {
      const PageAnchors& anchors = compound(stem).anchors;
      if (anchors.ids.contains(anchor) || anchor == stem) {
        return found();
      }
      if (anchors.doubt) {
        return {};
      }
      has_page = true;
      // Releases after 1.9 themselves refer to members that `using Base::x` imports.
      dangling.doubtful = is_member_anchor(anchor) && !index_.version.starts_with("1.8.") &&
                          !index_.version.starts_with("1.9.");
    }
  }
  return has_page || has_index_ ? dangling : Draft{};
}

Draft XmlSite::resolve_name(std::string_view name) const {
  const auto entries = by_name_.find(name);
  if (entries == by_name_.end()) {
    return {.outcome = Outcome::missing_name,
            .problem = "Doxygen did not extract \"" + std::string(name) + '"',
            .help = "it may be excluded, hidden by \\cond or in an inactive #if"};
  }
  const auto is_linkable = [&](const XmlIndexEntry* entry) {
    const std::string_view stem = stem_of(entry->compound);
    const Subject* named =
        subject(stem, entry->id == entry->compound ? "" : anchor_in(entry->id, stem));
    return named == nullptr || named->is_documented;
  };
  if (setup().may_be_on("EXTRACT_ALL") || std::ranges::any_of(entries->second, is_linkable)) {
    return found();
  }
  return {.outcome = Outcome::missing_name,
          .problem =
              '"' + std::string(name) + "\" is not documented, so Doxygen cannot link to it"};
}

} // namespace doclint::doxygen
