#pragma once

#include "page.h"

#include <map>
#include <mutex>
#include <tuple>

namespace doclint::sphinx {

/// Files that are checked on several pages, and perhaps alone too. Each link is reported once, with
/// the worst that became of it. Any thread may add.
class IncludedFiles {
public:
  /// Of two outcomes of one link, the later in this list is reported.
  enum class Weight : std::uint8_t { out_of_context, held, undecided, suspected, broken };

  /// Checks one of the page's files. Its text must last until `report`.
  void check(const Page& page, std::uint32_t file);
  void report(const Context& run);

private:
  /// What one page made of the links in one place.
  struct Outcome {
    Weight weight = Weight::out_of_context;
    std::string page; ///< settles a tie, so that the order of the threads does not
    std::vector<ResolvedLink> links;
  };
  using Outcomes = std::map<std::tuple<Span, LinkKind>, Outcome>;
  struct File {
    CheckedFile checked;
    Outcomes outcomes{};
  };

  std::map<std::string, File> files_;
  std::mutex mutex_;
};

} // namespace doclint::sphinx
