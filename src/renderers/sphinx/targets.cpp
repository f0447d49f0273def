#include "targets.h"
#include "doclint/links/draft_links.h"

#include "doclint/base/entities.h"
#include "doclint/base/unicode.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <ranges>

namespace doclint::rst {
namespace {

constexpr int longest_alias_chain = 64;

/// A name of a higher rank hides one of a lower rank; 0 is for what is no target. Whether the text
/// of a link ranks with labels or with titles depends on the version of docutils, so it clashes
/// with neither.
int rank_of(const Definition& definition) {
  switch (definition.kind) {
  case Defines::label:
  case Defines::url:
  case Defines::alias:
  case Defines::footnote:
  case Defines::citation:
    return 3;
  case Defines::link_text:
  case Defines::link_alias:
    return 2;
  case Defines::title:
  case Defines::topic:
    return 1;
  default:
    return 0;
  }
}

bool is_alias(const Definition& definition) {
  return definition.kind == Defines::alias || definition.kind == Defines::link_alias;
}

Draft no_such(std::string problem, std::string suggestion = {}, std::string help = {}) {
  return {Outcome::missing_name, std::move(problem), std::move(suggestion), std::move(help)};
}

/// docutils' standard files hold ISO's character names, which HTML took over but for a few sets.
bool may_be_standard(std::string_view name, const std::vector<std::string>& files) {
  const std::string entity = fmt::format("&{};", name);
  return std::ranges::any_of(files, [&](std::string_view file) {
    const bool is_within_html =
        file.starts_with("xhtml1") || file.starts_with("mml") ||
        is_one_of(file, "isobox.txt isodia.txt isolat1.txt isonum.txt isopub.txt");
    return !is_within_html || !decode_entities(entity).ends_with(entity.substr(entity.size() - 2));
  });
}

} // namespace

Targets::Targets(const Document& document) : document_(document) {
  for (const Definition& definition : document.definitions) {
    if (definition.kind == Defines::substitution) {
      substitutions_.insert(unicode_lower(definition.name));
    } else if (rank_of(definition) > 0 && !definition.name.empty()) {
      add_target(definition);
    }
  }
  pair_unnamed_references();
  const auto automatic = std::ranges::count_if(document.definitions, [](const Definition& one) {
    return one.kind == Defines::footnote && !all_digits(one.name);
  });
  for (auto left = automatic; left > 0;) {
    left -= targets_.contains(std::to_string(++last_automatic_number_)) ? 0 : 1;
  }
}

void Targets::add_target(const Definition& definition) {
  Target& target = targets_.try_emplace(definition.name, Target{&definition}).first->second;
  const Definition& first = *target.first;
  if (rank_of(definition) > rank_of(first) || (first.tentative && !definition.tentative)) {
    target = {&definition};
  } else if (&first != &definition && rank_of(definition) == rank_of(first) &&
             !definition.tentative && target.rival == nullptr) {
    const bool leads_there_too =
        rank_of(first) > 1 && !first.value.empty() && first.value == definition.value;
    target.rival = leads_there_too ? nullptr : &definition;
  }
}

void Targets::pair_unnamed_references() {
  struct Pairing {
    Lookup lookup;
    Defines kind;
    std::string_view reference;
    std::string_view target;
  };
  for (const Pairing pairing :
       {Pairing{Lookup::anonymous, Defines::anonymous, "anonymous link", "anonymous target"},
        {Lookup::auto_footnote, Defines::footnote, "[#]_ reference", "[#] footnote"},
        {Lookup::symbol_footnote, Defines::symbol_note, "[*]_ reference", "[*] footnote"}}) {
    std::vector<const Reference*> references;
    std::size_t targets = 0;
    bool is_certain = true;
    for (const Reference& reference : document_.references) {
      if (reference.lookup == pairing.lookup) {
        references.push_back(&reference);
        is_certain &= !reference.tentative;
      }
    }
    for (const Definition& definition : document_.definitions) {
      if (definition.kind == pairing.kind && definition.name.empty()) {
        ++targets;
        is_certain &= !definition.tentative;
      }
    }
    // A spare footnote is harmless, but one spare anonymous target breaks every anonymous link.
    const bool is_wrong = pairing.lookup == Lookup::anonymous ? references.size() != targets
                                                              : references.size() > targets;
    if (is_certain && is_wrong && !references.empty()) {
      unpaired_[references[std::min(targets, references.size() - 1)]] =
          fmt::format("this document has {} but {}", counted(references.size(), pairing.reference),
                      counted(targets, pairing.target));
    }
  }
}

const Targets::Target* Targets::find(std::string_view name) const {
  const auto known = targets_.find(name);
  return known == targets_.end() ? nullptr : &known->second;
}

const Definition* Targets::end_of_aliases(const Definition& start) const {
  const Definition* definition = &start;
  for (int step = 0; step < longest_alias_chain && is_alias(*definition); ++step) {
    const Target* next = find(definition->value);
    if (next == nullptr) {
      break;
    }
    definition = next->first;
    if (definition == &start) {
      return nullptr;
    }
  }
  return definition;
}

std::optional<Label> Targets::label(std::string_view name) const {
  const Target* target = find(name);
  if (target == nullptr ||
      (target->first->kind != Defines::label && target->first->kind != Defines::alias)) {
    return std::nullopt;
  }
  const Definition* end = end_of_aliases(*target->first);
  if (end == nullptr || (end->kind != Defines::label && end->kind != Defines::title)) {
    return std::nullopt;
  }
  if (end != target->first) {
    return Label{target->first, Caption::unknown};
  }
  const bool has_twin = target->rival != nullptr && target->rival->kind == Defines::label;
  return Label{end, end->caption, has_twin ? target->rival : nullptr};
}

std::optional<std::uint32_t> Targets::title_level(std::string_view name) const {
  const StringMap<std::uint32_t>& levels = title_levels_.get([&] {
    StringMap<std::uint32_t> all;
    for (const Definition& title : document_.definitions) {
      if (title.kind == Defines::title) {
        std::uint32_t& level =
            all.try_emplace(normalize_name(title.value), title.level).first->second;
        level = std::min(level, title.level);
      }
    }
    return all;
  });
  const auto known = levels.find(name);
  return known == levels.end() ? std::nullopt : std::optional(known->second);
}

bool Targets::has_citation(std::string_view written) const {
  const Target* target = find(normalize_name(written));
  const auto is_it = [&](const Definition* one) {
    return one != nullptr && one->kind == Defines::citation && one->value == written;
  };
  return target != nullptr && (is_it(target->first) || is_it(target->rival));
}

StringSet Targets::used_urls() const {
  StringSet urls;
  for (const Reference& reference : document_.references) {
    const Target* target =
        reference.lookup == Lookup::target ? find(normalize_name(reference.link.target)) : nullptr;
    if (target != nullptr) {
      urls.insert(target->first->value);
    }
  }
  return urls;
}

bool Targets::defines(const Reference& reference) const {
  const std::string name = normalize_name(reference.link.target);
  return reference.lookup == Lookup::substitution ? substitutions_.contains(name)
                                                  : targets_.contains(name);
}

Draft Targets::resolve_target(const Reference& reference) const {
  const std::string& written = reference.link.target;
  const std::string name = normalize_name(written);
  const Target* target = find(name);
  if (target == nullptr) {
    const bool lacks_space = written.ends_with('>') && contains(written, '<');
    return no_such(fmt::format("this document has no target \"{}\"", written),
                   near_targets_.nearest(name, std::views::keys(targets_)),
                   lacks_space ? "put a space before the <, and none inside the brackets" : "");
  }
  if (target->rival != nullptr) {
    return no_such(fmt::format("this document has more than one target \"{}\"", written), "",
                   "rename one of them, or put a label before the one that is meant");
  }
  if (end_of_aliases(*target->first) == nullptr) {
    return no_such(fmt::format("the target \"{}\" leads back to itself", written));
  }
  return found();
}

Draft Targets::resolve_footnote(const Reference& reference) const {
  const std::string_view written = reference.link.target;
  std::size_t number = 0;
  std::from_chars(written.data(), written.data() + written.size(), number);
  if (targets_.contains(normalize_name(written.substr(written.starts_with('#') ? 1 : 0))) ||
      (number > 0 && number <= last_automatic_number_)) {
    return found();
  }
  return no_such(fmt::format("this document has no footnote [{}]", written));
}

Draft Targets::resolve_substitution(const Reference& reference) const {
  const std::string& written = reference.link.target;
  if (defines(reference) || may_be_standard(written, document_.standard_includes)) {
    return found();
  }
  return no_such(fmt::format("the substitution |{}| is not defined", written),
                 near_substitutions_.nearest(written, substitutions_));
}

Draft Targets::resolve(const Reference& reference) const {
  switch (reference.lookup) {
  case Lookup::target:
    return resolve_target(reference);
  case Lookup::footnote:
    return resolve_footnote(reference);
  case Lookup::substitution:
    return resolve_substitution(reference);
  case Lookup::citation:
    return defines(reference)
               ? found()
               : no_such(fmt::format("the citation [{}] is not defined", reference.link.target));
  default:
    const auto unpaired = unpaired_.find(&reference);
    return unpaired == unpaired_.end() ? Draft{} : no_such(unpaired->second);
  }
}

} // namespace doclint::rst
