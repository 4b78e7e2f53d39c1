#include "tool/play/profile/code_map.hpp"

#include <algorithm>

#include "tool/play/profile/short_names.hpp"

namespace cw::tool::profile {
namespace {

using Role = Function::Role;

Role role_of(std::string_view name) {
    if (name == "main") return Role::main;
    if (name == "cw_sound_interrupt") return Role::sound_interrupt;
    if (name == "Machine::run") return Role::script_runner;
    const bool only_calls = name == "platform::in_iwram" || name == "in_iwram" || name == "cw_start";
    return only_calls ? Role::wrapper : Role::ordinary;
}

Function function_of(const Symbol& symbol) {
    // The linker's stubs for far calls, and for changes between ARM and Thumb.
    for (const std::string_view ending : {"_veneer", "_from_thumb", "_from_arm"}) {
        if (symbol.name.starts_with("__") && symbol.name.ends_with(ending)) return {.role = Role::wrapper};
    }
    const std::string name = short_symbol_name(symbol.name);
    return {.name = name, .role = role_of(name)};
}

Function function_of(const Scope& scope) {
    if (scope.file.ends_with("engine/ecs/schedule.hpp")) {
        constexpr std::string_view runs_phase = "run<(cw::Phase)";
        if (!scope.name.starts_with(runs_phase)) return {.name = "(frame loop)", .role = Role::frame_loop};
        const int phase = std::clamp(scope.name[runs_phase.size()] - '0', 0, static_cast<int>(Phase::commit));
        return {.name = "(frame loop)", .role = Role::phase, .phase = static_cast<Phase>(phase)};
    }
    // A loop over entities is many layers deep, and they would tell a game's programmer nothing.
    for (const std::string_view file : {"ecs/query.hpp", "ecs/static/loops.hpp", "ecs/static/store.hpp"}) {
        if (scope.inlined_into && scope.file.ends_with(file)) return {.role = Role::wrapper};
    }
    const std::string name = short_function_name(scope.name, scope.mangled_name);
    const std::string place = short_place(scope.file, scope.line);
    if (name == "lambda") return {"lambda at " + place};
    return {name, place, role_of(name.substr(0, name.find('<')))};
}

bool deserves_a_name(const Scope& inlined) {
    uint32_t bytes = 0;
    for (const AddressRange range : inlined.ranges) bytes += range.size();
    const bool is_standard_library = inlined.file.find("/c++/") != std::string::npos;
    return bytes >= CodeMap::least_inlined_bytes && !is_standard_library;
}

}  // namespace

CodeMap::CodeMap(const DebugInfo& info)
    : functions_{{"(no name)"}, {"(BIOS)"}, {"(DMA)"}},
      sites_{{FunctionId::unknown, SiteId::unknown, SiteId::unknown},
             {FunctionId::bios, SiteId::bios, SiteId::bios, 0x08}} {
    cover({0, 0x4000}, SiteId::bios);
    add_routines(info.symbols);
    add_scopes(info.scopes);
}

std::string_view CodeMap::name_of_routine(uint32_t entry) const {
    const SiteId routine = (*this)[site_at(entry)].routine;
    const auto outermost = std::ranges::find_if(sites_, [&](const Site& site) {
        return site.routine == routine && (*this)[site.function].role != Role::wrapper;
    });
    return (*this)[(outermost != sites_.end() ? *outermost : (*this)[routine]).function].name;
}

FunctionId CodeMap::add(Function function) {
    const auto [entry, is_new] = function_ids_.emplace(std::tuple(function.name, function.place, function.phase),
                                                       static_cast<FunctionId>(functions_.size()));
    if (is_new) functions_.push_back(std::move(function));
    return entry->second;
}

void CodeMap::add_routines(const std::vector<Symbol>& symbols) {
    for (auto symbol = symbols.begin(); symbol != symbols.end(); ++symbol) {
        if (!symbol->is_code) continue;
        AddressRange range = symbol->range;
        if (const auto next = std::next(symbol); range.size() == 0 && next != symbols.end()) {
            constexpr uint32_t longest_assembly = 0x8000;
            range.end = std::min(next->range.begin, range.begin + longest_assembly);
        }
        const auto id = static_cast<SiteId>(sites_.size());
        sites_.push_back({add(function_of(*symbol)), id, id, range.begin});
        cover(range, id);
    }
}

void CodeMap::add_scopes(const std::vector<Scope>& scopes) {
    std::vector<SiteId> site_of(scopes.size());  // its own, or the one that it counts as
    for (size_t index = 0; index < scopes.size(); ++index) {
        const Scope& scope = scopes[index];
        if (!scope.inlined_into) {
            // Each file that has a copy of an inline function may describe the one that was linked.
            const SiteId id = site_at(scope.ranges.front().begin);
            if (id <= SiteId::bios || (*this)[id].entry != scope.ranges.front().begin) continue;
            sites_[index_of(id)].function = add(function_of(scope));
            site_of[index] = id;
            continue;
        }
        const SiteId parent = site_of[index] = site_of[*scope.inlined_into];
        if (parent == SiteId::unknown) continue;
        const FunctionId function = add(function_of(scope));
        const auto shapes_systems = [&](FunctionId id) { return (*this)[id].role != Role::ordinary; };
        const Role parent_role = (*this)[(*this)[parent].function].role;
        if (parent_role != Role::phase && !shapes_systems(function) && !deserves_a_name(scope)) continue;
        site_of[index] = static_cast<SiteId>(sites_.size());
        sites_.push_back({function, (*this)[parent].routine, parent});
        for (const AddressRange range : scope.ranges) cover(range, site_of[index]);
    }
}

void CodeMap::cover(AddressRange range, SiteId site) {
    std::vector<SiteId>& sites = regions_[region_of(range.begin)];
    const size_t first = halfword_of(range.begin);
    sites.resize(std::max(sites.size(), first + range.size() / 2));
    std::fill_n(sites.begin() + static_cast<ptrdiff_t>(first), range.size() / 2, site);
}

}  // namespace cw::tool::profile
