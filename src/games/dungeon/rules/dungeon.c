// The order of a tick, what each seat is shown, and the Rules table.

#include "games/dungeon/rules/step.h"

#include "base/text.h"
#include "games/dungeon/bot/bot.h"

#include <string.h>

const char *const DUNGEON_KIND_NAMES[KIND_COUNT] = {
    "hero",   MONSTER_NAMES, LOOT_KIND_NAMES, ROLE_NAMES, MISSILE_NAMES, TRAP_NAMES,  RELIC_NAMES,
    "item",   "potion",      "chest",         "door",     "gate",        "lift",      "lever",
    "wall",   "sword",       "bow",           "frost",    "lightning",   "whirlwind", "critical",
    "flames", "poison",      "ward",          "order",    "skill",       "prayer",
};

static const char *const ACTION_NAMES[DUNGEON_ACTION_COUNT] = {
    COMMON_ACTION_NAMES,
    "block",
    "cast",
    "use",
    "swap",
    "potion_1",
    "potion_2",
    "potion_3",
    "potion_4",
    "spell",
    "order",
    "turn_left",
    "turn_right",
    "look_up",
    "look_down",
    "browse",
    "join",
    "letter",
    "difficulty",
    "talk",
    "visit",
    "equip",
    "unequip",
    "discard",
    "drink",
    "sell",
    "buy",
    "train",
    "hire",
    "dismiss",
    "pray",
    "leave",
    "duel",
    "stall",
    "ping_x",
    "ping_y",
};

static void start(void *state, Given given, uint64_t seed) {
    Dungeon *game = state;
    game->rng = rng_seeded(seed, RNG_RULES);
    game->next_piece_id = FIRST_PIECE_ID;
    game->hero_count = MAX_SEATS;
    game->progress.quest_count = QUEST_COUNT;
    game->progress.difficulty = (Difficulty)((const DungeonTuning *)given.tuning)->difficulty;
    game->progress.open = ((const Content *)given.content)->outside ? 0 : 1 << SPOT_CASTLE;
    hero_create(&(Step){game, given.tuning, .content = given.content}, game->heroes);
}

// A floor waits while all its heroes have their packs or maps open.
static void tick_floor(const Step *step, const Command *commands, const int *places) {
    int present = 0;
    bool all_browse = true;
    int first = step->events->count;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (places[seat] != step->floor->name)
            continue;
        present |= 1 << seat;
        all_browse &=
            commands[seat].actions[ACTION_BROWSE] > 0 || commands[seat].actions[ACTION_STALL] > 0;
        hero_ping(step, &step->game->heroes[seat], &commands[seat]);
        pack_arrange(step, &step->game->heroes[seat], &commands[seat]);
    }
    for (int seat = 0; seat < MAX_SEATS && !all_browse; seat++) {
        Hero *hero = &step->game->heroes[seat];
        if (present >> seat & 1 && is_here(step, hero) && commands[seat].actions[ACTION_STALL] == 0)
            hero_step(step, hero, &commands[seat]);
        if (present >> seat & 1 && is_here(step, hero))
            followers_step(step, hero);
    }
    // Nothing can befall a hero on the tick that wins the game.
    if (step->game->outcome == OUTCOME_RUNNING && !all_browse) {
        movers_step(step);
        traps_step(step);
        shots_step(step);
        monsters_step(step);
        fights_step(step);
        spoils_step(step);
    }
    for (Event *event = step->events->items + first;
         event < step->events->items + step->events->count; event++) {
        bool is_news =
            event->type == EVENT_STORY || event->type == EVENT_OPEN || event->type == EVENT_QUEST;
        event->hidden_from |= is_news ? 0 : ~present;
    }
}

static void tick(void *state, Given given, const Command *commands, Events *events) {
    Dungeon *game = state;
    Step step = {game, given.tuning, given.content, .events = events};
    game->progress.clock = min_int(game->progress.clock + 1, MAX_ID);

    // A hero who changes place does nothing in the new one until the next tick.
    int places[MAX_SEATS];
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        Hero *hero = &game->heroes[seat];
        bool acts = seats_attend(&step, hero, &commands[seat]);
        places[seat] = acts ? hero->place : TOWN;
        if (acts && hero->place == TOWN) {
            pack_arrange(&step, hero, &commands[seat]);
            story_in_town(&step, hero, &commands[seat]);
        }
    }
    for (int i = 0; i < game->floor_count; i++) {
        Step there = step_on(&step, &game->floors[i]);
        tick_floor(&there, commands, places);
    }
    if (!has_happened(&game->progress, STORY_LICH_KILLED))
        return;
    game->progress.ending = min_int(game->progress.ending + 1, ENDING_TICKS);
    if (game->progress.ending == ENDING_TICKS)
        game->outcome = OUTCOME_WON;
}

static bool is_in_range(const Hero *hero, Vec2 position) {
    Vec2 apart = vec2_subtract(position, hero->body.position);
    return vec2_dot(apart, apart) < SIGHT_RANGE * SIGHT_RANGE;
}

#define COPY_LIST(to, from, items, count) \
    memcpy((to)->items, (from)->items, sizeof *(from)->items *(size_t)((to)->count = (from)->count))

