#pragma once

#include <atomic>
#include <map>
#include <memory>
#include <mutex>
#include <tuple>
#include <utility>

#include "tool/import/tiled/custom_types.hpp"
#include "tool/support/image.hpp"
#include "tool/support/source.hpp"

namespace cw::tool::tiled {

// Makes each thing once, however many threads ask for it; a failure is kept too, as null. Making a thing must not
// need another from the same shelf. It never does: tilesets need templates, tiles need images, and those need nothing.
template <class Key, class Thing>
class Shelf {
public:
    template <class Make>
    std::shared_ptr<const Thing> get(const Key& key, Make make) {
        Slot& slot = slot_for(key);
        const std::scoped_lock lock(slot.making);
        if (!std::exchange(slot.tried, true)) slot.thing = make();
        return slot.thing;
    }

private:
    struct Slot {
        std::mutex making;
        bool tried = false;
        std::shared_ptr<const Thing> thing;
    };

    Slot& slot_for(const Key& key) {
        const std::scoped_lock lock(mutex_);
        return slots_[key];
    }

    std::mutex mutex_;
    std::map<Key, Slot> slots_;
};

class Tileset;
struct PendingObject;

struct Shelves {
    // The file, where in it the image is embedded, and the colour key.
    using ImageKey = std::tuple<const SourceFile*, uint32_t, uint32_t>;

    Shelf<const SourceFile*, Tileset> tilesets;
    Shelf<const SourceFile*, PendingObject> templates;
    Shelf<ImageKey, Image> images;
    std::atomic<int64_t> image_pixels = 0;
    CustomTypes types;  // read before any map
};

}  // namespace cw::tool::tiled
