#include "tool/bake/record_writer.hpp"

namespace cw::tool {

// calloc leaves untouched pages unmapped, so a writer costs only what is written.
RecordWriter::RecordWriter() : words_(static_cast<uint32_t*>(std::calloc(largest_rom, 1)), &std::free) {
    if (!words_) throw std::bad_alloc();
}

std::byte* RecordWriter::allocate(size_t bytes) {
    if (bytes > largest_rom - size()) throw CartridgeFull();
    auto* start = reinterpret_cast<std::byte*>(words_.get() + used_words_);
    used_words_ += (bytes + 3) / 4;
    return start;
}

}  // namespace cw::tool
