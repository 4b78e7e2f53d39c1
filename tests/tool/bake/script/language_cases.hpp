// Scripts and what they say, for the machine on the desktop and on the GBA.
#pragma once

#include <array>
#include <string_view>

namespace cw::test {

struct LanguageCase {
    std::string_view script;
    std::string_view story;
};

inline constexpr auto language_cases = std::to_array<LanguageCase>({
    {"{7 / 2} {1 / 3} {0.1 + 0.2} {2 - 5 * 2} {-(1 + 1)} {1 / 0} {0 / 0 == 0 / 0}",
     "3.5 0.33333334 0.3 -8 -2 Infinity False"},
    {"{7.5 % 2} {6.5 % 4} {-7 % 3} {16777215 + 2} {4096 * 4096 * 100} {100000 * 100000 - 1}",
     "0 2 -1 16777216 1.6777216E+09 1E+10"},
    {"{true or false and false} {true xor true} {not true == false} {1 < 2 == 2 gte 1}", "False False True True"},
    {"{round(2.5)} {round(3.5)} {round(-0.4)} {floor(-1.5)} {ceil(1.1)} {int(-1.9)} {decimal(2.25)}",
     "2 4 0 -2 2 -1 0.25"},
    {"{inc(1)} {inc(1.2)} {dec(1)} {dec(-1.2)} {min(1, 0.5)} {max(-1, -2)} {round_places(1.256, 2)}",
     "2 2 0 -2 0.5 -1 1.26"},
    {R"({string(1.5) + string(true)} {number("-2.5") * 2} {number(true) + 1} {bool("TRUE")} {bool(0)} {format_invariant(3)})",
     "1.5True -5 2 True False 3"},
    {R"({format("{0:F2}", 2 / 3)} {format("{0:N0} gold", 1234567)} {format("{0:D3}", -7)} {format("{0:P0}", 0.25)})",
     "0.67 1,234,567 gold -007 25%"},
    {R"({format("{{{0:0.0#}}}", 1.5)} {format("<{0}>", "a")} {format("{0:F1}", -0.01)})", "{1.5} <a> 0.0"},
    {"{dice(1)} {random_range(3, 3)} {random() < 1} {random_range_float(2, 2)}", "1 3 True 2"},
    {"<<set $x to 16777214>>\n<<set $x += 1>>\n{$x}\n<<set $x += 3>>\n{$x}\n<<set $x -= 4>>\n{$x}",
     "16777215|16777218|16777214"},
    {"<<set $x to 0.5>><<set $x += 1>><<if $x > 1>>over<<if $x < 2>>\n<<endif>>\n<<set $x to 0 / 0>><<if $x < "
     "1>>\nless\n<<elseif $x >= 1>>\nmore\n<<else>>\nneither\n<<endif>>",
     "over|neither"},
    {"<<set $s to \"b\">>\n<<set $s to \"a\" + ($s + \"c\") + $s>>\n<<set $s += $s>>\n{$s} {$s == \"abcbabcb\"} {$s != "
     "$s + \"\"}",
     "abcbabcb True False"},
    {"<<declare $n = 1>>\n<<declare $name = \"n\" + string($n)>>\n<<declare $twice = $name + \"-\" + $name>>\n{\"<\" + "
     "string($n) + $twice + $twice}",
     "<1n1-n1n1-n1"},
    {"<<set $who to \"Mae\">>\n{$who}: I have {2} [plural value={2} one=\"pie\" other=\"pies\"/].\n-> Give {$who} "
     "{1.5}\n-> Other {$who}",
     "Mae: I have 2 pies.|> Give Mae 1.5"},
    {R"([ordinal value={22} one="%st" two="%nd" few="%rd" other="%th"/] [ordinal value={1013} other="%th" one="%st" two="%nd" few="%rd"/] [plural value={1.5} one="a" other="100\% %"/])",
     "22nd 1013th 100% 1.5"},
    {R"([select value={true} true="yes" false="no"/] [select value={"x"} other="they" a="he"/] [select value={"x"} a="he"/] [select value={2} 2="two {1 + 1}"/])",
     "yes they x two 2"},
    {"A [wave/] B [b]c[/b] [i][u]d[/] [nomarkup][e][/nomarkup] \\[f\\] [x trimwhitespace=false/] g",
     "A B c d [e] [f]  g"},
    {"a[x trimwhitespace=true/] b [x trimwhitespace=False/] c[x/] d", "ab  c d"},
    {"[character name=\"Old Tom\"]Tom: [/character]Hello: there\nAt 10:30, then\n:)",
     "Old Tom: Hello: there|At 10:30, then|:)"},
    {"-> a <<if false>>\n-> b\n    one\n\n    two\n// a note\n-> c\n\n-> d\nend", "> b|one|two|> d|end"},
    {"<<set $n += 1>>\n-> first <<once>>\n    <<jump Start>>\n-> second <<once if $n > 1>>\n    <<jump Start>>\n-> "
     "third",
     "> first|> second|> third"},
    {"=> plain\n=> rich <<if true and true>>\n    body\n=> less <<if true>>\n=> never <<if false and false and false>>",
     "rich|body"},
    {"<<set $to to \"B\">>\n<<detour {$to}>>\n{visited_count($to)} {visited(\"Start\")} {has_any_content($to)}\n<<jump "
     "{\"C\" + string(1)}>>\n===\n"
     "title: B\nwhen: once\n---\nb\n===\ntitle: C1\n---\n{visited(\"Start\")}",
     "b|1 False False|True"},
    {"<<declare $last = \"\">>\n{visited($last)} {visited_count($last)} {has_any_content($last)}", "False 0 False"},
    {"<<set $n += 1>>\n<<set $most to max($most, dice(1.9))>>\n<<if $n < 30>>\n<<jump Start>>\n<<endif>>\n{$most}",
     "2"},
    {"<<detour A>>\nnot this\n===\ntitle: A\n---\n<<detour B>>\n===\ntitle: B\nwhen: always\n---\n<<jump C>>\n===\n"
     "title: C\n---\n{visited_count(\"Start\")}{visited_count(\"A\")}{visited_count(\"B\")}",
     "111"},
    {"<<set $depth += 1>>\n<<if $depth < 20>>\n<<detour Start>>\n<<set $back += 1>>\n<<if $back == 19>>\nall "
     "back\n<<endif>>\n<<endif>>",
     "all back"},
    {"<<enum Mood>>\n<<case Calm = \"calm\">>\n<<case Cross = \"very cross\">>\n<<endenum>>\n<<if $mood == "
     ".Calm>>\n<<set $mood to .Cross>>\n<<endif>>\n{$mood}",
     "very cross"},
    {"<<shake a>b \"c d\" {1 + 1} >>", "<<shake a>b \"c d\" 2>>"},
    {"<<set $名前 to \"ü\">>\n{$名前}", "ü"},
});

}  // namespace cw::test
