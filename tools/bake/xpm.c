// Pixel art in XPM, with one character for each pixel and colours as `#RRGGBB` or `None`.

#include "bake.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *path;
    Text rest;
} Xpm;

_Noreturn static void refuse(const Xpm *xpm, const char *problem) {
    Error error;
    error_set(&error, "%s: %s", xpm->path, problem);
    stop(&error);
}

// All that matters in the file is its quoted strings.
static const char *next_string(Xpm *xpm, size_t least_length) {
    const char *end = xpm->rest.start + xpm->rest.length;
    const char *open = memchr(xpm->rest.start, '"', xpm->rest.length);
    const char *close = open ? memchr(open + 1, '"', (size_t)(end - open - 1)) : NULL;
    if (!close || (size_t)(close - open - 1) < least_length)
        refuse(xpm, "a line is missing or too short");
    xpm->rest = (Text){close + 1, (size_t)(end - close - 1)};
    return open + 1;
}

Image read_xpm(Arena *arena, const char *path) {
    Xpm xpm = {path, text_from_bytes(read_input(arena, path))};
    char *after;
    int width = (int)strtol(next_string(&xpm, 1), &after, 10);
    int height = (int)strtol(after, &after, 10);
    int colour_count = (int)strtol(after, &after, 10);
    if (width < 1 || height < 1 || strtol(after, NULL, 10) != 1)
        refuse(&xpm, "expected WIDTH HEIGHT COLOURS 1");

    bool defined[256] = {0};
    uint8_t colours[256][4] = {0};
    for (int i = 0; i < colour_count; i++) {
        const char *line = next_string(&xpm, strlen(". c None"));
        uint8_t *colour = colours[(uint8_t)line[0]];
        defined[(uint8_t)line[0]] = true;
        if (line[4] != '#')
            continue;
        uint32_t rgb = (uint32_t)strtoul(line + 5, NULL, 16);
        memcpy(colour, (uint8_t[]){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb, 255},
               4);
    }

    Image image = image_create(arena, width, height, 4);
    for (int y = 0; y < height; y++) {
        const char *row = next_string(&xpm, (size_t)width);
        for (int x = 0; x < width; x++) {
            if (!defined[(uint8_t)row[x]])
                refuse(&xpm, "a pixel has no colour");
            memcpy(image_pixel(image, x, y), colours[(uint8_t)row[x]], 4);
        }
    }
    return image;
}
