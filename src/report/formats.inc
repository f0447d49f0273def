// One line for each report format. `REPORT(x)` names the `render_x` that src/report/x.cpp defines.
REPORT(text)
REPORT(concise)
REPORT(json)
