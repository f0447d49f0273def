#include "origins/comment_finder.h"
#include "xml_output.h"

#include "doclint/base/url.h"
#include "doclint/syntax/doxygen/xml.h"
#include "doclint/syntax/prose/prose.h"
#include "names.h"
#include "parts.h"

#include <algorithm>
#include <map>

namespace doclint::doxygen {
namespace {

class BracketList : public Sink {
public:
  void refer(Link link) override {
    if (link.kind == LinkKind::brackets) {
      brackets.push_back({std::move(link), subject});
    }
  }

  std::vector<XmlLink> brackets;
  std::size_t subject = 0;
};

/// Resolves and traces the links of one compound file.
class CompoundCheck {
public:
  CompoundCheck(const Context& run, const XmlSite& site, const CommentFinder& comments,
                std::string_view xml)
      : run_(run), site_(site), comments_(comments), xml_(xml) {
    BracketList list;
    compound_ = read_xml_compound(xml, [&](const MappedText& prose, std::size_t subject) {
      list.subject = subject;
      scan_prose(prose, Dialect::doxygen_xml, list);
    });
    std::ranges::move(list.brackets, std::back_inserter(compound_.links));
  }

  void check(CheckedFile& file) {
    if (compound_.error) {
      file.add_unreadable(compound_.error->span, compound_.error->reason);
    }
    for (std::size_t at = 0; at < compound_.links.size(); ++at) {
      const XmlLink& each = compound_.links[at];
      if (each.link.kind == LinkKind::brackets) {
        check_style(at, LinkKind::brackets, file);
      } else if (check_link(at, file) && is_http_url(each.text) && each.text == each.link.target) {
        check_style(at, LinkKind::bare_url, file);
      }
    }
  }

  std::vector<Origin> trace(std::span<const Finding> findings) {
    std::map<Span, std::size_t> link_at;
    for (std::size_t at = 0; at < compound_.links.size(); ++at) {
      link_at.emplace(compound_.links[at].link.span, at);
    }
    std::vector<Origin> origins(findings.size());
    for (std::size_t at = 0; at < findings.size(); ++at) {
      const auto link = link_at.find(findings[at].location.span);
      if (link == link_at.end()) {
        continue;
      }
      const trace::BuiltLink& built = built_link(link->second);
      const CommentClues clues = clues_for(built);
      if (!is_one_of(findings[at].rule, "bare-url unescaped-brackets")) {
        origins[at] = origin_of(run_, comments_.find(built, clues));
      } else if (comments_.can_read(clues)) {
        origins[at] = origin_of(run_, comments_.find_nearby(built, clues));
      }
    }
    return origins;
  }

private:
  std::string_view stem() const { return XmlSite::stem_of(compound_.subjects.front().id); }

  /// False if something is wrong with the link.
  bool check_link(std::size_t at, CheckedFile& file) {
    Link link = compound_.links[at].link;
    const bool is_name = link.kind == LinkKind::name;
    if (!is_name && (contains(link.target, "&ndash;") || contains(link.target, "&mdash;"))) {
      link.kind = LinkKind::corrupt_url;
      link.advice = "Doxygen turned the \"--\" in this URL into a dash; write it as [text](url)";
      file.add_markup(std::move(link));
      return false;
    }
    const Resolution resolution = is_name
                                      ? site_.resolve_refid(link.target, compound_.links[at].text)
                                      : site_.resolve(link.target, stem());
    file.add(link, resolution);
    return resolution.problem() == nullptr && link.target.find_first_of("<>") == npos;
  }

  /// The XML shows a bare URL like a marked one, and `[x]` like `\[x\]`, so the comment decides.
  void check_style(std::size_t at, LinkKind kind, CheckedFile& file) {
    Link link = compound_.links[at].link;
    link.kind = kind;
    const trace::BuiltLink& built = built_link(at);
    const CommentClues clues = clues_for(built);
    if (!comments_.can_read(clues)) {
      const Doubt doubt(Reason::no_source, {file.path, link.span.begin});
      link.advice = "only the comment can tell; name its directory with --source";
      file.add_markup(std::move(link), doubt);
      return;
    }
    const trace::SourceLinks written = comments_.find_nearby(built, clues);
    const auto is_plain = [&](const trace::SourceLink* each) { return each->kind == kind; };
    if (!written.empty() && std::ranges::all_of(written, is_plain)) {
      file.add_markup(std::move(link));
    }
  }

