#pragma once

#include <gtest/gtest.h>

#include <string>

// The panic must name the line that this stands on.
#define EXPECT_PANIC(statement, message) \
    EXPECT_DEATH(statement, "_test.cpp:" + std::to_string(__LINE__) + ": " + (message))
