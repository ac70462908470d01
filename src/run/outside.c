#include "run/outside.h"

#include "base/file.h"
#include "base/text.h"

#include <string.h>

// A colon belongs to the path if there is such a file.
static MapFile split_label(Arena *arena, const char *label) {
    char *path = arena_copy(arena, label, strlen(label) + 1);
    char *colon = file_stamp(path) == 0 ? strrchr(path, ':') : NULL;
    if (colon)
        *colon = '\0';
    return (MapFile){path, .name = colon ? colon + 1 : ""};
}

bool outside_open(Outside *outside, Arena *arena, const Rules *rules, const char *label,
                  Error *error) {
    if (!rules->load_map)
        return fail(error, "%s: %s plays no outside maps", label, rules->name);
    Arena scratch = {0};
    MapFile file = split_label(&scratch, label);
    void *content = arena_take(arena, rules->content_size);
    outside->content_hash = rules->load_tables(content);
    bool opened =
        file_read(file.path, OUTSIDE_MAX_SIZE, &scratch, &file.bytes, error) == FILE_READ &&
        rules->load_map(content, arena, file, &outside->hash, error);
    arena_release(&scratch);

    outside->content = content;
    text_copy(outside->label, sizeof outside->label, text_of(label));
    for (char *letter = outside->label; *letter; letter++) {
        if (!is_printable(*letter))
            *letter = '?';
    }
    return opened;
}

bool outside_match(Outside *outside, Arena *arena, const Rules *rules, const Outside *named,
                   const char *source, Error *error) {
    if (!outside->content && named->hash != 0) {
        // A name from somebody else's file must not make us wait on a pipe or a device.
        if (file_stamp(split_label(arena, named->label).path) == 0)
            return fail(error, "%s: needs the map %s; say where it is with --map", source,
                        named->label);
        if (!outside_open(outside, arena, rules, named->label, error))
            return false;
    }
    if (outside->hash == named->hash)
        return true;
    if (named->hash == 0)
        return fail(error, "%s: was made on the built-in maps, not on %s", source, outside->label);
    return fail(error, "%s: was made on the map %s, and %s differs from it", source, named->label,
                outside->label);
}
