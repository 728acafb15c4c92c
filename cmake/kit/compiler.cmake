# How opsmith and every pack are compiled. SOURCE is the project's folder, and PACKAGE is the folder
# of opsmith's Python files.
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(GENERATED "${SOURCE}/generated")
get_filename_component(KIT "${CMAKE_CURRENT_LIST_DIR}/../.." ABSOLUTE)
add_compile_options("-ffile-prefix-map=${SOURCE}/=")

# For all hand-written and generated C++. Direct loops must round as ATen does, and the tape alike
# on every instruction set, so multiplies and adds are fused only where the source says so.
add_library(strict INTERFACE)
target_compile_features(strict INTERFACE cxx_std_20)
target_compile_options(strict INTERFACE
  -Wall -Wextra -ffp-contract=off -fno-trapping-math
  $<$<CXX_COMPILER_ID:GNU>:-fvect-cost-model=dynamic>)
# GCC would otherwise search libtorch's headers for garbage several times in each large file.
target_compile_options(strict INTERFACE $<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=1048576>)

# Grows with any change that a built pack could notice: to native/support/table.h and the types that
# cross it, or to _core.pxd. tests/packs/test_support.py watches those files.
set(SUPPORT_VERSION 3)
