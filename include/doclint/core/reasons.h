#pragma once

#include <cstdint>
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
  waived,
  unknown_root,
  outside_site,
  forge_route,
  unknown_route,
  unknown_page,
  no_project,
  computed_setting,
  build_output,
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

} // namespace doclint
