// One line for each renderer, in the order in which they are asked to claim or trace a file.
// `RENDERER(x)` names the `make_x_renderer` that src/renderers/x/renderer.cpp defines.
RENDERER(html)
RENDERER(rustdoc)
RENDERER(sphinx)
RENDERER(doxygen)
RENDERER(markdown)
