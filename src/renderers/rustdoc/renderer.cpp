#include "doc_links.h"
#include "github_view.h"
#include "tracer.h"
#include "workspace.h"

#include "doclint/base/paths.h"
#include "doclint/base/url.h"
#include "doclint/core/limits.h"
#include "doclint/core/renderer.h"
#include "doclint/links/links.h"
#include "doclint/trace/sources_near.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

namespace doclint::rust {
namespace {

/// An input, with the crates that judge it.
struct Subject {
  const Input* input;
  std::set<const Crate*> crates{};
};

DocLink past_limit(const LoadedFile& file, Span span, std::string reason) {
  return {&file, {.kind = LinkKind::unreadable, .span = span, .advice = std::move(reason)}};
}

/// Two crates or two builds may each resolve one link. The gravest result sorts first.
auto rank_of(const DocLink& found) {
  static const Problem none{};
  const Problem* problem = found.resolution ? found.resolution->problem() : nullptr;
  const bool is_fine = needs_resolution(found.link.kind) && problem == nullptr;
  const Problem& wording = problem != nullptr ? *problem : none;
  // What holds in the judged build needs no note about another build.
  const bool is_settled = !found.doubt && (!is_fine || found.is_github_view ||
                                           (found.resolution && found.resolution->holds()));
  return std::tuple(found.link.span, !is_settled, is_fine, found.doubt.has_value(), wording.is_mild,
                    !found.is_github_view, found.link.kind,
                    found.link.spelling != Spelling::uneditable, std::string_view(wording.message),
                    std::string_view(wording.suggestion), std::string_view(wording.help));
}

class RustdocRenderer : public Renderer {
public:
  explicit RustdocRenderer(const Context& run) : run_(run), workspace_(run) {}

  Claim claim(const Input& input) override {
    const NamedRenderer* named = run_.settings().renderer_of(input.path());
    const bool is_for_site = named != nullptr && named->name != "github";
    const bool is_ours =
        input.format == Format::rust || (input.format == Format::markdown && !is_for_site &&
                                         !workspace_.crates_including(input.path()).empty());
    return is_ours ? Claim::sole : Claim::none;
  }

  void check(std::span<const Input> inputs) override {
    find_subjects(inputs);
    const std::vector<std::pair<const Crate*, const ItemDocs*>> documents = documents_to_review();
    std::vector<std::vector<DocLink>> reviews(documents.size());
    run_.for_each(documents.size(), [&](std::size_t i) {
      const Crate& crate = *documents[i].first;
      const ItemDocs& docs = *documents[i].second;
      reviews[i] = links_in(run_, crate, docs);
      add_missing_includes(docs, reviews[i]);
      // The baseline must learn that an included file was read, also if it has no link left.
      for (const DocPart& part : docs.parts) {
        if (part.file != part.host && reports_part(crate, part)) {
          run_.report({part.file->path, part.file->text, Format::markdown});
        }
      }
      std::erase_if(reviews[i], [&](const DocLink& v) { return !reports(crate, docs, *v.file); });
    });
    reviews.push_back(links_of_whole_files());
    report_by_file(reviews);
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
    // Loading a crate takes one thread, so the files are first parsed in parallel.
    std::vector<const LoadedFile*> files(inputs.size());
    run_.for_each(inputs.size(), [&](std::size_t i) {
      files[i] = workspace_.source(inputs[i].path(), use_of(inputs[i]));
      if (files[i] == nullptr) {
        run_.read(inputs[i]); // reports the cause
        return;
      }
      run_.accept("");
      // A file without links may still hold a suppression comment, which is then unused.
      run_.report({files[i]->path, files[i]->text, inputs[i].format});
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
        subject.crates.insert(crates[i].begin(), crates[i].end());
      }
    }
  }

  const Subject* subject_in(const Crate& crate, const LoadedFile& file) const {
    const auto subject = subjects_.find(file.path);
    return subject != subjects_.end() && subject->second.crates.contains(&crate) ? &subject->second
                                                                                 : nullptr;
  }

