"""opsmith's own C functions, through the binding that is built from registry.json."""

from opsmith._harness.binding import binding, folder_of

PACKAGE = folder_of("opsmith")
c = binding("opsmith")
