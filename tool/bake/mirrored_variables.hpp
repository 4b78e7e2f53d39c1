#pragma once

#include <vector>

#include "tool/bake/script/compile.hpp"

namespace cw::tool {

// The variables that the debug block has room for: the first of each type.
struct MirroredVariables {
    std::vector<const yarn::StoredValue*> flags;
    std::vector<const yarn::StoredValue*> numbers;
};
MirroredVariables mirrored_variables(const yarn::CompiledScripts& scripts);

}  // namespace cw::tool
