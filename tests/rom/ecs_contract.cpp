#include "tests/engine/ecs/suite/contract.hpp"
#include "tests/engine/ecs/suite/model.hpp"

namespace {

cw::model::Trial<70> trial(1);

unsigned region_of(const void* address) { return reinterpret_cast<uintptr_t>(address) >> 24; }

[[gnu::noinline]] void data_and_code_lie_where_they_are_told() {
    constexpr unsigned ewram = 2;
    constexpr unsigned iwram = 3;
    using namespace cw::contract;
    Small world;
    const cw::Entity entity = world.create(Mass{}, Fuse{});
    CHECK_EQ(region_of(&world.get<Mass>(entity)), iwram);
    CHECK_EQ(region_of(&world.get<Fuse>(entity)), ewram);
    CHECK_EQ(region_of(&world.singleton<Journal>()), ewram);

    const void* code = nullptr;
    world.each<Mass>(cw::fast, [&](Mass& /*mass*/) { asm volatile("mov %0, pc" : "=r"(code)); });
    CHECK_EQ(region_of(code), iwram);
}

}  // namespace

int main() {
#define AS_ITEM(name) cw::contract::name,
    for (const auto run : {CW_CONTRACT_CASES(AS_ITEM)}) run();
    data_and_code_lie_where_they_are_told();
    trial.run(2000);
}
