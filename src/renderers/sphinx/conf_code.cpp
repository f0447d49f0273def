#include "conf_code.h"

#include "doclint/base/paths.h"
#include "doclint/syntax/python/settings.h"
#include "extensions.h"

namespace doclint::sphinx {
namespace {

/// What code needs in order to define a label, or to have text parsed that may define one.
constexpr std::string_view labelling_words =
    "Include add_autodocumenter add_domain add_name add_source_parser add_source_suffix anonlabels "
    "domaindata domains get_domain insert_input nested_parse nested_parse_to_nodes "
    "nested_parse_with_titles note_explicit_target note_hyperlink_target note_implicit_target "
    "parse_content_to_nodes parse_text_to_nodes";
/// Their handlers supply no text and resolve no reference.
constexpr std::string_view harmless_events =
    "autodoc-before-process-signature autodoc-process-bases autodoc-process-signature "
    "autodoc-skip-member build-finished doctree-read doctree-resolved env-merge-info "
    "env-purge-doc html-collect-pages html-page-context linkcheck-process-uri";

std::string literal_of(const PythonCall::Argument* argument) {
  return argument != nullptr && argument->value.is_string() ? argument->value.text : "";
}

bool opens_for_writing(const PythonCall::Argument* mode) {
  return mode != nullptr &&
         (!mode->value.is_string() || mode->value.text.find_first_of("wax") != npos);
}

/// The paths that a call may write, with `*` for each computed part; none if it writes nothing.
std::vector<std::string> written_paths(const PythonCall& call) {
  const auto paths_of = [](const auto& path) {
    return path.path_end.empty() ? path.path_patterns : std::vector{path.path_end};
  };
  const auto paths_at = [&](std::size_t position, std::string_view keyword) {
    const PythonCall::Argument* path = call.argument(position, keyword);
    return path != nullptr ? paths_of(*path) : std::vector<std::string>{"*"};
  };
  if (call.function == "open") {
    const bool takes_path = call.object.empty() || is_one_of(call.object, "codecs io");
    if (opens_for_writing(call.argument(takes_path ? 1 : 0, "mode"))) {
      return takes_path ? paths_at(0, "file") : paths_of(call);
    }
  } else if (is_one_of(call.function, "copy2 copyfile copytree symlink urlretrieve") ||
             (is_one_of(call.function, "copy move") && call.arguments.size() > 1)) {
    return paths_at(1, "dst");
  } else if (is_one_of(call.function, "symlink_to write_bytes write_text")) {
    return paths_of(call);
  } else if (call.function == "extractall") {
    return {"*"};
  }
  return {};
}

/// Whether a call hands Sphinx something that may define labels, and that the file does not show.
bool hands_over_labels(const PythonCall& call, const PythonSettings& code) {
  if (call.function == "connect") {
    const std::string event = literal_of(call.argument(0, "event"));
    return event.empty() || !is_one_of(event, harmless_events);
  }
  if (is_one_of(call.function, "add_directive add_post_transform add_transform")) {
    const PythonCall::Argument* type = call.argument(call.function == "add_directive" ? 1 : 0, "");
    return type == nullptr || !code.definitions.contains(type->name);
  }
  return call.function == "setup" && !call.arguments.empty();
}

/// The functions that run only once the site is built, too late to supply a source.
StringSet late_functions(const PythonSettings& code) {
  StringSet late;
  StringSet early;
  for (const PythonCall& call : code.calls) {
    const bool is_late =
        call.function == "connect" && literal_of(call.argument(0, "event")) == "build-finished";
    early.insert(call.function);
    for (const PythonCall::Argument& argument : call.arguments) {
      if (!argument.name.empty()) {
        (is_late ? late : early).insert(argument.name);
      }
    }
  }
  std::erase_if(late, [&](const std::string& name) { return early.contains(name); });
  return late;
}

class ConfCodeReader {
public:
  ConfCodeReader(const Context& run, Config& config) : run_(run), config_(config) {}

  ConfCode read(std::vector<Extension> listed) {
    for (Extension& extension : listed) {
      load(std::move(extension));
    }
    code_.adds_labels = read_code(config_.settings, config_.path, "conf.py");
    // Reading one extension may append others.
    std::size_t next = 0;
    while (next < code_.extensions.size()) {
      const std::size_t at = next++;
      Extension extension = code_.extensions[at];
      if (!adds_no_labels(extension.name)) {
        read_extension(extension);
        code_.extensions[at] = std::move(extension);
      }
    }
    return std::move(code_);
  }

private:
  void load(Extension extension) {
    if (loaded_.insert(extension.name).second) {
      code_.extensions.push_back(std::move(extension));
    }
  }

  bool is_trusted(std::string_view name) const {
    return run_.settings().adds_no_names.contains(name);
  }

  /// An extension that is one file in the checkout; else empty.
  std::string file_of_module(const std::string& name) const {
    for (const std::string& directory : search_path_) {
      std::string path = join_path(directory, replace_all(name, ".", "/") + ".py");
      if (run_.tree().is_file(path) && run_.may_quote(path)) {
        return path;
      }
    }
    return {};
  }

