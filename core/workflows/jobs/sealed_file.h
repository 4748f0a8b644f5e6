#pragma once

#include "domain/error.h"
#include "workflows/jobs/parcel.h"

namespace paralens {

// The files of a job start with a line such as "ParaLens parcel 1 DIGEST", so that one which was cut short or
// changed on its way is known for that.

struct Sealed {
    std::string digest;
    std::string bytes;
};
Sealed sealed(const Job& job);
Sealed sealed(const Parcel& parcel);

// Both return the digest, and throw if the file is damaged or of another kind.
std::string readSealed(const std::filesystem::path& file, Job& job);
std::string readSealed(const std::filesystem::path& file, Parcel& parcel);

Error damagedJobFile(const std::filesystem::path& file);

} // namespace paralens
