#include "doclint/syntax/python/outline.h"

#include "doclint/base/strings.h"
#include "doclint/core/limits.h"
#include "pieces.h"

#include <algorithm>
#include <utility>

namespace doclint::python {
namespace {

bool keeps_docstring(std::string_view decorator) {
  return is_one_of(decorator.substr(decorator.rfind('.') + 1),
                   "property staticmethod classmethod abstractmethod cached_property overload "
                   "final override contextmanager setter deleter cache lru_cache");
}

class OutlineReader {
public:
  explicit OutlineReader(std::string_view source) : source_(source) {}

  Outline read() {
    LineReader lines(source_);
    awaiting_doc_ = {{0, ""}};
    while (!outline_.error_at && lines.next(line_)) {
      while (blocks_.size() > 1 && blocks_.back().indent >= line_.indent) {
        blocks_.pop_back();
      }
      read_line(line_.pieces);
    }
    outline_.error_at = outline_.error_at ? outline_.error_at : lines.error_at();
    return std::move(outline_);
  }

private:
  /// The body of a module, class or function. Those of `if`, `try` and the like are no scopes.
  struct Block {
    std::size_t indent = 0;
    std::uint32_t scope = 0; ///< of a function: the scope that it stands in
    bool is_function = false;
    std::string_view receiver{};    ///< `self`, in a method
    std::string_view served_name{}; ///< the parameter of a module's `__getattr__`
  };
  /// The latest binding of a name; with no name, the scope itself.
  struct Bound {
    std::uint32_t scope;
    std::string_view name;
  };

  std::uint32_t offset_of(const Piece& piece) const {
    return span_within(source_, piece.text).begin;
  }
  Doc doc_of(Pieces pieces) const {
    Doc doc;
    for (const Piece& piece : is_plain_string(pieces) ? pieces : Pieces()) {
      doc.push_back(span_within(source_, piece.text));
    }
    return doc;
  }
  void open_scope(std::uint32_t scope, const Piece& cause) {
    std::optional<std::uint32_t>& opened_at = outline_.scopes[scope].opened_at;
    opened_at = opened_at.value_or(offset_of(cause));
  }
  Binding& bind(std::uint32_t scope, std::string_view name, Binding binding) {
    return outline_.scopes[scope].names[std::string(name)].emplace_back(std::move(binding));
  }
  Binding* latest(std::uint32_t scope, std::string_view name) {
    const auto known = outline_.scopes[scope].names.find(name);
    return known != outline_.scopes[scope].names.end() ? &known->second.back() : nullptr;
  }
  /// The class that `self`, `cls` or the name of a class of this module stands for.
  std::optional<std::uint32_t> class_meant_by(std::string_view name) {
    if (name == blocks_.back().receiver && !name.empty()) {
      return blocks_.back().scope;
    }
    const Binding* binding = latest(0, name);
    return binding != nullptr && binding->kind == Binding::Kind::type ? std::optional(binding->body)
                                                                      : std::nullopt;
  }

  void read_line(Pieces pieces) {
    pieces = pieces.subspan(pieces[0].text == "async" && pieces.size() > 1 ? 1 : 0);
    const std::string_view first = pieces[0].text;
    const bool defines = (first == "def" || first == "class") && pieces.size() > 2;
    if (!defines) {
      find_dynamic_names(pieces);
    }
    if (first == "@") {
      std::size_t at = 1;
      const std::string decorator = take_dotted(pieces, at);
      has_decorator_ = has_decorator_ || !keeps_docstring(decorator);
      is_accessor_ = is_accessor_ || decorator.ends_with(".setter") ||
                     decorator.ends_with(".deleter") || decorator.ends_with("overload");
      return;
    }
    if (defines || is_one_of(first, "if elif else try except finally for while with")) {
      const std::size_t colon = find_outer(pieces, ":");
      awaiting_doc_.clear();
      if (defines) {
        read_definition(pieces.first(std::max<std::size_t>(colon, 2)));
      } else if (first == "for") {
        bind_targets(pieces.first(find_outer(pieces, "in")).subspan(1), {});
      } else if (const std::size_t as = find_outer(pieces, "as"); first == "with" && as < colon) {
        bind_targets(pieces.first(colon).subspan(as + 1), {});
      }
      pieces = pieces.subspan(std::min(colon + 1, pieces.size()));
      if (defines && !pieces.empty()) {
        find_dynamic_names(pieces);
      }
    }
    for (const Pieces statement : split_at(pieces, ";")) {
      read_statement(statement);
    }
  }

