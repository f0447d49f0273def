#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace doclint {

/// Lists and maps inside one another, with aliases expanded.
inline constexpr std::size_t max_yaml_depth = 100;
/// Values in a document, with aliases expanded. A long text counts once for every 64 bytes.
inline constexpr std::size_t max_yaml_values = 250'000;

/// A value of a YAML document. Scalars stay text: `true` and `3` are not converted.
struct YamlValue {
  enum class Kind : std::uint8_t { null, scalar, list, map };

  Kind kind = Kind::null;
  std::string key{};      ///< in the map that holds it; empty if that key is no scalar
  std::string text{};     ///< of a scalar
  std::string tag{};      ///< such as `!ENV`
  std::uint32_t line = 0; ///< from 1; in a map, that of its key
  std::vector<YamlValue> items{};

  /// The last entry of a map with that key; else a null value on line 0.
  const YamlValue& operator[](std::string_view name) const;
  bool is_null() const { return kind == Kind::null; }
};

/// The message quotes nothing from the document.
class YamlError : public std::runtime_error {
public:
  YamlError(const std::string& problem, std::uint32_t at_line)
      : std::runtime_error(problem), line(at_line) {}

  std::uint32_t line;
};

/// The first document of `text`, with aliases and `<<` keys expanded. Any tag is accepted.
/// Throws YamlError, also past one of the limits above.
YamlValue parse_yaml(std::string_view text);

} // namespace doclint
