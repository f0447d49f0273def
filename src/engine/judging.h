#pragma once

#include "run.h"

namespace doclint {

/// The rules that a server's answer can bring into play.
inline constexpr std::string_view online_rules = "dead-url unverified-url moved-url dead-anchor";

/// Adds a file's findings and counts to the ledger, and its http(s) links if they are to be
/// fetched.
void judge_file(const Run& run, const CheckedFile& file);

/// The verdict on a full URL that leads into the files at hand; nothing if it needs `--online`.
std::optional<Resolution> judged_offline(const Context& run, std::string_view url);

} // namespace doclint
