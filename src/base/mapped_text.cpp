#include "doclint/base/mapped_text.h"

#include <algorithm>
#include <cassert>

namespace doclint {

MappedText MappedText::view(std::string_view text, std::size_t file_offset) {
  MappedText mapped;
  mapped.viewed_ = text;
  mapped.segments_.push_back(
      {0, Span(file_offset, file_offset + text.size()), false, Spelling::verbatim});
  return mapped;
}

void MappedText::append(std::string_view piece, std::size_t file_offset, Spelling spelling) {
  assert(viewed_.data() == nullptr);
  if (piece.empty()) {
    return;
  }
  const Span written(file_offset, file_offset + piece.size());
  Segment* last = segments_.empty() ? nullptr : &segments_.back();
  if (last != nullptr && !last->decoded && last->spelling == spelling &&
      last->written.end == written.begin) {
    last->written.end = written.end;
  } else {
    segments_.push_back({static_cast<std::uint32_t>(owned_.size()), written, false, spelling});
  }
  owned_ += piece;
}

void MappedText::append_decoded(std::string_view piece, Span written, Spelling spelling) {
  assert(viewed_.data() == nullptr);
  if (!piece.empty()) {
    segments_.push_back({static_cast<std::uint32_t>(owned_.size()), written, true, spelling});
    owned_ += piece;
  }
}

void MappedText::append(const MappedText& from, std::size_t begin, std::size_t end) {
  end = std::min(end, from.size());
  for (std::size_t index = from.segment_at(begin); begin < end; ++index) {
    const Segment& segment = from.segments_[index];
    const std::size_t stop = index + 1 < from.segments_.size()
                                 ? std::min<std::size_t>(end, from.segments_[index + 1].start)
                                 : end;
    const std::string_view piece = from.text().substr(begin, stop - begin);
    if (segment.decoded) {
      append_decoded(piece, segment.written, segment.spelling);
    } else {
      append(piece, segment.written.begin + (begin - segment.start), segment.spelling);
    }
    begin = stop;
  }
}

MappedText MappedText::slice(std::size_t begin, std::size_t end) const {
  MappedText part;
  part.append(*this, begin, end);
  return part;
}

std::size_t MappedText::segment_at(std::size_t offset) const {
  const auto after = std::ranges::upper_bound(
      segments_, offset, {}, [](const Segment& segment) { return std::size_t{segment.start}; });
  return after == segments_.begin() ? 0 : static_cast<std::size_t>(after - segments_.begin()) - 1;
}

Span MappedText::to_file(std::size_t begin, std::size_t end) const {
  if (segments_.empty()) {
    return {};
  }
  if (begin >= size()) {
    return {segments_.back().written.end, segments_.back().written.end};
  }
  end = std::min(end, size());
  const Segment& first = segments_[segment_at(begin)];
  const std::size_t from = first.written.begin + (first.decoded ? 0 : begin - first.start);
  if (end <= begin) {
    return {from, from};
  }
  const Segment& last = segments_[segment_at(end - 1)];
  const std::size_t to = last.decoded ? last.written.end : last.written.begin + (end - last.start);
  return {from, std::max(from, to)};
}

Spelling MappedText::spelling(std::size_t begin, std::size_t end) const {
  if (segments_.empty()) {
    return Spelling::uneditable;
  }
  const Spelling first = segments_[segment_at(begin)].spelling;
  const Spelling last = segments_[segment_at(end > begin ? end - 1 : begin)].spelling;
  return first == last ? first : Spelling::uneditable;
}

} // namespace doclint
