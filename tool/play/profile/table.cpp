#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "tool/play/profile/report.hpp"
#include "tool/support/figures.hpp"
#include "tool/support/printable.hpp"

namespace cw::tool::profile {
namespace {

// The indexes of those that took any cycles, the most first.
std::vector<size_t> ranking(std::span<const Cost> costs, size_t most = SIZE_MAX) {
    std::vector<size_t> order(costs.size());
    std::iota(order.begin(), order.end(), 0);
    std::erase_if(order, [&](size_t index) { return costs[index].cycles == 0; });
    std::ranges::stable_sort(order, std::greater(), [&](size_t index) { return costs[index].cycles; });
    order.resize(std::min(order.size(), most));
    return order;
}

int64_t busy_cycles(const Profile& profile) { return std::reduce(profile.calls.begin(), profile.calls.end()); }

std::string mean(int64_t cycles, const Profile& profile) { return grouped(cycles / std::ssize(profile.frames)); }

std::string totals_section(const Profile& profile) {
    std::vector<int> busy(profile.frames.size());
    std::ranges::transform(profile.frames, busy.begin(), &Frame::busy);
    std::ranges::sort(busy);
    std::string text = fmt::format("Cycles a frame, of {}, in frames {} to {}\n", grouped(cycles_per_frame),
                                   profile.frames.front().number, profile.frames.back().number);
    const auto row = [&](std::string_view name, int64_t cycles) {
        text += fmt::format("  {:<8}{:>10} {:>7}\n", name, grouped(cycles), percent(cycles, cycles_per_frame));
    };
    row("mean", busy_cycles(profile) / std::ssize(busy));
    row("median", busy[busy.size() / 2]);
    row("worst", busy.back());
    const auto dropped = std::ranges::count_if(profile.frames, &Frame::is_dropped);
    text += dropped == 0 ? "  No frame was dropped."
                         : fmt::format("  DROPPED {}, first frame {}. The longest work took {} cycles.",
                                       counted(dropped, "frame"),
                                       std::ranges::find_if(profile.frames, &Frame::is_dropped)->number,
                                       grouped(profile.longest_stretch));
    return text +
           fmt::format(" Starting up took {} cycles, which are not counted.\n", grouped(profile.start_up_cycles));
}

std::string systems_section(const Report& report) {
    const Profile& profile = report.profile;
    constexpr auto row = "{:>10} {:>7} {:>9} {:>9}  {:<9}  {}\n";
    std::string text = "Systems\n" + fmt::format(row, "mean", "share", "worst", "in frame", "phase", "system");
    for (const size_t index : ranking(profile.systems)) {
        const Cost& cost = profile.systems[index];
        const System& system = report.tree[static_cast<SystemId>(index)];
        text += fmt::format(row, mean(cost.cycles, profile), percent(cost.cycles, busy_cycles(profile)),
                            grouped(cost.most), cost.most_in, system.when, system.name);
    }
    return text;
}

std::vector<int64_t> cycles_with_callees(const Report& report) {
    std::vector<int64_t> totals(report.profile.functions.size());
    for (size_t index = 0; index < report.profile.calls.size(); ++index) {
        std::vector<FunctionId> chain = report.tree.chain_to(static_cast<CallId>(index));
        chain.push_back(report.tree[static_cast<CallId>(index)].function);
        std::ranges::sort(chain);
        chain.erase(std::ranges::unique(chain).begin(), chain.end());
        for (const FunctionId function : chain) totals[index_of(function)] += report.profile.calls[index];
    }
    return totals;
}

std::string functions_section(const Report& report, size_t most) {
    const Profile& profile = report.profile;
    const std::vector<int64_t> with_callees = cycles_with_callees(report);
    constexpr auto row = "{:>10} {:>7} {:>9} {:>9} {:>12}  {:<36}  {}";
    std::string text =
        "Functions\n" + fmt::format(row, "mean", "share", "worst", "in frame", "with callees", "function", "place");
    for (const size_t index : ranking(profile.functions, most)) {
        const Cost& cost = profile.functions[index];
        const Function& function = report.tree.code()[static_cast<FunctionId>(index)];
        text += '\n';
        text +=
            fmt::format(row, mean(cost.cycles, profile), percent(cost.cycles, busy_cycles(profile)), grouped(cost.most),
                        cost.most_in, mean(with_callees[index], profile), function.name, function.place);
        text.erase(text.find_last_not_of(' ') + 1);
    }
    return text + '\n';
}

// `owner` gives a Call's system or function.
template <class Id>
std::string largest_in(const DetailedFrame& frame, const CallTree& tree, Id Call::* owner, const auto& names) {
    constexpr size_t most = 3;
    std::vector<Cost> costs;
    for (const Span<CallId>& span : frame.calls) {
        const size_t index = index_of(tree[span.id].*owner);
        costs.resize(std::max(costs.size(), index + 1));
        costs[index].cycles += span.cycles;
    }
    std::vector<std::string> parts;
    for (const size_t index : ranking(costs, most))
        parts.push_back(fmt::format("{} {}", names[static_cast<Id>(index)].name, grouped(costs[index].cycles)));
    return fmt::to_string(fmt::join(parts, "; "));
}

std::string excerpt(std::string text) {
    constexpr size_t most_characters = 90;
    std::ranges::replace(text, '\n', ' ');
    const size_t bytes = bytes_of_characters(text, most_characters);
    return bytes < text.size() ? text.substr(0, bytes) + "..." : text;
}

std::string worst_frames_section(const Report& report) {
    std::string text = "Worst frames\n";
    const auto row = [&](std::string_view name, const std::string& value) {
        if (!value.empty()) text += fmt::format("    {:<10} {}\n", name, value);
    };
    for (const DetailedFrame& detail : report.profile.worst_frames) {
        const Frame& frame = report.profile.frames[detail.index];
        const Happenings& story = frame.happenings;
        text += fmt::format("  frame {}: {} cycles, {}{}\n", frame.number, grouped(frame.busy),
                            percent(frame.busy, cycles_per_frame), frame.is_dropped ? ", DROPPED" : "");
        if (frame.step) row("scenario", excerpt(report.steps[*frame.step]));
        row("map", story.map_before.empty() ? std::string(story.map)
                                            : fmt::format("{}, just entered from {}", story.map, story.map_before));
        row("script", excerpt(fmt::to_string(fmt::join(story.nodes, ", "))));
        row("line", excerpt(story.line));
        row("screen", std::string(story.screen));
        row("systems", largest_in(detail, report.tree, &Call::system, report.tree));
        row("functions", largest_in(detail, report.tree, &Call::function, report.tree.code()));
    }
    return text;
}

}  // namespace

std::string make_table(const Report& report, size_t most_functions) {
    std::vector<std::string> sections{totals_section(report.profile), systems_section(report)};
    if (most_functions > 0) sections.push_back(functions_section(report, most_functions));
    if (!report.profile.worst_frames.empty()) sections.push_back(worst_frames_section(report));
    sections.insert(sections.end(), {sprites_section(report), stack_section(report), memory_section(report)});
    return printable(fmt::to_string(fmt::join(sections, "\n")));
}

}  // namespace cw::tool::profile
