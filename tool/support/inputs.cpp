#include "tool/support/inputs.hpp"

#include <fmt/core.h>
#include <unicode/normalizer2.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <fstream>

#include "tool/support/spelling.hpp"
#include "tool/support/text.hpp"

namespace cw::tool {
namespace {

namespace fs = std::filesystem;

// macOS may store a name with its accents apart from their letters, and finds it by either spelling.
fs::path as_stored(const fs::path& path) {
    std::error_code ignored;
    if (is_ascii(path.native()) || fs::exists(path, ignored)) return path;
    UErrorCode status = U_ZERO_ERROR;
    fs::path stored;
    for (const fs::path& part : path) {
        fs::path found = part;
        for (const auto* form : {icu::Normalizer2::getNFCInstance(status), icu::Normalizer2::getNFDInstance(status)}) {
            if (fs::exists(stored / found, ignored)) break;
            std::string spelling;
            found = form->normalize(icu::UnicodeString::fromUTF8(part.native()), status).toUTF8String(spelling);
        }
        stored /= fs::exists(stored / found, ignored) ? found : part;
    }
    return stored;
}

std::string fix_for_missing(const fs::path& path) {
    std::vector<std::string> neighbours;
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator(path.has_parent_path() ? path.parent_path() : ".", ignored)) {
        neighbours.push_back(entry.path().filename().string());
    }
    std::ranges::sort(neighbours);
    return did_you_mean(path.filename().string(), neighbours);
}

std::optional<std::string> load(const fs::path& path, Place named_at, Diagnostics& diagnostics) {
    const auto refuse = [&](std::string_view cause, std::string fix = {}) {
        diagnostics.error(named_at, fmt::format("cannot read \"{}\": {}", path.string(), cause), std::move(fix));
        return std::nullopt;
    };
    std::error_code error;
    const uintmax_t size = fs::file_size(path, error);
    if (error == std::errc::no_such_file_or_directory) return refuse("there is no such file", fix_for_missing(path));
    if (error) return refuse(error.message());
    if (size > Inputs::largest_file)
        return refuse(fmt::format("it is over {} MiB", Inputs::largest_file >> 20),
                      "split it, or save it with compression");

    std::string contents(size, '\0');
    std::ifstream stream(path, std::ios::binary);
    if (!stream.read(contents.data(), static_cast<std::streamsize>(size)))
        return refuse(stream.eof() ? "it changed while it was read" : std::generic_category().message(errno));
    return contents;
}

std::optional<size_t> first_byte_that_is_not_text(std::string_view text) {
    const auto* bytes = reinterpret_cast<const uint8_t*>(text.data());
    const auto size = static_cast<int32_t>(text.size());
    for (int32_t at = 0; at < size;) {
        const int32_t start = at;
        UChar32 character = 0;
        U8_NEXT(bytes, at, size, character);
        if (character <= 0) return start;
    }
    return std::nullopt;
}

}  // namespace

const SourceFile* Inputs::read_bytes(const fs::path& path, Place named_at) {
    const fs::path name = as_stored(path.lexically_normal());
    const std::scoped_lock lock(mutex_);
    const SourceFile*& file = by_path_[name];
    if (file != nullptr) return file;
    if (auto contents = load(name, named_at, diagnostics_)) file = &files_.emplace_back(name, std::move(*contents));
    return file;
}

const SourceFile* Inputs::read_text(const fs::path& path, Place named_at) {
    const SourceFile* file = read_bytes(path, named_at);
    if (file == nullptr) return nullptr;
    if (const auto offset = first_byte_that_is_not_text(file->text())) {
        diagnostics_.error(file->whole(), fmt::format("line {} is not UTF-8 text", file->position_of(*offset).line),
                           "save the file with the encoding UTF-8");
        return nullptr;
    }
    return file;
}

const SourceFile& Inputs::add(const fs::path& path, std::string contents) {
    const fs::path name = path.lexically_normal();
    const std::scoped_lock lock(mutex_);
    return *(by_path_[name] = &files_.emplace_back(name, std::move(contents)));
}

void Inputs::note_folder(const fs::path& folder) {
    const std::scoped_lock lock(mutex_);
    by_path_.try_emplace(folder.lexically_normal());
}

void Inputs::refuse_to_overwrite(const fs::path& path) const {
    std::error_code ignored;
    if (!fs::is_regular_file(path, ignored)) return;
    for (const fs::path& input : paths()) {
        if (!fs::equivalent(path, input, ignored)) continue;
        throw std::runtime_error(
            fmt::format("\"{}\" is one of the game's own files, so it is not written over", path.string()));
    }
}

std::vector<fs::path> Inputs::paths() const {
    const std::scoped_lock lock(mutex_);
    std::vector<fs::path> all;
    all.reserve(by_path_.size());
    for (const auto& [path, file] : by_path_) all.push_back(path);
    return all;
}

}  // namespace cw::tool
