// A player for the dungeon. It knows the floors' layout, and learns the rest by looking.
#pragma once

#include "games/dungeon/bot/errands.h"
#include "games/dungeon/rules/offers.h"

enum { DUEL_CAPACITY = 64 };

// How it is getting on against one monster.
typedef struct {
    int id, health;
    int stalemate; // ticks spent on it since its health last changed
} Duel;

typedef struct {
    Rng rng;
    SkillLine liking; // which it follows unless the tuning says otherwise
    int place;
    Errands errands;
    int fallen; // the id of the friend who needs it, or 0

    int waited; // ticks, in town
    int stop;   // of its round of the town
    int shopped_at_kills, shopped_at_depth;

    int foe;                   // the id of the monster in hand
    Duel duels[DUEL_CAPACITY]; // by the monster's id
    int warned_by;             // the id of the monster whose warning it has last seen
    bool heeds;                // that warning: it misses some
} DungeonBot;

void dungeon_bot_start(void *memory, uint64_t seed);
Command dungeon_bot_think(void *memory, const void *observation, Given given);

// What its parts share.

static inline SkillLine bot_line(const DungeonBot *bot, const DungeonTuning *tuning) {
    return tuning->bot.line > 0 ? (SkillLine)(tuning->bot.line - 1) : bot->liking;
}

static inline void hold(Command *command, int action, bool held) {
    command->actions[action] = held ? ACTION_FULL : 0;
}

// A press counts only once the action has been let go.
static inline void press(Command *command, const Hero *hero, int action) {
    hold(command, action, !(hero->held >> action & 1));
}

// kit.c
int free_places(const Hero *hero);
// How many times better off the hero would be with it on.
float gain_from(Customer customer, SkillLine line, Item item);
int count_potions(Customer customer, Stat stat);
bool use_potion(Command *command, Customer customer, Stat stat);
void tend_to_gear(Command *command, Customer customer, SkillLine line);
bool is_worth_fetching(Customer customer, SkillLine line, Item item);

// shopping.c
bool wants_to_shop(const DungeonBot *bot, Customer customer);
Command go_round_town(DungeonBot *bot, Customer customer);

// rescue.c
const Hero *nearest_fallen(const Sight *sight); // of its friends on the floor, or NULL
// Whether it would break off a fight for them.
bool dares_to_dash(Locale locale, const Hero *hero, const Hero *fallen);

// fighting.c
const Monster *pick_foe(DungeonBot *bot, Locale locale, const Hero *hero);
Intent fight(const DungeonBot *bot, Command *command, Locale locale, const Hero *hero,
             const Monster *foe);
