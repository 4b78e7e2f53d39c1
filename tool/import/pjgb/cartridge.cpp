#include "tool/import/pjgb/cartridge.hpp"

#include <algorithm>

#include "engine/format/story.hpp"
#include "tool/import/pjgb/bytes.hpp"
#include "tool/import/pjgb/scripts.hpp"

namespace cw::tool::pjgb {
namespace {

enum class ChunkKind : uint32_t {
    game = 1,
    background_palette,
    sprite_palette,
    background_tiles,
    sprite_tiles,
    map,
    texts,
    code,
    script_starts,
    sprites
};

// Far above what PocketJS's compiler writes. Entries may share a payload, so a file's size bounds none of these.
constexpr int largest_side = 1024;
constexpr size_t most_cells = size_t{1} << 21;
constexpr size_t most_warps = 4096;
constexpr size_t most_text_bytes = size_t{1} << 20;
constexpr size_t most_tiles = 1024;
constexpr size_t most_maps = 256;
constexpr size_t most_sprites = 255;
constexpr size_t most_scripts = 4096;

class CartridgeReader {
public:
    explicit CartridgeReader(std::span<const uint8_t> bytes) : file_(bytes, 0, "the file") {}

    Cartridge read() {
        read_directory();
        const Bytes game = chunk(ChunkKind::game);
        if (!chunks_.contains({ChunkKind::game, 0})) file_.refuse(8, "the directory has no game record");
        game.part(0, 44, "the game record", 0);
        if (game.size() > 44 && game.u8(42) != 0)
            game.refuse(42, fmt::format("text mode {} is not known: only 0 is", game.u8(42)));

        result_.background_palette = read_palette(chunk(ChunkKind::background_palette));
        result_.sprite_palette = read_palette(chunk(ChunkKind::sprite_palette));
        result_.background_tiles = read_tiles(chunk(ChunkKind::background_tiles));
        result_.sprite_tiles = read_tiles(chunk(ChunkKind::sprite_tiles));
        read_sprites(chunk(ChunkKind::sprites));
        read_texts(chunk(ChunkKind::texts));
        read_maps();

        const auto title = game.data().first(24);
        result_.title.assign(title.begin(), std::ranges::find(title, 0));
        result_.start = game.arrival(24, 26, 25, result_);
        result_.first_glyph_tile = game.u16(38);
        if (result_.first_glyph_tile + glyph_count > std::ssize(result_.background_tiles)) {
            game.refuse(38, "the font runs past the last background tile");
        }
        result_.box_tile = game.index(40, 2, result_.background_tiles.size(), "tile");
        result_.scripts = read_scripts(chunk(ChunkKind::code), script_starts(), result_);
        return std::move(result_);
    }

private:
    void read_directory() {
        if (file_.size() < 4 || file_.u32(0) != 0x4247'4A50) file_.refuse(0, "the signature is not PJGB");
        if (file_.u16(4) != 1) file_.refuse(4, fmt::format("the version is {}, and only 1 is known", file_.u16(4)));
        if (file_.u32(12) != file_.size()) {
            file_.refuse(12, fmt::format("the header gives a length of {} bytes, but the file has {}", file_.u32(12),
                                         file_.size()));
        }
        file_.part(file_.u32(8), 16 * file_.number(6, 2), "the directory", 6);
        for (size_t entry = file_.u32(8), left = file_.u16(6); left > 0; --left, entry += 16) {
            const auto kind = static_cast<ChunkKind>(file_.u32(entry));
            if (kind < ChunkKind::game || kind > ChunkKind::sprites) continue;
            chunks_.emplace(std::pair(kind, file_.u32(entry + 4)),
                            file_.part(file_.u32(entry + 8), file_.u32(entry + 12), "a chunk", entry + 8));
        }
    }

    // A missing chunk is an empty one.
    Bytes chunk(ChunkKind kind) const {
        const auto found = chunks_.find({kind, 0});
        return found != chunks_.end() ? found->second : file_.part(8, 0, "a missing chunk", 8);
    }

    static void check_limit(const Bytes& bytes, size_t at, size_t count, size_t most, std::string_view things) {
        if (count > most) bytes.refuse(at, fmt::format("there are more than {} {}", most, things));
    }

    Bytes script_starts() const {
        const Bytes starts = chunk(ChunkKind::script_starts);
        check_limit(starts, 0, starts.size() / 4, most_scripts, "scripts");
        return starts;
    }

    static Palette read_palette(const Bytes& bytes) {
        Palette palette{};
        check_limit(bytes, 0, bytes.size() / 2, palette.size(), "colours in a palette");
        for (size_t entry = 0; entry < bytes.size() / 2; ++entry)
            palette[entry] = static_cast<uint16_t>(bytes.u16(2 * entry));
        return palette;
    }

    static std::vector<Tile> read_tiles(const Bytes& bytes) {
        check_limit(bytes, 0, bytes.size() / sizeof(Tile), most_tiles, "tiles");
        std::vector<Tile> tiles(bytes.size() / sizeof(Tile));
        for (size_t index = 0; index < tiles.size(); ++index) {
            std::ranges::copy(bytes.data().subspan(index * sizeof(Tile), sizeof(Tile)), tiles[index].begin());
        }
        return tiles;
    }

    void read_sprites(const Bytes& bytes) {
        if (bytes.size() < 8) bytes.refuse(0, "there is no sprite 0, which the player needs");
        check_limit(bytes, 0, bytes.size() / 8, most_sprites, "sprites");
        for (size_t at = 0; at + 8 <= bytes.size(); at += 8) {
            const Sprite sprite{bytes.u16(at), bytes.index(at + 4, 1, 16, "palette bank"),
                                std::max(bytes.u8(at + 5), 1)};
            if (sprite.first_tile + 16 * sprite.pictures > std::ssize(result_.sprite_tiles)) {
                bytes.refuse(at, fmt::format("sprite {} runs past the last sprite tile", at / 8));
            }
            result_.sprites.push_back(sprite);
        }
    }

    void read_texts(const Bytes& bank) {
        size_t total = 0;
        for (int text = 0; bank.size() > 0 && text < bank.u16(0); ++text) {
            const size_t field = 4 + 4 * text;
            const auto rest = bank.data().subspan(std::min(bank.u32(field), bank.size()));
            const auto end = std::ranges::find(rest, 0);
            if (end == rest.end()) bank.refuse(field, fmt::format("text {} runs past the end of the text bank", text));
            check_limit(bank, field, total += result_.texts.emplace_back(rest.begin(), end).size(), most_text_bytes,
                        "bytes of text");
        }
    }

    void read_maps() {
        std::map<int, Bytes> sources;
        for (const auto& [key, bytes] : chunks_) {
            if (key.first == ChunkKind::map && key.second < most_maps) sources.emplace(key.second, bytes);
        }
        for (const auto& [id, bytes] : sources) result_.maps[id] = read_map(bytes);
        for (const auto& [id, bytes] : sources) {
            check_limit(bytes, 6, bytes.u16(6), most_warps, "warps on a map");
            const Bytes warps = bytes.part(bytes.u32(24), 12 * bytes.number(6, 2), "the list of warps", 24);
            for (size_t at = 0; at < warps.size(); at += 12) {
                result_.maps[id].warps.push_back({cell_at(warps, at), warps.arrival(at + 4, at + 6, at + 5, result_)});
            }
        }
    }

    static Cell cell_at(const Bytes& bytes, size_t at) {
        return Cell::at(bytes.index(at, 2, largest_side, "column"), bytes.index(at + 2, 2, largest_side, "row"));
    }

    Map read_map(const Bytes& bytes) {
        Map map{bytes.u16(0), bytes.u16(2), bytes.index(8, 1, 16, "palette bank")};
        if (std::min(map.width, map.height) == 0 || std::max(map.width, map.height) > largest_side) {
            bytes.refuse(0, fmt::format("a map is {}x{} cells, and a side must have 1 to {}", map.width, map.height,
                                        largest_side));
        }
        const size_t cells = map.width * map.height;
        check_limit(bytes, 0, cells_ += cells, most_cells, "cells in all maps");
        const Bytes tiles = bytes.part(bytes.u32(12), 2 * cells, "the grid of tiles", 12);
        for (size_t at = 0; at < tiles.size(); at += 2) {
            const size_t tile = map.tiles.emplace_back(tiles.u16(at) & 0x3FF);
            if (tile >= result_.background_tiles.size())
                tiles.refuse(at, fmt::format("there is no background tile {}", tile));
        }
        const auto collision = bytes.part(bytes.u32(16), cells, "the grid of collision", 16).data();
        map.blocked.assign(collision.begin(), collision.end());

        check_limit(bytes, 4, bytes.u16(4), format::most_actors, "actors on a map");
        const Bytes actors = bytes.part(bytes.u32(20), 12 * bytes.number(4, 2), "the list of actors", 20);
        for (size_t at = 0; at < actors.size(); at += 12) {
            Actor& actor = map.actors.emplace_back(Actor{.cell = cell_at(actors, at),
                                                         .facing = actors.direction(at + 5),
                                                         .movement = actors.index(at + 6, 1, 4, "movement"),
                                                         .blocks = (actors.u8(at + 7) & 1) != 0});
            if (actors.u8(at + 4) != 0xFF) actor.sprite = actors.index(at + 4, 1, result_.sprites.size(), "sprite");
            if (actors.u16(at + 8) != 0xFFFF)
                actor.script = actors.index(at + 8, 2, script_starts().size() / 4, "script");
        }
        return map;
    }

    Bytes file_;
    std::map<std::pair<ChunkKind, size_t>, Bytes> chunks_;  // the first of each kind and id
    size_t cells_ = 0;
    Cartridge result_;
};

}  // namespace

std::optional<Cartridge> read_cartridge(const SourceFile& file, Diagnostics& diagnostics) try {
    return CartridgeReader(file.bytes()).read();
} catch (const Fault& fault) {
    diagnostics.error(file.whole(), fault.what());
    return std::nullopt;
}

}  // namespace cw::tool::pjgb
