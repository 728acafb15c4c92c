// What a pack's generated code says and asks about its own build.
#pragma once

namespace opsmith::support {

extern const char kPack[];

// Throws unless the pack was built for the libopsmith and the libtorch that are loaded.
void require_current_build();

}  // namespace opsmith::support
