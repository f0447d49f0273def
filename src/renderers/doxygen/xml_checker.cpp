#include "origins/comment_finder.h"
#include "xml_output.h"

#include "doclint/base/url.h"
#include "doclint/core/draft.h"
#include "doclint/core/renderer.h"
#include "doclint/syntax/doxygen/xml.h"
#include "doclint/syntax/prose/prose.h"
#include "names.h"

#include <algorithm>

namespace doclint::doxygen {
namespace {

class BracketList : public Sink {
public:
  void refer(Mention mention) override {
    if (mention.kind == MentionKind::brackets) {
      brackets.push_back({std::move(mention), subject});
    }
  }

  std::vector<XmlMention> brackets;
  std::size_t subject = 0;
};

/// Judges one compound file.
class CompoundCheck {
public:
  CompoundCheck(Run& run, const XmlSite& site, const CommentFinder& comments,
                const std::string& path, std::string_view xml)
      : run_(run), site_(site), comments_(comments), xml_(xml),
        judge_(run, path, xml, Format::doxygen_xml) {
    BracketList list;
    compound_ = read_xml_compound(xml, [&](const MappedText& prose, std::size_t subject) {
      list.subject = subject;
      scan_prose(prose, Dialect::doxygen_xml, list);
    });
    std::ranges::move(list.brackets, std::back_inserter(compound_.mentions));
  }

  void check() {
    if (compound_.error) {
      judge_.unreadable(compound_.error->span, compound_.error->reason);
    }
    for (std::size_t at = 0; at < compound_.mentions.size(); ++at) {
      const XmlMention& each = compound_.mentions[at];
      if (each.mention.kind == MentionKind::brackets) {
        check_style(at, MentionKind::brackets);
      } else if (check_link(at) && is_http_url(each.text) && each.text == each.mention.target) {
        check_style(at, MentionKind::bare_url);
      }
    }
  }

private:
  std::string_view stem() const { return XmlSite::stem_of(compound_.subjects.front().id); }
  bool traces() const { return !run_.settings().sources.empty(); }

  /// False if the link has a finding.
  bool check_link(std::size_t at) {
    Mention link = compound_.mentions[at].mention;
    Resolution resolution;
    if (link.kind == MentionKind::name) {
      resolution = site_.resolve_refid(link.target, compound_.mentions[at].text);
    } else if (contains(link.target, "&ndash;") || contains(link.target, "&mdash;")) {
      link.kind = MentionKind::corrupt_url;
      link.advice = "Doxygen turned the \"--\" in this URL into a dash; write it as [text](url)";
    } else {
      resolution = site_.resolve(link.target, stem());
    }
    const std::span<Finding> findings = judge_.judge(link, resolution);
    if (!findings.empty() && traces()) {
      const std::vector<const CommentLink*> written = comments_.find(sighting(at));
      for (Finding& finding : findings) {
        set_origin(run_, finding, written);
      }
    }
    return findings.empty();
  }

  /// The XML shows a bare URL like a marked one, and `[x]` like `\[x\]`.
  void check_style(std::size_t at, MentionKind kind) {
    Mention mention = compound_.mentions[at].mention;
    mention.kind = kind;
    if (!comments_.can_read(sighting(at))) {
      judge_.judge(mention, {.outcome = Outcome::found,
                             .help = "only the comment can tell; name its directory with --source",
                             .doubtful = true});
      return;
    }
    const std::vector<const CommentLink*> written = comments_.find_nearby(sighting(at));
    const auto is_plain = [&](const CommentLink* link) { return link->kind == kind; };
    if (written.empty() || !std::ranges::all_of(written, is_plain)) {
      return;
    }
    for (Finding& finding : judge_.judge(mention, found())) {
      if (traces()) {
        set_origin(run_, finding, written);
      }
    }
  }

  const Sighting& sighting(std::size_t at) {
    if (sightings_.empty()) {
      for (const XmlMention& mention : compound_.mentions) {
        sightings_.push_back({.key = key_in_xml(mention), .block = mention.subject});
      }
      number_sightings(sightings_);
      is_collection_ = is_collection(xml_);
    }
    if (sightings_[at].stem.empty()) {
      describe(compound_.mentions[at], sightings_[at]);
    }
    return sightings_[at];
  }

  static std::string key_in_xml(const XmlMention& link) {
    const Mention& mention = link.mention;
    if (mention.kind == MentionKind::name) {
      return mention.target.empty() ? broken_link_key(link.text) : reference_key(link.text);
    }
    return mention.kind == MentionKind::brackets ? brackets_key(mention.target)
                                                 : url_key(mention.target);
  }

  void describe(const XmlMention& link, Sighting& sighting) const {
    const Subject& subject = compound_.subjects[link.subject];
    const Subject& whole = compound_.subjects.front();
    sighting.stem = stem();
    sighting.words = surroundings_of(xml_, link.mention.whole);
    if (is_collection_) {
      return;
    }
    // An enum value has no place of its own. A group's members stand anywhere.
    sighting.places =
        subject.places.empty() ? compound_.subjects[subject.parent].places : subject.places;
    const std::string name = name_parts(subject.name).back();
    if (link.subject != 0) {
      sighting.owners = {name.starts_with("operator") ? "operator" : name};
      sighting.scope =
          is_one_of(whole.kind, "class struct union") ? name_parts(whole.name).back() : "";
    } else if (is_one_of(whole.kind, "page group file example dir")) {
      sighting.owners = stem_owners(stem());
      sighting.owners.push_back(page_owner(whole.name));
      std::ranges::move(file_owners(whole.places.empty() ? whole.name : whole.places.front().file),
                        std::back_inserter(sighting.owners));
    } else {
      sighting.owners = {name};
    }
  }

  Run& run_;
  const XmlSite& site_;
  const CommentFinder& comments_;
  std::string_view xml_;
  FileJudge judge_;
  XmlCompound compound_;
  std::vector<Sighting> sightings_; ///< one for each mention, filled in on demand
  bool is_collection_ = false;      ///< likewise
};

class XmlChecker : public Checker {
public:
  explicit XmlChecker(Run& run) : run_(run), projects_(run) {}

  Claim claim(const Input& input) override {
    return input.format == Format::doxygen_xml ? Claim::sole : Claim::none;
  }

  void check(std::span<const Input> inputs) override {
    run_.for_each_text(inputs, [&](const Input& input, const std::string& xml) {
      const std::string path = input.path();
      const std::string directory = xml_directory_of(run_.tree(), path);
      const Output& output = *outputs_.get(
          directory, [&] { return std::make_unique<Output>(run_, projects_, directory); });
      CompoundCheck(run_, output.xml.site(), output.comments, path, xml).check();
    });
  }

private:
  struct Output {
    Output(const Run& run, const Projects& projects, const std::string& directory)
        : xml(run, projects, directory), comments(run, projects, &xml.project()) {}

    XmlOutput xml;
    CommentFinder comments;
  };

  Run& run_;
  Projects projects_;
  OnceMap<std::unique_ptr<Output>> outputs_;
};

} // namespace
} // namespace doclint::doxygen

namespace doclint {

std::unique_ptr<Checker> make_doxygen_xml_checker(Run& run) {
  return std::make_unique<doxygen::XmlChecker>(run);
}

} // namespace doclint