static void observe_floor(Floor *shown, const Floor *floor, const Hero *hero) {
    shown->name = floor->name;
    COPY_LIST(shown, floor, movers, mover_count);
    shown->secrets = floor->secrets;
    shown->relics = floor->relics;
    COPY_LIST(shown, floor, fights, fight_count);
    COPY_LIST(shown, floor, shots, shot_count);
    COPY_LIST(shown, floor, seen, seen_count);
    COPY_LIST(shown, floor, chests, chest_count);
    for (Chest *chest = shown->chests; chest < shown->chests + shown->chest_count; chest++)
        chest->item = chest->keys = 0;
    shown->monster_count = shown->pickup_count = 0;
    shown->tally = (LootTally){.tick = floor->tally.tick};
    for (int i = 0; i < floor->monster_count; i++) {
        if (!is_in_range(hero, floor->monsters[i].body.position))
            continue;
        Monster *monster = &shown->monsters[shown->monster_count++];
        *monster = floor->monsters[i];
        monster->item = monster->keys = 0;
    }
    for (int i = 0; i < floor->pickup_count; i++) {
        if (is_in_range(hero, floor->pickups[i].position.at))
            shown->pickups[shown->pickup_count++] = floor->pickups[i];
    }
    for (int i = 0; i < floor->tally.count; i++) {
        if (!is_in_range(hero, floor->pieces[i].position))
            continue;
        shown->pieces[shown->tally.count++] = floor->pieces[i];
        shown->tally.moving += !loot_is_resting(&floor->tally, i);
    }
}

static void observe(const void *state, Given given, int seat, void *observation) {
    const Dungeon *game = state;
    const Hero *hero = &game->heroes[seat];
    Sight *sight = observation;
    sight->progress = game->progress;
    sight->outcome = game->outcome;
    sight->heroes[0] = *hero;
    sight->hero_count = 1;
    sight->seat = seat;
    sight->floor_count = sight->companion_count = 0;
    for (int i = 0; i < MAX_SEATS; i++) {
        const Hero *other = &game->heroes[i];
        if (i == seat || !is_playing(other))
            continue;
        sight->companions[sight->companion_count++] = companion_of(other, i, given);
        if (other->place == hero->place)
            sight->heroes[sight->hero_count++] = *other;
    }
    for (int i = 0; i < game->floor_count && hero->id != 0; i++) {
        if (game->floors[i].name == hero->place)
            observe_floor(&sight->floors[sight->floor_count++], &game->floors[i], hero);
    }
}

static Result result(const void *state) {
    return (Result){.outcome = ((const Dungeon *)state)->outcome};
}

static SaveCaption caption(const void *state, Given given) {
    const Dungeon *game = state;
    const Hero *hero = game->heroes;
    while (hero->id == 0 && hero < game->heroes + MAX_SEATS - 1)
        hero++;
    SaveCaption made = {.level = hero->level, .ticks = game->progress.clock};
    text_copy(made.who, sizeof made.who, text_of(hero->name));
    text_copy(made.where, sizeof made.where, text_of(name_of_place(given.content, hero->place)));
    return made;
}

static const Company COMPANY = {
    .join_action = ACTION_JOIN,
    .leave_action = ACTION_LEAVE,
    .letter_action = ACTION_LETTER,
    .pause_action = ACTION_BROWSE,
    .stall_action = ACTION_STALL,
    .list_characters = seats_list_characters,
    .coarsen = sight_coarsen,
    .is_sound = sight_is_sound,
    .blend = sight_blend,
    .forecast_begin = forecast_begin,
    .forecast_tick = forecast_tick,
    .forecast_position = forecast_position,
    .forecast_show = forecast_show,
};

static Mark mark(const void *state, const Event *kill) {
    (void)state;
    if (kill->kind == KIND_HERO)
        return MARK_DEATH;
    return kill->kind < KIND_LOOT ? MARK_KILL : MARK_NONE;
}

// The fastest win, or else the most steps of the story and floors reached.
static int merit(const void *state) {
    const Dungeon *game = state;
    if (game->outcome == OUTCOME_WON)
        return INT32_MAX - game->progress.clock;
    int steps = game->progress.deepest;
    for (int story = game->progress.story; story > 0; story >>= 1)
        steps += story & 1;
    return steps;
}

const Rules DUNGEON_RULES = {
    .name = "dungeon",
    .seat_count = MAX_SEATS,
    .action_count = DUNGEON_ACTION_COUNT,
    .choice_count = CHOICE_COUNT,
    .action_names = ACTION_NAMES,
    .kind_names = DUNGEON_KIND_NAMES,
    .kind_count = KIND_COUNT,
    .tuning = &DUNGEON_TUNING_RECORD,
    .state = &DUNGEON_STATE_RECORD,
    .observation = &DUNGEON_SIGHT_RECORD,
    .observation_size = sizeof(Sight),
    .bot_size = sizeof(DungeonBot),
    .content_size = sizeof(Content),
    .load_content = content_load,
    .start = start,
    .tick = tick,
    .observe = observe,
    .result = result,
    .mark = mark,
    .merit = merit,
    .report_state = dungeon_report_state,
    .report_entities = dungeon_report_entities,
    .bot_start = dungeon_bot_start,
    .bot_think = dungeon_bot_think,
    .load_tables = content_load_tables,
    .load_map = content_load_map,
    .check_map = content_check_map,
    .adopt = dungeon_adopt,
    .caption = caption,
    .company = &COMPANY,
};
