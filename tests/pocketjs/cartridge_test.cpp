#include <gmock/gmock.h>

#include "engine/core/random.hpp"
#include "engine/format/debug_block.hpp"
#include "engine/input/buttons.hpp"
#include "tests/fixtures/pocketjs_file.hpp"
#include "tool/bake/build.hpp"
#include "tool/emulator/emulator.hpp"

namespace cw::test::pjgb {
namespace {

std::optional<tool::BuiltGame> build_bytes(const std::string& bytes, std::string* report = nullptr) {
    tool::Inputs inputs;
    inputs.add("game.pjgb", bytes);
    auto game = tool::build_project({"game.pjgb"}, inputs);
    if (report != nullptr) *report = inputs.diagnostics().report();
    return game;
}

class Player {
public:
    explicit Player(const std::string& code)
        : emulator(std::span<const std::byte>(build_bytes(cartridge(code)).value().rom)) {
        emulator.run_frames(10);
    }

    void tap(Button button, int frames_after = 4) {
        emulator.run_frame(bit_of(button));
        emulator.run_frames(frames_after);
    }
    format::DebugBlock state() const { return emulator.read<format::DebugBlock>(format::debug_block_address); }

    tool::Emulator emulator;
};

// The stack machine, as PocketJS describes it.
struct PlainMachine {
    void run(const std::string& code) {
        for (size_t at = 0; code[at] != 0;) {
            const int opcode = static_cast<unsigned char>(code[at++]);
            const auto operand = [&] {
                at += 2;
                return static_cast<int16_t>((code[at - 2] & 0xFF) | code[at - 1] << 8);
            };
            if (opcode == 0x0D) {
                const int distance = operand();
                if (pop() == 0) at += distance;
            } else if (opcode >= 0x07 && opcode <= 0x0B) {
                work_on_the_stack(opcode);
            } else {
                const int16_t first = operand();
                use_operands(opcode, first, opcode == 0x13 || opcode == 0x14 ? operand() : int16_t{0});
            }
        }
    }

    void work_on_the_stack(int opcode) {
        const int top = pop();
        if (opcode == 0x08) stack.insert(stack.end(), 2, top);
        if (opcode == 0x09 || opcode == 0x0A) stack.push_back((top == pop()) == (opcode == 0x09) ? 1 : 0);
        if (opcode == 0x0B) stack.push_back(top == 0 ? 1 : 0);
    }

    void use_operands(int opcode, int16_t first, int16_t second) {
        if (opcode == 0x03) flags[first / 8] |= static_cast<uint8_t>(1 << first % 8);
        if (opcode == 0x04) flags[first / 8] &= static_cast<uint8_t>(~(1 << first % 8));
        if (opcode == 0x05) stack.push_back(flags[first / 8] >> first % 8 & 1);
        if (opcode == 0x06) stack.push_back(first);
        if (opcode == 0x13 && first < 16) numbers[first] = second;
        if (opcode == 0x14 && first < 16) numbers[first] = static_cast<int16_t>(numbers[first] + second);
        if (opcode == 0x15) stack.push_back(first < 16 ? numbers[first] : 0);
    }

    int pop() {
        const int top = stack.empty() ? 0 : stack.back();
        if (!stack.empty()) stack.pop_back();
        return top;
    }

