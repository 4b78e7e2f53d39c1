#include <gmock/gmock.h>
#include <sndfile.h>

#include "tests/rom/specimens.hpp"
#include "tests/tool/bake/audio/listener.hpp"
#include "tool/bake/audio/cache.hpp"
#include "tool/bake/audio/progress.hpp"
#include "tool/import/audio/declared_size.hpp"

namespace cw::test {
namespace {

namespace fs = std::filesystem;

SampledFile beep(double seconds = 0.1, int format = 0) {
    return {[](double time, int) { return 0.5 * tone(440, time); }, seconds, format, 8'000};
}

const Song one_note{.cells = {{{0, 0}, {0}}}};

TEST(SoundFaults, EachIsReportedWithItsCause) {
    const std::string flac = beep(2, SF_FORMAT_FLAC | SF_FORMAT_PCM_16).bytes();
    const std::tuple<const char*, std::string, const char*, const char*> cases[] = {
        {"a.wav", "", "", "a.wav: error: this is not a sound file"},
        {"a.mp3", "version https://git-lfs.github.com/spec/v1\n", "", "this is not a sound file"},
        {"a.wav", beep(0).bytes(), "", "the file has no samples"},
        {"a.flac", flac.substr(0, flac.size() / 2), "", "the file is damaged after"},
        {"a.flac", with_comments(flac, {"LOOPSTART=0:01.5"}), "", "LOOPSTART is not a whole number of samples"},
        {"a.flac", with_comments(flac, {"LOOPSTART=80000"}), "", "the loop from 10.000 to 2.000 seconds"},
        {"a.wav", beep().bytes(), "audio.a.loop_end = 3", "is no part of a sound of 0.100 seconds"},
        {"a.wav", beep().bytes(), "audio.a = { loop = false, loop_start = 0 }", "has no use with loop = false"},
        {"a.wav", beep(61).bytes(), "audio.a.kind = 'effect'", "an effect may last 60 seconds"},
        {"door.wav", beep().bytes(), "[audio.dor]", "did you mean \"door\"?"},
        {"a.wav", beep().bytes(), "audio.a.volum = 1", "did you mean \"volume\"?"},
        {"none.wav", beep().bytes(), "", "stands for no music"},
        {"a.xm", "Extended Module: ", "", "a.xm: error: this is not a module"},
        {"a.it", Song().bytes("it"), "", "the module plays no notes"},
        {"a.it", one_note.bytes("it"), "audio.a.kind = 'effect'", "a module can only be music"},
        {"a.it", one_note.bytes("it"), "audio.a.loop_start = 1", "a module's loop is set in the module"},
    };
    for (const auto& [name, bytes, settings, message] : cases) {
        const SoundProject project;
        project.settings(settings);
        project.add(name, bytes);
        EXPECT_THAT(project.errors(), testing::HasSubstr(message));
    }
}

TEST(SoundFaults, AFileOfAnyFormatIsKnownToBeWholeOrCutShort) {
    std::vector<std::string> files{beep(2).bytes(), beep(2, SF_FORMAT_OGG | SF_FORMAT_VORBIS).bytes(),
                                   beep(2, SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III).bytes()};
    for (const char* extension : {"mod", "xm", "s3m", "it"}) files.push_back(one_note.bytes(extension));
    for (const std::string_view whole : files) {
        SCOPED_TRACE(whole.substr(0, 4));
        EXPECT_LE(tool::audio::declared_size(whole), whole.size());
        for (const size_t kept : {whole.size() * 2 / 3, whole.size() - 16})
            EXPECT_GT(tool::audio::declared_size(whole.substr(0, kept)), kept);
    }
    std::string piped = files[0];
    piped.replace(piped.find("data") + 4, 4, "\xFF\xFF\xFF\xFF");
    EXPECT_LE(tool::audio::declared_size(piped), piped.size());
}

TEST(SoundFaults, WhatIsCutShortOrLeftOutIsWarnedOf) {
    const SoundProject project;
    project.add("door.wav", beep().bytes().substr(0, 1000));
    project.add("door.m4a", "its source");
    project.add("theme.MID", "MThd");
    EXPECT_THAT(project.folder.cartwright({"assets", "-o", "out"}).output,
                testing::AllOf(testing::HasSubstr("door.wav: warning: the file is cut short"),
                               testing::HasSubstr("theme.MID\" is left out, as .mid files cannot be played"),
                               testing::Not(testing::HasSubstr("door.m4a"))));
}

TEST(SoundNames, AreTypedByWhatEachFileIs) {
    const SoundProject project;
    project.settings("audio.jingle.kind = 'music'");
    project.add("door.wav", beep().bytes());
    project.add("jingle.wav", beep().bytes());
    project.add("long.wav", beep(7).bytes());
    project.add("more/theme.s3m", one_note.bytes("s3m"));
    ASSERT_EQ(project.folder.cartwright({"assets", "-o", "out"}).status, 0);
    const std::string header = project.folder.read("out/assets.hpp");
    for (const char* name : {"EffectId door{0}", "MusicId jingle{1}", "MusicId long_{2}", "MusicId theme{3}"}) {
        EXPECT_THAT(header, testing::HasSubstr(name));
    }
    EXPECT_THAT(header, testing::Not(testing::ContainsRegex("MusicId door|EffectId (jingle|long|theme)")));
}

struct SoundCache : testing::Test {
    SoundCache() {
        project.add("door.wav", beep().bytes());
        project.add("theme.xm", one_note.bytes("xm"));
    }

    std::vector<fs::path> entries() const { return {fs::directory_iterator(folder), {}}; }

    SoundProject project;
    const fs::path folder = project.cache / "cartwright/audio";
};

TEST_F(SoundCache, AWarmBuildLoadsNoSoundLibraryAndGivesTheSameBytes) {
    const auto build = [&](const char* rom) {
        return project.folder
            .run({"env", "LD_DEBUG=files", output_dir() / "bin/cartwright", "build", "-o", rom, "--runtime",
                  specimen("jukebox").replace_extension(".elf")})
            .output;
    };
    const auto loads_one = testing::ContainsRegex("libxmp|libsndfile|libsoxr");
    EXPECT_THAT(build("cold.gba"), loads_one);
    EXPECT_THAT(build("warm.gba"), testing::Not(loads_one));
    EXPECT_TRUE(project.folder.read("cold.gba") == project.folder.read("warm.gba"));
}

TEST_F(SoundCache, FollowsContentsAndSettings) {
    const auto first = project.build().rom;
    project.settings("audio.door.volume = 0.5");
    EXPECT_FALSE(project.build().rom == first);
    project.settings("");
    project.add("door.wav", beep(0.11).bytes());
    EXPECT_FALSE(project.build().rom == first);
    project.add("door.wav", beep().bytes());
    EXPECT_TRUE(project.build().rom == first);
    EXPECT_EQ(entries().size(), 4);
}

TEST_F(SoundCache, DamageOnlyCostsTime) {
    const auto cold = project.build().rom;
    const std::vector<fs::path> both = entries();
    const std::string good = project.cache.read(both[0]);
    std::string flipped = good;
    flipped[good.size() / 2] ^= 1;
    for (const std::string& damaged :
         {std::string(), good.substr(0, good.size() - 4), flipped, project.cache.read(both[1])}) {
        project.cache.write(both[0], damaged);
        EXPECT_TRUE(project.build().rom == cold);
        EXPECT_TRUE(project.cache.read(both[0]) == good);
    }
    // Neither can be read or written, whoever runs the test: a folder for an entry, and a file for the folder.
    fs::remove(both[0]);
    fs::create_directories(both[0] / "in_the_way");
    EXPECT_TRUE(project.build().rom == cold);
    fs::remove_all(folder);
    project.cache.write(folder, "");
    EXPECT_TRUE(project.build().rom == cold);
}

TEST_F(SoundCache, AFullDiskLeavesNoEntryAndBuildsAtOnceShareIt) {
    const auto run = [&](const char* script) {
        const Outcome outcome = project.folder.run(
            {"bash", "-ec", script, output_dir() / "bin/cartwright", specimen("jukebox").replace_extension(".elf")});
        EXPECT_EQ(outcome.status, 0) << outcome.output;
    };
    run(R"(prlimit --fsize=100 "$0" build --runtime "$1" -o /dev/null > /dev/null 2>&1)");
    // An empty folder may stay, if one thread has made it and another the one within.
    for (const auto& left : fs::recursive_directory_iterator(project.cache.path()))
        EXPECT_TRUE(left.is_directory()) << left;
    run(R"("$0" build --runtime "$1" -o game.gba & "$0" build --runtime "$1" -o game.gba; wait $!)");
    EXPECT_EQ(entries().size(), 2);
    run(R"(XDG_CACHE_HOME=$PWD/other "$0" build --runtime "$1" -o alone.gba; cmp game.gba alone.gba)");
}

TEST_F(SoundCache, DropsWhatWasUsedLongestAgo) {
    project.build();
    const std::vector<fs::path> both = entries();
    fs::last_write_time(both[0], fs::last_write_time(both[1]) - std::chrono::hours(1));
    tool::audio::Cache(folder).trim(fs::file_size(both[1]));
    EXPECT_THAT(entries(), testing::ElementsAre(both[1]));
}

TEST(SoundProgress, IsShownOnlyOnceTheWorkIsSlow) {
    const Scratch scratch;
    std::FILE* file = std::fopen((scratch / "said").c_str(), "w");
    tool::audio::Progress(1, file, std::chrono::hours(1)).begin("quick.wav");
    tool::audio::Progress progress(2, file, {});
    progress.begin("slow.ogg");
    while (scratch.read("said").empty()) std::this_thread::yield();
    progress.end("slow.ogg");
    progress.begin("next.ogg");
    std::fclose(file);
    EXPECT_EQ(scratch.read("said"), "converting slow.ogg (1 of 2)\nconverting next.ogg (2 of 2)\n");
}

}  // namespace
}  // namespace cw::test
