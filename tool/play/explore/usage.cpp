// One pass over the code finds what flows into each variable, and which variables reach a test.
#include "tool/play/explore/usage.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/script/number.hpp"
#include "tool/bake/script/stack_depth.hpp"

namespace cw::tool::explore {
namespace {

using format::Command;
using format::Op;

bytecode::StackEffect stack_effect_of(const Code& code) {
    return bytecode::stack_effect_of({code.op, code.operand, code.flags, code.extra.word});
}

}  // namespace

float size_of_number(uint32_t word) { return std::abs(script::Number::from_word(word).to_float()); }

bool takes_strings(format::Builtin builtin) {
    using enum format::Builtin;
    return builtin == join || builtin == same_string || builtin == copy_string || builtin >= string_to_number;
}

size_t operands_of(const Code& code) { return stack_effect_of(code).pops; }

Usage::Usage(const Game& game) : game_(game), uses_(game.variable_count() + game.program().code.size()) {
    scan();
    add_trade();
    add_quiet_writes();
}

void Usage::scan() {
    const format::Program& program = game_.program();
    for (uint32_t address = 0; address < program.code.size(); address = game_.code_at(address).next) {
        const Code call = game_.code_at(address);
        if (call.op != Op::call || !routines_.insert(call.operand).second) continue;
        for (Code entry = game_.code_at(call.operand); entry.op == Op::entry; entry = game_.code_at(entry.next)) {
            routines_.insert(entry.operand);
            sources_[routine_source(call.operand)].push_back(routine_source(entry.operand));
        }
    }
    std::vector<Term> stack;
    for (uint32_t address = 0; address < program.code.size(); address = game_.code_at(address).next) {
        const Code code = game_.code_at(address);
        const bytecode::StackEffect effect = stack_effect_of(code);
        // A condition leaves its value when it stops.
        const size_t count = code.op == Op::stop ? stack.size() : effect.pops;
        if (stack.size() < count) stack.insert(stack.begin(), count - stack.size(), {});
        const std::vector<Term> operands(stack.end() - static_cast<ptrdiff_t>(count), stack.end());
        stack.resize(stack.size() - count);
        Term all;
        for (const Term& operand : operands) {
            all.sources.insert(all.sources.end(), operand.sources.begin(), operand.sources.end());
            all.largest = std::max(all.largest, operand.largest);
        }
        if (effect.pushes == 1) {
            stack.push_back(scan_value(address, code, operands, std::move(all)));
        } else {
            scan_statement(address, code, operands, all);
            stack.resize(stack.size() + effect.pushes);
        }
    }
    // PocketJS's code keeps words on the stack across its jumps, which this pass does not follow.
    for (uint32_t slot = 0; game_.project().pocketjs && slot < program.initial_values.size(); ++slot)
        uses_[index_of(Game::stored(slot))].is_read = true;
}

Usage::Term Usage::reading(uint32_t address, Variable variable) {
    own_effects_[address].reads.insert(variable);
    return {{index_of(variable)}};
}

Usage::Term Usage::scan_value(uint32_t address, const Code& code, const std::vector<Term>& operands, Term result) {
    switch (code.op) {
        case Op::push:
        case Op::push_word: {
            // A number that looks like the handle of a string variable only makes the search keep more.
            const format::StringHandle handle{code.op == Op::push ? code.operand : code.extra.word};
            if (handle.home() == format::StringHandle::Home::variable && game_.is_string(Game::stored(handle.index())))
                result = reading(address, Game::stored(handle.index()));
            result.constant = handle.word;
            result.largest = size_of_number(handle.word);
            return result;
        }
        case Op::load: return reading(address, Game::stored(code.operand));
        case Op::call: note_test(result); return {{routine_source(code.operand)}};
        case Op::function: return scan_function(address, code, operands);
        case Op::compare:
            // Whatever else its truth is joined with, these are the numbers that count.
            for (const size_t source : result.sources)
                uses_[source].largest = std::max(uses_[source].largest, result.largest);
            if (result.sources.size() > 1) tests_.push_back(result.sources);
            result.largest = 0;
            return result;
        case Op::builtin: break;
        default: return result;
    }
    const auto builtin = static_cast<format::Builtin>(code.operand);
    if (builtin >= format::Builtin::random && builtin <= format::Builtin::dice) own_effects_[address].is_fickle = true;
    if (!takes_strings(builtin)) return result;
    const auto written = std::ranges::find_if(operands, [](const Term& operand) { return operand.sources.empty(); });
    const bool is_plain = builtin == format::Builtin::same_string && written != operands.end() && written->constant;
    for (const size_t source : result.sources) {
        if (is_plain) compared_texts_[source].insert(*written->constant);
        uses_[source].is_examined |= !is_plain;
    }
    result.largest = 0;
    return result;
}

Usage::Term Usage::scan_function(uint32_t address, const Code& code, const std::vector<Term>& operands) {
    using enum format::Function;
    const uint32_t first = operands.empty() ? 0 : operands[0].constant.value_or(0);
    switch (static_cast<format::Function>(code.operand)) {
        case count: return reading(address, game_.count_of(static_cast<ItemId>(first)));
        case money: return reading(address, Variable::money);
        case in_party: return reading(address, game_.membership_of(static_cast<HeroId>(first)));
        case battle_won:
        case battle_lost:
        case battle_fled: return reading(address, Variable::outcome);
        case battle_turn: return reading(address, Variable::turn);
        default: own_effects_[address].is_fickle = true; return {};
    }
}

void Usage::note_write(uint32_t address, Variable variable, const Term& term) {
    own_effects_[address].writes.insert(variable);
    ++uses_[index_of(variable)].writes;
    std::vector<size_t>& sources = sources_[index_of(variable)];
    sources.insert(sources.end(), term.sources.begin(), term.sources.end());
    uses_[index_of(variable)].largest = std::max(uses_[index_of(variable)].largest, term.largest);
}

void Usage::note_test(const Term& term) {
    for (const size_t source : term.sources) {
        uses_[source].is_read = true;
        uses_[source].largest = std::max(uses_[source].largest, term.largest);
    }
}

void Usage::scan_statement(uint32_t address, const Code& code, const std::vector<Term>& operands, const Term& all) {
    switch (code.op) {
        case Op::store: return note_write(address, Game::stored(code.operand), all);
        case Op::store_string:
            for (const size_t source : all.sources) uses_[source].is_examined = true;
            return note_write(address, Game::stored(code.operand), all);
        case Op::add_to:
        case Op::add_to_short: return note_write(address, Game::stored(code.operand), {});
        case Op::jump_if_variable:
            return note_test({reading(address, Game::stored(code.extra.low())).sources,
                              static_cast<float>(std::abs(code.extra.signed_high()))});
        case Op::give_back:
            if (const auto routine = routines_.upper_bound(address); routine != routines_.begin()) {
                std::vector<size_t>& sources = sources_[routine_source(*std::prev(routine))];
                sources.insert(sources.end(), all.sources.begin(), all.sources.end());
            }
            return;
        case Op::detour:
            for (const uint32_t slot : {code.extra.low(), code.extra.high()}) {
                if (slot != format::no_slot) note_write(address, Game::stored(slot), {});
            }
            return note_test(all);
        case Op::offer:
            open_offers_.push_back(address);
            note_write(address, Game::stored(code.extra.low()), {});
            return note_test(all);
        case Op::pick: return scan_group(address);
        case Op::option: return note_test(operands[0]);
        case Op::command:
            if (const auto command = command_in(code)) return scan_command(address, *command, operands);
            own_effects_[address].calls_cpp = true;
            return;
        case Op::say:
        case Op::drop: return;
        default: return note_test(all);
    }
}

void Usage::scan_command(uint32_t address, Command command, const std::vector<Term>& operands) {
    commands_.insert(command);
    const uint32_t first = operands.empty() ? 0 : operands[0].constant.value_or(0);
    switch (command) {
        case Command::give:
            return note_write(address, game_.count_of(static_cast<ItemId>(first)), {operands[1].sources});
        case Command::take: return note_write(address, game_.count_of(static_cast<ItemId>(first)), operands[1]);
        case Command::earn: return note_write(address, Variable::money, {operands[0].sources});
        case Command::pay: return note_write(address, Variable::money, operands[0]);
        case Command::ask_name: return note_write(address, Game::stored(format::Halves{first}.low()), {});
        case Command::join:
            for (const ItemId item : game_.rpg()[static_cast<HeroId>(first)].equipment) {
                if (item != format::no_item) note_write(address, game_.count_of(item), {});
            }
            [[fallthrough]];
        case Command::leave: return note_write(address, game_.membership_of(static_cast<HeroId>(first)), {});
        case Command::battle:
            battles_[address] = static_cast<BattleId>(first);
            return add_spoils(battles_[address], own_effects_[address].writes);
        case Command::shop: {
            const format::Shop& shop = game_.rpg()[static_cast<ShopId>(first)];
            note_write(address, Variable::money, {});
            for (const format::Ware ware : shop.wares) note_write(address, game_.count_of(ware.item), {});
            return;
        }
        case Command::walk:
        case Command::place:
        case Command::face: own_effects_[address].moves_actors = true; return;
        case Command::follow: followers_.insert(static_cast<NameId>(first)); [[fallthrough]];
        case Command::show:
        case Command::hide: own_effects_[address].shows_actors = true; return;
        default: return;
    }
}

// Which of a group is picked is of no matter if they differ only in what is said and shown.
void Usage::scan_group(uint32_t pick) {
    const std::vector<uint32_t> offers = std::exchange(open_offers_, {});
    const auto outcome_of = [&](uint32_t offer) { return first_effect_from(game_.code_at(offer).operand); };
    const bool is_idle =
        std::ranges::all_of(offers, [&](uint32_t offer) { return outcome_of(offer) == outcome_of(offers[0]); });
    std::vector<Variable>& views = views_[pick];
    if (is_idle || game_.program().saliency < format::Saliency::best_least_recently_seen) return;
    for (const uint32_t offer : offers) {
        views.push_back(Game::stored(game_.code_at(offer).extra.low()));
        note_test({{index_of(views.back())}, 2});
    }
}

void Usage::add_spoils(BattleId battle, std::set<Variable>& writes) const {
    writes.insert({Variable::outcome, Variable::money});
    for (const EnemyId enemy : game_.rpg()[battle].enemies) {
        for (const auto [item, percent] : game_.rpg()[enemy].drops) writes.insert(game_.count_of(item));
    }
}

std::vector<uint32_t> Usage::texts_for(Variable variable) const {
    const auto found = compared_texts_.find(index_of(variable));
    if (found == compared_texts_.end()) return {};
    return {found->second.begin(), found->second.end()};
}

}  // namespace cw::tool::explore
