#include "engine/story/conversation.hpp"

#include <utility>

#include "engine/format/commands.hpp"
#include "engine/story/debug.hpp"

namespace cw::story {

void Conversation::open(const format::Story& story, Panel& panel, std::span<MenuOption> options) {
    story_ = &story;
    options_ = options;
    panel_ = &panel;
    box_.attach(panel);
    publish();
}

void Conversation::say(const script::Line& line, bool at_top) {
    portrait_.reset();
    if (line.portrait != PortraitId::none) {
        portrait_.emplace(story_->portraits[index_of(line.portrait)], Anchor::centre, SpriteLayer::panel);
    }
    box_.say(line.speaker, line.text, portrait_.has_value(), at_top);
    debug_block.line = static_cast<uint32_t>(line.id);
    ++debug_block.lines_shown;
    debug_block.speaker = debug_text(line.speaker);
    debug_block.said = debug_text(line.text);
}

bool Conversation::gather_options(const script::Machine& machine) {
    constexpr size_t options_a_tick = 64;
    if (gathered_ == 0) can_choose_ = false;
    for (const size_t end = std::min(gathered_ + options_a_tick, machine.option_count()); gathered_ < end;
         ++gathered_) {
        const script::Line option = machine.option(gathered_);
        options_[gathered_] = {option.text, option.enabled};
        if (gathered_ < debug_block.options.size())
            debug_block.options[gathered_] = debug_text(option.text, option.enabled);
        can_choose_ = can_choose_ || option.enabled;
    }
    return gathered_ == machine.option_count();
}

bool Conversation::ask(CellRect player) {
    box_.keep_clear(player);
    const std::span<MenuOption> offered = options_.first(std::exchange(gathered_, 0));
    debug_block.option_count = static_cast<uint16_t>(std::min(offered.size(), debug_block.options.size()));
    if (can_choose_) box_.ask(offered);
    return can_choose_;
}

void Conversation::answer(script::Machine& machine, script::ThreadId thread) const {
    const auto picked = static_cast<size_t>(box_.cursor());
    debug_block.option = static_cast<uint32_t>(machine.option(picked).id);
    ++debug_block.options_chosen;
    machine.choose(thread, picked);
}

void Conversation::ask_name(script::Machine& machine, script::StringVariable variable, int letters) {
    using enum format::EngineWord;
    const auto word = [&](format::EngineWord id) { return machine.word(static_cast<WordId>(id)); };
    close();
    name_machine_ = &machine;
    name_variable_ = variable;
    name_entry_.open(*panel_, {word(name_prompt), word(name_alphabet), word(name_delete), word(name_done)},
                     machine.string(variable), std::clamp(letters, 1, format::longest_name));
    debug_block.entering_name = true;
}

void Conversation::update(const Buttons& buttons) {
    had_drawn_much_ = std::exchange(has_drawn_much_, false);
    if (name_entry_.is_open()) {
        name_entry_.update(buttons);
        if (name_entry_.is_open()) return;
        name_machine_->assign(name_variable_, name_entry_.text());
        debug_block.entering_name = false;
    }
    if (!box_.is_waiting()) return;
    box_.update(buttons);
    has_drawn_much_ = panel_->has_large_commit();
    publish();
}

void Conversation::close() {
    gathered_ = 0;
    if (!box_.is_visible()) return;
    box_.close();
    portrait_.reset();
    debug_block.speaker = debug_block.said = {};
    publish();
}

void Conversation::add_portrait(SpriteRenderer& renderer, Point camera) {
    const std::optional<Point> centre = box_.portrait_centre();
    if (!portrait_ || !centre) return;
    const Position position{camera.x + centre->x, camera.y + centre->y};
    renderer.add({&position, 1}, {&*portrait_, 1});
}

void Conversation::publish() const {
    debug_block.text_open = box_.text_is_open();
    debug_block.text = box_.text_is_open() ? static_cast<uint16_t>(debug_block.line) : format::DebugBlock::no_text;
    debug_block.typing = box_.is_typing();
    debug_block.menu_open = box_.menu_is_open();
    debug_block.cursor = static_cast<uint8_t>(box_.cursor());
}

}  // namespace cw::story
