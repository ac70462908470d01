// What each event looks and sounds like. Those of fighting are in impacts.c.

#include "games/dungeon/view/reactions.h"

#include "base/text.h"

#include <stdio.h>
#include <string.h>

static const float AT_HAND = 4; // metres

void toast(const Reaction *reaction, Phrase text) {
    Toast *toasts = reaction->view->toasts;
    if (strcmp(toasts[0].text.text, text.text) != 0)
        memmove(toasts + 1, toasts, sizeof *toasts * (MAX_TOASTS - 1));
    toasts[0] = (Toast){text, reaction->scene->seconds};
}

void proclaim(const Reaction *reaction, const char *text) {
    text_copy(reaction->view->banner.text.text, sizeof(Phrase), text_of(text));
    reaction->view->banner.born = reaction->scene->seconds;
}

// Its affixes are known from when it lay on the floor.
static void on_item_found(const Reaction *reaction) {
    DungeonView *view = reaction->view;
    const Items *items = &((const Content *)reaction->scene->given.content)->items;
    const Sight *before = reaction->scene->previous;
    const ItemKind *kind = reaction->event->name ? item_named(items, reaction->event->name) : NULL;
    if (!kind)
        return;
    Item item = one_item(kind->tag);
    for (int i = 0; before->floor_count > 0 && i < before->floors->pickup_count; i++)
        item = before->floors->pickups[i].id == reaction->event->id
                   ? before->floors->pickups[i].item
                   : item;
    toast(reaction, phrase(view->desc.words, "tell.found", item_title(view, items, item).text));
    play_here(view,
              item_rarity(items, item) >= RARITY_RARE || kind->slot == SLOT_QUEST ? "rare" : "item",
              0);
}

static void on_pickup(const Reaction *reaction) {
    DungeonView *view = reaction->view;
    const Event *event = reaction->event;
    double now = reaction->scene->seconds;
    if (event->kind == KIND_ITEM) {
        on_item_found(reaction);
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
        shake_if_near(reaction, 2.5f);
    }
}

static void on_relic(const Reaction *reaction, RelicKind kind) {
    static const char *const SOUNDS[RELIC_KIND_COUNT] = {"altar", "freed", "shrine"};
    scatter(reaction, kind == RELIC_ALTAR ? MAGIC : GLITTER);
    sound(reaction, SOUNDS[kind]);
    if (is_near(reaction, AT_HAND))
        proclaim(reaction,
                 line_of(reaction->view, "relics", DUNGEON_KIND_NAMES[KIND_RELIC + kind]));
}

static void on_use(const Reaction *reaction) {
    static const char *const SOUNDS[KIND_COUNT] = {
        [KIND_POTION] = "drink",      [KIND_LEVER] = "lever",     [KIND_ITEM] = "equip",
        [KIND_CRITICAL] = "critical", [KIND_POISON] = "poisoned", [KIND_WARD] = "ward",
        [KIND_ORDER] = "order"};
    DungeonView *view = reaction->view;
    int kind = reaction->event->kind;
    if (kind >= KIND_RELIC && kind < KIND_RELIC + RELIC_KIND_COUNT) {
        on_relic(reaction, (RelicKind)(kind - KIND_RELIC));
        return;
    }
    view->is_critical = kind == KIND_CRITICAL;
    if (kind == KIND_ORDER)
        toast(reaction, phrase(view->desc.words,
                               reaction->hero->goes_alone ? "tell.wait" : "tell.follow", ""));
    if (kind == (int)spell_kind(reaction->hero->spell))
        toast(reaction, fill_blank("{}", line_of(view, "spells", DUNGEON_KIND_NAMES[kind])));
    // These two are told to the whole floor.
    if ((kind == KIND_LEVER || kind == KIND_CRITICAL) && !is_near(reaction, AT_HAND)) {
        play_at(view, reaction->scene, SOUNDS[kind],
                vec3(reaction->position.at, eye_of(reaction->hero).z), 0);
        return;
    }
    bool is_recall = kind == KIND_POTION && reaction->event->name &&
                     strcmp(reaction->event->name, "homeward") == 0;
    play_here(view,
              is_recall      ? "recall"
              : SOUNDS[kind] ? SOUNDS[kind]
                             : "swap",
              kind == KIND_WARD ? -8 : 0);
}

static void remark(const Reaction *reaction, const char *key, Phrase refusal) {
    reaction->view->remark = key;
    reaction->view->refusal = refusal;
    reaction->view->page_at = reaction->scene->seconds;
}

