#include "doclint/core/renderer.h"

#include "doclint/links/html_anchors.h"
#include "outline.h"
#include "page_check.h"
#include "sphinx_xrefs.h"
#include "styles.h"

#include <algorithm>
#include <utility>

namespace doclint::html {
namespace {

/// Two passes keep the cost per finding, not per link. The first indexes every page's anchors,
/// sieves its links and judges those that are left. The second reads again only the pages that
/// wait for an anchor which never came, and those of which more than links is judged.
class SiteCheck {
public:
  SiteCheck(const Context& run, std::span<const Input> inputs)
      : run_(run), inputs_(inputs), index_(inputs), pages_(inputs.size()),
        reads_prose_(run.wants(Extra::prose)), finds_duplicates_(run.wants(Extra::duplicate_ids)),
        reports_every_link_(run.wants(Extra::every_link) || run.wants(Extra::orphans)) {}

  void check() {
    std::vector<Worker> workers;
    workers.reserve(run_.threads());
    while (workers.size() < std::min<std::size_t>(run_.threads(), inputs_.size())) {
      workers.push_back({{run_, index_}});
    }
    for_each_page(workers, [&](Worker& worker, PageNumber number) {
      index_page(worker, number);
      take_style_sheets(worker);
    });
    for (Worker& worker : workers) {
      for (const AnchorNeed& need : std::exchange(worker.pending, {})) {
        pages_[need.from].lacks_anchor = pages_[need.from].lacks_anchor || !index_.meets(need);
      }
    }
    for_each_page(workers, [&](Worker& worker, PageNumber number) {
      revisit(worker, number);
      take_style_sheets(worker);
    });
    LinkCounts counts;
    for (PageState& page : pages_) {
      counts.held += page.count(Sieved::holds);
      counts.of(Reason::external) += page.count(Sieved::external);
      counts.of(Reason::other_scheme) += page.count(Sieved::other_scheme);
    }
    run_.count(counts);
    StyleSheets sheets;
    for (const Worker& worker : workers) {
      for (const auto& [path, root] : worker.sheets) {
        add_sheet(sheets, path, root);
      }
    }
    check_style_sheets(run_, std::move(sheets));
  }

private:
  struct Worker {
    PageReader reader;
    std::vector<AnchorNeed> pending{};
    StyleSheets sheets{};
  };
  struct PageState {
    bool is_judged_whole = false;
    bool lacks_anchor = false;
    std::array<std::uint32_t, 4> sieved{};

    std::uint32_t& count(Sieved how) { return sieved[static_cast<std::size_t>(how)]; }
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

  /// Pages of two sites may load one sheet. The outer site is taken, whichever thread came first.
  static void add_sheet(StyleSheets& sheets, const std::string& path, const std::string& root) {
    std::string& known = sheets.try_emplace(path, root).first->second;
    known = std::min(known, root);
  }

  /// Among sources, a bundler may rewrite a sheet's URLs.
  static void take_style_sheets(Worker& worker) {
    for (const Entry* sheet : std::exchange(worker.reader.sieve.style_sheets, {})) {
      if (!worker.reader.root_is_guess) {
        add_sheet(worker.sheets, sheet->path(), worker.reader.context.root);
      }
    }
  }

  void check_inline_styles(Worker& worker) const {
    const PageReader& reader = worker.reader;
    CheckedFile file{{}, reader.text, Format::html};
    for (const Span css : reader.page.styles) {
      if (!reader.root_is_guess && css.in(reader.text).find_first_of("(@") != npos) {
        add_css_links(run_, css, reader.context, file, worker.sheets);
      }
    }
    file.path = file.links.empty() ? "" : reader.context.document;
    if (!file.links.empty() &&
        !is_template(reader.page, reader.text, file.path, {reader.context.root})) {
      run_.report(file);
    }
  }

