#include "doclint/core/limits.h"
#include "statement.h"

#include <algorithm>
#include <utility>

namespace doclint::c {
namespace {

/// A statement is read anew at each of its braces, so it ends after this many.
constexpr std::size_t most_braces = 32;

class Reader {
public:
  Reader(std::string_view source, const CMacroTable& macros)
      : source_(source), stream_(source, macros) {}

  CSymbols run() {
    for (Token token = stream_.next(); !token.text.empty(); token = stream_.next()) {
      step(token);
    }
    end_statement();
    if (blocks_.size() > 1 || parentheses_ > 0) {
      lose_track(static_cast<std::uint32_t>(source_.size()));
    }
    while (blocks_.size() > 1) {
      close_block({{}, static_cast<std::uint32_t>(source_.size())});
    }
    const auto lost = std::ranges::find(result_.gaps, CGap::Kind::unbalanced, &CGap::kind);
    if (lost != result_.gaps.end()) {
      lost->words = words_of(tokens_of(source_));
    }
    return std::move(result_);
  }

private:
  struct Block {
    std::uint32_t symbol = c_file_scope; ///< whose members it holds
    std::uint32_t first = c_file_scope;  ///< `a` of `namespace a::b {`; none for `extern "C" {`
    bool is_private = false;
    bool is_typedef = false;
  };

  const CSymbol* scope() const {
    const std::uint32_t index = blocks_.back().symbol;
    return index == c_file_scope ? nullptr : &result_.symbols[index];
  }
  bool in_enum() const { return scope() != nullptr && scope()->kind == CKind::enum_type; }
  bool in_class() const { return scope() != nullptr && is_class(scope()->kind); }

  void step(Token token) {
    const std::string_view text = token.text;
    if (text == include_token) {
      if (scope() != nullptr) {
        add_gap({.kind = CGap::Kind::include, .offset = token.offset});
      }
    } else if (text == "(" || parentheses_ > 0) {
      parentheses_ += text == "(" ? 1 : 0;
      parentheses_ -= text == ")" ? 1 : 0;
      statement_.push_back(token);
    } else if (text == "{") {
      open_brace(token);
    } else if (text == "}") {
      end_statement();
      close_block(token);
    } else if (text == ";" || (text == "," && in_enum())) {
      end_statement();
    } else if (text == "operator") {
      read_operator(token);
    } else if (text != ":" || !read_access()) {
      note_lone_macro(token);
      statement_.push_back(token);
    }
  }

  void note_lone_macro(Token token) {
    if (statement_.empty() && !in_class() && !in_enum() && is_macro_like(token.text) &&
        source_.substr(token.offset).starts_with(token.text) &&
        char_at(source_, token.offset + token.text.size()) == '\n') {
      add_gap({.kind = CGap::Kind::lone_macro,
               .offset = token.offset,
               .macro = std::string(token.text)});
    }
  }

  void read_operator(Token keyword) {
    std::vector<Token> name;
    Token token = stream_.next();
    while (!token.text.empty() && token.text != ";" && (token.text != "(" || name.empty())) {
      name.push_back(token);
      token = stream_.next();
    }
    stream_.put_back(token);
    statement_.push_back({stream_.keep(operator_name(name)), keyword.offset});
  }

  /// Takes `public:` and its kin off the statement, with Qt's `slots` and `signals`.
  bool read_access() {
    if (!in_class() || statement_.empty()) {
      return false;
    }
    if (statement_.size() > 1 && is_one_of(statement_.back().text, "slots Q_SLOTS")) {
      statement_.pop_back();
    }
    const std::string_view word = statement_.back().text;
    if (!is_one_of(word, "public protected private signals Q_SIGNALS") &&
        (statement_.size() > 1 || !is_macro_like(word))) {
      return false;
    }
    statement_.pop_back();
    end_statement();
    blocks_.back().is_private = word == "private";
    return true;
  }

  Statement read(bool before_brace) const {
    return in_enum() ? read_enumerator(statement_)
                     : read_statement(statement_, in_class() ? std::string_view(scope()->name) : "",
                                      before_brace);
  }

  void add_gap(CGap gap) {
    gap.parent = blocks_.back().symbol;
    result_.gaps.push_back(std::move(gap));
  }

  void add(Statement statement) {
    for (CSymbol& symbol : statement.symbols) {
      symbol.parent = blocks_.back().symbol;
      symbol.is_private = blocks_.back().is_private;
      symbol.is_conditional = stream_.is_conditional(symbol.offset);
      symbol.is_specialised |= in_class() && scope()->is_specialised;
      result_.symbols.push_back(std::move(symbol));
    }
    std::ranges::move(stream_.take_gaps(), std::back_inserter(statement.gaps));
    for (CGap& gap : statement.gaps) {
      add_gap(std::move(gap));
    }
    statement_.clear();
    braces_ = 0;
    closed_type_.reset();
  }

