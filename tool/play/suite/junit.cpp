#include "tool/play/suite/junit.hpp"

#include <fmt/core.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <array>
#include <pugixml.hpp>
#include <sstream>

namespace cw::tool {
namespace {

using Verdict = JunitCase::Verdict;

// XML has no way to write most control characters, U+FFFE, U+FFFF or stray bytes, and a reader refuses the whole file.
std::string fit_for_xml(std::string_view text) {
    constexpr char16_t control_pictures = 0x2400;
    constexpr char16_t replacement = 0xFFFD;
    icu::UnicodeString units = icu::UnicodeString::fromUTF8(text);
    for (int32_t index = 0; index < units.length(); ++index) {
        const char16_t unit = units[index];
        if (unit < ' ' && unit != '\n' && unit != '\t') units.setCharAt(index, control_pictures | unit);
        if (unit > replacement) units.setCharAt(index, replacement);
    }
    std::string result;
    return units.toUTF8String(result);
}

void set_attribute(pugi::xml_node element, const char* name, std::string_view text) {
    element.append_attribute(name) = fit_for_xml(text).c_str();
}

void set_time(pugi::xml_node element, std::chrono::duration<double> time) {
    set_attribute(element, "time", fmt::format("{:.3f}", time.count()));
}

void add_case(pugi::xml_node suite, std::string_view suite_name, const JunitCase& test) {
    pugi::xml_node element = suite.append_child("testcase");
    set_attribute(element, "name", test.name);
    set_attribute(element, "classname", suite_name);
    if (!test.file.empty()) set_attribute(element, "file", test.file.string());
    set_time(element, test.time);
    if (test.verdict == Verdict::passed) return;

    constexpr std::array verdict_names{"", "failure", "error", "skipped"};
    const pugi::xml_node verdict = element.append_child(verdict_names[static_cast<size_t>(test.verdict)]);
    set_attribute(verdict, "message", test.cause);
    if (!test.details.empty()) verdict.text() = fit_for_xml(test.details).c_str();
    if (test.screenshot.empty()) return;
    // Jenkins and GitLab show a picture that is named so.
    element.append_child("system-out").text() =
        fit_for_xml(fmt::format("[[ATTACHMENT|{}]]", test.screenshot.string())).c_str();
}

}  // namespace

std::string junit_xml(std::string_view suite_name, std::span<const JunitCase> cases) {
    pugi::xml_document document;
    pugi::xml_node declaration = document.append_child(pugi::node_declaration);
    declaration.append_attribute("version") = "1.0";
    declaration.append_attribute("encoding") = "UTF-8";
    pugi::xml_node root = document.append_child("testsuites");
    pugi::xml_node suite = root.append_child("testsuite");

    const auto count = [&](Verdict verdict) { return std::ranges::count(cases, verdict, &JunitCase::verdict); };
    std::chrono::duration<double> time{};
    for (const JunitCase& test : cases) {
        add_case(suite, suite_name, test);
        time += test.time;
    }
    for (pugi::xml_node element : {root, suite}) {
        set_attribute(element, "name", suite_name);
        element.append_attribute("tests") = cases.size();
        element.append_attribute("failures") = count(Verdict::failed);
        element.append_attribute("errors") = count(Verdict::could_not_run);
        set_time(element, time);
    }
    suite.append_attribute("skipped") = count(Verdict::skipped);

    std::ostringstream text;
    document.save(text, "  ");
    return text.str();
}

}  // namespace cw::tool
