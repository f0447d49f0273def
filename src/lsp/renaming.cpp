#include "doclint/base/paths.h"
#include "doclint/base/unicode.h"
#include "doclint/fs/moved_files.h"
#include "doclint/fs/walk.h"
#include "doclint/history/changes.h"
#include "doclint/history/definitions.h"
#include "navigation.h"
#include "requests.h"

#include <fmt/format.h>

#include <algorithm>

namespace doclint::lsp {
namespace {

/// What `--since --fix` would do once a change is made.
class Mends {
public:
  /// `rewritten` are the change's own edits, if it has any.
  Mends(const Workspace& workspace, std::vector<Move> moves, FileEdits rewritten)
      : workspace_(workspace), moves_(std::move(moves)), rewritten_(std::move(rewritten)) {}

  /// `path` is one that the change touches. The edits are for the files as they are now.
  FileEdits find(const std::string& path) {
    for (const std::string& folder : workspace_.folders_from(path)) {
      try {
        check_folder(folder, path);
      } catch (const UsageError& error) {
        if (is_within(path, folder)) {
          workspace_.warn(fmt::format("No link in {} was mended: {}", folder, error.what()));
        }
      }
    }
    if (!unmended_.empty()) {
      workspace_.warn(fmt::format("This leaves {} to mend by hand, the first in {}.",
                                  counted(unmended_.size(), "link"), unmended_.begin()->first));
    }
    FileEdits edits = rewritten_;
    for (const auto& [real_path, file] : fixes_) {
      add_edits(file.path, file.fixes, edits[file.path]);
    }
    return edits;
  }

private:
  struct FixedFile {
    std::string path;
    std::vector<Fix> fixes{};
  };

  void check_folder(const std::string& folder, const std::string& path) {
    const Snapshot now(workspace_, folder);
    const MovedFiles moved(now.tree().files(), moves_);
    Overlay after(&moved);
    PlannedChange planned{now.tree().files(), moved_files(now.tree(), moved), {}};
    for (const auto& [file, edits] : rewritten_) {
      after.put(file, edited_text(workspace_.text_of(file).text(), edits));
      planned.edited.push_back(file);
    }
    Settings settings = now.settings();
    settings.paths = now.project_with(path);
    for (std::string& input : settings.paths) {
      input = moved.new_path_of(input);
    }
    if (settings.read_nested) {
      // The runs before and after the change both ask, each by its own paths.
      settings.read_nested = [&](const std::string& file) {
        return now.settings().read_nested(now.tree().exists(file) ? file : moved.old_path_of(file));
      };
    }
    Progress silent(false);
    for (Finding& finding : lint(settings, FileTree(after), silent, {}, &planned).findings) {
      const std::string file = moved.old_path_of(finding.location.path);
      if (finding.fix && finding.location.cell == 0) {
        fixes_.try_emplace(now.tree().real_path(file), FixedFile{file})
            .first->second.fixes.push_back(std::move(*finding.fix));
      } else if (finding.level >= Level::warning) {
        unmended_.emplace(file, finding.location.begin);
      }
    }
  }

  std::map<std::string, std::string> moved_files(const FileTree& tree,
                                                 const MovedFiles& moved) const {
    std::map<std::string, std::string> files;
    const auto add = [&](const Entry& file) {
      files.emplace(file.path(), moved.new_path_of(file.path()));
    };
    for (const Move& move : moves_) {
      if (const Entry* entry = tree.find(move.from); entry != nullptr && entry->is_directory()) {
        walk(tree, *entry, IgnoredFiles::visit, add);
      } else if (entry != nullptr) {
        add(*entry);
      }
    }
    return files;
  }

  /// The fixes were made for the text with `edits`, and are moved back to where they stand now.
  void add_edits(const std::string& path, const std::vector<Fix>& fixes,
                 std::vector<Edit>& edits) const {
    std::vector<const Fix*> all(fixes.size());
    std::ranges::transform(fixes, all.begin(), [](const Fix& fix) { return &fix; });
    const std::vector<Edit> own = edits;
    for (Edit& mend : merged_edits(edited_text(workspace_.text_of(path).text(), own), all)) {
      bool is_apart = true;
      for (const Edit& edit : own) {
        if (mend.span.end > edit.span.begin) {
          is_apart = is_apart && mend.span.begin >= edit.span.begin + edit.text.size();
          mend.span = {mend.span.begin + edit.span.size() - edit.text.size(),
                       mend.span.end + edit.span.size() - edit.text.size()};
        }
      }
      if (is_apart) {
        edits.push_back(std::move(mend));
      }
    }
    std::ranges::sort(edits, {}, &Edit::span);
  }

