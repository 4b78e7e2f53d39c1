#include "engine/story/saving/saving.hpp"

#include <bit>
#include <cstring>

#include "engine/format/assets.hpp"
#include "engine/story/debug.hpp"
#include "engine/story/director.hpp"

namespace cw::story {
namespace {

using format::SaveHeader;

constexpr int32_t cycles_a_tick_for_conditions = 40'000;

// For the `enter` node of a launch that goes on.
constexpr int most_ticks_to_set_stage = 30;
constexpr int32_t cycles_a_tick_to_set_stage = 20'000;

int letters_per_second(Options::TextSpeed speed, int usual) {
    switch (speed) {
        case Options::TextSpeed::slow: return (usual + 1) / 2;
        case Options::TextSpeed::fast: return usual * 2;
        case Options::TextSpeed::instant: return 0;
        default: return usual;
    }
}

// Squared, since the ear takes equal steps of that for equal steps of loudness, roughly.
Fixed volume_of(int quieter) {
    const int level = std::max(Options::full_volume - quieter, 0);
    return Fixed(level * level) / (Options::full_volume * Options::full_volume);
}

}  // namespace

void Saving::open(const format::Saving& record, Director& director, const Crew& crew) {
    record_ = &record;
    director_ = &director;
    crew_ = &crew;
    snapshot_.attach(record, crew.backstage->machine, cartridge().text->font);
    debug_block.handover.music = debug_address(crew.audio->playing_music());
    store_.open();
    options_ = std::bit_cast<Options>(store_.settings());
    apply_options();
}

void Saving::clear_game() {
    director_->clear_game();
    snapshot_.reset_parts();
    own_slot_.reset();
    first_tick_ = director_->ticks();
}

void Saving::describe_game() {
    const MusicId music = crew_->audio->music();
    header_ = {};
    header_.version = SaveHeader::current_version;
    header_.ticks_played = director_->ticks() - first_tick_;
    header_.music = music == MusicId::none ? format::save_key("") : record_->music.by_id[index_of(music)];
    header_.music_replaces_maps = crew_->stage->level().sets_music && crew_->stage->level().music != music ? 1 : 0;
    describe_place(*record_, *crew_->stage, director_->arrival(), header_);
}

void Saving::hand_over() {
    describe_game();
    give_to_tool(bytes_of(header_));
    snapshot_.start_taking(bytes_, give_to_tool);
    while (!snapshot_.update()) {
    }
    give_to_tool(std::span(bytes_).first(snapshot_.bytes_taken()));
    debug_block.handover.own_slot = static_cast<uint8_t>(own_slot_.value_or(format::no_own_slot));
}

void Saving::start_saving(int slot) {
    describe_game();
    std::memcpy(bytes_.data(), &header_, sizeof header_);
    snapshot_.start_taking(std::span(bytes_).subspan(sizeof header_));
    slot_ = slot;
    job_ = Job::take;
}

void Saving::start_reading(int slot) {
    slot_ = slot;
    store_.start_reading(slot, bytes_);
}

void Saving::start_applying() {
    start_applying(std::span(bytes_).first(store_.size(slot_)));
    own_slot_ = slot_;
}

void Saving::start_applying(std::span<const std::byte> record) {
    if (record.size() < sizeof header_) panic({}, "a saved game has {} bytes at least", sizeof header_);
    clear_game();
    std::memcpy(&header_, record.data(), sizeof header_);
    snapshot_.start_applying(record.subspan(sizeof header_));
    job_ = Job::apply;
}

void Saving::start_launching() {
    const format::Launch& launch = *record_->launch;
    start_applying(launch.record.span());
    if (launch.own_slot != format::no_own_slot) own_slot_ = launch.own_slot;
    if (launch.kind == format::Launch::Kind::go_on) ticks_to_set_stage_ = most_ticks_to_set_stage;
}

// The node may change values too, so they are applied once more after it.
void Saving::set_stage() {
    if (!director_->skim(Director::Skimming::for_stage, cycles_a_tick_to_set_stage) && --ticks_to_set_stage_ > 0)
        return;
    ticks_to_set_stage_ = 0;
    crew_->backstage->machine.restart();
    snapshot_.reset_parts();
    snapshot_.start_applying(record_->launch->record.span().subspan(sizeof header_));
    job_ = Job::apply_again;
}

SaveProgress Saving::update() {
    const format::Story& story = crew_->stage->story();
    switch (job_) {
        case Job::take:
            if (!snapshot_.update()) break;
            store_.start_writing(slot_, std::span(bytes_).first(sizeof header_ + snapshot_.bytes_taken()));
            job_ = Job::write;
            break;
        case Job::apply:
            if (!snapshot_.update()) break;
            crew_->backstage->conditions.start(story.levels[index_of(saved_map(*record_, story, header_))]);
            job_ = Job::find_place;
            break;
        case Job::find_place:
            if (int32_t budget = cycles_a_tick_for_conditions;
                !crew_->backstage->conditions.read(crew_->backstage->machine, budget))
                break;
            place_ = find_place(*record_, story, crew_->backstage->conditions.bits(), header_);
            job_ = Job::enter;
            break;
        case Job::enter:
            job_ = ticks_to_set_stage_ > 0 ? Job::set_stage : Job::none;
            resume();
            return job_ == Job::none ? SaveProgress::done : SaveProgress::working;
        case Job::set_stage: set_stage(); break;
        case Job::apply_again:
            if (!snapshot_.update()) break;
            job_ = Job::none;
            director_->end_skimming();
            return SaveProgress::done;
        case Job::write:
        case Job::none: {
            const SaveProgress progress = store_.update();
            if (progress == SaveProgress::done && job_ == Job::write) own_slot_ = slot_;
            if (progress != SaveProgress::working) job_ = Job::none;
            return progress;
        }
    }
    return SaveProgress::working;
}

void Saving::resume() {
    first_tick_ = director_->ticks() - header_.ticks_played;
    const MapId map = place_.destination.map;
    const bool has_read_them = map == saved_map(*record_, crew_->stage->story(), header_);
    director_->resume(place_.destination, place_.arrival,
                      has_read_them ? crew_->backstage->conditions.bits() : director_->conditions_of(map));
    const std::optional<uint32_t> music = record_->music.find(header_.music);
    const bool has_track = music && cartridge().sounds[*music].music;
    // A map's own music is taken from this release, where it may be another.
    const bool replaces_maps = header_.music_replaces_maps != 0 && record_->maps.by_id[index_of(map)] == header_.map &&
                               (has_track || header_.music == format::save_key(""));
    if (replaces_maps || !crew_->stage->level().sets_music)
        crew_->audio->play_music(has_track ? static_cast<MusicId>(*music) : MusicId::none);
}

SlotSummary Saving::summary(int slot) const {
    using State = SlotSummary::State;
    if (!record_->can_save || store_.state(slot) == SlotState::empty) return {};
    if (store_.state(slot) == SlotState::damaged || store_.size(slot) < sizeof(SaveHeader)) return {State::damaged};
    SaveHeader header{};
    store_.peek(slot, bytes_of(header));
    if (header.version != SaveHeader::current_version) return {State::too_new};
    const std::optional<uint32_t> map = record_->maps.find(header.map);
    return {State::saved, header.ticks_played, map ? std::optional(static_cast<MapId>(*map)) : std::nullopt};
}

bool Saving::has_any() const {
    for (int slot = 0; slot < SaveStore::slot_count; ++slot) {
        if (record_->can_save && store_.state(slot) != SlotState::empty) return true;
    }
    return false;
}

void Saving::set_options(const Options& options) {
    options_ = options;
    apply_options();
}

bool Saving::store_options() { return store_.write_settings(std::bit_cast<SaveStore::Settings>(options_)); }

void Saving::set_language(LanguageId language) {
    Options changed = options_;
    changed.language = format::save_key(cartridge().program->languages[index_of(language)].code.view());
    set_options(changed);
}

void Saving::apply_options() {
    Backstage& backstage = *crew_->backstage;
    for (uint8_t id = 0; const format::Language& language : cartridge().program->languages) {
        if (format::save_key(language.code.view()) == options_.language) backstage.machine.set_language(LanguageId{id});
        ++id;
    }
    backstage.conversation.set_speed(
        letters_per_second(options_.text_speed, cartridge().text->dialogue.letters_per_second));
    crew_->audio->set_music_volume(volume_of(options_.music_quieter));
    crew_->audio->set_effect_volume(volume_of(options_.effects_quieter));
}

}  // namespace cw::story
