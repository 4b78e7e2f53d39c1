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
#include <mgba/internal/gba/gba.h>

#include <algorithm>
#include <cstdio>
#include <stdexcept>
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

void trace_events(mCore* core, Tracer& tracer) {
    using enum Activity::Kind;
    constexpr int entering_cycles = 2;
    auto* cpu = static_cast<ARMCore*>(core->cpu);
    const bool was_halted = cpu->halted != 0;
    const int32_t old_address = cpu->gprs[ARM_PC];
    const uint32_t before = clock_of(core);
    cpu->irqh.processEvents(cpu);
    const auto cycles = static_cast<int>(clock_of(core) - before);
    const bool was_interrupted = cpu->gprs[ARM_PC] != old_address;
    const int entering = was_interrupted && !was_halted ? std::min(cycles, entering_cycles) : 0;
    if (cycles > entering) tracer.note({was_halted ? halt : dma, cycles - entering});
    if (was_interrupted) tracer.note({interrupt_entry, entering});
}

// As mCore::runFrame, but an instruction at a time. Events run apart from instructions, to tell a DMA from its cause.
void trace_frame(mCore* core, Tracer& tracer) {
    using enum Activity::Kind;
    constexpr uint32_t bios_end = 0x4000;
    constexpr uint32_t return_from_interrupt = 0xE25E'F004;  // subs pc, lr, #4
    auto* cpu = static_cast<ARMCore*>(core->cpu);
    for (const auto frame = core->frameCounter(core); core->frameCounter(core) == frame; trace_events(core, tracer)) {
        while (cpu->halted == 0 && cpu->cycles < cpu->nextEvent) {
            const uint32_t address = cpu->gprs[ARM_PC] - (cpu->executionMode == MODE_THUMB ? 2 : 4);
            const bool returns = address < bios_end && cpu->prefetch[0] == return_from_interrupt;
            const auto link = static_cast<uint32_t>(cpu->gprs[ARM_LR]);
            const int32_t before = cpu->cycles;
            core->step(core);
            tracer.note({returns ? interrupt_return : instruction, cpu->cycles - before, address, link,
                         static_cast<uint32_t>(cpu->gprs[ARM_SP])});
        }
    }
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

Console::Cycles Console::run_frame(uint16_t buttons, Tracer* tracer) {
    running = this;
    halted_cycles_ = 0;
    sound_.clear();
    const uint32_t start = clock_of(core_);
    core_->setKeys(core_, buttons);
    if (tracer != nullptr) {
        trace_frame(core_, *tracer);
    } else {
        core_->runFrame(core_);
    }
    running = nullptr;
    return {static_cast<int>(clock_of(core_) - start) - halted_cycles_, halted_cycles_};
}

void Console::skip_drawing_next_frame() { static_cast<GBA*>(core_->board)->video.frameskipCounter = 1; }

void Console::save_state(std::vector<std::byte>& state) const {
    state.resize(core_->stateSize(core_));
    core_->saveState(core_, state.data());
}

void Console::load_state(std::span<const std::byte> state) {
    if (state.size() != core_->stateSize(core_) || !core_->loadState(core_, state.data()))
        throw std::runtime_error("the emulator cannot go on from this state");
}

void Console::run_instruction(uint16_t buttons) {
    running = this;
    sound_.clear();
    core_->setKeys(core_, buttons);
    core_->step(core_);
    running = nullptr;
}

uint16_t Console::peek(uint32_t address) const { return static_cast<uint16_t>(core_->rawRead16(core_, address, -1)); }

void Console::patch_rom(uint32_t address, uint32_t word) { core_->rawWrite32(core_, address, -1, word); }

std::string Console::screen_as_png() const {
    VFile* file = mgba().VFileMemChunk(nullptr, 0);
    mgba().mCoreTakeScreenshotVF(core_, file);
    std::string png(file->size(file), '\0');
    file->seek(file, 0, SEEK_SET);
    file->read(file, png.data(), png.size());
    file->close(file);
    if (png.empty()) throw std::runtime_error("this libmgba cannot write a PNG");
    return png;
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
