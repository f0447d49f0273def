#include "terminal.h"

#include "doclint/base/paths.h"
#include "doclint/base/strings.h"
#include "doclint/base/unicode.h"
#include "doclint/report/log_commands.h"
#include "entries.h"

#include <fmt/format.h>

#include <algorithm>

namespace doclint {
namespace {

constexpr std::string_view bold_style = "1";
constexpr std::string_view margin_style = "34";

std::string_view style_of(Level level) {
  if (level == Level::error) {
    return "1;31";
  }
  return level == Level::warning ? "1;33" : "1;36";
}

/// Cuts long text: messages quote the target, which an unclosed quote can make a whole page long.
std::string terminal_text(std::string_view text) {
  constexpr std::size_t longest = 600;
  return text.size() <= longest ? printable(text) : printable(text.substr(0, longest)) + "...";
}

/// GitHub obeys a line that starts with `::`, after white space of any script.
bool starts_workflow_command(std::string_view line) {
  const auto first = std::ranges::find_if(line, [](char c) { return is_ascii(c) && c != ' '; });
  return std::string_view(first, line.end()).starts_with("::");
}

} // namespace

std::string TerminalWriter::place(const Location& location) const {
  return fmt::format("{}:{}:{}",
                     printable(relative_path(location.path, context_.working_directory)),
                     location.begin.line, location.begin.column);
}

void TerminalWriter::headline(const Finding& finding) {
  const std::string start = place(finding.source()) + ':';
  paint(bold_style, starts_workflow_command(start) ? "./" + start : start);
  out_ += ' ';
  paint(style_of(finding.level), fmt::format("{}[{}]", name_of(finding.level), finding.rule));
  out_.append(": ").append(terminal_text(finding.message)) += '\n';
}

void TerminalWriter::excerpt(const Location& location, Level level) {
  if (location.excerpt.empty()) {
    return;
  }
  const std::string_view line = location.excerpt;
  const std::string number = fmt::format("  {} | ", location.begin.line);
  paint(margin_style, number);
  out_.append(printable(line)) += '\n';
  paint(margin_style, std::string(number.size() - 2, ' ') + "| ");
  out_.append(display_width(printable(line.substr(0, location.marked.begin))), ' ');
  const std::size_t width = display_width(printable(location.marked.in(line)));
  paint(style_of(level), std::string(std::max<std::size_t>(width, 1), '^'));
  out_ += '\n';
}

void TerminalWriter::labelled(std::string_view label, std::string_view text) {
  out_ += "  ";
  paint(bold_style, label);
  out_.append(": ").append(terminal_text(text)) += '\n';
}

std::string TerminalWriter::finish(const Summary& summary) {
  if (!context_.quiet) {
    out_.append(printable(summary_line(summary))) += '\n';
  }
  return without_log_commands(out_);
}

void TerminalWriter::paint(std::string_view style, std::string_view text) {
  if (context_.color) {
    out_ += fmt::format("\x1b[{}m{}\x1b[0m", style, text);
  } else {
    out_ += text;
  }
}

} // namespace doclint
