#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace doclint {

/// The types of a function's parameters, in a spelling that compares: without names, defaults,
/// scopes and needless spaces, and with `const` in front. `(void)` is the empty list.
using CParameters = std::vector<std::string>;

/// A name as code or docs write it, such as `::ns::Box<T>::get(int n) const`.
struct CName {
  /// "ns", "Box", "get": no template arguments. Also "~Box", "operator==" and "operator bool".
  std::vector<std::string> parts{};
  bool is_absolute = false;
  std::optional<CParameters> parameters{};
  bool is_const = false;
};

/// `parts` is empty if the text is no name. `#` separates parts as `::` does.
CName parse_c_name(std::string_view written);
/// The parts with `::` between them.
std::string to_string(const CName& name);

} // namespace doclint
