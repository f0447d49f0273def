#include "targets.h"

#include "doclint/base/entities.h"
#include "doclint/base/unicode.h"

#include <fmt/format.h>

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

Resolution no_such(std::string problem, Suggestion suggestion = {}, std::string help = {}) {
  return dead({Fault::missing_name, std::move(problem), std::move(suggestion), std::move(help)});
}

/// docutils' standard files hold ISO's character names, which HTML took over but for a few sets.
std::optional<Resolution> standard_substitution(const std::string& name, const Document& document) {
  const std::string entity = fmt::format("&{};", name);
  for (const auto& [file, place] : document.standard_includes) {
    const bool is_within_html =
        file.starts_with("xhtml1") || file.starts_with("mml") ||
        is_one_of(file, "isobox.txt isodia.txt isolat1.txt isonum.txt isopub.txt");
    if (!decode_entities(entity).ends_with(entity.substr(entity.size() - 2))) {
      return holds({"", name});
    }
    if (!is_within_html) {
      return unjudged({Reason::unread_text, place});
    }
  }
  return std::nullopt;
}

} // namespace

Targets::Targets(const Document& document, std::vector<SharedTargets> shared)
    : document_(document), shared_(std::move(shared)) {
  for (std::size_t at = 0; at < document.definitions.size(); ++at) {
    const Definition& definition = document.definitions[at];
    if (definition.kind == Defines::substitution) {
      substitutions_.try_emplace(unicode_lower(definition.name), definition.file);
    } else if (rank_of(definition) > 0 && !definition.name.empty()) {
      Target& target = targets_[definition.name];
      add_shared(target, definition.name, at);
      target.add(definition, document);
    }
  }
  pair_unnamed_links();
  const auto automatic = std::ranges::count_if(document.definitions, [](const Definition& one) {
    return one.kind == Defines::footnote && !all_digits(one.name);
  });
  for (auto left = automatic; left > 0;) {
    left -= find(std::to_string(++last_automatic_number_)) ? 0 : 1;
  }
}

void Targets::Target::add(const Definition& definition, const Document& holder) {
  if (first == nullptr || rank_of(definition) > rank_of(*first) ||
      (first->tentative && !definition.tentative)) {
    first = &definition;
    rival = nullptr;
    document = &holder;
  } else if (rank_of(definition) == rank_of(*first) && !definition.tentative && rival == nullptr) {
    const bool leads_there_too =
        rank_of(*first) > 1 && !first->value.empty() && first->value == definition.value;
    rival = leads_there_too ? nullptr : &definition;
  }
}

void Targets::add_shared(Target& target, std::string_view name, std::size_t position) const {
  for (std::size_t& at = target.shared_seen;
       at < shared_.size() && shared_[at].position <= position; ++at) {
    if (const std::optional<Target> shared = shared_[at].targets->find(name)) {
      target.add(*shared->first, *shared->document);
      if (shared->rival != nullptr) {
        target.add(*shared->rival, *shared->document);
      }
    }
  }
}

std::optional<std::string> Targets::file_of_substitution(std::string_view name) const {
  if (const auto own = substitutions_.find(name); own != substitutions_.end()) {
    return document_.place_of(own->second, {}).path;
  }
  for (const SharedTargets& shared : shared_) {
    if (std::optional<std::string> file = shared.targets->file_of_substitution(name)) {
      return file;
    }
  }
  return std::nullopt;
}

void Targets::pair_unnamed_links() {
  struct Pairing {
    Lookup lookup;
    Defines kind;
    std::string_view link;
    std::string_view target;
  };
  for (const Pairing pairing :
       {Pairing{Lookup::anonymous, Defines::anonymous, "anonymous link", "anonymous target"},
        {Lookup::auto_footnote, Defines::footnote, "[#]_ reference", "[#] footnote"},
        {Lookup::symbol_footnote, Defines::symbol_note, "[*]_ reference", "[*] footnote"}}) {
    std::vector<const DocumentLink*> links;
    std::vector<const Definition*> targets;
    std::optional<Place> tentative;
    for (const DocumentLink& link : document_.links) {
      if (link.lookup == pairing.lookup) {
        links.push_back(&link);
        tentative = link.tentative ? document_.place_of(link.file, link.span) : tentative;
      }
    }
    for (const Definition& target : document_.definitions) {
      if (target.kind == pairing.kind && target.name.empty()) {
        targets.push_back(&target);
        tentative = target.tentative ? document_.place_of(target.file, target.span) : tentative;
      }
    }
    // A spare footnote is harmless, but one spare anonymous target breaks every anonymous link.
    const bool is_wrong = pairing.lookup == Lookup::anonymous ? links.size() != targets.size()
                                                              : links.size() > targets.size();
    for (std::size_t at = 0; at < links.size(); ++at) {
      const DocumentLink* blamed = links[std::min(targets.size(), links.size() - 1)];
      if (!is_wrong) {
        unnamed_.emplace(links[at], holds({document_.place_of(targets[at]->file, {}).path}));
      } else if (tentative) {
        unnamed_.emplace(links[at], unjudged({Reason::extension, *tentative}));
      } else if (links[at] != blamed) {
        // One finding stands for all, since nothing tells which of the links lost its target.
        unnamed_.emplace(links[at], unjudged({Reason::generated_id,
                                              document_.place_of(blamed->file, blamed->span)}));
      } else {
        unnamed_.emplace(blamed, no_such(fmt::format("this document has {} but {}",
                                                     counted(links.size(), pairing.link),
                                                     counted(targets.size(), pairing.target))));
      }
    }
  }
}

