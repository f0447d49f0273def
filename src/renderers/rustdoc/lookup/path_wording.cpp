#include "path_wording.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace doclint::rust {
namespace {

std::string_view noun_of(std::string_view prefix) {
  return prefix == "mod"    ? "module"
         : prefix == "fn"   ? "function"
         : prefix == "prim" ? "primitive type"
                            : prefix;
}

std::string with_prefix(const PathLink& link, std::string_view prefix) {
  std::string text = link.written;
  return text.insert(text.starts_with('`') ? 1 : 0, std::string(prefix) + '@');
}

} // namespace

std::string joined(const Path& path) { return fmt::format("{}", fmt::join(path, "::")); }

std::string rewrite(const PathLink& link, std::string_view old_part, std::string_view new_part) {
  std::string text = link.written;
  const std::size_t after_kind = text.find('@') + 1;
  const std::size_t at = text.find(old_part, after_kind);
  return at == npos ? "" : text.replace(at, old_part.size(), new_part);
}

std::string_view prefix_of(const Node& node) {
  switch (node.kind()) {
  case ItemKind::module:
    return "mod";
  case ItemKind::function:
    return node.may_have(AttributeKind::proc_macro) ? "macro" : "fn";
  case ItemKind::structure:
    return "struct";
  case ItemKind::enumeration:
    return "enum";
  case ItemKind::union_type:
    return "union";
  case ItemKind::trait:
    return "trait";
  case ItemKind::constant:
    return "constant";
  case ItemKind::static_item:
    return "static";
  case ItemKind::macro_rules:
  case ItemKind::macro:
    return "macro";
  default:
    return "type";
  }
}

Problem wrong_kind(const PathLink& link) {
  const std::string_view tick = link.written.starts_with('`') ? "`" : "";
  return {.fault = Fault::missing_name,
          .message = fmt::format("\"{}\" is in scope, but is no {}", link.path, link.wanted),
          .suggestion = sole(fmt::format("{0}{1}{0}", tick, link.path))};
}

Problem ambiguous(const PathLink& link, std::span<const std::string_view> prefixes) {
  const auto with_article = [](std::string_view prefix) {
    return fmt::format("{} {}", prefix == "enum" ? "an" : "a", noun_of(prefix));
  };
  return {.fault = Fault::ambiguous_name,
          .message = fmt::format("\"{}\" is both {} and {}", link.path, with_article(prefixes[0]),
                                 with_article(prefixes[1])),
          .help = fmt::format("choose one: write {} or {}", with_prefix(link, prefixes[0]),
                              with_prefix(link, prefixes[1]))};
}

Problem already_anchored(const PathLink& link) {
  const std::string_view written = link.written;
  return {.fault = Fault::missing_name,
          .message = fmt::format("\"{}\" is a member, and rustdoc makes no link to a member with a "
                                 "fragment",
                                 link.path),
          .suggestion = sole(fmt::format("{}{}", written.substr(0, written.find('#')),
                                         written.ends_with('`') ? "`" : ""))};
}

Problem private_item(const PathLink& link) {
  return {.fault = Fault::private_name,
          .message = fmt::format("public docs link to \"{}\", which is private and gets no page",
                                 link.path),
          .help = "export the item, or drop the brackets"};
}

Problem switched_off(const PathLink& link, const std::optional<Gate>& gate) {
  const bool is_feature = gate && gate->name == "feature";
  std::string needs = "with other features";
  if (gate && !gate->name.empty()) {
    needs = gate->is_set ? "without " : "with ";
    needs += is_feature            ? fmt::format("the feature \"{}\"", gate->value)
             : gate->value.empty() ? fmt::format("cfg({})", gate->name)
                                   : fmt::format("cfg({} = \"{}\")", gate->name, gate->value);
  }
  return {.fault = Fault::missing_name,
          .message = fmt::format("\"{}\" exists only {}, which is not how these docs are built",
                                 link.path, needs),
          .help = is_feature && !gate->is_set
                      ? "add the feature to [package.metadata.docs.rs] in Cargo.toml, or to "
                        "`features` in doclint.toml, or put the link under `cfg_attr`"
                      : "put the link under `cfg_attr`, or drop the brackets"};
}

} // namespace doclint::rust
