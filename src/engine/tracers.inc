// One line for each tracer, in the order in which they are offered a built file.
// `TRACER(x)` names `trace::make_x_tracer`.
TRACER(rustdoc)
TRACER(sphinx)
TRACER(doxygen)
TRACER(markdown)