  void read_definition(Pieces head) {
    const Block outer = blocks_.back();
    const std::string_view name = head[1].text;
    const bool is_class = head[0].text == "class";
    Block block = outer;
    block.indent = line_.indent;
    block.is_function = outer.is_function || !is_class;
    if (blocks_.size() > max_nesting) {
      outline_.error_at = offset_of(head[0]);
    } else if (!outer.is_function) {
      Binding binding{.kind = is_class ? Binding::Kind::type : Binding::Kind::function,
                      .offset = offset_of(head[1]),
                      .may_get_doc = has_decorator_};
      const Pieces arguments = head.subspan(std::min(find_outer(head, "(") + 1, head.size()));
      for (std::size_t at = 0; !is_class && at < arguments.size(); ++at) {
        if (arguments[at].is_name() && arguments[at].depth == 1 &&
            (at == 0 || is_one_of(arguments[at - 1].text, ", *"))) {
          outline_.parameters.emplace(arguments[at].text);
        }
      }
      if (is_class) {
        block.scope = binding.body = add_class(outer.scope, name, arguments);
      } else if (outer.scope != 0) {
        block.receiver = text_at(arguments, 0);
      } else if (name == "__getattr__") {
        block.served_name = text_at(arguments, 0);
      }

      if (!is_accessor_ || latest(outer.scope, name) == nullptr) {
        bind(outer.scope, name, std::move(binding));
      }
      if (!is_accessor_) {
        awaiting_doc_ = {{outer.scope, name}};
      }
    }
    has_decorator_ = is_accessor_ = false;
    blocks_.push_back(block);
  }

  std::uint32_t add_class(std::uint32_t outer, std::string_view name, Pieces arguments) {
    const auto scope = static_cast<std::uint32_t>(outline_.scopes.size());
    outline_.scopes.emplace_back();
    outline_.scopes[scope].qualified_name =
        (outer == 0 ? "" : outline_.scopes[outer].qualified_name + ".") + std::string(name);
    for (const Pieces argument : split_at(arguments.first(find_outer(arguments, ")")), ",", 1)) {
      std::size_t at = 0;
      const std::string base = take_dotted(argument, at);
      if (base == "metaclass" && argument.back().text != "ABCMeta") {
        open_scope(scope, argument[0]);
      } else if (!argument.empty() && text_at(argument, at) != "=") {
        outline_.scopes[scope].bases.push_back(
            {text_at(argument, at) == "(" ? "" : base, offset_of(argument[0])});
      }
    }
    return scope;
  }

  void read_statement(Pieces pieces) {
    const std::vector<Bound> documented = std::exchange(awaiting_doc_, {});
    const std::string_view first = text_at(pieces, 0);
    if (is_plain_string(pieces)) {
      const Doc doc = doc_of(pieces);
      for (const Bound& bound : documented) {
        (bound.name.empty() ? outline_.scopes[0].doc : latest(bound.scope, bound.name)->doc) = doc;
      }
    } else if (first == "import" || first == "from") {
      read_import(pieces);
    } else if (first == "global") {
      for (const Piece& piece : pieces.subspan(1)) {
        if (piece.is_name() && latest(0, piece.text) == nullptr) {
          bind(0, piece.text, {.offset = offset_of(piece)});
        }
      }
    } else if (first == "__all__" && blocks_.size() == 1) {
      read_exports(pieces.subspan(1));
    } else if (first == "type" && pieces.size() > 2 && pieces[1].is_name()) {
      bind_targets(pieces.subspan(1, 1), {.doc = doc_comment(source_, line_)});
    } else if (!pieces.empty() &&
               (!blocks_.back().is_function || text_at(pieces, 1) == "." || first == "(")) {
      read_assignment(pieces);
    }
  }

