// Memory by lifetime: whatever is taken from an arena is released together.
//
// A zeroed Arena is ready to use. Callers check sizes against their limits first, so running out
// of memory ends the program instead of being handled at every call.
#pragma once

#include <stddef.h>

typedef struct {
    struct ArenaBlock *newest;
} Arena;

// Returns zeroed memory, aligned for any type.
void *arena_take(Arena *arena, size_t size);
void *arena_copy(Arena *arena, const void *source, size_t size);

// Frees everything. The arena can be used again.
void arena_release(Arena *arena);

#define ARENA_NEW(arena, Type) ((Type *)arena_take(arena, sizeof(Type)))
#define ARENA_ARRAY(arena, Type, count) ((Type *)arena_take(arena, sizeof(Type) * (size_t)(count)))
