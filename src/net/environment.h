#pragma once

#include <cstdlib>
#include <initializer_list>
#include <string>

namespace doclint::net {

/// The value of the first of these environment variables that has one.
inline std::string first_variable(std::initializer_list<const char*> names) {
  for (const char* name : names) {
    if (const char* value = std::getenv(name); value != nullptr && *value != '\0') {
      return value;
    }
  }
  return {};
}

} // namespace doclint::net
