#include "tool/play/profile/debug_info.hpp"

#include <dwarf.h>
#include <elfutils/libdw.h>
#include <gelf.h>

#include <algorithm>
#include <memory>

#include "engine/platform/desktop/shared_library.hpp"

namespace cw::tool::profile {
namespace {

struct Libdw {
    platform::desktop::SharedLibrary library{"libdw.so.1", "libdw1"};
    CW_IMPORT(dwarf_attr);
    CW_IMPORT(dwarf_attr_integrate);
    CW_IMPORT(dwarf_begin_elf);
    CW_IMPORT(dwarf_child);
    CW_IMPORT(dwarf_decl_file);
    CW_IMPORT(dwarf_decl_line);
    CW_IMPORT(dwarf_diename);
    CW_IMPORT(dwarf_end);
    CW_IMPORT(dwarf_filesrc);
    CW_IMPORT(dwarf_formstring);
    CW_IMPORT(dwarf_formudata);
    CW_IMPORT(dwarf_get_units);
    CW_IMPORT(dwarf_getsrc_die);
    CW_IMPORT(dwarf_getsrcfiles);
    CW_IMPORT(dwarf_lineno);
    CW_IMPORT(dwarf_linesrc);
    CW_IMPORT(dwarf_ranges);
    CW_IMPORT(dwarf_siblingof);
    CW_IMPORT(dwarf_tag);
    CW_IMPORT(elf_end);
    CW_IMPORT(elf_getdata);
    CW_IMPORT(elf_memory);
    CW_IMPORT(elf_nextscn);
    CW_IMPORT(elf_strptr);
    CW_IMPORT(elf_version);
    CW_IMPORT(gelf_getshdr);
    CW_IMPORT(gelf_getsym);
};

const Libdw& dw() {
    static const Libdw functions;
    return functions;
}

// The linker moves what it has dropped to address 0.
bool is_linked(uint64_t begin, uint64_t end) { return begin >= 0x0200'0000 && begin <= end && end <= 0x0A00'0000; }

std::string or_empty(const char* text) { return text != nullptr ? text : ""; }

std::vector<Symbol> read_symbols(Elf* elf) {
    std::vector<Symbol> symbols;
    for (Elf_Scn* section = nullptr; (section = dw().elf_nextscn(elf, section)) != nullptr;) {
        GElf_Shdr header;
        if (dw().gelf_getshdr(section, &header) == nullptr || header.sh_type != SHT_SYMTAB) continue;
        Elf_Data* table = dw().elf_getdata(section, nullptr);
        GElf_Sym symbol;
        for (int index = 0; dw().gelf_getsym(table, index, &symbol) != nullptr; ++index) {
            const bool is_code = GELF_ST_TYPE(symbol.st_info) == STT_FUNC;
            const uint64_t begin = symbol.st_value & ~uint64_t{is_code};  // without the bit that means Thumb
            const uint64_t end = begin + symbol.st_size;
            if ((!is_code && GELF_ST_TYPE(symbol.st_info) != STT_OBJECT) || !is_linked(begin, end)) continue;
            symbols.push_back({or_empty(dw().elf_strptr(elf, header.sh_link, symbol.st_name)),
                               {static_cast<uint32_t>(begin), static_cast<uint32_t>(end)},
                               is_code});
        }
    }
    // Of several names for one thing, such as memcpy and __aeabi_memcpy4, the shortest stays.
    const auto address = [](const Symbol& symbol) { return symbol.range.begin; };
    std::ranges::stable_sort(symbols, {}, [&](const Symbol& one) { return std::pair(address(one), one.name.size()); });
    symbols.erase(std::ranges::unique(symbols, {}, address).begin(), symbols.end());
    return symbols;
}

class UnitReader {
public:
    UnitReader(Dwarf_Die unit, std::vector<Scope>& scopes) : unit_(unit), scopes_(scopes) {}

