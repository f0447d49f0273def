#pragma once

#include "doclint/core/sink.h"

#include <cstdlib>

namespace doclint {

/// Aborts when a parser points outside its text.
class SpanCheck : public Sink {
public:
  explicit SpanCheck(std::string_view text) : text_(0, text.size()) {}

  void refer(Link link) override {
    for (const Span span : {link.span, link.whole, link.companion}) {
      check(span);
    }
  }
  void define(std::string_view /*anchor*/, Span span) override { check(span); }
  void embed(const MappedText& html, Dialect /*dialect*/) override {
    check(html.to_file(0, html.size()));
  }
  void comment(Span span) override { check(span); }

private:
  void check(Span span) const {
    if (span.begin > span.end || !text_.contains(span)) {
      std::abort();
    }
  }

  Span text_;
};

} // namespace doclint