  void index_page(Worker& worker, PageNumber number) {
    PageReader& reader = worker.reader;
    if (!reader.read(number, inputs_[number], false) || !run_.accept(reader.text)) {
      return;
    }
    check_inline_styles(worker);
    check_sphinx_xrefs(run_, reader);
    const HtmlPage& page = reader.page;
    const std::string onward = forwarding_url(page, reader.text);
    index_.add(number, page, reader.text,
               onward.empty() ? std::nullopt : reader.sieve.page_at(onward));
    pages_[number].is_judged_whole = reads_prose_ || finds_duplicates_ || reports_every_link_ ||
                                     page.unclosed || reader.has_suppression();
    if (!pages_[number].is_judged_whole) {
      judge(
          reader, number,
          [&](const HtmlLink& link) { return sieve(reader, link, &worker.pending); },
          [](const HtmlLink& /*link*/) { return false; });
    }
  }

  void revisit(Worker& worker, PageNumber number) {
    const PageState& state = pages_[number];
    PageReader& reader = worker.reader;
    if ((!state.is_judged_whole && !state.lacks_anchor) ||
        !reader.read(number, inputs_[number], reads_prose_)) {
      return;
    }
    // A suppression is judged by all the links that it covers.
    const bool judges_all = reports_every_link_ || reader.has_suppression();
    judge(
        reader, number,
        [&](const HtmlLink& link) {
          // The sieve also notes the style sheets.
          const Sieved how = sieve(reader, link, nullptr);
          return judges_all ? Sieved::left : how;
        },
        [&](const HtmlLink& link) {
          return !state.is_judged_whole && sieve(reader, link, &worker.pending) == Sieved::left;
        });
  }

  static Sieved sieve(PageReader& reader, const HtmlLink& link, std::vector<AnchorNeed>* pending) {
    return is_lost_link(link, reader.text) ? Sieved::left
                                           : reader.sieve.sieve(link.url.in(reader.text), pending);
  }

  /// Counts the page's links afresh, and reports those that are left and were not reported before.
  template <class Sieve, class Test>
  void judge(const PageReader& reader, PageNumber number, const Sieve& sieve_link,
             const Test& was_reported) {
    PageState& state = pages_[number];
    state.sieved = {};
    std::vector<HtmlLink> due;
    for (const HtmlLink& link : reader.page.links) {
      const Sieved how = sieve_link(link);
      ++state.count(how);
      if (how == Sieved::left && !was_reported(link)) {
        due.push_back(link);
      }
    }
    if (state.is_judged_whole || !due.empty()) {
      check_page(run_, reader, due, finds_duplicates_);
    }
  }

  const Context& run_;
  std::span<const Input> inputs_;
  SiteIndex index_;
  std::vector<PageState> pages_;
  bool reads_prose_;
  bool finds_duplicates_;
  bool reports_every_link_;
};

class HtmlRenderer : public Renderer {
public:
  explicit HtmlRenderer(const Context& run) : run_(run) {}

  Claim claim(const Input& input) override {
    return input.format == Format::html ? Claim::sole : Claim::none;
  }
  void check(std::span<const Input> inputs) override { SiteCheck(run_, inputs).check(); }
  void outline(std::span<const Input> inputs, std::vector<Outline>& outlines) override {
    outline_sites(run_, inputs, outlines);
  }

  std::optional<PageAnchors> anchors_of(const std::string& path, Host /*host*/) const override {
    if (format_of(path) != Format::html) {
      return std::nullopt;
    }
    const std::string bytes = run_.files().read_bytes(path);
    std::string converted;
    HtmlPage page;
    const std::string_view text =
        scan_html_bytes(bytes, converted, page, {.xhtml = is_xhtml(path)});
    return html_anchors(path, page, text);
  }

private:
  const Context& run_;
};

} // namespace
} // namespace doclint::html

namespace doclint {

std::unique_ptr<Renderer> make_html_renderer(const Context& run) {
  return std::make_unique<html::HtmlRenderer>(run);
}

} // namespace doclint
