#pragma once

#include <string>
#include <vector>

#include "engine/format/saved_state.hpp"
#include "tool/bake/record_writer.hpp"
#include "tool/bake/save/renames.hpp"

namespace cw::tool {

// Something that saves know by name.
struct KeyedThing {
    std::string kind;  // goes into its key before the name, so that a value of another type is another value
    std::string name;  // as [saves.renamed] has it
    std::vector<std::string> likely_names;  // what it may have been called, such as before its line had a #line tag
    Place place;
};

// The things are numbered in their order. With `must_differ`, two names that come to one key are an error;
// without it the second gets another.
void bake_key_table(std::span<const KeyedThing> things, Renames& renames, bool must_differ, format::KeyTable& table,
                    RecordWriter& writer, Diagnostics& diagnostics);

}  // namespace cw::tool
