#include "engine/script/machine.hpp"

#include <algorithm>

#include "engine/script/execution.hpp"

namespace cw::script {

std::string_view Arguments::string(size_t index) const { return machine_->string(format::StringHandle{words_[index]}); }

void Machine::load(const format::Program& program, std::span<uint32_t> area, Host& host, Caller caller) {
    if (area.size() < program.area.size) {
        panic(caller, "the scripts need an area of {} words, and this has {}", program.area.size, area.size());
    }
    *this = {};
    program_ = &program;
    area_ = area.data();
    host_ = &host;
    saliency_ = program.saliency;
    restart();
    changed_ = false;
}

void Machine::restart() {
    std::ranges::copy(program_->initial_values, area_);
    for (size_t thread = 0; thread < program_->thread_count; ++thread) stop(static_cast<ThreadId>(thread));
    is_mid_statement_ = false;
    composed_pieces_ = 0;
    changed_ = true;
}

uint32_t* Machine::thread_words(ThreadId thread, Caller caller) const {
    if (index_of(thread) >= program_->thread_count) {
        panic(caller, "there is no thread {}: the scripts were built for {}", thread, program_->thread_count);
    }
    return thread_words(index_of(thread));
}

uint32_t* Machine::thread_words(size_t thread) const {
    return area_ + program_->area.threads + thread * (format::AreaLayout::thread_header_words + program_->stack_words);
}

uint32_t* Machine::own_words(ThreadId thread) const {
    if (thread == ThreadId::main || program_->own_words == 0) return nullptr;
    return area_ + program_->area.own_variables + (index_of(thread) - 1) * program_->own_words;
}

int32_t Machine::swap_own_variables(uint32_t* own) {
    int32_t swapped = 0;
    for (const auto [first, count] : program_->nodes[*own++].own_variables) {
        // Only a string has several words, and those past its text are zeros.
        const uint32_t used = count == 1 ? 1 : 1 + (std::max(*own, area_[first]) + 3) / 4;
        std::swap_ranges(own, own + used, area_ + first);
        own += count;
        swapped += static_cast<int32_t>(used);
    }
    return swapped;
}

void Machine::start(ThreadId thread, NodeId node, Caller caller) {
    if (index_of(node) >= program_->nodes.size()) panic(caller, "there is no node {}", node);
    uint32_t* words = thread_words(thread, caller);
    words[ThreadHeader::address] = program_->nodes[index_of(node)].address;
    words[ThreadHeader::depth] = 0;
    uint32_t* own = own_words(thread);
    if (own == nullptr) return;
    *own++ = static_cast<uint32_t>(node);
    for (const auto [first, count] : program_->nodes[index_of(node)].own_variables)
        own = std::copy_n(&program_->initial_values[first], count, own);
}

void Machine::stop(ThreadId thread, Caller caller) { thread_words(thread, caller)[ThreadHeader::address] = 0; }

bool Machine::is_running(ThreadId thread, Caller caller) const {
    return thread_words(thread, caller)[ThreadHeader::address] != 0;
}

Event Machine::run(ThreadId thread, int32_t& budget, Suspension suspension, Caller caller) {
    uint32_t* words = thread_words(thread, caller);
    if (words[ThreadHeader::address] == 0) return Event::finished;
    if (budget <= 0) return Event::out_of_budget;
    uint32_t* const own = own_words(thread);
    Execution execution(*this, words, budget - cost::starting);
    int32_t swapped = own != nullptr ? swap_own_variables(own) : 0;
    const Event event = execution.run(suspension);
    if (own != nullptr) swapped += swap_own_variables(own);
    budget = execution.budget() - cost::swapped_word * swapped;
    return event;
}

Line Machine::option(size_t index, Caller caller) const {
    if (index >= option_count_) panic(caller, "there is no option {} among {}", index, option_count_);
    const uint32_t* record = area_ + program_->area.options + index * format::AreaLayout::option_words;
    const auto id = static_cast<LineId>(record[OptionRecord::line]);
    const format::Halves halves{record[OptionRecord::portrait_and_enabled]};
    Line result{.id = id, .portrait = static_cast<PortraitId>(halves.low()), .enabled = halves.high() != 0};
    const uint32_t offset = record[OptionRecord::text_offset];
    result.text =
        offset == OptionRecord::constant_text
            ? wording_of(id).text.view()
            : std::string_view(bytes_at(program_->area.option_text) + offset, record[OptionRecord::text_size]);
    return result;
}

void Machine::choose(ThreadId thread, std::optional<size_t> index, Caller caller) {
    uint32_t* words = thread_words(thread, caller);
    const uint32_t address = words[ThreadHeader::address];
    if (address == 0 || program_->code[address - 1] != format::Instruction::of(format::Op::ask, 0, 0).word) {
        panic(caller, "thread {} offers no options", thread);
    }
    if (index && *index >= option_count_) panic(caller, "there is no option {} among {}", *index, option_count_);
    words[format::AreaLayout::thread_header_words + words[ThreadHeader::depth] - 1] =
        static_cast<uint32_t>(index.value_or(option_count_));
}

bool Machine::holds(ConditionId condition) {
    uint32_t bit = 0;
    int32_t budget = INT32_MAX;
    test({&condition, 1}, 0, {&bit, 1}, budget);
    return bit != 0;
}

size_t Machine::test(std::span<const ConditionId> conditions, size_t first, std::span<uint32_t> bits, int32_t& budget) {
    if (first == conditions.size()) return first;
    uint32_t* words = thread_words(program_->thread_count);
    words[ThreadHeader::address] = words[ThreadHeader::depth] = 0;
    Execution execution(*this, words, budget);
    const uint32_t* const addresses = program_->conditions.data();
    size_t index = first;
    for (; index < conditions.size() && execution.budget() > 0; ++index) {
        const ConditionId condition = conditions[index];
        if (condition == ConditionId::none || execution.holds(addresses[index_of(condition)]))
            bits[index / 32] |= 1U << index % 32;
    }
    budget = execution.budget();
    return index;
}

const format::Node* Machine::node_at(uint32_t address) const {
    const format::Node* within = nullptr;
    for (const format::Node& node : program_->nodes) {
        if (node.address < address && (within == nullptr || node.address > within->address)) within = &node;
    }
    return within;
}

std::string_view Machine::node_title(ThreadId thread) const {
    const format::Node* node = node_at(thread_words(index_of(thread))[ThreadHeader::address]);
    return node != nullptr ? node->name.view() : "";
}

NodeId Machine::find_node(std::string_view name) const {
    const auto name_of = [](const format::Node& node) { return node.name.view(); };
    const format::Node* found = std::ranges::lower_bound(program_->nodes, name, {}, name_of);
    if (found == program_->nodes.end() || name_of(*found) != name) return NodeId::none;
    return static_cast<NodeId>(found - program_->nodes.begin());
}

std::string_view Machine::external_name(HostId id) const {
    return program_->externals[index_of(id) - index_of(HostId::first_external)].view();
}

void Machine::set_language(LanguageId language, Caller caller) {
    if (index_of(language) >= program_->languages.size()) {
        panic(caller, "there is no language {}: the game has {}", language, program_->languages.size());
    }
    language_ = language;
    composed_pieces_ = 0;
}

std::string_view Machine::string(format::StringHandle handle) const {
    using Home = format::StringHandle::Home;
    const uint32_t* home = handle.home() == Home::literal ? program_->literals.data() : area_;
    const uint32_t* words = home + handle.index() + (handle.home() == Home::scratch ? program_->area.scratch : 0);
    return {reinterpret_cast<const char*>(words + 1), *words};
}

std::string_view Machine::string(StringVariable variable) const {
    return string(format::StringHandle::of(format::StringHandle::Home::variable, variable.slot));
}

void Machine::assign(StringVariable variable, std::string_view text, Caller caller) {
    if (text.size() > variable.room) {
        panic(caller, "a string of {} bytes does not fit a variable of {}", text.size(), variable.room);
    }
    char* bytes = bytes_at(variable.slot + 1);
    uint32_t& size = area_[variable.slot];
    if (bytes != text.data()) std::ranges::copy(text, bytes);
    // With the rest cleared, equal states are equal bytes.
    if (size > text.size()) std::fill(bytes + text.size(), bytes + size, 0);
    size = static_cast<uint32_t>(text.size());
    changed_ = true;
}

}  // namespace cw::script
