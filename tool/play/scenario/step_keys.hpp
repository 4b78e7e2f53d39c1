// The values of one step's keys, by type. A fault is reported, and gives nothing or a harmless value.
#pragma once

#include "tool/import/json.hpp"
#include "tool/play/scenario/steps.hpp"

namespace cw::tool::scenario {

// A key that no getter asked for is unknown, so there is no list of keys to keep.
class StepKeys {
public:
    StepKeys(json::Value step, Diagnostics& diagnostics) : step_(step), diagnostics_(diagnostics) {}

    void refuse_unknown_keys() const { step_.check_keys(asked_); }

protected:
    std::optional<json::Value> find(std::string_view key);
    std::optional<json::Value> require(std::string_view key);
    std::optional<json::Value> going_with(std::string_view other, std::optional<json::Value> value,
                                          std::string_view key) const;
    void require_one_of(std::initializer_list<std::string_view> keys) const;

    bool is_set(std::string_view key);
    int frames(std::string_view key, int otherwise);
    static std::optional<Placed<int>> amount(std::optional<json::Value> value, int least);
    // An accent may be typed in two ways, which to a file system are two names.
    std::optional<Name> path(std::optional<json::Value> value) const;
    std::optional<Name> name(std::optional<json::Value> value) const;
    static std::optional<Placed<std::vector<std::string>>> texts(const std::optional<json::Value>& list);
    std::optional<Placed<size_t>> word(std::string_view key, std::span<const std::string_view> words);
    std::optional<Policy> policy(std::string_view key);
    std::optional<Placed<Direction>> facing();
    uint16_t buttons();
    std::optional<Spot> spot(std::optional<json::Value> value) const;
    yarn::Value script_value(json::Value value) const;

    json::Value step_;
    Diagnostics& diagnostics_;

private:
    std::vector<std::string_view> asked_{"op", "note"};
};

}  // namespace cw::tool::scenario
