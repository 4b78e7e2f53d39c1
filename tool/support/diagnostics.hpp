#pragma once

#include <mutex>
#include <string>
#include <vector>

#include "tool/support/source.hpp"

namespace cw::tool {

enum class Severity { warning, error };

struct Diagnostic {
    Severity severity = Severity::error;
    Place place;
    std::string message;  // the cause, in lower case with no full stop
    std::string fix;      // the likely remedy, or nothing
};

// Collects the faults in an author's files, so that one run reports them all. Threads may share one.
// The files that its places point at must outlive it.
class Diagnostics {
public:
    static constexpr size_t most_reported = 200;

    void error(Place place, std::string message, std::string fix = {});
    void warning(Place place, std::string message, std::string fix = {});

    size_t error_count() const;
    bool failed() const { return error_count() > 0; }

    // Whether more errors have been found than a report shows.
    bool overflows() const { return error_count() >= most_reported; }

    // In order of file and position, each once.
    std::vector<Diagnostic> all() const;
    std::string report() const;

private:
    void add(Diagnostic diagnostic);

    mutable std::mutex mutex_;
    std::vector<Diagnostic> found_;
    size_t errors_ = 0;
};

// `file:line:column`, or as much of that as the place has.
std::string describe(Place place);

}  // namespace cw::tool
