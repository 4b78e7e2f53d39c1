#include "tool/play/explore/game.hpp"

#include "engine/format/marked_text.hpp"

namespace cw::tool::explore {

std::vector<std::string_view> letters_of(std::string_view marked) {
    std::vector<std::string_view> letters;
    while (!marked.empty()) {
        const char* start = marked.data();
        if (format::take_piece(marked).code >= ' ') letters.emplace_back(start, marked.data());
    }
    return letters;
}

Game::Game(const Project& project, const BakedCartridge& baked)
    : project_(project),
      baked_(baked),
      first_item_(index_of(Variable::first_stored) + program().initial_values.size()),
      first_hero_(first_item_ + story().items.size()),
      first_local_{first_hero_ + rpg().heroes.size()},
      stored_by_slot_(program().initial_values.size()),
      begins_node_(program().code.size()) {
    for (const format::Level& map : story().levels)
        first_local_.push_back(first_local_.back() + map.conditions.size() + 2 * map.actors.size());
    for (const yarn::StoredValue& value : scripts().stored_values) stored_by_slot_[value.offset / 4] = &value;
    for (const format::Node& node : program().nodes) begins_node_[node.address] = true;
}

Code Game::code_at(uint32_t address) const {
    const format::Instruction instruction{program().code[address]};
    const bool has_extra = format::has_extra_word(instruction.op());
    return {instruction.op(),
            instruction.operand(),
            instruction.flags(),
            {has_extra ? program().code[address + 1] : 0},
            address + (has_extra ? 2 : 1)};
}

NodeId Game::node_around(uint32_t address) const {
    while (address > 0 && !begins_node_[address]) --address;
    const auto* node = std::ranges::find(program().nodes, address, &format::Node::address);
    return node == program().nodes.end() ? NodeId::none : static_cast<NodeId>(node - program().nodes.begin());
}

std::vector<NodeId> Game::hooks_of(BattleId battle) const {
    const format::Battle& record = rpg()[battle];
    std::vector<NodeId> nodes{rpg().node(record.on_start), rpg().node(record.on_turn), rpg().node(record.on_defeat)};
    for (const EnemyId enemy : record.enemies)
        nodes.insert(nodes.end(), {rpg().node(rpg()[enemy].on_low_health), rpg().node(rpg()[enemy].on_fall)});
    std::erase(nodes, NodeId::none);
    return nodes;
}

const yarn::StoredValue* Game::stored_value_in(Variable variable) const {
    const size_t slot = index_of(variable) - index_of(Variable::first_stored);
    return slot < stored_by_slot_.size() ? stored_by_slot_[slot] : nullptr;
}

std::optional<ItemId> Game::item_in(Variable variable) const {
    const size_t item = index_of(variable) - first_item_;
    return item < story().items.size() ? std::optional(static_cast<ItemId>(item)) : std::nullopt;
}

std::optional<HeroId> Game::hero_in(Variable variable) const {
    const size_t hero = index_of(variable) - first_hero_;
    return hero < rpg().heroes.size() ? std::optional(static_cast<HeroId>(hero)) : std::nullopt;
}

}  // namespace cw::tool::explore