    void read() { read_children(unit_, std::nullopt); }

private:
    void read_children(Dwarf_Die parent, std::optional<size_t> function) {
        Dwarf_Die die;
        for (int end = dw().dwarf_child(&parent, &die); end == 0; end = dw().dwarf_siblingof(&die, &die)) {
            const int tag = dw().dwarf_tag(&die);
            if (tag == DW_TAG_subprogram) {
                read_children(die, add_scope(die, std::nullopt));
            } else if (tag != DW_TAG_inlined_subroutine) {
                read_children(die, function);
            } else if (function) {
                if (scopes_[*function].file.empty()) place_at_call(scopes_[*function], die);
                read_children(die, add_scope(die, function));
            }
        }
        if (function && scopes_[*function].file.empty()) place_at_first_instruction(scopes_[*function]);
    }

    std::optional<size_t> add_scope(Dwarf_Die die, std::optional<size_t> inlined_into) {
        Scope scope{inlined_into};
        Dwarf_Addr base = 0;
        Dwarf_Addr begin = 0;
        Dwarf_Addr end = 0;
        for (ptrdiff_t next = 0; (next = dw().dwarf_ranges(&die, next, &base, &begin, &end)) > 0;) {
            if (is_linked(begin, end) && begin != end)
                scope.ranges.push_back({static_cast<uint32_t>(begin), static_cast<uint32_t>(end)});
        }
        if (scope.ranges.empty()) return std::nullopt;
        Dwarf_Attribute attribute;
        scope.name = or_empty(dw().dwarf_diename(&die));
        scope.mangled_name =
            or_empty(dw().dwarf_formstring(dw().dwarf_attr_integrate(&die, DW_AT_linkage_name, &attribute)));
        scope.file = or_empty(dw().dwarf_decl_file(&die));
        dw().dwarf_decl_line(&die, &scope.line);
        scopes_.push_back(std::move(scope));
        return scopes_.size() - 1;
    }

    // GCC gives a lambda no place, so these two take one from inside it.
    void place_at_call(Scope& scope, Dwarf_Die callee) {
        Dwarf_Files* files = nullptr;
        if (dw().dwarf_getsrcfiles(&unit_, &files, nullptr) != 0) return;
        const auto number = [&](unsigned name) {
            Dwarf_Attribute attribute;
            Dwarf_Word value = 0;
            dw().dwarf_formudata(dw().dwarf_attr(&callee, name, &attribute), &value);
            return value;
        };
        scope.file = or_empty(dw().dwarf_filesrc(files, number(DW_AT_call_file), nullptr, nullptr));
        scope.line = static_cast<int>(number(DW_AT_call_line));
    }

    void place_at_first_instruction(Scope& scope) {
        Dwarf_Line* line = dw().dwarf_getsrc_die(&unit_, scope.ranges.front().begin);
        scope.file = or_empty(dw().dwarf_linesrc(line, nullptr, nullptr));
        dw().dwarf_lineno(line, &scope.line);
    }

    Dwarf_Die unit_;
    std::vector<Scope>& scopes_;
};

}  // namespace

DebugInfo read_debug_info(std::string_view elf_file) {
    std::string bytes(elf_file);  // libelf writes to them as it decompresses
    dw().elf_version(EV_CURRENT);
    const std::unique_ptr<Elf, int (*)(Elf*)> elf(dw().elf_memory(bytes.data(), bytes.size()), dw().elf_end);
    const std::unique_ptr<Dwarf, int (*)(Dwarf*)> dwarf(dw().dwarf_begin_elf(elf.get(), DWARF_C_READ, nullptr),
                                                        dw().dwarf_end);
    DebugInfo info{read_symbols(elf.get())};
    Dwarf_CU* unit = nullptr;
    for (Dwarf_Die die; dw().dwarf_get_units(dwarf.get(), unit, &unit, nullptr, nullptr, &die, nullptr) == 0;) {
        UnitReader(die, info.scopes).read();
    }
    return info;
}

}  // namespace cw::tool::profile
