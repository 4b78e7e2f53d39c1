#include "tool/bake/bake_story.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/story/actor.hpp"
#include "tool/bake/mirrored_variables.hpp"
#include "tool/bake/rpg/bake_rpg.hpp"
#include "tool/bake/script_checks.hpp"
#include "tool/bake/zone_index.hpp"

namespace cw::tool {
namespace {

class StoryBaker {
public:
    StoryBaker(const Project& project, const yarn::CompiledScripts& scripts, const format::Cartridge& cartridge,
               RecordWriter& writer, Diagnostics& diagnostics)
        : project_(project), scripts_(scripts), cartridge_(cartridge), writer_(writer), diagnostics_(diagnostics) {}

    void bake_level(const Level& level, const LevelConditions& conditions, format::Level& record) {
        record.width = static_cast<uint16_t>(level.width);
        record.height = static_cast<uint16_t>(level.height);
        record.cell_width = static_cast<uint16_t>(level.cell_width);
        record.cell_height = static_cast<uint16_t>(level.cell_height);
        record.origin = level.origin;
        record.terrain.point_at(writer_.add_copy(level.terrain).data());
        record.patches.point_at(writer_.add_copy(level.patches));
        record.paths.point_at(writer_.add_copy(level.paths));
        record.conditions.point_at(writer_.add_copy(conditions.ids));
        record.layer_conditions.point_at(writer_.add_copy(conditions.layers));
        record.name.point_at(writer_.add_copy(level.name));
        record.enter = node(level.enter);
        record.sets_music = level.music_id.has_value();
        record.music = level.music_id.value_or(MusicId::none);

        std::ranges::transform(level.zones, writer_.fill(record.zones, level.zones.size()).begin(),
                               [&](const LevelZone& zone) {
                                   format::Zone baked = zone.record;
                                   baked.node = node(zone.node);
                                   return baked;
                               });
        index_zones(record, project_.names.names(), writer_);
        std::ranges::transform(level.actors, writer_.fill(record.actors, level.actors.size()).begin(),
                               [&](const LevelActor& actor) {
                                   format::Actor baked = actor.record;
                                   baked.talk = node(actor.talk);
                                   baked.notice = node(actor.notice);
                                   baked.script = node(actor.script);

                                   record.has_background_scripts |= baked.script != NodeId::none;
                                   record.has_lookouts |= baked.sight > 0;
                                   return baked;
                               });
        std::vector<story::Spawn> spawns;
        for (const format::Actor& actor : record.actors) spawns.push_back(spawn_of(actor, spawns.size(), level));
        record.spawns.point_at(writer_.add_copy(spawns).data());
    }

    void bake_settings(format::Story& story) {
        const Settings& settings = project_.settings;
        story.start = project_.start;
        story.new_game = node(settings.new_game);
        std::ranges::transform(settings.button_nodes, story.button_nodes.begin(),
                               [&](const auto& name) { return node(name); });
        if (settings.plays_first_node) story.new_game = story.button_nodes[index_of(Button::a)] = first_node();
        for (int button = 0; button < button_count; ++button) {
            if (story.button_nodes[button] != NodeId::none) story.bound_buttons |= bit_of(static_cast<Button>(button));
        }
        story.player_sheet = project_.player_sheet;
        story.walk_speed = settings.walk_speed;
        story.run_speed = settings.run_speed;
        story.warp_fade_frames = static_cast<uint8_t>(settings.warp_fade_frames);
        story.centre_small_maps = settings.centre_small_maps;
        story.actors_turn_to_talk = settings.actors_turn_to_talk;
        story.stand_when_still = settings.stand_when_still;
        std::ranges::transform(settings.items, writer_.fill(story.items, settings.items.size()).begin(),
                               &ItemSettings::record);
    }

private:
    story::Spawn spawn_of(const format::Actor& actor, size_t index, const Level& level) const {
        const Position feet = story::feet_at(actor.cell, {level.cell_width, level.cell_height});
        story::Spawn spawn{{.cell = actor.cell,
                            .from = actor.cell,
                            .index = static_cast<story::ActorIndex>(index),
                            .facing = actor.facing,
                            .is_present = true},
                           feet.x,
                           feet.y};
        spawn.actor.needs_setting_up =
            actor.movement != format::Movement::still || actor.when != format::When::always || actor.sight > 0;
        if (actor.sheet == SheetId::none || cartridge_.sheets[index_of(actor.sheet)].frames.empty()) return spawn;
        const format::Sheet& sheet = cartridge_.sheets[index_of(actor.sheet)];
        const auto& steps = cartridge_.animations[index_of(sheet.stand[index_of(actor.facing)])].steps;
        spawn.sprite = Sprite(sheet, actor.sheet, Anchor::feet, SpriteLayer::actors);
        spawn.sprite.set_frame(steps[0].frame);
        spawn.actor.needs_setting_up |= steps.size() > 1;
        return spawn;
    }

    NodeId node(const Placed<std::string>& name) {
        return name.value.empty() ? NodeId::none : scripts_.find_node(name, diagnostics_);
    }

    // Yarn's own rule: Start, if there is one.
    NodeId first_node() {
        const auto rank = [](const yarn::NodeOutline& outline) {
            return std::pair(outline.name != "Start", outline.place.offset);
        };
        if (!scripts_.nodes.empty())
            return static_cast<NodeId>(std::ranges::min_element(scripts_.nodes, {}, rank) - scripts_.nodes.begin());
        if (!diagnostics_.failed())
            diagnostics_.error(project_.scripts.scripts.front()->whole(), "the script has no node");
        return NodeId::none;
    }

    const Project& project_;
    const yarn::CompiledScripts& scripts_;
    const format::Cartridge& cartridge_;
    RecordWriter& writer_;
    Diagnostics& diagnostics_;
};

}  // namespace

const format::Story& bake_story(const Project& project, const yarn::CompiledScripts& scripts,
                                std::span<const LevelConditions> conditions, const format::Cartridge& cartridge,
                                RecordWriter& writer, Diagnostics& diagnostics) {
    auto& story = writer.add<format::Story>();
    StoryBaker baker(project, scripts, cartridge, writer, diagnostics);
    baker.bake_settings(story);
    for (size_t id = 0; format::Level& level : writer.fill(story.levels, project.maps.size())) {
        baker.bake_level(project.maps[id].level, conditions[id], level);
        ++id;
    }
    story.rpg.point_at(&bake_rpg(project.rpg, scripts, writer, diagnostics));
    story.destinations.point_at(writer.add_copy(project.destinations));
    story.portraits.point_at(writer.add_copy(project.portraits));
    for (size_t id = 0; format::String& name : writer.fill(story.names, project.names.size())) {
        name.point_at(writer.add_copy(project.names.names()[id++]));
    }
    const auto word_of = [](const yarn::StoredValue* value) { return value->offset / 4; };
    const auto [flags, numbers] = mirrored_variables(scripts);
    std::ranges::transform(flags, writer.fill(story.mirrored_flags, flags.size()).begin(), word_of);
    std::ranges::transform(numbers, writer.fill(story.mirrored_numbers, numbers.size()).begin(), word_of);
    check_scripts_against_maps(project, story, scripts, diagnostics);
    return story;
}

}  // namespace cw::tool
