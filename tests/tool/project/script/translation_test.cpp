#include <gmock/gmock.h>
#include <unicode/numberformatter.h>
#include <unicode/plurrule.h>

#include <memory>
#include <random>

#include "engine/script/number_text.hpp"
#include "tests/fixtures/yarn_project.hpp"
#include "tool/project/script/locale.hpp"
#include "tool/project/script/translation_file.hpp"

namespace cw::test {
namespace {

using namespace tool::yarn;

constexpr std::string_view shop = R"(<<set $n to 22>>
Mae: {$n} [plural value={$n} one="pie" other="pies"/] for {"Tom"} #line:pies
Careful now #line:careful
Careful now #shadow:careful
{21} [plural value={21} one="cat" other="cats"/] #line:cats
-> Yes #line:yes)";

TEST(Translation, UsesTheLanguagesOwnRulesAndFallsBackWithTheOriginals) {
    YarnProject project(shop);
    project.with_translation("ru.csv",
                             "id,text\nline:pies,\"Мэй: {2}, [plural value={0} one=\"\"% пирог\"\" few=\"\"% "
                             "пирога\"\" many=\"\"% пирогов\"\"/]\"\nline:careful,Внимание: тихо\nline:yes,Да\n");
    project.with_translation("ja.csv", "id;text\r\nline:pies;メイ：{0}\r\n")
        .with_translation("de.csv", "id\ttext\nline:pies\t{0}, bitte\n");
    EXPECT_EQ(project.play(), "Mae: 22 pies for Tom|Careful now|Careful now|21 cats|> Yes");
    EXPECT_EQ(project.play(LanguageId{1}), "Мэй: Tom, 22 пирога|Внимание: тихо|Внимание: тихо|21 cats|> Да");
    EXPECT_THAT(project.play(LanguageId{2}), testing::StartsWith("メイ: 22|"));
    EXPECT_THAT(project.play(LanguageId{3}), testing::StartsWith("Mae: 22, bitte|"));
    EXPECT_EQ((*project.compile().program)->languages[1].name.view(), "Русский");
}

TEST(Translation, TheLanguageCanChangeWhileAScriptRuns) {
    YarnProject project("One #line:1\nTwo #line:2");
    project.host.words = {{"done", "Done"}, {"back", "Back"}};
    project.with_translation("en.csv", "id,text\nengine:back,Return\n")
        .with_translation("fr.csv", "id,text\nline:1,Un\nline:2,Deux\nengine:done,Fini\n");
    Dialogue dialogue(project.compile());
    dialogue.start(NodeId{0});
    dialogue.next();
    EXPECT_EQ(std::pair(dialogue.line(), dialogue.machine().word(WordId{1})),
              std::pair(std::string("One"), std::string_view("Return")));
    dialogue.machine().set_language(LanguageId{1});
    dialogue.next();
    EXPECT_EQ(std::pair(dialogue.line(), dialogue.machine().word(WordId{0})),
              std::pair(std::string("Deux"), std::string_view("Fini")));
    EXPECT_THAT(project.sources.languages(), testing::ElementsAre("en", "fr"));
}

TEST(Translation, FaultsPointIntoTheFile) {
    const std::pair<std::string, std::string_view> cases[]{
        {"id,text\nline:1,Il y a {1}\n", "2:15: this stands for no value of the original line"},
        {"id,text\nline:1,Oui, non\n", "2:13: this row has more cells than there are columns"},
        {"id,text\nline:1,a\nline:1,b\n", "3:1: an earlier row has the id line:1"},
        {"id,text\nline:1,#NAME?\n", "2:8: a spreadsheet has taken this text for a formula"},
        {"id,text\nline:1,a \"b\"\n", "2:10: a quote is out of place here"},
        {"id,text\nline:1,\"a\n", "the quote that starts the next cell is never closed"},
        {"key,value\n", "1:1: the first row must name the columns"},
        {"id,text\nengine:got,Reçu\n", "2:12: this must have the same parts in braces as the original"},
        {"id,text,lock\nline:1,a,0badf00d\n", "of 2 texts, 1 have no translation and 1 have changed"},
        {"id,text,lock\nline:1,a,\nengine:got,{item},0badf00d\n", "0 have no translation and 1 have changed"},
        {"id,text\nline:1,[select value={0} other=“un”/]\n",
         "2:32: expected a value after the =, not \"“\" -- use straight"},
        {"id,text\nline:1,[select value={0} other=« un »/]\n", "use straight quotes"},
    };
    for (const auto& [csv, fault] : cases) {
        YarnProject project("There are {1} #line:1");
        project.host.words = {{"got", "Got {item}"}};
        EXPECT_THAT(project.with_translation("fr.csv", csv).faults(), testing::HasSubstr(fault));
    }
    EXPECT_THAT(YarnProject("").with_translation("French.csv", "").faults(),
                testing::HasSubstr("\"French\" is not a language's code"));
}

TEST(Translation, YarnInATextThatIsNoScriptDrawsAWarning) {
    for (const char* text : {"{$name}", "[red]Key[/red]"}) {
        YarnProject project("");
        project.host.words = {{"name", text}};
        EXPECT_THAT(project.faults(), testing::HasSubstr("this text is shown as it is written"));
    }
}

TEST(Translation, AStaleTextWithNoValuesIsShownAndSoIsOneWithYarnSpinnersLock) {
    YarnProject project("One {1} #line:1\nTwo {2} #line:2");
    project.with_translation("fr.csv", "id,text,lock\nline:1,Un,0badf00d\nline:2,Deux {0}," + lock_of("Two {0}"));
    EXPECT_EQ(project.play(LanguageId{1}), "Un|Deux 2");
}

TEST(Translation, ALockIsTheStartOfTheSha256) { EXPECT_EQ(lock_of("abc"), "ba7816bf"); }

TEST(PluralRules, TheTableGivesWhatIcuGives) {
    std::mt19937 random(1);
    for (const char* language : {"en", "fr", "ru", "pl", "ar", "cy", "lv", "lt", "hr", "is", "it", "az", "br", "ga",
                                 "he", "ja", "pt-BR", "sl", "ro"}) {
        for (const Counting counting : {Counting::cardinal, Counting::ordinal}) {
            const format::PluralRule rule = plural_rule_of(language, counting);
            UErrorCode status = U_ZERO_ERROR;
            const std::unique_ptr<icu::PluralRules> rules(icu::PluralRules::forLocale(
                language, counting == Counting::ordinal ? UPLURAL_TYPE_ORDINAL : UPLURAL_TYPE_CARDINAL, status));
            for (int round = 0; round < 400; ++round) {
                const auto digits = static_cast<double>(random() % (round % 2 == 0 ? 130 : 16'000));
                const double scales[]{1, 1, 1000, 1001, 10, 100};
                const size_t scale = random() % (counting == Counting::ordinal ? 4 : 6);
                const double value = scale < 4 ? digits * scales[scale] : digits / scales[scale];
                std::string wanted;
                rules->select(icu::number::NumberFormatter::withLocale("en").formatDouble(value, status), status)
                    .toUTF8String(wanted);
                const format::PluralForm form =
                    rule.forms.at(script::plural_class(script::Number::of(static_cast<float>(value))));
                ASSERT_EQ(plural_form_names.at(static_cast<size_t>(form)), wanted) << language << " " << value;
            }
        }
    }
}

}  // namespace
}  // namespace cw::test
