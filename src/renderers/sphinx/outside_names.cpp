#include "outside_names.h"

#include "doclint/base/paths.h"
#include "doclint/fs/walk.h"
#include "source.h"

#include <fmt/format.h>

namespace doclint::sphinx {
namespace {

void add_compounds(std::string_view code, StringSet& compounds) {
  constexpr int most_words = 3; // macros may stand between the keyword and the name
  std::string_view keyword;
  int words_left = 0;
  for (std::size_t at = 0; at < code.size(); ++at) {
    const std::size_t begin = at;
    while (at < code.size() && is_word(code[at])) {
      ++at;
    }
    const std::string_view word = code.substr(begin, at - begin);
    if (word == "class" || word == "struct" || word == "union" || word == "namespace" ||
        word == "concept") {
      keyword = word;
      words_left = most_words;
    } else if (!word.empty() && words_left > 0) {
      --words_left;
      compounds.insert(std::string(keyword) + replace_all(ascii_lower(word), "_", ""));
    }
    words_left = contains("{;>", char_at(code, at)) ? 0 : words_left;
  }
}

/// The RST in the comments of a C or C++ file, or in a Python file.
std::vector<rst::Skim> skim_code(const FileSystem& files, const std::string& path) {
  constexpr rst::SkimDepth depth = rst::SkimDepth::all_names;
  if (format_of(path) != Format::c_family) {
    return {skim_file(files, path, depth).value_or(rst::Skim{})};
  }
  std::vector<rst::Skim> skims;
  const std::string code = files.try_read_text(path).value_or("");
  for (const EmbeddedRst& block : rst_blocks_of(code)) {
    skims.push_back(rst::skim_rst(block.text.text(), depth));
  }
  return skims;
}

} // namespace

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

void OutsideNames::add(const rst::Skim& skim, const std::string& path) {
  for (const std::string& name : skim.names) {
    labels.try_emplace(name, path);
  }
  for (const std::string& type : skim.object_types) {
    object_types.try_emplace(type, path);
  }
  glossary = either(glossary, only_if(skim.has_glossary, Doubt{Reason::unread_text, {path}}));
  local_names.insert(skim.local_names.begin(), skim.local_names.end());
  local_names.insert(skim.titles.begin(), skim.titles.end());
}

const StringSet& CodeNames::compounds_around(const Project& project) const {
  return compounds_.get(project.top(), [&] {
    StringSet compounds;
    const auto visit = [&](const Entry& file) {
      if (format_of(file.name()) == Format::c_family) {
        add_compounds(file.files().try_read_text(file.path()).value_or(""), compounds);
      }
    };
    walk(run_.tree(), *run_.tree().find(project.top()), IgnoredFiles::skip, visit);
    return compounds;
  });
}

const OutsideNames& CodeNames::around(const Project& project) const {
  const bool reads_comments = project.config().reads_comments;
  const bool reads_docstrings = project.config().reads_docstrings.has_value();
  return names_.get(fmt::format("{} {} {}", reads_comments, reads_docstrings, project.top()), [&] {
    OutsideNames names;
    std::vector<std::string> paths;
    const auto visit = [&](const Entry& file) {
      if (reads_comments && format_of(file.name()) == Format::c_family) {
        paths.push_back(file.path());
      } else if (reads_docstrings && is_one_of(extension_of(file.name()), ".py .pyi .pyx")) {
        names.has_python_modules |= !is_one_of(file.name(), "conf.py setup.py");
        paths.push_back(file.path());
      }
    };
    walk(run_.tree(), *run_.tree().find(project.top()), IgnoredFiles::skip, visit);
    std::vector<std::vector<rst::Skim>> skims(paths.size());
    run_.for_each(paths.size(),
                  [&](std::size_t at) { skims[at] = skim_code(run_.files(), paths[at]); });
    for (std::size_t at = 0; at < paths.size(); ++at) {
      for (const rst::Skim& skim : skims[at]) {
        names.add(skim, paths[at]);
      }
    }
    return names;
  });
}

} // namespace doclint::sphinx
