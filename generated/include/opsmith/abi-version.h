/* Generated from the registry. Do not edit. */
#ifndef OPSMITH_ABI_VERSION
/*
 * The number of functions in the registry. The loaded library has all that these headers declare if
 * opsmith_abi_version() >= OPSMITH_ABI_VERSION.
 */
#define OPSMITH_ABI_VERSION 1569
#endif
