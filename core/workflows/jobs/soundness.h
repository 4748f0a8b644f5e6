#pragma once

#include "workflows/jobs/parcel.h"

namespace paralens {

// Jobs and parcels come from other machines. These say whether the rest of the program can rely on them as it
// does on its own.

bool isSound(const Job& job);
bool isSound(const Parcel& parcel, const Job& job);
/// Whether it holds what its part asked for, and nothing else.
bool answersItsPart(const Parcel& result, const Job& job);

/// As digestOf gives them, and so safe in a file's name.
bool isDigest(const std::string& text);

} // namespace paralens
