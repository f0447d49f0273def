// The roles of the C and C++ domains. Sphinx tries a name in the scope of its text and in each
// scope around that, among what directives describe.

#include "../api.h"
#include "descriptions.h"
#include "doclint/syntax/c/comments.h"
#include "doclint/syntax/c/outline.h"
#include "domain.h"
#include "shown.h"

#include <fmt/format.h>

namespace doclint::sphinx {
namespace {

struct CDomains {
  explicit CDomains(const ProjectIndex& index) : c(index, "c"), cpp(index, "cpp") {
    // A handler of this event can make a link of any name that Sphinx does not find.
    const Config& config = index.config();
    if (config.settings.words.contains("connect")) {
      const std::string text = index.run().files().try_read_text(config.path).value_or("");
      for (const std::string_view event : {"\"missing-reference\"", "'missing-reference'"}) {
        if (const std::size_t at = text.find(event); at != npos) {
          hook.emplace(Reason::extension, Place{config.path, static_cast<std::uint32_t>(at)});
        }
      }
    }
  }

  CDescriptions c;
  CDescriptions cpp;
  std::optional<Doubt> hook;
};

/// How far a name that was not found came.
struct Miss {
  std::size_t part = 0;
  std::string scope{};   ///< the one that lacks that part
  bool in_class = false; ///< else in a namespace, which other projects can open too
  std::optional<Doubt> doubt{};
  std::vector<Suggestion> near{}; ///< what the part may be a slip for
};

class RoleLookup {
public:
  RoleLookup(const Page& page, const rst::DocumentLink& link, std::string_view domain)
      : page_(page), index_(*page.index), link_(link), domain_(domain),
        written_(std::string_view(link.target).substr(link.target.starts_with('~') ? 1 : 0)),
        name_(c_role_name(written_, domain)), domains_(index_.shared<CDomains>()),
        described_(domain == "c" ? domains_.c : domains_.cpp),
        codes_(index_.shared<BreatheProjects>().all()) {}

  std::optional<Resolution> resolve() {
    if (name_.parts.empty()) {
      return std::nullopt;
    }
    if (name_.parts.back() == "operator") {
      name_.parts.back() += "()"; // Sphinx adds the parentheses to a function's name
    }
    const bool knows_scope = find_scope();
    if (!link_.inventory) {
      if (std::optional<Resolution> own = find(name_)) {
        return own;
      }
    }
    const std::string listed = replace_all(to_string(name_), "::", domain_ == "c" ? "." : "::");
    if (auto other = index_.inventories().find(std::string(domain_) + ":",
                                               link_.inventory.value_or("") + listed);
        other && (other->holds() || link_.inventory)) {
      return other;
    }
    if (link_.inventory || is_parameter()) {
      return std::nullopt;
    }
    if (!knows_scope) {
      return unjudged(page_.unknown_page());
    }
    if (const auto ignored = index_.project().ignores(
            fmt::format("{}:{}", domain_, without_domain(link_.role)), written_)) {
      return unjudged(*ignored);
    }
    if (const cpp::Symbol* unread = in_other_header()) {
      return unjudged({Reason::undocumented, unread->place()});
    }
    return judge_miss();
  }

private:
  /// False for a comment that no Doxygen project of the pages reads.
  bool find_scope() {
    if (!page_.source.is_embedded) {
      scope_ = described_.scopes_of(page_.source).at(link_);
      return true;
    }
    for (const Code* code : codes_) {
      const cpp::Index& index = code->index();
      if (std::ranges::binary_search(index.paths(), page_.source.path())) {
        const cpp::Symbol& outer = index.scope_at(page_.source.path(), link_.span.begin);
        const cpp::Symbol* next = index.declared_after(page_.source.path(), link_.span.begin);
        const bool documents_scope = next != nullptr && is_scope(next->kind);
        scope_ = (documents_scope ? *next : outer).qualified_name();
        return true;
      }
    }
    return false;
  }

