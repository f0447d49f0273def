#include "source.h"

#include "doclint/base/byte_search.h"
#include "doclint/base/paths.h"
#include "doclint/base/slugs.h"
#include "doclint/base/url.h"
#include "doclint/core/limits.h"
#include "doclint/fs/file_system.h"
#include "doclint/links/absent_files.h"
#include "doclint/links/notebooks.h"
#include "doclint/syntax/rst/reader.h"
#include "embedded.h"
#include "shared_part.h"

#include <fmt/format.h>

#include <cstring>

namespace doclint::sphinx {
namespace {

/// The lines that `:start-line:` and `:end-line:` choose, as a slice of Python's does.
Span chosen_lines(std::string_view text, const rst::Include& include) {
  if (!include.start_line && !include.end_line) {
    return {0, text.size()};
  }
  const std::vector<std::string_view> lines = split(text, '\n');
  const long count = std::ssize(lines) - (lines.back().empty() ? 1 : 0);
  const auto offset_of = [&](long line) -> std::size_t {
    line = std::max(line < 0 ? line + count : line, 0L);
    return line < count ? span_within(text, lines[static_cast<std::size_t>(line)]).begin
                        : text.size();
  };
  const std::size_t begin = offset_of(include.start_line.value_or(0));
  return {begin, std::max(begin, offset_of(include.end_line.value_or(count)))};
}

class SourceReader final : public rst::Surroundings {
public:
  SourceReader(const Context& run, Source& source, const Includes* includes)
      : run_(run), source_(source), includes_(includes),
        project_(includes != nullptr ? &includes->project : nullptr),
        reader_(source.document, *this,
                project_ != nullptr ? project_->config().default_role : "") {}

  void read_document(std::string path, std::string content) {
    add_own_file(std::move(path), std::move(content));
    const MappedText text = MappedText::view(source_.texts.front());
    chain_.emplace_back(0, Span(0, text.size()));
    read_setting(&Config::prolog);
    source_.markup = markup_of(project_, source_.path());
    is_myst_ = source_.markup == Markup::myst;
    if (source_.path().ends_with(".nblink")) {
      follow_nblink(text.text());
    } else if (source_.markup == Markup::nbsphinx) {
      source_.notebook = std::make_unique<Notebook>(notebook_of_markdown(text.text()));
      read_cells();
    } else if (is_myst_) {
      reader_.read_myst(text, 0);
    } else {
      reader_.read_rst(text, 0);
    }
    finish();
  }

  void read_document(std::string path, Notebook notebook) {
    source_.markup = markup_of(project_, path);
    is_myst_ = source_.markup == Markup::myst;
    add_notebook(std::move(path), std::move(notebook));
    chain_.emplace_back(0, Span(0, source_.texts.front().size()));
    read_setting(&Config::prolog);
    read_cells();
    finish();
  }

  void read_blocks(std::string path, std::string code, std::span<const EmbeddedRst> blocks) {
    add_own_file(std::move(path), std::move(code));
    source_.is_embedded = true;
    read_setting(&Config::prolog);
    for (const EmbeddedRst& block : blocks) {
      reader_.read_rst(block.text, 0);
    }
    finish();
  }

  void embed(const MappedText& text, Dialect dialect, std::uint32_t file) override {
    read_embedded(text, dialect, source_.document, file, is_myst_ ? Dialect::myst : Dialect::rst);
  }

  bool adds_object_type(std::string_view directive) const override {
    return project_ != nullptr && std::ranges::count(project_->config().object_types, directive,
                                                     &ObjectType::directive) > 0;
  }

  void include(const rst::Include& include) override {
    source_.document.links.push_back(include.path);
    const bool is_markup = include.content != rst::Include::Content::literal;
    if (!is_markup && !include.start && !include.end) {
      return;
    }
    // Spans in a notebook index its cells, and not the JSON that an include takes.
    if (is_notebook(include.path.target)) {
      if (is_markup) {
        leave_unread(include.path, Reason::unread_text);
      }
      return;
    }
    const std::optional<std::uint32_t> file = open(include.path, is_markup);
    const std::optional<Span> part =
        file ? chosen_part(source_.texts[*file], include) : std::nullopt;
    if (!is_markup || !part || !may_enter(include.path, *file, *part)) {
      return;
    }
    chain_.emplace_back(*file, *part);
    source_.included_markup.insert(*file);
    if (include.content == rst::Include::Content::myst) {
      reader_.read_myst(text_of(*file, *part), *file);
    } else {
      splice(*file, *part);
    }
    chain_.pop_back();
  }

private:
  std::uint32_t add_file(std::string path, std::string_view text) {
    const auto file = static_cast<std::uint32_t>(source_.texts.size());
    files_.emplace(path, file);
    source_.document.files.push_back(std::move(path));
    source_.texts.push_back(text);
    return file;
  }

  std::uint32_t add_own_file(std::string path, std::string text) {
    return add_file(std::move(path), source_.own_texts.emplace_back(std::move(text)));
  }

  void add_notebook(std::string path, Notebook notebook) {
    source_.notebook = std::make_unique<Notebook>(std::move(notebook));
    source_.notebook_file = add_file(std::move(path), source_.notebook->text.text());
  }

