#pragma once

namespace paralens {

enum class Activation { None, Gelu, GeluTanh, QuickGelu };

} // namespace paralens
