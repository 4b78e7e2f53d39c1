// tinyobjloader takes a mistyped number for 0 and knows no lines, so each line that it reads is also checked here.
#include "tool/import/obj.hpp"

#include <fmt/core.h>
#define TINYOBJLOADER_USE_DOUBLE
#include <tiny_obj_loader.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <map>
#include <ranges>
#include <sstream>

#include "tool/support/spelling.hpp"

namespace cw::tool {
namespace {

constexpr uint32_t colour_without_material = 0xE7E7E7;  // Blender's
constexpr double farthest_vertex = 1e8;

// The parts of a text between separators.
std::vector<std::string_view> obj_parts(std::string_view text, std::string_view separators = " \t") {
    std::vector<std::string_view> parts;
    for (size_t at = 0; (at = text.find_first_not_of(separators, at)) != text.npos; at += parts.back().size())
        parts.push_back(text.substr(at, text.find_first_of(separators, at) - at));
    return parts;
}

// Those before any comment.
std::vector<std::string_view> obj_words(std::string_view line) {
    std::vector<std::string_view> words = obj_parts(line);
    words.erase(std::ranges::find_if(words, [](std::string_view word) { return word.starts_with('#'); }), words.end());
    return words;
}

// All after the first word, since a name may have spaces.
std::string_view obj_name(std::string_view line) {
    const std::vector<std::string_view> words = obj_parts(line);
    return words.size() < 2 ? line : std::string_view(words[1].begin(), words.back().end());
}

template <class Number>
bool is_obj_number(std::string_view word) {
    if (word.starts_with('+')) word.remove_prefix(1);
    Number number = 0;
    const auto [end, fault] = std::from_chars(word.data(), word.data() + word.size(), number);
    return fault == std::errc{} && end == word.data() + word.size() && std::isfinite(number);
}

// Blender writes linear light, and a screen takes sRGB.
uint32_t to_srgb(double linear) {
    linear = std::clamp(linear, 0.0, 1.0);
    return static_cast<uint32_t>(
        std::lround(255 * (linear < 0.0031308 ? 12.92 * linear : 1.055 * std::pow(linear, 1 / 2.4) - 0.055)));
}

class ObjReader : tinyobj::MaterialReader {
public:
    ObjReader(const SourceFile& file, Inputs& inputs)
        : file_(file), inputs_(inputs), stream_(std::string(file.text())) {}

    std::optional<ObjModel> read() {
        tinyobj::callback_t callbacks;
        callbacks.vertex_cb = [](void* self, double x, double y, double z, double /*w*/) {
            static_cast<ObjReader*>(self)->add_vertex({x, y, z});
        };
        callbacks.index_cb = [](void* self, tinyobj::index_t* corners, int count) {
            static_cast<ObjReader*>(self)->add_face({corners, corners + count});
        };
        callbacks.usemtl_cb = [](void* self, const char* /*name*/, int /*id*/) {
            static_cast<ObjReader*>(self)->use_material();
        };
        tinyobj::LoadObjWithCallback(stream_, callbacks, this, this);
        if (model_.faces.empty() && !failed_)
            error(file_.whole(), "the model has no faces", "in Blender, use File > Export > Wavefront (.obj)");
        model_.place = file_.whole();
        return failed_ ? std::nullopt : std::optional(std::move(model_));
    }

private:
    void error(Place place, std::string message, std::string fix) {
        failed_ = true;
        inputs_.diagnostics().error(place, std::move(message), std::move(fix));
    }

