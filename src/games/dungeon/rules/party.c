// What changes once there are several heroes on a floor: shares, rescues and duels.

#include "games/dungeon/rules/step.h"

#include <string.h>

static const float RESCUE_REACH = 2.2f;

Companion companion_of(const Hero *hero, int seat, Given given) {
    const Content *content = given.content;
    int most = prowess_of(hero, given.tuning, &content->items).health;
    Companion companion = {hero->id,
                           seat,
                           .place = hero->place,
                           .level = hero->level,
                           .health = hero->health,
                           .full_health = clamp_int(most, 1, MOST_POINTS),
                           .has_fallen = hero->act == ACT_DEAD,
                           .duels = hero->duels};
    memcpy(companion.name, hero->name, sizeof companion.name);
    return companion;
}

const Hero *hero_in_sight(const Sight *sight, int id) {
    for (int i = 0; i < sight->hero_count; i++) {
        if (sight->heroes[i].id == id)
            return &sight->heroes[i];
    }
    return NULL;
}

int seat_in_sight(const Sight *sight, int id) {
    for (int i = 0; i < sight->companion_count; i++) {
        if (sight->companions[i].id == id)
            return sight->companions[i].seat;
    }
    return sight->seat;
}

static int count_here(const Step *step) {
    int count = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++)
        count += is_here(step, &step->game->heroes[seat]);
    return count;
}

float party_factor(const Step *step, float for_each_other) {
    return 1 + for_each_other * (float)max_int(count_here(step) - 1, 0);
}

// What does not divide goes to the finder, so nothing is made or lost.
int64_t party_share(const Step *step, const Hero *finder, const Hero *hero, int64_t amount) {
    int count = count_here(step);
    return is_here(step, hero) ? amount / count + (hero == finder ? amount % count : 0) : 0;
}

// The events of all seats still add up to what was picked up.
void party_pass_on(const Step *step, const Hero *hero, int first, LootKind kind, int64_t share) {
    double owed = (double)share;
    Event passed = {0};
    for (int i = first; i < step->events->count && owed > 0; i++) {
        Event *event = &step->events->items[i];
        if (event->type != EVENT_PICKUP || event->kind != KIND_LOOT + (int)kind)
            continue;
        double taken = event->amount < owed ? event->amount : owed;
        event->amount -= taken;
        owed -= taken;
        passed = *event;
    }
    passed.amount = (double)share - owed;
    if (passed.amount > 0)
        confide(step, hero, passed);
}

bool party_may_rescue(const Step *step, const Hero *fallen) {
    bool has_friend = false;
    for (int seat = 0; seat < MAX_SEATS; seat++)
        has_friend |= is_prey(step, &step->game->heroes[seat]);
    return has_friend && fallen->act_ticks < ticks_from_seconds(step->tuning->party.rescue_time);
}

static bool can_reach(Terrain terrain, const Hero *hero, const Hero *other, float reach) {
    return vec3_distance(eye_of(hero), eye_of(other)) <= reach &&
           terrain_sees(terrain, eye_of(hero), eye_of(other));
}

bool hero_can_revive(Terrain terrain, const Hero *hero, const Hero *fallen) {
    return fallen->act == ACT_DEAD && can_reach(terrain, hero, fallen, RESCUE_REACH);
}

bool party_rescue(const Step *step, const Hero *hero) {
    for (Hero *other = step->game->heroes; other < step->game->heroes + MAX_SEATS; other++) {
        if (!is_here(step, other) || !hero_can_revive(step->terrain, hero, other))
            continue;
        float health = (float)prowess_in(step, other).health * step->tuning->party.rescue_health;
        other->act = ACT_NONE;
        other->act_ticks = other->queued = other->recovery = 0;
        other->safety = SAFETY_TICKS;
        hero_heal(step, other, max_int(points_of(health), 1), KIND_HERO);
        return true;
    }
    return false;
}

bool party_are_rivals(const Step *step, const Hero *hero, const Hero *other) {
    return other != hero && hero->duels && other->duels && is_prey(step, other);
}

void party_strike_rivals(const Step *step, const Hero *hero, float reach, float arc,
                         Attack attack) {
    for (Hero *other = step->game->heroes; other < step->game->heroes + MAX_SEATS; other++) {
        if (party_are_rivals(step, hero, other) &&
            can_reach(step->terrain, hero, other, reach + BODY_RADIUS) &&
            (arc >= 360 || body_faces(&hero->body, other->body.position, arc)))
            victim_suffer(step, (Victim){other, NULL}, attack);
    }
}