  const Workspace& workspace_;
  std::vector<Move> moves_;
  FileEdits rewritten_;
  std::map<std::string, FixedFile> fixes_; ///< by real path
  std::set<std::pair<std::string, Position>> unmended_;
};

[[noreturn]] void refuse_rename(const std::string& why) {
  throw RequestError(ErrorCode::request_failed, why);
}

/// Links to the one would silently reach the other.
bool has_twin(const DefinedName& name, const Definitions& definitions) {
  const auto is_key_of = [](const DefinedName& one, const std::string& key) {
    return std::ranges::any_of(one.keys, [lower = unicode_lower(key)](const std::string& own) {
      return unicode_lower(own) == lower;
    });
  };
  return std::ranges::any_of(definitions.names(), [&](const DefinedName& other) {
    return &other != &name && other.kind == name.kind &&
           (is_key_of(other, name.keys.front()) || is_key_of(name, other.keys.front()));
  });
}

/// The heading or label at the cursor, or the one that the link there leads to.
class NameToRename {
public:
  NameToRename(const Workspace& workspace, const Json& params)
      : workspace_(workspace), path_(path_in(params)) {
    const Snapshot snapshot(workspace, workspace.folder_of(path_));
    const EditorText here = workspace.text_of(path_);
    std::optional<std::size_t> offset = here.offset_of(member(params, "position"));
    const std::optional<SeenLink> seen = link_at(snapshot, path_, here, *offset);
    path_ = seen ? seen->target->file : path_;
    const std::optional<Format> format = format_of(path_);
    if ((format != Format::markdown && format != Format::rst) || !snapshot.holds(path_)) {
      return;
    }
    text_.emplace(workspace.bytes_of(path_), workspace.encoding);
    definitions_.emplace(path_, text_->text());
    if (seen) {
      const auto place = definitions_->find(seen->target->key, seen->link.kind == LinkKind::name);
      offset = place ? std::optional<std::size_t>(place->begin) : std::nullopt;
    }
    name_ = offset ? definitions_->name_at(*offset) : nullptr;
    if (name_ != nullptr && name_->kind == DefinedName::Kind::anchor) {
      name_ = nullptr;
    }
    if (name_ != nullptr) {
      range_ = seen ? here.range_of(seen->begin, seen->end) : here.range_of(name_->span);
    }
  }

  Json prepared() const {
    return name_ == nullptr
               ? Json()
               : Json{{"range", range_}, {"placeholder", name_->span.in(text_->text())}};
  }

  FileEdits edits_for(std::string_view new_name) const {
    if (name_ == nullptr) {
      refuse_rename(
          "doclint renames the headings and labels of Markdown and RST; there is none here");
    }
    const std::vector<Edit> edits = definitions_->renaming(*name_, new_name);
    const std::string text = edited_text(text_->text(), edits);
    const Definitions after(path_, text);
    const auto is_renamed = [&](const DefinedName& name) {
      return name.kind == name_->kind && name.span.in(text) == new_name;
    };
    const auto renamed = std::ranges::find_if(after.names(), is_renamed);
    if (renamed == after.names().end()) {
      refuse_rename(fmt::format("\"{}\" cannot be written as that heading or label", new_name));
    }
    if (has_twin(*name_, *definitions_) || has_twin(*renamed, after)) {
      refuse_rename(fmt::format("{} has that name twice, now or after the rename, so links could "
                                "not be told apart",
                                file_name_of(path_)));
    }
    return Mends(workspace_, {}, {{path_, edits}}).find(path_);
  }

private:
  const Workspace& workspace_;
  std::string path_;
  std::optional<EditorText> text_;
  std::optional<Definitions> definitions_;
  const DefinedName* name_ = nullptr;
  Json range_;
};

} // namespace

Json prepare_rename(const Workspace& workspace, const Json& params) {
  return NameToRename(workspace, params).prepared();
}

Json rename_name(const Workspace& workspace, const Json& params) {
  const std::string new_name = member(params, "newName");
  return workspace.edit_of(NameToRename(workspace, params).edits_for(trim(new_name)));
}

Json will_rename_files(const Workspace& workspace, const Json& params) {
  std::vector<Move> moves;
  for (const Json& file : items_of(member(params, "files"))) {
    Move move{path_of_uri(member(file, "oldUri")), path_of_uri(member(file, "newUri"))};
    if (!move.from.empty() && !move.to.empty() && !is_within(move.to, move.from) &&
        !is_within(move.from, move.to)) {
      moves.push_back(std::move(move));
    }
  }
  const FileEdits edits =
      moves.empty() ? FileEdits() : Mends(workspace, moves, {}).find(moves.front().from);
  return edits.empty() ? Json() : workspace.edit_of(edits);
}

} // namespace doclint::lsp
