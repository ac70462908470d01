#include "gfx/gfx.h"

#include "gfx/shaders.h"
#include "gfx/texture.h"

#include <assert.h>
#include <string.h>

enum { BATCH_CAPACITY = 16384, MAX_TEXTURES = 96, MAX_DEPTH = 8 };

// From units to the target's pixels.
typedef struct {
    Vec2 origin;
    Vec2 scale;
    Rect clip;
} Space;

struct Gfx {
    Shader shaders[SHADER_COUNT];
    GLuint vertex_array, buffer;
    Texture textures[MAX_TEXTURES];
    int width, height;
    Space spaces[MAX_DEPTH];
    int depth;
    int generation;
    bool blurs_pixels;

    ShaderKind shader;
    const Texture *texture;
    int count;
    Quad quads[BATCH_CAPACITY];
};

Gfx *gfx_create(Arena *arena) {
    Gfx *gfx = ARENA_NEW(arena, Gfx);
    gfx_restore(gfx);
    return gfx;
}

int gfx_generation(const Gfx *gfx) {
    return gfx->generation;
}

void gfx_restore(Gfx *gfx) {
    gfx->generation++;
    for (ShaderKind kind = 0; kind < SHADER_COUNT; kind++)
        gfx->shaders[kind] = shader_build(kind);
    glGenVertexArrays(1, &gfx->vertex_array);
    glGenBuffers(1, &gfx->buffer);
    glBindVertexArray(gfx->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, gfx->buffer);
    shader_describe_quads();
    for (int i = 0; i < MAX_TEXTURES; i++)
        gfx->textures[i].name = 0;
}

void gfx_destroy(Gfx *gfx) {
    for (int i = 0; i < MAX_TEXTURES; i++)
        glDeleteTextures(1, &gfx->textures[i].name);
    for (ShaderKind kind = 0; kind < SHADER_COUNT; kind++)
        glDeleteProgram(gfx->shaders[kind].program);
    glDeleteBuffers(1, &gfx->buffer);
    glDeleteVertexArrays(1, &gfx->vertex_array);
}

static void apply_space(const Gfx *gfx, const Shader *shader) {
    const Space *space = &gfx->spaces[gfx->depth];
    Vec2 to_clip = vec2(2 / (float)gfx->width, -2 / (float)gfx->height);
    glUniform4f(shader->transform, space->scale.x * to_clip.x, space->scale.y * to_clip.y,
                space->origin.x * to_clip.x - 1, space->origin.y * to_clip.y + 1);

    int left = round_to_int(space->clip.x);
    int bottom = round_to_int(rect_bottom(space->clip));
    glScissor(left, gfx->height - bottom, round_to_int(rect_right(space->clip)) - left,
              bottom - round_to_int(space->clip.y));
}

void gfx_bind(Gfx *gfx, const Texture *texture) {
    if (texture->name == 0)
        texture_upload(&gfx->textures[texture - gfx->textures]);
    glBindTexture(GL_TEXTURE_2D, texture->name);
}

static void flush(Gfx *gfx) {
    if (gfx->count == 0)
        return;
    const Shader *shader = &gfx->shaders[gfx->shader];
    glUseProgram(shader->program);
    apply_space(gfx, shader);
    if (gfx->texture)
        gfx_bind(gfx, gfx->texture);
    // On a software renderer, not blending saves much of a backdrop's cost.
    if (gfx->texture && gfx->texture->kind == TEXTURE_PAINTING)
        glDisable(GL_BLEND);
    else
        glEnable(GL_BLEND);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)sizeof(Quad) * gfx->count, gfx->quads,
                 GL_STREAM_DRAW);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, gfx->count);
    gfx->count = 0;
}

static Texture *load(Gfx *gfx, Texture wanted) {
    Texture *texture = gfx->textures;
    while (texture->image.data) {
        texture++;
        assert(texture < gfx->textures + MAX_TEXTURES);
    }
    *texture = wanted;
    texture_measure(texture);
    return texture;
}

Texture *gfx_load_texture(Gfx *gfx, Bytes image, TextureKind kind) {
    Texture *texture = load(gfx, (Texture){.image = image, .kind = kind});
    if (kind != TEXTURE_TILES)
        texture_upload(texture);
    return texture;
}

Texture *gfx_load_masked(Gfx *gfx, Bytes colours, Bytes mask) {
    return load(gfx, (Texture){colours, mask, .kind = TEXTURE_SPRITES});
}

void gfx_halve_texture(Gfx *gfx, Texture *texture, bool halved) {
    if (texture->halved == halved)
        return;
    flush(gfx);
    glDeleteTextures(1, &texture->name);
    texture->name = 0;
    texture->halved = halved;
}

void gfx_coarsen_texture(Gfx *gfx, Texture *texture, bool coarse) {
    if (texture->coarse == coarse)
        return;
    flush(gfx);
    texture->coarse = coarse;
    gfx_bind(gfx, texture);
    texture_choose_mipmaps(texture);
}

void gfx_unload_texture(Gfx *gfx, Texture *texture) {
    flush(gfx);
    glDeleteTextures(1, &texture->name);
    *texture = (Texture){0};
    gfx->texture = NULL;
}

void gfx_suspend(Gfx *gfx) {
    flush(gfx);
}

void gfx_resume(Gfx *gfx) {
    glBindVertexArray(gfx->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, gfx->buffer);
    glViewport(0, 0, gfx->width, gfx->height);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glEnable(GL_SCISSOR_TEST);
}

