#include "destinations.h"

#include "doclint/base/paths.h"
#include "doclint/core/own_report.h"
#include "doclint/engine/fixing.h"
#include "doclint/engine/lint.h"
#include "doclint/fs/checkout.h"
#include "doclint/fs/file_system.h"
#include "doclint/fs/read_watch.h"
#include "doclint/fs/write.h"

#include <fmt/format.h>

#include <algorithm>

namespace doclint {
namespace {

/// What a write would replace.
enum class Occupant : std::uint8_t { nothing, empty_file, own_file, other };

bool is_harmless_stream(std::string_view path) {
  return is_one_of(path, "/dev/null /dev/stdout /dev/stderr /dev/fd/1 /dev/fd/2");
}

/// A report quotes the checkout's text, so as a new `~/.bash_aliases` it would be run as a script.
bool is_named_like_a_report(std::string_view relative) {
  const auto is_hidden = [](std::string_view part) {
    return part.starts_with('.') && part != "..";
  };
  return is_one_of(ascii_lower(extension_of(relative)),
                   ".txt .log .out .json .sarif .xml .html .htm .md .tsv") &&
         std::ranges::none_of(split(relative, '/'), is_hidden);
}

/// Empty if the file cannot be read.
std::string start_of(const std::string& path) {
  try {
    return disk().read_bytes(path, 8192);
  } catch (const FileError&) {
    return {};
  }
}

class Destinations {
public:
  Destinations(const Options& options, const FileTree& tree, Progress& progress)
      : options_(options), settings_(options.settings), progress_(progress), tree_(tree) {}

  void check() const {
    if (settings_.update_baseline && !settings_.baseline.empty()) {
      // A file that is no baseline ends the run when it is read, so it is never replaced.
      const Occupant occupant = occupant_of(settings_.baseline);
      require_within_bounds(settings_.baseline, options_.is_baseline_from_found_file,
                            occupant == Occupant::other ? Occupant::own_file : occupant);
    }
    if (settings_.online && settings_.network.cache_age > 0 &&
        !settings_.network.cache_directory.empty()) {
      check_url_cache(join_path(settings_.network.cache_directory, "urls.tsv"));
    }
    std::vector<ReportRequest> reports = options_.more_reports;
    reports.push_back(options_.report);
    for (const ReportRequest& report : reports) {
      if (report.path.empty() || is_harmless_stream(report.path)) {
        continue;
      }
      const Occupant occupant = occupant_of(report.path);
      require_within_bounds(report.path, report.is_from_found_file, occupant);
      if (!is_stream(report.path)) {
        require_no_setting(report.path);
        require_no_other_report(report, reports);
        if (occupant == Occupant::other) {
          require_no_input(report.path);
        }
      }
    }
  }

private:
  [[noreturn]] void refuse(const std::string& path, std::string_view why) const {
    throw UsageError(fmt::format("will not write {}: {}",
                                 relative_path(path, settings_.working_directory), why));
  }

  Occupant occupant_of(const std::string& path) const {
    if (is_stream(path)) {
      return Occupant::other;
    }
    try {
      const std::string start = disk().read_bytes(path, 8192);
      if (start.empty()) {
        return Occupant::empty_file;
      }
      return is_own_report(start) ? Occupant::own_file : Occupant::other;
    } catch (const FileError&) {
      return is_same_file(path, path) ? Occupant::other : Occupant::nothing;
    }
  }

  /// The directories whose files may come from a stranger.
  std::vector<std::string> checked_trees() const {
    std::vector<std::string> tops = settings_.named_paths;
    tops.push_back(settings_.checkout);
    return tops;
  }

  bool passes_symlink_of_checkout(const std::string& path, const std::string& target) const {
    return std::ranges::any_of(checked_trees(), [&](const std::string& top) {
      return is_within(path, top) &&
             (target != join_path(write_target(top), relative_path(path, top)) ||
              passes_dangling_symlink(path));
    });
  }

  bool passes_dangling_symlink(std::string_view path) const {
    while (!tree_.exists(parent_of(path))) {
      path = parent_of(path);
    }
    const Entry* last = tree_.find(parent_of(path))->listed(file_name_of(path));
    return last != nullptr && last->is_symlink() && last->kind() == EntryKind::broken;
  }

