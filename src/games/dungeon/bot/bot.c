#include "games/dungeon/bot/bot.h"

#include "games/dungeon/rules/party.h"

#include <string.h>

enum { GEAR_PERIOD = 20 };

static const float FASTEST_TURN = 8 * DEGREE;

void dungeon_bot_start(void *memory, uint64_t seed) {
    DungeonBot *bot = memory;
    bot->rng = rng_seeded(seed, RNG_BOT);
    bot->liking = (SkillLine)(seed % LINE_COUNT);
}

static void steer(Command *command, const Hero *hero, Intent intent) {
    Vec2 ahead = vec2_from_angle(hero->body.yaw);
    command_steer(command, vec2(vec2_cross(ahead, intent.way), -vec2_dot(ahead, intent.way)));
    Vec2 apart = vec2_subtract(intent.look_at, hero->body.position);
    float turn = vec2_length(apart) > 0.15f ? wrap_angle(vec2_angle(apart) - hero->body.yaw) : 0;
    turn = clamp(turn * 0.25f, -FASTEST_TURN, FASTEST_TURN);
    command->actions[turn > 0 ? ACTION_TURN_RIGHT : ACTION_TURN_LEFT] =
        (uint16_t)round_to_int(fabsf(turn) / FULL_TURN * ACTION_FULL);
    if (intent.uses)
        press(command, hero, ACTION_USE);
}

// It waits at the edge of a trap that is out, or soon will be.
static Intent mind_traps(Locale locale, const Hero *hero, Intent intent) {
    const Map *map = locale.terrain.map;
    Vec2 next = vec2_advance(hero->body.position, intent.way, 0.6f);
    bool is_clear = true;
    for (int i = 0; i < map->trap_count; i++) {
        const Thing *trap = &map->things[map->traps[i]];
        if (trap->variant == TRAP_DARTS || vec2_distance(next, trap->position) > TRAP_RADIUS + 0.1f)
            continue;
        if (vec2_distance(hero->body.position, trap->position) < TRAP_RADIUS)
            return intent;
        is_clear &= (trap_cycle(locale.floor, trap) + TRAP_WARNING) % TRAP_PERIOD >=
                    TRAP_WARNING + TRAP_TICKS;
    }
    intent.way = is_clear ? intent.way : vec2(0, 0);
    return intent;
}

static void keep_alive(Command *command, Customer customer, SkillLine line, bool is_fighting) {
    const Hero *hero = customer.hero;
    int most = prowess_of(hero, customer.tuning, &customer.content->items).health;
    if (hero->act == ACT_DRINK)
        return;
    if (5 * hero->health <= 2 * most)
        use_potion(command, customer, STAT_HEALTH);
    else if (is_fighting && line == LINE_MAGIC &&
             hero->mana < (float)customer.tuning->ember.cost / 2)
        use_potion(command, customer, STAT_MANA);
}

// Returns whether it is running to a friend through a fight. At other times that is an errand.
static bool help_fallen(DungeonBot *bot, Command *command, Locale locale, const Sight *sight,
                        bool is_fighting) {
    const Hero *hero = sight->heroes;
    const Hero *fallen = nearest_fallen(sight);
    int id = fallen ? fallen->id : 0;
    if (id != bot->fallen)
        bot->errands.until_planning = 0;
    bot->fallen = id;
    if (!fallen)
        return false;
    if (hero_can_revive(locale.terrain, hero, fallen))
        press(command, hero, ACTION_USE);
    if (!is_fighting || !dares_to_dash(locale, hero, fallen))
        return false;
    Vec2 there = fallen->body.position;
    steer(
        command, hero,
        mind_traps(locale, hero, (Intent){vec2_towards(hero->body.position, there), there, false}));
    return true;
}

Command dungeon_bot_think(void *memory, const void *observation, Given given) {
    DungeonBot *bot = memory;
    const Sight *sight = observation;
    const Hero *hero = sight->heroes;
    Customer customer = customer_of(sight, given);
    Command command = {0};
    if (!is_playing(hero)) {
        command.actions[ACTION_JOIN] = JOIN_AS_BEFORE;
        return command;
    }
    if (hero->place != bot->place || hero->act == ACT_DEAD) {
        memset(&bot->errands, 0, offsetof(Errands, steps));
        memset(bot->duels, 0, sizeof bot->duels);
        bot->stop = 0;
    }
    bot->place = hero->place;
    if (hero->place == TOWN)
        return go_round_town(bot, customer);

    Locale locale = locale_of(sight, given);
    SkillLine line = bot_line(bot, locale.tuning);
    const Monster *foe = pick_foe(bot, locale, hero);
    keep_alive(&command, customer, line, foe);
    if (help_fallen(bot, &command, locale, sight, foe))
        return command;
    if (foe) {
        bot->errands.until_planning = min_int(bot->errands.until_planning, 10);
        steer(&command, hero, fight(bot, &command, locale, hero, foe));
        return command;
    }
    if (sight->progress.clock % GEAR_PERIOD == 0) {
        tend_to_gear(&command, customer, line);
        bot->errands.is_homeward =
            wants_to_shop(bot, customer) && !use_potion(&command, customer, STAT_HOMEWARD);
    }
    steer(&command, hero,
          mind_traps(locale, hero, errands_pursue(&bot->errands, locale, sight, line, &bot->rng)));
    return command;
}
