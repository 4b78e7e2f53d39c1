// What an ELF file says about its code, as plain data. This is the only code that knows libelf and libdw.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cw::tool::profile {

struct AddressRange {
    uint32_t begin = 0;
    uint32_t end = 0;

    uint32_t size() const { return end - begin; }
};

struct Symbol {
    std::string name;    // mangled
    AddressRange range;  // empty for assembly that gives no size
    bool is_code = false;
};

// A function's code, or one inlined copy of it.
struct Scope {
    std::optional<size_t> inlined_into;  // an earlier Scope
    std::string name;                    // with its template arguments, but no namespace or class
    std::string mangled_name;            // empty for one that other files cannot see
    std::string file;
    int line = 0;
    std::vector<AddressRange> ranges;
};

struct DebugInfo {
    std::vector<Symbol> symbols;  // in order of address
    std::vector<Scope> scopes;    // none for code that was compiled without -g1 or more
};

// Throws std::runtime_error if libdw is missing.
DebugInfo read_debug_info(std::string_view elf_file);

}  // namespace cw::tool::profile
