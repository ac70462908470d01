// What each event looks and sounds like.

#include "games/dungeon/view/view.h"

#include "base/text.h"

#include <stdio.h>
#include <string.h>

static const Spray SPARKS = {"spark", 9, 4.5f, 0.16f, 0.3f, 7, 0.35f, {255, 220, 140, 0}};
static const Spray GORE = {"shard", 10, 3.5f, 0.08f, 0.6f, 11, 0.5f, HEX(0xb01828)};
static const Spray CHIPS = {"shard", 10, 3.8f, 0.08f, 0.8f, 11, 0.55f, HEX(0xdccba2)};
static const Spray IMPACT = {"spark", 1, 0, 0.5f, 2, 0, 0.14f, {255, 240, 210, 0}};
static const Spray SHOCK = {"ring", 1, 0, 0.4f, 5, 0, 0.3f, {255, 230, 160, 0}};
static const Spray SMOKE = {"puff", 7, 1.3f, 0.45f, 2, -0.8f, 0.7f, {50, 44, 66, 130}};
static const Spray BLAZE = {"puff", 12, 4, 0.5f, 1.8f, -2, 0.45f, {255, 110, 30, 0}};
static const Spray TRAIL = {"puff", 1, 0.5f, 0.26f, 0.3f, -1.5f, 0.3f, {255, 120, 30, 0}};
static const Spray DUST = {"puff", 14, 2.6f, 0.8f, 2.2f, -0.3f, 1.3f, {56, 60, 72, 130}};
static const Spray GLITTER = {"spark", 16, 3, 0.2f, 0.2f, 1, 1.1f, {255, 215, 110, 0}};
static const Spray MAGIC = {"spark", 40, 4.5f, 0.3f, 0.2f, -0.6f, 1.5f, {90, 200, 255, 0}};

typedef struct {
    DungeonView *view;
    const Scene *scene;
    const Event *event;
    const Hero *hero;
    Vec3 position;
} Reaction;

static void toast(const Reaction *reaction, Phrase text) {
    Toast *toasts = reaction->view->toasts;
    if (strcmp(toasts[0].text.text, text.text) != 0)
        memmove(toasts + 1, toasts, sizeof *toasts * (MAX_TOASTS - 1));
    toasts[0] = (Toast){text, reaction->scene->seconds};
}

static void proclaim(const Reaction *reaction, const char *text) {
    text_copy(reaction->view->banner.text.text, sizeof(Phrase), text_of(text));
    reaction->view->banner.born = reaction->scene->seconds;
}

static void shake(const Reaction *reaction, float degrees) {
    reaction->view->shake = degrees;
    reaction->view->shaken_at = reaction->scene->seconds;
}

static void sound(const Reaction *reaction, const char *effect) {
    play_at(reaction->view, reaction->scene, effect, reaction->position, 0);
}

static void scatter(const Reaction *reaction, Spray desc) {
    spray(reaction->view, reaction->scene, reaction->position, desc);
}

static bool is_monster(int kind) {
    return kind >= KIND_MONSTER && kind < KIND_MONSTER + MONSTER_KIND_COUNT;
}

static void cry(const Reaction *reaction, int kind, const char *what) {
    char effect[2 * NAME_CAPACITY];
    snprintf(effect, sizeof effect, "%s_%s", DUNGEON_KIND_NAMES[kind], what);
    sound(reaction, effect);
}

static void flare(const Reaction *reaction) {
    reaction->view->flare = reaction->position;
    reaction->view->flared_at = reaction->scene->seconds;
    scatter(reaction, BLAZE);
    sound(reaction, "ember_burst");
}

static void on_shot(const Reaction *reaction) {
    int by = reaction->event->kind;
    if (is_monster(by))
        cry(reaction, by, "attack");
    else
        play_varied(reaction->view, by == KIND_SWORD ? "swing" : "bow_loose",
                    by == KIND_EMBER ? -8 : 0);
}

