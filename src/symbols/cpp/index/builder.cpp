#include "doclint/base/paths.h"
#include "doclint/fs/file_system.h"
#include "doclint/symbols/cpp/index.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace doclint::cpp {

class Index::Builder {
public:
  Builder(Index& index, const Context& run) : index_(index), run_(run) {
    root_ = &index_.symbols_.emplace_back();
    root_->is_defined = true;
    root_->inside = std::make_unique<Symbol::Inside>();
  }

  /// `may_paste` tells whether an unexpanded macro of this name may join words.
  void build(std::vector<CSymbols>& files, const std::function<bool(std::string_view)>& may_paste) {
    std::vector<std::vector<Symbol*>> made(files.size());
    // `void A::f() {}` needs `A`, which a later file or a using-directive may bring.
    for (const bool qualified_too : {false, true}) {
      for (std::size_t file = 0; file < files.size(); ++file) {
        path_ = &index_.paths_[file];
        add_symbols(files[file].symbols, qualified_too, made[file]);
      }
      resolve_references();
    }
    for (std::size_t file = 0; file < files.size(); ++file) {
      path_ = &index_.paths_[file];
      add_places(files[file].symbols, made[file]);
      add_gaps(files[file], made[file], may_paste);
    }
  }

private:
  void add_symbols(std::vector<CSymbol>& symbols, bool qualified_too, std::vector<Symbol*>& made) {
    made.resize(symbols.size());
    for (std::size_t at = 0; at < symbols.size(); ++at) {
      CSymbol& read = symbols[at];
      Symbol* parent = read.parent == c_file_scope ? root_ : made[read.parent];
      if (made[at] == nullptr && parent != nullptr && (qualified_too || read.qualifier.empty())) {
        made[at] = &add(read, read.qualifier.empty() ? *parent : qualified(*parent, read));
      }
    }
  }

  /// The scope of `A::f`. One that no input opens is made, but not as defined.
  Symbol& qualified(Symbol& parent, const CSymbol& read) {
    if (const Symbol* known = scope_named(parent, {.parts = read.qualifier}, nullptr);
        known != nullptr && is_scope(known->kind)) {
      return const_cast<Symbol&>(*known); // the builder owns every symbol
    }
    Symbol* scope = &parent;
    for (const std::string& part : read.qualifier) {
      CSymbol outer{.kind = CKind::name_space, .name = part, .offset = read.offset};
      scope = &add(outer, *scope);
    }
    return *scope;
  }

  Symbol& add(CSymbol& read, Symbol& parent) {
    if (read.kind == CKind::using_directive) {
      add_references(read, parent);
      return parent;
    }
    Symbol* symbol = is_scope(read.kind) ? opened(parent, read.name) : nullptr;
    const bool is_new = symbol == nullptr;
    if (is_new) {
      symbol = &index_.symbols_.emplace_back(
          Symbol{.name = read.name,
                 .parent = &parent,
                 .parameters = std::move(read.parameters),
                 .is_const = read.is_const,
                 .is_private = read.is_private,
                 .is_friend = read.is_friend,
                 .is_conditional = read.is_conditional,
                 .is_restated = read.is_specialised || !read.qualifier.empty(),
                 .has_code = read.has_code});
      if (is_scope(read.kind) || read.kind == CKind::type_alias || !read.references.empty()) {
        symbol->inside = std::make_unique<Symbol::Inside>();
      }
      if (is_scope(read.kind) && !read.name.empty()) {
        scopes_.try_emplace({&parent, read.name}, symbol);
      }
      enter(*symbol, parent);
    }
    if (is_new || (!symbol->is_defined && !read.body.empty())) {
      symbol->kind = read.kind;
      symbol->path = path_;
      symbol->offset = read.offset;
      symbol->is_defined = !read.body.empty();
    }
    symbol->has_other_kinds |= !read.body.empty() && read.kind != symbol->kind;
    if (read.is_transparent || (read.name.empty() && is_scope(read.kind))) {
      transparent_.insert(symbol);
    }
    add_references(read, *symbol);
    return *symbol;
  }

