#include "navigation.h"

#include "doclint/history/definitions.h"
#include "requests.h"

#include <algorithm>
#include <utility>

namespace doclint::lsp {
namespace {

/// Whether only the rest of a link's text, as in `text](` or `text <`, or of its role lies before
/// its target.
bool is_rest_of_link_text(std::string_view gap) {
  const std::size_t mark = gap.find_first_of("[]`<>\n");
  const bool is_role = (gap.ends_with(":`") || gap.ends_with("}`")) && !contains(gap, ' ');
  return mark != npos && is_one_of(gap.substr(mark), is_role ? "`" : "]( ](< ][ <");
}

/// Nothing for the whole file.
std::optional<Span> place_of(const SeenLink& seen, const Definitions& definitions) {
  return definitions.find(seen.target->key, seen.link.kind == LinkKind::name);
}

class ReferenceSearch {
public:
  ReferenceSearch(const Workspace& workspace, const std::string& path)
      : workspace_(workspace), path_(path), text_(workspace.text_of(path)),
        definitions_(path, text_.text()) {
    const std::vector<std::string> folders = workspace.folders_from(path);
    for (const std::string& folder : folders) {
      try {
        add_links_from(folder);
      } catch (const UsageError&) {
        if (folder == folders.front()) {
          throw;
        }
      }
    }
  }

  std::optional<Span> place_of_link(const SeenLink& seen) {
    const auto [known, is_new] = places_.try_emplace({seen.target->key, seen.link.kind});
    if (is_new) {
      known->second = place_of(seen, definitions_);
    }
    return known->second;
  }

  /// The heading, label or item of code on the line of the offset.
  std::optional<Span> place_at(std::size_t offset) {
    if (const DefinedName* name = definitions_.name_at(offset)) {
      return name->span;
    }
    const Span line = text_.lines().line_span(text_.lines().line_of(offset));
    std::optional<Span> on_line;
    for (const auto& [where, seen] : links_) {
      const std::optional<Span> place = place_of_link(seen);
      if (place && (place->contains({offset, offset}) || (!on_line && line.contains(*place)))) {
        on_line = place;
      }
    }
    return on_line;
  }

  /// Without a place, those of all links into the file.
  Json locations(std::optional<Span> place, bool with_declaration) {
    Json found = Json::array();
    if (place && with_declaration) {
      found.push_back({{"uri", workspace_.uri_of(path_)}, {"range", text_.range_of(*place)}});
    }
    std::optional<EditorText> text;
    std::string_view last_path;
    for (const auto& [where, seen] : links_) {
      if (place && place_of_link(seen) != place) {
        continue;
      }
      if (std::exchange(last_path, seen.path) != seen.path) {
        text.emplace(workspace_.bytes_of(seen.path), workspace_.encoding);
      }
      found.push_back(
          {{"uri", workspace_.uri_of(seen.path)}, {"range", text->range_of(seen.begin, seen.end)}});
    }
    return found;
  }

private:
  void add_links_from(const std::string& folder) {
    const Snapshot snapshot(workspace_, folder);
    const auto leads_here = [&](const CheckedFile&, const ResolvedLink& resolved) {
      const Target* target = resolved.resolution ? resolved.resolution->target() : nullptr;
      return target != nullptr && target->file == path_ && needs_resolution(resolved.link.kind);
    };
    for (const SeenLink& seen :
         snapshot.check_links(snapshot.project_with(path_), leads_here).links) {
      links_.try_emplace({seen.path, seen.begin}, seen);
    }
  }

  const Workspace& workspace_;
  const std::string& path_;
  EditorText text_;
  Definitions definitions_;
  std::map<std::pair<std::string, Position>, SeenLink> links_;
  std::map<std::pair<std::string, LinkKind>, std::optional<Span>> places_;
};

} // namespace

std::optional<SeenLink> link_at(const Snapshot& snapshot, const std::string& path,
                                const EditorText& text, std::size_t offset) {
  if (!snapshot.tree().is_file(path)) {
    return std::nullopt;
  }
  const Position cursor = text.lines().position(offset);
  const bool has_same_offsets = format_of(path) != Format::html;
  const std::optional<std::size_t> destination = destination_of_reference(text.text(), offset);
  std::optional<SeenLink> around;
  for (const SeenLink& seen : snapshot.check_file(path).links) {
    if (!seen.target || !needs_resolution(seen.link.kind) ||
        !snapshot.tree().is_file(seen.target->file)) {
      continue;
    }
    if (seen.begin <= cursor && cursor <= seen.end) {
      return seen;
    }
    const Span target = seen.link.span;
    if (!around && has_same_offsets &&
        (seen.link.whole.contains({offset, offset + 1}) || target.begin == destination ||
         (offset < target.begin &&
          is_rest_of_link_text(Span(offset, target.begin).in(text.text()))))) {
      around = seen;
    }
  }
  return around;
}

Json definition(const Workspace& workspace, const Json& params) {
  const std::string path = path_in(params);
  const EditorText text = workspace.text_of(path);
  const std::optional<SeenLink> seen = link_at(Snapshot(workspace, workspace.folder_of(path)), path,
                                               text, text.offset_of(member(params, "position")));
  if (!seen) {
    return nullptr;
  }
  const std::string& file = seen->target->file;
  const EditorText there =
      seen->target->key.empty() ? EditorText("", workspace.encoding) : workspace.text_of(file);
  const Span place = place_of(*seen, Definitions(file, there.text())).value_or(Span{});
  return {{"uri", workspace.uri_of(file)}, {"range", there.range_of(place)}};
}

Json references(const Workspace& workspace, const Json& params) {
  const std::string path = path_in(params);
  const EditorText text = workspace.text_of(path);
  const std::size_t offset = text.offset_of(member(params, "position"));
  const std::optional<SeenLink> seen =
      link_at(Snapshot(workspace, workspace.folder_of(path)), path, text, offset);
  ReferenceSearch search(workspace, seen ? seen->target->file : path);
  return search.locations(seen ? search.place_of_link(*seen) : search.place_at(offset),
                          member(params, "context", "includeDeclaration") == true);
}

} // namespace doclint::lsp
