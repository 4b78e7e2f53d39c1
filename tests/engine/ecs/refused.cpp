// Worlds and calls that must not compile. CMakeLists.txt has the message for each.
#include <array>

#include "engine/ecs/schedule.hpp"
#include "engine/ecs/world.hpp"
#include "engine/motion/collision.hpp"
#include "engine/motion/hierarchy.hpp"

template <size_t Bytes>
struct Data {
    std::array<char, Bytes> bytes;
};

struct Owner {
    ~Owner();
};

struct HookOfNothing {
    void operator()() const;
};

using Small = cw::World<cw::Capacity<8>, Data<4>, cw::Singleton<Data<2>>>;

void of_nothing();

void refused([[maybe_unused]] Small& world) {
#if defined(LARGE_COMPONENT)
    cw::World<cw::Capacity<8>, Data<257>> other;
#elif defined(COMPONENT_WITH_DESTRUCTOR)
    cw::World<cw::Capacity<8>, Owner> other;
#elif defined(IWRAM_OVERFLOW)
    cw::World<cw::Capacity<128>, Data<256>> other;
#elif defined(TOO_MANY_ENTITIES)
    cw::World<cw::Capacity<4096>, cw::Pool<Data<1>, cw::Home::ewram>> other;
#elif defined(EWRAM_OVERFLOW)
    cw::World<cw::Capacity<1100>, cw::Pool<Data<256>, cw::Home::ewram>> other;
#elif defined(LARGE_CAPACITY)
    cw::World<cw::Capacity<4097>, Data<1>> other;
#elif defined(NO_CAPACITY)
    cw::World<Data<4>> other;
#elif defined(UNLISTED_TYPE)
    world.create(Data<8>{});
#elif defined(UNLISTED_IN_GET)
    world.get<Data<8>>({}) = {};
#elif defined(UNLISTED_SINGLETON)
    world.singleton<Data<8>>() = {};
#elif defined(SINGLETON_AS_COMPONENT)
    world.remove<Data<2>>({});
#elif defined(COMPONENT_AS_SINGLETON)
    world.singleton<Data<4>>() = {};
#elif defined(REFERENCE_TERM)
    world.each<Data<4>&>([](Data<4>&) {});
#elif defined(OPTIONAL_SPAN)
    world.each_span<cw::Optional<Data<4>>>([](auto) {});
#elif defined(WRONG_SYSTEM)
    cw::run<cw::In<cw::Phase::update, of_nothing>>(world);
#elif defined(WRONG_HOOK)
    cw::World<cw::Capacity<8>, cw::OnRemove<Data<4>, HookOfNothing>>().clear();
#elif defined(WRONG_RESPONSE)
    cw::on_touch<Small, Data<4>, Data<4>, of_nothing>(world);
#elif defined(NO_HIERARCHY)
    cw::attach(world, {}, {});
#elif defined(TYPE_TWICE)
    world.create(Data<4>{}, Data<4>{});
#elif defined(WRITING_TO_CONST)
    world.each<const Data<4>>([](Data<4>&) {});
#endif
}
