#include <c10/util/ScopeExit.h>
#include <netdb.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cstring>
#include <torch/csrc/distributed/c10d/TCPStore.hpp>

#include "distributed/backends.h"

namespace opsmith::distributed {
namespace {

// Left to itself the store listens on every interface, and it has no authentication.
int listen_on(const std::string& address, uint16_t port) {
  addrinfo hints{};
  hints.ai_socktype = SOCK_STREAM;
  addrinfo* found = nullptr;
  const int status = getaddrinfo(address.c_str(), std::to_string(port).c_str(), &hints, &found);
  TORCH_CHECK(status == 0, "cannot resolve the master address ", address, ": ",
              gai_strerror(status));
  const auto cleanup = c10::make_scope_exit([&] { freeaddrinfo(found); });
  int reason = 0;
  for (const addrinfo* candidate = found; candidate; candidate = candidate->ai_next) {
    const int descriptor = socket(candidate->ai_family, SOCK_STREAM | SOCK_CLOEXEC, 0), yes = 1;
    if (descriptor >= 0 &&
        setsockopt(descriptor, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes) == 0 &&
        bind(descriptor, candidate->ai_addr, candidate->ai_addrlen) == 0 &&
        listen(descriptor, SOMAXCONN) == 0) {
      return descriptor;
    }
    reason = errno;
    if (descriptor >= 0) close(descriptor);
    if (reason == EADDRINUSE) break;  // Clients would reach that other server first.
  }
  TORCH_CHECK(false, "cannot listen on ", address, ":", port, ": ", std::strerror(reason));
}

}  // namespace

StorePointer connect_store(const std::string& address, uint16_t port, bool is_server, int size,
                           Timeout timeout) {
  c10d::TCPStoreOptions options;
  options.port = port;
  options.isServer = is_server;
  options.numWorkers = size;
  options.timeout = timeout;
  if (is_server) options.masterListenFd = listen_on(address, port);
  return c10::make_intrusive<c10d::TCPStore>(address, options);
}

}  // namespace opsmith::distributed
