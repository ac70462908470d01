// Figures made of parts. docs/dungeon-art.md describes their drawings.
//
// One step spreads a drawing's parts over a sheet, for rsvg-convert to render. The other cuts the
// rendered sheets of a figure's facings into one atlas.

#include "bake.h"

#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_PARTS = 48, COLUMNS = 8 };

typedef struct {
    Text name, parent;
    Vec2 pivot;
} Part;

typedef struct {
    const char *body; // all after the opening tag
    Vec2 size, ground;
    float metre;
    int count;
    Part parts[MAX_PARTS];
} Drawing;

static Text attribute(const char *tag, const char *name) {
    char opening[32];
    int length = snprintf(opening, sizeof opening, " %s=\"", name);
    const char *found = strstr(tag, opening);
    if (!found || found > strchr(tag, '>'))
        return text_of("");
    return (Text){found + length, strcspn(found + length, "\"")};
}

static Vec2 pair_of(Text text) {
    char *rest;
    float x = strtof(text.start, &rest);
    return vec2(x, *rest == ',' ? strtof(rest + 1, NULL) : 0);
}

static Drawing read_drawing(Arena *arena, const char *path) {
    Bytes file = read_input(arena, path);
    const char *text = memcpy(arena_take(arena, file.size + 1), file.data, file.size);
    const char *root = strstr(text, "<svg");
    Error error;
    error_set(&error, "%s: needs data-metre, and at most %d parts", path, MAX_PARTS);
    if (!root || attribute(root, "data-metre").length == 0)
        stop(&error);
    Drawing drawing = {
        .body = strchr(root, '>') + 1,
        .size = {pair_of(attribute(root, "width")).x, pair_of(attribute(root, "height")).x},
        .ground = pair_of(attribute(root, "data-ground")),
        .metre = pair_of(attribute(root, "data-metre")).x,
    };
    for (const char *tag = root; (tag = strstr(tag + 1, "<g "));) {
        if (attribute(tag, "data-pivot").length == 0)
            continue;
        if (drawing.count == MAX_PARTS)
            stop(&error);
        drawing.parts[drawing.count++] = (Part){attribute(tag, "id"), attribute(tag, "data-parent"),
                                                pair_of(attribute(tag, "data-pivot"))};
    }
    return drawing;
}

static Rect cell_of(const Drawing *drawing, int part) {
    int row = part / COLUMNS;
    return (Rect){drawing->size.x * (float)(part % COLUMNS), drawing->size.y * (float)row,
                  drawing->size.x, drawing->size.y};
}

void bake_figure_sheet(Order order) {
    Drawing drawing = read_drawing(order.arena, order.inputs[0]);
    FILE *out = fopen(order.output, "w");
    if (!out)
        stop(&(Error){"cannot create the sheet"});
    fprintf(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" "
        "width=\"%g\" height=\"%g\" stroke-linejoin=\"round\" stroke-linecap=\"round\">"
        "<defs>%.*s</defs>\n",
        (double)drawing.size.x * COLUMNS, (double)rect_bottom(cell_of(&drawing, drawing.count - 1)),
        (int)(strrchr(drawing.body, '<') - drawing.body), drawing.body);
    for (int i = 0; i < drawing.count; i++)
        fprintf(out, "<use href=\"#%.*s\" x=\"%g\" y=\"%g\"/>\n", TEXT_QUOTE(drawing.parts[i].name),
                (double)cell_of(&drawing, i).x, (double)cell_of(&drawing, i).y);
    fputs("</svg>\n", out);
    if (ferror(out) || fclose(out) != 0)
        stop(&(Error){"cannot write the sheet"});
}

// The drawing is NAME.FACING.svg, and each part is known as FACING.PART.
static void add_facing(Sheet *sheet, const char *path, Image rendered) {
    Drawing drawing = read_drawing(sheet->arena, path);
    const char *facing = strchr(strrchr(path, '/'), '.') + 1;
    int first = sheet->index.count;
    for (int i = 0; i < drawing.count; i++) {
        const Part *part = &drawing.parts[i];
        AtlasEntry entry = {.joint = vec2_subtract(part->pivot, drawing.ground),
                            .metre = drawing.metre};
        snprintf(entry.name, sizeof entry.name, "%.*s.%.*s", (int)strcspn(facing, "."), facing,
                 TEXT_QUOTE(part->name));
        for (int k = 0; k < drawing.count; k++) {
            if (bytes_equal(text_bytes(drawing.parts[k].name), text_bytes(part->parent)))
                entry.parent = first + k + 1;
        }
        sheet_add_cutting(sheet, entry,
                          (Cutting){rendered, cell_of(&drawing, i), part->pivot, 1, false});
    }
}

// The inputs are pairs: a drawing, and its rendered sheet.
void bake_figure(Order order) {
    Sheet *sheet = sheet_create(order.arena);
    for (int i = 0; i + 1 < order.input_count; i += 2)
        add_facing(sheet, order.inputs[i], read_image(order.arena, order.inputs[i + 1]));
    sheet->quality = PAINTED_QUALITY;
    sheet_write(sheet, SPRITE_GAP, order.output);
}
