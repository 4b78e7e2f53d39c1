// The place and the values that a Start asks for, in the author's names.
#pragma once

#include "tool/play/live/start.hpp"

namespace cw::tool::live {

// From "NAME=VALUE", the whole of `argument`. The value is read as the type that the name has.
std::optional<Setting> read_setting(const SourceFile& argument, const scenario::StoryNames& names,
                                    Diagnostics& diagnostics);

// False after reporting all that this game cannot start with.
bool check_start(const Start& start, const scenario::StoryNames& names, Diagnostics& diagnostics);

// Whether that is the place which `at` names.
bool is_at(const Name& at, const scenario::StoryNames& names, MapId map, Cell cell);

// The start has passed that check.
void apply_changes(const Start& start, const scenario::StoryNames& names, GameState& state);

}  // namespace cw::tool::live
