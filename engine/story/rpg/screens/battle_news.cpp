#include "engine/story/rpg/screens/battle_news.hpp"

#include <utility>

namespace cw::story {

std::string_view BattleNews::next(Desk& desk) {
    Phrase phrase = desk.caption_phrase();
    if (battle_->outcome() == Outcome::fled) return {};
    if (!std::exchange(has_told_outcome_, true)) {
        phrase << desk.word(battle_->outcome() == Outcome::won ? RpgWord::won : RpgWord::lost);
        if (spoils_.experience > 0) (phrase << "\n").fill(desk.word(RpgWord::experience), spoils_.experience);
        return phrase.text();
    }
    tell_of_spoils(desk, phrase);
    while (phrase.text().empty() && next_hero_ < battle_->heroes().size()) tell_of_growth(desk, phrase);
    return phrase.text();
}

void BattleNews::tell_of_spoils(Desk& desk, Phrase& phrase) {
    std::array<char, format::longest_rpg_value + 6> money{};
    if (spoils_.money > 0) {
        phrase.fill(desk.word(RpgWord::finds), desk.price(Phrase(money), std::exchange(spoils_.money, 0)));
    } else if (next_item_ < spoils_.items.size()) {
        phrase.fill(desk.word(RpgWord::finds), desk.name(spoils_.items[next_item_++]));
    }
}

void BattleNews::tell_of_growth(Desk& desk, Phrase& phrase) {
    const HeroId hero = battle_->hero(format::hero_seat(next_hero_));
    const int before = spoils_.levels_before[next_hero_];
    const int level = desk.party().level(hero);
    const auto& lessons = desk.tables()[hero].lessons;
    if (level == before || next_lesson_ == lessons.size()) {
        ++next_hero_;
        next_lesson_.reset();
    } else if (!next_lesson_) {
        next_lesson_ = 0;
        desk.play(RpgSound::level_up);
        phrase.fill(desk.word(RpgWord::level_up), desk.name(hero), level);
    } else if (const format::Lesson lesson = lessons[(*next_lesson_)++];
               lesson.level > before && lesson.level <= level) {
        phrase.fill(desk.word(RpgWord::learns), desk.name(hero), desk.name(lesson.skill));
    }
}

}  // namespace cw::story
