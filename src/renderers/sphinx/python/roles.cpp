// A role holds if the project describes its target. Otherwise the code tells a name that is gone
// from one that merely has no description.

#include "roles.h"

#include <fmt/format.h>

namespace doclint::sphinx {
namespace {

/// What the code says of a name that has no description.
struct Evidence {
  std::optional<python::Object> definition;
  std::optional<Doubt> doubt;
  /// Why the start of the name may exist. It counts only if no module or class is that start.
  std::optional<Doubt> start_doubt;
  bool is_foreign = false;
  /// Set if the start of the name is a module or class of the project, which lacks the rest.
  std::string lack;
  Suggestion nearest;
};

struct DefaultRoleHabits {
  explicit DefaultRoleHabits(const ProjectIndex& /*index*/) {}
  mutable OnceMap<bool> by_file;
};

class RoleResolver {
public:
  RoleResolver(const Page& page, const rst::DocumentLink& link, std::string_view role,
               std::span<const PythonScope> scopes)
      : page_(page), catalog_(page.index->shared<Catalog>()), code_(catalog_.code()), link_(link),
        role_(role), scopes_(scopes), name_(link.target) {
    name_.remove_prefix(std::min(name_.find_first_not_of("~."), name_.size()));
    marks_ = std::string_view(link.target).substr(0, link.target.size() - name_.size());
    name_.remove_suffix(name_.ends_with("()") ? 2 : 0);
    is_suffix_ = contains(marks_, '.') || role == "any";
    head_ = python::first_part(name_);
  }

  Resolution resolve() const {
    const Inventories& inventories = page_.index->inventories();
    if (link_.inventory) {
      return inventories.find("py:", *link_.inventory + std::string(name_))
          .value_or(unjudged(inventories.unread().value_or(foreign())));
    }
    if (std::optional<Target> target = role_ == "any" ? find_any() : find(name_)) {
      return holds(std::move(*target));
    }
    if (std::optional<Resolution> listed = inventories.find("py:", name_)) {
      return std::move(*listed);
    }
    if (const std::optional<Doubt> waiver = catalog_.settings().ignores(role_, name_)) {
      return unjudged(*waiver);
    }
    if (const auto other = only_if(role_ == "any", in_other_domain())) {
      return unjudged(*other);
    }
    if (contains(name_, ':') && !contains(name_, ' ')) {
      return unjudged(foreign()); // `inventory:name`
    }
    if (!python::is_dotted_name(name_)) {
      return is_strict()
                 ? dead_unless(catalog_.settings().describes_more, problem(undescribed(), {}))
                 : unjudged({Reason::maybe_prose, the_link_itself});
    }
    return judge(gather());
  }

private:
  static Doubt foreign() { return {Reason::other_package, the_link_itself}; }
  /// Whether Sphinx warns if it makes no link.
  bool is_strict() const { return page_.index->config().is_nitpicky || role_ == "any"; }
  bool is_word_alone() const { return head_.size() == name_.size(); }

  std::optional<Target> find(std::string_view name) const {
    for (const PythonScope& scope : scopes_) {
      if (std::optional<Target> target = catalog_.find(scope, name, role_, is_suffix_)) {
        return target;
      }
    }
    return std::nullopt;
  }

  std::optional<Target> find_any() const {
    const std::string label = rst::normalize_name(link_.target);
    const Project& project = page_.index->project();
    if (std::optional<Target> target = find(name_)) {
      return target;
    }
    if (std::string document =
            project.document_at(project.stem_from(page_.source.path(), link_.target));
        !document.empty()) {
      return Target{std::move(document)};
    }
    const Source* glossary = page_.index->term(label);
    return glossary != nullptr ? Target{glossary->path(), label} : find_label(page_, label);
  }

  /// Set if `:any:` may find something that is no Python object of this project.
  std::optional<Doubt> in_other_domain() const {
    const Inventories& inventories = page_.index->inventories();
    const Config& config = page_.index->config();
    if (!is_word_alone() && code_.owns(name_) && python::is_dotted_name(name_)) {
      return catalog_.in_other_domain(name_);
    }
    const bool is_listed =
        std::ranges::any_of(split("label doc term std: c: cpp:", ' '), [&](auto type) {
          return inventories.find(type, link_.target).has_value();
        });
    return either(catalog_.in_other_domain(name_.substr(name_.find_last_of(" :") + 1)),
                  only_if(is_listed, foreign()), inventories.unread(), config.uses_breathe,
                  only_if(page_.source.is_embedded && page_.index->project().has_document_called(
                                                          name_.substr(name_.rfind('/') + 1)),
                          page_.unknown_page()));
  }

