#include "doclint/trace/sources_near.h"
#include "parts.h"

#include <algorithm>

namespace doclint::doxygen {
namespace {

class DoxygenRenderer final : public Renderer {
public:
  explicit DoxygenRenderer(const Context& run) : run_(run) {}

  Claim claim(const Input& input) override {
    return input.format == Format::doxygen_xml ? Claim::sole : claim_source(run_, input);
  }

  void check(std::span<const Input> inputs) override {
    std::vector<Input> xml;
    std::vector<Input> sources;
    for (const Input& input : inputs) {
      (input.format == Format::doxygen_xml ? xml : sources).push_back(input);
    }
    check_xml(run_, xml);
    check_sources(run_, sources);
  }

  std::vector<Origin> trace(const BuiltFile& file) const override {
    return file.format == Format::doxygen_xml ? trace_xml(run_, file)
                                              : trace_built_page(run_, file);
  }

  const Entry* sources_of(const Entry& output) const override {
    // A Doxyfile is often a level below the code that it documents.
    return trace::sources_near(output, "doxygen.css index.xml",
                               "Doxyfile Doxyfile.in docs/Doxyfile doc/Doxyfile");
  }

private:
  const Context& run_;
};

} // namespace
} // namespace doclint::doxygen

namespace doclint {

std::unique_ptr<Renderer> make_doxygen_renderer(const Context& run) {
  return std::make_unique<doxygen::DoxygenRenderer>(run);
}

} // namespace doclint
