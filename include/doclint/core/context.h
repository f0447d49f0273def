#pragma once

#include "doclint/base/once_map.h"
#include "doclint/core/anchors.h"
#include "doclint/core/checked_file.h"
#include "doclint/core/settings.h"
#include "doclint/fs/file_tree.h"

#include <functional>
#include <span>
#include <typeinfo>

namespace doclint {

/// A file to check. Other files may be consulted, but get no findings of their own.
struct Input {
  const Entry* entry;
  Format format;
  /// The directory on the command line that it was found under; null for a file named alone.
  const Entry* named_directory;

  std::string path() const { return entry->path(); }
};

/// What costs time, and is looked for only when the run has a use for it.
enum class Extra : std::uint8_t { prose, duplicate_ids, every_link, orphans, unjudged };

struct PublishedSite;

/// What a renderer may ask of the run. Any thread may use it.
class Context {
public:
  Context() = default;
  Context(const Context&) = delete;
  Context& operator=(const Context&) = delete;
  virtual ~Context() = default;

  virtual const Settings& settings() const = 0;
  virtual bool wants(Extra extra) const = 0;

  virtual const FileTree& tree() const = 0;
  const FileSystem& files() const { return tree().files(); }
  /// Whether the checkout holds a file. Ask before a file's text can reach a report; one that it
  /// does not hold is counted as skipped.
  virtual bool may_quote(const std::string& path) const = 0;
  /// The `read_text` of an input. Gives nothing for one of doclint's own reports, and for a file
  /// that cannot be read, which it reports.
  virtual std::optional<std::string> read(const Input& input) const = 0;
  /// For a renderer that reads an input by itself: counts it as read, and says whether it is to be
  /// checked. One of doclint's own reports is not.
  virtual bool accept(std::string_view text) const = 0;
  /// From whichever renderer makes a page of the file. Null if its fragments are not ids on this
  /// host, as those of a PDF are not.
  virtual const PageAnchors* anchors_of(const std::string& path, Host host) const = 0;
  /// What `Renderer::sites_in` gives, from all renderers.
  virtual std::vector<PublishedSite> sites_in(const Entry& directory) const = 0;
  /// What `Renderer::sources_of` gives, from the first renderer that knows.
  virtual const Entry* sources_of(const Entry& output) const = 0;
  /// The run's one `Index`, which is made of this context on first use.
  template <class Index> const Index& shared() const {
    const auto make = [&] { return std::make_shared<const Index>(*this); };
    return *static_cast<const Index*>(shared_.get(typeid(Index).name(), make).get());
  }

  virtual unsigned threads() const = 0;
  /// Calls `work` with each index below `count`, on all threads. Calls may nest.
  virtual void for_each(std::size_t count, const std::function<void(std::size_t)>& work) const = 0;
  /// Calls `work` with what `read` gives for each input, on all threads.
  void for_each_text(std::span<const Input> inputs,
                     const std::function<void(const Input&, const std::string&)>& work) const;

  /// Puts a file's links before the rules. A file may come more than once: equal findings merge.
  virtual void report(const CheckedFile& file) const = 0;
  void report_unreadable(const std::string& path, const std::string& cause) const;
  /// Counts links that are not reported one by one.
  virtual void count(const LinkCounts& counts) const = 0;
  /// Adds a sentence to the summary, once however often it is made.
  virtual void remark(std::string sentence) const = 0;
  /// Adds a line to what `--verbose` prints, such as a project that was found and its settings
  /// file.
  virtual void describe(std::string line) const = 0;

  /// What `/` means in a link of this file.
  std::string root_for(const Input& input) const;
  /// A path as messages show it: relative to the working directory.
  std::string shown(std::string_view path) const;

private:
  mutable OnceMap<std::shared_ptr<const void>> shared_;
};

} // namespace doclint
