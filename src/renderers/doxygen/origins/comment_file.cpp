#include "comment_file.h"

#include "clues.h"

#include "../names.h"
#include "doclint/base/paths.h"
#include "doclint/syntax/c/outline.h"
#include "doclint/syntax/c/symbols.h"
#include "doclint/trace/words.h"

#include <algorithm>

namespace doclint::doxygen {
namespace {

/// What a command such as `\page` or `\class` makes of the text after it. Nothing for one that
/// leaves its owner as it is, and no owner where that is not known.
std::optional<std::vector<std::string>> owners_from(const Declaration& declaration,
                                                    const std::string& path) {
  const std::string& name = declaration.name;
  switch (declaration.kind) {
  case DeclarationKind::page:
  case DeclarationKind::title:
    return std::vector{page_owner(name == "mainpage" ? "index" : name)};
  case DeclarationKind::group:
    return std::vector{page_owner("group" + name), page_owner(name)};
  case DeclarationKind::file:
  case DeclarationKind::example:
    return file_owners(name.empty() || file_name_of(name) == file_name_of(path) ? path : name);
  case DeclarationKind::entity: {
    const CHead head = c_head(name);
    return std::vector<std::string>(head.names.begin(), head.names.end());
  }
  case DeclarationKind::member_list:
    return std::vector<std::string>();
  default:
    return std::nullopt;
  }
}

bool continues(const Documented& first, const Documented& second, std::string_view text) {
  return first.last_line == second.last_line && first.signature == second.signature &&
         trim(Span(first.comment.end, second.comment.begin).in(text)).empty();
}

void sort_unique(std::vector<std::string>& names) {
  std::ranges::sort(names);
  names.erase(std::unique(names.begin(), names.end()), names.end());
}

/// The named classes and enums that the text defines, in order.
std::vector<CSymbol> types_in(std::string_view text) {
  std::vector<CSymbol> symbols = c_symbols(text, {.expands_all = false}).symbols;
  std::erase_if(symbols, [](const CSymbol& each) {
    return !is_scope(each.kind) || each.kind == CKind::name_space || each.body.empty() ||
           each.name.empty();
  });
  return symbols;
}

} // namespace

std::string pool_key(std::string_view key, std::string_view owner, std::string_view scope) {
  return std::string(key).append("\n").append(owner).append("\n").append(scope);
}

CommentFile::CommentFile(std::string path, std::string text, const Project& project, bool is_input)
    : source_(std::move(path), std::move(text)), project_(project), is_input_(is_input) {
  const std::vector<CSymbol> types =
      format_of(source_.path) == Format::markdown ? std::vector<CSymbol>() : types_in(source_.text);
  for (const CSymbol& type : types) {
    for (const CReference& base : type.references) {
      if (!base.name.parts.empty()) {
        lenders_.insert(base.name.parts.back());
      }
    }
  }
  constexpr std::size_t most_scopes = 4;
  auto next_type = types.begin();
  std::vector<const CSymbol*> open;
  for (Comment& comment : read_comments(source_.path, source_.text, project)) {
    for (; next_type != types.end() && next_type->body.begin < comment.span.begin; ++next_type) {
      while (!open.empty() && open.back()->body.end <= next_type->body.begin) {
        open.pop_back();
      }
      open.push_back(&*next_type);
    }
    while (!open.empty() && open.back()->body.end <= comment.span.begin) {
      open.pop_back();
    }
    std::vector<std::string> scopes;
    for (auto type = open.rbegin(); type != open.rend() && scopes.size() < most_scopes; ++type) {
      scopes.push_back((*type)->name);
    }
    add_comment(comment, scopes);
  }
  // Only now is each description whole, as a comment may continue the one before it.
  for (trace::SourceLink& link : links_) {
    link.passage = documented(link).comment;
  }
  for (const auto& alias : project.syntax.aliases) {
    alias_words_ += links_.empty() ? "" : trace::visible_words(alias.second) + ' ';
  }
}

Documented CommentFile::declaration_beside(const Comment& comment) const {
  const std::string_view text = source_.text;
  Span code(comment.span.end, text.size());
  if (comment.trailing) {
    constexpr std::size_t longest_line = 400;
    const std::size_t from =
        comment.span.begin - std::min<std::size_t>(comment.span.begin, longest_line);
    const std::string_view before = trim_right(text.substr(from, comment.span.begin - from));
    code = span_within(text, before.substr(before.rfind('\n') + 1));
  }
  const CHead head = c_head(code.in(text));
  Documented beside{.first_line = source_.line_of(code.begin),
                    .last_line = source_.line_of(code.begin + head.size),
                    .comment = comment.span};
  if (!head.words.empty()) {
    // From one byte earlier, for the `~` of a destructor.
    const std::size_t begin = std::max<std::size_t>(span_within(text, head.words.front()).begin, 1);
    beside.signature = signature_of(Span(begin - 1, code.begin + head.size).in(text));
  }
  // `void Buffer::push(int)` outside its class.
  for (const std::string_view name : head.names) {
    const std::string_view rest = text.substr(span_within(text, name).end);
    if (rest.starts_with("::") || rest.starts_with('<')) {
      beside.own_scope = beside.scopes.emplace_back(name);
    }
    // An unnamed enum has no owner: Doxygen shows it by its values.
    if (!rest.starts_with("::") && name != "enum") {
      beside.owners.emplace_back(name);
    }
  }
  return beside;
}

void CommentFile::add_comment(Comment& comment, const std::vector<std::string>& scopes) {
  if (comment.links.empty()) {
    return;
  }
  const bool is_markdown = format_of(source_.path) == Format::markdown;
  // Each part of the comment starts at a command that names its owner.
  std::vector<std::pair<std::uint32_t, std::size_t>> parts;
  for (const Declaration& declaration : comment.declarations) {
    if (auto owners = owners_from(declaration, source_.path);
        owners && (!is_markdown || parts.empty())) {
      documented_.push_back({.owners = std::move(*owners), .comment = comment.span});
      parts.emplace_back(parts.empty() ? 0 : declaration.span.begin, documented_.size() - 1);
    }
  }
  if (parts.empty()) {
    Documented beside =
        is_markdown ? Documented{.comment = comment.span} : declaration_beside(comment);
    // A `//!` brief and the `/*! */` after it are one description.
    if (!documented_.empty() && !comment.trailing &&
        continues(documented_.back(), beside, source_.text)) {
      documented_.back().comment.end = comment.span.end;
    } else {
      documented_.push_back(std::move(beside));
    }
    parts.emplace_back(0, documented_.size() - 1);
  }
  for (const auto& [start, description] : parts) {
    Documented& part = documented_[description];
    if (is_markdown) {
      std::ranges::move(file_owners(source_.path), std::back_inserter(part.owners));
      if (file_name_of(project_.setup.config().value("USE_MDFILE_AS_MAINPAGE", "README.md")) ==
          file_name_of(source_.path)) {
        part.owners.push_back(page_owner("index"));
      }
    }
    if (!scopes.empty()) {
      part.scopes = scopes;
      part.own_scope = scopes.front();
    }
    sort_unique(part.owners);
    sort_unique(part.scopes);
  }
  for (Link& link : comment.links) {
    const auto after = std::partition_point(parts.begin() + 1, parts.end(), [&](const auto& part) {
      return part.first <= link.span.begin;
    });
    add_link(std::move(link), std::prev(after)->second);
  }
}

void CommentFile::add_link(Link link, std::size_t description) {
  if (link.role == "copydoc") {
    lenders_.insert({name_parts(link.target).back(), page_owner(link.target)});
  }
  const std::string key = key_of(link, source_.text);
  if (key.empty()) {
    return;
  }
  const Documented& subject = documented_[description];
  links_.push_back(
      {.file = &source_,
       .target = std::move(link.target),
       .span = link.span,
       .passage = subject.comment,
       .uses = link.form == LinkForm::definition ? trace::Uses::definition : trace::Uses::one,
       .kind = link.kind,
       .description = description});
  pools_[pool_key(key)].push_back(&links_.back());
  if (subject.owners.empty()) {
    pools_[pool_key(key, no_owner)].push_back(&links_.back());
  }
  for (const std::string& owner : subject.owners) {
    pools_[pool_key(key, owner)].push_back(&links_.back());
    for (const std::string& scope : subject.scopes) {
      pools_[pool_key(key, owner, scope)].push_back(&links_.back());
    }
  }
}

} // namespace doclint::doxygen
