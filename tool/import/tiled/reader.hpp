#pragma once

#include <initializer_list>
#include <map>
#include <optional>

#include "tool/import/limits.hpp"
#include "tool/import/tiled/element.hpp"
#include "tool/import/tiled/map.hpp"
#include "tool/import/tiled/shelves.hpp"
#include "tool/support/inputs.hpp"

namespace cw::tool::tiled {

// The path of a file that another names, which may have been saved on Windows.
std::filesystem::path resolve_path(const SourceFile& naming, std::string_view written);

// The state of reading one file. After a fault reading goes on with a harmless value, so that one run reports all.
class Reader {
public:
    Reader(Inputs& inputs, Shelves& shelves) : inputs_(inputs), shelves_(shelves) {}

    // For something that other maps may share, whose faults are its own.
    Reader another() const { return {inputs_, shelves_}; }
    Shelves& shelves() const { return shelves_; }
    const CustomTypes& types() const { return shelves_.types; }
    Diagnostics& diagnostics() const { return inputs_.diagnostics(); }

    void error(Place place, std::string message, std::string fix = {});
    // Passes on what was read elsewhere, where null means a fault that has been reported.
    template <class Pointer>
    Pointer needs(Pointer thing) {
        if (!thing) ++faults_;
        return thing;
    }
    int faults() const { return faults_; }
    bool failed() const { return faults_ > 0; }
    // So much is wrong that reading on would only cost time.
    bool gave_up() const { return errors_ >= most_errors; }
    void give_up(Place place, std::string message, std::string fix = {});

    // These are null after a fault.
    const SourceFile* open(const Placed<std::string>& path);
    std::unique_ptr<Document> parse(const SourceFile& file, std::string_view root_tag);

    // Each gives `otherwise` for a missing or faulty attribute. With no such value, the attribute must be there.
    double number(const Element& element, std::string_view name, double otherwise);
    int64_t integer(const Element& element, std::string_view name, std::optional<int64_t> otherwise, int64_t least,
                    int64_t most);
    int size(const Element& element, std::string_view name, std::optional<int> otherwise, int least = 0,
             int most = limits::image_side);
    Point point(const Element& element, std::string_view x, std::string_view y, Point otherwise = {});
    double opacity(const Element& element, double otherwise = 1);
    bool flag(const Element& element, std::string_view name, bool otherwise);
    std::optional<Rgba> colour(const Element& element, std::string_view name);
    // The index of the attribute among `words`; the first is the default.
    size_t choice(const Element& element, std::string_view name, std::initializer_list<std::string_view> words);

    // Counts memory that a few bytes of the file can ask for. False, and reading is given up, once that is too much.
    bool afford(size_t bytes, Place place);

private:
    static constexpr int most_errors = 100;

    void refuse(const Attribute& attribute, std::string_view wanted, std::string fix = {});

    Inputs& inputs_;
    Shelves& shelves_;
    std::map<std::pair<const SourceFile*, std::string>, const SourceFile*> opened_;
    size_t copied_ = 0;
    int errors_ = 0;
    int faults_ = 0;  // those of the files that it needs too
};

// Empty, at the element's place, if there is none.
Placed<std::string> text_of(const Element& element, std::string_view name);

}  // namespace cw::tool::tiled