static void on_tell(const Reaction *reaction) {
    DungeonView *view = reaction->view;
    const Event *event = reaction->event;
    Phrase line = phrase(view->desc.words, event->line,
                         event->name ? line_of(view, "items", event->name) : "");
    if (reaction->hero->shop != 0 && view->panel == PANEL_NONE)
        remark(reaction, NULL, line);
    else
        toast(reaction, line);
    if (strcmp(event->line, "tell.revived") != 0)
        play_here(view, strcmp(event->line, "tell.no_mana") == 0 ? "fizzle" : "locked", -3);
}

static void on_deal(const Reaction *reaction) {
    const Event *event = reaction->event;
    if (reaction->hero->shop == 0)
        return;
    const char *deed = event->kind == KIND_ITEM     ? (event->amount > 0 ? "sell" : "buy")
                       : event->kind == KIND_SKILL  ? "train"
                       : event->kind == KIND_PRAYER ? "mend"
                       : event->amount < 0          ? "hire"
                                                    : "order";
    if (word_if_any(reaction->view->desc.words, SPOT_NAMES[reaction->hero->shop], deed))
        remark(reaction, deed, (Phrase){""});
    play_here(reaction->view, deed, 0);
}

static void on_quest(const Reaction *reaction) {
    DungeonView *view = reaction->view;
    const Event *event = reaction->event;
    const Sight *sight = reaction->scene->current;
    int quest = text_find(text_of(event->name ? event->name : ""), QUEST_NAMES, QUEST_COUNT);
    if (quest < 0 || sight->floor_count == 0)
        return;
    Phrase line = phrase(view->desc.words, "tell.quest_done", line_of(view, "quests", event->name));
    if (event->amount == QUEST_GIVEN)
        snprintf(line.text, sizeof line.text, "%s: %d / %d", line_of(view, "quests", event->name),
                 sight->progress.quests[quest].deeds,
                 ((const DungeonTuning *)reaction->scene->given.tuning)->quests[quest].count);
    toast(reaction, line);
    play_here(view, event->amount == QUEST_GIVEN ? "quest" : "quest_done", -3);
}

static void on_open(const Reaction *reaction) {
    DungeonView *view = reaction->view;
    // Nothing is news to one who has yet to see the town.
    if (reaction->hero->place != TOWN || reaction->hero->talk == TALK_INTRODUCTION ||
        strcmp(reaction->event->name, SPOT_NAMES[SPOT_SITE]) == 0)
        return;
    toast(reaction,
          phrase(view->desc.words, "tell.opened", line_of(view, "spots", reaction->event->name)));
    play_here(view, "opened", -3);
}

static void on_secret(const Reaction *reaction) {
    proclaim(reaction, line_of(reaction->view, "tell", "secret"));
    play_here(reaction->view, "secret", 0);
}

static void on_cleared(const Reaction *reaction) {
    if (!has_happened(&((const Sight *)reaction->scene->current)->progress, STORY_LICH_KILLED))
        play_here(reaction->view, "fight_won", 0);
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
    const Sight *sight = reaction->scene->current;
    if (strcmp(reaction->event->name, STORY_NAMES[STORY_SILVER_DOOR_OPENED]) != 0 ||
        sight->floor_count == 0)
        return;
    play_here(reaction->view, "seal_break", 0);
    // The news reaches everybody, but only its reader is known to be at the door.
    const Sight *before = reaction->scene->previous;
    if (sight->companion_count > 0 && sight->heroes->quest_count == before->heroes->quest_count)
        return;
    const Body *body = &reaction->hero->body;
    spray(reaction->view, reaction->scene,
          vec3(vec2_advance(body->position, vec2_from_angle(body->yaw), 1), body->z + 2), MAGIC);
    shake(reaction, 1.2f);
}

static void arrive(DungeonView *view, const Scene *scene, const char *effect) {
    view->arrived_at = scene->seconds;
    view->fought_at = LONG_AGO;
    view->banner = (Toast){0};
    view->flights = (Flights){0};
    view->panel = PANEL_NONE;
    view->spot = -1;
    memset(view->particles, 0, sizeof view->particles);
    memset(view->numbers, 0, sizeof view->numbers);
    memset(view->toasts, 0, sizeof view->toasts);
    play_here(view, effect, 0);
    ease_camera(view, scene, true);
}

static void on_teleport(const Reaction *reaction) {
    if (is_own(reaction))
        arrive(reaction->view, reaction->scene, "teleport");
    else
        on_apparition(reaction);
}

// It goes by the sight, as a distant client's events may come late.
static void follow_place(DungeonView *view, const Scene *scene) {
    const Sight *sight = scene->current;
    if (view->place == sight->heroes->place)
        return;
    view->place = sight->heroes->place;
    arrive(view, scene, "enter");
    const char *name =
        word_if_any(view->desc.words, "places", name_of_place(scene->given.content, view->place));
    if (name && view->place != TOWN && sight->progress.deepest > 1)
        proclaim(&(Reaction){view, .scene = scene}, name);
}

