// Linked into the programs under test. Once a graphics driver is unloaded, whatever its globals
// held looks like a leak of ours, so nothing is ever unloaded.

#include <dlfcn.h>

int dlclose(void *handle) {
    (void)handle;
    return 0;
}
