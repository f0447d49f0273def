#pragma once

#include <string_view>
#include <unordered_map>

namespace doclint::markdown {

/// The name and the end of what a tag encloses.
struct TagBody {
  std::string_view name;
  std::size_t end; ///< where the closing tag starts
};

/// Pairs Hugo's `{{< x >}}` with `{{< /x >}}`, Liquid's `{% x %}` with `{% endx %}`, and LaTeX's
/// `\begin{x}` with `\end{x}`. The key is where the opening tag starts; one that is never closed
/// has no entry.
std::unordered_map<std::size_t, TagBody> pair_tags(std::string_view text);

} // namespace doclint::markdown
