// A scenario as plain data. docs/testing.md describes its JSON.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "engine/format/grid.hpp"
#include "engine/platform/desktop/console.hpp"
#include "tool/play/live/start.hpp"
#include "tool/play/scenario/rpg/steps.hpp"
#include "tool/project/script/host.hpp"
#include "tool/support/diagnostics.hpp"

namespace cw::tool::scenario {

// A cell as Tiled numbers it, or the name of something on the map.
using Spot = Placed<std::variant<Cell, std::string>>;

// `advance` is a press of no buttons.
struct Press {
    uint16_t buttons = 0;
    int frames = 1;
    int release = 0;
};

struct Read {
    std::string name;
    uint32_t address = 0;
    platform::desktop::Width width{};
};

struct Screenshot {
    Name path;
};

struct PowerCycle {};

// Switches off, and on in another way.
struct Start {
    live::Start how;
    std::optional<Name> saves;  // a file for the save memory
};

struct Walk {
    Spot to;
    bool interrupted = false;        // a script is meant to stop the player on the way
    std::optional<Policy> fights{};  // the random battles on the way
};

struct Talk {
    std::optional<Spot> to;
    std::optional<Policy> fights{};
};

struct Continue {
    std::optional<Name> until;
};

struct Choose {
    Name option;
};

struct Expect {
    std::optional<Name> map;
    std::optional<Name> actor;  // whom the next three are about, if not the player
    std::optional<Placed<bool>> present;
    std::optional<Spot> at;
    std::optional<Placed<Direction>> facing;
    std::optional<Placed<std::optional<std::string>>> text;  // no text: no line is open
    std::optional<Name> speaker;
    std::optional<Placed<std::vector<std::string>>> options;
    std::optional<Placed<std::vector<std::string>>> values;
    std::optional<Placed<bool>> ended;
    std::optional<Name> variable;
    Placed<yarn::Value> value;
    std::optional<Name> item;
    Placed<int> count;
    std::optional<Name> picture;
    PartyExpectation party{};

    bool is_about_story() const {
        return map || actor || at || facing || text || speaker || options || values || ended || variable || item ||
               party.is_given();
    }
};

using Action = std::variant<Press, Read, Screenshot, PowerCycle, Start, Walk, Talk, Continue, Choose, Expect, Fight,
                            Act, Trade, LeaveShop, Use, Equip>;

struct Step {
    Place place;  // of its "op"
    Action action;
};

// PocketJS's runner ignores unknown keys. In our own steps they are always refused, since a slip would check nothing.
enum class UnknownKeys { ignored_in_pocketjs_steps, refused };

// Gives nothing after reporting each fault, with the number of its step.
std::optional<std::vector<Step>> read_steps(const SourceFile& file, UnknownKeys unknown_keys, Diagnostics& diagnostics);

// How a message about a step begins. People count from 1.
inline std::string about_step(size_t index) { return "step " + std::to_string(index + 1) + ": "; }

}  // namespace cw::tool::scenario
