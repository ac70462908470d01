#include "online/lookup.h"

#include "base/text.h"
#include "online/search.h"

#include <enet/enet.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

// On the heap, as the thread may outlive whoever asked. The last of the two frees it.
struct Lookup {
    char name[ADDRESS_CAPACITY];
    uint32_t address;
    Error error;
    atomic_int state, holders;
};

bool lookup_now(const char *name, uint32_t *address, Error *error) {
    ENetAddress found;
    if (enet_address_set_host(&found, name) != 0)
        return fail(error, "cannot find '%s'; give a computer's name, or an IPv4 address", name);
    *address = found.host;
    return true;
}

static void *look_up(void *context) {
    Lookup *lookup = context;
    lookup->state =
        lookup_now(lookup->name, &lookup->address, &lookup->error) ? LOOKUP_FOUND : LOOKUP_FAILED;
    lookup_end(lookup);
    return NULL;
}

Lookup *lookup_begin(const char *name, Error *error) {
    Lookup *lookup = calloc(1, sizeof *lookup);
    pthread_t thread;
    if (lookup) {
        text_copy(lookup->name, sizeof lookup->name, text_of(name));
        lookup->holders = 2;
    }
    if (!lookup || pthread_create(&thread, NULL, look_up, lookup) != 0) {
        free(lookup);
        error_set(error, "there is not enough memory to look for '%s'", name);
        return NULL;
    }
    pthread_detach(thread);
    return lookup;
}

LookupState lookup_poll(const Lookup *lookup, uint32_t *address, Error *error) {
    LookupState state = (LookupState)lookup->state;
    if (state == LOOKUP_FOUND)
        *address = lookup->address;
    else if (state == LOOKUP_FAILED)
        *error = lookup->error;
    return state;
}

void lookup_end(Lookup *lookup) {
    if (lookup && --lookup->holders == 0)
        free(lookup);
}
