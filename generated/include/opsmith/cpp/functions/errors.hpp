// Generated from the registry. Do not edit.
// A part of <opsmith.hpp>.
#pragma once
