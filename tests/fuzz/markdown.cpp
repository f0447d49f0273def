#include "doclint/syntax/markdown/markdown.h"

#include "doclint/syntax/markdown/page.h"
#include "doclint/syntax/yaml/yaml.h"
#include "span_check.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace doclint;
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  SpanCheck sink(text);
  parse_markdown(MappedText::view(text), Dialect::rustdoc, sink);
  for (const Generator generator : {Generator::github, Generator::mdbook, Generator::mkdocs,
                                    Generator::jekyll, Generator::hugo, Generator::vitepress}) {
    parse_markdown_page(text, {generator, generator == Generator::mkdocs}, sink);
  }
  try {
    parse_yaml(text); // front matter and the settings of sites
  } catch (const YamlError&) {
    return 0;
  }
  return 0;
}