  /// Takes in one reading of the name. `skipped` is the size of what was put before it.
  void weigh(Evidence& evidence, const std::string& full_name, std::size_t skipped) const {
    const python::Found found = code_.find(full_name);
    if (found.exists()) {
      const bool is_import = found.best().is(python::Binding::Kind::import);
      evidence.is_foreign |= is_import;
      evidence.definition = evidence.definition || is_import ? evidence.definition : found.best();
      return;
    }
    const bool has_head = found.missing_at > skipped;
    const std::optional<Doubt> doubt = either(found.doubt, catalog_.settings().mocks(full_name));
    if (has_head && found.holders.front().body() != nullptr) {
      rst::keep_first(evidence.doubt, doubt);
      evidence.lack =
          evidence.lack.empty() ? python::describe_missing(full_name, found) : evidence.lack;
    } else if (!doubt || doubt->reason != Reason::base_class || !is_upper(head_[0])) {
      // A base class from another package brings methods and attributes, not classes.
      rst::keep_first(evidence.start_doubt, doubt);
    }
    if (evidence.nearest.empty() && found.missing_at >= skipped && !found.holders.empty()) {
      const Suggestion nearest = code_.nearest(full_name, found);
      evidence.nearest = nearest.spelled(nearest.substr(std::min(skipped, nearest.size())));
    }
  }

  /// The readings that Sphinx tries, as the prefix that each puts before the name.
  std::vector<std::string> prefixes() const {
    std::vector<std::string> all;
    for (const PythonScope& scope : scopes_) {
      for (const std::string& outer : {python::dotted(scope.module, scope.type), scope.module}) {
        if (!outer.empty() && std::ranges::count(all, outer + ".") == 0) {
          all.push_back(outer + ".");
        }
      }
    }
    return all;
  }

  Evidence gather() const {
    Evidence evidence;
    if (code_.owns(name_)) {
      weigh(evidence, std::string(name_), 0);
    }
    const bool is_absolute = !evidence.lack.empty() || evidence.definition || evidence.start_doubt;
    const bool may_be_module = !is_word_alone() || is_one_of(role_, "mod obj any");
    if (!is_absolute && !contains(marks_, '.') &&
        (python::is_builtin(head_) || (may_be_module && python::is_standard_module(head_)))) {
      evidence.is_foreign = true;
      return evidence;
    }
    for (const std::string& prefix : prefixes()) {
      Evidence relative;
      weigh(relative, prefix + std::string(name_), prefix.size());
      if (!is_absolute || relative.definition) {
        weigh(evidence, prefix + std::string(name_), prefix.size());
      }
    }
    if (!is_absolute && !evidence.definition) {
      search_everywhere(evidence);
      // Sphinx lets the names of `typing` pass, and Python itself defines the special methods.
      evidence.is_foreign |= is_word_alone() && !contains(marks_, '.') &&
                             (python::is_typing_name(name_) || python::is_special(name_));
    }
    rst::keep_first(evidence.doubt, only_if(evidence.lack.empty(), evidence.start_doubt));
    return evidence;
  }

  void search_everywhere(Evidence& evidence) const {
    constexpr std::size_t most_readings = 64;
    for (const std::string& package : catalog_.packages()) {
      const python::Vocabulary& words = code_.vocabulary(package);
      evidence.is_foreign |= !contains(marks_, '.') && words.imported_packages.contains(head_);
      if (is_word_alone() && words.parameters.contains(head_) &&
          !is_one_of(role_, "class exc mod")) {
        evidence.doubt = Doubt{Reason::maybe_prose, the_link_itself};
      }
      if (const auto served = words.served_names.find(head_); served != words.served_names.end()) {
        rst::keep_first(evidence.start_doubt, {Doubt{Reason::dynamic_name, served->second}});
      }
      const auto named = words.names.find(head_);
      for (std::size_t at = 0; named != words.names.end() && at < named->second.size() &&
                               at < most_readings && !evidence.definition;
           ++at) {
        const std::string start = named->second[at].full_name();
        weigh(evidence, start + std::string(name_.substr(head_.size())),
              start.size() - head_.size());
      }
    }
  }

  std::string undescribed() const {
    return fmt::format("nothing called \"{}\" is documented", name_);
  }

  /// Only a name that would make a link is suggested.
  Problem problem(std::string message, const Evidence& evidence) const {
    Problem problem{Fault::missing_name, std::move(message)};
    const std::string_view last = python::last_part(name_);
    const Suggestion near_last = catalog_.nearest_word(last);
    const Suggestion near_head = catalog_.nearest_word(head_);
    for (const Suggestion& near :
         {evidence.nearest,
          near_last.spelled(python::dotted(python::without_last_part(name_), near_last)),
          near_head.spelled(near_head + std::string(name_.substr(head_.size())))}) {
      if (!evidence.definition && near.size() + 2 >= name_.size() && find(near)) {
        problem.suggestion.add(near.spelled(std::string(marks_) + near +
                                            link_.target.substr(marks_.size() + name_.size())));
      }
    }
    if (const auto others = catalog_.ending_in(last);
        problem.suggestion.empty() && others.size() == 1) {
      problem.help = fmt::format("the documentation has \"{}\"", others.front());
    }
    return problem;
  }

