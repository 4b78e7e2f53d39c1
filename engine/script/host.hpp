// What passes between the script machine and the game that runs it.
#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <string_view>

#include "engine/format/program.hpp"
#include "engine/script/number.hpp"

namespace cw::script {

class Machine;

enum class Event : uint8_t { line, options, command, finished, out_of_budget };

// A line or an option, as marked text. An option has no speaker: all its words are in `text`.
struct Line {
    std::string_view speaker;
    std::string_view text;
    LineId id{};
    PortraitId portrait = PortraitId::none;
    bool asks = false;    // options come straight after this line
    bool enabled = true;  // this option may be chosen
};

// A string variable that a command was given. It stays good for as long as the program is loaded.
struct StringVariable {
    uint16_t slot = 0;
    uint16_t room = 0;  // bytes
};

// The arguments of a command or function, defaults filled in. Read each as the type that its parameter has.
class Arguments {
public:
    Arguments() = default;
    Arguments(const Machine& machine, std::span<const uint32_t> words) : machine_(&machine), words_(words) {}

    size_t size() const { return words_.size(); }
    // A whole number, the frames of a time in seconds, or what a name stands for.
    int32_t integer(size_t index) const { return static_cast<int32_t>(words_[index]); }
    Number number(size_t index) const { return Number::from_word(words_[index]); }
    bool boolean(size_t index) const { return words_[index] != 0; }
    std::string_view string(size_t index) const;
    StringVariable variable(size_t index) const { return std::bit_cast<StringVariable>(words_[index]); }

private:
    const Machine* machine_ = nullptr;
    std::span<const uint32_t> words_;
};

struct Command {
    HostId id{};
    Arguments arguments;
};

// What a function gives. The default is 0, false or the empty string.
struct Result {
    Result() = default;
    Result(Number number) : word(number.word()) {}
    Result(int32_t whole) : Result(Number::of(whole)) {}
    Result(bool truth) : word(truth ? 1 : 0) {}
    Result(std::string_view string) : text(string) {}
    Result(const char* string) : text(string) {}

    uint32_t word = 0;
    std::string_view text;
};

class Host {
public:
    // Answers at once, and runs no script meanwhile.
    virtual Result call(HostId function, const Arguments& arguments) = 0;
    // Hears of a script's fault, such as a string that outgrew its room. If this returns, the game panics.
    virtual void on_fault(std::string_view /*message*/) {}

protected:
    ~Host() = default;
};

}  // namespace cw::script
