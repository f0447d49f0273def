#include "side_run.h"

#include "../claims.h"
#include "doclint/base/paths.h"
#include "doclint/syntax/formats/formats.h"

#include <algorithm>

namespace doclint {

std::vector<Input> SideRun::check(std::span<const Input> inputs,
                                  const std::set<std::size_t>& renderers,
                                  const std::function<std::string(const std::string&)>& path_here,
                                  FileObserver judge) const {
  std::map<std::string, Input> by_path;
  for (const Input& input : inputs) {
    const std::string path = path_here(input.path());
    const Entry* entry = path.empty() ? nullptr : tree_.find(path);
    const std::optional<Format> format = format_of_input(path);
    if (entry != nullptr && entry->is_file() && format) {
      const std::string named = input.named_directory ? input.named_directory->path() : "";
      const bool is_under_named = !named.empty() && is_within(path, named);
      by_path.emplace(path, Input{entry, *format, is_under_named ? tree_.find(named) : nullptr});
    }
  }
  std::vector<Input> here(by_path.size());
  std::ranges::transform(by_path, here.begin(), [](const auto& pair) { return pair.second; });
  run_.judge_with(std::move(judge));
  const Claims claims(run_, here);
  for (const std::size_t renderer : renderers) {
    claims.check(renderer);
  }
  run_.judge_with({});
  return here;
}

} // namespace doclint
