// A distant client's guess at its own hero, ahead of the server and by the server's own steps.
//
// It is a game of one hero on one floor. Only the hero's motion and the doors and lifts are shown;
// whatever else the guess brings about is thrown away.

#include "games/dungeon/rules/step.h"

#include <string.h>

void forecast_begin(void *forecast, const void *observation) {
    Dungeon *game = forecast;
    const Sight *sight = observation;
    // A floor that the last guess walked into must be as new for the next.
    for (; game->floor_count > 1; game->floor_count--)
        memset(&game->floors[game->floor_count - 1], 0, sizeof(Floor));
    game->rng = rng_seeded(0, RNG_RULES);
    game->next_id = 0;
    game->next_piece_id = FIRST_PIECE_ID;
    game->progress = sight->progress;
    game->hero_count = MAX_SEATS;
    game->heroes[0] = sight->heroes[0];
    game->floor_count = sight->floor_count;
    if (sight->floor_count > 0)
        game->floors[0] = sight->floors[0];
    game->floors->tally.count = game->floors->tally.moving = 0;
}

static bool is_on_its_floor(const Dungeon *game) {
    return game->floor_count > 0 && is_playing(game->heroes) &&
           game->heroes->place == game->floors->name;
}

void forecast_tick(void *forecast, Given given, const Command *command, Events *events) {
    Dungeon *game = forecast;
    if (!is_on_its_floor(game) || command->actions[ACTION_STALL] > 0)
        return;
    game->progress.clock = min_int(game->progress.clock + 1, MAX_ID);
    Step step = step_on(&(Step){game, given.tuning, given.content, .events = events}, game->floors);
    Hero before = game->heroes[0];
    hero_step(&step, game->heroes, command);
    // One who has taken the stairs waits on them for the server's word.
    if (!is_on_its_floor(game)) {
        game->heroes[0] = before;
        game->heroes->is_away = true;
    }
    movers_step(&step);
}

Vec2 forecast_position(const void *forecast) {
    return ((const Dungeon *)forecast)->heroes->body.position;
}

void forecast_show(const void *forecast, Given given, Vec2 offset, void *observation) {
    const Dungeon *game = forecast;
    const Hero *ahead = game->heroes;
    Sight *sight = observation;
    Hero *hero = sight->heroes;
    Floor *floor = sight->floors;
    if (game->floor_count == 0 || sight->floor_count == 0 || floor->name != game->floors->name)
        return;
    memcpy(floor->movers, game->floors->movers, sizeof(Machine) * (size_t)floor->mover_count);
    hero->body = ahead->body;
    hero->pitch = ahead->pitch;
    hero->held = ahead->held;
    hero->queued = ahead->queued;
    hero->bow_out = ahead->bow_out;
    hero->spell = ahead->spell;
    // A death is shown along with the blow that caused it.
    if (ahead->act != ACT_DEAD && hero->act != ACT_DEAD) {
        hero->act = ahead->act;
        hero->act_ticks = ahead->act_ticks;
    }
    Terrain terrain = {map_of_place(given.content, floor->name), floor->movers};
    if (offset.x != 0 || offset.y != 0)
        body_slide(terrain, &hero->body, BODY_RADIUS, offset);
    hero->body.velocity = ahead->body.velocity;
}
