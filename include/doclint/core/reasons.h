#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace doclint {

/// Why a link is unjudged. src/core/reasons.cpp says what each one means.
enum class Reason : std::uint8_t {
  external,
  other_scheme,
  no_answer,
  placeholder,
  page_template,
  unused_definition,
  unpublished,
  waived,
  unknown_root,
  outside_site,
  forge_route,
  other_branch,
  site_host,
  unknown_route,
  unknown_page,
  no_project,
  computed_setting,
  rival_settings,
  build_output,
  submodule,
  extension,
  unread_text,
  generated_id,
  page_script,
  remote_inventory,
  api_name,
  other_crate,
  type_member,
  base_class,
  macro,
  conditional,
  redirect,
  undocumented,
  maybe_prose,
  other_package,
  dynamic_name,
  no_source,
};
inline constexpr std::size_t reason_count = static_cast<std::size_t>(Reason::no_source) + 1;

struct ReasonText {
  Reason reason;
  std::string_view id;     ///< users' scripts read it, so it lasts
  std::string_view cause;  ///< with no capital and no full stop
  std::string_view remedy; ///< how a user removes the doubt, in the same form
};
const ReasonText& text_of(Reason reason);
/// The reasons of local links, which are those that the summary counts as unjudged.
std::span<const ReasonText> local_reasons();
constexpr bool is_local(Reason reason) { return reason > Reason::no_answer; }

} // namespace doclint
