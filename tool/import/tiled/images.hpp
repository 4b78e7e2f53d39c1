#pragma once

#include "tool/import/tiled/reader.hpp"

namespace cw::tool::tiled {

// An image that a file names or embeds. It is decoded only if something that is used needs it.
struct ImageSource {
    Placed<std::string> path;
    std::string embedded;
    std::optional<Rgba> colour_key;
};

// Nothing if the owner has no image.
std::optional<ImageSource> read_image_source(const Element& owner, Reader& reader);

// Null after a fault.
std::shared_ptr<const Image> load_image(const ImageSource& source, Reader& reader);

}  // namespace cw::tool::tiled
