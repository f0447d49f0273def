#include "tracer.h"

#include "doclint/trace/page_trace.h"

#include "doclint/base/paths.h"

#include <algorithm>
#include <charconv>

namespace doclint::rust {
namespace {

/// Intra-doc links have a title such as "struct demo::Frame", and rustdoc's other links a class.
bool is_made_by_rustdoc(std::string_view markup) {
  const std::string_view tag = markup.substr(0, markup.find('>'));
  const std::size_t title = tag.find(" title=\"");
  return tag.starts_with("a class=") || (title != npos && contains(tag.substr(title), "::")) ||
         contains(tag, "static.files/");
}

/// `../src/demo/shapes.rs.html#12-20` stands before the documentation of its item.
trace::Member place_in_source_link(std::string_view url) {
  const std::size_t end = url.find(".rs.html#");
  const std::size_t crate = url.find("src/");
  if (end == npos || crate > end) {
    return {};
  }
  const std::size_t begin = std::min(url.find('/', crate + 4), end);
  trace::Member member{.file = url.substr(begin, end + 3 - begin)};
  std::from_chars(url.data() + end + 9, url.data() + url.size(), member.line);
  return member;
}

std::vector<std::pair<std::size_t, trace::Member>> rustdoc_members(const BuiltFile& file,
                                                                   const HtmlPage& page) {
  const auto name_in = [](std::string_view id) {
    id.remove_prefix(id.find('.') + 1);
    return id.substr(0, id.find_first_of("-."));
  };
  std::vector<std::pair<std::size_t, trace::Member>> members{
      {0, {name_in(file_name_of(file.path))}}};
  for (const Span id : page.anchors) {
    if (contains(id.in(file.text), '.')) {
      members.push_back({id.begin, {name_in(id.in(file.text))}});
    }
  }
  for (const HtmlLink& link : page.links) {
    const std::string_view url = link.url.in(file.text);
    if (const trace::Member place = place_in_source_link(url); !place.file.empty()) {
      members.emplace_back(link.url.begin, place);
    } else if (const std::size_t dot = url.find('.');
               file.path.ends_with("/index.html") && url.ends_with(".html") &&
               is_one_of(url.substr(0, dot), "struct enum trait fn type constant static macro")) {
      // A module's page repeats the first paragraph of each item after its name.
      members.push_back({link.url.end, {name_in(url)}});
    }
  }
  std::ranges::sort(members, {}, &std::pair<std::size_t, trace::Member>::first);
  for (std::size_t at = 1; at < members.size(); ++at) {
    trace::Member& member = members[at].second;
    member.name = member.file.empty() ? member.name : members[at - 1].second.name;
  }
  return members;
}

} // namespace

std::vector<Origin> trace_built_page(const Context& run, const BuiltFile& file) {
  if (!is_built_by_rustdoc(file.text)) {
    return {};
  }
  const HtmlPage page = trace::scan_built_page(file);
  return trace::trace_page(run, file, page,
                           {.generator = "rustdoc",
                            .other_kinds = {trace::SourceKind::rust, trace::SourceKind::markdown},
                            .is_generated = is_made_by_rustdoc,
                            .members = rustdoc_members(file, page)});
}

} // namespace doclint::rust