    // The one that has just been read.
    std::string_view line() {
        std::string_view text = file_.text().substr(0, stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
        text = text.substr(0, text.find_last_not_of("\r\n") + 1);
        return text.substr(text.find_last_of("\r\n") + 1);
    }

    void expect_three_numbers(const SourceFile& in, std::string_view text, const char* example) {
        const std::vector<std::string_view> words = obj_words(text);
        const auto bad = std::find_if_not(words.begin() + 1, words.end(), is_obj_number<double>);
        const std::string fix = fmt::format("write it like \"{}\"", example);
        if (bad != words.end()) return error(in.place_of(*bad), fmt::format("\"{}\" is not a number", *bad), fix);
        if (words.size() < 4) error(in.place_of(text), "this line needs three numbers", fix);
    }

    void add_vertex(format::modelling::Vector vertex) {
        const std::string_view text = line();
        expect_three_numbers(file_, text, "v 1.5 0 -2");
        if (std::max({std::abs(vertex.x), std::abs(vertex.y), std::abs(vertex.z)}) > farthest_vertex) {
            error(file_.place_of(text),
                  fmt::format("a vertex may be {:g} units from the origin at most", farthest_vertex),
                  "export the model at a smaller scale");
        }
        model_.vertices.push_back({vertex, file_.place_of(text)});
    }

    void add_face(std::span<const tinyobj::index_t> corners) {
        const std::string_view text = line();
        const std::vector<std::string_view> words = obj_words(text);
        const size_t count = std::min(words.size() - 1, corners.size());
        ObjModel::Face face{.colour = colour_, .place = file_.place_of(text)};
        if (count < 3 || count > ObjModel::most_corners) {
            return error(face.place,
                         fmt::format("a face needs 3 to {} corners, and this has {}", ObjModel::most_corners, count),
                         count < 3 ? "delete it" : "divide it");
        }
        const auto known = static_cast<int>(model_.vertices.size());
        for (size_t corner = 0; corner < count; ++corner) {
            const std::string_view number = words[corner + 1].substr(0, words[corner + 1].find('/'));
            const int index = corners[corner].vertex_index;
            if (!is_obj_number<int>(number) || index == 0 || index > known || index < -known) {
                return error(file_.place_of(words[corner + 1]), fmt::format("there is no vertex \"{}\"", number),
                             fmt::format("vertices count from 1, and {} come before this line", known));
            }
            face.corners.push_back(index > 0 ? index - 1 : known + index);
        }
        model_.faces.push_back(std::move(face));
    }

    void use_material() {
        const std::string_view name = obj_name(line());
        colour_ = {colour_without_material, file_.place_of(name)};
        if (const auto found = colours_.find(name); found != colours_.end()) {
            colour_.value = found->second;
        } else if (name != "(null)" && name != "None" && !lacks_a_library_) {  // what Blender writes for none
            error(colour_.place, fmt::format("there is no material \"{}\"", name),
                  did_you_mean(inputs_.diagnostics(), name, std::views::keys(colours_),
                               "export the model with its materials, and keep the .mtl file beside it"));
        }
    }

    // For `mtllib`. Blender writes a file's name with its spaces, and tinyobjloader asks for each word in turn.
    bool operator()(const std::string& word, std::vector<tinyobj::material_t>* /*materials*/,
                    std::map<std::string, int>* /*numbers*/, std::string* /*warnings*/,
                    std::string* /*errors*/) override {
        const std::string_view name = obj_name(line());
        const std::filesystem::path folder = file_.path().parent_path();
        const bool is_a_list = lower_case(word).ends_with(".mtl") && lower_case(name).find(".mtl ") != name.npos;
        std::string path(is_a_list ? word : name);
        std::ranges::replace(path, '\\', '/');
        const SourceFile* library = inputs_.read_text(folder / path, file_.place_of(name));
        if (library == nullptr) lacks_a_library_ = failed_ = true;
        if (library != nullptr && std::ranges::count(libraries_, library) == 0) read_library(*library);
        return false;
    }

    void read_library(const SourceFile& library) {
        libraries_.push_back(&library);
        for (const std::string_view text : obj_parts(library.text(), "\r\n")) {
            const std::vector<std::string_view> words = obj_words(text);
            if (words.empty()) continue;
            if (words[0] == "Kd") expect_three_numbers(library, text, "Kd 0.8 0.4 0.1");
            if (words[0] == "map_Kd") {
                inputs_.diagnostics().warning(library.place_of(text),
                                              "textures are not drawn, so this material has one flat colour",
                                              "give each part of the model a material with a base colour");
            }
        }
        std::istringstream stream{std::string(library.text())};
        std::vector<tinyobj::material_t> materials;
        std::map<std::string, int> numbers;
        std::string ignored;
        tinyobj::LoadMtl(&numbers, &materials, &stream, &ignored, &ignored);
        for (const tinyobj::material_t& material : materials) {
            const auto& [red, green, blue] = material.diffuse;
            colours_.emplace(obj_name("newmtl " + material.name),
                             to_srgb(red) << 16 | to_srgb(green) << 8 | to_srgb(blue));
        }
    }

    const SourceFile& file_;
    Inputs& inputs_;
    std::istringstream stream_;
    ObjModel model_;
    std::vector<const SourceFile*> libraries_;
    std::map<std::string, uint32_t, std::less<>> colours_;
    Placed<uint32_t> colour_{colour_without_material, file_.whole()};
    bool lacks_a_library_ = false;
    bool failed_ = false;
};

}  // namespace

std::optional<ObjModel> read_obj(const std::filesystem::path& path, Inputs& inputs) {
    const SourceFile* file = inputs.read_text(path);
    if (file == nullptr) return std::nullopt;
    if (file->bytes().size() > ObjModel::largest_file) {
        inputs.diagnostics().error(file->whole(),
                                   fmt::format("a model's file may have {} MiB at most", ObjModel::largest_file >> 20),
                                   "simplify it, as with Blender's Decimate modifier");
        return std::nullopt;
    }
    return ObjReader(*file, inputs).read();
}

}  // namespace cw::tool
