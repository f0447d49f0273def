#include "libcurl.h"

#include "doclint/core/settings.h"

#include <clocale>
#include <dlfcn.h>
#if defined(__APPLE__)
#include <xlocale.h>
#endif

namespace doclint::net {
namespace {

#if defined(__APPLE__)
constexpr const char* libcurl_file = "libcurl.4.dylib";
#else
constexpr const char* libcurl_file = "libcurl.so.4";
#endif
constexpr unsigned oldest_libcurl = 0x075800; // 7.88.0 brought CURLU_PUNYCODE

[[noreturn]] void refuse_libcurl(const std::string& reason) {
  throw UsageError("--online needs libcurl 7.88 or later (Debian: libcurl4): " + reason);
}

template <class Function> void bind_symbol(void* library, const char* name, Function& function) {
  function = reinterpret_cast<Function>(dlsym(library, name));
  if (function == nullptr) {
    refuse_libcurl(std::string(name) + " is missing");
  }
}

Libcurl load_libcurl() {
  void* library = dlopen(libcurl_file, RTLD_LAZY);
  if (library == nullptr) {
    refuse_libcurl(dlerror());
  }
  Libcurl loaded{};
#define DOCLINT_BIND(name) bind_symbol(library, "curl_" #name, loaded.name);
  DOCLINT_CURL_FUNCTIONS(DOCLINT_BIND)
#undef DOCLINT_BIND
  if (const auto* found = loaded.version_info(CURLVERSION_NOW);
      found->version_num < oldest_libcurl) {
    refuse_libcurl(std::string("this is ") + found->version);
  }
  if (loaded.global_init(CURL_GLOBAL_DEFAULT) != CURLE_OK) {
    refuse_libcurl("it could not be initialised");
  }
  return loaded;
}

} // namespace

const Libcurl& curl() {
  static const Libcurl loaded = load_libcurl();
  return loaded;
}

bool converts_international_names() {
  return (curl().version_info(CURLVERSION_NOW)->features & CURL_VERSION_IDN) != 0;
}

std::string to_punycode(const std::string& host) {
  const CurlOwned<CURLU> url(curl().url());
  // libcurl reads the name in the encoding of the thread's locale.
  static const auto utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  const auto before = uselocale(utf8);
  char* ascii = nullptr;
  if (curl().url_set(url.get(), CURLUPART_HOST, host.c_str(), 0) == CURLUE_OK) {
    curl().url_get(url.get(), CURLUPART_HOST, &ascii, CURLU_PUNYCODE);
  }
  uselocale(before);
  const CurlOwned<char> owned(ascii);
  return owned ? owned.get() : "";
}

} // namespace doclint::net
