#include "diagnostics.h"
#include "doclint/fix/retarget.h"
#include "doclint/syntax/formats/ignore_comments.h"
#include "requests.h"
#include "snapshot.h"

#include <fmt/format.h>

#include <algorithm>

namespace doclint::lsp {
namespace {

/// Each comment is tried in a run of its own, so a large selection gets only the first few.
constexpr std::size_t most_comments = 5;

bool is_asked_for(std::string_view kind, const Json& params) {
  const Json::array_t& only = items_of(member(params, "context", "only"));
  return only.empty() || std::ranges::any_of(only, [&](const std::string& wanted) {
           return kind == wanted || kind.starts_with(wanted + '.');
         });
}

class ActionList {
public:
  ActionList(const Workspace& workspace, const std::string& path)
      : workspace_(workspace), path_(path), text_(workspace.text_of(path)),
        snapshot_(workspace, workspace.folder_of(path)), checked_(snapshot_.check_file(path)) {}

  void add_quick_fixes(const Json& range) {
    const Position begin = text_.lines().position(text_.offset_of(member(range, "start")));
    const Position end = text_.lines().position(text_.offset_of(member(range, "end")));
    std::size_t comments = 0;
    for (const Finding& finding : checked_.results.findings) {
      // Editors ask with the cursor anywhere on the line that they mark.
      if (!is_editable(finding) || finding.location.end.line < begin.line ||
          finding.location.begin.line > end.line) {
        continue;
      }
      if (finding.fix) {
        add("Fix: " + finding.message, finding, finding.fix->edits)["isPreferred"] = true;
      } else if (const std::optional<Edit> edit = suggested_edit(finding)) {
        add(fmt::format("Change to \"{}\"", finding.suggestion), finding, {*edit});
      }
      if (const auto edit = ++comments <= most_comments ? ignoring_edit(finding) : std::nullopt) {
        add(fmt::format("Ignore {} here", finding.rule), finding, {*edit});
      }
    }
  }

  void add_fix_all() {
    std::vector<const Fix*> fixes;
    for (const Finding& finding : checked_.results.findings) {
      if (is_editable(finding) && finding.fix) {
        fixes.push_back(&*finding.fix);
      }
    }
    if (!fixes.empty()) {
      actions.push_back(
          {{"title", "Apply all of doclint's safe fixes"},
           {"kind", fix_all_kind},
           {"edit", workspace_.edit_of({{path_, merged_edits(text_.text(), fixes)}})}});
    }
  }

  Json actions = Json::array();

private:
  bool is_editable(const Finding& finding) const {
    return finding.location.path == path_ && finding.location.cell == 0;
  }

  Json& add(const std::string& title, const Finding& finding, const std::vector<Edit>& edits) {
    actions.push_back({{"title", title},
                       {"kind", quick_fix_kind},
                       {"diagnostics", Json::array({diagnostic_of(finding, text_)})},
                       {"edit", workspace_.edit_of({{path_, edits}})}});
    return actions.back();
  }

  /// The user picks it, so it is offered even where it has a rival.
  std::optional<Edit> suggested_edit(const Finding& finding) const {
    const auto seen = std::ranges::find(checked_.links, finding.location.span,
                                        [](const SeenLink& one) { return one.link.span; });
    if (finding.suggestion.empty() || seen == checked_.links.end()) {
      return std::nullopt;
    }
    Link link = seen->link;
    link.span = {offset_at(seen->begin), offset_at(seen->end)};
    return retargeting(link, text_.text(), finding.suggestion);
  }

  /// The spans of a built page count its CRs, so they do not index the editor's text.
  std::size_t offset_at(Position position) const {
    return text_.offset_of(text_.range_of(position, position)["start"]);
  }

  /// The first comment that hides the finding, and neither adds one nor costs a link.
  std::optional<Edit> ignoring_edit(const Finding& finding) {
    const Results& before = checked_.results;
    auto allowed = kinds_of_findings(before);
    allowed.erase(allowed.find({finding.rule, finding.target}));
    for (const Edit& edit :
         ignore_comments(path_, text_.text(), offset_at(finding.location.begin), finding.rule)) {
      snapshot_.try_text(path_, edited_text(text_.text(), {edit}));
      const Results after = snapshot_.check_file(path_).results;
      if (after.summary.links == before.summary.links &&
          std::ranges::includes(allowed, kinds_of_findings(after))) {
        return edit;
      }
    }
    return std::nullopt;
  }

  static std::multiset<std::pair<std::string_view, std::string_view>>
  kinds_of_findings(const Results& results) {
    std::multiset<std::pair<std::string_view, std::string_view>> kinds;
    for (const Finding& finding : results.findings) {
      kinds.emplace(finding.rule, finding.target);
    }
    return kinds;
  }

  const Workspace& workspace_;
  const std::string& path_;
  EditorText text_;
  Snapshot snapshot_;
  CheckedLinks checked_;
};

} // namespace

Json code_actions(const Workspace& workspace, const Json& params) {
  const std::string path = path_in(params);
  std::optional<ActionList> list;
  try {
    list.emplace(workspace, path);
  } catch (const UsageError&) {
    // Editors ask at each move of the cursor, and a diagnostic already tells what is wrong.
    return Json::array();
  }
  if (is_asked_for(quick_fix_kind, params)) {
    list->add_quick_fixes(member(params, "range"));
  }
  if (is_asked_for(fix_all_kind, params)) {
    list->add_fix_all();
  }
  return std::move(list->actions);
}

} // namespace doclint::lsp
