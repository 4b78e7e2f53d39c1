// libmgba and SDL2 take tens of milliseconds to load, so they are loaded on first use and not at start-up.
#pragma once

#include <dlfcn.h>

#include <stdexcept>
#include <string>

namespace cw::platform::desktop {

// It stays loaded until the program ends.
class SharedLibrary {
public:
    SharedLibrary(const char* file, const char* debian_package) : handle_(dlopen(file, RTLD_LAZY)) {
        if (handle_ == nullptr) {
            throw std::runtime_error(std::string(dlerror()) + "; on Debian, install the package " + debian_package);
        }
    }

    template <class Function>
    Function* find(const char* name) const {
        void* address = dlsym(handle_, name);
        if (address == nullptr) throw std::runtime_error(dlerror());
        return reinterpret_cast<Function*>(address);
    }

private:
    void* handle_;
};

}  // namespace cw::platform::desktop

// In a struct with a SharedLibrary called `library`: a member with the name and the type of one of its functions.
// NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is a name
#define CW_IMPORT(function) decltype(::function)* function = library.find<decltype(::function)>(#function)