    std::vector<int> stack;
    std::array<uint8_t, 16> flags{};
    std::array<int16_t, 16> numbers{};
};

std::string random_instruction(Random& random) {
    constexpr std::array values{0, 1, -1, 32'767, -32'768, 20'000};
    const auto value = [&] { return u16(values[random.below(6)]); };
    const auto variable = [&] { return u16(random.between(13, 17)); };
    switch (random.below(9)) {
        case 0: return u8(random.between(0x03, 0x05)) + u16(random.between(124, 127));
        case 1: return u8(0x06) + value();
        case 2: return u8(0x15) + variable();
        case 3: return u8(random.between(0x13, 0x14)) + variable() + value();
        case 4:
        case 5: return u8(random.between(0x07, 0x0B));
        case 6: return u8(0x0D) + u16(3) + u8(0x06) + value();  // the two ways meet with different depths
        default: return u8(0x0D) + u16(5) + u8(0x14) + u16(random.below(13)) + u16(random.below(1000));
    }
}

TEST(PocketJs, RandomScriptsEndAsOnAPlainMachine) {
    Random random(5);
    for (int round = 0; round < 40; ++round) {
        std::string code;
        for (int count = 0; count < 60; ++count) code += random_instruction(random);
        code += u8(0);
        std::string report;
        if (!build_bytes(cartridge(code), &report)) {
            EXPECT_THAT(report, testing::HasSubstr("can overflow"));
            continue;
        }
        PlainMachine machine;
        machine.run(code);
        Player player(code);
        player.tap(Button::a);
        EXPECT_EQ(player.state().flags, machine.flags) << round;
        EXPECT_EQ(player.state().numbers, machine.numbers) << round;
    }
}

TEST(PocketJs, EveryOpcodeRunsAndItemsAreGiven) {
    Player player(all_opcodes());
    player.tap(Button::a);
    EXPECT_EQ(player.state().text, 0);
    player.tap(Button::a);
    player.tap(Button::down);
    EXPECT_FALSE(player.state().text_open);
    EXPECT_EQ(player.state().cursor, 1);
    player.tap(Button::a, 10);
    EXPECT_EQ(player.state().map_low_byte, 1);
    EXPECT_EQ(player.state().numbers[0], -2);
    EXPECT_EQ(player.emulator.read<uint16_t>(player.state().item_counts), 2);
    EXPECT_TRUE(player.state().player_free);
}

TEST(PocketJs, ALockOutlastsItsScriptAndOtherButtonsDoNothing) {
    Player player(u8(0x0F) + u8(0));
    for (const Button button : {Button::start, Button::select, Button::b, Button::left, Button::right, Button::up})
        player.tap(button);
    EXPECT_TRUE(player.state().player_free);
    player.tap(Button::a);
    player.tap(Button::left);
    EXPECT_FALSE(player.state().script_active);
    EXPECT_EQ(player.state().player_cell.x, 2);
}

TEST(PocketJs, AFaultyScriptIsRefusedWithItsOffset) {
    const size_t start = cartridge("\x7F\x7F").find("\x7F\x7F");
    const std::vector<std::tuple<std::string, size_t, std::string>> faults{
        {u8(0x02) + u16(2) + u8(0), 1, "text 2 is out of range"},
        {u8(0x05) + u16(128) + u8(0), 1, "flag 128 is out of range"},
        {u8(0x0C) + u16(-2) + u8(0), 0, "a jump lands in the middle of an instruction"},
        {u8(0x0C) + u16(-4) + u8(0), 0, "a jump lands outside the code"},
        {u8(0x08) + u8(0x0C) + u16(-4), 0, "the stack of 16 values can overflow"},
        {u8(0x12) + u8(2) + u16(0) + u16(0) + u8(0) + u8(0), 1, "there is no map 2"},
        {u8(0x12) + u8(1) + u16(6) + u16(0) + u8(0) + u8(0), 2, "column 6 is out of range"},
        {u8(0x01), 0, "a script runs past the end of the code"},
    };
    for (const auto& [code, offset, cause] : faults) {
        std::string report;
        EXPECT_FALSE(build_bytes(cartridge(code), &report));
        EXPECT_THAT(report, testing::AllOf(testing::HasSubstr("at byte " + std::to_string(start + offset)),
                                           testing::HasSubstr(cause)));
    }
}

TEST(PocketJs, WhateverIsAcceptedRunsWithoutAFault) {
    const std::string whole = cartridge(all_opcodes());
    const int records = static_cast<int>(whole.find(std::string(32, 0x11)));
    Random random(9);
    for (int accepted = 0; accepted < 60;) {
        std::string bytes = whole;
        for (int change = 0; change < 3; ++change) {
            bytes[random.below(records)] =
                static_cast<char>(random.below(2) == 0 ? random.below(4) : random.below(256));
        }
        const auto game = build_bytes(bytes);
        if (!game) continue;
        ++accepted;
        tool::Emulator emulator(std::span<const std::byte>(game->rom));
        for (int frame = 0; frame < 70; ++frame)
            emulator.run_frame(static_cast<uint16_t>(frame < 40 ? frame % 2 : random.below(1024)));
        EXPECT_EQ(emulator.fault(), std::nullopt) << testing::PrintToString(bytes.substr(0, records));
    }
}

}  // namespace
}  // namespace cw::test::pjgb
