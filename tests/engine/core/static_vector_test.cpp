#include "engine/core/static_vector.hpp"

#include <gmock/gmock.h>

#include <vector>

namespace cw {
namespace {

TEST(StaticVector, KeepsItsOrder) {
    StaticVector<int, 6> numbers{1, 2, 3, 4, 5};
    numbers.push_back(6);
    EXPECT_EQ(*numbers.erase(numbers.begin()), 2);
    numbers.erase_if([](int number) { return number == 4; });
    numbers.pop_back();
    EXPECT_THAT(std::vector(numbers.begin(), numbers.end()), testing::ElementsAre(2, 3, 5));
    EXPECT_EQ(numbers.front() * numbers[1] * numbers.back(), 30);
}

TEST(StaticVector, StopsAtItsEnds) {
    StaticVector<int, 1> numbers;
    EXPECT_DEATH(numbers.pop_back(), "static_vector_test.cpp.*there is no item -1");
    EXPECT_TRUE(numbers.try_push_back(1));
    EXPECT_FALSE(numbers.try_push_back(2));
    EXPECT_DEATH(numbers.push_back(2), "static_vector_test.cpp.*full at 1");
    EXPECT_DEATH(numbers[1] = 0, "static_vector_test.cpp.*there is no item 1");
}

}  // namespace
}  // namespace cw
