// The whole story game, for a World to take in:
//
//   using World = cw::World<cw::story::Components, MyComponent>;
//   World world;
//   int main() {
//       cw::story::start(world);
//       cw::run<cw::Schedule<cw::story::Systems<World>, cw::In<cw::Phase::update, my_system>>>(world);
//   }
#pragma once

#include "engine/audio/systems.hpp"
#include "engine/format/assets.hpp"
#include "engine/input/systems.hpp"
#include "engine/story/systems.hpp"

namespace cw::story {

// It has room for the actors only. A game with entities of its own gives a larger Capacity after it.
using Components =
    cw::Components<Capacity<cast_size>, SpriteComponents, MapComponents, AudioComponents, Animator, Step, Lookout,
                   Pool<Actor, Home::ewram>, Pool<Emote, Home::ewram>, Singleton<Buttons>, Singleton<Fade>,
                   Singleton<Director>, Singleton<CameraRig>, Singleton<Scenery>, Singleton<Entities, Home::ewram>,
                   Singleton<Stage>, Singleton<Occupancy, Home::ewram>, Singleton<Steering, Home::ewram>,
                   Singleton<Backstage, Home::ewram>, Singleton<Panel, Home::ewram>>;

template <class World>
using Systems = Schedule<
    In<Phase::input, read_buttons<World>>, In<Phase::script, run_scripts<World>>,
    In<Phase::update, control_player<World>, update_dialogue<World>>,
    In<Phase::movement, move_actors<World>, watch_for_player<World>, animate_sprites<World>, carry_emotes<World>>,
    In<Phase::camera, aim_camera<World>>, In<Phase::draw, draw<World>>,
    In<Phase::commit, commit_audio<World>, commit_sprites<World, SpriteOrder::by_height>, commit<World, Panel>,
       commit<World, Fade>, commit<World, TileMapView>>>;

template <class World, class... Bindings>
class WorldHost final : public BoundHost<World, Bindings...> {
public:
    script::Result call(HostId function, const script::Arguments& arguments) override {
        if (function >= HostId::first_external) return this->call_external(function, arguments);
        return this->world().template singleton<Director>().call(static_cast<format::Function>(function), arguments);
    }
};

// Starts a new game from the cartridge. Call it once. With `fast`, a map's actors are made by code in IWRAM.
// The Bindings are a Bind for each of the game's own commands and functions.
template <class... Bindings, ecs::Pace How, class World>
void start(ecs::PaceWord<How> /*pace*/, World& world, Caller caller = {}) {
    const format::Cartridge& assets = cartridge();
    if (assets.signature != format::Cartridge::expected_signature || !assets.story) {
        panic(caller,
              "this program has no story: give game.toml a `start`, and add it with `cartwright build --runtime`");
    }
    static constinit WorldCast<World, How> cast;
    static constinit WorldHost<World, Bindings...> host;
    cast.attach(world);
    host.attach(world, *assets.program, caller);

    auto& stage = world.template singleton<Stage>();
    auto& scenery = world.template singleton<Scenery>();
    auto& panel = world.template singleton<Panel>();
    panel.set_style(*assets.text);
    stage.open(*assets.story, cast, world.template singleton<Occupancy>());
    scenery.open(world.template singleton<TileMapView>(), world.template singleton<Fade>(),
                 assets.story->warp_fade_frames);
    world.template singleton<Director>().start_game(
        {&stage, &world.template singleton<Steering>(), &world.template singleton<Backstage>(),
         &world.template singleton<CameraRig>(), &scenery, &world.template singleton<Camera>(),
         &world.template singleton<Buttons>(), &world.template singleton<Audio>()},
        host, panel);
}

template <class... Bindings, class World>
void start(World& world, Caller caller = {}) {
    start<Bindings...>(ecs::PaceWord<ecs::Pace::plain>{}, world, caller);
}

}  // namespace cw::story
