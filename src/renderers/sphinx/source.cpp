#include "source.h"
#include "doclint/links/draft_links.h"

#include "doclint/base/paths.h"
#include "doclint/base/slugs.h"
#include "doclint/base/url.h"
#include "doclint/core/limits.h"
#include "doclint/fs/file_system.h"
#include "doclint/syntax/html/html.h"
#include "doclint/syntax/markdown/markdown.h"
#include "doclint/syntax/rst/reader.h"

#include <fmt/core.h>

#include <cstring>

namespace doclint::sphinx {
namespace {

/// Adds what the HTML or Markdown inside a document holds to that document.
class EmbeddedSink final : public Sink {
public:
  EmbeddedSink(rst::Document& document, std::uint32_t file, Dialect host)
      : document_(document), file_(file), host_(host) {}

  void embed(const MappedText& text, Dialect dialect) override {
    EmbeddedSink inner(document_, file_, dialect == Dialect::myst ? Dialect::myst : host_);
    inner.is_html_ = dialect == Dialect::html;
    if (inner.is_html_) {
      parse_html(text, host_, inner);
    } else {
      parse_markdown(text, Dialect::myst, inner);
    }
  }
  void refer(Link link) override {
    const rst::Lookup lookup = lookup_of(link);
    document_.references.push_back({std::move(link), lookup, file_});
  }
  void define(std::string_view anchor, Span span) override {
    document_.definitions.push_back({rst::Defines::id, std::string(anchor), {}, span, file_});
  }

private:
  rst::Lookup lookup_of(const Link& link) const {
    if (link.kind == LinkKind::link) {
      return is_html_ ? rst::Lookup::url : rst::Lookup::markdown_link;
    }
    if (link.kind == LinkKind::resource) {
      return is_html_ ? rst::Lookup::url : rst::Lookup::image;
    }
    return link.kind == LinkKind::bare_url ? rst::Lookup::url : rst::Lookup::none;
  }

  rst::Document& document_;
  std::uint32_t file_;
  Dialect host_;
  bool is_html_ = false;
};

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
  SourceReader(const Context& run, std::string path, std::string text, const Project* project)
      : run_(run), project_(project),
        reader_(source_->document, *this,
                project != nullptr ? project->config().default_role : "") {
    add_file(std::move(path), std::move(text));
  }

  std::unique_ptr<Source> document() {
    const MappedText text = MappedText::view(source_->texts.front());
    chain_.emplace_back(0, Span(0, text.size()));
    read_setting(&Config::prolog);
    is_myst_ = format_of(source_->path()) == Format::markdown;
    if (is_myst_) {
      reader_.read_myst(text, 0);
    } else {
      reader_.read_rst(text, 0);
    }
    return finish();
  }

  std::unique_ptr<Source> blocks(std::span<const EmbeddedRst> blocks) {
    source_->is_embedded = true;
    read_setting(&Config::prolog);
    for (const EmbeddedRst& block : blocks) {
      reader_.read_rst(block.text, 0);
    }
    return finish();
  }

  void embed(const MappedText& text, Dialect dialect, std::uint32_t file) override {
    EmbeddedSink(source_->document, file, is_myst_ ? Dialect::myst : Dialect::rst)
        .embed(text, dialect);
  }

  void include(const rst::Include& include) override {
    source_->document.references.push_back(include.path);
    const bool is_markup = include.content != rst::Include::Content::literal;
    if (!is_markup && !include.start && !include.end) {
      return;
    }
    const std::optional<std::uint32_t> file = open(include.path, is_markup);
    const std::optional<Span> part =
        file ? chosen_part(source_->texts[*file], include) : std::nullopt;
    if (!is_markup || !part || !may_enter(include.path, *file, *part)) {
      return;
    }
    const MappedText text = MappedText::view(part->in(source_->texts[*file]), part->begin);
    chain_.emplace_back(*file, *part);
    if (include.content == rst::Include::Content::myst) {
      reader_.read_myst(text, *file);
    } else {
      reader_.read_rst(text, *file);
    }
    chain_.pop_back();
  }

private:
  std::uint32_t add_file(std::string path, std::string text) {
    const auto file = static_cast<std::uint32_t>(source_->texts.size());
    files_.emplace(path, file);
    source_->document.files.push_back(std::move(path));
    source_->texts.push_back(std::move(text));
    return file;
  }

  void read_setting(std::string Config::* setting) {
    if (project_ != nullptr && !(project_->config().*setting).empty()) {
      const std::uint32_t file = add_file("", project_->config().*setting);
      reader_.read_rst(MappedText::view(source_->texts[file]), file);
    }
  }

