#include "engine/platform/desktop/console.hpp"

// clang-format off
#include <mgba/flags.h>  // first: the layout of mCore depends on it
// clang-format on

#include <mgba-util/vfs.h>
#include <mgba/core/core.h>
#include <mgba/core/log.h>
#include <mgba/core/timing.h>
#include <mgba/gba/core.h>
#include <mgba/internal/arm/arm.h>

#include <cstdio>
#include <system_error>
#include <utility>

#include "engine/platform/desktop/shared_library.hpp"

namespace cw::platform::desktop {
namespace {

struct Mgba {
    SharedLibrary library{CW_MGBA_LIBRARY, "libmgba-dev"};
    // NOLINTBEGIN(readability-identifier-naming)
    CW_IMPORT(GBACoreCreate);
    CW_IMPORT(mCoreConfigDeinit);
    CW_IMPORT(mCoreConfigSetValue);
    CW_IMPORT(mCoreInitConfig);
    CW_IMPORT(mCoreTakeScreenshotVF);
    CW_IMPORT(mLogCategoryById);
    CW_IMPORT(mLogSetDefaultLogger);
    CW_IMPORT(mTimingCurrentTime);
    CW_IMPORT(VFileFromMemory);
    CW_IMPORT(VFileMemChunk);
    CW_IMPORT(VFileOpen);
    // NOLINTEND(readability-identifier-naming)
    int game_log = mLogCategoryById("gba.debug");
};

const Mgba& mgba() {
    static const Mgba functions;
    return functions;
}

// libmgba's callbacks carry no context of ours.
thread_local Console* running = nullptr;

// It wraps, so only differences mean anything.
uint32_t clock_of(const mCore* core) { return static_cast<uint32_t>(mgba().mTimingCurrentTime(core->timing)); }

void destroy(mCore* core) {
    mgba().mCoreConfigDeinit(&core->config);
    core->deinit(core);
}

}  // namespace

struct Callbacks {
    static void on_log(mLogger* /*logger*/, int category, mLogLevel level, const char* format, va_list values) {
        if (running == nullptr) return;
        Console::Message kind = Console::Message::invalid_access;
        if (category == mgba().game_log) {
            kind = level <= mLOG_ERROR ? Console::Message::panic : Console::Message::log;
        } else if (level != mLOG_GAME_ERROR && level != mLOG_FATAL &&
                   !std::string_view(format).starts_with("Illegal opcode")) {
            return;
        }
        std::array<char, 257> line{};
        std::vsnprintf(line.data(), line.size(), format, values);
        running->listener_(kind, line.data());
    }

    static void on_sound(mAVStream* /*stream*/, int16_t left, int16_t right) {
        constexpr int step = 192;  // of an 8-bit sample, as libmgba scales it
        if (running != nullptr)
            running->sound_.push_back({static_cast<int8_t>(left / step), static_cast<int8_t>(right / step)});
    }

    // A halted CPU spends all its time in here, so counting needs no single steps.
    static void process_events(ARMCore* cpu) {
        Console& console = *running;
        if (cpu->halted == 0) return console.process_events_(cpu);
        const uint32_t before = clock_of(console.core_);
        console.process_events_(cpu);
        console.halted_cycles_ += static_cast<int>(clock_of(console.core_) - before);
    }
};

Console::Console(std::span<const uint8_t> rom, std::span<uint8_t, largest_save> save, Listener listener)
    : core_(mgba().GBACoreCreate()), listener_(std::move(listener)) {
    static mLogger logger{Callbacks::on_log, nullptr};
    mgba().mLogSetDefaultLogger(&logger);

    core_->init(core_);
    mgba().mCoreInitConfig(core_, nullptr);
    mgba().mCoreConfigSetValue(&core_->config, "idleOptimization", "ignore");
    core_->opts.volume = 256;
    core_->loadConfig(core_, &core_->config);
    core_->setVideoBuffer(core_, screen_.data(), screen_width);

    constexpr size_t header_bytes = 192;
    VFile* file = mgba().VFileMemChunk(rom.data(), rom.size());
    if (rom.size() < header_bytes || !core_->isROM(file) || !core_->loadROM(core_, file)) {
        file->close(file);
        destroy(core_);
        throw std::runtime_error("this is not a GBA ROM");
    }
    core_->loadSave(core_, mgba().VFileFromMemory(save.data(), save.size()));
    static mAVStream stream{.postAudioFrame = Callbacks::on_sound};
    core_->setAVStream(core_, &stream);
    core_->reset(core_);
    process_events_ = std::exchange(static_cast<ARMCore*>(core_->cpu)->irqh.processEvents, Callbacks::process_events);
}

Console::~Console() { destroy(core_); }

Console::Cycles Console::run_frame(uint16_t buttons) {
    running = this;
    halted_cycles_ = 0;
    sound_.clear();
    const uint32_t start = clock_of(core_);
    core_->setKeys(core_, buttons);
    core_->runFrame(core_);
    running = nullptr;
    return {static_cast<int>(clock_of(core_) - start) - halted_cycles_, halted_cycles_};
}

void Console::run_instruction() {
    running = this;
    sound_.clear();
    core_->step(core_);
    running = nullptr;
}

void Console::patch_rom(uint32_t address, uint32_t word) { core_->rawWrite32(core_, address, -1, word); }

void Console::write_png(const char* path) const {
    VFile* file = mgba().VFileOpen(path, O_WRONLY | O_CREAT | O_TRUNC);
    const bool written = file != nullptr && mgba().mCoreTakeScreenshotVF(core_, file);
    const int cause = errno;
    if (file != nullptr) file->close(file);
    if (!written) throw std::system_error(cause, std::generic_category(), "cannot write \"" + std::string(path) + '"');
}

uint32_t Console::read(uint32_t address, Width width) const {
    switch (width) {
        case Width::byte: return core_->busRead8(core_, address);
        case Width::half: return core_->busRead16(core_, address);
        default: return core_->busRead32(core_, address);
    }
}

void Console::write(uint32_t address, Width width, uint32_t value) {
    switch (width) {
        case Width::byte: return core_->busWrite8(core_, address, static_cast<uint8_t>(value));
        case Width::half: return core_->busWrite16(core_, address, static_cast<uint16_t>(value));
        default: return core_->busWrite32(core_, address, value);
    }
}

}  // namespace cw::platform::desktop
