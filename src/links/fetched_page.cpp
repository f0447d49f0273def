#include "doclint/links/fetched_page.h"

#include "doclint/base/entities.h"
#include "doclint/base/unicode.h"
#include "doclint/base/url.h"
#include "doclint/links/links.h"
#include "doclint/syntax/html/page.h"

#include <algorithm>

namespace doclint {
namespace {

/// Forges put this before the ids of a README, and scroll to them by script.
constexpr std::string_view user_content = "user-content-";
/// These load comments, diffs and whole READMEs after the page.
constexpr std::string_view forge_hosts = "github.com gist.github.com gitlab.com bitbucket.org";
/// A page with scripts and less text than this is a shell that they fill.
constexpr std::size_t least_prose_of_a_page = 200;

std::string_view without_user_content(std::string_view id) {
  return id.substr(id.starts_with(user_content) ? user_content.size() : 0);
}

std::vector<std::string_view> id_words(std::string_view text) {
  std::vector<std::string_view> words;
  std::size_t begin = 0;
  for (std::size_t at = 0; at <= text.size(); ++at) {
    if (!is_word(char_at(text, at)) && char_at(text, at) != '-') {
      if (at > begin) {
        words.push_back(without_user_content(text.substr(begin, at - begin)));
      }
      begin = at + 1;
    }
  }
  return words;
}

class FetchedHtml {
public:
  explicit FetchedHtml(const FetchedPage& fetched) : url_(fetched.url) {
    // The server's word on the encoding outranks the page's own, unless that is a byte order mark.
    std::optional<std::string> decoded;
    if (!fetched.charset.empty() && !fetched.charset.starts_with("utf") &&
        !fetched.bytes.starts_with("\xEF\xBB\xBF")) {
      decoded = to_utf8(fetched.bytes, std::string(fetched.charset));
    }
    if (decoded) {
      text_ = converted_ = std::move(*decoded);
      scan_html(text_, page_, {.prose = true});
    } else {
      text_ = scan_html_bytes(fetched.bytes, converted_, page_, {.prose = true});
    }
    for (const Span anchor : page_.anchors) {
      std::string id = decode_entities(anchor.in(text_));
      anchors_.ids.emplace(without_user_content(id));
      anchors_.ids.insert(std::move(id));
    }
    anchors_.file = url_;
    if (page_.refresh) {
      anchors_.doubt = Doubt{Reason::page_script, the_link_itself};
    }
  }

  Resolution judge(const std::string& fragment) {
    Resolution resolution = resolve_fragment('#' + fragment, anchors_, url_);
    if (!resolution.is_dead() || page_.scripts.empty()) {
      return resolution;
    }
    if (!scripts_) {
      scripts_ = read_scripts();
    }
    const std::string anchor = percent_decode(fragment);
    if (std::ranges::all_of(id_words(anchor),
                            [&](auto word) { return scripts_->words.contains(word); })) {
      return unjudged({Reason::page_script, the_link_itself});
    }
    if (scripts_->write_the_page) {
      Problem missing = *resolution.problem();
      missing.help = "the page's scripts may add it";
      return unjudged({Reason::page_script, the_link_itself}, std::move(missing));
    }
    return resolution;
  }

private:
  struct Scripts {
    std::unordered_set<std::string_view> words;
    bool write_the_page = false;
  };

  Scripts read_scripts() const {
    Scripts scripts;
    for (const Span script : page_.scripts) {
      const std::vector<std::string_view> words = id_words(script.in(text_));
      scripts.words.insert(words.begin(), words.end());
      // AnchorJS gives ids to headings that have none.
      scripts.write_the_page = scripts.write_the_page || contains(script.in(text_), "anchors.add(");
    }
    std::size_t prose = 0;
    for (const Span words : page_.prose) {
      prose += trim(words.in(text_)).size();
    }
    scripts.write_the_page = scripts.write_the_page || prose < least_prose_of_a_page ||
                             is_one_of(split_url(url_).authority.value_or(""), forge_hosts);
    return scripts;
  }

  std::string_view url_;
  std::string converted_;
  std::string_view text_;
  HtmlPage page_;
  PageAnchors anchors_;
  std::optional<Scripts> scripts_; ///< read at the first anchor that is missing
};

} // namespace

std::vector<Resolution> judge_fetched_fragments(const FetchedPage& fetched,
                                                std::span<const std::string> fragments) {
  FetchedHtml page(fetched);
  std::vector<Resolution> resolutions;
  resolutions.reserve(fragments.size());
  for (const std::string& fragment : fragments) {
    resolutions.push_back(page.judge(fragment));
  }
  return resolutions;
}

} // namespace doclint
