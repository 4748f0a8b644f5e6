#pragma once

#include "workflows/jobs/parcel.h"

namespace paralens {

/// Raise it whenever a type that encoding.cpp lists gains or loses a field.
inline constexpr int kJobFormat = 1;

// As CBOR, with each struct an array of its fields.
std::string encoded(const Job& job);
std::string encoded(const Parcel& parcel);

// Both throw std::invalid_argument unless every value has its field's type.
void decode(std::string_view bytes, Job& job);
void decode(std::string_view bytes, Parcel& parcel);

} // namespace paralens
