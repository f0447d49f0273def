#include "policies.h"

#include "doclint/base/paths.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace doclint {

const Policy* Policies::read_in(const Entry& directory) const {
  const Settings& settings = run_.settings();
  if (is_within(settings.working_directory, directory.path())) {
    return &top_;
  }
  const Entry* file = directory.child(config_file_name);
  if (file == nullptr || !run_.may_quote(file->path())) {
    return nullptr;
  }
  NestedSettings read = settings.read_nested(file->path());
  const std::string shown = run_.shown(file->path());
  run_.describe("configuration of its subtree: " + shown);
  if (!read.unused_keys.empty()) {
    run_.remark(fmt::format("{} sets only rules for a run that starts above it, not {}.", shown,
                            fmt::join(read.unused_keys, ", ")));
  }
  const std::lock_guard lock(mutex_);
  return &nested_.emplace_back(new Nested{std::move(read.settings)})->policy;
}

const Policy& Policies::of_directory(const Entry& directory) const {
  const Policy* nearest =
      run_.settings().read_nested
          ? nearest_.find(directory, [&](const Entry& above) { return read_in(above); })
          : nullptr;
  return nearest != nullptr ? *nearest : top_;
}

const Policy& Policies::of_file(std::string_view path) const {
  const Entry* directory = run_.tree().find(parent_of(path));
  return directory != nullptr && !top_.excludes(path) ? of_directory(*directory) : top_;
}

bool Policies::excludes(std::string_view path) const { return of_file(path).excludes(path); }

FilePolicy Policies::for_file(std::string_view path) const { return of_file(path).for_file(path); }

bool Policies::may_report(std::string_view rule, Reach reach) const {
  const std::lock_guard lock(mutex_);
  return top_.may_report(rule, reach) || std::ranges::any_of(nested_, [&](const auto& nested) {
           return nested->policy.may_report(rule, reach);
         });
}

} // namespace doclint
