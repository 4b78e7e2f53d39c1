// Runs a cartridge's scripts. Each thread has a stack of its own, and they share all variables but
// format::Node::own_variables. Only one thread at a time may say lines and offer options. The machine does nothing
// between calls.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <utility>

#include "engine/core/panic.hpp"
#include "engine/core/random.hpp"
#include "engine/format/bytecode.hpp"
#include "engine/format/program.hpp"
#include "engine/script/host.hpp"

namespace cw::script {

enum class ThreadId : uint8_t { main = 0 };

// Where a thread may stop when its budget is spent. One statement can take many frames, as a long menu does, but it has
// the scratch space: after `anywhere`, run nothing else while is_mid_statement().
enum class Suspension : uint8_t { between_statements, anywhere };

class Machine {
public:
    // Starts a new game: variables take their first values, and no thread runs. The area needs program.area.size
    // words, which may hold anything. All three must outlive the machine.
    void load(const format::Program& program, std::span<uint32_t> area, Host& host, Caller caller = {});

    // The same again, but the language and the state of chance stay.
    void restart();

    // Whatever the thread was doing is forgotten.
    void start(ThreadId thread, NodeId node, Caller caller = {});
    void stop(ThreadId thread, Caller caller = {});
    bool is_running(ThreadId thread, Caller caller = {}) const;

    // Runs until something needs the host, and takes the cycles that it used, roughly, from `budget`. To go on after a
    // line or a command, run the thread again whenever that is done. After options, choose() first.
    Event run(ThreadId thread, int32_t& budget, Suspension suspension = Suspension::between_statements,
              Caller caller = {});
    bool is_mid_statement() const { return is_mid_statement_; }

    // The text of these stays as it is until the next line, and until the next options.
    const Line& line() const { return line_; }
    size_t option_count() const { return option_count_; }
    Line option(size_t index, Caller caller = {}) const;
    // With nothing, as when all are disabled, the script goes on below the options.
    void choose(ThreadId thread, std::optional<size_t> index, Caller caller = {});
    // Its arguments last until any thread runs again.
    const Command& command() const { return command_; }

    // ConditionId::none always holds.
    bool holds(ConditionId condition);
    // Sets the bit of each that holds, from `first` on, until the budget is spent. Gives the first that is left.
    size_t test(std::span<const ConditionId> conditions, size_t first, std::span<uint32_t> bits, int32_t& budget);
    // Whether a script has written any stored value since this was last asked.
    bool take_changed() { return std::exchange(changed_, false); }
    // Variables, once states and visit counts: all that a save needs.
    std::span<uint32_t> stored_values() { return {area_, program_->initial_values.size()}; }

    // The title of the node that a waiting thread is in, for messages.
    std::string_view node_title(ThreadId thread) const;
    NodeId find_node(std::string_view name) const;
    // The name in game.toml of a command or function from HostId::first_external up.
    std::string_view external_name(HostId id) const;

    // It holds from the next line on.
    void set_language(LanguageId language, Caller caller = {});
    LanguageId language() const { return language_; }
    std::string_view word(WordId id) const { return texts().words[index_of(id)].view(); }

    void set_saliency(format::Saliency saliency) { saliency_ = saliency; }
    void seed(uint32_t seed) { random_ = Random(seed); }

    std::string_view string(format::StringHandle handle) const;
    std::string_view string(StringVariable variable) const;
    void assign(StringVariable variable, std::string_view text, Caller caller = {});

private:
    friend class Execution;

    const format::Node* node_at(uint32_t address) const;
    uint32_t* thread_words(ThreadId thread, Caller caller) const;
    uint32_t* thread_words(size_t thread) const;
    // Null for a thread that shares all.
    uint32_t* own_words(ThreadId thread) const;
    // Exchanges its copies with the shared variables. Gives how many words that took.
    int32_t swap_own_variables(uint32_t* own);
    char* bytes_at(uint32_t slot) const { return reinterpret_cast<char*>(area_ + slot); }
    const format::Language& texts() const { return program_->languages[index_of(language_)]; }
    const format::Wording& wording_of(LineId line) const { return texts().lines[index_of(line)]; }

    const format::Program* program_ = nullptr;
    uint32_t* area_ = nullptr;
    Host* host_ = nullptr;
    Line line_{.portrait{}, .enabled{}};  // all zeros, so that a Machine can be CW_EWRAM
    Command command_;
    uint32_t option_count_ = 0;
    uint32_t option_bytes_ = 0;
    Random random_;
    LanguageId language_{};
    format::Saliency saliency_{};
    bool changed_ = false;
    bool is_mid_statement_ = false;
    // How far that statement has come.
    int open_calls_ = 0;
    uint32_t composed_pieces_ = 0;
    uint32_t composed_bytes_ = 0;
};

}  // namespace cw::script
