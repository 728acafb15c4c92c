#include "abi/warnings.h"

#include <c10/util/Exception.h>

#include <atomic>

namespace opsmith {
namespace {

std::atomic<opsmith_warning_handler> chosen{nullptr};

struct Router : c10::WarningHandler {
  void process(const c10::Warning& warning) override {
    if (const auto handler = chosen.load()) return handler(warning.msg().c_str());
    c10::WarningHandler::process(warning);
  }
};

Router* const router = new Router;  // Threads may still warn while the process exits.

}  // namespace

void set_warning_handler(opsmith_warning_handler handler) { chosen = handler; }

void route_warnings() {
  if (chosen.load(std::memory_order_relaxed)) c10::WarningUtils::set_warning_handler(router);
}

}  // namespace opsmith
