// Worlds and calls that must not compile. CMakeLists.txt has the message for each.
#include <array>

#include "engine/ecs/world.hpp"

template <size_t Bytes>
struct Data {
    std::array<char, Bytes> bytes;
};

struct Owner {
    ~Owner();
};

using Small = cw::World<cw::Capacity<8>, Data<4>>;

void refused([[maybe_unused]] Small& world) {
#if defined(LARGE_COMPONENT)
    cw::World<cw::Capacity<8>, Data<257>> other;
#elif defined(COMPONENT_WITH_DESTRUCTOR)
    cw::World<cw::Capacity<8>, Owner> other;
#elif defined(IWRAM_OVERFLOW)
    cw::World<cw::Capacity<128>, Data<256>> other;
#elif defined(EWRAM_OVERFLOW)
    cw::World<cw::Capacity<1100>, cw::Pool<Data<256>, cw::Home::ewram>> other;
#elif defined(LARGE_CAPACITY)
    cw::World<cw::Capacity<4097>, Data<1>> other;
#elif defined(NO_CAPACITY)
    cw::World<Data<4>> other;
#elif defined(UNLISTED_TYPE)
    world.create(Data<8>{});
#elif defined(TYPE_TWICE)
    world.create(Data<4>{}, Data<4>{});
#elif defined(WRITING_TO_CONST)
    world.each<const Data<4>>([](Data<4>&) {});
#endif
}
