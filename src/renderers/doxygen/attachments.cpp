#include "attachments.h"

#include "doclint/base/paths.h"
#include "doclint/base/url.h"
#include "setting_paths.h"

namespace doclint::doxygen {

const PathList& Attachments::directories(std::string_view key) const {
  return directories_.get(key, [&] { return setup_.paths(key); });
}

const std::optional<Doubt>& Attachments::doubt_about(std::string_view key) const {
  return doubts_.get(key, [&] { return doubt_about_paths(run_, setup_, key); });
}

std::string Attachments::find(const std::string& written, std::string_view key) const {
  if (key == "EXAMPLE_PATH") {
    for (const std::string& directory : directories(key).paths) {
      if (std::string path = join_path(directory, written); setup_.tree().exists(path)) {
        return path;
      }
    }
  }
  if (const std::string* path = site_.search_path(key).find(written)) {
    return *path;
  }
  // Newer releases of Doxygen also search their working directory.
  std::string path = join_path(setup_.working_directory(), written);
  return key != "IMAGE_PATH" && setup_.tree().is_file(path) ? path : "";
}

Resolution Attachments::missing(const std::string& written, std::string_view key) const {
  const std::optional<Doubt>& doubt = doubt_about(key);
  const bool is_elsewhere = !site_.project_files().named(file_name_of(written)).empty();
  if (doubt && is_elsewhere) {
    return unjudged(*doubt);
  }
  Problem problem{.fault = Fault::missing_file,
                  .message =
                      written + (doubt ? " does not exist" : " is not in " + std::string(key)),
                  .suggestion = site_.search_path(key).nearest(written)};
  if (const std::vector<std::string>& searched = directories(key).paths; searched.size() == 1) {
    problem.path = join_path(searched.front(), written);
  }
  if (is_elsewhere && problem.suggestion.empty()) {
    problem.help = "add its directory to " + std::string(key);
  }
  if (!setup_.has_doxyfile()) {
    // A build then holds the settings, and may fetch what the project lacks.
    return dead_unless(site_.has_build() ? doubt : std::nullopt, std::move(problem));
  }
  // A build may write the file, such as the output of an example. Only a near name gets a note.
  if (doubt && extension_of(problem.suggestion) != extension_of(written)) {
    return unjudged(*doubt);
  }
  return dead_unless_supplied(doubt, std::move(problem), written);
}

Resolution Attachments::resolve(const Link& resource) const {
  const std::string& written = resource.target;
  if (is_one_of(resource.role, "image img htmlonly")) {
    return resolve_image(resource);
  }
  if (written.find_first_of("$@") != npos || contains(written, "://")) {
    return unjudged(
        {contains(written, "://") ? Reason::other_scheme : Reason::placeholder, the_link_itself});
  }
  const std::string key = resource.role == "include"       ? "EXAMPLE_PATH"
                          : resource.role == "print-image" ? "IMAGE_PATH"
                                                           : resource.role;
  std::string path = find(written, key);
  if (path.empty() && key.ends_with("FILE_DIRS")) {
    path = find(written + "." + ascii_lower(key.substr(0, 3)),
                key); // `\dotfile flow` finds `flow.dot`
  }
  if (!path.empty()) {
    return holds({std::move(path)});
  }
  // `\image latex` matters only if that format is built.
  return resource.role == "print-image" ? unjudged({Reason::conditional, the_link_itself})
                                        : missing(written, key);
}

/// An image that is not in `IMAGE_PATH` stays a URL, relative to the top of the output.
Resolution Attachments::resolve_image(const Link& image) const {
  const std::string& written = image.target;
  const bool is_local = split_url(written).is_local();
  const bool is_searched = image.role == "image" || image.form != LinkForm::other;
  if (std::string path = is_searched && is_local ? find(written, "IMAGE_PATH") : "";
      !path.empty()) {
    return holds({std::move(path)});
  }
  Resolution url = site_.resolve(written, {});
  if (!url.has(Fault::missing_file) || !is_local || written.starts_with('/')) {
    return url;
  }
  Resolution file = missing(written, "IMAGE_PATH");
  if (const Doubt* doubt = url.doubt()) {
    file = softened(*doubt, std::move(file));
  }
  // Doxygen does not look for an `<img>` in `IMAGE_PATH`, so the message is that of a URL.
  return is_searched || file.problem() == nullptr ? file : with_problem(file, *url.problem());
}

Resolution Attachments::resolve_snippet(const std::string& written, const std::string& marker,
                                        const std::string& own_path) const {
  const std::string path = written == "this" ? own_path : find(written, "EXAMPLE_PATH");
  // A missing file has its own finding. Of several with one name, Doxygen may take any.
  if (path.empty() ||
      (!contains(written, '/') && site_.search_path("EXAMPLE_PATH").named(written).size() > 1)) {
    return unjudged(
        doubt_about("EXAMPLE_PATH")
            .value_or(Doubt{Reason::unread_text, setup_.config().place_of("EXAMPLE_PATH")}));
  }
  const ExampleMarkers& markers = run_.shared<SharedFiles>().markers_of(path);
  if (const auto known = markers.delimiters.find(marker);
      known != markers.delimiters.end() && known->second > 1) {
    return holds({path, marker});
  }
  const std::size_t count = markers.count(marker);
  if (markers.text.empty() || count > 1) {
    return unjudged({Reason::unread_text, {path}});
  }
  if (count == 1) {
    return dead({Fault::missing_name, written + " does not close the block [" + marker + "]"});
  }
  return dead({Fault::missing_name, written + " has no block [" + marker + "]",
               markers.near_blocks.nearest(marker, markers.blocks)});
}

} // namespace doclint::doxygen
