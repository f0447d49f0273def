#include "outside_names.h"

#include "doclint/base/paths.h"
#include "doclint/fs/walk.h"
#include "source.h"

#include <fmt/core.h>

namespace doclint::sphinx {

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
  local_names.insert(skim.local_names.begin(), skim.local_names.end());
  local_names.insert(skim.titles.begin(), skim.titles.end());
}

const OutsideNames& CodeNames::around(const Project& project) const {
  const bool reads_comments = project.config().reads_comments;
  const bool reads_docstrings = project.config().reads_docstrings.has_value();
  return names_.get(fmt::format("{} {} {}", reads_comments, reads_docstrings, project.top()), [&] {
    constexpr rst::SkimDepth depth = rst::SkimDepth::all_names;
    OutsideNames names;
    const auto visit = [&](const Entry& file) {
      if (reads_comments && format_of(file.name()) == Format::c_family) {
        const std::string code = file.files().try_read_text(file.path()).value_or("");
        for (const EmbeddedRst& block : rst_blocks_of(code)) {
          names.add(rst::skim_rst(block.text.text(), depth), file.path());
        }
      } else if (reads_docstrings && is_one_of(extension_of(file.name()), ".py .pyi .pyx")) {
        names.add(skim_file(run_.files(), file.path(), depth).value_or(rst::Skim{}), file.path());
      }
    };
    walk(run_.tree(), *run_.tree().find(project.top()), IgnoredFiles::skip, visit);
    return names;
  });
}

} // namespace doclint::sphinx
