// Which function each address belongs to, inlined ones included.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/ecs/schedule.hpp"
#include "engine/format/ids.hpp"
#include "tool/play/profile/debug_info.hpp"

namespace cw::tool::profile {

enum class FunctionId : uint32_t { unknown, bios, dma };
enum class SiteId : uint32_t { unknown, bios };

// All copies of a function are one.
struct Function {
    enum class Role {
        ordinary,
        wrapper,     // its cycles are its caller's
        frame_loop,  // the same, but no system is running
        phase,       // the same, and what it calls is a system
        main,        // what it calls stands for a system, in a game with no schedule
        sound_interrupt,
        script_runner,
    };

    std::string name;
    std::string place;
    Role role = Role::ordinary;
    std::optional<Phase> phase;
};

// A function that can be called, or one inlined copy of a function.
struct Site {
    FunctionId function;
    SiteId routine;      // the site that can be called, around this one
    SiteId parent;       // the site that this is inlined into; a routine's is itself
    uint32_t entry = 0;  // of a routine
};

class CodeMap {
public:
    // An inlined copy with less code counts as its caller, unless it is a system.
    static constexpr uint32_t least_inlined_bytes = 48;

    explicit CodeMap(const DebugInfo& info);

    SiteId site_at(uint32_t address) const {
        const std::vector<SiteId>& sites = regions_[region_of(address)];
        return halfword_of(address) < sites.size() ? sites[halfword_of(address)] : SiteId::unknown;
    }

    const Site& operator[](SiteId id) const { return sites_[index_of(id)]; }
    const Function& operator[](FunctionId id) const { return functions_[index_of(id)]; }
    // That of a routine, or of what it is a wrapper around.
    std::string_view name_of_routine(uint32_t entry) const;
    size_t site_count() const { return sites_.size(); }
    size_t function_count() const { return functions_.size(); }

private:
    static size_t region_of(uint32_t address) { return address >> 24 & 15; }
    static size_t halfword_of(uint32_t address) { return (address & 0xFF'FFFF) / 2; }

    FunctionId add(Function function);
    void add_routines(const std::vector<Symbol>& symbols);
    void add_scopes(const std::vector<Scope>& scopes);
    void cover(AddressRange range, SiteId site);

    std::vector<Function> functions_;
    std::map<std::tuple<std::string, std::string, std::optional<Phase>>, FunctionId> function_ids_;
    std::vector<Site> sites_;
    std::array<std::vector<SiteId>, 16> regions_;
};

}  // namespace cw::tool::profile
