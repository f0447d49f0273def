#include "directive.h"
#include "doclint/base/strings.h"

namespace doclint::rst {
namespace {

/// Those of docutils and Sphinx, and those of extensions that are in wide use.
constexpr std::pair<Shape, std::string_view> directive_names[] = {
    {Shape::admonition, "attention caution danger error hint important note tip warning seealso "
                        "todo epigraph highlights pull-quote compound acks hlist header footer "
                        "nbinfo nbwarning tabs tab-set"},
    {Shape::titled, "admonition topic sidebar centered tab group-tab tab-item dropdown card "
                    "grid-item-card"},
    {Shape::rubric, "rubric"},
    {Shape::version, "versionadded versionchanged versionremoved deprecated version-added "
                     "version-changed version-removed version-deprecated"},
    {Shape::wrapper, "only ifconfig container rst-class cssclass grid grid-item button-link "
                     "button-ref card-carousel div"},
    {Shape::description,
     "function data class exception method classmethod staticmethod attribute property type "
     "decorator decoratormethod option cmdoption envvar confval describe object automodule "
     "autoclass autoexception autofunction autodecorator autodata automethod autoattribute "
     "autoproperty member var macro struct union enum enumerator"},
    {Shape::literal, "code code-block sourcecode math productionlist doctest testcode testoutput "
                     "testsetup testcleanup graphviz graph digraph ipython mermaid plot uml "
                     "autosummary code-cell code-tab raw-cell unicode date"},
    {Shape::setting, "index module currentmodule py:module py:currentmodule program highlight "
                     "default-role default-domain role meta title sectnum sectionauthor "
                     "moduleauthor codeauthor tabularcolumns target-notes"},
    {Shape::raw, "raw"},
    {Shape::parsed_literal, "parsed-literal"},
    {Shape::replacement, "replace line-block"},
    {Shape::image, "image"},
    {Shape::figure, "figure"},
    {Shape::table, "table list-table flat-table"},
    {Shape::csv_table, "csv-table"},
    {Shape::contents, "contents"},
    {Shape::glossary, "glossary"},
    {Shape::toctree, "toctree nbgallery"},
    {Shape::include, "include"},
    {Shape::literal_include, "literalinclude"},
};

} // namespace

Shape shape_in(const Context& context, std::string_view name) {
  const Shape shape = shape_of(name);
  return shape == Shape::unknown && context.surroundings.adds_object_type(name) ? Shape::description
                                                                                : shape;
}

Shape shape_of(std::string_view name) {
  static const StringMap<Shape> shapes = [] {
    StringMap<Shape> map;
    for (const auto& [shape, names] : directive_names) {
      for (const std::string_view one : split(names, ' ')) {
        map.emplace(one, shape);
      }
    }
    return map;
  }();
  if (const auto known = shapes.find(name); known != shapes.end()) {
    return known->second;
  }
  const std::size_t colon = name.find(':');
  const bool in_domain = colon != npos && is_one_of(name.substr(0, colon), "py c cpp js rst std");
  return in_domain ? Shape::description : Shape::unknown;
}

} // namespace doclint::rst
