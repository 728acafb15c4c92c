"""The lowest layer: finds libtorch and checks versions, before any extension module is loaded."""
