// A game's own Yarn commands and functions, bound to plain C++ functions and checked against game.toml's types.
#pragma once

#include <concepts>
#include <utility>

#include "engine/core/panic.hpp"
#include "engine/ecs/entity.hpp"
#include "engine/format/commands.hpp"
#include "engine/format/declarations.hpp"
#include "engine/script/host.hpp"

namespace cw::story {

class Director;
struct Entities;

// Gives one of assets::commands or assets::functions its C++. `Function` takes the world, then the declared parameters.
// With an `IsDone`, a `bool (World&)`, the script waits after the command until that holds. It is asked once a frame.
template <class External, auto Function, auto IsDone = nullptr>
struct Bind {
    using Bound = External;
    static constexpr auto function = Function;
    static constexpr auto is_done = IsDone;
    static constexpr bool waits = !std::is_null_pointer_v<decltype(IsDone)>;
};

// What the director asks of the game.
class Host : public script::Host {
public:
    // Carries out one of the game's own commands, and gives whether the script must wait for it.
    virtual bool perform(HostId command, const script::Arguments& arguments) = 0;
    virtual bool is_done(HostId command) = 0;
    // What perform() would give.
    virtual bool waits_after(HostId command) const = 0;

    // While the game's C++ is serving a script, no other script or condition may run.
    bool is_serving() const { return is_serving_; }

protected:
    ~Host() = default;  // NOLINT(bugprone-derived-method-shadowing-base-method): the base has the same name

    bool is_serving_ = false;
};

namespace externals {

template <class T, class World>
T argument(World& world, const script::Arguments& arguments, size_t index) {
    if constexpr (std::is_same_v<T, Entity>) {
        const auto name = static_cast<NameId>(arguments.integer(index));
        return world.template singleton<Entities>().of(world.template singleton<Director>().find_actor(name));
    }
    if constexpr (std::is_same_v<T, Cell>)
        return world.template singleton<Director>().find_place(format::Spot(arguments.integer(index)));
    if constexpr (std::is_enum_v<T>) return static_cast<T>(arguments.integer(index));
    if constexpr (std::is_same_v<T, int>) return arguments.integer(index);
    if constexpr (std::is_same_v<T, bool>) return arguments.boolean(index);
    if constexpr (std::is_same_v<T, script::Number>) return arguments.number(index);
    if constexpr (std::is_same_v<T, std::string_view>) return arguments.string(index);
}

template <class Given, class Declared>
concept Into = std::same_as<Declared, Given> || (std::same_as<Declared, script::Number> && std::same_as<Given, int>) ||
               (std::same_as<Declared, std::string_view> && std::same_as<Given, const char*>);

// Parameters must match exactly, or a bool would take a number without a word.
template <class World, class... Parameters>
struct Exactly {
    template <class Result>
    static Result result_of(Result (*)(World&, Parameters...));
};

template <class Binding, class World, class... Parameters>
script::Result call(World& world, const script::Arguments& arguments, ecs::List<Parameters...> /*types*/) {
    using Gives = typename Binding::Bound::Gives;
    static_assert(
        requires { requires Into<decltype(Exactly<World, Parameters...>::result_of(+Binding::function)), Gives>; },
        "the function does not match game.toml: it must take World&, then the declared parameters, and give the "
        "declared type");
    static_assert(
        !Binding::waits || (std::is_void_v<Gives> && std::is_invocable_r_v<bool, decltype(Binding::is_done), World&>),
        "only a command can wait, and for a `bool (World&)`");
    return [&]<size_t... Index>(std::index_sequence<Index...>) -> script::Result {
        if constexpr (std::is_void_v<Gives>) {
            Binding::function(world, argument<Parameters>(world, arguments, Index)...);
            return Binding::waits;
        } else {
            return Binding::function(world, argument<Parameters>(world, arguments, Index)...);
        }
    }(std::index_sequence_for<Parameters...>{});
}

template <class Binding, class World>
bool is_done(World& world) {
    if constexpr (Binding::waits) return Binding::is_done(world);
    return true;
}

template <class External, class... Bindings>
constexpr void expect_one_binding() {
    static_assert((0 + ... + int{std::is_same_v<External, typename Bindings::Bound>}) == 1,
                  "each command and function with `cpp = true` needs one Bind in story::start<...>");
}

template <class Binding>
constexpr bool answers_to(HostId id) {
    return index_of(id) == index_of(HostId::first_external) + Binding::Bound::index;
}

}  // namespace externals

template <class World, class... Bindings>
class BoundHost : public Host {
public:
    // It panics for a declaration that the compiler has not seen, as when assets.hpp is not included.
    void attach(World& world, const format::Program& program, Caller caller) {
        []<class... Declared>(ecs::List<Declared...>) {
            (externals::expect_one_binding<Declared, Bindings...>(), ...);
        }(typename script::Declared<World>::Externals{});
        if (program.externals.size() > sizeof...(Bindings)) {
            panic(caller, "game.toml leaves \"{}\" to C++: include assets.hpp, and give story::start a Bind for it",
                  program.externals[sizeof...(Bindings)].view());
        }
        world_ = &world;
    }

    bool perform(HostId command, const script::Arguments& arguments) final {
        return call_external(command, arguments).word != 0;
    }

    bool waits_after([[maybe_unused]] HostId command) const final {
        return (... || (externals::answers_to<Bindings>(command) && Bindings::waits));
    }

    bool is_done([[maybe_unused]] HostId command) final {
        is_serving_ = true;
        const bool result =
            (... || (externals::answers_to<Bindings>(command) && externals::is_done<Bindings>(*world_)));
        is_serving_ = false;
        return result;
    }

protected:
    ~BoundHost() = default;

    World& world() const { return *world_; }

    script::Result call_external([[maybe_unused]] HostId id, [[maybe_unused]] const script::Arguments& arguments) {
        script::Result result;
        is_serving_ = true;
        ((externals::answers_to<Bindings>(id)
              ? void(result = externals::call<Bindings>(*world_, arguments, typename Bindings::Bound::Takes{}))
              : void()),
         ...);
        is_serving_ = false;
        return result;
    }

private:
    World* world_ = nullptr;
};

}  // namespace cw::story
