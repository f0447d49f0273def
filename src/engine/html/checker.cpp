#include "doclint/engine/checker.h"

#include "doclint/engine/html_anchors.h"
#include "doclint/engine/ledger.h"
#include "doclint/engine/policy.h"
#include "doclint/engine/progress.h"
#include "page_check.h"

#include <algorithm>
#include <utility>

namespace doclint::html {
namespace {

/// Two passes keep the cost per finding, not per link. The first indexes every page's anchors and
/// sieves its links. The second reads again only the pages with a link that did not pass.
class SiteCheck {
public:
  SiteCheck(Run& run, std::span<const Input> inputs)
      : run_(run), inputs_(inputs), index_(inputs), pages_(inputs.size()),
        reads_prose_(run.policy().may_report("bare-url", Reach::strict) ||
                     run.policy().may_report("unescaped-brackets", Reach::strict)),
        finds_duplicates_(run.policy().may_report("duplicate-anchor", Reach::selected)) {}

  void check() {
    std::vector<Worker> workers;
    workers.reserve(run_.threads());
    while (workers.size() < std::min<std::size_t>(run_.threads(), inputs_.size())) {
      workers.push_back({{run_, index_}});
    }
    for_each_page(workers, [&](Worker& worker, PageNumber number) {
      index_page(worker, number);
      run_.progress().advance();
    });
    for (Worker& worker : workers) {
      for (const AnchorNeed& need : std::exchange(worker.pending, {})) {
        pages_[need.from].is_suspect = pages_[need.from].is_suspect || !index_.meets(need);
      }
    }
    for_each_page(workers, [&](Worker& worker, PageNumber number) {
      if (pages_[number].is_suspect && worker.reader.read(number, inputs_[number], reads_prose_)) {
        check_page(run_, worker.reader, finds_duplicates_);
      }
    });
    std::size_t links = 0;
    for (const PageState& page : pages_) {
      links += page.is_suspect ? 0 : page.links;
    }
    run_.ledger().count_links(links);
  }

private:
  struct Worker {
    PageReader reader;
    std::vector<AnchorNeed> pending{};
  };
  struct PageState {
    std::uint32_t links = 0;
    bool is_suspect = false;
  };

  /// Neighbours go to one worker, whose memo then knows their directory's links.
  template <class Work> void for_each_page(std::vector<Worker>& workers, const Work& work) {
    const std::size_t batch = std::clamp<std::size_t>(inputs_.size() / workers.size() / 64, 1, 32);
    std::atomic<std::size_t> next = 0;
    run_.for_each(workers.size(), [&](std::size_t worker) {
      for (std::size_t first = 0; (first = next.fetch_add(batch)) < inputs_.size();) {
        for (std::size_t at = first; at < std::min(first + batch, inputs_.size()); ++at) {
          work(workers[worker], static_cast<PageNumber>(at));
        }
      }
    });
  }

  void index_page(Worker& worker, PageNumber number) {
    PageReader& reader = worker.reader;
    if (!reader.read(number, inputs_[number], false)) {
      return;
    }
    const HtmlPage& page = reader.page;
    const std::string onward = forwarding_url(page, reader.text);
    index_.add(number, page, reader.text,
               onward.empty() ? std::nullopt : reader.sieve.page_at(onward));
    pages_[number] = {static_cast<std::uint32_t>(page.links.size()),
                      reads_prose_ || finds_duplicates_ || page.unclosed ||
                          reader.has_suppression() ||
                          !std::ranges::all_of(page.links, [&](const HtmlLink& link) {
                            return !is_lost_link(link, reader.text) &&
                                   reader.sieve.passes(link.url.in(reader.text), &worker.pending);
                          })};
  }

  Run& run_;
  std::span<const Input> inputs_;
  SiteIndex index_;
  std::vector<PageState> pages_;
  bool reads_prose_;
  bool finds_duplicates_;
};

class HtmlChecker : public Checker {
public:
  explicit HtmlChecker(Run& run) : run_(run) {}

  Claim claim(const Input& input) override {
    return input.format == Format::html ? Claim::sole : Claim::none;
  }
  void check(std::span<const Input> inputs) override { SiteCheck(run_, inputs).check(); }

private:
  Run& run_;
};

} // namespace
} // namespace doclint::html

namespace doclint {

std::unique_ptr<Checker> make_html_checker(Run& run) {
  return std::make_unique<html::HtmlChecker>(run);
}

} // namespace doclint
