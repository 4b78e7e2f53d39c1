#include "tool/bake/cpp/link.hpp"

#include <fmt/core.h>

#include <cstring>
#include <set>

namespace cw::tool {
namespace {

// From "cw_name.commands.ring._bool" to "commands.ring".
std::string subject_of(std::string_view symbol) {
    symbol.remove_prefix(symbol.find('.') + 1);
    return std::string(symbol.substr(0, symbol.rfind('.')));
}

std::string spelled_in_cpp(std::string subject) {
    if (const size_t dot = subject.find('.'); dot != std::string::npos) subject.replace(dot, 1, "::");
    return "assets::" + subject;
}

}  // namespace

void link_runtime(Runtime& runtime, std::span<const CppName> names, Diagnostics& diagnostics) {
    const auto refuse = [&](const std::string& subject, std::string_view fault) {
        diagnostics.error({}, fmt::format("the runtime does not fit this game: {} {}", spelled_in_cpp(subject), fault),
                          "compile the game's C++ again");
    };
    std::map<std::string, const CppName*> unmatched;
    for (const CppName& name : names) {
        const auto [entry, is_new] = unmatched.emplace(subject_of(name.symbol()), &name);
        if (!is_new) entry->second = nullptr;
    }

    std::set<std::string> renumbered;  // one new sprite moves all that follow it
    for (const auto& [symbol, value] : runtime.symbols) {
        if (!symbol.starts_with(noted_symbol_start) && !symbol.starts_with(linked_symbol_start)) continue;
        const std::string subject = subject_of(symbol);
        const auto entry = unmatched.extract(subject);
        const CppName* name = entry ? entry.mapped() : nullptr;
        if (name == nullptr) {
            refuse(subject, entry ? "could now mean two things" : "is no longer in the game");
        } else if (name->symbol() != symbol) {
            refuse(subject, "now has another type");
        } else if (name->kind != CppName::Kind::linked) {
            if (name->value != value && renumbered.insert(name->space).second)
                refuse(subject, fmt::format("was number {} of its kind, and is now number {}", value, name->value));
        } else if (const size_t offset = value - rom_address; offset + sizeof name->value <= runtime.image.size()) {
            std::memcpy(&runtime.image[offset], &name->value, sizeof name->value);
        } else {
            refuse(subject, "lies outside its ROM");
        }
    }
    for (const auto& [subject, name] : unmatched) {
        if (name != nullptr && name->kind == CppName::Kind::external) refuse(subject, "is new to it");
    }
}

}  // namespace cw::tool
