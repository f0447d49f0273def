// The cards and buttons of sphinx-design.

#include "directive.h"
#include "doclint/base/strings.h"

namespace doclint::rst {
namespace {

void refer_by_type(Context& context, std::string_view written, std::string_view type) {
  if (written.empty()) {
    return;
  }
  if (type == "url") {
    context.refer(Lookup::url, written, collapse_spaces(written));
    return;
  }
  context.document.uses_sphinx_markup = true;
  const bool is_known = type == "ref" || type == "doc";
  const Lookup known = type == "ref" ? Lookup::label : Lookup::document;
  context
      .refer(is_known ? known : Lookup::object, written, collapse_spaces(written),
             is_known ? type : "any")
      .has_text = true;
}

} // namespace

void refer_from_design(Context& context, const Directive& directive) {
  const auto option_or = [&](std::string_view option, std::string_view fallback) {
    return directive.has(option) ? directive.option(option) : fallback;
  };
  if (directive.name == "button-link") {
    refer_by_type(context, directive.argument, "url");
  } else if (directive.name == "button-ref") {
    refer_by_type(context, directive.argument, option_or("ref-type", "any"));
  } else if (directive.name == "card" || directive.name == "grid-item-card") {
    refer_by_type(context, directive.option("link"), option_or("link-type", "url"));
  }
}

} // namespace doclint::rst
