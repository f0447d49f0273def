// The passes of ProjectIndex over all of a project's files.

#include "doclint/base/paths.h"
#include "doclint/fs/walk.h"
#include "project_index.h"

#include <utility>

namespace doclint::sphinx {
namespace {

rst::Skim skim_of(const rst::Document& document) {
  rst::Skim skim;
  skim.includes.assign(document.files.begin() + 1, document.files.end());
  for (const rst::Definition& definition : document.definitions) {
    if (definition.kind == rst::Defines::title) {
      skim.titles.push_back(rst::normalize_name(definition.value));
    } else if (definition.kind == rst::Defines::term) {
      skim.has_glossary = true;
    } else if (definition.kind == rst::Defines::object) {
      skim.object_types.push_back(definition.value);
    } else if (definition.kind == rst::Defines::url ||
               definition.kind == rst::Defines::substitution) {
      skim.local_names.push_back(rst::normalize_name(definition.name));
    } else if (definition.kind != rst::Defines::id && definition.kind != rst::Defines::link_text) {
      skim.names.push_back(definition.name);
    }
  }
  skim.has_toctree = document.has_toctree || !document.generated_directories.empty();
  skim.has_records = !document.records.empty();
  return skim;
}

void add_holder(std::vector<std::uint32_t>& holders, std::uint32_t document) {
  if (holders.empty() || holders.back() != document) {
    holders.push_back(document);
  }
}

} // namespace

const std::optional<rst::Skim>& ProjectIndex::skim_included(const std::string& path,
                                                            rst::SkimDepth depth) const {
  return included_skims_.get(static_cast<char>(depth) + path,
                             [&] { return skim_file(run_.files(), path, depth); });
}

/// Leaves `skim.includes` as the paths of all that the document includes, directly or not.
void ProjectIndex::skim_includes(const std::string& document, rst::SkimDepth depth,
                                 rst::Skim& skim) const {
  std::vector<std::string> pending = std::exchange(skim.includes, {});
  StringSet seen;
  while (!pending.empty() && !skim.needs_parsing) {
    const std::string path = project_.path_from(document, pending.back());
    pending.pop_back();
    if (!seen.insert(path).second) {
      continue;
    }
    skim.includes.push_back(path);
    if (const std::optional<rst::Skim>& included = skim_included(path, depth)) {
      // `local_names()` takes the others once, as it needs no document for them.
      std::ranges::copy(included->names, std::back_inserter(skim.names));
      std::ranges::copy(included->titles, std::back_inserter(skim.titles));
      std::ranges::copy(included->object_types, std::back_inserter(skim.object_types));
      skim.has_glossary |= included->has_glossary;
      skim.has_toctree |= included->has_toctree;
      skim.has_records |= included->has_records;
      skim.needs_parsing |= included->needs_parsing || format_of(path) == Format::markdown;
      pending.insert(pending.end(), included->includes.begin(), included->includes.end());
    }
  }
}

std::optional<rst::Skim> ProjectIndex::skim(const std::string& document,
                                            rst::SkimDepth depth) const {
  if (markup_of(&project_, document) == Markup::rst) {
    std::optional<rst::Skim> skim = skim_file(run_.files(), document, depth);
    if (skim && !skim->includes.empty()) {
      skim_includes(document, depth, *skim);
    }
    if (!skim || !skim->needs_parsing) {
      return skim;
    }
  }
  const Source* parsed = source(document);
  return parsed != nullptr ? std::optional(skim_of(parsed->document)) : std::nullopt;
}

std::vector<std::optional<rst::Skim>> ProjectIndex::skim_all(rst::SkimDepth depth) const {
  const std::vector<std::string>& documents = project_.documents();
  std::vector<std::optional<rst::Skim>> skims(documents.size());
  run_.for_each(documents.size(), [&](std::size_t at) { skims[at] = skim(documents[at], depth); });
  return skims;
}

const ProjectIndex::Overview& ProjectIndex::overview() const {
  return overview_.get([&] {
    std::vector<std::optional<rst::Skim>> skims = skim_all(rst::SkimDepth::shared_names);
    Overview overview;
    overview.names.reserve(2 * skims.size());
    for (std::uint32_t at = 0; at < skims.size(); ++at) {
      if (!skims[at]) {
        rst::keep_first(overview.unreadable,
                        Doubt{Reason::unread_text, {project_.documents()[at]}});
        continue;
      }
      for (std::string& name : skims[at]->names) {
        add_holder(overview.names[std::move(name)], at);
      }
      for (std::string& path : skims[at]->includes) {
        add_holder(overview.includes[std::move(path)], at);
      }
      for (std::string& type : skims[at]->object_types) {
        add_holder(overview.object_types[std::move(type)], at);
      }
      if (skims[at]->has_glossary) {
        overview.glossaries.push_back(at);
      }
      if (skims[at]->has_records) {
        overview.with_records.push_back(at);
      }
      if (skims[at]->has_toctree) {
        overview.toctrees.push_back(at);
      }
    }
    return overview;
  });
}

const ProjectIndex::LocalNames& ProjectIndex::local_names() const {
  return local_names_.get([&] {
    std::vector<std::optional<rst::Skim>> skims = skim_all(rst::SkimDepth::all_names);
    LocalNames names;
    for (std::uint32_t at = 0; at < skims.size(); ++at) {
      if (skims[at]) {
        for (std::string& title : skims[at]->titles) {
          add_holder(names.titles[std::move(title)], at);
        }
        names.others.insert(skims[at]->local_names.begin(), skims[at]->local_names.end());
      }
    }
    for (const std::string& path : std::views::keys(overview().includes)) {
      if (const auto& included = skim_included(path, rst::SkimDepth::all_names)) {
        names.others.insert(included->local_names.begin(), included->local_names.end());
      }
    }
    return names;
  });
}

void ProjectIndex::prepare_titles_for(const rst::Document& document) const {
  const auto lacks_label = [&](const rst::DocumentLink& link) {
    return link.lookup == rst::Lookup::label && !link.tentative &&
           !overview().names.contains(rst::normalize_name(link.target));
  };
  if (config().title_labels && std::ranges::any_of(document.links, lacks_label)) {
    local_names();
  }
}

std::array<const OutsideNames*, 2> ProjectIndex::outside_names() const {
  const OutsideNames& markdown = markdown_names_.get([&] {
    OutsideNames names;
    const auto visit = [&](const Entry& file) {
      if (format_of(file.name()) == Format::markdown && project_.stem_of(file.name()).empty()) {
        names.add(skim(file.path(), rst::SkimDepth::all_names).value_or(rst::Skim{}), file.path());
      }
    };
    if (config().has_other_suffixes) {
      walk(run_.tree(), *run_.tree().find(project_.root()), IgnoredFiles::skip, visit);
    }
    return names;
  });
  return {&run_.shared<CodeNames>().around(project_), &markdown};
}

} // namespace doclint::sphinx
