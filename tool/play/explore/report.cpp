#include <fmt/format.h>

#include <algorithm>

#include "tool/play/explore/explore.hpp"
#include "tool/support/printable.hpp"

namespace cw::tool::explore {
namespace {

std::string place_before(const Remark& remark) {
    return remark.place.file != nullptr ? describe(remark.place) + ": " : "";
}

std::string counted(size_t count, std::string_view one, std::string_view many) {
    return fmt::format("{} {}", count, count == 1 ? one : many);
}

class Report {
public:
    explicit Report(const Findings& findings) : findings_(findings) {
        for (const Fault& fault : findings.dead_ends)
            add_fault(fault, "dead end",
                      fault.is_sure ? "no ending can be reached after the player "
                                    : "perhaps no ending can be reached after the player ");
        for (const Fault& fault : findings.crashes) add_fault(fault, "crash", "the game stops ");
        add_list(findings.unreached, !findings.has_seen_all ? "not reached in what was searched"
                                     : findings.may_go_on   ? "never reached before an ending"
                                                            : "never reached");
        add_list(findings.undecided, "undecided");
        add_summary();
    }

    std::string text() && { return std::move(text_); }

private:
    template <class... Values>
    void line(fmt::format_string<Values...> pattern, Values&&... values) {
        text_ += printable(fmt::format(pattern, std::forward<Values>(values)...));
        text_ += '\n';
    }

    void add_fault(const Fault& fault, std::string_view kind, std::string_view lead) {
        line("{}{}{}: {}{}", place_before(fault.cause), fault.is_sure ? "" : "possible ", kind, lead,
             fault.cause.value);
        if (!fault.changes.empty()) line("  That changes {}.", list_names(fault.changes));
        if (!fault.way.empty()) line("  {} from a new game:", fault.is_shortest ? "The shortest way" : "One way");
        for (size_t index = 0, number = 1; index < fault.way.size(); ++number) {
            const Remark& step = fault.way[index];
            const size_t first = index;
            while (index < fault.way.size() && fault.way[index].value == step.value) ++index;
            line("  {:3}. {}{}{}", number, step.value,
                 index - first > 1 ? fmt::format(", {} times", index - first) : "",
                 step.place.file != nullptr ? fmt::format("  ({})", describe(step.place)) : "");
        }
        line("");
    }

    void add_list(const std::vector<Remark>& remarks, std::string_view kind) {
        for (const Remark& remark : remarks) line("{}{}: {}", place_before(remark), kind, remark.value);
        if (!remarks.empty()) line("");
    }

    void add_summary() {
        using enum Findings::Ending;
        line(
            "Searched {} state{}.",
            findings_.states < 1e12 ? fmt::format("{:.0f}", findings_.states) : fmt::format("{:.1e}", findings_.states),
            findings_.states == 1 ? "" : "s");
        for (const std::string& assumption : findings_.assumptions) line("The search takes it that {}.", assumption);
        switch (findings_.ending) {
            case not_written:
                line("The game cannot be finished: no script has an <<ending>>.");
                return line(
                    "Put that command where the story is over, and explore will look for dead ends on the way.");
            case unreachable: return line("The game cannot be finished: no <<ending>> can be reached.");
            case undecided: line("It is undecided whether the game can be finished."); break;
            case reached:
                line("The game can be finished{}.",
                     findings_.was_played ? ", and was played to its ending on the ROM" : "");
        }
        const auto sure = static_cast<size_t>(std::ranges::count_if(findings_.dead_ends, &Fault::is_sure));
        if (sure > 0) {
            line("It has {}{}.", counted(sure, "dead end", "dead ends"),
                 findings_.rules_out_other_dead_ends ? "" : ", and it is undecided whether it has more");
        } else {
            line("{}", findings_.rules_out_other_dead_ends ? "It has no dead end."
                                                           : "It is undecided whether it has a dead end.");
        }
        const auto crashes = static_cast<size_t>(std::ranges::count_if(findings_.crashes, &Fault::is_sure));
        if (crashes > 0) line("It can crash in {}.", counted(crashes, "place", "places"));
    }

    const Findings& findings_;
    std::string text_;
};

}  // namespace

std::string report_of(const Findings& findings) { return Report(findings).text(); }

}  // namespace cw::tool::explore