  Symbol* opened(const Symbol& parent, const std::string& name) const {
    const auto known = scopes_.find({&parent, name});
    return known == scopes_.end() ? nullptr : known->second;
  }

  void enter(const Symbol& symbol, const Symbol& parent) {
    if (symbol.name.empty()) {
      return;
    }
    index_.by_name_[symbol.name].push_back(&symbol);
    for (const Symbol* scope = &parent; scope != nullptr; scope = scope->parent) {
      scope->inside->members[symbol.name].push_back(&symbol);
      if (!transparent_.contains(scope) && !(symbol.is_friend && is_class(scope->kind))) {
        break;
      }
    }
  }

  void add_references(CSymbol& read, Symbol& symbol) {
    for (CReference& reference : read.references) {
      symbol.inside->references.push_back({std::move(reference.name), {*path_, reference.offset}});
    }
  }

  const Symbol* scope_named(const Symbol& from, const CName& name, const Symbol* except) const {
    for (const Symbol* scope = &from; scope != nullptr && !name.parts.empty();
         scope = scope->parent) {
      const Symbol* best = nullptr;
      for (const Symbol* each : index_.find_from(name.is_absolute ? *root_ : *scope, name).found) {
        if (each->inside && each != except && (best == nullptr || each->is_defined)) {
          best = each;
        }
      }
      if (best != nullptr) {
        return best;
      }
    }
    return nullptr;
  }

  void resolve_references() {
    for (Symbol& symbol : index_.symbols_) {
      if (!symbol.inside) {
        continue;
      }
      std::vector<Symbol::Reference>& references = symbol.inside->references;
      // Many files repeat a using-directive, and many specialisations a base.
      StringSet seen;
      std::erase_if(references, [&](const Symbol::Reference& each) {
        return !seen.insert(to_string(each.name)).second;
      });
      references.resize(std::min(references.size(), most_references));
      const Symbol& from = symbol.kind == CKind::name_space ? symbol : *symbol.parent;
      for (Symbol::Reference& reference : references) {
        if (reference.target == nullptr) {
          reference.target =
              scope_named(from, reference.name, is_class(symbol.kind) ? nullptr : &symbol);
        }
      }
    }
  }

  void add_places(const std::vector<CSymbol>& symbols, const std::vector<Symbol*>& made) {
    File& file = index_.files_[*path_];
    std::vector<std::size_t> open;
    const auto close_until = [&](std::uint32_t parent) {
      while (!open.empty() && open.back() != parent) {
        const std::uint32_t end = symbols[open.back()].body.end;
        open.pop_back();
        file.scopes.emplace_back(end, open.empty() ? root_ : made[open.back()]);
      }
    };
    for (std::size_t at = 0; at < symbols.size(); ++at) {
      if (symbols[at].kind != CKind::using_directive) {
        file.names.emplace_back(symbols[at].offset, made[at]);
      }
      if (!symbols[at].body.empty()) {
        close_until(symbols[at].parent);
        open.push_back(at);
        file.scopes.emplace_back(symbols[at].body.begin, made[at]);
      }
    }
    close_until(c_file_scope);
    const auto offset = [](const auto& each) { return each.first; };
    std::ranges::stable_sort(file.names, {}, offset);
    std::ranges::stable_sort(file.scopes, {}, offset);
  }

