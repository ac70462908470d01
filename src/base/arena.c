#include "base/arena.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// One block per request: there are few, and the sanitizers see the edges of each.
typedef struct ArenaBlock {
    struct ArenaBlock *older;
    max_align_t memory[];
} ArenaBlock;

void *arena_take(Arena *arena, size_t size) {
    ArenaBlock *block = calloc(1, sizeof(ArenaBlock) + size);
    if (!block) {
        fputs("quarters: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    block->older = arena->newest;
    arena->newest = block;
    return block->memory;
}

void *arena_copy(Arena *arena, const void *source, size_t size) {
    void *copy = arena_take(arena, size);
    return size > 0 ? memcpy(copy, source, size) : copy;
}

void arena_release(Arena *arena) {
    // The arena may itself live in one of its blocks, so it is emptied first.
    ArenaBlock *block = arena->newest;
    arena->newest = NULL;
    while (block) {
        ArenaBlock *older = block->older;
        free(block);
        block = older;
    }
}