  /// Sphinx also links the parameters of the function or template that is being described.
  bool is_parameter() const {
    const std::string& word = name_.parts.front();
    if (page_.source.is_embedded) {
      constexpr std::size_t longest_comment = 20'000;
      const std::string_view rest =
          page_.source.texts[link_.file].substr(link_.span.end, longest_comment);
      const std::size_t line = std::min(rest.find('\n'), rest.size());
      const bool is_block = !trim_left(rest.substr(line)).starts_with("//");
      const std::size_t end = is_block ? std::min(rest.find("*/"), rest.size()) : line;
      return name_.parts.size() == 1 &&
             std::ranges::count(c_head(rest.substr(end)).words, word) > 0;
    }
    const std::vector<rst::Record>& records = page_.source.document.records;
    for (std::uint32_t at = link_.enclosing; at != rst::no_record; at = records[at].parent) {
      if (std::ranges::any_of(records[at].arguments,
                              [&](const auto& line) { return has_c_word(line.text, word); })) {
        return name_.parts.size() == 1;
      }
    }
    return false;
  }

  /// The scopes in which the name is tried, innermost first.
  std::vector<std::string_view> scopes(const CName& name) const {
    std::vector<std::string_view> tried{name.is_absolute ? "" : std::string_view(scope_)};
    while (!tried.back().empty()) {
      tried.push_back(around(tried.back()));
    }
    return tried;
  }

  const cpp::Symbol& scope_in(const cpp::Index& index) const {
    for (const std::string_view scope : scopes({})) {
      for (const cpp::Symbol* each : index.find(index.global(), parse_c_name(scope)).found) {
        if (is_scope(each->kind)) {
          return *each;
        }
      }
    }
    return index.global();
  }

  /// Sphinx looks into no base class, and through no alias.
  static bool is_inherited(const Code& code, const cpp::Symbol& symbol, const CName& name) {
    const cpp::Symbol& owner = *symbol.parent;
    return name.parts.size() > 1 && is_class(owner.kind) && !owner.name.empty() &&
           !symbol.is_friend && owner.name != name.parts[name.parts.size() - 2] &&
           !code.setup().may_be_on("INLINE_INHERITED_MEMB");
  }

  std::optional<Resolution> find(const CName& name) const {
    std::optional<Resolution> answer;
    for (const std::string_view scope : scopes(name)) {
      if (const CDescriptions::Scope* known = described_.find(inside(scope, to_string(name)))) {
        if (known->target) {
          return holds(*known->target);
        }
        answer = unjudged({Reason::undocumented, the_link_itself});
      }
    }
    for (const Code* code : codes_) {
      for (const cpp::Symbol* symbol : code->index().find(scope_in(code->index()), name).found) {
        if (index_.shared<ShownCode>().has(*symbol) && !is_inherited(*code, *symbol, name)) {
          return holds({*symbol->path, symbol->qualified_name()});
        }
        answer = unjudged({Reason::undocumented, symbol->place()});
      }
    }
    return answer;
  }

  /// The declaration of a name in the project's namespaces that Doxygen is not given; else null.
  const cpp::Symbol* in_other_header() const {
    const bool is_own = name_.parts.size() == 1 ? has_own_prefix() : furthest_miss().part > 0;
    if (codes_.empty() || !is_own || name_.parts.front() == "std") {
      return nullptr;
    }
    const cpp::Index& all = page_.run.shared<AllHeaders>().under(index_.project().top());
    const cpp::Symbols found = all.find(scope_in(all), name_).found;
    return found.empty() ? nullptr : found.front();
  }

  /// Whether the headers put only a few names into the outermost namespace, as they do when they
  /// specialise the templates of another library.
  bool is_side_namespace() const {
    constexpr std::size_t least_share = 20;
    std::size_t own = 0;
    std::size_t largest = 0;
    for (const Code* code : codes_) {
      const cpp::Index& index = code->index();
      largest = std::max(largest, code->largest_namespace());
      for (const cpp::Symbol* each : index.member(index.global(), name_.parts.front()).found) {
        own = std::max(own, each->kind == CKind::name_space ? each->inside->members.size() : 0);
      }
    }
    return own > 0 && own * least_share < largest;
  }

  static void keep_furthest(Miss& best, Miss miss) {
    if (miss.part > best.part) {
      best = std::move(miss);
    } else if (miss.part == best.part) {
      best.doubt = either(best.doubt, miss.doubt);
      best.in_class |= miss.in_class;
      std::ranges::move(miss.near, std::back_inserter(best.near));
    }
  }

