#include "doclint/report/report.h"

#include <array>

namespace doclint {

#define REPORT(name) std::string render_##name(const Results&, const ReportContext&);
#include "formats.inc"
#undef REPORT

std::span<const ReportFormat> all_report_formats() {
  static constexpr std::array formats{
#define REPORT(name) ReportFormat{#name, render_##name},
#include "formats.inc"
#undef REPORT
  };
  return formats;
}

const ReportFormat* find_report_format(std::string_view name) {
  for (const ReportFormat& format : all_report_formats()) {
    if (format.name == name) {
      return &format;
    }
  }
  return nullptr;
}

} // namespace doclint
