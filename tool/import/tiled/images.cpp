#include "tool/import/tiled/images.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

#include "tool/import/image_file.hpp"
#include "tool/import/tiled/cell_data.hpp"

namespace cw::tool::tiled {
namespace {

std::optional<Image> decode_embedded(const ImageSource& source, Reader& reader) {
    const SourceFile file("embedded", source.embedded);
    Diagnostics faults;
    std::optional<Image> image = read_image(file, faults);
    for (const Diagnostic& fault : faults.all()) reader.error(source.path.place, fault.message, fault.fix);
    return image;
}

}  // namespace

std::optional<ImageSource> read_image_source(const Element& owner, Reader& reader) {
    const Element* image = owner.child("image");
    if (image == nullptr) return std::nullopt;
    ImageSource source{.path = text_of(*image, "source"), .colour_key = reader.colour(*image, "trans")};
    if (const Element* data = image->child("data")) source.embedded = read_base64(*data, reader).value_or("");
    if (source.path.value.empty() && source.embedded.empty()) return std::nullopt;
    return source;
}

std::shared_ptr<const Image> load_image(const ImageSource& source, Reader& reader) {
    const bool is_embedded = !source.embedded.empty();
    const SourceFile* file = is_embedded ? source.path.place.file : reader.open(source.path);
    if (file == nullptr) return nullptr;
    const uint32_t offset = is_embedded ? source.path.place.offset : Place::no_offset;
    Shelves& shelves = reader.shelves();
    const auto has_room_for = [&](size_t pixels) {
        const int64_t total = shelves.image_pixels += static_cast<int64_t>(pixels);
        if (total <= limits::library_pixels) return true;
        reader.give_up(source.path.place,
                       fmt::format("the images of the maps have more than {} pixels in all", limits::library_pixels),
                       "cut from the tilesets what the maps do not use");
        return false;
    };

    using Shared = std::shared_ptr<const Image>;
    Shared plain = reader.needs(shelves.images.get({file, offset, 0}, [&]() -> Shared {
        if (!has_room_for(0)) return nullptr;
        std::optional<Image> image =
            is_embedded ? decode_embedded(source, reader) : read_image(*file, reader.diagnostics());
        return image && has_room_for(image->pixels.size()) ? std::make_shared<const Image>(std::move(*image)) : nullptr;
    }));
    if (!plain || !source.colour_key) return plain;
    return reader.needs(
        shelves.images.get({file, offset, std::bit_cast<uint32_t>(*source.colour_key)}, [&]() -> Shared {
            if (!has_room_for(plain->pixels.size())) return nullptr;
            auto keyed = std::make_shared<Image>(*plain);
            std::ranges::replace(keyed->pixels, *source.colour_key, Rgba{});
            return keyed;
        }));
}

}  // namespace cw::tool::tiled
