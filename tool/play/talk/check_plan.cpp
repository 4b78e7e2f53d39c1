#include <fmt/core.h>

#include "tool/play/talk/plan.hpp"

namespace cw::tool::yarn {
namespace {

using script::Event;

// The engine keeps a speaker apart from the text, and so not the spaces around the colon.
std::string without_spaces_at_colon(std::string text) {
    const size_t colon = text.find(':');
    if (colon == std::string::npos) return text;
    text.erase(colon + 1, text.find_first_not_of(' ', colon + 1) - colon - 1);
    const size_t start = colon == 0 ? 0 : text.find_last_not_of(' ', colon - 1) + 1;
    return text.erase(start, colon - start);
}

class PlanChecker {
public:
    PlanChecker(Dialogue& dialogue, NodeId start, Diagnostics& diagnostics)
        : dialogue_(dialogue), start_(start), diagnostics_(diagnostics) {
        dialogue_.machine().set_saliency(format::Saliency::best_least_recently_seen);
        dialogue_.start(start_);
    }

    // Throws ScriptFault if the dialogue does something else.
    void follow(const PlanStep& step) {
        using enum PlanStep::Kind;
        switch (step.kind) {
            case line:
                expect(Event::line);
                if (step.text && without_spaces_at_colon(*step.text) != without_spaces_at_colon(dialogue_.line()))
                    fail(Event::line);
                return;
            case command:
                expect(Event::command);
                if (step.text != dialogue_.command()) fail(Event::command);
                return;
            case option: return check_option(step);
            case select: return choose(step.number);
            case stop: return expect(Event::finished);
            case set:
                if (dialogue_.set(*step.text, step.value)) return;
                throw ScriptFault(fmt::format("the scripts have no variable {} that can hold this", *step.text));
            case saliency: return dialogue_.machine().set_saliency(static_cast<format::Saliency>(step.number));
            case node: return restart(dialogue_.scripts().find_node({*step.text, step.place}, diagnostics_));
            case new_run: return restart(start_);
        }
    }

private:
    [[noreturn]] void fail(Event event) const {
        if (event == Event::line) throw ScriptFault(fmt::format("the script says `{}`", dialogue_.line()));
        if (event == Event::command)
            throw ScriptFault(fmt::format("the script gives the command `{}`", dialogue_.command()));
        if (event == Event::finished) throw ScriptFault("the script has ended");
        std::string options;
        for (size_t index = 0; index < dialogue_.machine().option_count(); ++index) {
            options += fmt::format("{}`{}`{}", index == 0 ? "" : ", ", dialogue_.option(index),
                                   dialogue_.machine().option(index).enabled ? "" : " [disabled]");
        }
        throw ScriptFault("the script offers " + options);
    }

    void expect(Event wanted) {
        const Event event = options_checked_ ? Event::options : dialogue_.next();
        if (event != wanted) fail(event);
        if (event == Event::options && !options_checked_) options_checked_ = 0;
    }

    void check_option(const PlanStep& step) {
        expect(Event::options);
        const size_t index = (*options_checked_)++;
        const script::Machine& machine = dialogue_.machine();
        if (index >= machine.option_count() || step.text != dialogue_.option(index) ||
            step.is_disabled == machine.option(index).enabled)
            fail(Event::options);
    }

    void choose(size_t number) {
        expect(Event::options);
        const size_t count = dialogue_.machine().option_count();
        if (*options_checked_ != count || number > count) fail(Event::options);
        dialogue_.choose(number == 0 ? std::nullopt : std::optional(number - 1));
        options_checked_.reset();
    }

    void restart(NodeId node) {
        options_checked_.reset();
        if (node != NodeId::none) dialogue_.start(node);
    }

    Dialogue& dialogue_;
    NodeId start_;
    Diagnostics& diagnostics_;
    std::optional<size_t> options_checked_;  // while some are on offer
};

}  // namespace

void check_plan(const std::vector<PlanStep>& plan, Dialogue& dialogue, NodeId start, Diagnostics& diagnostics) {
    PlanChecker checker(dialogue, start, diagnostics);
    for (const PlanStep& step : plan) {
        try {
            checker.follow(step);
        } catch (const ScriptFault& fault) {
            diagnostics.error(step.place, fmt::format("at this step, {}", fault.what()));
        }
        if (diagnostics.failed()) return;
    }
}

}  // namespace cw::tool::yarn
