#include "doclint/links/draft_links.h"
#include "doclint/trace/sources_near.h"
#include "github_view.h"
#include "tracer.h"
#include "verdicts.h"
#include "workspace.h"

#include "doclint/base/paths.h"
#include "doclint/base/url.h"
#include "doclint/core/draft.h"
#include "doclint/core/limits.h"
#include "doclint/core/renderer.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

namespace doclint::rust {
namespace {

/// An input, with the crates that judge it.
struct Subject {
  const Input* input;
  Crates crates{};
};

Verdict past_limit(const SourceFile& file, Span span, std::string reason) {
  return {&file, {.kind = LinkKind::unreadable, .span = span, .advice = std::move(reason)}};
}

/// Of several verdicts on one place, from two crates or two builds, the gravest sorts first.
auto rank_of(const Verdict& verdict) {
  const Outcome outcome = verdict.resolution.outcome;
  const bool is_fine =
      (verdict.link.kind == LinkKind::name || verdict.is_url) && outcome != Outcome::missing_name;
  return std::tuple(verdict.link.span, is_fine, verdict.resolution.doubtful, verdict.link.kind,
                    std::string_view(verdict.resolution.problem),
                    std::string_view(verdict.resolution.suggestion),
                    std::string_view(verdict.resolution.help));
}

class RustdocRenderer : public Renderer {
public:
  explicit RustdocRenderer(const Context& run) : run_(run), workspace_(run) {}

  Claim claim(const Input& input) override {
    const bool is_ours =
        input.format == Format::rust ||
        (input.format == Format::markdown && !workspace_.crates_including(input.path()).empty());
    return is_ours ? Claim::sole : Claim::none;
  }

  void check(std::span<const Input> inputs) override {
    find_subjects(inputs);
    const std::vector<std::pair<const Crate*, const ItemDocs*>> documents = documents_to_review();
    std::vector<std::vector<Verdict>> reviews(documents.size());
    run_.for_each(documents.size(), [&](std::size_t i) {
      const Crate& crate = *documents[i].first;
      const ItemDocs& docs = *documents[i].second;
      reviews[i] = verdicts_on(crate, docs);
      add_missing_includes(docs, reviews[i]);
      // The baseline must learn that an included file was read, also if it has no link left.
      for (const DocPart& part : docs.parts) {
        if (part.file != part.host && reports_part(crate, part)) {
          const FileJudge seen(run_, part.file->path, part.file->text, Format::markdown);
        }
      }
      std::erase_if(reviews[i], [&](const Verdict& v) { return !reports(crate, docs, *v.file); });
    });
    reviews.push_back(verdicts_on_whole_files());
    judge_by_file(reviews);
  }

  std::vector<Origin> trace(const BuiltFile& file) const override {
    return trace_built_page(run_, file);
  }

  const Entry* sources_of(const Entry& output) const override {
    return trace::sources_near(output, "static.files crates.js", "Cargo.toml");
  }

private:
  static SourceUse use_of(const Input& input) {
    return input.format == Format::rust ? SourceUse::code : SourceUse::docs;
  }

  void find_subjects(std::span<const Input> inputs) {
    // A crate follows its modules on one thread, so they are parsed beforehand, on all.
    std::vector<const SourceFile*> files(inputs.size());
    run_.for_each(inputs.size(), [&](std::size_t i) {
      files[i] = workspace_.source(inputs[i].path(), use_of(inputs[i]));
      if (files[i] == nullptr) {
        run_.read(inputs[i]); // reports the cause
        return;
      }
      run_.accept("");
      // A file without links may still hold a suppression comment, which is then unused.
      const FileJudge seen(run_, files[i]->path, files[i]->text, inputs[i].format);
    });
    std::vector<Crates> crates(inputs.size());
    run_.for_each(inputs.size(), [&](std::size_t i) {
      if (files[i] != nullptr) {
        crates[i] = inputs[i].format == Format::rust
                        ? workspace_.crates_of_code(inputs[i].path())
                        : workspace_.crates_including(inputs[i].path());
      }
    });
    std::set<const Crate*> seen;
    for (std::size_t i = 0; i < inputs.size(); ++i) {
      for (const Crate* crate : crates[i]) {
        if (seen.insert(crate).second) {
          crates_.push_back(crate);
        }
      }
      if (files[i] != nullptr) {
        // Several symlinks may lead to one README.
        Subject& subject = subjects_.try_emplace(files[i]->path, Subject{&inputs[i]}).first->second;
        subject.crates.insert(subject.crates.end(), crates[i].begin(), crates[i].end());
      }
    }
  }

  const Subject* subject_in(const Crate& crate, const SourceFile& file) const {
    const auto subject = subjects_.find(file.path);
    return subject != subjects_.end() && std::ranges::count(subject->second.crates, &crate) > 0
               ? &subject->second
               : nullptr;
  }