  void end_statement() {
    Statement statement = statement_.empty() ? Statement{} : read(false);
    if (closed_type_ && result_.symbols[*closed_type_].name.empty() && !statement.symbols.empty()) {
      // `typedef struct { … } name;` names the type. The members of `struct { … } name;` are
      // reached through the variable.
      CSymbol& type = result_.symbols[*closed_type_];
      if (statement.is_typedef) {
        type.name = statement.symbols.front().name;
      }
    }
    if (closed_type_ && statement.is_typedef) {
      for (CSymbol& alias : statement.symbols) {
        alias.references = {{{.parts = {result_.symbols[*closed_type_].name}}, alias.offset}};
      }
    }
    add(std::move(statement));
  }

  void open_brace(Token brace) {
    Statement statement = read(true);
    const bool is_too_deep = blocks_.size() > max_nesting;
    if (statement.brace == Statement::Brace::linkage && !is_too_deep) {
      add(std::move(statement));
      blocks_.push_back({.symbol = blocks_.back().symbol});
    } else if (statement.brace == Statement::Brace::scope && !is_too_deep) {
      open_block(std::move(statement), brace);
    } else if (statement.brace == Statement::Brace::initializer && ++braces_ < most_braces) {
      statement_.push_back(brace);
      statement_.push_back({"}", skip_braces()});
    } else {
      if (is_too_deep) {
        lose_track(brace.offset);
      }
      for (CSymbol& symbol : statement.symbols) {
        symbol.has_code = symbol.kind == CKind::function;
      }
      add(std::move(statement));
      skip_braces();
    }
  }

  void open_block(Statement statement, Token brace) {
    Block block{.first = static_cast<std::uint32_t>(result_.symbols.size()),
                .is_private = statement.symbols.back().kind == CKind::class_type,
                .is_typedef = statement.is_typedef};
    statement.symbols.resize(std::min(statement.symbols.size(), max_nesting), {CKind::name_space});
    add(std::move(statement));
    for (std::uint32_t at = block.first; at < result_.symbols.size(); ++at) {
      result_.symbols[at].body = {brace.offset, brace.offset + 1};
      result_.symbols[at].parent = at == block.first ? blocks_.back().symbol : at - 1;
      block.symbol = at;
    }
    blocks_.push_back(block);
  }

  void close_block(Token brace) {
    if (blocks_.size() == 1) {
      lose_track(brace.offset);
      return;
    }
    const Block block = blocks_.back();
    blocks_.pop_back();
    if (block.first == c_file_scope) {
      return;
    }
    for (std::uint32_t at = block.first; at <= block.symbol; ++at) {
      Span& body = result_.symbols[at].body;
      body.end = std::max(body.end, brace.offset + 1);
    }
    if (result_.symbols[block.symbol].kind != CKind::name_space) {
      // The declarators behind the brace are read as those of any other type.
      closed_type_ = block.symbol;
      statement_ = {{block.is_typedef ? "typedef" : "static", brace.offset}, {"int", brace.offset}};
    }
  }

  /// Gives the offset of the closing brace.
  std::uint32_t skip_braces() {
    for (std::size_t depth = 1;;) {
      const Token token = stream_.next_raw();
      depth += token.text == "{" ? 1 : 0;
      if (token.text.empty()) {
        lose_track(token.offset);
      }
      if (token.text.empty() || (token.text == "}" && --depth == 0)) {
        return token.offset;
      }
    }
  }

  void lose_track(std::uint32_t offset) {
    if (!std::exchange(is_lost_, true)) {
      add_gap({.kind = CGap::Kind::unbalanced, .offset = offset});
    }
  }

  std::string_view source_;
  Stream stream_;
  CSymbols result_;
  std::vector<Block> blocks_{Block{}};
  std::vector<Token> statement_;
  std::size_t parentheses_ = 0;
  std::size_t braces_ = 0;
  std::optional<std::uint32_t> closed_type_; ///< the type whose `}` the statement starts behind
  bool is_lost_ = false;
};

} // namespace
} // namespace doclint::c

namespace doclint {

CSymbols c_symbols(std::string_view source, const CMacroTable& macros) {
  return c::Reader(source, macros).run();
}

std::optional<CSymbol> c_declared(std::string_view declaration) {
  CSymbols read = c_symbols(declaration, {});
  return read.symbols.empty() ? std::nullopt : std::optional(std::move(read.symbols.front()));
}

} // namespace doclint
