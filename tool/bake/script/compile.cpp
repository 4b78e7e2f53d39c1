#include "tool/bake/script/compile.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>

#include "tool/bake/script/generator.hpp"
#include "tool/support/spelling.hpp"

namespace cw::tool::yarn {
namespace {

void collect_texts(const std::vector<Piece>& pieces, std::string& texts) {
    for (const Piece& piece : pieces) {
        texts += piece.text;
        for (const Piece::Variant& variant : piece.variants) collect_texts(variant.pieces, texts);
    }
}

ShownTexts shown_texts(const LanguageTexts& language, const LanguageTexts& original, const CheckedScripts& scripts) {
    ShownTexts shown{language.code, scripts.shown_strings};
    shown.texts.insert(shown.texts.end(), language.words.begin(), language.words.end());
    for (size_t line = 0; line < language.lines.size(); ++line) {
        const auto& [wording, place] = language.lines[line] ? *language.lines[line] : *original.lines[line];
        std::string& texts = shown.texts.emplace_back("", place).value;
        collect_texts(wording.speaker, texts);
        collect_texts(wording.text, texts);
    }
    shown.texts.push_back(language.name);  // last, since it stands in no cell that a message could point at
    return shown;
}

std::vector<PortraitId> find_portraits(const CheckedScripts& scripts, const LanguageTexts& original,
                                       const ScriptHost& host) {
    std::vector<PortraitId> portraits(scripts.lines.size(), PortraitId::none);
    for (size_t line = 0; line < portraits.size() && host.portrait; ++line) {
        const std::vector<Piece>& speaker = original.lines[line]->value.speaker;
        const bool is_plain = speaker.size() == 1 && speaker[0].kind == Piece::Kind::text;
        const std::optional<Placed<std::string>> tag = find_tag(*scripts.lines[line].line, "portrait:");
        const bool is_value = speaker.size() == 1 && speaker[0].kind == Piece::Kind::value;
        portraits[line] =
            is_value && !tag ? PortraitId::of_the_speaker : host.portrait(is_plain ? plain_text(speaker) : "", tag);
    }
    return portraits;
}

std::map<std::string, PortraitId> find_speakers(const CheckedScripts& scripts, const ScriptHost& host) {
    std::map<std::string, PortraitId> speakers;
    for (const auto& [text, place] : scripts.shown_strings) {
        if (const PortraitId portrait = host.portrait(text, {}); portrait != PortraitId::none)
            speakers.emplace(text, portrait);
    }
    return speakers;
}

}  // namespace

NodeId CompiledScripts::find_node(const Placed<std::string>& name, Diagnostics& diagnostics) const {
    const auto found = std::ranges::lower_bound(nodes, name.value, {}, &NodeOutline::name);
    if (found != nodes.end() && found->name == name.value) return static_cast<NodeId>(found - nodes.begin());
    diagnostics.error(name.place, fmt::format("there is no node called {}", name.value),
                      did_you_mean(diagnostics, name.value, std::views::transform(nodes, &NodeOutline::name),
                                   fmt::format("start one in a script with `title: {}`", name.value)));
    return NodeId::none;
}

CompiledScripts compile_scripts(const ScriptSources& sources, const ScriptHost& host, Diagnostics& diagnostics) {
    CheckedScripts scripts = check_scripts(sources, host, diagnostics);
    const std::vector<LanguageTexts> languages = read_languages(scripts, sources, host.words, diagnostics);
    const std::vector<PortraitId> portraits = find_portraits(scripts, languages[0], host);

    CompiledScripts compiled;
    for (const ScriptLine& entry : scripts.lines)
        compiled.lines.push_back({entry.line->text, entry.line->place, entry.is_option});
    for (const LanguageTexts& language : languages)
        compiled.shown.push_back(shown_texts(language, languages[0], scripts));
    if (!diagnostics.failed()) {
        Generated generated = Generator(scripts, sources.settings, portraits).run();
        generated.parts.threads = host.threads;
        if (std::ranges::count(portraits, PortraitId::of_the_speaker) > 0)
            generated.parts.speakers = find_speakers(scripts, host);
        compiled.program = write_program(generated.parts, languages, diagnostics);
        compiled.stored_values = std::move(generated.stored_values);
    }
    compiled.nodes = std::move(scripts.outlines);
    return compiled;
}

}  // namespace cw::tool::yarn
