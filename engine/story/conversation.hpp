#pragma once

#include <span>

#include "engine/format/story.hpp"
#include "engine/script/machine.hpp"
#include "engine/story/dialogue_box.hpp"
#include "engine/story/name_entry.hpp"
#include "engine/video/sprites/renderer.hpp"

namespace cw::story {

// Puts a script's lines and options in the dialogue box, with the speaker's portrait.
class Conversation {
public:
    // `options` has room for the program's most.
    void open(const format::Story& story, Panel& panel, std::span<MenuOption> options);

    void say(const script::Line& line, bool at_top);
    // Call it each tick until it gives true: a long list takes several.
    bool gather_options(const script::Machine& machine);
    // Then this. It gives false, and shows nothing, if no option may be chosen.
    bool ask(CellRect player);
    // Gives the machine the option that the player has picked.
    void answer(script::Machine& machine, script::ThreadId thread) const;
    void ask_name(script::Machine& machine, script::StringVariable variable, int letters);
    void update(const Buttons& buttons);
    void close();
    void set_speed(int letters_per_second) { box_.set_speed(letters_per_second); }

    // After update(): this frame has drawn much, or began by committing much.
    bool is_busy() const { return has_drawn_much_ || had_drawn_much_; }
    bool is_asking_name() const { return name_entry_.is_open(); }
    const DialogueBox& box() const { return box_; }

    // For use within SpriteRenderer::draw.
    void add_portrait(SpriteRenderer& renderer, Point camera);

private:
    void publish() const;

    const format::Story* story_ = nullptr;
    std::span<MenuOption> options_;
    size_t gathered_ = 0;
    bool can_choose_ = false;
    bool has_drawn_much_ = false;
    bool had_drawn_much_ = false;  // in the tick before
    Panel* panel_ = nullptr;
    DialogueBox box_;
    NameEntry name_entry_;
    script::Machine* name_machine_ = nullptr;
    script::StringVariable name_variable_;
    std::optional<Sprite> portrait_;
};

}  // namespace cw::story
