#include "doclint/base/entities.h"
#include "doclint/syntax/doxygen/xml.h"
#include "stream.h"

#include <cstdlib>

namespace doclint::doxygen {
namespace {

enum class Element : std::uint8_t {
  other,
  subject,
  name,
  location,
  member,
  description,
  link,
  inert, ///< holds neither prose nor hand-written links
  code,  ///< holds no prose
};

Element element_of(std::string_view name) {
  static const StringMap<Element> elements = [] {
    StringMap<Element> table;
    const auto add = [&](Element element, std::string_view names) {
      for (const std::string_view each : split(names, ' ')) {
        table.emplace(each, element);
      }
    };
    add(Element::subject, "compounddef memberdef enumvalue");
    add(Element::name, "compoundname name");
    add(Element::location, "location");
    add(Element::member, "member");
    add(Element::description, "briefdescription detaileddescription inbodydescription description");
    add(Element::link, "ref ulink image");
    add(Element::inert, "programlisting verbatim formula htmlonly latexonly manonly rtfonly "
                        "docbookonly dot msc plantuml parameternamelist javadoccode");
    add(Element::code, "computeroutput preformatted");
    return table;
  }();
  const auto element = elements.find(name);
  return element == elements.end() ? Element::other : element->second;
}

bool may_define_ids(std::string_view raw_html) {
  const std::string html = ascii_lower(raw_html);
  return contains(html, "id") || contains(html, "name") || contains(html, "script");
}

MappedText decoded_text(std::string_view xml, Span span) {
  MappedText text;
  for (std::string_view rest = span.in(xml); !rest.empty();) {
    const std::size_t size = rest.front() == '&' ? rest.find(';') + 1 : rest.find('&');
    const std::string_view piece = rest.substr(0, size == 0 ? npos : size);
    if (piece.front() == '&') {
      text.append_decoded(decode_entities(piece), span_within(xml, piece));
    } else {
      text.append(piece, span_within(xml, piece).begin, Spelling::uneditable);
    }
    rest.remove_prefix(piece.size());
  }
  return text;
}

class CompoundReader : public XmlHandler {
public:
  CompoundReader(std::string_view xml, const ProseHandler& prose) : xml_(xml), prose_(prose) {}

  XmlCompound run() {
    compound_.error = stream_xml(xml_, *this);
    return std::move(compound_);
  }

private:
  void start(std::string_view name, const XmlTag& tag) override {
    text_before(tag.span());
    const Element element = inert_ > 0 ? Element::inert : element_of(name);
    open_.push_back(element);
    if (element == Element::inert) {
      ++inert_;
    } else if (element == Element::subject) {
      compound_.subjects.push_back({.id = tag.value("id"),
                                    .kind = tag.value("kind"),
                                    .parent = subjects_.empty() ? 0 : subjects_.back()});
      subjects_.push_back(compound_.subjects.size() - 1);
      compound_.ids.push_back(subject().id);
    } else if (!subjects_.empty()) {
      start_part(element, name, tag);
    }
  }

  void start_part(Element element, std::string_view name, const XmlTag& tag) {
    if (element == Element::location) {
      add_place(tag, "file", "line");
      add_place(tag, "declfile", "declline");
      add_place(tag, "bodyfile", "bodystart");
    } else if (element == Element::member) {
      compound_.ids.push_back(tag.value("refid"));
    } else if (element == Element::description) {
      ++descriptions_;
    } else if (element == Element::code) {
      ++quiet_;
    } else if (element == Element::link) {
      ++quiet_;
      links_.push_back(descriptions_ > 0 ? start_link(name, tag) : npos);
    } else if (descriptions_ > 0) {
      subject().is_documented = true;
      if (tag.find("id")) {
        compound_.ids.push_back(tag.value("id"));
      }
    }
  }

  /// The index of the link that the element makes, or npos.
  std::size_t start_link(std::string_view name, const XmlTag& tag) {
    const std::string_view key = name == "ref" ? "refid" : (name == "ulink" ? "url" : "name");
    const std::optional<Span> span = tag.find(key);
    // A found Markdown image is repeated for each output format.
    if (!span || tag.find("external") || (name == "image" && tag.value("type") != "html")) {
      return npos;
    }
    const LinkKind url_kind = name == "image" ? LinkKind::resource : LinkKind::link;
    compound_.links.push_back({{.kind = name == "ref" ? LinkKind::name : url_kind,
                                .dialect = Dialect::doxygen_xml,
                                .target = tag.value(key),
                                .span = *span,
                                .whole = tag.span(),
                                .role = std::string(name)},
                               subjects_.back()});
    return compound_.links.size() - 1;
  }

  void end(std::string_view name, Span content, Span tag) override {
    text_before(tag);
    const Element element = open_.back();
    open_.pop_back();
    if (element == Element::inert) {
      --inert_;
      if (!compound_.raw_html && name == "htmlonly" && may_define_ids(content.in(xml_))) {
        compound_.raw_html = content.begin;
      }
    } else if (subjects_.empty()) {
      return;
    } else if (element == Element::subject) {
      subjects_.pop_back();
    } else if (element == Element::name && subject().name.empty()) {
      subject().name = decode_entities(content.in(xml_));
    } else if (element == Element::description) {
      --descriptions_;
    } else if (element == Element::code) {
      --quiet_;
    } else if (element == Element::link) {
      --quiet_;
      if (links_.back() != npos) {
        XmlLink& link = compound_.links[links_.back()];
        link.text = text_of_markup(content.in(xml_));
        link.link.whole.end = tag.end;
      }
      links_.pop_back();
    }
  }

  void text_before(Span tag) {
    const Span text(text_begin_, std::max(text_begin_, tag.begin));
    text_begin_ = tag.end;
    if (prose_ && descriptions_ > 0 && inert_ + quiet_ == 0 && contains(text.in(xml_), '[')) {
      prose_(decoded_text(xml_, text), subjects_.back());
    }
  }

  void add_place(const XmlTag& tag, std::string_view file, std::string_view line) {
    if (tag.find(file)) {
      const auto number = [&](std::string_view key) {
        return static_cast<std::uint32_t>(
            std::max(std::strtol(tag.value(key).c_str(), nullptr, 10), 0L));
      };
      const bool is_function_body = file == "bodyfile" && subjects_.size() > 1;
      subject().places.push_back(
          {tag.value(file), number(line), is_function_body ? number("bodyend") : 0});
    }
  }

  Subject& subject() { return compound_.subjects[subjects_.back()]; }

  std::string_view xml_;
  const ProseHandler& prose_;
  XmlCompound compound_;
  std::vector<Element> open_;
  std::vector<std::size_t> subjects_; ///< indices of the open subjects
  std::vector<std::size_t> links_;    ///< indices of the open links
  std::uint32_t text_begin_ = 0;
  std::size_t descriptions_ = 0;
  std::size_t inert_ = 0;
  std::size_t quiet_ = 0;
};

} // namespace

std::string text_of_markup(std::string_view markup) {
  std::string text;
  bool in_tag = false;
  for (const char c : markup) {
    if (!in_tag && c != '<') {
      text += c;
    }
    in_tag = c == '<' || (in_tag && c != '>');
  }
  return collapse_spaces(decode_entities(text));
}

XmlCompound read_xml_compound(std::string_view xml, const ProseHandler& prose) {
  return CompoundReader(xml, prose).run();
}

} // namespace doclint::doxygen
