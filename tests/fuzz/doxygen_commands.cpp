#include "doclint/syntax/c/comments.h"
#include "doclint/syntax/c/outline.h"
#include "doclint/syntax/doxygen/doxygen.h"

#include <cstdlib>

namespace {

using namespace doclint;

class CommentCheck : public Sink {
public:
  explicit CommentCheck(std::size_t file_size) : file_size_(file_size) {}

  void read(const MappedText& comment, const doxygen::Syntax& syntax) {
    for (const doxygen::Declaration& declaration : parse_doxygen(comment, *this, syntax)) {
      check(declaration.span);
    }
  }
  void refer(Link link) override {
    check(link.span);
    check(link.whole);
  }

private:
  void check(Span span) const {
    if (span.begin > span.end || span.end > file_size_) {
      std::abort();
    }
  }

  std::size_t file_size_;
};

} // namespace

// The input is read as a Markdown page, and as a header.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const doxygen::Syntax with_aliases{
      .aliases = {{"a", "\\ref"}, {"b{1}", "<a href=\"\\1\">\\a \\1</a>"}, {"c{2}", "\\2\n\\1"}}};
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  CommentCheck check(size);
  check.read(MappedText::view(text), {.is_page = true});
  check.read(MappedText::view(text), with_aliases);
  for (const DocComment& comment : c_doc_comments(text)) {
    check.read(comment.text, {});
  }
  c_disabled_spans(text);
  c_conditional_spans(text);
  c_head(text);
  return 0;
}
