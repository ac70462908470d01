#include "games/dungeon/view/renderer.h"

#include "base/assets.h"
#include "games/dungeon/view/shaders.h"
#include "gfx/target.h"

#include <stdio.h>
#include <stdlib.h>

// Four corners of each must be within reach of a 16-bit index.
enum { MAX_FACES = 16000, MAX_CARDS = 4096, FULL_SAMPLES = 4 };

// The low preset halves the picture each way, but not to below this many pixels, or above twice it.
static const float LOW_PIXELS = 640 * 360;
static const float FOG_AT_THE_END = 0.14f;

typedef struct {
    Vec3 corner;
    Vec2 place;
    Vec3 normal;
    float light, tint, rise;
} FaceVertex;

typedef struct {
    Clip clip;
    Vec2 place;
    Shade shade;
} CardVertex;

typedef struct {
    GLuint array, vertices, indices;
} Mesh;

// All that a lost context takes with it.
typedef struct {
    int generation;
    bool is_full;
    FaceShader solid, decal;
    GLuint card_program;
    Mesh faces, cards;
    Target target;
} Objects;

struct Renderer {
    Gfx *gfx;
    const Texture *decals;
    Texture *textures[MATERIAL_COUNT];
    const Map *prepared;
    Objects objects;

    int face_count, card_count;
    uint8_t materials[MAX_FACES];
    FaceVertex face_vertices[4 * MAX_FACES];
    uint16_t indices[6 * MAX_FACES];
    Card cards[MAX_CARDS];
    const Card *sorted[MAX_CARDS];
    CardVertex card_vertices[4 * MAX_CARDS];
};

Vec2 sprite_place(const Sprite *sprite, Vec2 share) {
    return vec2(lerp(sprite->source[0], sprite->source[2], share.x) / QUAD_UNIT,
                lerp(sprite->source[1], sprite->source[3], share.y) / QUAD_UNIT);
}

Card card_of(const Sprite *sprite, Shade shade, float order) {
    Vec2 first = sprite_place(sprite, vec2(0, 0));
    Vec2 last = sprite_place(sprite, vec2(1, 1));
    return (Card){sprite->texture, .places = {first, {last.x, first.y}, last, {first.x, last.y}},
                  .shade = shade, .order = order};
}

Renderer *renderer_create(Arena *arena, Gfx *gfx, const Texture *decals) {
    Renderer *renderer = ARENA_NEW(arena, Renderer);
    renderer->gfx = gfx;
    renderer->decals = decals;
    return renderer;
}

static void release_objects(Renderer *renderer) {
    Objects *objects = &renderer->objects;
    if (objects->generation == gfx_generation(renderer->gfx)) {
        glDeleteProgram(objects->solid.program);
        glDeleteProgram(objects->decal.program);
        glDeleteProgram(objects->card_program);
        glDeleteVertexArrays(2, (GLuint[]){objects->faces.array, objects->cards.array});
        glDeleteBuffers(4, (GLuint[]){objects->faces.vertices, objects->faces.indices,
                                      objects->cards.vertices, objects->cards.indices});
        target_release(&objects->target);
    }
    *objects = (Objects){0};
}

void renderer_destroy(Renderer *renderer) {
    release_objects(renderer);
    for (Material material = 0; material < MATERIAL_COUNT; material++) {
        if (renderer->textures[material])
            gfx_unload_texture(renderer->gfx, renderer->textures[material]);
    }
}

static Mesh mesh_create(const Attribute *attributes, int count, size_t stride) {
    Mesh mesh;
    glGenVertexArrays(1, &mesh.array);
    glGenBuffers(1, &mesh.vertices);
    glGenBuffers(1, &mesh.indices);
    glBindVertexArray(mesh.array);
    glBindBuffer(GL_ARRAY_BUFFER, mesh.vertices);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, mesh.indices);
    shader_describe(attributes, count, stride, false);
    return mesh;
}

