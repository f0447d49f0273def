#include "stream.h"

#include "doclint/base/entities.h"
#include "doclint/base/strings.h"

#include <algorithm>
#include <exception>
#include <expat.h>
#include <memory>

namespace doclint::doxygen {
namespace {

/// Expat copies what it is fed, and reads a token anew with each piece that it spans.
constexpr std::size_t xml_piece_size = 4U << 20U;

struct XmlStream {
  std::string_view xml;
  XmlHandler& handler;
  XML_Parser parser;
  std::vector<Span> open_tags{};
  std::optional<XmlError> error{};
  std::exception_ptr exception{};

  std::size_t offset() const {
    const XML_Index index = std::max<XML_Index>(XML_GetCurrentByteIndex(parser), 0);
    return std::min(static_cast<std::size_t>(index), xml.size());
  }

  /// The tag being reported. At the end of `<name/>` it is empty, and stands behind the element.
  Span tag() const {
    return {offset(), offset() + static_cast<std::size_t>(XML_GetCurrentByteCount(parser))};
  }

  void fail(std::string reason) {
    if (!error) {
      error = XmlError{{offset(), offset()}, std::move(reason)};
    }
  }

  void start(std::string_view name) {
    open_tags.push_back(tag());
    handler.start(name, XmlTag(xml, open_tags.back()));
  }

  void end(std::string_view name) {
    const Span start_tag = open_tags.back();
    open_tags.pop_back();
    const Span end_tag = tag();
    handler.end(name, {start_tag.end, end_tag.begin}, end_tag);
  }
};

/// No exception may cross Expat's frames. It may report a few more events after it is stopped.
template <class Action> void on_event(void* context, const Action& action) noexcept {
  XmlStream& stream = *static_cast<XmlStream*>(context);
  if (stream.error || stream.exception) {
    return;
  }
  try {
    action(stream);
  } catch (...) {
    stream.exception = std::current_exception();
  }
  if (stream.error || stream.exception) {
    XML_StopParser(stream.parser, XML_FALSE);
  }
}

void listen_to_parser(XmlStream& listener) {
  XML_SetUserData(listener.parser, &listener);
  XML_SetStartElementHandler(listener.parser, [](void* context, const char* name, auto...) {
    on_event(context, [&](XmlStream& stream) { stream.start(name); });
  });
  XML_SetEndElementHandler(listener.parser, [](void* context, const char* name) {
    on_event(context, [&](XmlStream& stream) { stream.end(name); });
  });
  XML_SetStartDoctypeDeclHandler(listener.parser, [](void* context, auto...) {
    on_event(context, [](XmlStream& stream) {
      stream.fail("it has a DOCTYPE, which Doxygen never writes");
    });
  });
}

} // namespace

std::optional<Span> XmlTag::find(std::string_view attribute) const {
  const std::string_view tag = span_.in(xml_);
  for (std::size_t at = 0, equals = 0; (equals = tag.find('=', at)) != npos;) {
    const std::size_t open = tag.find_first_of("\"'", equals);
    const std::size_t close = open == npos ? npos : tag.find(tag[open], open + 1);
    if (close == npos) {
      break;
    }
    const std::string_view key = trim_right(tag.substr(0, equals));
    if (key.ends_with(attribute) && is_space(char_at(key, key.size() - attribute.size() - 1))) {
      return Span(span_.begin + open + 1, span_.begin + close);
    }
    at = close + 1;
  }
  return std::nullopt;
}

std::string XmlTag::value(std::string_view attribute) const {
  return decode_entities(find(attribute).value_or(Span()).in(xml_));
}

std::optional<XmlError> stream_xml(std::string_view xml, XmlHandler& handler) {
  // Expat would read UTF-16, in which the bytes of a span are not its text.
  if (!trim_left(xml).starts_with('<') || contains(xml.substr(0, 4), '\0')) {
    return XmlError{{}, "it is not XML in UTF-8"};
  }
  const std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser(
      XML_ParserCreate("UTF-8"), XML_ParserFree);
  if (!parser) {
    throw std::bad_alloc();
  }
  XmlStream stream{xml, handler, parser.get()};
  listen_to_parser(stream);
  for (std::string_view rest = xml; !rest.empty() && !stream.error;) {
    const std::string_view piece = rest.substr(0, xml_piece_size);
    rest.remove_prefix(piece.size());
    if (XML_Parse(parser.get(), piece.data(), static_cast<int>(piece.size()),
                  rest.empty() ? XML_TRUE : XML_FALSE) != XML_STATUS_OK) {
      stream.fail(std::string("ill-formed XML: ") +
                  XML_ErrorString(XML_GetErrorCode(parser.get())));
    }
  }
  if (stream.exception) {
    std::rethrow_exception(stream.exception);
  }
  return stream.error;
}

} // namespace doclint::doxygen
