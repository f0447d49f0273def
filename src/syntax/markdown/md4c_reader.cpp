#include "document.h"

#include <md4c.h>

#include <exception>
#include <functional>

namespace doclint::markdown {
namespace {

/// Gathers md4c's callbacks into the pieces of one block at a time.
class BlockReader {
public:
  BlockReader(const Source& source, Document& document) : source_(source), document_(document) {}

  bool read() {
    const unsigned headings_without_space =
        source_.flavor().generator == Generator::mkdocs ? MD_FLAG_PERMISSIVEATXHEADERS : 0;
    const unsigned mdx =
        source_.flavor().is_mdx ? MD_FLAG_NOINDENTEDCODEBLOCKS | MD_FLAG_NOHTMLBLOCKS : 0;
    const MD_PARSER parser{
        .flags = MD_FLAG_TABLES | MD_FLAG_STRIKETHROUGH | MD_FLAG_TASKLISTS |
                 headings_without_space | mdx,
        .enter_block = relay<&BlockReader::enter_block, MD_BLOCKTYPE, void*>,
        .leave_block = relay<&BlockReader::leave_block, MD_BLOCKTYPE, void*>,
        .enter_span = relay<&BlockReader::enter_span, MD_SPANTYPE, void*>,
        .leave_span = relay<&BlockReader::leave_span, MD_SPANTYPE, void*>,
        .text = relay<&BlockReader::text, MD_TEXTTYPE, const MD_CHAR*, MD_SIZE>,
    };
    const std::string_view masked = source_.masked();
    const int status = md_parse(masked.data(), static_cast<MD_SIZE>(masked.size()), &parser, this);
    if (error_) {
      std::rethrow_exception(error_);
    }
    if (status == 0) {
      document_.add_gap({covered_, source_.written().size()});
    }
    return status == 0;
  }

private:
  /// No exception may cross md4c's frames.
  template <auto Method, class... Arguments> static int relay(Arguments... arguments, void* data) {
    auto* self = static_cast<BlockReader*>(data);
    try {
      (self->*Method)(arguments...);
      return 0;
    } catch (...) {
      self->error_ = std::current_exception();
      return -1;
    }
  }

  /// Empty for text that md4c made up, such as a line break.
  Span span_of(const char* text, std::size_t size) const {
    const char* begin = source_.masked().data();
    const char* end = begin + source_.written().size();
    const bool is_inside = std::less_equal()(begin, text) && std::less_equal()(text + size, end);
    return is_inside ? span_within(source_.masked(), {text, size}) : Span();
  }

  void enter_block(MD_BLOCKTYPE type, void* detail) {
    flush();
    block_ = type;
    heading_level_ = type == MD_BLOCK_H ? static_cast<MD_BLOCK_H_DETAIL*>(detail)->level : 0;
  }

  void leave_block(MD_BLOCKTYPE /*type*/, void* /*detail*/) {
    flush();
    block_ = MD_BLOCK_DOC;
    heading_level_ = 0;
  }

  void flush() {
    if (block_ == MD_BLOCK_HTML) {
      document_.add_html(pieces_);
    } else if (!pieces_.empty()) {
      document_.add_inlines(pieces_, heading_level_);
    }
    pieces_.clear();
    emphasis_ = links_ = images_ = 0;
    starts_block_ = true;
  }

  void enter_span(MD_SPANTYPE type, void* /*detail*/) {
    if (type == MD_SPAN_A || type == MD_SPAN_IMG) {
      ++(type == MD_SPAN_A ? links_ : images_);
      add(PieceKind::link_open);
    } else if (type == MD_SPAN_CODE) {
      add(PieceKind::code);
    } else {
      ++emphasis_;
    }
  }

  void leave_span(MD_SPANTYPE type, void* detail) {
    if (type == MD_SPAN_A) {
      close_link(static_cast<const MD_SPAN_A_DETAIL*>(detail)->href, links_);
    } else if (type == MD_SPAN_IMG) {
      close_link(static_cast<const MD_SPAN_IMG_DETAIL*>(detail)->src, images_);
    } else if (type != MD_SPAN_CODE) {
      --emphasis_;
    }
  }

  void close_link(const MD_ATTRIBUTE& destination, int& open) {
    // An image's alt text is plain text, so a link in it is no link.
    const bool is_in_image = images_ > (&open == &images_ ? 1 : 0);
    const Span span = span_of(destination.text, destination.size);
    // An autolink's text is its address, which is no prose.
    pieces_.back().is_literal =
        pieces_.back().kind == PieceKind::text && pieces_.back().span == span;
    add(PieceKind::link_close, is_in_image ? Span() : span);
    --open;
  }

  void text(MD_TEXTTYPE type, const MD_CHAR* text, MD_SIZE size) {
    const Span span = span_of(text, size);
    if (span.empty()) {
      if (block_ != MD_BLOCK_CODE && type != MD_TEXT_CODE && *text == '\n') {
        add(PieceKind::line_break);
      }
      return;
    }
    cover(span);
    if (type != MD_TEXT_CODE) {
      add(type == MD_TEXT_HTML ? PieceKind::html : PieceKind::text, span);
    } else if (!pieces_.empty() && pieces_.back().kind == PieceKind::code) {
      Span& code = pieces_.back().span;
      code = {code.empty() ? span.begin : code.begin, span.end};
    }
  }

  /// md4c reports no link definitions, so they are looked for in the gaps between its blocks.
  void cover(Span span) {
    if (starts_block_ && span.begin > covered_) {
      document_.add_gap({covered_, span.begin});
    }
    starts_block_ = false;
    covered_ = span.end;
  }

  void add(PieceKind kind, Span span = {}) {
    pieces_.push_back({.kind = kind,
                       .span = span,
                       .emphasis = static_cast<std::uint16_t>(emphasis_),
                       .in_link = links_ > 0,
                       .in_image = images_ > 0});
  }

  const Source& source_;
  Document& document_;
  std::exception_ptr error_;
  std::vector<Piece> pieces_;
  unsigned heading_level_ = 0;
  MD_BLOCKTYPE block_ = MD_BLOCK_DOC;
  std::size_t covered_ = 0;
  bool starts_block_ = true;
  int emphasis_ = 0;
  int links_ = 0;
  int images_ = 0;
};

} // namespace

bool read_blocks(const Source& source, Document& document) {
  return BlockReader(source, document).read();
}

} // namespace doclint::markdown
