// Where sounds are heard from, the sounds of the place itself, and the music.

#include "games/dungeon/view/view.h"

#include "base/text.h"

static const float FULL_WITHIN = 4; // metres
static const float FURTHEST_HEARD = 30;
static const float MUFFLED = -7; // decibels, behind a wall
static const float BATTLE_RANGE = 12;
static const double BATTLE_LINGERS = 7;
static const double BOUNCE_GAP = 0.06;

enum { CRACKLE_PERIOD = 60, HUM_PERIOD = 84, HEART_PERIOD = 54, AMBIENCE_PERIOD = 330 };

void play_here(DungeonView *view, const char *effect, float decibels) {
    speaker_play(view->desc.speaker, view->desc.sounds, effect, (Playing){.decibels = decibels});
}

static float variation(DungeonView *view) {
    return rng_between(&view->rng, -1, 1);
}

void play_varied(DungeonView *view, const char *effect, float decibels) {
    speaker_play(view->desc.speaker, view->desc.sounds, effect,
                 (Playing){0, variation(view), decibels});
}

Playing heard_from(Locale locale, const Hero *hero, Vec3 position) {
    float distance = vec3_distance(eye_of(hero), position);
    float side = vec2_cross(vec2_from_angle(hero->body.yaw),
                            vec2_subtract(position.at, hero->body.position));
    Vec3 near_side =
        vec3_lerp(position, eye_of(hero), min_float(0.6f / max_float(distance, 0.1f), 1));
    return (Playing){0.85f * side / max_float(distance, 1.5f), 0,
                     -20 * log10f(max_float(distance / FULL_WITHIN, 1)) +
                         (terrain_sees(locale.terrain, eye_of(hero), near_side) ? 0 : MUFFLED)};
}

void play_at(DungeonView *view, const Scene *scene, const char *effect, Vec3 position,
             float decibels) {
    const Sight *sight = scene->current;
    if (sight->floor_count == 0 ||
        vec2_distance(position.at, sight->heroes->body.position) > FURTHEST_HEARD)
        return;
    Playing playing = heard_from(locale_of(sight, scene->given), sight->heroes, position);
    playing.decibels += decibels;
    // These are in the music's key.
    static const char *const TUNED[] = {"seal_hum", "crypt_2", "sanctum_2",   "shrine",
                                        "freed",    "phase",   "lich_notice", "lich_die"};
    playing.semitones =
        text_find(text_of(effect), TUNED, COUNT_OF(TUNED)) >= 0 ? 0 : variation(view);
    speaker_play(view->desc.speaker, view->desc.sounds, effect, playing);
}

void hero_treads(DungeonView *view, const Scene *scene, const Hero *hero) {
    const Sight *sight = scene->current;
    const Body *body = &hero->body;
    const Map *map = locale_of(sight, scene->given).terrain.map;
    int sector = map_sector_at(map, body->position);
    bool wades = sector != NO_SECTOR && is_wet(map->sectors[sector].ground);
    if (hero != sight->heroes)
        play_at(view, scene, wades ? "step_water" : "step", vec3(body->position, body->z + 1), -9);
    else if (body->rise == 0)
        play_varied(view, wades ? "step_water" : "step", -2);
    if (wades)
        spray(view, scene, vec3(body->position, body->z),
              (Spray){"shard", 7, 2.2f, 0.05f, 0.6f, 9, 0.45f, {120, 200, 220, 60}});
}

// NULL in peace.
static const char *battle_music(const Scene *scene) {
    const Sight *sight = scene->current;
    const Floor *floor = sight->floors;
    int threat = 0;
    for (const Monster *monster = floor->monsters; monster < floor->monsters + floor->monster_count;
         monster++) {
        const Nature *nature = nature_of(scene->given.content, monster);
        if (monster->mood == MOOD_IDLE || monster->mood == MOOD_DEAD)
            continue;
        if (nature->is_boss)
            return monster->kind == MONSTER_LICH ? "lich" : "boss";
        if (monster->lost == 0 &&
            vec2_distance(monster->body.position, sight->heroes->body.position) < BATTLE_RANGE)
            threat += nature->is_small ? 1 : 2;
    }
    // Further down, a pair of monsters is no longer an event.
    return threat >= (sight->progress.deepest > 1 ? 7 : 3) ? "battle" : NULL;
}

