#include "games/dungeon/view/puppet.h"

#include "base/assets.h"
#include "base/ini.h"

#include <stdio.h>
#include <string.h>

typedef enum {
    CHANNEL_TURN,
    CHANNEL_X,
    CHANNEL_Y,
    CHANNEL_WIDTH,
    CHANNEL_HEIGHT,
    CHANNEL_SHOW,
    CHANNEL_COUNT
} Channel;

static const char *const FACING_NAMES[FACING_COUNT] = {"front", "back", "side"};
static const char *const CHANNEL_NAMES[CHANNEL_COUNT] = {"turn",  "x",      "y",
                                                         "width", "height", "show"};
static const char *const CLIP_NAMES[CLIP_COUNT] = {
    "rest", "bow",   "idle", "walk",  "strafe", "slash",  "backslash", "block",
    "draw", "loose", "cast", "drink", "windup", "strike", "hurt",      "die",
};

enum { MAX_KEYS = 16, ROOT = MAX_PARTS, MARKER_SIZE = 3, SHORTEST_TRACK = 8 };

typedef struct {
    int part; // counting from the facing's first
    Channel channel;
    int count;
    float keys[MAX_KEYS];
} Track;

typedef struct {
    int first, count;
} Run;

struct Puppet {
    Atlas atlas;
    Run parts[FACING_COUNT];             // of the atlas's entries
    Run clips[FACING_COUNT][CLIP_COUNT]; // of the tracks
    int track_count;
    Track *tracks;
};

static const char *part_name(const Puppet *puppet, int entry) {
    return strchr(puppet->atlas.entries[entry].name, '.') + 1;
}

static bool read_name(Text *key, const char *what, const char *const *names, int count, Place place,
                      int *choice, Error *error) {
    Text name = *key;
    text_split(*key, '.', &name, key);
    return text_to_choice(name, what, names, count, place, choice, error);
}

static bool read_track(void *context, IniEntry entry, Error *error) {
    Puppet *puppet = context;
    Text key = text_of(entry.key);
    int facing;
    int clip;
    int channel;
    if (!read_name(&key, "facing", FACING_NAMES, FACING_COUNT, entry.place, &facing, error) ||
        !read_name(&key, "clip", CLIP_NAMES, CLIP_COUNT, entry.place, &clip, error))
        return false;
    const char *parts[MAX_PARTS + 1];
    for (int i = 0; i <= MAX_PARTS; i++)
        parts[i] = i < puppet->parts[facing].count
                       ? part_name(puppet, puppet->parts[facing].first + i)
                   : i == ROOT ? "root"
                               : "";
    Track *track = &puppet->tracks[puppet->track_count];
    if (!read_name(&key, "part", parts, COUNT_OF(parts), entry.place, &track->part, error) ||
        !read_name(&key, "channel", CHANNEL_NAMES, CHANNEL_COUNT, entry.place, &channel, error))
        return false;
    track->channel = (Channel)channel;
    for (Text word; track->count < MAX_KEYS && (word = text_next_word(&entry.value)).length > 0;) {
        double number;
        if (!text_to_number(word, (NumberRule){entry.key, -5000, 5000, false}, entry.place, &number,
                            error))
            return false;
        track->keys[track->count++] = (float)number;
    }
    Run *run = &puppet->clips[facing][clip];
    run->first = run->count++ == 0 ? puppet->track_count : run->first;
    return (track->count > 0 && run->first + run->count == ++puppet->track_count) ||
           fail_at(error, entry.place, "a line needs values, and a clip one section");
}

Puppet *puppet_load(Arena *arena, Gfx *gfx, const char *name) {
    Puppet *puppet = ARENA_NEW(arena, Puppet);
    puppet->atlas = atlas_load_masked(arena, gfx, "figures", name);
    for (int i = 0; i < puppet->atlas.count; i++) {
        const char *entry = puppet->atlas.entries[i].name;
        int facing = text_find((Text){entry, strcspn(entry, ".")}, FACING_NAMES, FACING_COUNT);
        if (facing < 0)
            asset_broken("no such facing", entry);
        Run *parts = &puppet->parts[facing];
        parts->first = parts->count++ == 0 ? i : parts->first;
    }
    char file[2 * ATLAS_NAME_CAPACITY];
    snprintf(file, sizeof file, "%s.ini", name);
    Bytes poses = asset("figures", file);
    puppet->tracks = ARENA_ARRAY(arena, Track, poses.size / SHORTEST_TRACK);
    Error error;
    if (!ini_read(poses, file, read_track, puppet, &error))
        asset_broken("dungeon", error.message);
    return puppet;
}

