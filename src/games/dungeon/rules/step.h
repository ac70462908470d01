// What the parts of a tick share.
#pragma once

#include "games/dungeon/rules/queries.h"

typedef struct {
    Dungeon *game;
    const DungeonTuning *tuning;
    const Content *content;
    Events *events; // NULL while a game is being set up

    // Of the floor in hand.
    Floor *floor;
    Terrain terrain;
} Step;

// The loot module numbers its pieces, from a range of their own.
enum {
    FIRST_PIECE_ID = 100000000,
    MAX_ID = 2000000000,
    LONGEST_WAIT = 600 * TICKS_PER_SECOND,
    MOST_GOLD = 999999999
};

static inline Locale locale_in(const Step *step) {
    return (Locale){step->tuning, step->content, step->terrain, step->floor};
}

static inline Prowess prowess_in(const Step *step, const Hero *hero) {
    return prowess_of(hero, step->tuning, &step->content->items);
}

static inline int seat_of(const Step *step, const Hero *hero) {
    return (int)(hero - step->game->heroes);
}

static inline bool is_here(const Step *step, const Hero *hero) {
    return hero->id != 0 && hero->place == step->floor->name;
}

static inline bool is_prey(const Step *step, const Hero *hero) {
    return is_here(step, hero) && hero->act != ACT_DEAD;
}

static inline int new_id(const Step *step) {
    step->game->next_id = min_int(step->game->next_id + 1, FIRST_PIECE_ID - 1);
    return step->game->next_id;
}

static inline void announce(const Step *step, Event event) {
    if (step->events)
        events_add(step->events, event);
}

// For this hero's seat alone.
static inline void confide(const Step *step, const Hero *hero, Event event) {
    event.hidden_from = ~(1 << seat_of(step, hero));
    announce(step, event);
}

static inline void tell(const Step *step, const Hero *hero, const char *line) {
    confide(step, hero, (Event){EVENT_TELL, .line = line});
}

// The share of its velocity that a body trades in a tick for the one that it wants.
#define GRIP 0.2f

// Throws a body about this far.
static inline void knock_back(Body *body, Vec2 direction, float metres) {
    body->velocity = vec2_scale(direction, metres * GRIP / (1 - GRIP));
}

// story.c
void story_complete(const Step *step, StoryStep done);
void story_in_town(const Step *step, Hero *hero, const Command *command);

// places.c
Step step_on(const Step *step, Floor *floor);
void hero_create(const Step *step, Hero *hero);
void hero_enter_floor(const Step *step, Hero *hero, const Map *map);
void hero_go_to_town(const Step *step, Hero *hero);
void hero_revive(const Step *step, Hero *hero);
bool dungeon_adopt(void *state, Given given, Error *error);

// hero.c
void hero_step(const Step *step, Hero *hero, const Command *command);

// combat.c
void hero_swing(const Step *step, Hero *hero);
void hero_shoot(const Step *step, const Hero *hero, bool is_ember, int damage);
void shots_step(const Step *step);
void monster_land_blow(const Step *step, Monster *monster, Hero *hero);

// monsters.c
void monster_set_mood(Monster *monster, Mood mood);
void monster_wake(const Step *step, Monster *monster, int seat);
void monsters_hear(const Step *step, const Hero *hero);
void monsters_step(const Step *step);

// machines.c
void effect_apply(const Step *step, Hero *hero, Effect effect);
void hero_use(const Step *step, Hero *hero);
void movers_step(const Step *step);

// spoils.c
void spoils_scatter(const Step *step, LootKind kind, int value, Vec2 position, float height);
void spoils_put_down(const Step *step, Item item, Vec2 position, bool shunned);
void monster_burst(const Step *step, const Monster *monster);
void chest_open(const Step *step, Hero *hero, Chest *chest);
void spoils_follow_floors(const Step *step);
void spoils_step(const Step *step);

// pack.c
bool pack_add(Hero *hero, const ItemKind *kind);
void pack_remove_quest_item(Hero *hero, int index);
void pack_arrange(const Step *step, Hero *hero, const Command *command);
bool pack_drink(const Step *step, Hero *hero, int place);

// record.c
extern const Record DUNGEON_STATE_RECORD, DUNGEON_SIGHT_RECORD;

// report.c
void dungeon_report_state(const void *state, Given given, Json *json);
void dungeon_report_entities(const void *state, Given given, Json *json);
