// Random expressions, on the machine and by a plain evaluator.
#include <fmt/core.h>
#include <gtest/gtest.h>

#include <cmath>
#include <random>

#include "tests/fixtures/yarn_project.hpp"

namespace cw::test {
namespace {

template <class T>
struct Sample {
    std::string text;
    T value;
};

class ExpressionMaker {
public:
    static constexpr std::string_view declarations =
        "<<declare $i = 7>><<declare $f = -2.5>><<declare $big = 16777215>><<declare $t = true>><<declare $s = "
        "\"ab\">>\n";

    Sample<float> number(int depth) {
        if (depth == 0) {
            const Sample<float> leaves[]{{"$i", 7},  {"$f", -2.5F}, {"$big", 16777215}, {"0", 0},        {"1", 1},
                                         {"-3", -3}, {"0.1", 0.1F}, {"4097", 4097},     {"40000", 40000}};
            return leaves[below(9)];
        }
        const Sample a = number(below(depth));
        const Sample b = number(below(depth));
        const auto binary = [&](const char* sign, float value) {
            return Sample{fmt::format("({} {} {})", a.text, sign, b.text), flushed(value)};
        };
        const auto unary = [&](const char* name, float value) {
            return Sample{fmt::format("{}({})", name, a.text), flushed(value)};
        };
        const bool has_remainder = std::abs(a.value) < 1e9F && std::abs(b.value) < 1e9F && std::abs(b.value) > 0.5F;
        switch (below(12)) {
            case 0: return binary("-", a.value - b.value);
            case 1: return binary("*", a.value * b.value);
            case 2: return binary("/", a.value / b.value);
            case 3:
                return has_remainder ? binary("%", static_cast<float>(std::lrint(a.value) % std::lrint(b.value))) : a;
            case 4: return unary("-", -a.value);
            case 5: return unary("round", std::nearbyint(a.value));
            case 6: return unary("floor", std::floor(a.value));
            case 7: return unary("ceil", std::ceil(a.value));
            case 8: return unary("decimal", a.value - std::trunc(a.value));
            default: return binary("+", a.value + b.value);
        }
    }

    Sample<bool> truth(int depth) {
        if (depth == 0) return below(2) == 0 ? Sample{"$t", true} : Sample{"false", false};
        const auto binary = [](const auto& a, const char* sign, const auto& b, bool value) {
            return Sample{fmt::format("({} {} {})", a.text, sign, b.text), value};
        };
        const Sample x = number(below(depth));
        const Sample y = number(below(depth));
        const Sample p = truth(below(depth));
        const Sample q = truth(below(depth));
        const Sample s = string(below(depth));
        const Sample t = string(below(depth));
        switch (below(11)) {
            case 0: return binary(x, "<", y, x.value < y.value);
            case 1: return binary(x, "<=", y, x.value <= y.value);
            case 2: return binary(x, ">", y, x.value > y.value);
            case 3: return binary(x, ">=", y, x.value >= y.value);
            case 4: return binary(x, "==", y, x.value == y.value);
            case 5: return binary(x, "!=", y, x.value != y.value);
            case 6: return binary(p, "and", q, p.value && q.value);
            case 7: return binary(p, "or", q, p.value || q.value);
            case 8: return binary(p, "xor", q, p.value != q.value);
            case 9: return binary(s, "!=", t, s.value != t.value);
            default: return {"not " + p.text, !p.value};
        }
    }

    Sample<std::string> string(int depth) {
        if (depth == 0) return below(2) == 0 ? Sample<std::string>{"$s", "ab"} : Sample<std::string>{"\"c\"", "c"};
        if (below(3) == 0) {
            const Sample inner = truth(below(depth));
            return {fmt::format("string({})", inner.text), inner.value ? "True" : "False"};
        }
        const Sample a = string(below(depth));
        const Sample b = string(below(depth));
        return {fmt::format("({} + {})", a.text, b.text), a.value + b.value};
    }

private:
    int below(int limit) { return static_cast<int>(random_() % limit); }
    static float flushed(float value) { return value == 0 || std::fpclassify(value) == FP_SUBNORMAL ? 0 : value; }

    std::mt19937 random_{1};
};

TEST(YarnExpressions, GiveWhatAPlainEvaluatorGives) {
    ExpressionMaker maker;
    for (int round = 0; round < 3000; ++round) {
        const Sample number = maker.number(1 + round % 6);
        const Sample truth = maker.truth(1 + round % 5);
        const Sample string = maker.string(1 + round % 5);
        const std::string script =
            fmt::format("{0}<<set $n to {1}>>\n{{$n}} {{{2}}} {{{3}}}\n<<if {2}>>\nyes\n<<else>>\nno\n<<endif>>",
                        ExpressionMaker::declarations, number.text, truth.text, string.text);
        ASSERT_EQ(YarnProject(script).play(),
                  fmt::format("{} {} {}|{}", tool::yarn::to_text(number.value), tool::yarn::to_text(truth.value),
                              string.value, truth.value ? "yes" : "no"))
            << script;
    }
}

}  // namespace
}  // namespace cw::test