void gfx_begin(Gfx *gfx, int width, int height, Vec2 size, Colour background) {
    gfx->width = width;
    gfx->height = height;
    gfx->depth = 0;
    gfx->spaces[0] = (Space){
        .scale = {(float)width / size.x, (float)height / size.y},
        .clip = {0, 0, (float)width, (float)height},
    };
    gfx_resume(gfx);
    glDisable(GL_SCISSOR_TEST);
    glClearColor((float)background.red / 255, (float)background.green / 255,
                 (float)background.blue / 255, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glEnable(GL_SCISSOR_TEST);
}

void gfx_end(Gfx *gfx) {
    assert(gfx->depth == 0);
    flush(gfx);
}

static Rect to_pixels(const Space *space, Rect area) {
    return (Rect){space->origin.x + area.x * space->scale.x,
                  space->origin.y + area.y * space->scale.y, area.width * space->scale.x,
                  area.height * space->scale.y};
}

Rect gfx_window_area(const Gfx *gfx, Rect area) {
    Rect pixels = to_pixels(&gfx->spaces[gfx->depth], area);
    pixels.y = (float)gfx->height - rect_bottom(pixels);
    return pixels;
}

void gfx_enter_clip(Gfx *gfx, Rect area) {
    flush(gfx);
    assert(gfx->depth + 1 < MAX_DEPTH);
    Space space = gfx->spaces[gfx->depth];
    space.clip = rect_intersect(space.clip, to_pixels(&space, area));
    gfx->spaces[++gfx->depth] = space;
}

void gfx_enter(Gfx *gfx, Rect area, Vec2 size) {
    gfx_enter_clip(gfx, area);
    Space *space = &gfx->spaces[gfx->depth];
    Rect pixels = to_pixels(space, area);
    space->origin = vec2(pixels.x, pixels.y);
    space->scale = vec2(pixels.width / size.x, pixels.height / size.y);
}

void gfx_leave(Gfx *gfx) {
    flush(gfx);
    gfx->depth--;
}

void gfx_shift(Gfx *gfx, Vec2 offset) {
    flush(gfx);
    Space *space = &gfx->spaces[gfx->depth];
    space->origin.x += offset.x * space->scale.x;
    space->origin.y += offset.y * space->scale.y;
}

void gfx_blur_pixels(Gfx *gfx, bool blurred) {
    gfx->blurs_pixels = blurred;
}

float gfx_pixels_per_unit(const Gfx *gfx) {
    return gfx->spaces[gfx->depth].scale.y;
}

static Quad *next_quad(Gfx *gfx, ShaderKind shader, const Texture *texture) {
    if (texture != gfx->texture || shader != gfx->shader || gfx->count == BATCH_CAPACITY) {
        flush(gfx);
        gfx->shader = shader;
        gfx->texture = texture;
    }
    return &gfx->quads[gfx->count++];
}

Quad *gfx_quad(Gfx *gfx, const Texture *texture) {
    static const ShaderKind SHADERS[] = {
        [TEXTURE_PAINTING] = SHADER_IMAGE, [TEXTURE_SPRITES] = SHADER_IMAGE,
        [TEXTURE_PIXELS] = SHADER_PIXELS,  [TEXTURE_TILES] = SHADER_IMAGE,
        [TEXTURE_GLYPHS] = SHADER_GLYPH,
    };
    bool blurred = gfx->blurs_pixels && texture->kind == TEXTURE_PIXELS;
    return next_quad(gfx, blurred ? SHADER_BLURRED : SHADERS[texture->kind], texture);
}

void gfx_fill(Gfx *gfx, Rect area, Colour colour) {
    *next_quad(gfx, SHADER_FILL, NULL) = (Quad){.bounds = area, .colour = colour};
}

static uint16_t in_quad_units(float share) {
    return (uint16_t)(clamp(share, 0, 1) * QUAD_UNIT);
}

void gfx_box(Gfx *gfx, Box box) {
    float blur = max_float(box.blur, 0.7f / gfx_pixels_per_unit(gfx));
    Rect bounds = rect_around(vec2(0, 0), rect_size(box.area));
    *next_quad(gfx, SHADER_BOX, NULL) = (Quad){
        .position = rect_centre(box.area),
        .bounds = rect_inset(bounds, -blur - box.outline / 2),
        .angle = box.angle,
        .shear = {-box.slant, 0},
        .source = {in_quad_units(box.corner / BOX_MEASURE_RANGE),
                   in_quad_units(box.outline / BOX_MEASURE_RANGE),
                   in_quad_units(blur / BOX_MEASURE_RANGE), box.round},
        .colour = box.colour,
    };
}

void gfx_painting(Gfx *gfx, const Texture *painting, Rect area, Rect source, Colour tint) {
    tint.alpha = WHITE.alpha;
    *gfx_quad(gfx, painting) = (Quad){
        .bounds = area,
        .source = {in_quad_units(source.x), in_quad_units(source.y),
                   in_quad_units(rect_right(source)), in_quad_units(rect_bottom(source))},
        .colour = tint,
    };
}

uint8_t *gfx_read_pixels(Gfx *gfx, Arena *arena) {
    size_t width = (size_t)gfx->width;
    size_t height = (size_t)gfx->height;
    uint8_t *rgba = arena_take(arena, width * height * 4);
    uint8_t *rgb = arena_take(arena, width * height * 3);
    glReadPixels(0, 0, gfx->width, gfx->height, GL_RGBA, GL_UNSIGNED_BYTE, rgba);
    for (size_t y = 0; y < height; y++) {
        for (size_t x = 0; x < width; x++)
            memcpy(rgb + (y * width + x) * 3, rgba + ((height - 1 - y) * width + x) * 4, 3);
    }
    return rgb;
}