  /// An included file is checked along with its host where it would otherwise be passed over:
  /// the README above a named `src`, or a file that is no input by its extension.
  bool reports_part(const Crate& crate, const DocPart& part) const {
    if (subject_in(crate, *part.file) != nullptr) {
      return true;
    }
    const Subject* host = part.file != part.host ? subject_in(crate, *part.host) : nullptr;
    return host != nullptr && (host->input->named_directory != nullptr ||
                               format_of(part.file->path) != Format::markdown);
  }

  bool reports(const Crate& crate, const ItemDocs& docs, const SourceFile& file) const {
    return subject_in(crate, file) != nullptr ||
           std::ranges::any_of(docs.parts, [&](const DocPart& part) {
             return part.file == &file && part.file != part.host && reports_part(crate, part);
           });
  }

  std::vector<std::pair<const Crate*, const ItemDocs*>> documents_to_review() const {
    std::vector<std::pair<const Crate*, const ItemDocs*>> documents;
    for (const Crate* crate : crates_) {
      for (const ItemDocs& docs : crate->docs()) {
        if (std::ranges::any_of(docs.parts, [&](const DocPart& part) {
              return reports_part(*crate, part) || subject_in(*crate, *part.host) != nullptr;
            })) {
          documents.emplace_back(crate, &docs);
        }
      }
    }
    return documents;
  }

  void add_missing_includes(const ItemDocs& docs, std::vector<Verdict>& verdicts) const {
    for (const UnreadInclude& include : docs.unread) {
      if (run_.tree().exists(include.path)) {
        continue;
      }
      Draft missing = draft_links(run_).missing_file(include.literal, include.path,
                                                     parent_of(include.host->path));
      missing.doubtful = missing.doubtful || include.presence != Presence::usually;
      verdicts.push_back({include.host,
                          {.kind = LinkKind::resource,
                           .dialect = Dialect::rustdoc,
                           .target = std::string(include.literal),
                           .span = span_within(include.host->text, include.literal),
                           .role = "include"},
                          std::move(missing)});
    }
  }

  std::vector<Verdict> verdicts_on_whole_files() {
    std::vector<Verdict> verdicts;
    for (const auto& [path, subject] : subjects_) {
      const SourceFile& file = *workspace_.source(path, use_of(*subject.input));
      if (subject.input->format == Format::markdown) {
        std::ranges::move(verdicts_on_github(run_, file, run_.root_for(*subject.input)),
                          std::back_inserter(verdicts));
      } else if (file.outline.too_deep) {
        verdicts.push_back(past_limit(file, *file.outline.too_deep,
                                      fmt::format("nested more than {} deep", max_nesting)));
      }
    }
    for (const Crate* crate : crates_) {
      for (const Unfollowed& module : crate->unfollowed()) {
        if (subject_in(*crate, *module.file) != nullptr) {
          verdicts.push_back(past_limit(
              *module.file, module.span,
              fmt::format("modules are nested more than {} files deep", max_include_depth)));
        }
      }
    }
    return verdicts;
  }

  void judge_by_file(std::vector<std::vector<Verdict>>& reviews) {
    std::unordered_map<std::string_view, std::size_t> index_of;
    std::vector<std::vector<Verdict*>> by_file;
    for (std::vector<Verdict>& review : reviews) {
      for (Verdict& verdict : review) {
        const std::size_t index =
            index_of.try_emplace(verdict.file->path, by_file.size()).first->second;
        by_file.resize(index_of.size());
        by_file[index].push_back(&verdict);
      }
    }
    run_.for_each(by_file.size(), [&](std::size_t i) { judge_file(by_file[i]); });
  }

  void judge_file(std::vector<Verdict*>& verdicts) {
    const SourceFile& file = *verdicts.front()->file;
    std::ranges::sort(verdicts, {}, [](const Verdict* v) { return rank_of(*v); });
    const auto repeats = std::ranges::unique(
        verdicts, [](const Verdict* a, const Verdict* b) { return a->link.span == b->link.span; });
    verdicts.erase(repeats.begin(), repeats.end());

    const bool is_rust = format_of(file.path) == Format::rust;
    FileJudge judge(run_, file.path, file.text, is_rust ? Format::rust : Format::markdown);
    for (Verdict* verdict : verdicts) {
      // A relative URL starts at a page that only rustdoc makes, but `--map-url` may know others.
      if (verdict->is_url && is_http_url(verdict->link.target)) {
        const bool doubtful = verdict->resolution.doubtful;
        verdict->resolution =
            draft_links(run_).resolve(verdict->link.target, {.document = file.path});
        verdict->resolution.doubtful |= doubtful;
      }
      judge.judge(verdict->link, verdict->resolution);
    }
  }

  const Context& run_;
  Workspace workspace_;
  std::map<std::string, Subject> subjects_;
  Crates crates_;
};

} // namespace
} // namespace doclint::rust

namespace doclint {

std::unique_ptr<Renderer> make_rustdoc_renderer(const Context& run) {
  return std::make_unique<rust::RustdocRenderer>(run);
}

} // namespace doclint
