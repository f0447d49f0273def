#include "doclint/history/definitions.h"

#include "doclint/base/unicode.h"
#include "doclint/syntax/c/symbols.h"
#include "doclint/syntax/formats/formats.h"
#include "doclint/syntax/html/html.h"
#include "doclint/syntax/markdown/page.h"
#include "doclint/syntax/python/outline.h"
#include "doclint/syntax/rst/rst.h"
#include "doclint/syntax/rust/outline.h"
#include "headings.h"
#include "words.h"

#include <algorithm>

namespace doclint {
namespace {

class AnchorLister : public Sink {
public:
  std::vector<std::pair<std::string, Span>> anchors;

  void refer(Link /*link*/) override {}
  void define(std::string_view anchor, Span span) override { anchors.emplace_back(anchor, span); }
  void embed(const MappedText& text, Dialect dialect) override {
    if (dialect == Dialect::html) {
      parse_html(text, dialect, *this);
    }
  }
};

std::optional<Span> find_whole_word(std::string_view text, std::string_view word,
                                    std::size_t from = 0) {
  for (std::size_t at = text.find(word, from); !word.empty() && at != npos;
       at = text.find(word, at + 1)) {
    if (!is_word(char_at(text, at - 1)) && !is_word(char_at(text, at + word.size()))) {
      return Span{at, at + word.size()};
    }
  }
  return std::nullopt;
}

/// For a term, an option, a footnote or a link definition: the line that it heads, or else the
/// place where it first stands.
std::optional<Span> find_mention(std::string_view text, std::string_view key) {
  const std::string lower = ascii_lower(text);
  const std::string word = ascii_lower(key);
  const std::optional<Span> first = find_whole_word(lower, word);
  for (auto found = first; found; found = find_whole_word(lower, word, found->end)) {
    constexpr std::size_t longest_lead = 40;
    std::string_view lead =
        Span(found->begin - std::min<std::size_t>(found->begin, longest_lead), found->begin)
            .in(text);
    lead = trim(lead.substr(lead.rfind('\n') + 1));
    const std::string_view rest = text.substr(found->end);
    if (lead.ends_with("::") || (lead.empty() && rest.starts_with('\n')) ||
        (lead.starts_with('[') && rest.starts_with("]:"))) {
      return found;
    }
  }
  return first;
}

/// Without an id that follows it.
std::string_view bare_title(std::string_view title) {
  const std::size_t brace = title.ends_with('}') ? title.rfind('{') : npos;
  return brace != npos && contains(title.substr(brace), '#') ? trim_right(title.substr(0, brace))
                                                             : title;
}

} // namespace

std::vector<DefinedName> labels_in(std::string_view text) {
  std::vector<DefinedName> labels;
  const auto add = [&](std::string_view name) {
    labels.push_back({DefinedName::Kind::label, span_within(text, name), {std::string(name)}});
  };
  for (const std::string_view line : split(text, '\n')) {
    if (const std::string_view label = label_in(line); !label.empty()) {
      add(label.size() > 2 && label.starts_with('`') ? label.substr(1, label.size() - 2) : label);
    } else if (line.find_first_of("#=:\\@") != npos) {
      for (const std::string_view name :
           runs_in(line, [](char c) { return is_word(c) || c == '-'; })) {
        if (ends_in_id_mark(line.substr(0, span_within(line, name).begin))) {
          add(name);
        }
      }
    }
  }
  return labels;
}

std::optional<std::size_t> destination_of_reference(std::string_view text, std::size_t offset) {
  const auto brackets_from = [&](std::size_t open) {
    const std::size_t close = char_at(text, open) == '[' ? text.find(']', open) : npos;
    return close != npos ? text.substr(open, close + 1 - open) : std::string_view();
  };
  const std::size_t open = text.rfind('[', offset);
  const std::string_view first = brackets_from(open);
  if (first.empty() || offset >= open + first.size() || char_at(text, open + first.size()) == '(') {
    return std::nullopt;
  }
  const std::string_view second = brackets_from(open + first.size());
  const std::string lower = ascii_lower(text);
  const std::string head = ascii_lower(second.size() > 2 ? second : first) + ':';
  const std::size_t next = lower.find(head, open);
  const std::size_t found = next != npos ? next : lower.find(head);
  const std::size_t start =
      found != npos ? text.find_first_not_of(" \t\n<", found + head.size()) : npos;
  return start != npos ? std::optional(start) : std::nullopt;
}

Definitions::Definitions(std::string_view path, std::string_view text)
    : text_(text), lines_(text), names_(labels_in(text)) {
  const std::optional<Format> format = format_of_input(path);
  if (format == Format::rust) {
    add_rust_items();
  } else if (format == Format::c_family) {
    add_c_items();
  } else if (format == Format::python) {
    add_python_items();
  } else {
    add_anchors(path);
  }
  std::ranges::stable_sort(names_, {}, &DefinedName::span);
}

void Definitions::add_anchors(std::string_view path) {
  const std::optional<Format> format = format_of(path);
  AnchorLister lister;
  if (format == Format::markdown) {
    parse_markdown_page(text_, {}, lister);
  } else if (format == Format::rst) {
    parse_rst(MappedText::view(text_), lister);
  } else if (format == Format::html) {
    parse_html(MappedText::view(text_), Dialect::html, lister);
  }
  const std::vector<std::string_view> lines = split(text_, '\n');
  std::map<std::size_t, std::size_t> by_start;
  for (std::size_t at = 0; at < names_.size(); ++at) {
    by_start.emplace(names_[at].span.begin, at);
  }
  for (auto& [id, span] : lister.anchors) {
    const std::string_view title =
        format == Format::html || by_start.contains(span.begin)
            ? ""
            : bare_title(title_at(lines, lines_.line_of(span.begin) - 1));
    const Span place = title.empty() ? span : span_within(text_, title);
    const auto [known, is_new] = by_start.emplace(place.begin, names_.size());
    if (is_new) {
      names_.push_back(
          {title.empty() ? DefinedName::Kind::anchor : DefinedName::Kind::heading, place, {}});
    }
    std::vector<std::string>& keys = names_[known->second].keys;
    keys.push_back(std::move(id));
    if (!title.empty()) {
      std::ranges::move(spellings_of_title(title), std::back_inserter(keys));
    }
  }
}

void Definitions::add_rust_items() {
  using rust::ItemKind;
  const rust::Outline outline = rust::parse_outline(text_);
  std::vector<std::pair<std::size_t, std::string_view>> scopes; // where each ends, and its name
  for (std::size_t at = 1; at < outline.items.size(); ++at) {
    const rust::Item& item = outline.items[at];
    std::erase_if(scopes, [&](const auto& scope) { return scope.first <= at; });
    if (item.kind == ItemKind::header_type && item.role == rust::HeaderRole::self_type &&
        !scopes.empty()) {
      scopes.back().second = item.path.empty() ? item.name : item.path.back();
    }
    if (item.kind <= ItemKind::macro && !item.name.empty()) {
      // Rustdoc takes a method before a field of the same name.
      Declared& declared =
          items_.emplace_back(Declared{{}, item.offset, item.kind != ItemKind::field});
      for (const auto& [end, name] : scopes) {
        declared.path.emplace_back(name);
      }
      declared.path.emplace_back(item.name);
    }
    if (item.kind <= ItemKind::impl) {
      scopes.emplace_back(item.end, item.name);
    }
  }
}

void Definitions::add_c_items() {
  const std::vector<CSymbol> symbols = c_symbols(text_, {}).symbols;
  for (const CSymbol& symbol : symbols) {
    std::vector<std::string> path;
    if (symbol.parent != c_file_scope) {
      path = items_[symbol.parent].path;
    }
    std::ranges::copy(symbol.qualifier, std::back_inserter(path));
    path.push_back(symbol.name);
    items_.push_back(
        {std::move(path), symbol.offset, !is_scope(symbol.kind) || !symbol.body.empty()});
  }
  for (const CDefine& macro : c_defines(text_)) {
    items_.push_back({{macro.name}, macro.offset, true});
  }
}

void Definitions::add_python_items() {
  const python::Outline outline = python::read_outline(text_);
  for (const python::Scope& scope : outline.scopes) {
    for (const auto& [name, bindings] : scope.names) {
      for (const python::Binding& binding : bindings) {
        const std::string qualified = scope.qualified_name + '.' + name;
        const auto parts = runs_in(qualified, [](char c) { return c != '.'; });
        items_.push_back({{parts.begin(), parts.end()},
                          binding.offset,
                          binding.kind != python::Binding::Kind::import});
      }
    }
  }
}

std::optional<Span> Definitions::find_item(std::string_view key) const {
  const std::vector<std::string_view> parts =
      runs_in(key.substr(0, key.find('(')), [](char c) { return !contains(":.", c); });
  // The item whose path shares the longest end with the key, and has the least besides.
  const auto rank = [&](const Declared& item) {
    const auto shared =
        std::mismatch(parts.rbegin(), parts.rend(), item.path.rbegin(), item.path.rend()).first -
        parts.rbegin();
    return std::tuple(shared, item.is_definite, -std::ssize(item.path));
  };
  const auto best = std::ranges::max_element(items_, {}, rank);
  if (best == items_.end() || std::get<0>(rank(*best)) == 0) {
    return std::nullopt;
  }
  return find_whole_word(text_, parts.back(), best->offset)
      .value_or(Span{best->offset, best->offset});
}

const DefinedName* Definitions::name_at(std::size_t offset) const {
  for (const Span around : {Span{offset, offset}, lines_.line_span(lines_.line_of(offset))}) {
    for (const DefinedName& name : names_) {
      if (name.span.contains(around) || (!around.empty() && around.contains(name.span))) {
        return &name;
      }
    }
  }
  return nullptr;
}

std::optional<Span> Definitions::find(std::string_view key, bool is_name) const {
  if (key.empty()) {
    return std::nullopt;
  }
  if (const std::optional<Span> item = find_item(key)) {
    return item;
  }
  // Sphinx's autosectionlabel puts the document and a colon before a title.
  for (const std::string_view part : {key, key.substr(key.find(':') + 1)}) {
    const std::string wanted = unicode_lower(part);
    const auto rank = [&](const DefinedName& name) {
      const auto is_wanted = [&](const std::string& own) { return unicode_lower(own) == wanted; };
      return std::tuple(std::ranges::any_of(name.keys, is_wanted),
                        (name.kind == DefinedName::Kind::label) == is_name,
                        is_wanted(name.keys.front()));
    };
    const auto best = std::ranges::max_element(names_, {}, rank);
    if (best != names_.end() && std::get<0>(rank(*best))) {
      return best->span;
    }
  }
  return find_mention(text_, key);
}

std::vector<Edit> Definitions::renaming(const DefinedName& name, std::string_view new_name) const {
  std::vector<Edit> edits{{name.span, std::string(new_name)}};
  const std::uint32_t line = lines_.line_of(name.span.begin);
  const Span own = lines_.line_span(line);
  if (name.kind != DefinedName::Kind::heading || trim(own.in(text_)).starts_with('#') ||
      own.end == text_.size()) {
    return edits;
  }
  const Span under = lines_.line_span(line + 1);
  // Shorter than this, a line is no underline to `title_at`.
  constexpr std::size_t shortest = 3;
  const std::size_t width =
      display_width(own.in(text_)) - display_width(name.span.in(text_)) + display_width(new_name);
  const std::string rule(std::max(width, shortest), char_at(trim(under.in(text_)), 0));
  if (line > 1 && lines_.line_span(line - 1).in(text_) == under.in(text_)) {
    edits.insert(edits.begin(), {lines_.line_span(line - 1), rule});
  }
  edits.push_back({under, rule});
  return edits;
}

} // namespace doclint
