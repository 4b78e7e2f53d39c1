#include "tool/play/profile/short_names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <filesystem>
#include <vector>

namespace cw::tool::profile {
namespace {

// Takes one that follows its length, or else gives nothing.
std::string_view take_name(std::string_view& mangled) {
    size_t length = 0;
    const auto [digits_end, error] = std::from_chars(mangled.begin(), mangled.end(), length);
    if (error != std::errc() || length > static_cast<size_t>(mangled.end() - digits_end)) return {};
    mangled = {digits_end + length, mangled.end()};
    return {digits_end, length};
}

// The names with which a mangled name begins, up to the first template arguments.
std::vector<std::string_view> leading_names(std::string_view mangled) {
    std::vector<std::string_view> names;
    if (!mangled.starts_with("_Z")) return names;
    mangled.remove_prefix(std::min(mangled.find_first_not_of("_ZNKVL"), mangled.size()));
    if (mangled.starts_with("St")) {
        names.emplace_back("std");
        mangled.remove_prefix(2);
    }
    for (;;) {
        if (mangled.starts_with('L')) mangled.remove_prefix(1);
        const std::string_view name = take_name(mangled);
        if (name.empty()) return names;
        if (name != "cw" && name != "detail" && !name.starts_with("_GLOBAL__N")) names.push_back(name);
    }
}

// Of ewram_zeros<Cells<Panel, 1>, Key> it is Panel.
std::string innermost_first_argument(std::string_view mangled) {
    std::string_view last;
    while (!mangled.empty() && mangled.front() != 'E' && mangled.front() != 'L') {
        if (const std::string_view name = take_name(mangled); !name.empty()) {
            last = name;
        } else {
            const size_t end = mangled.front() == 'S' ? mangled.find('_') : 0;  // S2_ stands for an earlier name
            mangled.remove_prefix(std::min(end, mangled.size() - 1) + 1);
        }
    }
    return std::string(last);
}

std::string last_two(const std::vector<std::string_view>& names) {
    return fmt::to_string(fmt::join(names.end() - std::min<ptrdiff_t>(std::ssize(names), 2), names.end(), "::"));
}

// Takes what follows the opening bracket.
std::string plain_arguments(std::string_view list) {
    constexpr size_t most = 3;
    std::vector<std::string_view> plain;
    int depth = 0;
    for (size_t begin = 0, at = 0; at < list.size() && depth >= 0; ++at) {
        depth += list[at] == '<' || list[at] == '(' ? 1 : list[at] == '>' || list[at] == ')' ? -1 : 0;
        if (depth >= 0 && (depth != 0 || list[at] != ',')) continue;
        std::string_view argument = list.substr(begin, at - begin);
        begin = at + 1;
        argument = argument.substr(0, argument.find_last_not_of(" &") + 1);
        if (argument.ends_with('>')) continue;
        argument.remove_prefix(argument.find_last_of(": ") + 1);
        const bool is_type = !argument.empty() && std::isupper(static_cast<unsigned char>(argument.front())) != 0;
        if (is_type && argument.find_first_of("*)") == std::string_view::npos) plain.push_back(argument);
    }
    return plain.empty() || plain.size() > most ? "" : fmt::format("<{}>", fmt::join(plain, ", "));
}

}  // namespace

std::string short_symbol_name(std::string_view mangled_name) {
    if (mangled_name.starts_with("_ZN2cw8platform11ewram_zerosI")) return innermost_first_argument(mangled_name);
    const std::vector<std::string_view> names = leading_names(mangled_name);
    return names.empty() ? std::string(mangled_name) : last_two(names);
}

std::string short_function_name(std::string_view name, std::string_view mangled_name) {
    std::vector<std::string_view> names = leading_names(mangled_name);
    if (name.starts_with("operator()") && (names.empty() || mangled_name.starts_with("_ZZ")))
        return names.empty() ? "lambda" : "lambda in " + last_two(names);
    const size_t bracket = name.find('<', name.starts_with("operator<") ? name.find_first_not_of("operator<") : 0);
    const std::string_view plain = name.substr(0, bracket);
    if (names.empty() || names.back() != plain) names.push_back(plain);
    return last_two(names) + (bracket == std::string_view::npos ? "" : plain_arguments(name.substr(bracket + 1)));
}

std::string short_place(std::string_view file, int line) {
    if (file.empty()) return {};
    const std::filesystem::path path = std::filesystem::path(file).lexically_normal();
    return fmt::format("{}:{}", (path.parent_path().filename() / path.filename()).string(), line);
}

}  // namespace cw::tool::profile
