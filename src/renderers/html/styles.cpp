#include "styles.h"

#include "doclint/base/entities.h"
#include "doclint/base/paths.h"
#include "doclint/syntax/css/urls.h"
#include "redirects.h"

#include <set>

namespace doclint::html {

void add_css_links(const Context& run, Span css, const LinkContext& context, CheckedFile& file,
                   StyleSheets& sheets) {
  const std::vector<CssUrl> urls = css_urls(css.in(file.text));
  const std::size_t first = file.links.size();
  std::set<std::uint32_t> fonts_that_load;
  for (const CssUrl& url : urls) {
    const Span span(css.begin + url.span.begin, css.begin + url.span.end);
    Link link{.kind = LinkKind::resource,
              .target = decode_css_escapes(decode_entities(span.in(file.text))),
              .span = span,
              .role = "css"};
    // A fragment picks a font or a part of a picture.
    const std::string_view address = std::string_view(link.target).substr(0, link.target.find('#'));
    const Resolution resolution = resolve_on_host(run, address, context);
    if (resolution.holds() && url.is_import) {
      sheets.emplace(resolution.target()->file, context.root);
    }
    if (url.font != 0 && resolution.problem() == nullptr) {
      fonts_that_load.insert(url.font);
    }
    const bool starts_elsewhere = url.is_in_variable && resolution.problem() != nullptr;
    file.add(std::move(link),
             starts_elsewhere ? unjudged({Reason::unknown_page, the_link_itself}) : resolution);
  }
  // A browser takes the first source of a font that loads, and never misses the others.
  for (std::size_t at = 0; at < urls.size(); ++at) {
    std::optional<Resolution>& resolution = file.links[first + at].resolution;
    if (resolution->problem() != nullptr && fonts_that_load.contains(urls[at].font)) {
      resolution = unjudged({Reason::unused_definition, the_link_itself});
    }
  }
}

void check_style_sheets(const Context& run, StyleSheets sheets) {
  StringSet seen;
  while (!sheets.empty()) {
    const auto sheet = sheets.extract(sheets.begin());
    const std::string& path = sheet.key();
    // Symlinks can give one sheet endless names.
    if (!is_within(path, sheet.mapped()) || !seen.insert(run.tree().real_path(path)).second ||
        !run.may_quote(path)) {
      continue;
    }
    try {
      const std::string text = run.files().read_text(path);
      CheckedFile file{path, text, Format::html};
      add_css_links(run, {0, text.size()}, {.document = path, .root = sheet.mapped()}, file,
                    sheets);
      run.report(file);
    } catch (const FileError& error) {
      run.report_unreadable(path, error.what());
    }
  }
}

} // namespace doclint::html
