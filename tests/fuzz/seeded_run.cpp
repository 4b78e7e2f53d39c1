#include <gtest/gtest.h>

#include <random>

#include "tests/fuzz/fuzzer.hpp"

namespace cw::fuzz {
namespace {

void mutate(std::string& input, std::string_view donor, std::mt19937& random) {
    const size_t at = random() % (input.size() + 1);
    const size_t length = 1 + random() % 12;
    switch (random() % 4) {
        case 0: input.erase(at, length); break;
        case 1: input.insert(at, donor.substr(random() % (donor.size() + 1), length)); break;
        case 2: input.replace(at, 1, 1, static_cast<char>('0' + random() % 10)); break;
        default: input.replace(at, 1, 1, static_cast<char>(random()));
    }
}

TEST(Fuzzer, AcceptsItsSeeds) {
    for (const std::string& seed : seeds()) EXPECT_TRUE(run(seed)) << seed;
}

TEST(Fuzzer, SurvivesChangesToThem) {
    const std::vector<std::string> all = seeds();
    std::mt19937 random(1);
    for (size_t round = 0; round < 2000; ++round) {
        std::string input = all[round % all.size()];
        for (size_t changes = 1 + random() % 3; changes > 0; --changes)
            mutate(input, all[random() % all.size()], random);
        try {
            run(input);
        } catch (const std::exception& error) {
            FAIL() << error.what() << ", for the input " << testing::PrintToString(input);
        }
    }
}

}  // namespace
}  // namespace cw::fuzz
