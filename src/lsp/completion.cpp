#include "doclint/base/paths.h"
#include "doclint/base/url.h"
#include "doclint/fs/walk.h"
#include "doclint/history/definitions.h"
#include "doclint/syntax/formats/formats.h"
#include "requests.h"
#include "snapshot.h"

#include <algorithm>
#include <utility>

namespace doclint::lsp {
namespace {

/// Stands at the cursor, so that a target which is still empty is a link to the parser.
constexpr std::string_view placeholder = "doclintcursor";
constexpr std::size_t most_offers = 200;
constexpr std::size_t largest_trial = std::size_t{8} << 20U;

enum class ItemKind : int { file = 17, reference = 18, folder = 19 };

/// One thing to link to.
struct Offer {
  ItemKind kind;
  std::size_t kept; ///< how many bytes of the typed target stay before it
  /// The first that holds is offered. For a folder in a name, it is that of a page in the folder.
  std::vector<std::string> spellings;
};

/// What would close the brackets and quotes that are open at the end of the text.
std::string closers_after(std::string_view line) {
  constexpr std::string_view openers = "([<{`\"";
  constexpr std::string_view closers = ")]>}`\"";
  std::string open;
  for (const char c : line) {
    if (open.ends_with(c)) {
      open.pop_back();
    } else if (const std::size_t at = openers.find(c); at != npos) {
      open += closers[at];
    }
  }
  // The innermost two are enough for `:ref:`text <`, and others may be prose or a docstring's.
  std::string needed(open.rbegin(), open.rend());
  needed.resize(std::min<std::size_t>(needed.size(), needed.starts_with('>') ? 2 : 1));
  return needed;
}

const Entry* page_under(const Entry& directory, int depth = 3) {
  for (const Entry& entry : directory.children()) {
    const std::optional<Format> format = format_of(entry.name());
    if (entry.is_file() && format && !is_built(*format) && !is_code(*format)) {
      return &entry;
    }
  }
  for (const Entry& entry : directory.children()) {
    if (const Entry* page =
            depth > 1 && entry.is_directory() ? page_under(entry, depth - 1) : nullptr) {
      return page;
    }
  }
  return nullptr;
}

/// Knows no syntax: it has the link's own renderer find the link, and judge each offer.
class Completer {
public:
  Completer(const Workspace& workspace, const std::string& path, const Json& position)
      : workspace_(workspace), path_(path), text_(workspace.text_of(path)),
        cursor_(text_.offset_of(position)), snapshot_(workspace, workspace.folder_of(path)) {}

  /// Nothing else in code is a link, so typing there costs no run.
  bool is_in_documentation() const {
    const std::optional<Format> format = format_of_input(path_);
    if (!format || !is_code(*format)) {
      return format && format != Format::notebook;
    }
    return std::ranges::any_of(format_syntax(*format).comments(text_.text(), path_),
                               [&](Span comment) { return comment.contains({cursor_, cursor_}); });
  }

  Json list() {
    const std::size_t line = text_.lines().line_span(text_.lines().line_of(cursor_)).begin;
    const std::string closers = closers_after(Span(line, cursor_).in(text_.text()));
    // RST's `text <target>`_ is a link only with its underscore.
    if (find_link("") || (!closers.empty() && find_link(closers)) ||
        (closers.ends_with('`') && find_link(closers + '_'))) {
      add_items();
    }
    return {{"isIncomplete", is_cut_short_}, {"items", std::move(items_)}};
  }

private:
  bool find_link(const std::string& closers) {
    probe_ = std::string(text_.text()).insert(cursor_, std::string(placeholder) + closers);
    snapshot_.try_text(path_, probe_);
    for (const SeenLink& seen : snapshot_.check_file(path_).links) {
      if (needs_resolution(seen.link.kind) &&
          seen.link.span.contains({cursor_, cursor_ + placeholder.size()})) {
        link_ = seen.link;
        typed_ = Span(link_.span.begin, cursor_).in(text_.text());
        return true;
      }
    }
    return false;
  }

