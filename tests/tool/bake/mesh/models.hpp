// Models written as OBJ text, and what the tool makes of them.
#pragma once

#include <fmt/core.h>

#include <cmath>
#include <numbers>

#include "tool/bake/mesh/bake_meshes.hpp"

namespace cw::tool {

struct Baking {
    explicit Baking(const std::string& obj, const std::string& mtl = "") {
        inputs.add("a.obj", obj);
        inputs.add("My Model.mtl", mtl);
        if (const auto model = read_obj("a.obj", inputs)) mesh = bake_mesh(*model, inputs.diagnostics());
        report = inputs.diagnostics().report();
    }

    Inputs inputs;
    std::optional<Baked<format::Mesh>> mesh;
    std::string report;
};

using Outline = std::vector<std::pair<double, double>>;

// An anticlockwise outline, drawn out from z = -1 to 1. Inside out, it is a room.
inline std::string prism(const Outline& outline, bool is_inside_out = false, double scale = 1, double shift = 0) {
    std::string text;
    const auto add_face = [&](std::vector<size_t> corners) {
        if (is_inside_out) std::ranges::reverse(corners);
        text += "f";
        for (const size_t corner : corners) text += fmt::format(" {}", corner % (2 * outline.size()) + 1);
        text += "\n";
    };
    for (const auto& [x, y] : outline)
        text += fmt::format("v {0} {1} {2}\nv {0} {1} {3}\n", x * scale + shift, y * scale, scale, -scale);
    std::vector<size_t> front;
    std::vector<size_t> back;
    for (size_t at = 0; at < 2 * outline.size(); at += 2) {
        add_face({at, at + 1, at + 3, at + 2});
        front.push_back(at);
        back.insert(back.begin(), at + 1);
    }
    add_face(front);
    add_face(back);
    return text;
}

inline const Outline square{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
inline const Outline stairs{{-1, -1}, {1, -1}, {1, -0.4}, {0.4, -0.4}, {0.4, 0.3}, {-0.3, 0.3}, {-0.3, 1}, {-1, 1}};
inline const Outline comb{{-1, -1}, {0, -1}, {1, -1}, {1, 1}, {0.6, 1}, {0.6, -0.5}, {-0.6, -0.5}, {-0.6, 1}, {-1, 1}};

inline std::string torus(int around, int across) {
    std::string text;
    for (int at = 0; at < around * across; ++at) {
        const double turn = 2 * std::numbers::pi * std::floor(1.0 * at / across) / around;
        const double twist = 2 * std::numbers::pi * at / across;
        const double radius = 0.7 + 0.3 * std::cos(twist);
        text += fmt::format("v {} {} {}\n", radius * std::cos(turn), radius * std::sin(turn), 0.3 * std::sin(twist));
    }
    const auto number = [&](int ring, int place) { return ring % around * across + place % across + 1; };
    for (int at = 0; at < around * across; ++at) {
        const int ring = at / across;
        text += fmt::format("f {} {} {} {}\n", number(ring, at), number(ring + 1, at), number(ring + 1, at + 1),
                            number(ring, at + 1));
    }
    return text;
}

}  // namespace cw::tool
