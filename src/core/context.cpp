#include "doclint/core/context.h"

#include "doclint/base/paths.h"

namespace doclint {

void Context::for_each_text(
    std::span<const Input> inputs,
    const std::function<void(const Input&, const std::string&)>& work) const {
  for_each(inputs.size(), [&](std::size_t index) {
    if (const std::optional<std::string> text = read(inputs[index])) {
      work(inputs[index], *text);
    }
  });
}

void Context::report_unreadable(const std::string& path, const std::string& cause) const {
  CheckedFile file{path, "", format_of(path).value_or(Format::markdown)};
  file.add_unreadable({}, "cannot be read: " + cause);
  report(file);
}

std::string Context::root_for(const Input& input) const {
  if (!settings().root.empty()) {
    return settings().root;
  }
  const std::string directory = input.entry->parent()->path();
  if (!is_built(input.format)) {
    if (std::string top = tree().git_root(directory); !top.empty()) {
      return top;
    }
  }
  if (input.named_directory != nullptr) {
    return input.named_directory->path();
  }
  const std::string& working = settings().working_directory;
  return is_within(directory, working) ? working : directory;
}

std::string Context::shown(std::string_view path) const {
  return relative_path(path, settings().working_directory);
}

} // namespace doclint
