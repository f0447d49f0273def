#include "headers.h"

namespace doclint::rust {

StringSet skip_generics(Cursor& cursor) {
  StringSet parameters;
  if (!cursor.at("<")) {
    return parameters;
  }
  std::size_t open_angles = 0;
  do {
    open_angles += cursor.at("<") ? 1 : 0;
    open_angles -= cursor.at(">") ? 1 : 0;
    const bool declares = cursor.at("<") || cursor.at(",") || cursor.at("const");
    cursor.skip();
    if (declares && open_angles == 1 && cursor.token().is_name()) {
      parameters.emplace(cursor.token().content);
    }
  } while (open_angles > 0 && !cursor.at_end());
  return parameters;
}

bool skip_to_body(Cursor& cursor) {
  while (!cursor.at_end() && !cursor.at("{")) {
    if (cursor.accept(";")) {
      return false;
    }
    if (cursor.at("<")) {
      skip_generics(cursor); // these may hold braces: `Matrix<{ N + 1 }>`
    } else {
      cursor.skip();
    }
  }
  return cursor.at("{");
}

bool read_impl_header(Cursor& cursor, Outline& outline) {
  const StringSet parameters = skip_generics(cursor);
  const std::size_t first = outline.items.size();
  bool implements_trait = false;
  // Only a path right after `impl` or `for` is the trait or the type: `&T` and `dyn T` are not `T`.
  bool is_leading = true;
  while (!cursor.at_end() && !cursor.at("{") && !cursor.at(";") && !cursor.at("where")) {
    const std::uint32_t offset = cursor.offset();
    const HeaderRole role = is_leading ? HeaderRole::self_type : HeaderRole::argument;
    is_leading = false;
    if (cursor.accept("for")) {
      is_leading = !implements_trait && (!cursor.at("<") || cursor.peek().is_name());
      implements_trait = implements_trait || is_leading;
      if (is_leading && first < outline.items.size() &&
          outline.items[first].role == HeaderRole::self_type) {
        outline.items[first].role = HeaderRole::trait;
      }
    } else if (cursor.accept("<") || cursor.accept(",")) {
      cursor.in_group([] {}); // a const argument in braces is not the body
    } else if (!cursor.token().is_name() && !cursor.at("::")) {
      cursor.skip();
    } else if (Path path = cursor.take_path(); !path.empty() &&
                                               !parameters.contains(path.front()) &&
                                               !is_one_of(path.front(), "dyn mut const")) {
      outline.items.push_back({.kind = ItemKind::header_type,
                               .role = role,
                               .path = std::move(path),
                               .end = static_cast<std::uint32_t>(outline.items.size() + 1),
                               .offset = offset});
    }
  }
  return implements_trait;
}

Path read_aliased_path(Cursor& cursor) {
  const StringSet parameters = skip_generics(cursor);
  Path path = cursor.accept("=") ? cursor.take_path() : Path();
  const bool is_plain =
      !path.empty() && !parameters.contains(path.front()) && (cursor.at(";") || cursor.at("<"));
  return is_plain ? path : Path();
}

} // namespace doclint::rust