  void read_extension(Extension& extension) {
    const std::string path = file_of_module(extension.name);
    const PythonSettings code =
        read_python_settings(path.empty() ? "" : run_.files().try_read_text(path).value_or(""));
    extension.is_unread = !code.definitions.contains("setup") || code.opened_at;
    if (!extension.is_unread) {
      extension.adds_labels = read_code(code, path, extension.name);
    } else if (!is_trusted(extension.name)) {
      extension.adds_labels = Doubt{Reason::extension, extension.place, extension.name};
    }
  }

  void read_setup_call(const PythonCall& call, const Place& place) {
    if (call.function == "setup_extension") {
      if (std::string name = literal_of(call.argument(0, "extname")); !name.empty()) {
        load({std::move(name), place});
      } else {
        code_.loads_computed_extension = Doubt{Reason::computed_setting, place};
      }
    } else if (is_one_of(call.function, "add_crossref_type add_object_type")) {
      const bool parses =
          call.function == "add_object_type" && call.argument(3, "parse_node") != nullptr;
      config_.object_types.push_back({ascii_lower(literal_of(call.argument(0, "directivename"))),
                                      ascii_lower(literal_of(call.argument(1, "rolename"))),
                                      only_if(parses, Doubt{Reason::computed_setting, place})});
    } else if (call.object == "path" && is_one_of(call.function, "append insert") &&
               !call.arguments.empty() && !call.arguments.back().path_end.empty()) {
      search_path_.push_back(join_path(config_.directory, call.arguments.back().path_end));
    }
  }

  /// The last literal name of the path limits its reach, or failing that its literal suffix.
  void note_write(std::string_view path, const Doubt& doubt) {
    // A directory that holds `conf.py` may hold all the sources.
    const auto is_around = [&](std::string_view name) {
      return !name.empty() && contains(config_.directory + '/', '/' + std::string(name) + '/');
    };
    std::string_view limit;
    for (const std::string_view name : split(path, '/')) {
      if (name.starts_with('.') || is_around(name)) {
        limit = {};
      } else if (!name.empty() && !contains(name, '*')) {
        limit = name;
      }
    }
    const std::string_view suffix = extension_of(path);
    if (!limit.empty()) {
      config_.written_names.try_emplace(std::string(without_extension(limit)), doubt);
    } else if (contains(path, '*') && suffix.size() > 1 && !contains(suffix, '*')) {
      config_.written_suffixes.try_emplace(std::string(suffix), doubt);
    } else {
      config_.writes_files = either(config_.writes_files, std::optional(doubt));
    }
  }

  /// Gives the first sign that the code adds labels.
  std::optional<Doubt> read_code(const PythonSettings& code, const std::string& path,
                                 const std::string& name) {
    for (const PythonCall& call : code.calls) {
      read_setup_call(call, {path, call.offset});
    }
    if (is_trusted(name)) {
      return std::nullopt;
    }
    const auto uses = [&](std::string_view words) -> std::optional<Doubt> {
      for (const std::string_view word : split(words, ' ')) {
        if (const auto used = code.words.find(word); used != code.words.end()) {
          return Doubt{Reason::extension, {path, used->second}, name};
        }
      }
      return std::nullopt;
    };
    std::optional<Doubt> adds_labels = uses(labelling_words);
    const StringSet late = late_functions(code);
    for (const PythonCall& call : code.calls) {
      const std::vector<std::string> written = written_paths(call);
      if (!written.empty() && late.contains(call.within)) {
        config_.adds_to_site = Doubt{Reason::build_output, {path, call.offset}, name};
      } else if (!written.empty()) {
        for (const std::string& each : written) {
          note_write(each, {Reason::build_output, {path, call.offset}, name});
        }
      } else if (!adds_labels && hands_over_labels(call, code)) {
        adds_labels = Doubt{Reason::extension, {path, call.offset}, name};
      }
    }
    code_.adds_suffixes = either(code_.adds_suffixes, uses("add_source_suffix"));
    config_.adds_substitutions =
        either(config_.adds_substitutions, uses("substitution_defs note_substitution_def"));
    // The reader counts `node["refuri"] = x` as an assignment to `refuri`.
    if (const auto url = code.values.find("refuri"); url != code.values.end()) {
      config_.rewrites_links = Doubt{Reason::extension, {path, url->second.offset}, name};
    }
    config_.rewrites_links = either(config_.rewrites_links, uses("AutoStructify"));
    return adds_labels;
  }

  const Context& run_;
  Config& config_;
  ConfCode code_;
  StringSet loaded_;
  std::vector<std::string> search_path_{config_.directory};
};

} // namespace

ConfCode read_conf_code(const Context& run, std::vector<Extension> listed, Config& config) {
  return ConfCodeReader(run, config).read(std::move(listed));
}

} // namespace doclint::sphinx