static void on_hit(const Reaction *reaction) {
    DungeonView *view = reaction->view;
    const Event *event = reaction->event;
    double now = reaction->scene->seconds;
    Actor *actor = actor_of(view, event->id);
    actor->hurt_at = now;
    flash_is_due(&actor->flashed_at, now);
    if (event->id == reaction->hero->id) {
        view->hurt_at = now;
        view->hurt_from = event->position;
        shake(reaction, 1.4f);
        play_varied(view, "hurt", 0);
        return;
    }
    bool is_bone = event->kind == KIND_MONSTER + MONSTER_SKELETON;
    view->numbers[view->next_number] = (Number){(int)event->amount, reaction->position, now};
    view->next_number = (view->next_number + 1) % MAX_NUMBERS;
    scatter(reaction, is_bone ? CHIPS : GORE);
    scatter(reaction, IMPACT);
    sound(reaction, is_bone ? "hit_bone" : "hit_flesh");
    if (event->by == KIND_SWORD)
        shake(reaction, 0.35f);
    if (event->by == KIND_EMBER && view->flared_at != now)
        flare(reaction);
}

static void on_block(const Reaction *reaction) {
    const Event *event = reaction->event;
    Reaction at = *reaction;
    if (event->by == KIND_EMBER) {
        flare(reaction);
        return;
    }
    if (event->id == reaction->hero->id) {
        at.position.at = vec2_lerp(reaction->hero->body.position, event->position, 0.4f);
        shake(reaction, 0.5f);
    }
    scatter(&at, SPARKS);
    if (event->amount > 0)
        scatter(&at, SHOCK);
    sound(&at, event->kind == KIND_WALL ? "hit_wall" : event->amount > 0 ? "parry" : "block");
}

static void on_kill(const Reaction *reaction) {
    const Event *event = reaction->event;
    Reaction above = *reaction;
    if (event->kind == KIND_HERO) {
        play_here(reaction->view, "die", 0);
        if (event->id == reaction->hero->id)
            proclaim(reaction, line_of(reaction->view, "tell", "died"));
    } else if (event->kind == KIND_CHEST) {
        actor_of(reaction->view, event->id)->hurt_at = reaction->scene->seconds;
        above.position.z += 0.8f;
        scatter(&above, GLITTER);
        sound(&above, "chest");
        sound(&above, "burst");
    } else {
        scatter(reaction, SMOKE);
        cry(reaction, event->kind, "die");
        play_at(reaction->view, reaction->scene, "burst", reaction->position, -6);
    }
}

static void on_pickup(const Reaction *reaction) {
    DungeonView *view = reaction->view;
    const Event *event = reaction->event;
    double now = reaction->scene->seconds;
    if (event->kind == KIND_ITEM) {
        toast(reaction,
              phrase(view->desc.words, "tell.found", line_of(view, "items", event->name)));
        play_here(view, "item", 0);
        return;
    }
    int readout = event->kind - KIND_LOOT;
    const LootKindTuning *kind =
        &((const DungeonTuning *)reaction->scene->given.tuning)->loot.kinds[readout];
    flights_launch(&view->flights,
                   (Flight){prop(view, LOOT_PREFABS[kind->prefab]), 1,
                            camera_share(&view->camera, reaction->position), readout,
                            .value = event->amount},
                   now);
    if (readout == LOOT_TREASURE) {
        view->gained =
            (int)fmin((now - view->gained_at < 2 ? view->gained : 0) + event->amount, INT32_MAX);
        view->gained_at = now;
    }
    Playing playing = {.decibels = -3};
    if (flights_pitch(&view->flights, now, &playing.semitones))
        speaker_play(view->desc.speaker, view->desc.sounds, LOOT_SOUNDS[kind->sound], playing);
}

static void on_warn(const Reaction *reaction) {
    int kind = reaction->event->kind;
    if (is_monster(kind))
        cry(reaction, kind, "warn");
    else
        play_varied(reaction->view,
                    kind == KIND_BOW     ? "bow_draw"
                    : kind == KIND_EMBER ? "cast"
                                         : "swap",
                    kind == KIND_SWORD ? -12 : 0);
}

static void on_notice(const Reaction *reaction) {
    cry(reaction, reaction->event->kind, "notice");
}

static void on_move(const Reaction *reaction) {
    const Event *event = reaction->event;
    Reaction above = *reaction;
    above.position.z += 0.4f;
    sound(&above, event->kind == KIND_LIFT   ? "lift"
                  : event->amount > 0        ? "door_open"
                  : event->kind == KIND_GATE ? "gate_slam"
                                             : "door_close");
    if (event->kind == KIND_GATE && event->amount < 0) {
        scatter(&above, DUST);
        shake(reaction, 2.5f);
    }
}

static void on_use(const Reaction *reaction) {
    int kind = reaction->event->kind;
    play_varied(reaction->view,
                kind == KIND_POTION  ? "drink"
                : kind == KIND_LEVER ? "lever"
                : kind == KIND_ITEM  ? "equip"
                                     : "swap",
                0);
}

