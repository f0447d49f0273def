#pragma once

#include <curl/curl.h>
#include <memory>
#include <string>

namespace doclint::net {

// Each name is that of a libcurl function without its `curl_`.
// clang-format off
#define DOCLINT_CURL_FUNCTIONS(X) \
  X(easy_cleanup) X(easy_getinfo) X(easy_init) X(easy_setopt) X(easy_strerror) \
  X(free) X(getdate) X(global_init) X(slist_append) X(slist_free_all) X(version_info) \
  X(multi_add_handle) X(multi_cleanup) X(multi_info_read) X(multi_init) X(multi_remove_handle) \
  X(multi_setopt) X(multi_socket_action) X(url) X(url_cleanup) X(url_get) X(url_set)
// clang-format on

struct Libcurl {
// NOLINTNEXTLINE(bugprone-macro-parentheses): a member's name cannot stand in parentheses
#define DOCLINT_DECLARE(name) decltype(&curl_##name) name;
  DOCLINT_CURL_FUNCTIONS(DOCLINT_DECLARE)
#undef DOCLINT_DECLARE
};

/// Loads the library on first use: linked, it and its thirty dependencies would take longer to
/// load than a whole offline hook run. Throws UsageError if it is missing or too old.
const Libcurl& curl();

struct CurlDeleter {
  void operator()(curl_slist* list) const { curl().slist_free_all(list); }
  void operator()(CURLU* url) const { curl().url_cleanup(url); }
  void operator()(char* text) const { curl().free(text); }
};
template <class Type> using CurlOwned = std::unique_ptr<Type, CurlDeleter>;

/// Some builds of libcurl cannot, such as conda-forge's.
bool converts_international_names();
/// The ASCII form of an international host name; empty if it has none, or libcurl cannot tell.
std::string to_punycode(const std::string& host);

} // namespace doclint::net