  Miss furthest_miss() const {
    Miss best;
    for (const std::string_view start : scopes(name_)) {
      Miss miss{.scope = std::string(start)};
      while (miss.part + 1 < name_.parts.size() &&
             described_.find(inside(miss.scope, name_.parts[miss.part])) != nullptr) {
        miss.scope = inside(miss.scope, name_.parts[miss.part++]);
      }
      if (const CDescriptions::Scope* scope = described_.find(miss.scope)) {
        miss.in_class = scope->target.has_value();
        miss.near = {scope->near_members.nearest(name_.parts[miss.part], scope->members)};
        keep_furthest(best, std::move(miss));
      }
    }
    for (const Code* code : codes_) {
      const cpp::Index& index = code->index();
      const cpp::Symbol& from = scope_in(index);
      const cpp::Lookup lookup = index.find(from, name_);
      const std::string& wrong = name_.parts[lookup.part];
      // Sphinx follows no using-directive, so that of another library's namespace brings nothing.
      const bool is_lent = lookup.doubt && lookup.doubt->reason == Reason::other_package &&
                           lookup.scope != nullptr && lookup.scope->is_defined;
      Miss miss{.part = lookup.part,
                .doubt =
                    either(only_if(!is_lent, lookup.doubt), code->unseen(wrong, lookup.scope))};
      if (lookup.scope != nullptr) {
        miss.scope = lookup.scope->qualified_name();
        miss.in_class = lookup.scope->kind != CKind::name_space;
        miss.near = {index.nearest(*lookup.scope, wrong)};
      }
      for (const cpp::Symbol* at = &from; lookup.scope == nullptr && at != nullptr;
           at = at->parent) {
        miss.near.push_back(index.nearest(*at, wrong));
      }
      keep_furthest(best, std::move(miss));
    }
    best.doubt = either(best.doubt, described_.unread(name_.parts[best.part]));
    return best;
  }

  Suggestion mended_part(const Miss& miss) const {
    Nearest nearest(name_.parts[miss.part]);
    for (const Suggestion& near : miss.near) {
      CName mended = name_;
      mended.parts[miss.part] = near;
      if (!near.empty() && find(mended)) {
        nearest.offer(near);
      }
    }
    return nearest.best();
  }

  /// For a name that exists in another scope: its full name, and what may yet make the link work.
  std::optional<std::pair<Suggestion, std::optional<Doubt>>> elsewhere() const {
    const std::string tail = "::" + to_string(name_);
    std::optional<std::pair<Suggestion, std::optional<Doubt>>> moved;
    std::pair best_rank(false, false);
    for (const Code* code : codes_) {
      for (const cpp::Symbol* symbol : code->index().named(name_.parts.back())) {
        const std::string full = symbol->qualified_name();
        const bool is_partial = full.ends_with(tail);
        if (!is_partial && (symbol->parent->kind != CKind::name_space ||
                            !full.starts_with(name_.parts.front() + "::"))) {
          continue;
        }
        const auto doubt = either(index_.shared<ShownCode>().rescopes(*symbol),
                                  only_if(is_partial, code->unknown_scopes()));
        if (doubt) {
          return std::pair(full, doubt);
        }
        const std::pair rank(is_partial, index_.shared<ShownCode>().has(*symbol));
        if (!moved || rank > best_rank) {
          moved.emplace(sole(full), std::nullopt);
          best_rank = rank;
        } else if (rank == best_rank) {
          moved->first.add(full);
        }
      }
    }
    if (const std::string* full = moved ? nullptr : described_.ending_in(name_.parts.back())) {
      moved.emplace(*full, std::nullopt);
    }
    return moved;
  }

  bool has_own_prefix() const {
    const std::string_view prefix = c_prefix_of(name_.parts.front());
    return !prefix.empty() &&
           (described_.has_prefix(prefix) || std::ranges::any_of(codes_, [&](const Code* code) {
              return code->has_global_prefix(prefix);
            }));
  }

