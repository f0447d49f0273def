#pragma once

#include "doclint/core/finding.h"
#include "doclint/fs/file_system.h"

// The `user:password` of a URL is a secret, whatever the scheme. So is a name that stands alone
// before the `@`, since that is where tokens are put.
namespace doclint {

/// Puts `***` for each secret. What comes out does not depend on them, not even on their length.
std::string without_passwords(std::string text);

/// Masks the excerpt, byte for byte. `text` is the file's, as an excerpt may start or end inside a
/// password.
void hide_passwords(Location& location, std::string_view text);

/// Splits the edits of `text` so that each password stays where it is, and no edit holds one.
/// Gives no edits if a password would have to be moved or copied.
std::vector<Edit> edits_around_passwords(std::vector<Edit> edits, std::string_view text);

/// Masks all that the findings say, and the excerpts of their origins.
void hide_passwords(const FileSystem& files, std::vector<Finding>& findings);

} // namespace doclint
