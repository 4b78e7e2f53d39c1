# What every desktop user of the engine needs, the tool and the tests too: the hardware as plain memory.
target_sources(cartwright_engine PRIVATE hardware.cpp)
target_sources(cartwright_engine_sanitized PRIVATE hardware.cpp)

# What a desktop game needs besides: frames and buttons.
add_library(cartwright_platform INTERFACE)
