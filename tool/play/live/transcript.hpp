// Writes scenes as steps in the author's names wherever playing those gives the same state, and elsewhere as frames.
#pragma once

#include "tool/play/live/recorder.hpp"

namespace cw::tool::live {

// The steps that follow the outset's own, with expectations. Nothing if not even the frames end as the scenes did.
// The release carries state, and the last scene has ended.
std::optional<StepTexts> transcribe(const std::shared_ptr<const Release>& release, const Outset& outset,
                                    std::span<const Scene> scenes);

}  // namespace cw::tool::live