  /// The command line may name any file. A found doclint.toml or a checkout's symlink may not.
  void require_within_bounds(const std::string& path, bool is_from_found_file,
                             Occupant occupant) const {
    const std::string target = write_target(path);
    if (target == "/dev/null" ||
        !(is_from_found_file || passes_symlink_of_checkout(path, target))) {
      return;
    }
    // Where such a symlink leads can change once an earlier report has made its directories.
    if (passes_dangling_symlink(path)) {
      refuse(path, "a symlink on the way leads nowhere");
    }
    const std::vector<std::string> added =
        is_from_found_file ? std::vector<std::string>{} : settings_.named_paths;
    const Standing standing = Checkout(tree_, settings_.checkout, added, {}).standing_of(target);
    if (standing == Standing::inside || standing == Standing::ignored ||
        occupant == Occupant::own_file) {
      return;
    }
    const bool is_vacant = standing == Standing::outside && occupant != Occupant::other;
    if (is_vacant &&
        is_named_like_a_report(relative_path(target, write_target(settings_.checkout)))) {
      return;
    }
    refuse(path,
           fmt::format("{}, and is {}; to write there, give its real path on the command line",
                       why_skipped(standing),
                       is_vacant ? "not named like a report" : "not a file that doclint wrote"));
  }

  /// CI keeps the cache in the checkout, where a stranger can put a symlink in its place.
  void check_url_cache(const std::string& path) const {
    const std::string target = write_target(path);
    if (!passes_symlink_of_checkout(path, target)) {
      return;
    }
    if (file_name_of(target) != file_name_of(path)) {
      refuse(path, "it is a symlink to a file that is no URL cache");
    }
    const Occupant occupant = occupant_of(path);
    require_within_bounds(path, false,
                          start_of(path).starts_with("doclint url cache ") ? Occupant::own_file
                                                                           : occupant);
  }

  void require_no_setting(const std::string& path) const {
    const auto is = [&](const std::string& other) {
      return !other.empty() && is_same_destination(path, other);
    };
    if (is(settings_.baseline) || is(options_.configured_baseline)) {
      refuse(path, "it is the baseline");
    }
    if (is(settings_.config_file) || file_name_of(write_target(path)) == config_file_name ||
        is(settings_.network.ca_bundle) || is(settings_.network.hosts_file)) {
      refuse(path, "it is part of the configuration");
    }
  }

  void require_no_other_report(const ReportRequest& report,
                               const std::vector<ReportRequest>& reports) const {
    // The same format may go to one file twice, as when a flag repeats what doclint.toml says.
    for (const ReportRequest& other : reports) {
      const std::string stream = options_.diff ? "/dev/stderr" : "/dev/stdout";
      if (other.format != report.format &&
          is_same_destination(report.path, other.path.empty() ? stream : other.path)) {
        refuse(report.path, fmt::format("the {} and {} reports would both go there", report.format,
                                        other.format));
      }
    }
    if (options_.diff && is_same_file(report.path, "/dev/stdout")) {
      refuse(report.path, "the patch goes there");
    }
  }

  void require_no_input(const std::string& path) const {
    const auto is_document = [](std::string_view name) {
      const std::optional<Format> format = format_of(name);
      return format && format != Format::doxygen_xml; // most XML is not Doxygen's
    };
    const bool is_doxygen_output =
        format_of(path) == Format::doxygen_xml && contains(start_of(path), "<doxy");
    if (is_document(path) || is_document(write_target(path)) || is_doxygen_output ||
        std::ranges::any_of(settings_.paths,
                            [&](const std::string& named) { return is_same_file(path, named); })) {
      refuse(path, "it is a document, not an earlier report");
    }
    // Any file can be included or consulted, and only a run finds out which are. This extra run is
    // rare: next time, the file is a report.
    const ReadWatch watch(path);
    lint(without_side_effects(settings_), FileTree(watch), progress_);
    if (watch.was_read()) {
      refuse(path, "this run reads it");
    }
  }

  static bool is_same_destination(const std::string& a, const std::string& b) {
    return is_same_file(a, b) || write_target(a) == write_target(b);
  }

  const Options& options_;
  const Settings& settings_;
  Progress& progress_;
  const FileTree& tree_;
};

} // namespace

void check_destinations(const Options& options, const FileTree& tree, Progress& progress) {
  Destinations(options, tree, progress).check();
}

} // namespace doclint
