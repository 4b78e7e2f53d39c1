// A game as the search sees it: its cartridge, the author's names and places, and a number for all that play can
// change.
#pragma once

#include <vector>

#include "engine/format/bytecode.hpp"
#include "engine/format/commands.hpp"
#include "engine/format/saved_state.hpp"
#include "engine/story/actor.hpp"
#include "tool/bake/bake_cartridge.hpp"

namespace cw::tool::explore {

using story::ActorIndex;

enum class Variable : uint32_t {
    money,
    outcome,  // of the last battle
    turn,     // of this one
    hurt,     // whether healing could help anyone
    arrival,  // where a defeat puts the player back
    first_stored,
    none = UINT32_MAX
};

// One instruction, with its extra word.
struct Code {
    format::Op op;
    uint32_t operand;
    uint32_t flags;
    format::Halves extra;
    uint32_t next;  // its address
};

// The characters of a marked text.
std::vector<std::string_view> letters_of(std::string_view marked);

class Game {
public:
    // The project is a story. Both must outlive this.
    Game(const Project& project, const BakedCartridge& baked);

    const Project& project() const { return project_; }
    const yarn::CompiledScripts& scripts() const { return baked_.scripts; }
    const format::Story& story() const { return *baked_.record->story; }
    const format::Program& program() const { return **baked_.scripts.program; }
    const format::Rpg& rpg() const { return *story().rpg; }
    const format::Level& level(MapId map) const { return story().levels[index_of(map)]; }
    uint32_t place_of(MapId map, const format::Zone& zone) const {
        return static_cast<uint32_t>(&zone - level(map).zones.begin());
    }
    bool has_pause_menu() const { return baked_.record->saving && baked_.record->saving->has_pause_menu; }
    bool has_title_screen() const { return baked_.record->saving && baked_.record->saving->has_title_screen; }
    std::string_view alphabet() const {
        return program().languages[0].words[index_of(format::EngineWord::name_alphabet)].view();
    }

    Code code_at(uint32_t address) const;
    uint32_t address_of(NodeId node) const { return program().nodes[index_of(node)].address; }
    uint32_t address_of(MapId map, format::When when) const {
        return program().conditions[index_of(level(map).conditions[index_of(when)])];
    }
    bool begins_node(uint32_t address) const { return begins_node_[address]; }
    // None for the code of a condition or a function.
    NodeId node_around(uint32_t address) const;
    // The nodes that a battle may run, that for a defeat too.
    std::vector<NodeId> hooks_of(BattleId battle) const;

    static Variable stored(uint32_t slot) { return static_cast<Variable>(index_of(Variable::first_stored) + slot); }
    Variable count_of(ItemId item) const { return static_cast<Variable>(first_item_ + index_of(item)); }
    Variable membership_of(HeroId hero) const { return static_cast<Variable>(first_hero_ + index_of(hero)); }
    // These belong to one visit of a map, and are 0 while the player is elsewhere.
    Variable truth_of(MapId map, format::When when) const { return local(map, index_of(when)); }
    Variable standing_of(MapId map, ActorIndex actor) const {
        return local(map, level(map).conditions.size() + index_of(actor));
    }
    Variable thread_of(MapId map, ActorIndex actor) const {
        return local(map, level(map).conditions.size() + level(map).actors.size() + index_of(actor));
    }
    Variable local(MapId map, size_t index) const { return static_cast<Variable>(first_local_[index_of(map)] + index); }
    size_t local_count(MapId map) const { return first_local_[index_of(map) + 1] - first_local_[index_of(map)]; }
    size_t variable_count() const { return first_local_.back(); }

    // What a variable stands for, if it is of that kind.
    const yarn::StoredValue* stored_value_in(Variable variable) const;
    std::optional<ItemId> item_in(Variable variable) const;
    std::optional<HeroId> hero_in(Variable variable) const;
    bool is_local(Variable variable) const { return index_of(variable) >= first_local_.front(); }
    bool is_string(Variable variable) const {
        const yarn::StoredValue* value = stored_value_in(variable);
        return value != nullptr && value->type == format::ValueType::string;
    }

private:
    const Project& project_;
    const BakedCartridge& baked_;
    size_t first_item_;
    size_t first_hero_;
    std::vector<size_t> first_local_;                       // by MapId, and then the end
    std::vector<const yarn::StoredValue*> stored_by_slot_;  // null within a string
    std::vector<bool> begins_node_;
};

}  // namespace cw::tool::explore
