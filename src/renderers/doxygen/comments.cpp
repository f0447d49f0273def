#include "comments.h"

#include "doclint/syntax/c/comments.h"
#include "doclint/syntax/c/outline.h"
#include "doclint/syntax/markdown/front_matter.h"

#include <algorithm>

namespace doclint::doxygen {
namespace {

class LinkList : public Sink {
public:
  explicit LinkList(std::vector<Link>& links) : links_(links) {}
  void refer(Link link) override { links_.push_back(std::move(link)); }

private:
  std::vector<Link>& links_;
};

void parse_into(Comment& comment, const MappedText& text, const Syntax& syntax) {
  LinkList list(comment.links);
  comment.declarations = parse_doxygen(text, list, syntax);
}

bool is_enabled(const std::string& condition, const Config& config) {
  const auto sections = config.list("ENABLED_SECTIONS");
  return condition == internal_section ? config.is_on("INTERNAL_DOCS")
                                       : std::ranges::find(sections, condition) != sections.end();
}

/// What `\cond`, `\if` and `\internal` hide, in order.
std::vector<Span> hidden_spans(std::span<const Comment> comments, const Config& config,
                               std::size_t file_size) {
  std::vector<Span> hidden;
  std::vector<bool> open; // whether each open section is the one that started to hide
  bool is_hiding = false;
  for (const Comment& comment : comments) {
    for (const Declaration& each : comment.declarations) {
      if (each.kind == DeclarationKind::hide) {
        open.push_back(!is_hiding && !is_enabled(each.name, config));
        if (open.back()) {
          hidden.emplace_back(each.span.begin, file_size);
          is_hiding = true;
        }
      } else if (each.kind == DeclarationKind::show && !open.empty()) {
        if (open.back()) {
          hidden.back().end = std::max(hidden.back().begin, each.span.begin);
          is_hiding = false;
        }
        open.pop_back();
      }
    }
  }
  return hidden;
}

/// Sets aside the links in hidden text. Its labels stay defined, since a build often enables
/// sections outside the Doxyfile.
void hide_links(std::span<const Span> hidden, std::vector<Comment>& comments) {
  if (hidden.empty()) {
    return;
  }
  for (Comment& comment : comments) {
    std::erase_if(comment.links, [&](const Link& link) {
      const Span* around = is_wrong_anywhere(link) ? nullptr : span_around(link.span.begin, hidden);
      if (around != nullptr && needs_resolution(link.kind)) {
        comment.hidden_links.push_back({link, around->begin});
      }
      return around != nullptr;
    });
  }
}

} // namespace

std::vector<Comment> read_comments(std::string_view path, std::string_view text,
                                   const Project& project, Coverage* coverage) {
  std::vector<Comment> comments;
  if (project.setup.is_markdown(path)) {
    Syntax syntax = project.syntax;
    syntax.is_page = true;
    const std::size_t start = front_matter(text).size();
    comments.push_back({.span = {0, text.size()}});
    parse_into(comments.back(), MappedText::view(text.substr(start), start), syntax);
  } else {
    for (const DocComment& each : c_doc_comments(text)) {
      Comment comment{.span = each.span, .trailing = each.trailing};
      parse_into(comment, each.text, project.syntax);
      if (coverage != nullptr && std::ranges::any_of(each.text.text(), is_word)) {
        coverage->comments.push_back({each.span, each.trailing});
      }
      if (!comment.links.empty() || !comment.declarations.empty()) {
        comments.push_back(std::move(comment));
      }
    }
    if (!comments.empty()) {
      hide_links(c_disabled_spans(text, project.syntax.defined), comments);
    }
  }
  std::vector<Span> hidden = hidden_spans(comments, project.setup.config(), text.size());
  hide_links(hidden, comments);
  if (coverage != nullptr) {
    coverage->hidden = std::move(hidden);
    if (!project.setup.is_markdown(path)) {
      coverage->conditional = c_conditional_spans(text, project.syntax.defined);
    }
  }
  return comments;
}

std::vector<Declaration> declarations_in(std::string_view text, const Syntax& syntax) {
  Comment comment;
  parse_into(comment, MappedText::view(text), syntax);
  return std::move(comment.declarations);
}

const Span* span_around(std::uint32_t offset, std::span<const Span> spans) {
  const auto span = std::ranges::upper_bound(spans, offset, {}, &Span::end);
  return span != spans.end() && span->begin <= offset ? &*span : nullptr;
}

bool is_wrong_anywhere(const Link& link) {
  return link.kind == LinkKind::unreadable ||
         (link.role == "a" && (link.kind == LinkKind::corrupt_url || contains(link.target, '>')));
}

PageFinder::PageFinder(const std::string& path, const Comment& comment) {
  const bool is_markdown = format_of(path) == Format::markdown;
  starts_.emplace_back(0, is_markdown ? path : "");
  for (const Declaration& declaration : comment.declarations) {
    if (!is_markdown && declaration.kind == DeclarationKind::page) {
      starts_.emplace_back(declaration.span.begin, declaration.name);
    }
  }
}

const std::string& PageFinder::at(Span span) const {
  const auto after =
      std::partition_point(starts_.begin() + 1, starts_.end(),
                           [&](const auto& start) { return start.first <= span.begin; });
  return std::prev(after)->second;
}

} // namespace doclint::doxygen