  void offer(ItemKind kind, std::size_t kept, std::vector<std::string> spellings) {
    const std::string wanted = ascii_lower(typed_.substr(kept));
    if (std::ranges::none_of(spellings, [&](const std::string& one) {
          return contains(ascii_lower(one), wanted);
        })) {
      return;
    }
    if (offers_.size() == most_offers) {
      is_cut_short_ = true;
    } else {
      offers_.push_back({kind, kept, std::move(spellings)});
    }
  }

  /// Only its renderer knows whether a name is a label or a document, so both are tried.
  void add_items() {
    const std::size_t hash = typed_.find('#');
    if (hash != npos) {
      offer_anchors(hash);
    } else {
      offer_paths();
    }
    take_offers_that_hold();
    if (hash == npos ? link_.kind == LinkKind::name : hash == 0 && link_.dialect == Dialect::myst) {
      offer_labels(hash == npos ? 0 : 1);
      take_offers_that_hold();
    }
  }

  void offer_anchors(std::size_t hash) {
    const std::optional<Target> page =
        hash == 0 ? Target{path_} : targets_of({std::string(typed_.substr(0, hash))}).front();
    if (!page || !snapshot_.tree().is_file(page->file) || !snapshot_.holds(page->file)) {
      return;
    }
    const EditorText text = workspace_.text_of(page->file);
    const Definitions definitions(page->file, text.text());
    for (const DefinedName& name : definitions.names()) {
      offer(ItemKind::reference, hash + 1, name.keys);
    }
  }

  void offer_paths() {
    const std::size_t kept = typed_.rfind('/') + 1;
    const std::string directory = percent_decode(typed_.substr(0, kept));
    // What `/` means is the renderer's matter, so each directory above the file is tried.
    for (std::string base(parent_of(path_));; base = parent_of(base)) {
      const std::string path = join_path(base, "./" + directory);
      if (const Entry* listed = snapshot_.tree().find(path);
          listed != nullptr && snapshot_.holds(path)) {
        for (const Entry& entry : listed->children()) {
          offer_entry(entry, kept);
        }
      }
      if (!directory.starts_with('/') || base == "/" ||
          !is_within(parent_of(base), snapshot_.settings().checkout)) {
        return;
      }
    }
  }

  void offer_entry(const Entry& entry, std::size_t kept) {
    if (entry.name().starts_with('.') && char_at(typed_, kept) != '.') {
      return;
    }
    const std::string name =
        link_.kind == LinkKind::name ? entry.name() : replace_all(entry.name(), " ", "%20");
    const std::string stem(without_extension(name));
    if (entry.is_directory() && link_.kind != LinkKind::name) {
      offer(ItemKind::folder, kept, {name + '/'});
    } else if (entry.is_directory()) {
      if (const Entry* page = page_under(entry); page != nullptr) {
        const std::string way = relative_path(page->path(), entry.parent()->path());
        offer(ItemKind::folder, kept, {std::string(without_extension(way))});
      }
    } else if (link_.kind == LinkKind::name) {
      offer(ItemKind::file, kept, {stem, name});
    } else {
      offer(ItemKind::file, kept, {name, stem, stem + '/', stem + ".html", entry.name()});
    }
  }

  void offer_labels(std::size_t kept) {
    const FileTree& tree = snapshot_.tree();
    const Entry* folder = tree.find(snapshot_.settings().working_directory);
    const bool reads_code = link_.dialect == Dialect::doxygen;
    walk(tree, *folder, IgnoredFiles::skip, [&](const Entry& file) {
      const std::optional<Format> format = format_of(file.name());
      if ((is_cut_short_ && offers_.size() == most_offers) || !format || is_built(*format) ||
          (is_code(*format) && !reads_code)) {
        return;
      }
      const std::string text = file.path() == path_
                                   ? text_.text()
                                   : tree.files().try_read_text(file.path()).value_or("");
      for (DefinedName& label : labels_in(text)) {
        offer(ItemKind::reference, kept, std::move(label.keys));
      }
    });
  }

