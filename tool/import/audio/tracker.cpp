#include "tool/import/audio/tracker.hpp"

#include <fmt/core.h>

#include <cstdlib>

#include "engine/platform/desktop/shared_library.hpp"

namespace cw::tool::audio {
namespace {

struct Xmp {
    platform::desktop::SharedLibrary library{"libxmp.so.4", "libxmp4"};
    CW_IMPORT(xmp_create_context);
    CW_IMPORT(xmp_free_context);
    CW_IMPORT(xmp_get_frame_info);
    CW_IMPORT(xmp_get_module_info);
    CW_IMPORT(xmp_load_module_from_memory);
    CW_IMPORT(xmp_play_frame);
    CW_IMPORT(xmp_set_player);
    CW_IMPORT(xmp_start_player);
};

const Xmp& xmp() {
    static const Xmp functions;
    return functions;
}

std::mutex tracker_turn;

// A MOD's channels are otherwise on one side only, and the console's own speaker plays just the left.
constexpr int mod_separation_percent = 50;

void refuse_module_length(double seconds) {
    if (seconds <= longest_minutes * 60) return;
    throw Fault(fmt::format("the module plays for more than {} minutes", longest_minutes), "cut it into shorter ones");
}

}  // namespace

Tracker::Tracker(std::string_view bytes, int rate, int interpolation)
    : turn_(tracker_turn), context_(xmp().xmp_create_context(), xmp().xmp_free_context) {
    xmp_context context = context_.get();
    xmp().xmp_set_player(context, XMP_PLAYER_DEFPAN, mod_separation_percent);
    if (bytes.empty() || xmp().xmp_load_module_from_memory(context, bytes.data(), std::ssize(bytes)) != 0 ||
        xmp().xmp_start_player(context, rate, 0) != 0) {
        throw Fault("this is not a module, or it is damaged", "save it again as MOD, XM, S3M or IT");
    }
    xmp().xmp_set_player(context, XMP_PLAYER_AMP, 0);
    xmp().xmp_set_player(context, XMP_PLAYER_MIX, 100);
    xmp().xmp_set_player(context, XMP_PLAYER_INTERP, interpolation);
    std::srand(1);
    xmp_module_info info{};
    xmp().xmp_get_module_info(context, &info);
    module_ = info.mod;
    refuse_module_length(info.seq_data[0].duration / 1000.0);
}

bool Tracker::play_tick(int rounds) {
    if (xmp().xmp_play_frame(context_.get()) != 0) return false;
    xmp().xmp_get_frame_info(context_.get(), &tick_);
    const size_t first_visit = first_visits_.try_emplace({tick_.pos, tick_.row}, ticks_).first->second;
    if (tick_.loop_count > 0 && !loop_) {
        loop_ = {first_visit < ticks_ ? first_visit : 0, ticks_};
        seconds_ = 0;
    }
    ++ticks_;
    seconds_ += tick_.frame_time / 1e6;
    if (tick_.loop_count < rounds) refuse_module_length(seconds_);
    return tick_.loop_count < rounds;
}

}  // namespace cw::tool::audio