  /// What may describe names that neither the documents nor Breathe do.
  std::optional<Doubt> other_describer() const {
    const auto& supplier = index_.config().label_supplier;
    return only_if(codes_.empty(), either(supplier ? std::optional(supplier->doubt) : std::nullopt,
                                          index_.config().lacks_conf_py, index_.unseen_text()));
  }

  Resolution judge_miss() const {
    const Miss miss = furthest_miss();
    const std::string& wrong = name_.parts[miss.part];
    const Suggestion right = mended_part(miss);
    const std::string_view language = domain_ == "c" ? "C" : "C++";
    Problem problem{.fault = Fault::missing_name,
                    .message = miss.part > 0
                                   ? fmt::format("\"{}\" has no member \"{}\"", miss.scope, wrong)
                                   : fmt::format("no {} name \"{}\" is in scope", language, wrong),
                    .suggestion = right.spelled(with_part_replaced(link_.target, wrong, right))};
    const std::optional<Doubt> remote = index_.inventories().unread();
    const std::optional<Doubt> doubt = either(miss.doubt, other_describer());
    const auto moved = miss.in_class && miss.part > 0 ? std::nullopt : elsewhere();
    const bool is_partial = moved && moved->first.ends_with("::" + to_string(name_));
    if (moved && moved->second && (is_partial || miss.part + 1 == name_.parts.size())) {
      return unjudged(*moved->second);
    }
    const bool is_foreign = name_.parts.front() == "std" || (miss.part == 0 && !is_partial);
    const bool may_be_foreign = is_foreign && (name_.parts.size() > 1 || !has_own_prefix());
    // Short names of other libraries are often one slip from each other, as `std` and `stl` are.
    constexpr std::size_t shortest_foreign_typo = 6;
    if (!moved && is_typo_of(wrong, right) && name_.parts.front() != "std" &&
        (!may_be_foreign || (wrong.size() >= shortest_foreign_typo && !doubt))) {
      return dead(std::move(problem));
    }
    if (may_be_foreign) {
      return foreign_name(either(remote, only_if(name_.parts.front() != "std", doubt)),
                          std::move(problem));
    }
    if (remote && !miss.in_class && !is_partial &&
        (miss.part + 1 < name_.parts.size() || is_side_namespace())) {
      return unjudged(*remote); // another project may open a namespace within this one's
    }
    if (moved && (is_partial || problem.suggestion.empty())) {
      problem.suggestion =
          moved->first.spelled(replace_all(moved->first, "::", domain_ == "c" ? "." : "::"));
    }
    return dead_unless(either(doubt, only_if(moved.has_value(), domains_.hook),
                              only_if(is_partial && page_.source.is_embedded, page_.unknown_page()),
                              only_if(miss.part == 0 && is_loosely_meant(),
                                      Doubt{Reason::maybe_prose, the_link_itself})),
                       std::move(problem));
  }

  bool is_loosely_meant() const { return link_.has_default_role || link_.role.ends_with("expr"); }

  /// Nothing shows that the name is this project's. Without `nitpicky`, authors write the names of
  /// other libraries with a role just for its looks.
  Resolution foreign_name(const std::optional<Doubt>& doubt, Problem problem) const {
    const Doubt other = doubt.value_or(Doubt{Reason::other_package, the_link_itself});
    if (doubt || name_.parts.size() > 1 || is_loosely_meant() ||
        (codes_.empty() && described_.empty())) {
      return unjudged(other);
    }
    return dead_unless(index_.config().is_nitpicky ? domains_.hook : other, std::move(problem));
  }

  const Page& page_;
  const ProjectIndex& index_;
  const rst::DocumentLink& link_;
  std::string_view domain_;
  std::string_view written_;
  CName name_;
  const CDomains& domains_;
  const CDescriptions& described_;
  const Codes& codes_;
  CScope scope_;
};

} // namespace

std::optional<Resolution> resolve_c_role(const Page& page, const rst::DocumentLink& link,
                                         std::string_view domain) {
  // Sphinx hands any other role, such as `:c:ref:`, to the standard domain.
  if (!link.inventory &&
      !is_one_of(without_domain(link.role),
                 "any class concept data enum enumerator expr func macro member struct texpr type "
                 "union var")) {
    return std::nullopt;
  }
  return RoleLookup(page, link, domain).resolve();
}

} // namespace doclint::sphinx
