#include "tests/fuzz/fuzzer.hpp"
#include "tool/support/output.hpp"

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names

// Puts the seeds into the corpus, if the last argument is its folder.
extern "C" int LLVMFuzzerInitialize(const int* argc, char*** argv) {
    const std::filesystem::path corpus = (*argv)[*argc - 1];
    if (!std::filesystem::is_directory(corpus)) return 0;
    int number = 0;
    for (const std::string& seed : cw::fuzz::seeds()) {
        cw::tool::write_file(corpus / ("seed-" + std::to_string(++number)), seed);
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
    cw::fuzz::run({data, size});
    return 0;
}

// NOLINTEND(readability-identifier-naming)
