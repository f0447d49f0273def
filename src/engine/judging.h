#pragma once

#include "run.h"

namespace doclint {

/// The rules that a server's answer can bring into play.
inline constexpr std::string_view online_rules = "dead-url unverified-url moved-url dead-anchor";

/// Adds a file's findings and counts to the ledger, and its http(s) links if they are to be
/// fetched.
void judge_file(const Run& run, const CheckedFile& file);

} // namespace doclint
