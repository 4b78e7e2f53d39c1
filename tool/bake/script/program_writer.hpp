// Lays out the script area and writes the Program record, whatever language the code came from.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/format/program.hpp"
#include "tool/bake/record_writer.hpp"
#include "tool/bake/script/assembler.hpp"
#include "tool/project/script/languages.hpp"

namespace cw::tool::yarn {

// A value that a line is given at run time.
struct LineValue {
    format::ValueType type{};
    size_t longest = 0;  // bytes, as text
};

struct ProgramParts {
    struct Entry {
        std::string name;
        bytecode::Label label;
        std::vector<format::SlotRange> own_variables{};
    };

    bytecode::Assembled assembled;
    std::vector<uint32_t> literals;
    std::vector<uint32_t> initial_values;
    size_t scratch_words = 0;
    format::RecursiveScratch recursive_scratch{};
    std::vector<Entry> nodes;  // in order of name
    std::vector<bytecode::Label> conditions;
    std::vector<std::string> externals;
    std::map<std::string, PortraitId> speakers;

    std::vector<std::vector<LineValue>> line_values;  // by LineId
    std::vector<std::vector<LineId>> option_groups;

    uint32_t threads = 1;
    uint32_t string_bytes = 0;
    format::Saliency saliency{};
};

// Nothing after reporting that the scripts are too large for the machine.
std::optional<Baked<format::Program>> write_program(const ProgramParts& parts, std::span<const LanguageTexts> languages,
                                                    Diagnostics& diagnostics);

}  // namespace cw::tool::yarn
