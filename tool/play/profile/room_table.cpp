#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "tool/bake/record_writer.hpp"
#include "tool/play/profile/report.hpp"
#include "tool/play/profile/short_names.hpp"
#include "tool/support/figures.hpp"

namespace cw::tool::profile {
namespace {

std::string usage_row(std::string_view name, int64_t used, int64_t limit, std::string_view unit,
                      std::string_view note) {
    std::string row = fmt::format("  {:<20}{:>10} of {:<16} {:>6}  {}", name, grouped(used),
                                  fmt::format("{} {}", grouped(limit), unit), percent(used, limit), note);
    return row.erase(row.find_last_not_of(' ') + 1) + '\n';
}

std::string peak_row(std::string_view name, const Peak& peak, std::string_view unit = {}, std::string_view more = {}) {
    return usage_row(name, peak.used, peak.limit, unit,
                     peak.used == 0 ? "" : fmt::format("in frame {}{}", peak.frame, more));
}

// What lies in the memory that has this top byte of the address.
std::string largest_symbols(const Report& report, uint32_t region) {
    constexpr size_t most = 4;
    std::vector<Symbol> symbols;
    std::ranges::copy_if(report.subject.code.symbols, std::back_inserter(symbols),
                         [&](const Symbol& symbol) { return symbol.range.begin >> 24 == region; });
    std::ranges::stable_sort(symbols, std::greater(), [](const Symbol& symbol) { return symbol.range.size(); });
    std::vector<std::string> parts(std::min(most, symbols.size()));
    for (size_t index = 0; index < parts.size(); ++index) {
        const Symbol& symbol = symbols[index];
        parts[index] = symbol.is_code
                           ? fmt::format("code of {}", report.tree.code().name_of_routine(symbol.range.begin))
                           : short_symbol_name(symbol.name);
        parts[index] += fmt::format(" ({})", grouped(symbol.range.size()));
    }
    return parts.empty() ? "" : fmt::format("    largest: {}\n", fmt::join(parts, "; "));
}

std::string chain_lines(const CallTree& tree, CallId call) {
    constexpr size_t widest = 110;
    std::string text;
    std::string line;
    for (const FunctionId function : tree.chain_to(call)) {
        const std::string& name = tree.code()[function].name;
        if (!line.empty() && line.size() + name.size() > widest)
            text += fmt::format("   {}\n", std::exchange(line, {}));
        line += fmt::format("{} {}", text.empty() && line.empty() ? "" : " >", name);
    }
    return line.empty() ? text : fmt::format("{}   {}\n", text, line);
}

}  // namespace

std::string sprites_section(const Report& report) {
    const ScanlinePeaks& peaks = report.profile.scanlines;
    std::string text = "Sprites\n" + peak_row("on the screen", report.profile.sprites);
    if (report.profile.sprites.used == 0) return text;
    text += peak_row("on one scanline", peaks.cycles, "cycles",
                     fmt::format(": {} on line {}", counted(peaks.sprites_there, "sprite"), peaks.line));

    constexpr size_t band = 16;
    std::string lines = "  from scanline       ";
    std::string sprites = "  most sprites        ";
    std::string cycles = "  most cycles         ";
    for (size_t first = 0; first < peaks.lines.size(); first += band) {
        const auto within = std::span(peaks.lines).subspan(first, band);
        lines += fmt::format("{:>7}", first);
        sprites += fmt::format("{:>7}", std::ranges::max(within, {}, &ScanlineUse::sprites).sprites);
        cycles += fmt::format("{:>7}", grouped(std::ranges::max(within, {}, &ScanlineUse::cycles).cycles));
    }
    text += fmt::format("{}\n{}\n{}\n", lines, sprites, cycles);
    if (peaks.overloaded_frames == 0) return text;
    return text +
           fmt::format("  In {} a scanline was OVERLOADED: the console leaves out the sprites at the back there.\n",
                       counted(peaks.overloaded_frames, "frame"));
}

std::string stack_section(const Report& report) {
    const StackPeaks& stack = report.profile.stack;
    std::string text =
        "Stack\n" + peak_row("deepest", stack.program, "bytes") + chain_lines(report.tree, stack.deepest);
    if (const int unlucky = stack.outside_interrupts + stack.by_an_interrupt; unlucky > stack.program.used)
        text +=
            usage_row("at worst", unlucky, stack.program.limit, "bytes", "if an interrupt comes at the deepest call");
    if (stack.interrupts.used > 0) text += peak_row("interrupts' own", stack.interrupts, "bytes");
    return text;
}

std::string memory_section(const Report& report) {
    const auto row = [](std::string_view name, size_t used, size_t size, const std::string& note) {
        return usage_row(name, static_cast<int64_t>(used), static_cast<int64_t>(size), "bytes", note);
    };
    const auto of_which = [](size_t bytes, std::string_view what) {
        return bytes == 0 ? "" : fmt::format("{} of {}", grouped(static_cast<int64_t>(bytes)), what);
    };
    const Subject& subject = report.subject;
    const size_t rom_bytes = subject.rom->bytes().size();
    std::string text = "Memory\n";
    if (const std::optional<Runtime>& runtime = subject.runtime) {
        size_t code_bytes = 0;
        for (const Symbol& symbol : subject.code.symbols)
            code_bytes += symbol.is_code && symbol.range.begin >> 24 == 3 ? symbol.range.size() : 0;
        text += row("IWRAM", runtime->iwram_used, runtime->iwram_size, of_which(code_bytes, "compiled code"));
        text += largest_symbols(report, 3);
        text += row("EWRAM", runtime->ewram_used + report.script_bytes, runtime->ewram_size,
                    of_which(report.script_bytes, "the scripts' and menus'"));
        text += largest_symbols(report, 2);
    }
    text += row("ROM", rom_bytes, largest_rom,
                subject.runtime ? of_which(rom_bytes - subject.runtime->image.size(), "assets") : "");
    const Profile& profile = report.profile;
    return text + peak_row("backgrounds shown", profile.background_memory, "bytes") +
           peak_row("sprites shown", profile.sprite_memory, "bytes") +
           peak_row("background palettes", profile.background_palettes) +
           peak_row("sprite palettes", profile.sprite_palettes);
}

}  // namespace cw::tool::profile
