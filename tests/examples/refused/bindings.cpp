// Bindings for examples/custom_command that must not compile.
#include "assets.hpp"
#include "engine/story/externals.hpp"

struct World {};
void takes_int(World&, int);
void takes_bool(World&, bool);
const char* gives_text(World&, int);
int gives_int(World&, int);
bool is_done(World&);

using assets::commands::fish;
using assets::functions::verdict;
using cw::story::Bind;

#if defined(MISSING_BINDING)
template class cw::story::BoundHost<World, Bind<fish, takes_int>>;
#elif defined(WRONG_PARAMETER)
template class cw::story::BoundHost<World, Bind<fish, takes_bool>, Bind<verdict, gives_text>>;
#elif defined(WRONG_RESULT)
template class cw::story::BoundHost<World, Bind<fish, takes_int>, Bind<verdict, gives_int>>;
#elif defined(WAITING_FUNCTION)
template class cw::story::BoundHost<World, Bind<fish, takes_int>, Bind<verdict, gives_text, is_done>>;
#endif
