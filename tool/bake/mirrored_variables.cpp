#include "tool/bake/mirrored_variables.hpp"

#include "engine/format/debug_block.hpp"

namespace cw::tool {

MirroredVariables mirrored_variables(const yarn::CompiledScripts& scripts) {
    MirroredVariables mirrored;
    for (const yarn::StoredValue& value : scripts.stored_values) {
        if (!value.name.starts_with('$')) continue;
        if (value.type == format::ValueType::boolean && mirrored.flags.size() < format::DebugBlock::flag_count) {
            mirrored.flags.push_back(&value);
        } else if (value.type == format::ValueType::number &&
                   mirrored.numbers.size() < format::DebugBlock::number_count) {
            mirrored.numbers.push_back(&value);
        }
    }
    return mirrored;
}

}  // namespace cw::tool
