#include "api.h"

#include "cpp/domain.h"
#include "python/python.h"

namespace doclint::sphinx {
namespace {

std::string_view domain_of_api_directive(std::string_view name) {
  return contains(name, "doxygen") ? "cpp" : "py";
}

std::string_view domain_of_name(const Config& config, std::string_view name,
                                std::string_view default_domain) {
  if (const std::size_t colon = name.find(':'); colon != npos) {
    return name.substr(0, colon);
  }
  if (is_one_of(name, "cmdoption confval describe envvar keyword object option program token")) {
    return "std";
  }
  if (name == "any" || name == "eq") {
    return name == "any" ? "any" : "math";
  }
  return default_domain.empty() ? std::string_view(config.primary_domain) : default_domain;
}

/// Nothing if no domain judges the link.
std::optional<Resolution> ask_domain(const Page& page, const rst::DocumentLink& link,
                                     std::string_view domain) {
  if (domain == "py" || domain == "any") {
    return resolve_python_name(page, link);
  }
  if (domain == "c" || domain == "cpp") {
    return link.lookup == rst::Lookup::api_target ? resolve_breathe_target(page, link)
                                                  : resolve_c_role(page, link, domain);
  }

  return std::nullopt;
}

} // namespace

std::string_view domain_of(const Config& config, const rst::Document& document,
                           const rst::DocumentLink& link) {
  if (link.lookup == rst::Lookup::api_target) {
    return domain_of_api_directive(document.records[link.enclosing].name);
  }
  return domain_of_name(config, link.role,
                        link.records_before == 0
                            ? std::string_view()
                            : document.records[link.records_before - 1].default_domain);
}

std::string_view domain_of(const Config& config, const rst::Record& record) {
  return record.kind == rst::Record::Kind::api
             ? domain_of_api_directive(record.name)
             : domain_of_name(config, record.name, record.default_domain);
}

std::string_view without_domain(std::string_view name) { return name.substr(name.find(':') + 1); }

Resolution resolve_api_name(const Page& page, const rst::DocumentLink& link) {
  std::optional<Resolution> answer;
  if (page.index != nullptr) {
    answer = ask_domain(page, link, domain_of(page.index->config(), page.source.document, link));
  }
  return answer ? std::move(*answer) : unjudged({Reason::api_name, the_link_itself});
}

} // namespace doclint::sphinx