static void build_objects(Renderer *renderer, bool is_full) {
    static const Attribute OF_FACES[] = {{3, GL_FLOAT, offsetof(FaceVertex, corner)},
                                         {2, GL_FLOAT, offsetof(FaceVertex, place)},
                                         {3, GL_FLOAT, offsetof(FaceVertex, normal)},
                                         {3, GL_FLOAT, offsetof(FaceVertex, light)}};
    static const Attribute OF_CARDS[] = {{3, GL_FLOAT, offsetof(CardVertex, clip)},
                                         {2, GL_FLOAT, offsetof(CardVertex, place)},
                                         {4, GL_UNSIGNED_BYTE, offsetof(CardVertex, shade.tint)},
                                         {4, GL_UNSIGNED_BYTE, offsetof(CardVertex, shade.added)}};
    release_objects(renderer);
    Objects *objects = &renderer->objects;
    *objects = (Objects){gfx_generation(renderer->gfx), is_full, face_shader_build(is_full, false),
                         face_shader_build(is_full, true), .card_program = card_shader_build()};
    objects->faces = mesh_create(OF_FACES, COUNT_OF(OF_FACES), sizeof(FaceVertex));
    objects->cards = mesh_create(OF_CARDS, COUNT_OF(OF_CARDS), sizeof(CardVertex));
}

static Texture *texture_of(Renderer *renderer, Material material) {
    if (!renderer->textures[material]) {
        char file[2 * NAME_CAPACITY];
        snprintf(file, sizeof file, "%s.jpg", MATERIAL_NAMES[material]);
        renderer->textures[material] =
            gfx_load_texture(renderer->gfx, asset("textures", file), TEXTURE_TILES);
    }
    return renderer->textures[material];
}

void renderer_prepare(Renderer *renderer, const Map *map, bool is_full) {
    if (map == renderer->prepared && is_full == renderer->objects.is_full)
        return;
    renderer->prepared = map;
    bool used[MATERIAL_COUNT] = {0};
    for (const Sector *sector = map->sectors; sector < map->sectors + map->sector_count; sector++)
        used[sector->ground] = used[sector->roof] = true;
    for (const Line *line = map->lines; line < map->lines + map->line_count; line++)
        used[line->sides[0].wall] = used[line->sides[0].upper] = true;
    for (Material material = MATERIAL_NONE + 1; material < MATERIAL_COUNT; material++) {
        if (!used[material])
            continue;
        // These are large, and have no fine lines to lose.
        bool is_soft = material >= MATERIAL_BRICK && material <= MATERIAL_CRYPT;
        gfx_halve_texture(renderer->gfx, texture_of(renderer, material), is_soft && !is_full);
        gfx_bind(renderer->gfx, texture_of(renderer, material));
    }
}

void renderer_face(Renderer *renderer, const Facet *face) {
    if (renderer->face_count == MAX_FACES)
        return;
    FaceVertex *vertex = &renderer->face_vertices[4 * (size_t)renderer->face_count];
    renderer->materials[renderer->face_count++] = (uint8_t)face->material;
    for (int i = 0; i < 4; i++)
        vertex[i] =
            (FaceVertex){face->corners[i], face->places[i], face->normal,
                         face->light,      face->tint,      face->corners[i].z - face->foot};
}

void renderer_card(Renderer *renderer, const Card *card) {
    if (renderer->card_count < MAX_CARDS)
        renderer->cards[renderer->card_count++] = *card;
}

static void index_quad(uint16_t *indices, int slot, int quad) {
    static const int CORNERS[] = {0, 1, 2, 0, 2, 3};
    for (int i = 0; i < COUNT_OF(CORNERS); i++)
        indices[6 * slot + i] = (uint16_t)(4 * quad + CORNERS[i]);
}

static void upload(const Renderer *renderer, Mesh mesh, const void *vertices, size_t vertex_size,
                   int quads) {
    glBindVertexArray(mesh.array);
    glBindBuffer(GL_ARRAY_BUFFER, mesh.vertices);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)vertex_size * 4 * quads, vertices, GL_STREAM_DRAW);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)sizeof(uint16_t) * 6 * quads,
                 renderer->indices, GL_STREAM_DRAW);
}

static void draw_quads(int first, int count) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer
    const void *offset = (const void *)(sizeof(uint16_t) * 6 * (size_t)first);
    glDrawElements(GL_TRIANGLES, 6 * count, GL_UNSIGNED_SHORT, offset);
}

