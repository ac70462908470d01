// What the rules, the view and the bot all ask about a party.
#pragma once

#include "games/dungeon/rules/queries.h"

// How long a ping shows, and how long a hero must wait to make another.
enum { PING_TICKS = 6 * TICKS_PER_SECOND, PING_GAP = TICKS_PER_SECOND };

// Each of a ping's two actions runs from 1 to ACTION_FULL across the map.
void ping_to_command(const Map *map, Vec2 point, Command *command);
Vec2 ping_of_command(const Map *map, const Command *command);

// In ticks. It is PING_TICKS if none shows.
int ping_age(const Hero *hero, const Progress *progress);

bool hero_can_revive(Terrain terrain, const Hero *hero, const Hero *fallen);

Companion companion_of(const Hero *hero, int seat, Given given);

// NULL for one who is not in this place.
const Hero *hero_in_sight(const Sight *sight, int id);

// From 0. The seat's own, for any id that is no companion's.
int seat_in_sight(const Sight *sight, int id);
