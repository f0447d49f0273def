#include "attachments.h"
#include "doclint/links/draft_links.h"

#include "doclint/base/paths.h"
#include "doclint/base/url.h"
#include "doclint/fs/file_system.h"

namespace doclint::doxygen {

std::string Attachments::find(const std::string& written, std::string_view key) const {
  if (key == "EXAMPLE_PATH") {
    for (const std::string& directory :
         directories_.get(key, [&] { return setup_.paths(key); }).paths) {
      if (std::string path = join_path(directory, written); setup_.tree().exists(path)) {
        return path;
      }
    }
  }
  if (const std::string* path = site_.search_path(key).find(written)) {
    return *path;
  }
  // Newer releases look where they run, too.
  std::string path = join_path(setup_.working_directory(), written);
  return key != "IMAGE_PATH" && setup_.tree().is_file(path) ? path : "";
}

Draft Attachments::missing(const std::string& written, std::string_view key) const {
  const bool is_certain = directories_.get(key, [&] { return setup_.paths(key); }).is_certain();
  const bool is_elsewhere = !site_.project_files().named(file_name_of(written)).empty();
  if (!is_certain && is_elsewhere) {
    return {};
  }
  Draft dead{.outcome = Outcome::missing_file,
             .problem =
                 written + (is_certain ? " is not in " + std::string(key) : " does not exist"),
             .suggestion = site_.search_path(key).nearest(written),
             .doubtful = !is_certain && setup_.has_doxyfile()};
  // A build may make it, as it does the output of an example. Only a slip is worth a note.
  if (dead.doubtful && extension_of(dead.suggestion) != extension_of(written)) {
    return {};
  }
  // Without a Doxyfile, a build holds the settings, and may fetch what the project lacks.
  dead.doubtful = dead.doubtful || (!setup_.has_doxyfile() && site_.has_build());
  if (is_elsewhere && dead.suggestion.empty()) {
    dead.help = "add its directory to " + std::string(key);
  }
  return dead;
}

Draft Attachments::resolve(const Link& resource) const {
  const std::string& written = resource.target;
  if (is_one_of(resource.role, "image img htmlonly")) {
    return resolve_image(resource);
  }
  if (written.find_first_of("$@") != npos || contains(written, "://")) {
    return {};
  }
  const std::string key = resource.role == "include"       ? "EXAMPLE_PATH"
                          : resource.role == "print-image" ? "IMAGE_PATH"
                                                           : resource.role;
  // `\dotfile flow` finds `flow.dot`.
  const bool is_diagram = key.ends_with("FILE_DIRS");
  if (!find(written, key).empty() ||
      (is_diagram && !find(written + "." + ascii_lower(key.substr(0, 3)), key).empty())) {
    return found();
  }
  // No reader sees the image of a format that is not built.
  return resource.role == "print-image" ? Draft{} : missing(written, key);
}

/// What `IMAGE_PATH` lacks stays a URL, which starts from the output's root.
Draft Attachments::resolve_image(const Link& image) const {
  const std::string& written = image.target;
  const bool is_searched = image.role == "image" || image.form != LinkForm::other;
  if (is_searched && split_url(written).is_local() && !find(written, "IMAGE_PATH").empty()) {
    return found();
  }
  Draft url = site_.resolve(written, {});
  if (url.outcome != Outcome::missing_file || !split_url(written).is_local() ||
      written.starts_with('/')) {
    return url;
  }
  Draft dead = missing(written, "IMAGE_PATH");
  dead.doubtful = dead.doubtful || url.doubtful;
  if (!is_searched && dead.outcome == Outcome::missing_file) {
    url.doubtful = dead.doubtful;
    return url;
  }
  return dead;
}

const Attachments::Markers& Attachments::markers_of(const std::string& path) const {
  return markers_.get(path, [&] {
    Markers markers{.text = setup_.tree().files().try_read_text(path).value_or("")};
    for (const std::string_view line : split(markers.text, '\n')) {
      const std::size_t close = line.rfind(']');
      const std::size_t open = close == npos ? npos : line.rfind('[', close);
      if (open != npos && !is_word(char_at(line, open - 1))) {
        const std::string name(line.substr(open + 1, close - open - 1));
        if (++markers.counts[name] == 2) {
          markers.names.push_back(name);
        }
      }
    }
    return markers;
  });
}

Draft Attachments::resolve_snippet(const std::string& written, const std::string& marker) const {
  const std::string path = find(written, "EXAMPLE_PATH");
  // Where several files have that name, which one Doxygen takes is not known.
  if (path.empty() ||
      (!contains(written, '/') && site_.search_path("EXAMPLE_PATH").named(written).size() > 1)) {
    return {};
  }
  const Markers& markers = markers_of(path);
  const std::string bracketed = "[" + marker + "]";
  const auto known = markers.counts.find(marker);
  if (known != markers.counts.end() && known->second > 1) {
    return found();
  }
  const std::size_t first = markers.text.find(bracketed);
  if (markers.text.empty() || (first != npos && markers.text.find(bracketed, first + 1) != npos)) {
    return {};
  }
  return {.outcome = Outcome::missing_name,
          .problem = first == npos ? written + " has no block " + bracketed
                                   : written + " does not close the block " + bracketed,
          .suggestion = first == npos ? markers.near_names.nearest(marker, markers.names) : ""};
}

} // namespace doclint::doxygen