  void read_import(Pieces pieces) {
    std::string from;
    std::size_t at = 1;
    if (pieces[0].text == "from") {
      for (; at < pieces.size() && pieces[at].text != "import"; ++at) {
        from += pieces[at].text;
      }
      outline_.imported_modules.insert(from);
      ++at;
    }
    for (; at < pieces.size(); ++at) {
      Binding binding{
          .kind = Binding::Kind::import, .offset = offset_of(pieces[at]), .module = from};
      if (pieces[at].text == "*") {
        outline_.star_imports.push_back(binding);
      } else if (const std::string path = take_dotted(pieces, at); !path.empty()) {
        const bool is_renamed = text_at(pieces, at) == "as";
        const std::string name(is_renamed ? text_at(pieces, ++at) : path.substr(0, path.find('.')));
        if (from.empty()) {
          outline_.imported_modules.insert(path);
          binding.module = is_renamed ? path : name;
        } else {
          binding.source = path;
        }
        if (!blocks_.back().is_function) {
          bind(blocks_.back().scope, name, std::move(binding));
        }
      }
    }
  }

  void read_exports(Pieces pieces) {
    auto& exports = outline_.exports ? *outline_.exports : outline_.exports.emplace();
    const std::size_t equals = find_outer(pieces, "=");
    for (const Piece& piece : pieces.subspan(equals < pieces.size() ? equals : 0)) {
      if (piece.is_string()) {
        exports.emplace(string_body(piece.text));
      } else if (piece.is_name() && !is_one_of(piece.text, "append extend")) {
        outline_.computes_exports = true;
      }
    }
  }

  void read_assignment(Pieces pieces) {
    const std::size_t lambda = find_outer(pieces, "lambda");
    std::vector<Pieces> targets = split_at(pieces.first(lambda), "=");
    Binding binding{.doc = doc_comment(source_, line_)};
    Pieces value;
    if (find_outer(pieces, "=") < lambda) {
      if (lambda == pieces.size() && targets.size() > 1) {
        value = targets.back();
        targets.pop_back();
      }
      describe_value(value, binding);
      if (binding.doc.empty() && ascii_lower(binding.source).ends_with("property")) {
        binding.doc = doc_of(keyword_argument(value, "doc"));
      }
    } else if (find_outer(pieces, ":") >= lambda) {
      return;
    }
    for (const Pieces target : targets) {
      if (text_at(target, 0) == "__slots__" || text_at(target, 0) == "_fields_") {
        bind_strings(value, blocks_.back().scope, text_at(target, 0) == "__slots__");
      }
      bind_targets(target.first(find_outer(target, ":")), binding);
    }
  }

  static void describe_value(Pieces value, Binding& binding) {
    std::size_t at = 0;
    const std::string name = take_dotted(value, at);
    const bool is_literal = name.empty() || is_one_of(name, "None True False");
    const bool ends = at == value.size();
    if (!is_literal && (ends || text_at(value, at) == "(")) {
      binding.source = name;
      binding.is_call = !ends;
    }
  }

  void bind_strings(Pieces pieces, std::uint32_t scope, bool are_slots = false) {
    for (const Piece& piece : pieces) {
      if (piece.is_string()) {
        bind(scope, string_body(piece.text), {.offset = offset_of(piece), .is_slot = are_slots});
      }
    }
  }

  void bind_targets(Pieces targets, Binding binding) {
    const Block& block = blocks_.back();
    if (std::ranges::count(targets, std::string_view(","), &Piece::text) > 0) {
      binding = {.doc = binding.doc};
    }
    for (std::size_t at = 0; at < targets.size(); ++at) {
      const std::size_t begin = at;
      take_dotted(targets, at);
      if (text_at(targets, at) == "[" && at > begin) {
        return;
      }
      binding.offset = offset_of(targets[begin]);
      const std::string_view first = targets[begin].text;
      if (at == begin + 1 && !block.is_function) {
        bind(block.scope, first, binding);
        awaiting_doc_.push_back({block.scope, first});
        if (block.scope == 0 && (first == "__getattr__" || first == "__path__")) {
          open_scope(block.scope, targets[begin]);
        }
      } else if (at == begin + 3) {
        bind_attribute(first, targets[begin + 2], binding);
      }
    }
  }

