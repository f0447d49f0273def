#include "root_evidence.h"

#include "doclint/base/paths.h"
#include "doclint/fs/walk.h"
#include "source.h"

namespace doclint::sphinx {

bool builds_markdown(const Context& run, const Entry& root) {
  const Entry* front = root.child("index.rst");
  if (front == nullptr) {
    return root.child("index.md") != nullptr;
  }
  const auto is_markdown_entry = [&](const rst::DocumentLink& link) {
    if (link.lookup != rst::Lookup::toctree_entry) {
      return false;
    }
    const std::string path = join_path(root.path(), "./" + link.target);
    return run.tree().is_file(path.ends_with(".md") ? path : path + ".md") &&
           !run.tree().is_file(path + ".rst");
  };
  const std::unique_ptr<Source> source = read_document(
      run, front->path(), run.files().try_read_text(front->path()).value_or(""), nullptr);
  return std::ranges::any_of(source->document.links, is_markdown_entry);
}

bool allows_touching_markup(const Context& run, const std::string& directory) {
  const std::string path = join_path(directory, "docutils.conf");
  const std::string text =
      run.tree().is_file(path) ? run.files().try_read_text(path).value_or("") : "";
  return std::ranges::any_of(split(text, '\n'), [](std::string_view line) {
    const std::size_t sign = line.find_first_of(":=");
    return sign != npos &&
           replace_all(trim(line.substr(0, sign)), "-", "_") == "character_level_inline_markup" &&
           is_one_of(ascii_lower(trim(line.substr(sign + 1))), "1 on true yes");
  });
}

std::optional<Doubt> label_in_templates(const Context& run, const std::string& directory,
                                        const std::vector<std::string>& templates) {
  std::optional<Doubt> first;
  const auto visit = [&](const Entry& file) {
    if (first || format_of(file.name()) != Format::rst) {
      return;
    }
    const std::size_t label = run.files().try_read_text(file.path()).value_or("").find(".. _");
    if (label != npos) {
      first = Doubt{Reason::page_template, {file.path(), static_cast<std::uint32_t>(label)}};
    }
  };
  for (const std::string& one : templates) {
    if (const Entry* top = run.tree().find(join_path(directory, one));
        top != nullptr && top->is_directory()) {
      walk(run.tree(), *top, IgnoredFiles::skip, visit);
    }
  }
  return first;
}

} // namespace doclint::sphinx
