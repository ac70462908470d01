// What the parts of a tick share.
#pragma once

#include "games/dungeon/rules/offers.h"
#include "games/dungeon/rules/party.h"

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
    MOST_GOLD = 999999999,
    SAFETY_TICKS = 2 * TICKS_PER_SECOND, // of a hero who arrives
};

static inline Locale locale_in(const Step *step) {
    return (Locale){step->tuning, step->content, step->terrain, step->floor};
}

static inline Prowess prowess_in(const Step *step, const Hero *hero) {
    return prowess_of(hero, step->tuning, &step->content->items);
}

static inline Customer customer_in(const Step *step, const Hero *hero) {
    return (Customer){hero, &step->game->progress, step->tuning, step->content};
}

static inline int seat_of(const Step *step, const Hero *hero) {
    return (int)(hero - step->game->heroes);
}

static inline bool is_here(const Step *step, const Hero *hero) {
    return is_playing(hero) && hero->place == step->floor->name;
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

// For what a hero's own press sets off at once.
static inline Event foreseen(const Step *step, const Hero *hero, Event event) {
    event.foreseen_by = seat_of(step, hero) + 1;
    return event;
}

static inline void tell(const Step *step, const Hero *hero, const char *line) {
    confide(step, hero, (Event){EVENT_TELL, .line = line});
}

static inline const Nature *nature_in(const Step *step, const Monster *monster) {
    return nature_of(step->content, monster);
}

static inline Event monster_event(EventType type, const Monster *monster, int by) {
    Vec3 middle = monster_middle(monster);
    return (Event){type,
                   KIND_MONSTER + (int)monster->kind,
                   by,
                   monster->id,
                   .position = middle.at,
                   .height = middle.z};
}

static inline void earn(int *count, int64_t more) {
    *count = more > MOST_GOLD - *count ? MOST_GOLD : *count + (int)more;
}

// A hero, or one of that hero's followers.
typedef struct {
    Hero *hero;
    Follower *follower;
} Victim;

enum { MAX_VICTIMS = MAX_SEATS * (1 + ROLE_COUNT) };

static inline Body *body_of(Victim victim) {
    return victim.follower ? &victim.follower->body : &victim.hero->body;
}

// story.c
void story_open_spot(const Step *step, Spot spot);
void story_complete(const Step *step, StoryStep done);
void story_count_deed(const Step *step, Quest quest);
void story_welcome(const Step *step, Hero *hero);
void story_in_town(const Step *step, Hero *hero, const Command *command);

// castle.c
void castle_visit(const Step *step, Hero *hero);

// shops.c
void shops_restock(const Step *step, Hero *hero);
void shops_deal(const Step *step, Hero *hero, const Command *command);

// places.c
Step step_on(const Step *step, Floor *floor);
Floor *floor_named(Dungeon *game, int name);
void floor_fit_to_map(Floor *floor, const Map *map);
void hero_stand_at(const Step *step, Hero *hero, ThingKind arrival);
void hero_enter_floor(const Step *step, Hero *hero, const Map *map, ThingKind arrival);
void hero_take_exit(const Step *step, Hero *hero, Exit exit);
void hero_read_homeward(const Step *step, Hero *hero);
void hero_take_portal(const Step *step, Hero *hero);
void hero_return(const Step *step, Hero *hero);
void hero_revive(const Step *step, Hero *hero);

// lives.c
void hero_fill_lists(Hero *hero);
void hero_create(const Step *step, Hero *hero);
void hero_refresh(const Step *step, Hero *hero);
void hero_gain_exp(const Step *step, Hero *hero, int64_t exp);

// checks.c
bool dungeon_adopt(void *state, Given given, Error *error);
bool sight_is_sound(const void *observation, Given given);

// encounters.c
void floor_stock(const Step *step);
void monster_raise_minions(const Step *step, const Monster *master);
void fight_begin(const Step *step, int tag, int seat);
void fights_step(const Step *step);
void fights_break_off(const Step *step);

// hero.c
void hero_step(const Step *step, Hero *hero, const Command *command);

// weapons.c
void hero_swing(const Step *step, Hero *hero);
void hero_loose(const Step *step, const Hero *hero, float drawn);
void hero_cast(const Step *step, Hero *hero);

// shots.c
void shot_launch(const Step *step, Shot shot);
void shots_step(const Step *step);

// traps.c
void traps_step(const Step *step);

// wounds.c: what befalls monsters
typedef struct {
    Kind by;
    int damage;
    int seat; // of the hero behind it
    Vec2 direction;
} Blow;
void monster_stagger(Monster *monster, int ticks);
void monster_set_reeling(Monster *monster, int ticks);
int monster_health_at_start_of_phase(const Step *step, const Monster *monster);
void monster_heal(const Step *step, Monster *monster, int health, int by);
void monster_die(const Step *step, Monster *monster, Kind by);
void monster_suffer(const Step *step, Monster *monster, Blow blow);
// All that a point can see within the radius, but for one.
void monsters_suffer_near(const Step *step, Vec3 point, float radius, const Monster *spared,
                          Blow blow);

// harm.c: what befalls heroes and their followers
typedef struct {
    int by; // a Kind
    int damage;
    Vec2 from;
    bool can_be_blocked;
    Monster *striker; // if it is within reach of a parry
} Attack;
typedef enum { HARM_NONE, HARM_BLOCKED, HARM_TAKEN } Harm;
int list_victims(const Step *step, Victim victims[MAX_VICTIMS]);
Harm victim_suffer(const Step *step, Victim victim, Attack attack);
void victims_suffer_near(const Step *step, Vec3 point, float radius, Attack attack);
void hero_heal(const Step *step, Hero *hero, int health, int by);
void hero_ward(const Step *step, Hero *hero, int points);
void hero_poison(const Step *step, Hero *hero, int ticks);
void hero_endure(const Step *step, Hero *hero);

// seats.c
// Seats or unseats the hero. Returns whether the rest of the command counts.
bool seats_attend(const Step *step, Hero *hero, const Command *command);
int seats_count_heroes(const Dungeon *game);
void seats_list_characters(const void *state, Given given, Roster *roster);

// distant.c
void sight_coarsen(void *observation);
void sight_blend(void *observation, const void *later, int elapsed, int span);

// forecast.c
void forecast_begin(void *forecast, const void *observation);
void forecast_tick(void *forecast, Given given, const Command *command, Events *events);
Vec2 forecast_position(const void *forecast);
void forecast_show(const void *forecast, Given given, Vec2 offset, void *observation);

// party.c
// 1 for a hero who is alone on the floor.
float party_factor(const Step *step, float for_each_other);
int64_t party_share(const Step *step, const Hero *finder, const Hero *hero, int64_t amount);
// Of the finder's pickups of this kind from the event `first` on, it hands the hero a share.
void party_pass_on(const Step *step, const Hero *hero, int first, LootKind kind, int64_t share);
bool party_may_rescue(const Step *step, const Hero *fallen);
bool party_rescue(const Step *step, const Hero *hero);
bool party_are_rivals(const Step *step, const Hero *hero, const Hero *other);
void party_strike_rivals(const Step *step, const Hero *hero, float reach, float arc, Attack attack);

// pings.c
void hero_ping(const Step *step, Hero *hero, const Command *command);

// pursuit.c
enum {
    STRAY_TICKS = 4 * TICKS_PER_SECOND,       // for which a monster puts up with having no way
    MONSTER_PATIENCE = 12 * TICKS_PER_SECOND, // and with having lost the hero
};
#define DIRECT_RANGE 14.0f
#define STRIKING_HEIGHT (BODY_HEIGHT * 0.7f)
Victim monster_quarry(const Step *step, const Monster *monster);
void monster_keep_watch(const Step *step, Monster *monster);
void monster_wake(const Step *step, Monster *monster, int seat);
void monster_go_home(const Step *step, Monster *monster);
// It goes home and loses interest. A boss recovers as far as its phase allows.
void monster_calm_down(const Step *step, Monster *monster);
void monsters_hear(const Step *step, const Hero *hero);
void monsters_plan_ways(const Step *step);

// monsters.c
void monster_set_mood(Monster *monster, Mood mood);
void monsters_step(const Step *step);

// moves.c
int monster_damage(const Step *step, const Monster *monster, Move move);
Move monster_choose_move(const Step *step, Monster *monster, Victim quarry);
// Carries a move on by a tick, and returns the velocity that it wants.
Vec2 monster_make_move(const Step *step, Monster *monster, Victim quarry);

// followers.c
void followers_gather(const Step *step, Hero *hero);
void followers_order(const Step *step, Hero *hero);
void followers_step(const Step *step, Hero *hero);

// machines.c
void mover_set(const Step *step, int index, bool on);
void effect_apply(const Step *step, Hero *hero, Effect effect);
void hero_use(const Step *step, Hero *hero);
void movers_step(const Step *step);

// spoils.c
void spoils_lay(const Step *step, LootKind kind, int value, Vec2 position);
void spoils_put_down(const Step *step, Item item, Vec2 position, bool shunned);
void monster_burst(const Step *step, const Monster *monster);
void chest_open(const Step *step, Hero *hero, Chest *chest);
void spoils_follow_floors(const Step *step);
void spoils_step(const Step *step);

// pack.c
// Takes one of the item.
bool pack_add(const Items *items, Hero *hero, Item item);
void pack_remove_quest_item(Hero *hero, int index);
void pack_arrange(const Step *step, Hero *hero, const Command *command);
bool pack_drink(const Step *step, Hero *hero, Item *place);

// record.c
extern const Record DUNGEON_STATE_RECORD, DUNGEON_SIGHT_RECORD;

// report.c
void dungeon_report_state(const void *state, Given given, Json *json);
void dungeon_report_entities(const void *state, Given given, Json *json);