  void read_cells() {
    if (source_.markup == Markup::nbsphinx) {
      read_nbsphinx_cells(*source_.notebook, reader_, source_.document, source_.notebook_file);
    } else {
      read_myst_cells(*source_.notebook, reader_, source_.notebook_file);
    }
  }

  /// A notebook that is missing is reported at the links to this document.
  void follow_nblink(std::string_view json) {
    source_.nblink = read_nblink(json);
    const std::string path = join_path(parent_of(source_.path()), source_.nblink->path);
    try {
      if (is_notebook(path) && run_.tree().is_file(path) && run_.may_quote(path)) {
        add_notebook(path, consult_notebook(run_.files(), path));
        source_.included_markup.insert(source_.notebook_file);
        read_cells();
      }
    } catch (const FileError&) { // NOLINT(bugprone-empty-catch): it is reported as an input
    }
    if (!source_.notebook) {
      source_.document.unread_text = Doubt{Reason::unread_text, {source_.path()}};
    }
  }

  MappedText text_of(std::uint32_t file, Span part) const {
    return MappedText::view(part.in(source_.texts[file]), part.begin);
  }

  void read_setting(MarkupSetting Config::* member) {
    if (project_ != nullptr && !(project_->config().*member).text.empty()) {
      const MarkupSetting& setting = project_->config().*member;
      const std::uint32_t file = add_file("", setting.text);
      source_.document.settings.emplace(file, setting.place);
      splice(file, {0, setting.text.size()});
    }
  }

  void finish() {
    read_setting(&Config::epilog);
    source_.targets.emplace(source_.document, std::move(shared_targets_));
  }

  /// Adds a stretch of RST to the document, without parsing it again if that can be avoided.
  void splice(std::uint32_t file, Span part) {
    constexpr std::size_t most_shared_parts = 16; // a name is looked up in each of them
    const SharedPart* shared = nullptr;
    if (includes_ != nullptr && reader_.is_between_blocks() &&
        shared_targets_.size() < most_shared_parts) {
      // The project holds each text once, so its address names it.
      const std::string key = fmt::format(
          "{} {} {} {}", static_cast<const void*>(source_.texts[file].data() + part.begin),
          part.size(), is_myst_, reader_.default_role());
      shared = includes_->parts
                   .get(key,
                        [&] {
                          return parse_shared_part(run_, source_, file, part,
                                                   is_myst_ ? Dialect::myst : Dialect::rst,
                                                   reader_.default_role());
                        })
                   .get();
    }
    if (shared != nullptr) {
      take(*shared, file);
    } else {
      reader_.read_rst(text_of(file, part), file);
    }
  }

  void take(const SharedPart& shared, std::uint32_t file) {
    rst::Document& document = source_.document;
    const rst::Document& rest = shared.rest;
    source_.shared_parts.emplace(file, &shared);
    shared_targets_.push_back({&*shared.common.targets, document.definitions.size()});
    for (const rst::Definition& definition : rest.definitions) {
      document.definitions.emplace_back(definition).file = file;
    }
    for (const rst::DocumentLink& link : rest.links) {
      rst::DocumentLink& own = document.links.emplace_back(link);
      own.file = file;
      own.enclosing = reader_.enclosing_record();
      own.records_before = static_cast<std::uint32_t>(document.records.size());
    }
    document.add_traits(rest);
    reader_.set_default_role(shared.default_role);
  }

  void leave_unread(const rst::DocumentLink& include, Reason reason) {
    rst::Document& document = source_.document;
    rst::keep_first(document.unread_text,
                    Doubt{reason, document.place_of(include.file, include.span)});
  }

  void refuse(rst::DocumentLink include, std::string reason) {
    include.kind = LinkKind::unreadable;
    include.advice = std::move(reason);
    source_.early_links.push_back({std::move(include)});
  }

  /// A file that is missing is reported like any other, when the document is checked.
  std::optional<std::uint32_t> open(const rst::DocumentLink& include, bool is_markup) {
    const std::string& written = include.target;
    const auto give_up = [&](Reason reason) {
      if (is_markup) {
        leave_unread(include, reason);
      }
      return std::nullopt;
    };
    if (has_template_syntax(written) || (source_.is_embedded && !written.starts_with('/'))) {
      return give_up(has_template_syntax(written) ? Reason::placeholder : Reason::unknown_page);
    }
    const std::string path =
        project_ != nullptr ? project_->path_from(source_.path(), written)
                            : join_path(parent_of(source_.document.files[include.file]), written);
    if (const auto known = files_.find(path); known != files_.end()) {
      return known->second;
    }
    if (run_.tree().exists(path) && !run_.may_quote(path)) {
      return give_up(Reason::unread_text);
    }
    try {
      const auto read = [&] { return run_.files().read_text(path); };
      return includes_ != nullptr ? add_file(path, includes_->texts.get(path, read))
                                  : add_own_file(path, read());
    } catch (const FileError& error) {
      if (project_ != nullptr && project_->tree().is_file(path) && is_markup) {
        refuse(include, fmt::format("{} cannot be read: {}", written, error.what()));
        return give_up(Reason::unread_text);
      }
      if (is_markup && !run_.tree().exists(path)) {
        rst::keep_first(source_.document.unread_text,
                        either(doubt_of_absence(run_, path),
                               project_ != nullptr ? project_->generates(path) : std::nullopt));
      }
      return std::nullopt;
    }
  }