  const trace::BuiltLink& built_link(std::size_t at) {
    if (built_links_.empty()) {
      for (const XmlLink& link : compound_.links) {
        built_links_.push_back({.target = key_in_xml(link), .description = link.subject});
      }
      trace::number_links(built_links_);
      is_collection_ = is_collection(xml_);
    }
    built_links_[at].wording = trace::wording_in_paragraph(xml_, compound_.links[at].link.whole);
    return built_links_[at];
  }

  static std::string key_in_xml(const XmlLink& in_xml) {
    const Link& link = in_xml.link;
    if (link.kind == LinkKind::name) {
      return link.target.empty() ? broken_link_key(in_xml.text) : reference_key(in_xml.text);
    }
    return link.kind == LinkKind::brackets ? brackets_key(link.target) : url_key(link.target);
  }

  CommentClues clues_for(const trace::BuiltLink& link) const {
    const Subject& subject = compound_.subjects[link.description];
    const Subject& whole = compound_.subjects.front();
    CommentClues clues{.stem = std::string(stem())};
    if (is_collection_) {
      return clues;
    }
    // An enum value has no place of its own. A group's members stand anywhere.
    clues.places =
        subject.places.empty() ? compound_.subjects[subject.parent].places : subject.places;
    const std::string name = name_parts(subject.name).back();
    if (link.description != 0) {
      clues.owners = {name.starts_with("operator") ? "operator" : name};
      clues.scope =
          is_one_of(whole.kind, "class struct union") ? name_parts(whole.name).back() : "";
    } else if (is_one_of(whole.kind, "page group file example dir")) {
      clues.owners = stem_owners(stem());
      clues.owners.push_back(page_owner(whole.name));
      std::ranges::move(file_owners(whole.places.empty() ? whole.name : whole.places.front().file),
                        std::back_inserter(clues.owners));
    } else {
      clues.owners = {name};
    }
    return clues;
  }

  const Context& run_;
  const XmlSite& site_;
  const CommentFinder& comments_;
  std::string_view xml_;
  XmlCompound compound_;
  std::vector<trace::BuiltLink> built_links_; ///< one for each link, filled in on demand
  bool is_collection_ = false;                ///< likewise
};

/// The directories of XML that a run meets. Any thread may use it.
class XmlOutputs {
public:
  explicit XmlOutputs(const Context& run) : run_(run) {}

  CompoundCheck compound(const std::string& path, std::string_view xml) const {
    const std::string directory = xml_directory_of(run_.tree(), path);
    const Output& output = *outputs_.get(directory, [&] {
      return std::make_unique<Output>(run_, run_.shared<Projects>(), directory);
    });
    return {run_, output.xml.site(), output.comments, xml};
  }

private:
  struct Output {
    Output(const Context& run, const Projects& projects, const std::string& directory)
        : xml(run, projects, directory), comments(run, projects, &xml.project()) {}

    XmlOutput xml;
    CommentFinder comments;
  };

  const Context& run_;
  mutable OnceMap<std::unique_ptr<Output>> outputs_;
};

} // namespace

void check_xml(const Context& run, std::span<const Input> inputs) {
  run.for_each_text(inputs, [&](const Input& input, const std::string& xml) {
    CheckedFile file{input.path(), xml, Format::doxygen_xml};
    run.shared<XmlOutputs>().compound(input.path(), xml).check(file);
    run.report(file);
  });
}

std::vector<Origin> trace_xml(const Context& run, const BuiltFile& file) {
  return run.shared<XmlOutputs>().compound(file.path, file.text).trace(file.findings);
}

} // namespace doclint::doxygen
