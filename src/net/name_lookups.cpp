#include "name_lookups.h"

#include "doclint/base/strings.h"
#include "doclint/core/settings.h"
#include "doclint/fs/file_system.h"

#include <deque>
#include <mutex>
#include <netdb.h>
#include <system_error>
#include <thread>
#include <unistd.h>
#include <utility>

namespace doclint::net {
namespace {

constexpr unsigned max_lookup_threads = 32;

Lookup ask_system(const std::string& host) {
  const addrinfo hints{.ai_socktype = SOCK_STREAM};
  addrinfo* first = nullptr;
  const int error = getaddrinfo(host.c_str(), nullptr, &hints, &first);
  const std::unique_ptr<addrinfo, decltype(&freeaddrinfo)> owned(first, freeaddrinfo);
  Lookup lookup{.host = host, .is_certain = error == EAI_NONAME || error == EAI_NODATA};
  for (const addrinfo* entry = first; entry != nullptr; entry = entry->ai_next) {
    if (const std::optional<IpAddress> address = IpAddress::of_socket(*entry->ai_addr)) {
      lookup.addresses.push_back(*address);
    }
  }
  return lookup;
}

StringMap<std::vector<IpAddress>> read_hosts_file(const std::string& path) {
  std::string text;
  try {
    text = disk().read_text(path);
  } catch (const FileError& error) {
    throw UsageError(path + ": " + error.what());
  }
  StringMap<std::vector<IpAddress>> hosts;
  std::size_t number = 0;
  for (const std::string_view line : split(text, '\n')) {
    ++number;
    const std::string entry = ascii_lower(collapse_spaces(line.substr(0, line.find('#'))));
    if (entry.empty()) {
      continue;
    }
    const std::vector<std::string_view> words = split(entry, ' ');
    const std::optional<IpAddress> address = IpAddress::parse(words.front());
    if (!address || words.size() == 1) {
      throw UsageError(path + ':' + std::to_string(number) + ": expected an address and its names");
    }
    for (std::size_t i = 1; i < words.size(); ++i) {
      hosts[std::string(words[i])].push_back(*address);
    }
  }
  return hosts;
}

} // namespace

NameService make_name_service(const std::string& hosts_file) {
  if (hosts_file.empty()) {
    return ask_system;
  }
  return [hosts = read_hosts_file(hosts_file)](const std::string& host) {
    const auto known = hosts.find(host);
    return known == hosts.end() ? Lookup{host} : Lookup{host, known->second};
  };
}

struct NameLookups::Shared {
  explicit Shared(NameService name_service) : service(std::move(name_service)) {
    if (pipe(bell.data()) != 0) {
      throw std::system_error(errno, std::generic_category(), "pipe");
    }
  }
  Shared(const Shared&) = delete;
  Shared& operator=(const Shared&) = delete;
  ~Shared() {
    close(bell[0]);
    close(bell[1]);
  }

  void work() {
    std::unique_lock lock(mutex);
    while (!waiting.empty()) {
      const std::string host = std::move(waiting.front());
      waiting.pop_front();
      lock.unlock();
      try {
        Lookup lookup = service(host);
        lock.lock();
        finished.push_back(std::move(lookup));
      } catch (...) {
        if (!lock.owns_lock()) {
          lock.lock();
        }
        failure = std::current_exception();
      }
      is_ringing = is_ringing || write(bell[1], "", 1) == 1;
    }
    --threads;
  }

  NameService service;
  std::array<int, 2> bell{};
  std::mutex mutex;
  bool is_ringing = false; ///< the pipe holds one byte
  unsigned threads = 0;
  std::deque<std::string> waiting;
  std::vector<Lookup> finished;
  std::exception_ptr failure; ///< thrown again on the thread that takes the results
};

NameLookups::NameLookups(NameService service)
    : shared_(std::make_shared<Shared>(std::move(service))) {}

NameLookups::~NameLookups() {
  const std::lock_guard lock(shared_->mutex);
  shared_->waiting.clear();
}

void NameLookups::start(std::string host) {
  const std::lock_guard lock(shared_->mutex);
  shared_->waiting.push_back(std::move(host));
  if (shared_->threads < max_lookup_threads) {
    std::thread([shared = shared_] { shared->work(); }).detach();
    ++shared_->threads;
  }
}

std::vector<Lookup> NameLookups::take_finished() {
  const std::lock_guard lock(shared_->mutex);
  if (shared_->failure) {
    std::rethrow_exception(shared_->failure);
  }
  char byte = 0;
  shared_->is_ringing = shared_->is_ringing && read(shared_->bell[0], &byte, 1) != 1;
  return std::exchange(shared_->finished, {});
}

int NameLookups::descriptor() const { return shared_->bell[0]; }

} // namespace doclint::net
