#pragma once

#include "formats/detail/document.h"

namespace paralens {

bool holdsVariants(const Document& document);
bool holdsPredictions(const Document& document);

} // namespace paralens