  /// An included file is checked with the file that includes it, if it would otherwise be skipped:
  /// the README above a named `src`, or a file that is no input by its extension.
  bool reports_part(const Crate& crate, const DocPart& part) const {
    if (subject_in(crate, *part.file) != nullptr) {
      return true;
    }
    const Subject* host = part.file != part.host ? subject_in(crate, *part.host) : nullptr;
    return host != nullptr && (host->input->named_directory != nullptr ||
                               format_of(part.file->path) != Format::markdown);
  }

  bool reports(const Crate& crate, const ItemDocs& docs, const LoadedFile& file) const {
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

  void add_missing_includes(const ItemDocs& docs, std::vector<DocLink>& links) const {
    for (const UnreadInclude& include : docs.unread) {
      if (run_.tree().exists(include.path)) {
        continue;
      }
      Problem missing =
          links_of(run_).missing_file(include.literal, include.path, parent_of(include.host->path));
      missing.path = include.path;
      links.push_back({include.host,
                       {.kind = LinkKind::resource,
                        .dialect = Dialect::rustdoc,
                        .target = std::string(include.literal),
                        .span = span_within(include.host->text, include.literal),
                        .role = "include"},
                       dead(std::move(missing)),
                       include.doubt});
    }
  }

  std::vector<DocLink> links_of_whole_files() {
    std::vector<DocLink> links;
    for (const auto& [path, subject] : subjects_) {
      const LoadedFile& file = *workspace_.source(path, use_of(*subject.input));
      if (subject.input->format == Format::markdown) {
        std::ranges::move(links_on_github(run_, file, run_.root_for(*subject.input)),
                          std::back_inserter(links));
      } else if (file.outline.too_deep) {
        links.push_back(past_limit(file, *file.outline.too_deep,
                                   fmt::format("nested more than {} deep", max_nesting)));
      }
    }
    for (const Crate* crate : crates_) {
      for (const Unfollowed& module : crate->unfollowed()) {
        if (subject_in(*crate, *module.file) != nullptr) {
          links.push_back(past_limit(
              *module.file, module.span,
              fmt::format("modules are nested more than {} files deep", max_include_depth)));
        }
      }
    }
    return links;
  }

  void report_by_file(std::vector<std::vector<DocLink>>& reviews) {
    std::unordered_map<std::string_view, std::size_t> index_of;
    std::vector<std::vector<DocLink*>> by_file;
    for (std::vector<DocLink>& review : reviews) {
      for (DocLink& found : review) {
        const std::size_t index =
            index_of.try_emplace(found.file->path, by_file.size()).first->second;
        by_file.resize(index_of.size());
        by_file[index].push_back(&found);
      }
    }
    run_.for_each(by_file.size(), [&](std::size_t i) { report_file(by_file[i]); });
  }

  void report_file(std::vector<DocLink*>& links) {
    const LoadedFile& file = *links.front()->file;
    std::ranges::sort(links, {}, [](const DocLink* v) { return rank_of(*v); });
    const auto repeats = std::ranges::unique(
        links, [](const DocLink* a, const DocLink* b) { return a->link.span == b->link.span; });
    links.erase(repeats.begin(), repeats.end());

    const bool is_rust = format_of(file.path) == Format::rust;
    CheckedFile checked{file.path, file.text, is_rust ? Format::rust : Format::markdown};
    for (DocLink* found : links) {
      if (!needs_resolution(found->link.kind)) {
        checked.add_markup(std::move(found->link), found->doubt);
        continue;
      }
      Resolution resolution =
          found->resolution ? std::move(*found->resolution) : resolve_url(found->link.target, file);
      checked.links.push_back(
          {std::move(found->link), softened(found->doubt, std::move(resolution)), found->doubt});
    }
    run_.report(checked);
  }

  Resolution resolve_url(const std::string& url, const LoadedFile& file) const {
    if (is_http_url(url)) {
      return links_of(run_).resolve(url, {.document = file.path});
    }
    return unjudged(
        {url.starts_with("//") ? Reason::external : Reason::other_scheme, the_link_itself});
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
