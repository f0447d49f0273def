#include "doclint/baseline/baseline.h"

#include "doclint/base/strings.h"
#include "doclint/base/unicode.h"
#include "doclint/core/settings.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace doclint {
namespace {

constexpr int baseline_version = 1;

[[noreturn]] void refuse(const std::string& problem) {
  throw UsageError("it is damaged: " + problem);
}

/// Takes the entries as they are parsed; building a tree first takes three times as long.
class BaselineReader : public nlohmann::json::json_sax_t {
public:
  Baseline entries;
  number_unsigned_t version = 0;
  bool has_findings = false;
  std::size_t error_offset = 0; ///< just past the byte that is not JSON

  bool start_object(std::size_t /*size*/) override {
    if (++depth_ == entry_depth && has_findings) {
      entries.emplace_back();
      fields_ = 0;
      return true;
    }
    return depth_ == 1;
  }
  bool end_object() override { return depth_-- == 1 || fields_ == 4; }
  bool start_array(std::size_t /*size*/) override {
    return has_findings = ++depth_ == 2 && key_ == "findings";
  }
  bool end_array() override { return --depth_ == 1; }
  bool key(string_t& name) override {
    key_ = name;
    return true;
  }
  bool string(string_t& text) override {
    if (depth_ != entry_depth || !is_one_of(key_, "path rule target")) {
      return false;
    }
    BaselineEntry& entry = entries.back();
    (key_ == "path" ? entry.path : key_ == "rule" ? entry.rule : entry.target) = text;
    ++fields_;
    return true;
  }
  bool number_unsigned(number_unsigned_t number) override {
    if (depth_ == entry_depth && key_ == "count") {
      entries.back().count = number;
      ++fields_;
      return true;
    }
    version = number;
    return depth_ == 1 && key_ == "version" && version == baseline_version;
  }
  bool null() override { return false; }
  bool boolean(bool /*value*/) override { return false; }
  bool number_integer(number_integer_t /*number*/) override { return false; }
  bool number_float(number_float_t /*number*/, const string_t& /*text*/) override { return false; }
  bool binary(binary_t& /*bytes*/) override { return false; }
  // The parser's message quotes the text, and a setting may name any file as the baseline.
  bool parse_error(std::size_t offset, const std::string& /*token*/,
                   const nlohmann::json::exception& /*error*/) override {
    error_offset = offset;
    return false;
  }

private:
  static constexpr int entry_depth = 3;
  int depth_ = 0;
  int fields_ = 0;
  std::string key_;
};

/// A newer version may have any shape, so its number is looked for apart from the rest.
void refuse_if_newer(std::string_view text) {
  const nlohmann::json json = nlohmann::json::parse(text, nullptr, false);
  if (json.is_object() && json.contains("version") && json["version"].is_number() &&
      json["version"] > baseline_version) {
    throw UsageError("a newer doclint wrote it (version " + json["version"].dump() + ")");
  }
}

std::string json_string(const std::string& text) { return nlohmann::json(text).dump(); }

} // namespace

void normalize(Baseline& baseline) {
  const auto before = [](const BaselineEntry& a, const BaselineEntry& b) {
    const auto order = a.key() <=> b.key();
    return std::is_neq(order) ? std::is_lt(order) : a.count > b.count;
  };
  if (!std::ranges::is_sorted(baseline, before)) {
    std::ranges::sort(baseline, before);
  }
  baseline.erase(std::ranges::unique(baseline, {}, &BaselineEntry::key).begin(), baseline.end());
}

std::string storable(std::string text) {
  if (std::ranges::all_of(text, is_ascii)) {
    return text;
  }
  std::string valid;
  for (std::size_t at = 0; at < text.size(); at += character_at(text, at).size) {
    append_utf8(valid, character_at(text, at).code);
  }
  return valid;
}

Baseline parse_baseline(std::string_view text) {
  BaselineReader reader;
  if (!nlohmann::json::sax_parse(text, &reader) || !reader.has_findings ||
      reader.version != baseline_version) {
    if (reader.error_offset > 0) {
      const auto line = std::ranges::count(text.substr(0, reader.error_offset - 1), '\n') + 1;
      refuse("line " + std::to_string(line) + " is not valid JSON");
    }
    refuse_if_newer(text);
    refuse(R"(it needs "version": 1 and "findings", each with a path, rule, target and count)");
  }
  normalize(reader.entries);
  return std::move(reader.entries);
}

// One entry a line, so that a diff shows just what was mended or added.
std::string baseline_text(const Baseline& baseline) {
  std::string text =
      "{\n  \"version\": " + std::to_string(baseline_version) + ",\n  \"findings\": [";
  for (const BaselineEntry& entry : baseline) {
    text.append(&entry == baseline.data() ? "\n" : ",\n");
    text.append("    {\"path\": ").append(json_string(entry.path));
    text.append(", \"rule\": ").append(json_string(entry.rule));
    text.append(", \"target\": ").append(json_string(entry.target));
    text.append(", \"count\": ").append(std::to_string(entry.count)) += '}';
  }
  return text + "\n  ]\n}\n";
}

} // namespace doclint
