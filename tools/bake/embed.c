// Writes the C file that holds the ASSETS table.

#include "bake.h"

#include <stdio.h>
#include <string.h>

enum { BYTES_A_LINE = 64 };

// A file is known by its folder and its own name.
static const char *asset_name(const char *path) {
    const char *name = strrchr(path, '/');
    while (name > path && name[-1] != '/')
        name--;
    return name;
}

// String literals compile many times faster than lists of numbers.
static void write_literal(FILE *out, Bytes bytes) {
    fputc('"', out);
    for (size_t i = 0; i < bytes.size; i++)
        fprintf(out, i % BYTES_A_LINE == 0 ? "\"\n\"\\%o" : "\\%o", bytes.data[i]);
    fputc('"', out);
}

void bake_embedding(Order order) {
    FILE *out = fopen(order.output, "w");
    if (!out)
        stop(&(Error){"cannot create the embedding"});
    fputs("#include \"base/assets.h\"\n\nconst Asset ASSETS[] = {\n", out);
    for (int i = 0; i < order.input_count; i++) {
        Bytes bytes = read_input(order.arena, order.inputs[i]);
        fprintf(out, "{\"%s\", {(const uint8_t *)", asset_name(order.inputs[i]));
        write_literal(out, bytes);
        fprintf(out, ", %zu}},\n", bytes.size);
    }
    fputs("{0},\n};\n", out);
    if (ferror(out) || fclose(out) != 0)
        stop(&(Error){"cannot write the embedding"});
}
