#include "terminal.h"

namespace doclint {

std::string render_concise(const Results& results, const ReportContext& context) {
  TerminalWriter writer(context);
  for (const Finding& finding : results.findings) {
    writer.headline(finding);
  }
  return writer.finish(results.summary);
}

} // namespace doclint
