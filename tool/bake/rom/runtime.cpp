#include "tool/bake/rom/runtime.hpp"

#include <elf.h>

#include <cstring>
#include <map>

#include "tool/bake/record_writer.hpp"
#include "tool/support/text.hpp"

namespace cw::tool {
namespace {

constexpr uint32_t ewram_address = 0x0200'0000;
constexpr uint32_t iwram_address = 0x0300'0000;
constexpr size_t header_bytes = 0xC0;

struct NoRuntime : std::runtime_error {
    using std::runtime_error::runtime_error;
};

class ElfFile {
public:
    explicit ElfFile(std::span<const uint8_t> bytes) : bytes_(bytes) {
        if (bytes.size() < SELFMAG || std::memcmp(bytes.data(), ELFMAG, SELFMAG) != 0)
            throw NoRuntime("it is no ELF file");
        header_ = read<Elf32_Ehdr>(0);
        if (header_.e_ident[EI_CLASS] != ELFCLASS32 || header_.e_machine != EM_ARM)
            throw NoRuntime("it is not for the GBA");
    }

    std::map<std::string_view, uint32_t> symbols() const {
        std::map<std::string_view, uint32_t> found;
        for (size_t index = 0; index < header_.e_shnum; ++index) {
            const Elf32_Shdr table = section(index);
            if (table.sh_type != SHT_SYMTAB) continue;
            const auto names = part(section(table.sh_link).sh_offset, section(table.sh_link).sh_size);
            const std::string_view text = as_text(names);
            for (size_t at = 0; at < table.sh_size; at += sizeof(Elf32_Sym)) {
                const auto symbol = read<Elf32_Sym>(table.sh_offset + at);
                const std::string_view name = text.substr(std::min<size_t>(symbol.st_name, text.size()));
                if (name.starts_with("cw_")) found[name.substr(0, name.find('\0'))] = symbol.st_value;
            }
            break;
        }
        return found;
    }

    void load(std::span<std::byte> rom) const {
        for (size_t index = 0; index < header_.e_phnum; ++index) {
            const auto segment = read<Elf32_Phdr>(header_.e_phoff + index * sizeof(Elf32_Phdr));
            if (segment.p_type != PT_LOAD || segment.p_filesz == 0) continue;
            const size_t start = segment.p_paddr - rom_address;
            if (start + segment.p_filesz > rom.size()) throw NoRuntime("a part of it lies outside its ROM");
            std::memcpy(&rom[start], part(segment.p_offset, segment.p_filesz).data(), segment.p_filesz);
        }
    }

private:
    std::span<const uint8_t> part(size_t offset, size_t size) const {
        if (offset + size > bytes_.size()) throw NoRuntime("it is cut short");
        return bytes_.subspan(offset, size);
    }

    template <class T>
    T read(size_t offset) const {
        T value;
        std::memcpy(&value, part(offset, sizeof value).data(), sizeof value);
        return value;
    }

    Elf32_Shdr section(size_t index) const { return read<Elf32_Shdr>(header_.e_shoff + index * sizeof(Elf32_Shdr)); }

    std::span<const uint8_t> bytes_;
    Elf32_Ehdr header_{};
};

}  // namespace

std::optional<Runtime> read_runtime(const SourceFile& elf, Diagnostics& diagnostics) try {
    const ElfFile file(elf.bytes());
    const auto symbols = file.symbols();
    const auto address_of = [&](std::string_view name) {
        if (!symbols.contains(name)) throw NoRuntime("it was not linked with the engine, or has been stripped");
        return symbols.at(name);
    };
    const size_t size = address_of("cw_cartridge") - rom_address;
    if (size < header_bytes || size > largest_rom) throw NoRuntime("it does not fit a cartridge");
    Runtime runtime{.image = std::vector<std::byte>(size),
                    .iwram_used = address_of("cw_iwram_zeros_end") - iwram_address,
                    .iwram_size = address_of("cw_stack_bottom") - iwram_address,
                    .ewram_used = address_of("cw_ewram_end") - ewram_address,
                    .ewram_size = size_t{256} << 10,
                    .symbols = symbols};
    file.load(runtime.image);
    return runtime;
} catch (const NoRuntime& fault) {
    diagnostics.error(elf.whole(), std::string("this is no runtime: ") + fault.what(),
                      "give the .elf file that cartwright_add_game makes for the GBA");
    return std::nullopt;
}

}  // namespace cw::tool
