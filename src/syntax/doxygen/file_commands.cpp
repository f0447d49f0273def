#include "scanner.h"

// `\image`, `\include` and the other commands that name a file.
namespace doclint::doxygen {
namespace {

std::string_view directories_key(std::string_view command) {
  if (command == "dotfile") {
    return "DOTFILE_DIRS";
  }
  return command == "mscfile" ? "MSCFILE_DIRS" : "DIAFILE_DIRS";
}

/// The value of an option in `{doc,prefix=x}`, which is empty for a flag.
std::optional<std::string> option_in(std::string_view options, std::string_view name) {
  if (options.size() < 2) {
    return std::nullopt;
  }
  for (const std::string_view option : split(options.substr(1, options.size() - 2), ',')) {
    const std::size_t equals = option.find('=');
    if (trim(option.substr(0, equals)) == name) {
      return equals == npos ? "" : replace_all(trim(option.substr(equals + 1)), "\"", "");
    }
  }
  return std::nullopt;
}

} // namespace

std::size_t Scanner::skip_options(std::size_t at) const {
  if (byte(at) != '{' && byte(at) != '[') {
    return at;
  }
  const std::size_t end = run_of(at + 1, " ,:=-\"").end;
  return byte(end) == '}' || byte(end) == ']' ? end + 1 : at;
}

Span Scanner::file_argument(std::size_t at) const {
  if (byte(at) == '"') {
    const std::size_t close = text_.find_first_of("\"\n", at + 1);
    return byte(close) == '"' ? Span(at + 1, close) : Span(at, at);
  }
  Span name = run_of(at, "./-+=&#@~:$%{}");
  while (!name.empty() && contains(".:}", text_[name.end - 1])) {
    --name.end;
  }
  return name;
}

std::size_t Scanner::file_command(std::string_view name, std::size_t after) {
  std::size_t at = skip_options(after);
  const std::string_view options = text_.substr(after, at - after);
  if (!is_blank(byte(at))) {
    return after;
  }
  std::string_view role = name.ends_with("file") ? directories_key(name) : "include";
  if (name == "image") {
    if (const std::size_t anchor = options.find("anchor:"); anchor != npos) {
      const Span id = run_of(after + anchor + std::string_view("anchor:").size(), "-");
      declare(DeclarationKind::label, id.in(text_), id);
    }
    const Span format = run_of(skip_blanks(at));
    const std::string type = ascii_lower(format.in(text_));
    if (!is_one_of(type, "html latex rtf docbook xml")) {
      return at;
    }
    role = type == "html" ? "image" : "print-image";
    at = format.end;
  }
  const Span file = file_argument(skip_blanks(at));
  if (file.empty()) {
    return at;
  }
  at = file.end + (byte(file.begin - 1) == '"' ? 1 : 0);
  if (name == "example") {
    declare(DeclarationKind::example, file.in(text_), file);
    // `\example` is often misused as a heading over inline code, and then names no file.
    if (!contains(file.in(text_), '.')) {
      return at;
    }
  }
  const bool is_snippet = name.starts_with("snippet");
  const std::size_t end = is_snippet ? end_of_line(at) : at;
  const std::string_view block = trim(text_.substr(at, end - at));
  if (name == "htmlinclude") {
    declare(DeclarationKind::raw_html, file.in(text_), file);
  } else if (name.ends_with("doc") || option_in(options, "doc")) {
    declare(DeclarationKind::insertion, file.in(text_), file);
    declarations_.back().prefix = option_in(options, "prefix").value_or("");
    declarations_.back().block = block;
  }
  refer(LinkKind::resource, role, file);
  if (!block.empty()) {
    refer(LinkKind::name, "snippet", span_within(text_, block));
  }
  return end;
}

} // namespace doclint::doxygen
