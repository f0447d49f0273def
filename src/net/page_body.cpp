#include "page_body.h"

#include "doclint/base/strings.h"

#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <array>
#include <limits>
#include <memory>

namespace doclint::net {
namespace {

// zlib's `windowBits` argument also selects the format: raw deflate, zlib or gzip.
constexpr int gzip_or_zlib_stream = MAX_WBITS + 32;
constexpr int bare_deflate_stream = -MAX_WBITS;

Body inflate_page(std::string_view packed, int kind, std::size_t max_size, std::string& page) {
  z_stream stream{};
  if (inflateInit2(&stream, kind) != Z_OK) {
    throw std::bad_alloc();
  }
  const std::unique_ptr<z_stream, decltype(&inflateEnd)> owned(&stream, inflateEnd);
  stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
  stream.avail_in =
      static_cast<uInt>(std::min<std::size_t>(packed.size(), std::numeric_limits<uInt>::max()));
  std::array<char, 16384> piece{};
  int status = Z_OK;
  while (status == Z_OK) {
    stream.next_out = reinterpret_cast<Bytef*>(piece.data());
    stream.avail_out = piece.size();
    status = inflate(&stream, Z_NO_FLUSH);
    page.append(piece.data(), piece.size() - stream.avail_out);
    if (page.size() > max_size) {
      page.resize(max_size);
      return Body::too_large;
    }
    // One gzip stream may follow another.
    if (status == Z_STREAM_END && stream.avail_in > 0 && *stream.next_in == 0x1F) {
      status = inflateReset(&stream);
    }
  }
  return status == Z_STREAM_END ? Body::whole : Body::broken;
}

} // namespace

void decompress_page(Reply& reply, std::string_view encoding, std::size_t max_size) {
  // Browsers pass over a name that is no compression, such as `identity` or `utf-8`.
  if (!is_one_of(encoding, "gzip x-gzip deflate br zstd compress") && !contains(encoding, ',')) {
    return;
  }
  std::string page;
  Body extent = inflate_page(reply.body, gzip_or_zlib_stream, max_size, page);
  if (extent == Body::broken && page.empty() && encoding == "deflate") {
    extent = inflate_page(reply.body, bare_deflate_stream, max_size, page);
  }
  // A list names one compression on top of another, and only the outer one was undone.
  if (contains(encoding, ',')) {
    extent = Body::broken;
  }
  reply.body = std::move(page);
  reply.extent = reply.extent == Body::too_large ? Body::too_large : extent;
}

bool looks_cut_off(std::string_view html) {
  const std::string markup = ascii_lower(html);
  const std::size_t last_angle = markup.find_last_of("<>");
  if (contains(markup, "</html") || contains(markup, "</body")) {
    return false;
  }
  return last_angle == npos || markup[last_angle] == '<' || contains(markup, "<html") ||
         contains(markup, "<body") || contains(markup, "<!doctype");
}

} // namespace doclint::net
