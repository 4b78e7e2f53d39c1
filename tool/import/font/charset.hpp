#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>

namespace cw::tool {

// How a bitmap font from before Unicode numbers its glyphs.
class Charset {
public:
    // The names are those of an X font, such as "jisx0208.1990" and "0". Gives nothing for an unknown set.
    static std::optional<Charset> find(std::string_view registry, std::string_view encoding);

    [[nodiscard]] std::optional<uint32_t> number_of(char32_t code) const;

private:
    std::shared_ptr<void> converter_;
    int bytes_ = 1;
    bool is_euc_ = false;  // the converter sets the high bit of each byte, and the font does not
};

}  // namespace cw::tool
