#pragma once

#include "exchange.h"

namespace doclint::net {

/// Undoes the `Content-Encoding` of a page, up to `max_size` bytes. libcurl could do that, but it
/// takes a compressed stream that stops short for a whole one.
void decompress_page(Reply& reply, std::string_view encoding, std::size_t max_size);

/// Whether the markup stops inside a tag, or leaves its `<html>` or `<body>` open. Nothing else
/// tells that a page broke off when its server ends it by closing the connection.
bool looks_cut_off(std::string_view html);

} // namespace doclint::net
