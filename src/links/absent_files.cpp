#include "doclint/links/absent_files.h"

#include "doclint/base/paths.h"
#include "doclint/core/path_sets.h"
#include "doclint/fs/git_config.h"

namespace doclint {
namespace {

class AbsentFiles {
public:
  explicit AbsentFiles(const Context& run) : run_(run) {
    if (const auto& patterns = run.settings().generated) {
      generated_.emplace(std::vector{&*patterns});
    }
  }

  std::optional<Doubt> doubt_of(const std::string& path) const {
    // A link may name a directory that the build makes.
    if (generated_ && !generated_->covering(path, extension_of(path).empty()).empty()) {
      return Doubt{Reason::build_output, {run_.settings().config_file}};
    }
    std::string_view existing = path;
    while (!run_.tree().exists(existing)) {
      existing = parent_of(existing);
    }
    const Entry& nearest = *run_.tree().find(existing);
    for (const Entry* top = &nearest; top != nullptr; top = top->parent_in_checkout()) {
      if (const Entry* list = top->child(".gitmodules")) {
        return absent_submodule(*list, path);
      }
    }
    return std::nullopt;
  }

private:
  std::optional<Doubt> absent_submodule(const Entry& list, std::string_view path) const {
    const std::string file = list.path();
    const StringMap<std::uint32_t>& absent = absent_.get(file, [&] {
      StringMap<std::uint32_t> offsets;
      for (const GitSetting& setting :
           parse_git_config(list.files().try_read_text(file).value_or(""))) {
        const std::string directory = join_path(parent_of(file), setting.value);
        const Entry* entry = run_.tree().find(directory);
        if (setting.key == "path" && (entry == nullptr || entry->children().empty())) {
          offsets.emplace(directory, static_cast<std::uint32_t>(setting.offset));
        }
      }
      return offsets;
    });
    for (; path.size() > 1; path = parent_of(path)) {
      if (const auto submodule = absent.find(path); submodule != absent.end()) {
        return Doubt{Reason::submodule, {file, submodule->second}};
      }
    }
    return std::nullopt;
  }

  const Context& run_;
  std::optional<PathSets> generated_;
  mutable OnceMap<StringMap<std::uint32_t>> absent_; ///< by the path of their `.gitmodules`
};

} // namespace

std::optional<Doubt> doubt_of_absence(const Context& run, const std::string& path) {
  return run.shared<AbsentFiles>().doubt_of(path);
}

} // namespace doclint
