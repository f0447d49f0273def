#include "aliases.h"

#include "pairs.h"

#include "doclint/core/limits.h"

#include <algorithm>

namespace doclint::doxygen {
namespace {

constexpr std::size_t expansion_allowance = std::size_t{1} << 20U;
constexpr std::size_t expansion_factor = 200;

struct AliasUse {
  const std::string* body = nullptr;
  std::size_t end = 0;
  std::vector<Span> arguments;
};

std::vector<Span> split_arguments(std::string_view text, Span inside, const Pairs& braces) {
  std::vector<Span> arguments;
  std::size_t begin = inside.begin;
  for (std::size_t at = begin; at < inside.end; ++at) {
    if (text[at] == '\\') {
      ++at;
    } else if (text[at] == '{' && braces.closer_of(at) != npos) {
      at = braces.closer_of(at);
    } else if (text[at] == ',') {
      arguments.emplace_back(begin, at);
      begin = at + 1;
    }
  }
  arguments.emplace_back(begin, inside.end);
  return arguments;
}

/// An alias may put one argument both into prose and where an edit would break it.
void append_uneditable(const MappedText& from, Span argument, MappedText& to) {
  for (std::size_t at = argument.begin; at < argument.end; ++at) {
    const std::string_view piece = from.text().substr(at, 1);
    if (const Span written = from.to_file(at, at + 1); written.size() == 1) {
      to.append(piece, written.begin, Spelling::uneditable);
    } else {
      to.append_decoded(piece, written);
    }
  }
}

class Expander {
public:
  Expander(const StringMap<std::string>& aliases, std::size_t size)
      : aliases_(aliases), budget_(expansion_allowance + expansion_factor * size) {}

  /// False once the budget is spent.
  bool expand(const MappedText& from, MappedText& to) {
    const std::string_view text = from.text();
    const Pairs braces(text, '{', '}');
    std::size_t copied = 0;
    for (std::size_t at = text.find_first_of("\\@"); at != npos;) {
      const AliasUse use = use_at(text, at, braces);
      if (use.body != nullptr && std::ranges::find(active_, use.body) == active_.end()) {
        to.append(from, copied, at);
        if (!expand_use(from, at, use, to)) {
          return false;
        }
        copied = use.end;
      }
      at = text.find_first_of("\\@", std::max(copied, at + 2));
    }
    to.append(from, copied, text.size());
    return true;
  }

private:
  const std::string* body_of(std::string_view key) const {
    const auto alias = aliases_.find(key);
    return alias == aliases_.end() ? nullptr : &alias->second;
  }

  AliasUse use_at(std::string_view text, std::size_t at, const Pairs& braces) const {
    std::size_t end = at + 1;
    while (is_word(char_at(text, end)) || char_at(text, end) == '-') {
      ++end;
    }
    const std::string name(text.substr(at + 1, end - at - 1));
    if (const std::size_t close = char_at(text, end) == '{' ? braces.closer_of(end) : npos;
        close != npos) {
      std::vector<Span> arguments = split_arguments(text, {end + 1, close}, braces);
      if (const std::string* body = body_of(name + "{" + std::to_string(arguments.size()) + "}")) {
        return {body, close + 1, std::move(arguments)};
      }
      if (const std::string* body = body_of(name + "{1}")) {
        return {body, close + 1, {Span(end + 1, close)}};
      }
    }
    if (const std::string* body = body_of(name)) {
      return {body, end};
    }
    const std::string_view stem = std::string_view(name).substr(0, name.find('-'));
    return {body_of(stem), at + 1 + stem.size()};
  }

  bool expand_use(const MappedText& from, std::size_t at, const AliasUse& use, MappedText& to) {
    const Span written = from.to_file(at, use.end);
    const std::string_view body = *use.body;
    MappedText filled;
    std::size_t copied = 0;
    for (std::size_t slash = body.find('\\'); slash != npos; slash = body.find('\\', slash + 1)) {
      const auto index = static_cast<std::size_t>(char_at(body, slash + 1) - '1');
      if (is_digit(char_at(body, slash + 1)) && index < use.arguments.size()) {
        filled.append_decoded(body.substr(copied, slash - copied), written);
        append_uneditable(from, use.arguments[index], filled);
        copied = slash + 2;
      }
    }
    filled.append_decoded(body.substr(copied), written);
    if (filled.size() >= budget_ || active_.size() >= max_nesting) {
      return false;
    }
    budget_ -= filled.size() + 1;
    active_.push_back(use.body);
    const bool within_budget = expand(filled, to);
    active_.pop_back();
    return within_budget;
  }

  const StringMap<std::string>& aliases_;
  std::size_t budget_;
  std::vector<const std::string*> active_; ///< an alias does not expand within itself
};

} // namespace

std::optional<MappedText> expand_aliases(const MappedText& text,
                                         const StringMap<std::string>& aliases) {
  MappedText expanded;
  if (!Expander(aliases, text.size()).expand(text, expanded)) {
    return std::nullopt;
  }
  return expanded;
}

} // namespace doclint::doxygen
