#pragma once

#include "doclint/net/web_url.h"

namespace doclint::net {

/// Whether a redirect from `asked` to `reached` sends the visitor to sign in first.
bool is_login_redirect(const WebUrl& asked, const WebUrl& reached);

} // namespace doclint::net
