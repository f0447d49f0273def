#pragma once

#include <nlohmann/json.hpp>

#include <stdexcept>

namespace doclint::lsp {

using Json = nlohmann::json;

enum class ErrorCode : int {
  parse_error = -32700,
  invalid_request = -32600,
  method_not_found = -32601,
  invalid_params = -32602,
  not_initialized = -32002,
  request_failed = -32803,
  content_modified = -32801,
  cancelled = -32800,
};

/// Becomes the answer to a request.
class RequestError : public std::runtime_error {
public:
  RequestError(ErrorCode why, const std::string& message)
      : std::runtime_error(message), code(why) {}

  ErrorCode code;
};

/// The value under a chain of keys; null where the editor left one out.
template <class... Keys> const Json& member(const Json& object, const char* key, Keys... more) {
  static const Json absent;
  const auto found = object.find(key);
  const Json& value = found != object.end() ? *found : absent;
  if constexpr (sizeof...(more) > 0) {
    return member(value, more...);
  } else {
    return value;
  }
}

/// Throws Json::exception if it is no list. One that was left out is empty.
inline const Json::array_t& items_of(const Json& list) {
  static const Json::array_t none;
  return list.is_null() ? none : list.get_ref<const Json::array_t&>();
}

} // namespace doclint::lsp
