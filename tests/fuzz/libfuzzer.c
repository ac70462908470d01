// Joins a target to libFuzzer. Its seeds are written to the folder that QUARTERS_SEEDS names.

#include "fuzz/fuzz.h"

#include <stdlib.h>

int LLVMFuzzerInitialize(const int *count, char ***arguments);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

void fuzz_offer(Bytes seed) {
    static int count;
    const char *folder = getenv("QUARTERS_SEEDS");
    if (!folder)
        return;
    char path[1024];
    snprintf(path, sizeof path, "%s/%d", folder, count++);
    FILE *file = fopen(path, "wb");
    fuzz_require(file && fwrite(seed.data, 1, seed.size, file) == seed.size && fclose(file) == 0,
                 "a seed can be written", NULL);
}

int LLVMFuzzerInitialize(const int *count, char ***arguments) {
    (void)count, (void)arguments;
    fuzz_prepare();
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    fuzz_take((Bytes){data, size}, &arena);
    arena_release(&arena);
    return 0;
}
