#pragma once

#include "doclint/core/link.h"

#include <string_view>

namespace doclint {

/// Receives what a parser sees. Views end with the call; spans index the file.
class Sink {
public:
  Sink() = default;
  Sink(const Sink&) = delete;
  Sink& operator=(const Sink&) = delete;
  virtual ~Sink() = default;

  virtual void refer(Link link) = 0;
  /// An id that a `#fragment` can name.
  virtual void define(std::string_view /*anchor*/, Span /*span*/) {}
  /// Text in another language, such as HTML in Markdown. The receiver chooses its parser.
  virtual void embed(const MappedText& /*text*/, Dialect /*dialect*/) {}
  /// A comment of the document's own language, with its delimiters.
  virtual void comment(Span /*span*/) {}
};

} // namespace doclint