std::optional<Targets::Target> Targets::find(std::string_view name) const {
  const auto own = targets_.find(name);
  Target target = own != targets_.end() ? own->second : Target{};
  add_shared(target, name, npos);
  return target.first != nullptr ? std::optional(target) : std::nullopt;
}

const Definition* Targets::end_of_aliases(const Definition& start) const {
  const Definition* definition = &start;
  for (int step = 0; step < longest_alias_chain && is_alias(*definition); ++step) {
    const std::optional<Target> next = find(definition->value);
    if (!next) {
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
  const std::optional<Target> target = find(name);
  if (!target || (target->first->kind != Defines::label && target->first->kind != Defines::alias)) {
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
  const std::optional<Target> target = find(normalize_name(written));
  const auto is_it = [&](const Definition* one) {
    return one != nullptr && one->kind == Defines::citation && one->value == written;
  };
  return target && (is_it(target->first) || is_it(target->rival));
}

StringSet Targets::used_urls() const {
  StringSet urls;
  for (const DocumentLink& link : document_.links) {
    const std::optional<Target> target =
        link.lookup == Lookup::target ? find(normalize_name(link.target)) : std::nullopt;
    if (target) {
      urls.insert(target->first->value);
    }
  }
  return urls;
}

bool Targets::defines(const DocumentLink& link) const {
  const std::string name = normalize_name(link.target);
  return link.lookup == Lookup::substitution ? file_of_substitution(name).has_value()
                                             : find(name).has_value();
}

Resolution Targets::resolve_target(const DocumentLink& link) const {
  const std::string& written = link.target;
  const std::string name = normalize_name(written);
  const std::optional<Target> target = find(name);
  if (!target) {
    Nearest nearest(name);
    const auto offer = [&](const Targets& some) {
      if (const Suggestion near = some.near_targets_.nearest(name, std::views::keys(some.targets_));
          !near.empty()) {
        nearest.offer(near);
      }
    };
    offer(*this);
    for (const SharedTargets& shared : shared_) {
      offer(*shared.targets);
    }
    const bool lacks_space = written.ends_with('>') && contains(written, '<');
    return no_such(fmt::format("this document has no target \"{}\"", written), nearest.best(),
                   lacks_space ? "put a space before the <, and none inside the brackets" : "");
  }
  if (target->rival != nullptr) {
    return no_such(fmt::format("this document has more than one target \"{}\"", written), "",
                   "rename one of them, or put a label before the one that is meant");
  }
  if (end_of_aliases(*target->first) == nullptr) {
    return no_such(fmt::format("the target \"{}\" leads back to itself", written));
  }
  return holds({target->document->place_of(target->first->file, {}).path, name});
}

Resolution Targets::resolve_footnote(const DocumentLink& link) const {
  const std::string_view written = link.target;
  std::size_t number = 0;
  std::from_chars(written.data(), written.data() + written.size(), number);
  const std::string name = normalize_name(written.substr(written.starts_with('#') ? 1 : 0));
  if (find(name) || (number > 0 && number <= last_automatic_number_)) {
    return holds({document_.place_of(0, {}).path, name});
  }
  return no_such(fmt::format("this document has no footnote [{}]", written));
}

Resolution Targets::resolve_substitution(const DocumentLink& link) const {
  const std::string& written = link.target;
  if (std::optional<std::string> file = file_of_substitution(normalize_name(written))) {
    return holds({std::move(*file), written});
  }
  if (const std::optional<Resolution> standard = standard_substitution(written, document_)) {
    return *standard;
  }
  Nearest nearest(written);
  const auto offer = [&](const Targets& some) {
    if (const Suggestion near =
            some.near_substitutions_.nearest(written, std::views::keys(some.substitutions_));
        !near.empty()) {
      nearest.offer(near);
    }
  };
  offer(*this);
  for (const SharedTargets& shared : shared_) {
    offer(*shared.targets);
  }
  return no_such(fmt::format("the substitution |{}| is not defined", written), nearest.best());
}

Resolution Targets::resolve(const DocumentLink& link) const {
  switch (link.lookup) {
  case Lookup::target:
    return resolve_target(link);
  case Lookup::footnote:
    return resolve_footnote(link);
  case Lookup::substitution:
    return resolve_substitution(link);
  case Lookup::citation:
    return defines(link) ? holds({document_.place_of(0, {}).path, link.target})
                         : no_such(fmt::format("the citation [{}] is not defined", link.target));
  default:
    const auto unnamed = unnamed_.find(&link);
    return unnamed != unnamed_.end() ? unnamed->second
                                     : unjudged({Reason::no_project, document_.place_of(0, {})});
  }
}

} // namespace doclint::rst
