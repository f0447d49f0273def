#include "extensions.h"

#include "doclint/base/strings.h"

namespace doclint::sphinx {

bool adds_no_labels(std::string_view extension) {
  // The labels of autodoc, autosectionlabel, intersphinx, MyST, nbsphinx and Breathe are read from
  // their sources, and those of Exhale are recognised by their prefixes.
  constexpr std::string_view bundled =
      "autodoc autodoc.typehints autosummary autosectionlabel coverage doctest duration extlinks "
      "githubpages graphviz ifconfig "
      "imgconverter imgmath inheritance_diagram intersphinx linkcode mathjax napoleon todo "
      "viewcode";
  constexpr std::string_view others =
      "IPython.sphinxext.ipython_console_highlighting alabaster breathe exhale furo myst_parser "
      "myst_nb nbsphinx nbsphinx_link numpydoc recommonmark sphinx_autodoc_typehints "
      "sphinx_external_toc "
      "sphinx_markdown_tables sphinx_rtd_dark_mode sphinxcontrib.doxylink "
      "sphinxcontrib.log_cabinet sphinxcontrib.bibtex IPython.sphinxext.ipython_directive "
      "matplotlib.sphinxext.plot_directive hoverxref.extension sphinx_codeautolink "
      "sphinx_multiversion sphinx_prompt sphinx_remove_toctrees sphinx_removed_in sphinx_thebe "
      "sphinx_search.extension sphinxcontrib.cairosvgconverter sphinxcontrib.googleanalytics "
      "sphinxcontrib.katex sphinxcontrib.video sphinxcontrib.youtube "
      "notfound.extension sphinx_copybutton sphinx_design sphinx_favicon sphinx_inline_tabs "
      "sphinx_issues sphinx_last_updated_by_git sphinx_reredirects sphinx_sitemap sphinx_tabs.tabs "
      "sphinx_togglebutton sphinxcontrib.inkscapeconverter sphinxcontrib.jquery "
      "sphinxcontrib.mermaid sphinxcontrib.plantuml sphinxcontrib.rsvgconverter "
      "sphinxcontrib.spelling sphinxext.opengraph sphinxext.rediraffe";
  constexpr std::string_view prefix = "sphinx.ext.";
  if (extension.starts_with(prefix)) {
    return is_one_of(extension.substr(prefix.size()), bundled);
  }
  return is_one_of(extension, others) || extension.ends_with("_theme");
}

bool renders_docstrings(std::string_view extension) {
  return is_one_of(extension, "sphinx.ext.apidoc sphinx.ext.autodoc sphinx.ext.autosummary "
                              "autoapi.extension autodoc2 numpydoc sphinx_automodapi.automodapi "
                              "sphinx_gallery.gen_gallery");
}

} // namespace doclint::sphinx
