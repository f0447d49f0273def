#pragma once

#include "doclint/base/span.h"

#include <string>
#include <string_view>
#include <vector>

namespace doclint {

/// How an edit must be written to mean what it says at some place in a file.
enum class Spelling : std::uint8_t {
  verbatim,       ///< a document, comment or raw string
  escaped_string, ///< a string literal, in which a backslash is written twice
  uneditable,     ///< no edit is safe here
};

/// Text lifted out of a file, which can tell where each of its bytes came from.
/// Offsets passed to it index `text()`; spans that it returns index the file.
class MappedText {
public:
  MappedText() = default;

  /// Refers to `text` without copying it. The result cannot be appended to.
  static MappedText view(std::string_view text, std::size_t file_offset = 0);

  /// Adds bytes that stand in the file exactly so, from `file_offset` on.
  void append(std::string_view piece, std::size_t file_offset,
              Spelling spelling = Spelling::verbatim);
  /// Adds bytes that stand for something else: an escape, an entity, a joining newline.
  void append_decoded(std::string_view piece, Span written,
                      Spelling spelling = Spelling::uneditable);
  /// Adds a part of another text from the same file, with its positions.
  void append(const MappedText& from, std::size_t begin, std::size_t end);

  MappedText slice(std::size_t begin, std::size_t end) const;

  std::string_view text() const { return viewed_.data() != nullptr ? viewed_ : owned_; }
  std::size_t size() const { return text().size(); }

  Span to_file(std::size_t begin, std::size_t end) const;
  Span to_file(Span span) const { return to_file(span.begin, span.end); }
  /// `part` is a view into `text()`.
  Span to_file(std::string_view part) const { return to_file(span_within(text(), part)); }

  /// How to spell an insertion at either end of the range; `uneditable` if the ends differ.
  Spelling spelling(std::size_t begin, std::size_t end) const;

private:
  struct Segment {
    std::uint32_t start; ///< offset in text()
    Span written;
    bool decoded;
    Spelling spelling;
  };
  std::size_t segment_at(std::size_t offset) const;

  std::string owned_;
  std::string_view viewed_;
  std::vector<Segment> segments_;
};

} // namespace doclint
