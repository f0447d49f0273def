#include "doclint/base/strings.h"
#include "doclint/fix/patch.h"
#include "doclint/fs/file_system.h"
#include "doclint/rules/rule.h"
#include "doclint/syntax/markdown/markdown.h"

#include <cstdlib>
#include <deque>

namespace {

using namespace doclint;

/// Gathers the fixes for a doc comment in which no name resolves.
class FixGatherer : public Sink {
public:
  explicit FixGatherer(std::string_view text) : hash_(stable_hash(text)) {}

  void refer(Link link) override {
    link.kind = link.kind == LinkKind::name ? LinkKind::brackets : link.kind;
    for (const Rule* rule : all_rules()) {
      if (std::optional<Complaint> complaint = rule->judge({link})) {
        fixes_.push_back(&owned_.emplace_back(Fix{std::move(complaint->edits), hash_}));
      }
    }
  }

  const std::vector<const Fix*>& fixes() const { return fixes_; }

private:
  std::uint64_t hash_;
  std::deque<Fix> owned_;
  std::vector<const Fix*> fixes_;
};

std::string without_markup(std::string text) {
  std::erase_if(text, [](char c) { return contains("\\<>[]", c); });
  return text;
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string bytes(reinterpret_cast<const char*>(data), size);
  std::string text = bytes;
  normalize_text(text);
  FixGatherer gatherer(text);
  parse_markdown(MappedText::view(text), Dialect::rustdoc, gatherer);
  const FileChange change = plan_change(bytes, gatherer.fixes());
  if (without_markup(change.after()) != without_markup(bytes) ||
      contains(unified_diff("a.md", change), "\n@@ ") == change.edits.empty()) {
    std::abort();
  }
  return 0;
}
