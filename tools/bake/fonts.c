// Distance fields for the two faces: our own strokes, and the outlines of a TrueType font.

#include "bake.h"

#include "base/text.h"

#include <ctype.h>
#include <stb_truetype.h>
#include <string.h>

enum { MAX_SEGMENTS = 32, GRID_HEIGHT = 6, DIGIT_WIDTH = 4, GLYPH_GAP = 1 };

// In texels to the cap height.
static const float STROKE_RESOLUTION = 48;
static const float OUTLINE_RESOLUTION = 24;

// In cap heights.
static const float LETTER_GAP = 0.34f;
static const float SPACE_WIDTH = 0.5f;
static const float GRID_STEP = 1.0f / GRID_HEIGHT;

typedef struct {
    int count;
    Vec2 from[MAX_SEGMENTS], to[MAX_SEGMENTS];
    float width;
} Strokes;

static Strokes read_strokes(Text rest, Place place) {
    Strokes strokes = {0};
    bool drawing = false;
    Vec2 pen = {0};
    for (Text word; (word = text_next_word(&rest)).length > 0;) {
        if (text_is(word, "|")) {
            drawing = false;
            continue;
        }
        if (word.length != 2 || !isdigit(word.start[0]) || !isdigit(word.start[1]) ||
            strokes.count == MAX_SEGMENTS) {
            Error error;
            error_set_at(&error, place, "cannot use the point '%.*s'", TEXT_QUOTE(word));
            stop(&error);
        }
        Vec2 point = vec2((float)(word.start[0] - '0') * GRID_STEP,
                          (float)(word.start[1] - '0') * GRID_STEP - 0.5f);
        if (drawing) {
            strokes.from[strokes.count] = pen;
            strokes.to[strokes.count++] = point;
        }
        strokes.width = max_float(strokes.width, point.x);
        pen = point;
        drawing = true;
    }
    return strokes;
}

static float distance_to_strokes(const Strokes *strokes, Vec2 point) {
    float least = NEON_GLYPH_RANGE;
    for (int i = 0; i < strokes->count; i++) {
        Vec2 along = vec2_subtract(strokes->to[i], strokes->from[i]);
        float reach = vec2_dot(vec2_subtract(point, strokes->from[i]), along);
        float share = clamp(reach / max_float(vec2_dot(along, along), 1e-6f), 0, 1);
        least =
            min_float(least, vec2_distance(point, vec2_advance(strokes->from[i], along, share)));
    }
    return least;
}

static void add_stroke_glyph(Sheet *sheet, int code, Strokes strokes) {
    // Digits share one width, so that a counting number stands still.
    float width = isdigit(code) ? DIGIT_WIDTH * GRID_STEP : strokes.width;
    // Texel centres fall on the grid, which keeps the ridge of an upright stroke at full height.
    float margin = (ceilf(NEON_GLYPH_RANGE * STROKE_RESOLUTION) + 0.5f) / STROKE_RESOLUTION;
    Rect bounds = rect_inset((Rect){0, -0.5f, width, 1 + GRID_STEP}, -margin);
    Image image = image_create(sheet->arena, round_to_int(bounds.width * STROKE_RESOLUTION),
                               round_to_int(bounds.height * STROKE_RESOLUTION), 1);
    for (int y = 0; y < image.height; y++) {
        for (int x = 0; x < image.width; x++) {
            Vec2 point = rect_point(bounds, ((float)x + 0.5f) / (float)image.width,
                                    ((float)y + 0.5f) / (float)image.height);
            float nearness = 1 - distance_to_strokes(&strokes, point) / NEON_GLYPH_RANGE;
            *image_pixel(image, x, y) = (uint8_t)round_to_int(nearness * 255);
        }
    }
    bounds.x += LETTER_GAP / 2;
    sheet_add(sheet, (AtlasEntry){.number = code, .bounds = bounds, .advance = width + LETTER_GAP},
              image);
}

void bake_stroke_font(Order order) {
    Lines lines;
    Error error;
    if (!lines_open(&lines, read_input(order.arena, order.inputs[0]), order.inputs[0], &error))
        stop(&error);
    Sheet *sheet = sheet_create(order.arena);
    sheet_add(sheet, (AtlasEntry){.number = ' ', .advance = SPACE_WIDTH},
              image_create(order.arena, 0, 0, 1));
    for (Text line; lines_next(&lines, &line);) {
        int code = (int)text_next_character(&line);
        add_stroke_glyph(sheet, code, read_strokes(line, lines.place));
    }
    sheet_write(sheet, GLYPH_GAP, order.output);
}

// The outline counts as the edge of a stroke of the usual weight.
static void add_outline_glyph(Sheet *sheet, const stbtt_fontinfo *font, float scale, int code) {
    float per_texel = 255 / (PLAIN_GLYPH_RANGE * OUTLINE_RESOLUTION);
    uint8_t on_edge = (uint8_t)round_to_int(255 * (1 - USUAL_WEIGHT / PLAIN_GLYPH_RANGE));
    int margin = (int)ceilf((PLAIN_GLYPH_RANGE - USUAL_WEIGHT) * OUTLINE_RESOLUTION);
    int width = 0;
    int height = 0;
    int left = 0;
    int top = 0;
    uint8_t *field = stbtt_GetCodepointSDF(font, scale, code, margin, on_edge, per_texel, &width,
                                           &height, &left, &top);
    Image image = image_create(sheet->arena, width, height, 1);
    if (field)
        memcpy(image.pixels, field, (size_t)width * (size_t)height);
    stbtt_FreeSDF(field, NULL);

    int advance;
    stbtt_GetCodepointHMetrics(font, code, &advance, NULL);
    AtlasEntry entry = {
        .number = code,
        .bounds = {(float)left / OUTLINE_RESOLUTION, (float)top / OUTLINE_RESOLUTION + 0.5f,
                   (float)width / OUTLINE_RESOLUTION, (float)height / OUTLINE_RESOLUTION},
        .advance = (float)advance * scale / OUTLINE_RESOLUTION,
    };
    sheet_add(sheet, entry, image);
}

void bake_outline_font(Order order) {
    // Latin, Greek, Cyrillic and punctuation: what keyboards' labels and most folder names hold.
    static const int RANGES[][2] = {
        {0x20, 0x7e}, {0xa0, 0x17f}, {0x386, 0x3ce}, {0x400, 0x45f}, {0x2010, 0x2026},
    };
    stbtt_fontinfo font;
    int cap_height = 0;
    if (!stbtt_InitFont(&font, read_input(order.arena, order.inputs[0]).data, 0) ||
        !stbtt_GetCodepointBox(&font, 'H', NULL, NULL, NULL, &cap_height))
        stop(&(Error){"cannot read the font"});

    Sheet *sheet = sheet_create(order.arena);
    for (int i = 0; i < COUNT_OF(RANGES); i++) {
        for (int code = RANGES[i][0]; code <= RANGES[i][1]; code++) {
            if (stbtt_FindGlyphIndex(&font, code))
                add_outline_glyph(sheet, &font, OUTLINE_RESOLUTION / (float)cap_height, code);
        }
    }
    sheet_write(sheet, GLYPH_GAP, order.output);
}
