// The passes of ProjectIndex over all of a project's files.

#include "doclint/base/paths.h"
#include "doclint/fs/file_system.h"
#include "doclint/fs/walk.h"
#include "project_index.h"

#include <utility>

namespace doclint::sphinx {
namespace {

std::optional<rst::Skim> skim_file(const FileSystem& files, const std::string& path,
                                   rst::SkimDepth depth) {
  thread_local std::string buffer;
  try {
    const std::string_view bytes = files.read(path, buffer, npos);
    if (!contains(bytes, '\r') && is_ascii(char_at(bytes, 0))) {
      return rst::skim_rst(bytes, depth);
    }
    return rst::skim_rst(files.read_text(path), depth);
  } catch (const FileError&) {
    return std::nullopt;
  }
}

rst::Skim skim_of(const rst::Document& document) {
  rst::Skim skim;
  skim.includes.assign(document.files.begin() + 1, document.files.end());
  for (const rst::Definition& definition : document.definitions) {
    if (definition.kind == rst::Defines::title) {
      skim.titles.push_back(rst::normalize_name(definition.value));
    } else if (definition.kind == rst::Defines::term) {
      skim.has_glossary = true;
    } else if (definition.kind == rst::Defines::url ||
               definition.kind == rst::Defines::substitution) {
      skim.local_names.push_back(rst::normalize_name(definition.name));
    } else if (definition.kind != rst::Defines::id && definition.kind != rst::Defines::link_text) {
      skim.names.push_back(definition.name);
    }
  }
  skim.has_toctree = document.has_toctree || !document.generated_directories.empty();
  return skim;
}

void add_holder(std::vector<std::uint32_t>& holders, std::uint32_t document) {
  if (holders.empty() || holders.back() != document) {
    holders.push_back(document);
  }
}

} // namespace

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
    const std::string key = static_cast<char>(depth) + path;
    if (const auto& included =
            included_skims_.get(key, [&] { return skim_file(run_.files(), path, depth); })) {
      skim.add(*included);
      skim.needs_parsing |= format_of(path) == Format::markdown;
      pending.insert(pending.end(), included->includes.begin(), included->includes.end());
    }
  }
}

std::optional<rst::Skim> ProjectIndex::skim(const std::string& document,
                                            rst::SkimDepth depth) const {
  if (format_of(document) != Format::markdown) {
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
        overview.has_unreadable = true;
        continue;
      }
      for (std::string& name : skims[at]->names) {
        add_holder(overview.names[std::move(name)], at);
      }
      for (std::string& path : skims[at]->includes) {
        add_holder(overview.includes[std::move(path)], at);
      }
      if (skims[at]->has_glossary) {
        overview.glossaries.push_back(at);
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
    return names;
  });
}

void ProjectIndex::prepare_titles_for(const rst::Document& document) const {
  const auto lacks_label = [&](const rst::Reference& reference) {
    return reference.lookup == rst::Lookup::label && !reference.tentative &&
           !overview().names.contains(rst::normalize_name(reference.link.target));
  };
  if (config().title_labels && std::ranges::any_of(document.references, lacks_label)) {
    local_names();
  }
}

const ProjectIndex::OutsideNames& ProjectIndex::outside_names() const {
  return outside_names_.get([&] {
    rst::Skim all;
    const auto visit = [&](const Entry& file) {
      const std::optional<Format> format = format_of(file.name());
      if (format == Format::c_family && config().reads_comments) {
        const std::string code = file.files().try_read_text(file.path()).value_or("");
        for (const EmbeddedRst& block : rst_blocks_of(code)) {
          all.add(rst::skim_rst(block.text.text(), rst::SkimDepth::all_names));
        }
      } else if (config().reads_docstrings &&
                 is_one_of(extension_of(file.name()), ".py .pyi .pyx")) {
        all.add(
            skim_file(run_.files(), file.path(), rst::SkimDepth::all_names).value_or(rst::Skim{}));
      } else if (format == Format::markdown && config().suffixes.is_partial() &&
                 is_within(file.path(), project_.root()) && project_.stem_of(file.name()).empty()) {
        all.add(skim(file.path(), rst::SkimDepth::all_names).value_or(rst::Skim{}));
      }
    };
    walk(run_.tree(), *run_.tree().find(project_.top()), IgnoredFiles::skip, visit);
    OutsideNames names{{all.names.begin(), all.names.end()},
                       {all.local_names.begin(), all.local_names.end()}};
    names.local_names.insert(all.titles.begin(), all.titles.end());
    return names;
  });
}

} // namespace doclint::sphinx