  std::unique_ptr<Source> finish() {
    read_setting(&Config::epilog);
    source_->targets.emplace(source_->document);
    return std::move(source_);
  }

  void refuse(rst::Reference include, std::string reason) {
    include.link.kind = LinkKind::unreadable;
    include.link.advice = std::move(reason);
    source_->verdicts.push_back({std::move(include), {}});
  }

  /// A file that is missing is reported like any other, when the document is checked.
  std::optional<std::uint32_t> open(const rst::Reference& include, bool is_markup) {
    const std::string& written = include.link.target;
    bool& is_complete = source_->document.names_complete;
    if (has_template_syntax(written) || (source_->is_embedded && !written.starts_with('/'))) {
      is_complete &= !is_markup;
      return std::nullopt;
    }
    const std::string path =
        project_ != nullptr ? project_->path_from(source_->path(), written)
                            : join_path(parent_of(source_->document.files[include.file]), written);
    if (const auto known = files_.find(path); known != files_.end()) {
      return known->second;
    }
    if (run_.tree().exists(path) && !run_.may_quote(path)) {
      is_complete &= !is_markup;
      return std::nullopt;
    }
    try {
      return add_file(path, run_.files().read_text(path));
    } catch (const FileError& error) {
      if (project_ != nullptr && project_->tree().is_file(path) && is_markup) {
        refuse(include, fmt::format("{} cannot be read: {}", written, error.what()));
        is_complete = false;
      } else if (project_ != nullptr && project_->is_generated(path)) {
        is_complete &= !is_markup;
      }
      return std::nullopt;
    }
  }

  /// Where the text of `marker` stands in `part`; if nowhere, that is a finding.
  std::optional<Span> find_marker(std::string_view text, Span part, const rst::Reference& marker,
                                  const rst::Include& include) {
    const std::string& wanted = marker.link.target;
    const void* place =
        ::memmem(text.data() + part.begin, part.size(), wanted.data(), wanted.size());
    if (place != nullptr) {
      return span_within(text, {static_cast<const char*>(place), wanted.size()});
    }
    source_->verdicts.push_back(
        {marker,
         {.outcome = Outcome::missing_anchor,
          .problem = fmt::format("{} does not hold the :{}: text \"{}\"{}",
                                 include.path.link.target, marker.link.role, wanted,
                                 part.begin > 0 ? " after the chosen start" : "")}});
    return std::nullopt;
  }

  std::optional<Span> chosen_part(std::string_view text, const rst::Include& include) {
    Span part = chosen_lines(text, include);
    if (include.start) {
      const std::optional<Span> start = find_marker(text, part, *include.start, include);
      if (!start) {
        return std::nullopt;
      }
      part.begin = include.start->link.role == "start-at" ? start->begin : start->end;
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
  bool may_enter(const rst::Reference& include, std::uint32_t file, Span part) {
    if (std::ranges::find(chain_, std::pair(file, part)) != chain_.end()) {
      refuse(include,
             fmt::format("circular include: {} is already being read", include.link.target));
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
    source_->document.names_complete = false;
    return false;
  }

  std::unique_ptr<Source> source_ = std::make_unique<Source>();
  const Context& run_;
  const Project* project_;
  rst::Reader reader_;
  StringMap<std::uint32_t> files_;
  std::vector<std::pair<std::uint32_t, Span>> chain_;
  std::size_t included_size_ = 0;
  bool is_myst_ = false;
};

} // namespace

std::unique_ptr<Source> read_document(const Context& run, std::string path, std::string text,
                                      const Project* project) {
  return SourceReader(run, std::move(path), std::move(text), project).document();
}

std::unique_ptr<Source> read_blocks(const Context& run, std::string path, std::string text,
                                    std::span<const EmbeddedRst> blocks, const Project* project) {
  return SourceReader(run, std::move(path), std::move(text), project).blocks(blocks);
}

std::vector<EmbeddedRst> rst_blocks_of(std::string_view code) {
  std::vector<EmbeddedRst> blocks;
  const auto holds = [&](std::string_view word) {
    return ::memmem(code.data(), code.size(), word.data(), word.size()) != nullptr;
  };
  if (holds("endrst") || holds("embed:rst")) {
    for (const DocComment& comment : c_doc_comments(code)) {
      std::ranges::move(embedded_rst(comment), std::back_inserter(blocks));
    }
  }
  return blocks;
}

PageAnchors page_anchors(const rst::Document& document, Host host) {
  PageAnchors anchors{.file = document.files.front(),
                      .doubt = draft_doubt(document.ids_complete && document.names_complete)};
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
