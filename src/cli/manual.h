#pragma once

#include "doclint/config/options.h"

// What doclint says about itself, all made from the tables of options, rules and reports.
namespace doclint {

Vocabulary known_names();
/// The options, and those flags that choose what to do or which file to read.
std::vector<Option> all_flags();
std::vector<std::string> long_flags();

std::string help_text();
std::string man_page();
std::string bash_completion();
std::string zsh_completion();
std::string fish_completion();
/// One rule's page, or the list of rules for an empty name. Throws UsageError.
std::string explanation(const std::string& rule);
/// docs/rules.md
std::string rules_page();

/// The file that `--generate` names. Throws UsageError.
std::string generated(const std::string& kind);

} // namespace doclint
