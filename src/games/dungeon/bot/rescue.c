// When the bot goes to the help of a fallen friend.

#include "games/dungeon/bot/bot.h"

#include "games/dungeon/rules/ways.h"

static const float LONGEST_DASH = 16;
static const float DANGER_RANGE = 4;

const Hero *nearest_fallen(const Sight *sight) {
    const Hero *nearest = NULL;
    Vec2 here = sight->heroes->body.position;
    for (const Hero *other = sight->heroes + 1; other < sight->heroes + sight->hero_count;
         other++) {
        if (other->act == ACT_DEAD && (!nearest || vec2_distance(other->body.position, here) <
                                                       vec2_distance(nearest->body.position, here)))
            nearest = other;
    }
    return nearest;
}

static int count_dangers(const Floor *floor, Vec2 point) {
    int count = 0;
    for (const Monster *monster = floor->monsters; monster < floor->monsters + floor->monster_count;
         monster++)
        count += monster->mood != MOOD_DEAD && monster->mood != MOOD_IDLE &&
                 vec2_distance(monster->body.position, point) < DANGER_RANGE;
    return count;
}

// With most of its health it braves one monster, and otherwise none.
bool dares_to_dash(Locale locale, const Hero *hero, const Hero *fallen) {
    int most = prowess_of(hero, locale.tuning, &locale.content->items).health;
    return vec2_distance(hero->body.position, fallen->body.position) < LONGEST_DASH &&
           count_dangers(locale.floor, fallen->body.position) <= (2 * hero->health > most) &&
           fabsf(fallen->body.z - hero->body.z) < BODY_HEIGHT &&
           ways_is_clear(locale.terrain, &hero->body, fallen->body.position);
}