static void draw_faces(Renderer *renderer, const Camera *camera, const Lighting *lighting,
                       Vec2 size) {
    const Objects *objects = &renderer->objects;
    int ends[MATERIAL_DECAL + 2] = {0};
    for (int i = 0; i < renderer->face_count; i++)
        ends[renderer->materials[i] + 1]++;
    for (int material = 1; material < COUNT_OF(ends); material++)
        ends[material] += ends[material - 1];
    for (int i = 0; i < renderer->face_count; i++)
        index_quad(renderer->indices, ends[renderer->materials[i]]++, i);
    upload(renderer, objects->faces, renderer->face_vertices, sizeof(FaceVertex),
           renderer->face_count);

    face_shader_use(&objects->solid, camera, lighting, size);
    for (Material material = MATERIAL_NONE + 1; material <= MATERIAL_DECAL; material++) {
        if (ends[material] == ends[material - 1])
            continue;
        gfx_bind(renderer->gfx,
                 material == MATERIAL_DECAL ? renderer->decals : texture_of(renderer, material));
        if (material == MATERIAL_DECAL) {
            face_shader_use(&objects->decal, camera, lighting, size);
            glEnable(GL_BLEND);
        } else {
            glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                            objects->is_full ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_NEAREST);
        }
        draw_quads(ends[material - 1], ends[material] - ends[material - 1]);
    }
    renderer->face_count = 0;
}

static int compare_cards(const void *first, const void *second) {
    const Card *a = *(const Card *const *)first;
    const Card *b = *(const Card *const *)second;
    return a->order != b->order ? (a->order < b->order ? 1 : -1) : (int)(a - b);
}

static void draw_cards(Renderer *renderer) {
    int count = renderer->card_count;
    const Card **sorted = renderer->sorted;
    for (int i = 0; i < count; i++)
        sorted[i] = &renderer->cards[i];
    qsort(sorted, (size_t)count, sizeof *sorted, compare_cards);
    for (int i = 0; i < count; i++) {
        index_quad(renderer->indices, i, i);
        for (int k = 0; k < 4; k++)
            renderer->card_vertices[4 * i + k] =
                (CardVertex){sorted[i]->corners[k], sorted[i]->places[k], sorted[i]->shade};
    }
    upload(renderer, renderer->objects.cards, renderer->card_vertices, sizeof(CardVertex), count);
    glUseProgram(renderer->objects.card_program);
    glEnable(GL_BLEND);
    for (int first = 0, end = 0; first < count; first = end) {
        while (end < count && sorted[end]->texture == sorted[first]->texture)
            end++;
        gfx_bind(renderer->gfx, sorted[first]->texture);
        draw_quads(first, end - first);
    }
    renderer->card_count = 0;
}

static Vec2 size_for(Rect pixels, bool is_full) {
    float area = max_float(pixels.width * pixels.height, 1);
    float scale = is_full ? 1 : clamp(0.5f, sqrtf(LOW_PIXELS / area), sqrtf(2 * LOW_PIXELS / area));
    scale = min_float(scale, 1);
    return vec2(max_float(roundf(pixels.width * scale), 1),
                max_float(roundf(pixels.height * scale), 1));
}

void renderer_draw(Renderer *renderer, const Camera *camera, const Lighting *lighting, Rect area,
                   bool is_full) {
    Gfx *gfx = renderer->gfx;
    Objects *objects = &renderer->objects;
    Vec2 size = size_for(gfx_window_area(gfx, area), is_full);
    gfx_suspend(gfx);
    if (objects->generation != gfx_generation(gfx) || objects->is_full != is_full)
        build_objects(renderer, is_full);
    target_begin(&objects->target, gfx, (int)size.x, (int)size.y, is_full ? FULL_SAMPLES : 0);
    Colour fog = fog_colour(lighting, FOG_AT_THE_END);
    glClearColor((float)fog.red / 255, (float)fog.green / 255, (float)fog.blue / 255, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glDepthFunc(GL_LEQUAL);
    draw_faces(renderer, camera, lighting, size);
    glDepthMask(GL_FALSE);
    draw_cards(renderer);
    target_end(&objects->target, gfx, area);
}

void renderer_draw_flat(Renderer *renderer, Rect area) {
    Rect pixels = gfx_window_area(renderer->gfx, area);
    gfx_suspend(renderer->gfx);
    glDisable(GL_SCISSOR_TEST);
    glViewport(round_to_int(pixels.x), round_to_int(pixels.y), round_to_int(pixels.width),
               round_to_int(pixels.height));
    draw_cards(renderer);
    gfx_resume(renderer->gfx);
}
