#pragma once

#include "doclint/net/address.h"

#include <functional>
#include <memory>
#include <vector>

namespace doclint::net {

struct Lookup {
  std::string host;
  std::vector<IpAddress> addresses{};
  /// With no addresses: the name service said that there are none, rather than failing to say.
  bool is_certain = true;
};

/// Blocks until it has an answer. Any thread may call it.
using NameService = std::function<Lookup(const std::string& host)>;

/// The system's name service or, with a `hosts_file`, one that knows only the names in it. Throws
/// UsageError.
NameService make_name_service(const std::string& hosts_file);

/// Runs look-ups in the background. They cannot be cancelled, so any that are still running when
/// this is destroyed are left to end by themselves.
class NameLookups {
public:
  explicit NameLookups(NameService service);
  NameLookups(const NameLookups&) = delete;
  NameLookups& operator=(const NameLookups&) = delete;
  ~NameLookups();

  void start(std::string host);
  std::vector<Lookup> take_finished();
  /// Readable while there is something to take.
  int descriptor() const;

private:
  struct Shared;
  std::shared_ptr<Shared> shared_;
};

} // namespace doclint::net
