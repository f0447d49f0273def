#include "stream.h"

#include "doclint/base/entities.h"
#include "doclint/base/strings.h"

#include <algorithm>
#include <exception>
#include <libxml/parser.h>
#include <memory>

namespace doclint::doxygen {
namespace {

struct XmlStream {
  std::string_view xml;
  XmlHandler& handler;
  xmlParserCtxt* parser = nullptr;
  std::size_t fed = 0;
  std::vector<Span> open_tags{};
  std::optional<XmlError> error{};
  std::exception_ptr exception{};

  std::size_t offset() const {
    return std::min(static_cast<std::size_t>(std::max(xmlByteConsumed(parser), 0L)), xml.size());
  }

  void fail(std::string reason) {
    if (!error) {
      error = XmlError{{offset(), offset()}, std::move(reason)};
    }
  }

  /// libxml2 stands at the `>` or `/>` of the tag.
  void start(std::string_view name) {
    const std::size_t at = offset();
    const std::size_t end = std::min(xml.find('>', at), xml.size() - 1) + 1;
    open_tags.emplace_back(xml.rfind('<', at - 1), end);
    handler.start(name, XmlTag(xml, open_tags.back()));
  }

  /// libxml2 stands behind the tag.
  void end(std::string_view name) {
    const Span start_tag = open_tags.back();
    open_tags.pop_back();
    const std::size_t at = std::max<std::size_t>(offset(), start_tag.end);
    const std::size_t begin = std::max<std::size_t>(xml.rfind('<', at - 1), start_tag.end);
    handler.end(name, {start_tag.end, begin}, {begin, at});
  }
};

/// No exception may cross libxml2's frames.
template <class Action> void on_event(void* context, const Action& action) noexcept {
  XmlStream& stream = *static_cast<XmlStream*>(context);
  try {
    if (!stream.error && !stream.exception) {
      action(stream);
    }
  } catch (...) {
    stream.exception = std::current_exception();
  }
}

int feed(void* context, char* buffer, int size) {
  XmlStream& stream = *static_cast<XmlStream*>(context);
  const std::size_t count =
      stream.error ? 0 : stream.xml.copy(buffer, static_cast<std::size_t>(size), stream.fed);
  stream.fed += count;
  return static_cast<int>(count);
}

xmlSAXHandler make_callbacks() {
  xmlInitParser();
  xmlSAXHandler callbacks{};
  callbacks.initialized = XML_SAX2_MAGIC;
  callbacks.startElementNs = [](void* context, const xmlChar* name, auto...) {
    on_event(context,
             [&](XmlStream& stream) { stream.start(reinterpret_cast<const char*>(name)); });
  };
  callbacks.endElementNs = [](void* context, const xmlChar* name, auto...) {
    on_event(context, [&](XmlStream& stream) { stream.end(reinterpret_cast<const char*>(name)); });
  };
  callbacks.internalSubset = [](void* context, auto...) {
    on_event(context, [](XmlStream& stream) {
      stream.fail("it has a DOCTYPE, which Doxygen never writes");
      xmlStopParser(stream.parser);
    });
  };
  // The error is const from libxml2 2.12 on.
  callbacks.serror = [](void* context, auto* error) {
    on_event(context, [&](XmlStream& stream) {
      if (error->level == XML_ERR_FATAL) {
        const std::string_view message = error->message != nullptr ? error->message : "";
        stream.fail("ill-formed XML: " + std::string(message.substr(0, message.find('\n'))));
      }
    });
  };
  return callbacks;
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
  static const xmlSAXHandler shared_callbacks = make_callbacks();
  // libxml2 would convert such a text, and its offsets would no longer be ours.
  if (!trim_left(xml).starts_with('<') || contains(xml.substr(0, 4), '\0')) {
    return XmlError{{}, "it is not XML in UTF-8"};
  }
  xmlSAXHandler callbacks = shared_callbacks;
  XmlStream stream{xml, handler};
  const std::unique_ptr<xmlParserCtxt, decltype(&xmlFreeParserCtxt)> parser(
      xmlCreateIOParserCtxt(&callbacks, &stream, feed, nullptr, &stream, XML_CHAR_ENCODING_NONE),
      xmlFreeParserCtxt);
  if (!parser) {
    throw std::bad_alloc();
  }
  stream.parser = parser.get();
  xmlCtxtUseOptions(parser.get(), XML_PARSE_NONET | XML_PARSE_IGNORE_ENC);
  if (xmlParseDocument(parser.get()) != 0) {
    stream.fail("ill-formed XML");
  }
  if (stream.exception) {
    std::rethrow_exception(stream.exception);
  }
  return stream.error;
}

} // namespace doclint::doxygen
