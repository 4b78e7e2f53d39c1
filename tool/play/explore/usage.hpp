// What the scripts' code can do with each variable, whatever its conditions say.
#pragma once

#include <map>
#include <set>
#include <vector>

#include "engine/format/commands.hpp"
#include "tool/play/explore/game.hpp"

namespace cw::tool::explore {

// Of one instruction, or of all that can follow it.
struct Effects {
    std::set<Variable> reads;
    std::set<Variable> writes;
    bool moves_actors = false;  // and so may depend on the player's very cell
    bool shows_actors = false;
    bool calls_cpp = false;
    bool is_fickle = false;  // it asks what no variable holds, such as chance
};

struct VariableUse {
    bool is_read = false;      // by a condition, or into what one reads
    bool is_for_sale = false;  // an item that matters only for the money that it brings
    bool is_ware = false;
    bool is_examined = false;  // a string, in other ways than against a written text
    int writes = 0;
    float largest = 1;  // of the numbers that it is set to or held against
};

class Usage {
public:
    explicit Usage(const Game& game);

    const VariableUse& operator[](Variable variable) const { return uses_[index_of(variable)]; }
    // One that is written all over the game, or that goes with money.
    bool is_shared(Variable variable) const {
        constexpr int most_writes_of_one_quest = 8;
        return variable < Variable::first_stored || ((*this)[variable].is_ware && !(*this)[variable].is_read) ||
               (*this)[variable].writes > most_writes_of_one_quest;
    }
    // By address, of the instructions that have any.
    const std::map<uint32_t, Effects>& own_effects() const { return own_effects_; }
    const Effects& effects_from(uint32_t address) const;
    std::vector<uint32_t> addresses_from(uint32_t address) const;
    // What changes with no script's end after it, and so unseen by the map's conditions.
    const std::set<Variable>& quiet_writes() const { return quiet_writes_; }

    // The view counts of the group that a `pick` ends.
    const std::vector<Variable>& views_at(uint32_t pick) const { return views_.at(pick); }
    // The written texts that a string variable is compared with.
    std::vector<uint32_t> texts_for(Variable variable) const;
    bool may_follow(NameId actor) const { return followers_.contains(actor) || followers_.contains(NameId::self); }
    bool has_command(format::Command command) const { return commands_.contains(command); }
    bool has_battles() const { return has_command(format::Command::battle) || !game_.rpg().encounters.empty(); }

private:
    // What a word on the stack is made from.
    struct Term {
        std::vector<size_t> sources;  // variables, and after them the addresses of routines
        float largest = 0;
        std::optional<uint32_t> constant;
    };

    void scan();
    Term scan_value(uint32_t address, const Code& code, const std::vector<Term>& operands, Term result);
    void scan_statement(uint32_t address, const Code& code, const std::vector<Term>& operands, const Term& all);
    void scan_command(uint32_t address, format::Command command, const std::vector<Term>& operands);
    Term scan_function(uint32_t address, const Code& code, const std::vector<Term>& operands);
    void scan_group(uint32_t pick);
    Term reading(uint32_t address, Variable variable);
    void note_write(uint32_t address, Variable variable, const Term& term);
    void note_test(const Term& term);
    void add_trade();
    void add_quiet_writes();
    void follow_flows();

    void add_spoils(BattleId battle, std::set<Variable>& writes) const;
    std::vector<uint32_t> addresses_after(uint32_t address) const;
    std::vector<uint32_t> first_effect_from(uint32_t address) const;
    size_t routine_source(uint32_t address) const { return game_.variable_count() + address; }

    const Game& game_;
    std::vector<VariableUse> uses_;                  // by source
    std::map<size_t, std::vector<size_t>> sources_;  // of what is written to each
    std::vector<std::vector<size_t>> tests_;         // sources that are held against each other
    std::map<uint32_t, Effects> own_effects_;
    std::map<uint32_t, BattleId> battles_;
    std::map<uint32_t, std::vector<Variable>> views_;
    std::map<size_t, std::set<uint32_t>> compared_texts_;
    std::vector<uint32_t> open_offers_;
    std::set<uint32_t> routines_;
    std::set<Variable> quiet_writes_;
    std::set<NameId> followers_;
    std::set<format::Command> commands_;
    mutable std::map<uint32_t, Effects> known_effects_;
};

// Nothing for one of the game's own.
inline std::optional<format::Command> command_in(const Code& code) {
    if (code.operand >= index_of(HostId::first_external)) return std::nullopt;
    return static_cast<format::Command>(code.operand & ~uint32_t{format::starts_only});
}

// Whether its first argument is a string, and its second too if that is no style.
bool takes_strings(format::Builtin builtin);
float size_of_number(uint32_t word);
// How many words an instruction takes from the stack.
size_t operands_of(const Code& code);

}  // namespace cw::tool::explore
