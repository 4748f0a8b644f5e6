#include "app/window.h"

namespace paralens {
int runWindow(char*, const CommonOptions&, const std::vector<std::string>&) {
    return 1;
}
} // namespace paralens