  void add_gaps(const CSymbols& file, const std::vector<Symbol*>& made,
                const std::function<bool(std::string_view)>& may_paste) {
    std::unordered_map<std::uint32_t, Doubt> openers; // by the scope that they stand in
    for (const CGap& gap : file.gaps) {
      const Symbol* scope = gap.parent == c_file_scope ? root_ : made[gap.parent];
      const Doubt doubt{
          gap.macro.empty() ? Reason::unread_text : Reason::macro, {*path_, gap.offset}, gap.macro};
      if (run_.settings().adds_no_names.contains(gap.macro)) {
        continue;
      }
      if (gap.kind == CGap::Kind::unbalanced) {
        add_words(gap, doubt, index_.in_any_scope_);
      } else if (gap.kind == CGap::Kind::lone_macro) {
        if (may_paste(gap.macro)) {
          openers.try_emplace(gap.parent, doubt);
        }
      } else {
        add_words(gap, doubt, index_.macro_words_);
        add_gap(gap, doubt, scope, may_paste(gap.macro));
      }
    }
    for (const CSymbol& symbol : file.symbols) {
      const auto opener = openers.find(symbol.parent);
      if (opener != openers.end() && opener->second.cause.offset < symbol.offset) {
        index_.in_any_scope_.try_emplace(symbol.name, opener->second);
      }
    }
  }

  void add_gap(const CGap& gap, const Doubt& doubt, const Symbol* scope, bool may_paste) const {
    // Many words show that a macro's arguments are code, and not the parts of a name.
    constexpr std::size_t most_parts = 4;
    for (; scope != nullptr; scope = transparent_.contains(scope) ? scope->parent : nullptr) {
      // An `#include` in a namespace brings another input, whose names are known elsewhere.
      if (gap.kind == CGap::Kind::include && scope->kind != CKind::name_space) {
        scope->inside->include = doubt;
      }
      add_words(gap, doubt, scope->inside->macro_words);
      if (may_paste && gap.words.size() <= most_parts) {
        add_words(gap, doubt, scope->inside->pasted_words);
      }
    }
  }

  static void add_words(const CGap& gap, const Doubt& doubt, StringMap<Doubt>& to) {
    for (const std::string& word : gap.words) {
      to.try_emplace(word, doubt);
    }
  }

  static constexpr std::size_t most_references = 256;

  Index& index_;
  const Context& run_;
  Symbol* root_;
  const std::string* path_ = nullptr; ///< of the file that is being added
  std::map<std::pair<const Symbol*, std::string>, Symbol*> scopes_;
  std::unordered_set<const Symbol*> transparent_;
};

Index::Index(const Context& run, std::vector<std::string> paths, CMacroTable macros,
             const StringSet& also_expanded)
    : paths_(std::move(paths)) {
  std::vector<std::string> texts(paths_.size());
  std::vector<std::vector<CDefine>> defines(paths_.size());
  run.for_each(paths_.size(), [&](std::size_t at) {
    texts[at] = run.files().try_read_text(paths_[at]).value_or("");
    defines[at] = c_defines(texts[at]);
  });
  // The last definition is the one expanded, and other files see a header's, not a source file's.
  std::vector<std::size_t> order(paths_.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_partition(order, [&](std::size_t at) {
    return is_one_of(extension_of(paths_[at]), ".c .cc .cpp .cppm .cxx .cu .ixx");
  });
  for (const std::size_t at : order) {
    for (const CDefine& define : defines[at]) {
      if (!macros.fixed.contains(define.name) &&
          (macros.expands_all || also_expanded.contains(define.name))) {
        macros.defines[define.name].push_back(define);
      }
    }
  }
  std::vector<CSymbols> files(paths_.size());
  run.for_each(paths_.size(), [&](std::size_t at) {
    files[at] = c_symbols(std::exchange(texts[at], {}), macros);
    for (CDefine& define : defines[at]) {
      files[at].symbols.push_back({.kind = CKind::macro,
                                   .name = std::move(define.name),
                                   .offset = define.offset,
                                   .parameters = std::move(define.parameters)});
    }
  });
  Builder(*this, run).build(files, [&](std::string_view macro) {
    return macros.expands_all && !macros.fixed.contains(macro);
  });
}

} // namespace doclint::cpp