  /// What each target would lead to in the link's place. One run judges them all, in copies of the
  /// link's line, or where those would be no links, of the link alone.
  std::vector<std::optional<Target>> targets_of(const std::vector<std::string>& targets) {
    const Span line{probe_.rfind('\n', link_.span.begin) + 1,
                    std::min(probe_.find('\n', link_.span.end), probe_.size())};
    std::vector<std::optional<Target>> found(targets.size());
    for (const auto& [copied, separator] : {std::pair(line, '\n'), std::pair(link_.whole, ' ')}) {
      if (!copied.contains(link_.span) || copied.size() * targets.size() > largest_trial) {
        continue;
      }
      std::string trial = probe_.substr(0, copied.begin);
      std::map<std::size_t, std::size_t> by_start;
      for (const std::string& target : targets) {
        trial.append(Span(copied.begin, link_.span.begin).in(probe_));
        by_start.emplace(trial.size(), by_start.size());
        trial.append(target).append(Span(link_.span.end, copied.end).in(probe_)) += separator;
      }
      trial.pop_back();
      snapshot_.try_text(path_, trial.append(probe_, copied.end));
      std::set<std::size_t> seen_copies;
      for (const SeenLink& seen : snapshot_.check_file(path_).links) {
        if (const auto copy = by_start.find(seen.link.span.begin); copy != by_start.end()) {
          seen_copies.insert(copy->second);
          found[copy->second] = found[copy->second] ? found[copy->second] : seen.target;
        }
      }
      if (seen_copies.size() * 2 > targets.size()) {
        break;
      }
    }
    return found;
  }

  void take_offers_that_hold() {
    if (offers_.empty()) {
      return;
    }
    std::vector<std::string> targets;
    for (const Offer& one : offers_) {
      for (const std::string& spelling : one.spellings) {
        targets.push_back(std::string(typed_.substr(0, one.kept)) + spelling);
      }
    }
    const std::vector<std::optional<Target>> found = targets_of(targets);
    auto target = found.begin();
    for (const Offer& one : std::exchange(offers_, {})) {
      // In a URL, a directory that is no page may still be the way to one.
      const bool needs_no_trial = one.kind == ItemKind::folder && link_.kind != LinkKind::name;
      bool is_taken = false;
      for (const std::string& spelling : one.spellings) {
        const bool holds = target++->has_value() || needs_no_trial;
        if (holds && !spelling.empty() && !std::exchange(is_taken, true)) {
          add_item(one, one.kind == ItemKind::folder ? spelling.substr(0, spelling.find('/') + 1)
                                                     : spelling);
        }
      }
    }
  }

  void add_item(const Offer& taken, const std::string& text) {
    if (listed_.insert(text).second) {
      const Json range = text_.range_of({link_.span.begin + taken.kept, cursor_});
      items_.push_back({{"label", text},
                        {"kind", static_cast<int>(taken.kind)},
                        {"textEdit", {{"range", range}, {"newText", text}}}});
    }
  }

  const Workspace& workspace_;
  const std::string& path_;
  EditorText text_;
  std::size_t cursor_;
  Snapshot snapshot_;
  std::string probe_; ///< the text with the placeholder, which `link_` indexes
  Link link_;
  std::string_view typed_; ///< the target up to the cursor
  std::vector<Offer> offers_;
  Json items_ = Json::array();
  StringSet listed_;
  bool is_cut_short_ = false;
};

} // namespace

Json completion(const Workspace& workspace, const Json& params) {
  const std::string path = path_in(params);
  if (!workspace.documents().contains(path)) {
    return nullptr;
  }
  try {
    Completer completer(workspace, path, member(params, "position"));
    return completer.is_in_documentation() ? completer.list() : Json();
  } catch (const UsageError&) {
    // Editors ask while the user types, and a diagnostic already tells what is wrong.
    return nullptr;
  }
}

} // namespace doclint::lsp