  /// Where the text of `marker` stands in `part`; if nowhere, that is a finding.
  std::optional<Span> find_marker(std::string_view text, Span part, const rst::DocumentLink& marker,
                                  const rst::Include& include) {
    const std::string& wanted = marker.target;
    const void* place =
        ::memmem(text.data() + part.begin, part.size(), wanted.data(), wanted.size());
    if (place != nullptr) {
      return span_within(text, {static_cast<const char*>(place), wanted.size()});
    }
    source_.early_links.push_back(
        {marker, dead({.fault = Fault::missing_anchor,
                       .message = fmt::format("{} does not hold the :{}: text \"{}\"{}",
                                              include.path.target, marker.role, wanted,
                                              part.begin > 0 ? " after the chosen start" : "")})});
    return std::nullopt;
  }

  std::optional<Span> chosen_part(std::string_view text, const rst::Include& include) {
    Span part = chosen_lines(text, include);
    if (include.start) {
      const std::optional<Span> start = find_marker(text, part, *include.start, include);
      if (!start) {
        return std::nullopt;
      }
      part.begin = include.start->role == "start-at" ? start->begin : start->end;
    }
    if (include.end) {
      const std::optional<Span> end = find_marker(text, part, *include.end, include);
      if (!end) {
        return std::nullopt;
      }
      part.end = end->begin;
    }
    return part;
  }

  /// A file may include another part of itself.
  bool may_enter(const rst::DocumentLink& include, std::uint32_t file, Span part) {
    if (std::ranges::find(chain_, std::pair(file, part)) != chain_.end()) {
      refuse(include, fmt::format("circular include: {} is already being read", include.target));
      return false;
    }
    constexpr std::size_t least_cost = 1024; // or empty files could multiply without end
    const bool was_within_limit = included_size_ <= max_included_size;
    included_size_ += std::max(part.size(), least_cost);
    if (chain_.size() > max_include_depth) {
      refuse(include, fmt::format("includes are nested more than {} deep", max_include_depth));
    } else if (included_size_ <= max_included_size) {
      return true;
    } else if (was_within_limit) {
      refuse(include, fmt::format("this document includes more than {} MiB in all",
                                  max_included_size >> 20U));
    }
    leave_unread(include, Reason::unread_text);
    return false;
  }

  const Context& run_;
  Source& source_;
  const Includes* includes_;
  const Project* project_;
  rst::Reader reader_;
  StringMap<std::uint32_t> files_;
  std::vector<std::pair<std::uint32_t, Span>> chain_;
  std::vector<rst::SharedTargets> shared_targets_;
  std::size_t included_size_ = 0;
  bool is_myst_ = false;
};

} // namespace

std::unique_ptr<Source> read_document(const Context& run, std::string path, std::string text,
                                      const Includes* includes) {
  auto source = std::make_unique<Source>();
  SourceReader(run, *source, includes).read_document(std::move(path), std::move(text));
  return source;
}

std::unique_ptr<Source> read_document(const Context& run, std::string path, Notebook notebook,
                                      const Includes& includes) {
  auto source = std::make_unique<Source>();
  SourceReader(run, *source, &includes).read_document(std::move(path), std::move(notebook));
  return source;
}

std::unique_ptr<Source> read_blocks(const Context& run, std::string path, std::string text,
                                    std::span<const EmbeddedRst> blocks, const Includes* includes) {
  auto source = std::make_unique<Source>();
  SourceReader(run, *source, includes).read_blocks(std::move(path), std::move(text), blocks);
  return source;
}

std::vector<EmbeddedRst> rst_blocks_of(std::string_view code) {
  std::vector<EmbeddedRst> blocks;
  if (find_rare(code, "endrst") != npos || find_rare(code, "embed:rst") != npos) {
    for (const DocComment& comment : c_doc_comments(code)) {
      std::ranges::move(embedded_rst(comment), std::back_inserter(blocks));
    }
  }
  return blocks;
}

PageAnchors page_anchors(const rst::Document& document, Host host) {
  PageAnchors anchors{.file = document.files.front(),
                      .doubt =
                          either(document.unknown_ids, document.api_ids, document.unread_text)};
  StringMap<std::size_t> repeats;
  for (const rst::Definition& definition : document.definitions) {
    if (std::string id = rst::id_of(definition); !id.empty()) {
      anchors.ids.insert(std::move(id));
    }
    // GitHub gives a heading an id of its own beside that of docutils.
    if (host == Host::github && definition.kind == rst::Defines::title) {
      const std::string slug = github_slug(definition.name);
      const std::size_t earlier = repeats[slug]++;
      anchors.ids.insert(earlier == 0 ? slug : fmt::format("{}-{}", slug, earlier));
    }
  }
  return anchors;
}

} // namespace doclint::sphinx
