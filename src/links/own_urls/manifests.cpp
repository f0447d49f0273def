#include "repositories.h"

#include "doclint/base/paths.h"
#include "doclint/fs/projects.h"
#include "doclint/fs/toml.h"
#include "doclint/syntax/python/settings.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>

namespace doclint {
namespace {

/// What a manifest says of its package.
struct Manifest {
  std::string name;
  std::vector<std::string> urls;
};

/// Of the keys under which Python's packages list their URLs, in lower case and without spaces.
constexpr std::string_view source_url_labels =
    "code codeberg git github gitlab home homepage repo repository source sourcecode sources";

std::string letters_of(std::string_view name) {
  std::string letters = ascii_lower(name);
  std::erase_if(letters, [](char c) { return !is_alnum(c); });
  return letters;
}

Manifest read_toml_manifest(const std::string& text) {
  Manifest manifest;
  try {
    const toml::table root = parse_toml(text);
    for (const char* section : {"package", "workspace.package", "project", "tool.poetry"}) {
      const auto package = root.at_path(section);
      manifest.name = package["name"].value_or(manifest.name);
      manifest.urls.emplace_back(package["repository"].value_or(""));
      if (const toml::table* urls = package["urls"].as_table()) {
        for (const auto& [label, url] : *urls) {
          if (is_one_of(letters_of(label.str()), source_url_labels)) {
            manifest.urls.emplace_back(url.value_or(""));
          }
        }
      }
    }
  } catch (const toml::parse_error&) {
    return {};
  }
  return manifest;
}

Manifest read_npm_manifest(const std::string& text) {
  const nlohmann::json root = nlohmann::json::parse(text, nullptr, false);
  const auto text_at = [](const nlohmann::json& object, const char* key) {
    return object.contains(key) && object[key].is_string() ? object[key].get<std::string>() : "";
  };
  std::string url = text_at(root, "repository");
  // With `directory`, the package is one folder of its repository.
  if (root.contains("repository") && url.empty() && !root["repository"].contains("directory")) {
    url = text_at(root["repository"], "url");
  }
  // npm takes `owner/name` and `github:owner/name` for GitHub's.
  return {text_at(root, "name"), {contains(url, ':') ? url : "github:" + url}};
}

Manifest read_setup_py(const std::string& text) {
  Manifest manifest;
  for (const PythonCall& call : read_python_settings(text).calls) {
    for (const PythonCall::Argument& argument : call.arguments) {
      const PythonValue& value = argument.value;
      if (call.function == "setup" && value.key == "name") {
        manifest.name = value.text;
      } else if (call.function == "setup" && value.key == "url") {
        manifest.urls.push_back(value.text);
      }
    }
  }
  return manifest;
}

/// For the formats in which a line starts with its key: setup.cfg, CITATION.cff, go.mod and the
/// arguments of CMake's `project`.
Manifest read_keyed_lines(const std::string& text) {
  Manifest manifest;
  for (const std::string_view line : split(text, '\n')) {
    const std::string plain = collapse_spaces(replace_all(replace_all(line, "'", " "), "\"", " "));
    std::vector<std::string_view> words = split(plain, ' ');
    std::erase(words, "=");
    // An indented `repository-code` is that of a work which this one cites.
    if (words.size() < 2 || (indent_of(line) > 0 && words[0] != "HOMEPAGE_URL")) {
      continue;
    }
    const std::string value(words[1].substr(0, words[1].find(')')));
    if (is_one_of(words[0], "name title:") && manifest.name.empty()) {
      manifest.name = value;
    } else if (is_one_of(words[0], "HOMEPAGE_URL repository-code: url")) {
      manifest.urls.push_back(value);
    } else if (words[0] == "module") {
      const bool has_major_version = is_version_number(file_name_of(value));
      manifest.urls.push_back("https://" +
                              std::string(has_major_version ? parent_of(value) : value));
    }
  }
  return manifest;
}

constexpr std::array<std::pair<std::string_view, Manifest (*)(const std::string&)>, 8>
    manifest_readers{{{"Cargo.toml", read_toml_manifest},
                      {"pyproject.toml", read_toml_manifest},
                      {"package.json", read_npm_manifest},
                      {"setup.py", read_setup_py},
                      {"setup.cfg", read_keyed_lines},
                      {"go.mod", read_keyed_lines},
                      {"CITATION.cff", read_keyed_lines},
                      {"CMakeLists.txt", read_keyed_lines}}};

/// A published or vendored package holds only some of the files of its repository.
bool is_copy_of_package(const Entry& top) {
  return std::ranges::any_of(
             split(".cargo-checksum.json .cargo_vcs_info.json Cargo.toml.orig PKG-INFO", ' '),
             [&](std::string_view mark) { return top.child(mark) != nullptr; }) ||
         (top.child(".git") == nullptr && is_vendor_directory(file_name_of(parent_of(top.path()))));
}

/// A manifest that is left over from a template names a repository unlike its package.
bool is_named_alike(const RepositoryAddress& address, const Manifest& manifest, const Entry& top) {
  const std::string repository = letters_of(address.name());
  const std::string package = letters_of(manifest.name.empty() ? top.name() : manifest.name);
  const bool is_template = std::ranges::any_of(
      split("boilerplate cookiecutter skeleton starter template", ' '), [&](std::string_view word) {
        return contains(repository, word) && !contains(package, word);
      });
  return !package.empty() && !is_template &&
         (contains(repository, package) || contains(package, repository));
}

} // namespace

std::vector<RepositoryAddress>
repositories_in_manifests(const Context& run, const Entry& top,
                          std::span<const RepositoryAddress> remotes) {
  std::vector<RepositoryAddress> addresses;
  for (const auto& [name, reader] : manifest_readers) {
    const Entry* file = top.child(name);
    if (file == nullptr || file->is_symlink() || is_copy_of_package(top)) {
      continue;
    }
    const Manifest manifest = reader(run.files().try_read_text(file->path()).value_or(""));
    for (const std::string& url : manifest.urls) {
      const auto address = parse_repository(url, run.shown(file->path()));
      const auto is_its_fork = [&](const RepositoryAddress& remote) {
        return equals_ignoring_case(remote.name(), address->name());
      };
      if (address && (remotes.empty() ? is_named_alike(*address, manifest, top)
                                      : std::ranges::any_of(remotes, is_its_fork))) {
        addresses.push_back(*address);
      }
    }
  }
  return addresses;
}

} // namespace doclint
