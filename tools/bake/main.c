#include "bake.h"

#include "base/file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LARGEST_INPUT (64 * MIB)

static const struct {
    const char *name;
    void (*run)(Order order);
} STEPS[] = {
    {"props", bake_props},
    {"decals", bake_decals},
    {"figure-sheet", bake_figure_sheet},
    {"figure", bake_figure},
    {"sprites", bake_sprites},
    {"pixels", bake_pixels},
    {"painting", bake_painting},
    {"stroke-font", bake_stroke_font},
    {"outline-font", bake_outline_font},
    {"rpg-world", bake_rpg_world},
    {"brawl-ground", bake_brawl_ground},
    {"embed", bake_embedding},
};

void stop(const Error *error) {
    fprintf(stderr, "%s\n", error->message);
    exit(EXIT_FAILURE);
}

Bytes read_input(Arena *arena, const char *path) {
    Bytes bytes;
    Error error;
    if (file_read(path, LARGEST_INPUT, arena, &bytes, &error) != FILE_READ)
        stop(&error);
    return bytes;
}

int main(int count, char **arguments) {
    for (int i = 0; count > 3 && i < COUNT_OF(STEPS); i++) {
        if (strcmp(arguments[1], STEPS[i].name) != 0)
            continue;
        Arena arena = {0};
        STEPS[i].run((Order){&arena, arguments[2], arguments + 3, count - 3});
        arena_release(&arena);
        return EXIT_SUCCESS;
    }
    stop(&(Error){"usage: bake STEP OUTPUT INPUT..."});
}
