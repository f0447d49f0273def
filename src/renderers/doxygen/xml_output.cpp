#include "xml_output.h"

#include "doclint/base/paths.h"
#include "doclint/fs/file_system.h"
#include "doclint/syntax/doxygen/xml.h"

namespace doclint::doxygen {
namespace {

/// `Doxyfile.xml` has the settings as they were filled in, and a Doxyfile says where Doxygen ran.
Project project_of_xml(const Context& run, const Projects& projects, const std::string& directory) {
  const std::string path = directory + "/Doxyfile.xml";
  const std::optional<std::string> dump = run.files().try_read_text(path);
  std::optional<Config> config = dump ? read_xml_config(path, *dump) : std::nullopt;
  const Project* writer = projects.writer_of_xml(directory);
  if (writer != nullptr && !config) {
    return *writer;
  }
  Config settings = std::move(config).value_or(Config::missing_in(directory));
  Syntax syntax = syntax_of(settings);
  if (writer != nullptr) {
    const Setup& setup = writer->setup;
    return {{run.tree(), std::move(settings), setup.working_directory(), setup.top()},
            std::move(syntax)};
  }
  const std::string parent(parent_of(directory));
  std::string top = run.tree().git_root(parent);
  if (top.empty()) {
    const std::string& working = run.settings().working_directory;
    top = is_within(parent, working) && working != "/" ? working : parent;
  }
  return {{run.tree(), std::move(settings), parent, std::move(top)}, std::move(syntax)};
}

} // namespace

std::unique_ptr<XmlSite> read_xml_site(const Context& run, const Setup& setup,
                                       const std::string& directory) {
  const std::optional<std::string> index = run.files().try_read_text(directory + "/index.xml");
  return std::make_unique<XmlSite>(
      run, setup, directory, index ? read_xml_index(*index) : std::nullopt,
      [&run](const std::string& path) {
        const std::optional<std::string> xml = run.files().try_read_text(path);
        return xml ? std::optional(read_xml_compound(*xml)) : std::nullopt;
      });
}

XmlOutput::XmlOutput(const Context& run, const Projects& projects, const std::string& directory)
    : project_(project_of_xml(run, projects, directory)),
      site_(read_xml_site(run, project_.setup, directory)) {}

std::string xml_directory_of(const FileTree& tree, std::string_view path) {
  const std::string directory(parent_of(path));
  // CREATE_SUBDIRS puts compounds two levels down.
  const std::string above(parent_of(parent_of(directory)));
  const bool is_nested = !tree.is_file(directory + "/index.xml") &&
                         file_name_of(directory).starts_with('d') &&
                         tree.is_file(above + "/index.xml");
  return is_nested ? above : directory;
}

} // namespace doclint::doxygen