  void bind_attribute(std::string_view owner, const Piece& name, const Binding& binding) {
    if (name.text == "__doc__") {
      if (Binding* known = latest(blocks_.back().scope, owner)) {
        known->may_get_doc = true;
      }
    } else if (const std::optional<std::uint32_t> scope = class_meant_by(owner)) {
      // The value's names are those of the method, which the outline does not keep.
      bind(*scope, name.text, {.offset = offset_of(name), .doc = binding.doc});
      awaiting_doc_.push_back({*scope, name.text});
    }
  }

  void find_dynamic_names(Pieces pieces) {
    const Block& block = blocks_.back();
    if (!block.served_name.empty()) {
      read_served_names(pieces);
    }
    for (std::size_t at = 0; at < pieces.size(); ++at) {
      const std::string_view word = pieces[at].text;
      if (word == "setattr" && text_at(pieces, at + 1) == "(") {
        read_setattr(pieces.subspan(at));
      } else if ((word == "globals" && may_write_names(pieces, at)) ||
                 (word == "modules" && text_at(pieces, at + 2) == "__name__")) {
        open_scope(0, pieces[at]);
      } else if (!block.is_function && (word == "exec" || word == "locals" || word == "vars") &&
                 may_write_names(pieces, at)) {
        open_scope(block.scope, pieces[at]);
      }
    }
  }

  void read_setattr(Pieces call) {
    const std::string_view owner = text_at(call, 2);
    const std::optional<std::uint32_t> scope = class_meant_by(owner);
    if (scope && text_at(call, 5) == "," && is_plain_string(call.subspan(4, 1))) {
      bind_strings(call.subspan(4, 1), *scope);
    } else if (owner != "self" && (scope || !blocks_.back().is_function)) {
      // autodoc looks at classes, so it never sees what an instance gets in this way.
      open_scope(scope.value_or(0), call[0]);
    }
  }

  /// A `__getattr__` that hands its argument to nothing serves only the names that it spells.
  void read_served_names(Pieces pieces) {
    const Block& block = blocks_.back();
    if (line_.indent > guard_indent_) {
      return;
    }
    guard_indent_ = npos;
    for (std::size_t at = 0; at < pieces.size() && pieces[0].text != "raise"; ++at) {
      if (pieces[at].is_string() && std::ranges::all_of(string_body(pieces[at].text), is_word)) {
        outline_.served_names.emplace(string_body(pieces[at].text), offset_of(pieces[at]));
      } else if (pieces[at].text == block.served_name) {
        const std::string_view other = text_at(pieces, at + 2);
        const bool is_spelled =
            at + 2 < pieces.size() &&
            (!pieces[at + 2].is_name() || local_tables_.contains(other) ||
             (other == "__all__" && outline_.exports && !outline_.computes_exports));
        if (!is_one_of(text_at(pieces, at + 1), "== != in") || !is_spelled) {
          open_scope(0, pieces[at]);
        } else if (at == 1 && pieces[2].text != "!=") {
          guard_indent_ = line_.indent;
        }
        if (other == "__all__" && outline_.exports) {
          for (const std::string& name : *outline_.exports) {
            outline_.served_names.emplace(name, offset_of(pieces[at]));
          }
        }
      } else if (pieces[at].text == "import_module" && char_at(text_at(pieces, at + 2), 0) == 'f') {
        open_scope(0, pieces[at]);
      }
    }
    if (text_at(pieces, 1) == "=" && is_one_of(text_at(pieces, 2), "{ [ (")) {
      local_tables_.insert(pieces[0].text);
    }
  }

  std::string_view source_;
  Outline outline_;
  LogicalLine line_;
  std::vector<Block> blocks_{Block{}};
  /// What a string would document if it came next.
  std::vector<Bound> awaiting_doc_;
  /// The dicts and lists that a module's `__getattr__` spells out.
  std::set<std::string_view> local_tables_;
  /// That of an `if name == "x":` there, whose body may do anything with the name.
  std::size_t guard_indent_ = npos;
  bool has_decorator_ = false;
  /// A setter, deleter or overload, whose docstring is not shown.
  bool is_accessor_ = false;
};

} // namespace

Outline read_outline(std::string_view source) { return OutlineReader(source).read(); }

} // namespace doclint::python