Texture *puppet_texture(const Puppet *puppet) {
    return puppet->atlas.texture;
}

typedef struct {
    float channels[CHANNEL_COUNT];
} Joint;

static void lay_on(const Puppet *puppet, Run clip, Layering layer, Joint *joints) {
    for (const Track *track = puppet->tracks + clip.first;
         track < puppet->tracks + clip.first + clip.count; track++) {
        float place = clamp(layer.share, 0, 1) * (float)(track->count - 1);
        float value =
            lerp(track->keys[(int)place], track->keys[min_int((int)place + 1, track->count - 1)],
                 place - floorf(place));
        float *channel = &joints[track->part].channels[track->channel];
        if (track->channel == CHANNEL_SHOW)
            *channel = layer.weight > 0.5f ? track->keys[round_to_int(place)] : *channel;
        else if (track->channel >= CHANNEL_WIDTH)
            *channel *= lerp(1, value, layer.weight);
        else
            *channel += value * layer.weight;
    }
}

// The child's units, with its pivot at zero, in its parent's.
static Affine attach(Affine parent, Vec2 pivot, const Joint *joint) {
    const float *channels = joint->channels;
    Vec2 across = vec2_from_angle(channels[CHANNEL_TURN] * DEGREE);
    Affine turning = {.across = parent.across, .down = parent.down};
    return (Affine){
        affine_apply(parent, vec2_add(pivot, vec2(channels[CHANNEL_X], channels[CHANNEL_Y]))),
        affine_apply(turning, vec2_scale(across, channels[CHANNEL_WIDTH])),
        affine_apply(turning, vec2_scale(vec2_right(across), channels[CHANNEL_HEIGHT]))};
}

static Affine affine_of(const AtlasEntry *entries, int first, int entry, const Joint *joints) {
    const AtlasEntry *part = &entries[entry];
    const Joint *joint = &joints[entry - first];
    if (part->parent > 0)
        return attach(affine_of(entries, first, part->parent - 1, joints),
                      vec2_subtract(part->joint, entries[part->parent - 1].joint), joint);
    Affine metres = {.across = {1 / part->metre, 0}, .down = {0, 1 / part->metre}};
    return attach(attach(metres, vec2(0, 0), &joints[ROOT]), part->joint, joint);
}

void puppet_pose(const Puppet *puppet, Facing facing, const Layering *layers, int count,
                 Pose *pose) {
    Joint joints[MAX_PARTS + 1];
    for (int i = 0; i < COUNT_OF(joints); i++)
        joints[i] = (Joint){{[CHANNEL_WIDTH] = 1, [CHANNEL_HEIGHT] = 1, [CHANNEL_SHOW] = 1}};
    lay_on(puppet, puppet->clips[facing][CLIP_REST], (Layering){.weight = 1}, joints);
    for (int i = 0; i < count; i++)
        lay_on(puppet, puppet->clips[facing][layers[i].clip], layers[i], joints);

    const AtlasEntry *entries = puppet->atlas.entries;
    Run parts = puppet->parts[facing];
    pose->count = 0;
    for (int i = parts.first; i < parts.first + parts.count; i++) {
        if (joints[i - parts.first].channels[CHANNEL_SHOW] > 0)
            pose->parts[pose->count++] =
                (PosedPart){part_name(puppet, i),
                            entries[i].width > MARKER_SIZE ? &puppet->atlas.sprites[i] : NULL,
                            affine_of(entries, parts.first, i, joints)};
    }
}

// A quad is scaled, sheared and then turned, which together make any affine map.
void pose_draw(const Pose *pose, Gfx *gfx, Vec2 feet, float metre) {
    for (const PosedPart *part = pose->parts; part < pose->parts + pose->count; part++) {
        Affine affine = part->affine;
        Vec2 along = vec2_towards(vec2(0, 0), affine.across);
        float height = vec2_cross(along, affine.down);
        if (!part->sprite || height == 0)
            continue;
        Quad *quad = sprite_stretch(gfx, part->sprite, vec2_advance(feet, affine.origin, metre),
                                    vec2_scale(vec2(vec2_length(affine.across), height), metre),
                                    vec2_angle(along), WHITE);
        quad->shear.x = vec2_dot(along, affine.down) / height;
    }
}
