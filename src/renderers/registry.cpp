#include "doclint/renderers/registry.h"

namespace doclint {

#define RENDERER(name) std::unique_ptr<Renderer> make_##name##_renderer(const Context& run);
#include "renderers.inc"
#undef RENDERER

Renderers make_renderers(const Context& run) {
  Renderers renderers;
#define RENDERER(name) renderers.push_back(make_##name##_renderer(run));
#include "renderers.inc"
#undef RENDERER
  return renderers;
}

} // namespace doclint
