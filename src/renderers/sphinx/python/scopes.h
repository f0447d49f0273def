#pragma once

#include "../config.h"
#include "doclint/symbols/python/index.h"
#include "doclint/syntax/rst/document.h"

namespace doclint::sphinx {

/// Sphinx's current module and class.
struct PythonScope {
  std::string module{};
  std::string type{};

  bool operator==(const PythonScope&) const = default;
};

/// A docstring that autodoc shows, and the scopes in which it does.
struct ShownDoc {
  python::Doc doc;
  std::vector<PythonScope> scopes;
};
/// Those of one file, by the offset at which they start.
using ShownDocs = std::map<std::uint32_t, ShownDoc>;

/// What a directive describes: `module`, then `path` within it.
struct Described {
  std::string module{};
  std::string path{};

  std::string full_name() const { return python::dotted(module, path); }
};

/// The name in a signature such as `async a.b(x)`, `a::b` or `~a.b`.
std::string name_in_signature(std::string_view signature);
/// What an autodoc directive with this argument imports, or what autosummary does.
Described autodoc_subject(const python::Index& code, std::string_view directive,
                          std::string_view argument, const PythonScope& scope);
/// What a directive such as `py:method` describes.
Described described_by(const rst::Record& record, std::string_view signature,
                       const PythonScope& scope);
/// The scope of the content, or docstring, of a directive such as `class` or `automethod`.
PythonScope scope_within(std::string_view directive, const Described& described);

/// The Python scope at each directive and link of a document.
class DocumentScopes {
public:
  /// `docs` is given if the document is made of docstrings. All the arguments must outlive this.
  DocumentScopes(const Config& config, const python::Index& code, const rst::Document& document,
                 const ShownDocs* docs);

  const PythonScope& around(std::size_t record) const { return states_[record].around; }
  /// Several for a docstring that is shown in several places; never none.
  std::vector<PythonScope> at(const rst::DocumentLink& link) const;

private:
  struct State {
    PythonScope around;
    PythonScope inside;
    bool pins_module = false; ///< the content has a module of its own
    std::string module_after;
    const ShownDoc* doc = nullptr;
  };
  const ShownDoc* doc_at(std::uint32_t file, Span span) const;
  PythonScope scope_at(std::uint32_t enclosing, std::size_t records_before,
                       const ShownDoc* doc) const;

  const ShownDocs* docs_;
  std::vector<State> states_;
};

} // namespace doclint::sphinx
