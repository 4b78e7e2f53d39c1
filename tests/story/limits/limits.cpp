#include "tests/story/limits/limits.hpp"

namespace cw::test {
namespace {

void start_with(const StoryProject& project, const Limit& limit, int n) {
    project.map("field", field_with_clerk());
    project.script({{"Clerk", "Hello"}});
    limit.make(project, n);
}

std::optional<tool::Diagnostic> refusal_of(const Limit& limit, int n, std::string& report) {
    const StoryProject project;
    start_with(project, limit, n);
    tool::Inputs inputs;
    try {
        tool::build_project({project.folder.path()}, inputs);
    } catch (const std::runtime_error& error) {  // as the command does
        inputs.diagnostics().error({}, error.what());
    }
    report = inputs.diagnostics().report().substr(0, 600);
    for (const tool::Diagnostic& fault : inputs.diagnostics().all()) {
        if (inputs.diagnostics().failed() && fault.message.find(limit.refusal) != std::string::npos) return fault;
    }
    return std::nullopt;
}

testing::AssertionResult plays_at(const Limit& limit) try {
    const StoryProject project;
    start_with(project, limit, limit.value);
    Console console(project);
    console.emulator().draws = false;
    return console.plays(limit.steps + done);
} catch (const std::runtime_error& error) {
    return testing::AssertionFailure() << std::string_view(error.what()).substr(0, 600);
}

}  // namespace

void try_limits(const std::vector<Limit>& limits) {
    for (const Limit& limit : limits) {
        SCOPED_TRACE(limit.refusal);
        std::string report;
        if (limit.steps == is_only_read) {
            EXPECT_FALSE(refusal_of(limit, limit.value, report)) << report;
        } else {
            EXPECT_TRUE(plays_at(limit));
        }
        const std::optional<tool::Diagnostic> refusal = refusal_of(limit, limit.value + limit.step_past, report);
        EXPECT_TRUE(refusal && (!refusal->fix.empty() || refusal->message.find("must") != std::string::npos)) << report;
    }
}

std::string each(int count, std::string_view pattern) {
    std::string text;
    for (int index = 0; index < count; ++index) text += fmt::format(fmt::runtime(pattern), index);
    return text;
}

std::string times(int count, std::string_view text) {
    std::string all;
    for (int index = 0; index < count; ++index) all += text;
    return all;
}

tool::Image colourful(int width, int height, int colours) {
    tool::Image image(width, height);
    for (int index = 0; tool::Rgba& pixel : image.pixels) {
        const int colour = index++ % colours;
        pixel = {static_cast<uint8_t>(colour % 32 * 8), static_cast<uint8_t>(colour / 32 * 8), 128, 255};
    }
    return image;
}

void pad_with_zeros(const StoryProject& project, const std::string& path, size_t bytes) {
    std::filesystem::resize_file(project.folder / path, bytes);
}

}  // namespace cw::test