  std::optional<Doubt> may_be_described(const Evidence& evidence) const {
    std::optional<Doubt> doubt = catalog_.may_describe(name_);
    for (const std::string& prefix : prefixes()) {
      doubt = either(doubt, catalog_.may_describe(prefix + std::string(name_)));
    }
    if (is_suffix_ && evidence.definition) {
      doubt = either(doubt, catalog_.may_describe(evidence.definition->full_name()));
      for (const std::string& holder :
           catalog_.ending_in(python::last_part(python::without_last_part(name_)))) {
        doubt =
            either(doubt, catalog_.may_describe(python::dotted(holder, python::last_part(name_))));
      }
    }
    return either(doubt,
                  only_if(is_suffix_ && evidence.lack.empty(), catalog_.unknown_member(head_)));
  }

  /// Whether the name may well be that of another package, or of something in one.
  bool looks_foreign(const Evidence& evidence) const {
    if (!evidence.lack.empty() || contains(marks_, '.') || code_.owns(name_)) {
      return false;
    }
    return is_word_alone() ? role_ == "mod"
                           : !is_upper(head_[0]) || std::ranges::none_of(head_, is_lower) ||
                                 std::ranges::count(name_, '.') > 1 || role_ == "class" ||
                                 role_ == "exc" || role_ == "mod";
  }

  /// Whether nearly all that the file puts in single backticks is a name that makes a link.
  bool links_with_default_role() const {
    return page_.index->shared<DefaultRoleHabits>().by_file.get(page_.source.path(), [&] {
      const DocumentScopes* scopes = catalog_.scopes_of(page_.source);
      std::size_t names = 0;
      std::size_t others = 0;
      for (const rst::DocumentLink& link : page_.source.document.links) {
        if (link.has_default_role && link.lookup == rst::Lookup::object) {
          const std::vector<PythonScope> around =
              scopes != nullptr ? scopes->at(link) : std::vector<PythonScope>(1);
          const RoleResolver other(page_, link, role_, around);
          const bool is_name = !other.marks_.empty() || other.find(other.name_) ||
                               python::is_builtin(other.head_) ||
                               python::is_standard_module(other.head_);
          ++(is_name ? names : others);
        }
      }
      constexpr std::size_t names_per_other = 4;
      return names >= names_per_other * others;
    });
  }

  /// Single backticks also mark arguments, file names and code.
  bool looks_like_prose(const Evidence& evidence) const {
    if (!link_.has_default_role || !marks_.empty() || link_.has_text) {
      return false;
    }
    return (evidence.lack.empty() && !links_with_default_role()) ||
           is_one_of(python::last_part(name_),
                     "cfg com h html ini io json md org py pyi rst so toml txt yaml yml");
  }

  Resolution judge(const Evidence& evidence) const {
    const AutodocSettings& settings = catalog_.settings();
    if (!evidence.definition && (evidence.is_foreign || looks_foreign(evidence))) {
      return unjudged(foreign());
    }
    std::optional<Doubt> doubt = evidence.definition
                                     ? Doubt{Reason::undocumented, evidence.definition->place()}
                                     : evidence.doubt;
    doubt = either(doubt,
                   only_if(looks_like_prose(evidence), Doubt{Reason::maybe_prose, the_link_itself}),
                   only_if(catalog_.packages().empty() && evidence.lack.empty(),
                           Doubt{Reason::api_name, the_link_itself}),
                   only_if(is_suffix_ && evidence.lack.empty(), catalog_.unknown_member(head_)));
    if (doubt && is_strict() && !may_be_described(evidence)) {
      return dead_unless_supplied(
          either(settings.describes_more, page_.index->unseen_text()),
          problem(
              evidence.definition
                  ? fmt::format("\"{}\" is in the code, but nothing is documented under that name",
                                name_)
                  : undescribed(),
              evidence),
          link_.target);
    }
    if (evidence.definition) {
      return unjudged(*doubt);
    }
    Problem missing = problem(evidence.lack.empty()
                                  ? fmt::format("the Python code has nothing called \"{}\"", head_)
                                  : evidence.lack,
                              evidence);
    if (!doubt) {
      return dead_unless_supplied(settings.resolves_more, std::move(missing), link_.target);
    }
    // Short names of an API differ by one letter as a matter of course: `sin`, `sinh`, `sinc`.
    constexpr std::size_t shortest_typo = 7;
    const bool is_slip = python::last_part(name_).size() >= shortest_typo &&
                         is_typo_of(link_.target, missing.suggestion);
    return is_slip && doubt->reason != Reason::maybe_prose ? dead(std::move(missing))
                                                           : unjudged(*doubt);
  }

  const Page& page_;
  const Catalog& catalog_;
  const python::Index& code_;
  const rst::DocumentLink& link_;
  std::string_view role_;
  std::span<const PythonScope> scopes_;
  std::string_view name_;
  std::string_view marks_; ///< the `~` and dot before the name
  std::string_view head_;
  bool is_suffix_ = false;
};

} // namespace

Resolution resolve_python_role(const Page& page, const rst::DocumentLink& link,
                               std::string_view role, std::span<const PythonScope> scopes) {
  return RoleResolver(page, link, role, scopes).resolve();
}

} // namespace doclint::sphinx