static bool is_named_among(const Event *event, const char *const *names, int count) {
    return event->name && text_find(text_of(event->name), names, count) >= 0;
}

static bool has_line(const Words *words, const char *key) {
    const char *dot = key ? strchr(key, '.') : NULL;
    if (!dot)
        return false;
    char section[NAME_CAPACITY];
    text_copy(section, sizeof section, (Text){key, (size_t)(dot - key)});
    return strlen(section) == (size_t)(dot - key) && word_if_any(words, section, dot + 1);
}

// A server is not trusted, so an event may name what does not exist.
static bool makes_sense(const DungeonView *view, const Sight *sight, const Event *event) {
    switch (event->type) {
    case EVENT_PICKUP:
        return event->kind == KIND_ITEM || (is_among(event->kind, KIND_LOOT, LOOT_KIND_COUNT) &&
                                            event->amount >= 0 && sight->floor_count > 0);
    case EVENT_TELL:
        return has_line(view->desc.words, event->line) &&
               (!event->name || word_if_any(view->desc.words, "items", event->name));
    case EVENT_OPEN:
        return is_named_among(event, SPOT_NAMES, SPOT_COUNT);
    case EVENT_STORY:
        return is_named_among(event, STORY_NAMES, STORY_STEP_COUNT);
    default:
        return true;
    }
}

static void (*const REACTIONS[EVENT_TYPE_COUNT])(const Reaction *reaction) = {
    [EVENT_SHOT] = on_shot,         [EVENT_HIT] = on_hit,       [EVENT_BLOCK] = on_block,
    [EVENT_KILL] = on_kill,         [EVENT_PICKUP] = on_pickup, [EVENT_WARN] = on_warn,
    [EVENT_TELEPORT] = on_teleport, [EVENT_LEVEL] = on_level,   [EVENT_TELL] = on_tell,
    [EVENT_NOTICE] = on_notice,     [EVENT_MOVE] = on_move,     [EVENT_USE] = on_use,
    [EVENT_STORY] = on_story,       [EVENT_OPEN] = on_open,     [EVENT_SPAWN] = on_apparition,
    [EVENT_HEAL] = on_heal,         [EVENT_PHASE] = on_phase,   [EVENT_SECRET] = on_secret,
    [EVENT_QUEST] = on_quest,       [EVENT_DEAL] = on_deal,     [EVENT_CLEARED] = on_cleared,
};

// A new objective is announced once whoever gave it has finished speaking.
static void follow_story(DungeonView *view, const Scene *scene) {
    const Sight *sight = scene->current;
    Talk talk = sight->heroes->talk;
    const char *objective = objective_key(sight, scene->given.content);
    if (talk != view->talk || sight->heroes->shop != view->shop) {
        bool is_paid = talk == TALK_REWARD || (talk >= TALK_THANKS && talk < TALK_REQUEST);
        // The Duke goes from one matter to the next without a fade.
        view->arrived_at =
            talk == TALK_NONE || view->talk == TALK_NONE ? scene->seconds : view->arrived_at;
        view->talk = talk;
        view->shop = sight->heroes->shop;
        view->page = view->tab = view->chosen_place = 0;
        remark(&(Reaction){view, .scene = scene}, NULL, (Phrase){""});
        play_here(view, is_paid ? "reward" : talk >= TALK_REQUEST ? "quest" : "enter", 0);
    }
    if (talk == TALK_NONE && strcmp(view->objective, objective) != 0) {
        view->objective = objective;
        view->objective_at = scene->seconds;
        play_here(view, "quest", -3);
    }
}

void dungeon_events(void *self, const Scene *scene, const Events *events) {
    DungeonView *view = self;
    const Sight *sight = scene->current;
    view->ticks++;
    view->has_keys = sight->floor_count == 0;
    view->is_still =
        view->panel != PANEL_NONE &&
        sight->floors->tally.tick == ((const Sight *)scene->previous)->floors->tally.tick;
    ease_camera(view, scene, false);
    follow_place(view, scene);
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        // A replay has the events of all seats, and is seen from the first.
        if (REACTIONS[event->type] && !(event->hidden_from & 1) && makes_sense(view, sight, event))
            REACTIONS[event->type](
                &(Reaction){view, scene, event, sight->heroes, {event->position, event->height}});
    }
    follow_story(view, scene);
    keep_music(view, scene);
    if (flights_land(&view->flights, scene->seconds))
        play_here(view, "land", -4);
    if (sight->floor_count == 0 || scene->phase != PHASE_PLAYING)
        return;
    advance_party(view, scene);
    advance_monsters(view, sight->floors);
    keep_ambience(view, scene);
    hear_pings(view, scene);
    if (!view->is_still)
        watch_fights(view, scene);
}
