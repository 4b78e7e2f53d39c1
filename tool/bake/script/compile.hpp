// From Yarn scripts and their translations to the cartridge's Program.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/format/program.hpp"
#include "tool/bake/record_writer.hpp"
#include "tool/bake/script/line_source.hpp"
#include "tool/bake/script/stored_value.hpp"
#include "tool/project/script/reach.hpp"
#include "tool/project/script/sources.hpp"

namespace cw::tool::yarn {

// Every piece of marked text that can appear in one language, so that its glyphs can be baked.
struct ShownTexts {
    std::string language;
    std::vector<Placed<std::string>> texts;
};

struct CompiledScripts {
    // NodeId::none after reporting that there is no such node.
    NodeId find_node(const Placed<std::string>& name, Diagnostics& diagnostics) const;

    // After a fault there is no program, but the nodes are still known.
    std::optional<Baked<format::Program>> program;
    std::vector<NodeOutline> nodes;  // by NodeId, which is in order of name
    std::vector<StoredValue> stored_values;
    std::vector<LineSource> lines;  // by LineId
    std::vector<ShownTexts> shown;  // by LanguageId
};

CompiledScripts compile_scripts(const ScriptSources& sources, const ScriptHost& host, Diagnostics& diagnostics);

}  // namespace cw::tool::yarn