static const char *music_below(DungeonView *view, const Scene *scene) {
    const Sight *sight = scene->current;
    const char *battle = battle_music(scene);
    if (battle) {
        view->battle = battle;
        view->fought_at = scene->seconds;
    }
    if (has_happened(&sight->progress, STORY_LICH_KILLED))
        return NULL;
    return scene->seconds - view->fought_at < BATTLE_LINGERS
               ? view->battle
               : LOOK_NAMES[locale_of(sight, scene->given).terrain.map->look];
}

void keep_music(DungeonView *view, const Scene *scene) {
    const Sight *sight = scene->current;
    Talk talk = sight->heroes->talk;
    const char *music = "town";
    if (scene->phase != PHASE_PLAYING || talk == TALK_INTRODUCTION)
        music = sight->outcome == OUTCOME_WON ? "ending" : "title";
    else if (sight->floor_count > 0)
        music = music_below(view, scene);
    else if (talk != TALK_NONE)
        music = talk == TALK_RESCUED ? "temple" : "castle";
    else if (sight->heroes->shop != 0)
        music = SPOT_NAMES[sight->heroes->shop];
    speaker_play_music(view->desc.speaker, view->desc.sounds, music);
}

// Something far off, to either side.
static void hear_surroundings(DungeonView *view, Look look) {
    const char *effect = rng_chance(&view->rng, 0.5f) ? "{}_1" : "{}_2";
    if (rng_chance(&view->rng, 0.7f))
        speaker_play(view->desc.speaker, view->desc.sounds,
                     fill_blank(effect, LOOK_NAMES[look]).text,
                     (Playing){0.8f * variation(view), 0, -4});
}

// The nearest fire crackles, and a seal hums.
static void hear_things(DungeonView *view, const Scene *scene, Terrain terrain, bool of_seals) {
    const Sight *sight = scene->current;
    const Thing *nearest = NULL;
    float least = of_seals ? 14 : 7;
    for (const Thing *thing = terrain.map->things;
         thing < terrain.map->things + terrain.map->thing_count; thing++) {
        float distance = vec2_distance(thing->position, sight->heroes->body.position);
        if (thing->kind == THING_PROP && distance < least &&
            (of_seals ? PROPS[thing->variant].mount == MOUNT_SHINING
                      : PROPS[thing->variant].flame > 0)) {
            nearest = thing;
            least = distance;
        }
    }
    if (nearest)
        play_at(view, scene, of_seals ? "seal_hum" : "crackle",
                vec3(nearest->position, terrain_gap(terrain, nearest->sector).floor + EYE_HEIGHT),
                -3);
}

// A distant client may never see the tick on which it touches the ground.
static bool has_bounced(const LootPiece *piece, const Sight *before) {
    for (int i = 0; before->floor_count > 0 && i < before->floors->tally.moving; i++) {
        if (before->floors->pieces[i].id == piece->id)
            return piece->bounces != before->floors->pieces[i].bounces;
    }
    return false;
}

void keep_ambience(DungeonView *view, const Scene *scene) {
    const Sight *sight = scene->current;
    const Hero *hero = sight->heroes;
    const Floor *floor = sight->floors;
    Terrain terrain = locale_of(sight, scene->given).terrain;
    if (view->ticks % CRACKLE_PERIOD == 0)
        hear_things(view, scene, terrain, false);
    if (view->ticks % AMBIENCE_PERIOD == 0)
        hear_surroundings(view, terrain.map->look);
    if (view->ticks % HUM_PERIOD == 0 && !has_happened(&sight->progress, STORY_SILVER_DOOR_OPENED))
        hear_things(view, scene, terrain, true);
    if (view->ticks % HEART_PERIOD == 0 && hero->health > 0 && hero->health <= HEALTH_A_HEART)
        play_here(view, "heartbeat", -4);
    if (hero->body.rise == 0 && ((const Sight *)scene->previous)->heroes->body.rise < -0.06f)
        play_varied(view, "thud", 0);
    for (const LootPiece *piece = floor->pieces; piece < floor->pieces + floor->tally.moving;
         piece++) {
        if (scene->seconds - view->bounce_heard_at > BOUNCE_GAP &&
            has_bounced(piece, scene->previous)) {
            view->bounce_heard_at = scene->seconds;
            play_at(view, scene, "bounce", vec3(piece->position, piece->z + 0.3f), -2);
        }
    }
}
