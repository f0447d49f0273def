#pragma once

#include "doclint/syntax/doxygen/xml_model.h"

namespace doclint::doxygen {

/// A start tag as it stands in the file.
class XmlTag {
public:
  XmlTag(std::string_view xml, Span span) : xml_(xml), span_(span) {}

  Span span() const { return span_; }
  /// Where the attribute's value stands.
  std::optional<Span> find(std::string_view attribute) const;
  /// Decoded; empty if there is none.
  std::string value(std::string_view attribute) const;

private:
  std::string_view xml_;
  Span span_;
};

/// Receives elements with their exact positions. Text is whatever stands between two tags.
class XmlHandler {
public:
  XmlHandler() = default;
  XmlHandler(const XmlHandler&) = delete;
  XmlHandler& operator=(const XmlHandler&) = delete;
  virtual ~XmlHandler() = default;

  virtual void start(std::string_view name, const XmlTag& tag) = 0;
  /// `tag` is the end tag, which is empty for `<name/>`.
  virtual void end(std::string_view name, Span content, Span tag) = 0;
};

/// Stops at the first error.
std::optional<XmlError> stream_xml(std::string_view xml, XmlHandler& handler);

} // namespace doclint::doxygen
