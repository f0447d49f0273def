#include "code.h"

#include "descriptions.h"
#include "doclint/base/paths.h"
#include "doclint/fs/walk.h"
#include "doclint/syntax/c/comments.h"

namespace doclint::sphinx {
namespace {

class NoLinks final : public Sink {
public:
  void refer(Link /*link*/) override {}
};

struct FileComments {
  std::vector<doxygen::Declaration> declarations;
  StringSet groups_joined;
};

std::vector<std::string_view> words_in(std::string_view text) {
  std::vector<std::string_view> words;
  for (auto at = text.begin(); (at = std::find_if(at, text.end(), is_word)) != text.end();) {
    const auto end = std::find_if_not(at, text.end(), is_word);
    words.emplace_back(at, end);
    at = end;
  }
  return words;
}

void read_comment(const MappedText& comment, const doxygen::Syntax& syntax, FileComments& file) {
  NoLinks sink;
  std::ranges::move(parse_doxygen(comment, sink, syntax), std::back_inserter(file.declarations));
  const std::string_view text = comment.text();
  constexpr std::string_view command = "ingroup";
  for (std::size_t at = text.find(command); at != npos; at = text.find(command, at)) {
    const std::size_t begin = at + command.size();
    at = std::min(text.find('\n', begin), text.size());
    for (const std::string_view group : split(text.substr(begin, at - begin), ' ')) {
      file.groups_joined.emplace(group);
    }
  }
}

FileComments read_file_comments(const doxygen::Project& project, const std::string& path) {
  FileComments file;
  const std::string text = project.setup.tree().files().try_read_text(path).value_or("");
  if (project.setup.is_markdown(path)) {
    doxygen::Syntax syntax = project.syntax;
    syntax.is_page = true;
    read_comment(MappedText::view(text, 0), syntax, file);
    return file;
  }
  for (const DocComment& comment : c_doc_comments(text)) {
    read_comment(comment.text, project.syntax, file);
  }
  return file;
}

void add_file_comments(const FileComments& read, const std::string& path, CodeComments& all) {
  using enum doxygen::DeclarationKind;
  all.files.add(path.ends_with(".in") ? std::string(without_extension(path)) : path);
  for (const std::string& joined : read.groups_joined) {
    all.group_files[joined].push_back(path);
  }
  for (const doxygen::Declaration& declaration : read.declarations) {
    const doxygen::DeclarationKind kind = declaration.kind;
    const std::string& name = declaration.name;
    if (kind == group) {
      all.groups.try_emplace(name, path);
      all.group_files[name].push_back(path);
    } else if (kind == page || kind == title || kind == list) {
      all.pages.try_emplace(name, path);
    } else if (kind == hide) {
      all.hiding_files.insert(path);
    } else if (kind == entity) {
      for (const std::string_view word : words_in(name)) {
        all.entities.try_emplace(std::string(word), Reason::api_name,
                                 Place{path, declaration.span.begin});
      }
    }
  }
}

const Entry* nearest_directory(const FileTree& tree, std::string_view path) {
  while (path != "/" && tree.find(std::string(path)) == nullptr) {
    path = parent_of(path);
  }
  return tree.find(std::string(path));
}

/// An extension may load Breathe itself. A directive of Breathe's then shows that it does.
bool reads_through_breathe(const ProjectIndex& index) {
  const auto has_directive = [](const Source* source) {
    return std::ranges::any_of(source->document.records, [](const rst::Record& record) {
      return record.name.starts_with("doxygen");
    });
  };
  return index.config().uses_breathe ||
         (index.config().label_supplier &&
          std::ranges::any_of(index.sources_with_records(), has_directive));
}

} // namespace

const CodeComments& Code::comments() const {
  return comments_.get([&] {
    const std::vector<std::string> paths = setup().input_files();
    std::vector<FileComments> files(paths.size());
    run_.for_each(paths.size(),
                  [&](std::size_t at) { files[at] = read_file_comments(project_, paths[at]); });
    CodeComments all;
    for (std::size_t at = 0; at < paths.size(); ++at) {
      add_file_comments(files[at], paths[at], all);
    }
    return all;
  });
}

std::optional<Doubt> Code::unseen(std::string_view name, const cpp::Symbol* scope) const {
  if (const auto entity = comments().entities.find(name); entity != comments().entities.end()) {
    return entity->second;
  }
  if (scope != nullptr && scope->path != nullptr) {
    if (std::optional<Doubt> filter = filter_of(*scope->path)) {
      return filter;
    }
  }
  // Another file can add to a namespace, but not to a class.
  if (scope != nullptr && scope->kind != CKind::name_space) {
    return std::nullopt;
  }
  if (unread_input() || (scope != nullptr && scope->parent != nullptr)) {
    return unread_input();
  }
  if (!setup().has_doxyfile() || index().paths().empty()) {
    return either(setup().input().unknown_path,
                  Doubt{Reason::no_source, setup().config().place_of("INPUT")});
  }
  return other_language_.get([&]() -> std::optional<Doubt> {
    for (const std::string& path : setup().input_files()) {
      if (setup().takes(path) &&
          is_one_of(ascii_lower(extension_of(path)), ".cs .f .f90 .idl .java .m .mm .php .py")) {
        return Doubt{Reason::unread_text, {path}};
      }
    }
    return std::nullopt;
  });
}

std::optional<Doubt> Code::filter_of(const std::string& path) const {
  const std::optional<Doubt> filter = setup().filter_of(path);
  return only_if(filter && !run_.settings().adds_no_names.contains(filter->supplier), filter);
}

const std::optional<Doubt>& Code::unread_input() const {
  return unread_input_.get([&]() -> std::optional<Doubt> {
    const doxygen::PathList& input = setup().input();
    for (std::size_t at = 0; at < input.places.size(); ++at) {
      const Entry* entry = run_.tree().find(input.paths[at]);
      if (entry == nullptr ? !run_.tree().is_file(input.paths[at] + ".in")
                           : entry->is_directory() && entry->children().empty()) {
        return Doubt{Reason::build_output, input.places[at]};
      }
    }
    for (const std::string& path : index().paths()) {
      if (std::optional<Doubt> filter = filter_of(path)) {
        return filter;
      }
    }
    return std::nullopt;
  });
}

std::size_t Code::largest_namespace() const {
  return largest_namespace_.get([&] {
    std::size_t most = 0;
    for (const cpp::Symbols& named : std::views::values(index().global().inside->members)) {
      if (named.front()->kind == CKind::name_space) {
        most = std::max(most, named.front()->inside->members.size());
      }
    }
    return most;
  });
}

bool Code::has_global_prefix(std::string_view prefix) const {
  const StringSet& prefixes = prefixes_.get([&] {
    StringSet all;
    for (const std::string& name : std::views::keys(index().global().inside->members)) {
      all.emplace(c_prefix_of(name));
    }
    return all;
  });
  return prefixes.contains(prefix);
}

BreatheProjects::BreatheProjects(const ProjectIndex& index) {
  const Config& config = index.config();
  const Context& run = index.run();
  if (config.lacks_conf_py || !reads_through_breathe(index)) {
    return;
  }
  const auto& projects = run.shared<doxygen::Projects>();
  const auto near = [&](std::string_view path) {
    return projects.nearest_to(*nearest_directory(run.tree(), path));
  };
  const auto& values = config.settings.values;
  if (const auto name = values.find("breathe_default_project"); name != values.end()) {
    default_name_ = name->second.is_string() ? name->second.text : "";
  }
  const auto listed = values.find("breathe_projects");
  bool knows_all = listed != values.end() && listed->second.certainty != Certainty::partial &&
                   !listed->second.items.empty();
  for (const PythonValue& entry :
       listed != values.end() ? listed->second.items : std::span<const PythonValue>()) {
    const std::string xml = join_path(config.directory, entry.is_string() ? entry.text : ".");
    Codes& codes = by_name_[entry.key];
    for (const auto nearby : {near(xml), near(config.directory)}) {
      for (const doxygen::Project* project : nearby) {
        if (codes.empty() && project->setup.output_directory("XML") == xml) {
          codes.push_back(code_of(run, *project));
        }
      }
    }
    if (codes.empty()) {
      knows_all = false;
      for (const doxygen::Project* project : near(xml)) {
        code_of(run, *project);
      }
    }
  }
  if (!knows_all) {
    for (const doxygen::Project* project : near(config.directory)) {
      code_of(run, *project);
    }
  }
  if (all_.empty()) {
    code_of(run, *projects.of(config.path, index.project().top()).project);
  }
}

const Code* BreatheProjects::code_of(const Context& run, const doxygen::Project& project) {
  const auto [code, is_new] = codes_.try_emplace(&project, run, project);
  if (is_new) {
    all_.push_back(&code->second);
  }
  return &code->second;
}

const Codes& BreatheProjects::of(const rst::Record& directive) const {
  const rst::Record::Text* name = directive.option("project");
  const auto known = by_name_.find(name != nullptr ? name->text : default_name_);
  return known == by_name_.end() || known->second.empty() || directive.option("path") != nullptr
             ? all_
             : known->second;
}

const cpp::Index& AllHeaders::under(const std::string& top) const {
  return *indexes_.get(top, [&] {
    std::vector<std::string> paths;
    walk(run_.tree(), *run_.tree().find(top), IgnoredFiles::skip, [&](const Entry& file) {
      if (is_one_of(extension_of(file.name()), ".h .hh .hpp .hxx .h++ .cuh")) {
        paths.push_back(file.path());
      }
    });
    return std::make_unique<const cpp::Index>(run_, std::move(paths), CMacroTable{});
  });
}

std::string with_part_replaced(std::string_view written, std::string_view wrong,
                               std::string_view right) {
  std::vector<std::string_view> words = words_in(written.substr(0, written.find('(')));
  const auto word = std::find(words.rbegin(), words.rend(), wrong);
  if (right.empty() || right == wrong || word == words.rend()) {
    return {};
  }
  return std::string(written).replace(span_within(written, *word).begin, wrong.size(), right);
}

} // namespace doclint::sphinx
