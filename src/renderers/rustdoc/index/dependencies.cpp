#include "dependencies.h"

namespace doclint::rust {
namespace {

/// The limit of crates.io. It bounds the number of runs of words in a name.
constexpr std::size_t max_package_name = 64;

} // namespace

void Dependencies::add(const Dependency& dependency) {
  const std::string& name = dependency.name;
  const std::size_t index = all_.size();
  all_.push_back(dependency);
  // A crate may be optional on one platform and required on another.
  if (std::size_t& known = by_name_.try_emplace(name, index).first->second;
      dependency.off_feature.empty()) {
    known = index;
  }
  by_joined_words_.try_emplace(replace_all(name, "_", ""), index);
  if (name.starts_with("lib")) {
    by_joined_words_.try_emplace(name.substr(3), index);
  }
  if (name.size() > max_package_name) {
    return;
  }
  const std::vector<std::string_view> words = split(name, '_');
  for (std::size_t first = 0; first < words.size(); ++first) {
    for (std::size_t last = first; last < words.size(); ++last) {
      by_run_of_words_.try_emplace(
          std::string(words[first].data(), words[last].data() + words[last].size()), index);
    }
  }
}

const Dependency* Dependencies::named(std::string_view name) const { return find(name, by_name_); }

const Dependency* Dependencies::resembling(std::string_view name) const {
  if (name.size() < 2) {
    return nullptr;
  }
  const Dependency* joined = find(replace_all(name, "_", ""), by_joined_words_);
  return joined != nullptr ? joined : find(name, by_run_of_words_);
}

const Dependency* Dependencies::find(std::string_view key,
                                     const StringMap<std::size_t>& index) const {
  const auto found = index.find(key);
  return found != index.end() ? &all_[found->second] : nullptr;
}

} // namespace doclint::rust