static void on_tell(const Reaction *reaction) {
    DungeonView *view = reaction->view;
    const Event *event = reaction->event;
    toast(reaction, phrase(view->desc.words, event->line,
                           event->name ? line_of(view, "items", event->name) : ""));
    if (strcmp(event->line, "tell.revived") != 0)
        play_here(view, strcmp(event->line, "tell.no_mana") == 0 ? "fizzle" : "locked", -3);
}

static void on_level(const Reaction *reaction) {
    proclaim(
        reaction,
        phrase_number(reaction->view->desc.words, "tell.level", (int)reaction->event->amount).text);
    spray(reaction->view, reaction->scene,
          vec3(reaction->hero->body.position, reaction->hero->body.z + 1), GLITTER);
    play_here(reaction->view, "level_up", 0);
}

static void on_story(const Reaction *reaction) {
    const char *line = word_if_any(reaction->view->desc.words, "story", reaction->event->name);
    if (line)
        proclaim(reaction, line);
    if (strcmp(reaction->event->name, STORY_NAMES[STORY_SILVER_DOOR_OPENED]) != 0)
        return;
    const Body *body = &reaction->hero->body;
    spray(reaction->view, reaction->scene,
          vec3(vec2_advance(body->position, vec2_from_angle(body->yaw), 1), body->z + 2), MAGIC);
    play_here(reaction->view, "seal_break", 0);
    shake(reaction, 1.2f);
}

static void on_arrival(const Reaction *reaction) {
    DungeonView *view = reaction->view;
    if (reaction->event->type == EVENT_TELEPORT && reaction->event->id != reaction->hero->id)
        return;
    view->arrived_at = reaction->scene->seconds;
    view->fought_at = LONG_AGO;
    view->banner = (Toast){0};
    view->flights = (Flights){0};
    view->panel = PANEL_NONE;
    view->spot = -1;
    memset(view->particles, 0, sizeof view->particles);
    play_here(view, reaction->event->type == EVENT_PLACE ? "enter" : "teleport", 0);
    ease_camera(view, reaction->scene, true);
}

static void (*const REACTIONS[EVENT_TYPE_COUNT])(const Reaction *reaction) = {
    [EVENT_SHOT] = on_shot,        [EVENT_HIT] = on_hit,       [EVENT_BLOCK] = on_block,
    [EVENT_KILL] = on_kill,        [EVENT_PICKUP] = on_pickup, [EVENT_WARN] = on_warn,
    [EVENT_TELEPORT] = on_arrival, [EVENT_LEVEL] = on_level,   [EVENT_TELL] = on_tell,
    [EVENT_NOTICE] = on_notice,    [EVENT_MOVE] = on_move,     [EVENT_USE] = on_use,
    [EVENT_STORY] = on_story,      [EVENT_PLACE] = on_arrival,
};

// A new objective is announced once whoever gave it has finished speaking.
static void follow_story(DungeonView *view, const Scene *scene) {
    const Sight *sight = scene->current;
    Talk talk = sight->heroes->talk;
    if (talk != view->talk) {
        view->talk = talk;
        view->page = 0;
        view->page_at = view->arrived_at = scene->seconds;
        play_here(view, talk == TALK_REWARD ? "reward" : "enter", 0);
    }
    if (talk == TALK_NONE && view->objective != objective_of(&sight->progress)) {
        view->objective = objective_of(&sight->progress);
        view->objective_at = scene->seconds;
        play_here(view, "quest", -3);
    }
}

void dungeon_events(void *self, const Scene *scene, const Events *events) {
    DungeonView *view = self;
    const Sight *sight = scene->current;
    view->ticks++;
    view->has_keys = sight->floor_count == 0;
    ease_camera(view, scene, false);
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        if (REACTIONS[event->type])
            REACTIONS[event->type](
                &(Reaction){view, scene, event, sight->heroes, {event->position, event->height}});
    }
    follow_story(view, scene);
    keep_music(view, scene);
    if (flights_land(&view->flights, scene->seconds))
        play_here(view, "land", -4);
    if (sight->floor_count == 0 || scene->phase != PHASE_PLAYING)
        return;
    advance_actors(view, scene);
    keep_ambience(view, scene);
    for (const Shot *shot = sight->floors->shots;
         shot < sight->floors->shots + sight->floors->shot_count; shot++) {
        if (shot->is_ember)
            spray(view, scene, shot->position, TRAIL);
    }
}
