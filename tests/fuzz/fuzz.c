#include "fuzz/fuzz.h"

#include <stdlib.h>

Arena *fuzz_arena(void) {
    static Arena arena;
    return &arena;
}

FILE *fuzz_sink(void) {
    static FILE *sink;
    if (!sink)
        sink = fopen("/dev/null", "w");
    return sink;
}

void fuzz_require(bool holds, const char *promise, const Error *error) {
    if (holds)
        return;
    fprintf(stderr, "broken promise: %s: %s\n", promise, error ? error->message : "");
    abort();
}

void fuzz_refused(const Error *error) {
    fuzz_require(error->message[0] != '\0', "a refusal gives its reason", NULL);
}

Bytes fuzz_unseal(Bytes file, StoredKind kind) {
    Bytes contents;
    Error error;
    fuzz_require(envelope_open(file, kind, "seed", &contents, &error) == ENVELOPE_SOUND,
                 "a seed is sound", &error);
    return contents;
}
