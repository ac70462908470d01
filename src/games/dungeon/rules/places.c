// Heroes coming and going, between the town and the floors.

#include "games/dungeon/rules/step.h"

#include "games/dungeon/rules/ways.h"

#include <string.h>

Step step_on(const Step *step, Floor *floor) {
    Step there = *step;
    there.floor = floor;
    there.terrain = (Terrain){map_of_place(step->content, floor->name), floor->movers};
    return there;
}

Floor *floor_named(Dungeon *game, int name) {
    for (Floor *floor = game->floors; floor < game->floors + game->floor_count; floor++) {
        if (floor->name == name)
            return floor;
    }
    return NULL;
}

// Each mover and fight takes the state of the one of its name, so a save outlasts changes to a map.
void floor_fit_to_map(Floor *floor, const Map *map) {
    Machine movers[MAX_MOVERS];
    Fight fights[MAX_FIGHTS];
    memcpy(movers, floor->movers, sizeof movers);
    memcpy(fights, floor->fights, sizeof fights);
    for (int i = 0; i < map->mover_count; i++) {
        floor->movers[i] = (Machine){.name = map->movers[i].name};
        for (int k = 0; k < floor->mover_count; k++)
            floor->movers[i] = movers[k].name == map->movers[i].name ? movers[k] : floor->movers[i];
    }
    for (int i = 0; i < map->fight_count; i++) {
        floor->fights[i] = (Fight){.tag = map->fights[i].tag};
        for (int k = 0; k < floor->fight_count; k++)
            floor->fights[i] = fights[k].tag == map->fights[i].tag ? fights[k] : floor->fights[i];
    }
    floor->mover_count = map->mover_count;
    floor->fight_count = map->fight_count;
    floor->seen_count = (map->sector_count + 63) / 64;
}

// Whatever was waiting at the door when the last hero left has lost interest.
static void calm_down(const Step *step) {
    if (list_victims(step, (Victim[MAX_VICTIMS]){0}) > 0)
        return;
    step->floor->shot_count = 0;
    fights_break_off(step);
    for (int i = 0; i < step->floor->monster_count; i++) {
        if (step->floor->monsters[i].mood != MOOD_DEAD)
            monster_calm_down(step, &step->floor->monsters[i]);
    }
}

// Nobody hears it being made ready.
static Step open_floor(const Step *step, const Map *map) {
    Dungeon *game = step->game;
    Floor *floor = floor_named(game, map->tag);
    bool is_new = !floor;
    if (is_new) {
        floor = &game->floors[game->floor_count++];
        floor->name = map->tag;
        floor_fit_to_map(floor, map);
    }
    Step there = step_on(step, floor);
    there.events = NULL;
    if (is_new)
        floor_stock(&there);
    calm_down(&there);
    game->progress.deepest =
        max_int(game->progress.deepest, (int)(map - step->content->floors) + 1);
    there.events = step->events;
    return there;
}

static void arrive(const Step *step, Hero *hero, int place) {
    if (hero->place != place)
        confide(step, hero, (Event){EVENT_PLACE, .name = name_of_place(step->content, place)});
    hero->place = place;
    hero->shop = hero->slowness = hero->pinged_at = 0;
    hero->goes_alone = false;
    hero->act = ACT_NONE;
    hero->act_ticks = hero->queued = hero->recovery = 0;
}

static bool is_taken(const Step *step, Vec2 position) {
    for (int i = 0; i < step->floor->monster_count; i++) {
        const Monster *monster = &step->floor->monsters[i];
        if (monster->mood != MOOD_DEAD && vec2_distance(monster->body.position, position) <
                                              BUILDS[monster->kind].radius + BODY_RADIUS)
            return true;
    }
    return false;
}

static bool is_in_an_exit(const Map *map, Vec2 position) {
    int sector = map_sector_at(map, position);
    return sector != NO_SECTOR && map->sectors[sector].effect.exit != EXIT_NONE;
}

static Body clear_of_monsters(const Step *step, Body body) {
    enum { WAYS = 8, RINGS = 4 };
    for (int i = 0; i < WAYS * RINGS && is_taken(step, body.position); i++) {
        int ring = 1 + i / WAYS;
        Vec2 point = vec2_advance(body.position, vec2_from_angle((float)(i % WAYS) * TAU / WAYS),
                                  2 * BODY_RADIUS * (float)ring);
        Body aside;
        if (ways_find_footing(step->terrain, &body, point, &aside) &&
            !is_taken(step, aside.position) && !is_in_an_exit(step->terrain.map, aside.position))
            return aside;
    }
    return body;
}

static void stand(const Step *step, Hero *hero, Vec2 position, float yaw) {
    hero->body = clear_of_monsters(step, body_placed(step->terrain, position, yaw, BODY_RADIUS));
    hero->pitch = 0;
    hero->safety = SAFETY_TICKS;
    followers_gather(step, hero);
}

// While the entrance is sealed and the exit is shut, the cellar leads nowhere.
void hero_stand_at(const Step *step, Hero *hero, ThingKind arrival) {
    const Progress *progress = &step->game->progress;
    bool is_trapped =
        has_happened(progress, STORY_ENTRANCE_SEALED) && !has_happened(progress, STORY_EXIT_OPENED);
    const Thing *place = map_find(step->terrain.map, is_trapped ? THING_REFUGE : arrival);
    place = place ? place : map_find(step->terrain.map, THING_START);
    stand(step, hero, place->position, place->yaw);
}

void hero_enter_floor(const Step *step, Hero *hero, const Map *map, ThingKind arrival) {
    Step there = open_floor(step, map);
    hero_stand_at(&there, hero, arrival);
    arrive(step, hero, map->tag);
}

static void go_to_town(const Step *step, Hero *hero) {
    arrive(step, hero, TOWN);
    story_welcome(step, hero);
}

// A map that is played alone is won by any exit but the way back up.
void hero_take_exit(const Step *step, Hero *hero, Exit exit) {
    const Content *content = step->content;
    int next = (int)(step->terrain.map - content->floors) + (exit == EXIT_UP ? -1 : 1);
    if (exit == EXIT_END || (content->outside && exit != EXIT_UP))
        step->game->outcome = OUTCOME_WON;
    else if (exit == EXIT_TOWN)
        go_to_town(step, hero);
    else if (next >= 0 && next < content->floor_count)
        hero_enter_floor(step, hero, &content->floors[next],
                         exit == EXIT_UP ? THING_LANDING : THING_START);
}

void hero_read_homeward(const Step *step, Hero *hero) {
    hero->portal = hero->place;
    hero->portal_position = hero->body.position;
    go_to_town(step, hero);
}

// A door may have shut on the place since.
static void go_back(const Step *step, Hero *hero, int place, Vec2 position) {
    const Map *map = map_of_place(step->content, place);
    Step there = open_floor(step, map);
    int sector = map_sector_at(map, position);
    Gap gap = sector != NO_SECTOR ? terrain_gap(there.terrain, sector) : (Gap){0};
    if (gap.ceiling - gap.floor >= BODY_HEIGHT)
        stand(&there, hero, position, hero->body.yaw);
    else
        hero_stand_at(&there, hero, THING_START);
    arrive(step, hero, place);
}

void hero_take_portal(const Step *step, Hero *hero) {
    go_back(step, hero, hero->portal, hero->portal_position);
    hero->portal = TOWN;
}

void hero_return(const Step *step, Hero *hero) {
    if (hero->place != TOWN)
        go_back(step, hero, hero->place, hero->body.position);
    hero->is_away = false;
}

void hero_revive(const Step *step, Hero *hero) {
    Dungeon *game = step->game;
    if (step->content->outside) {
        // Another hero may have won on this very tick.
        if (game->outcome == OUTCOME_RUNNING && !has_happened(&game->progress, STORY_LICH_KILLED))
            game->outcome = OUTCOME_LOST;
    } else if (has_happened(&game->progress, STORY_EXIT_OPENED)) {
        hero->receipt = (int)((double)hero->gold *
                              (double)step->tuning->difficulties[game->progress.difficulty].toll);
        hero->gold -= hero->receipt;
        hero_refresh(step, hero);
        go_to_town(step, hero);
        hero->talk = TALK_RESCUED;
    } else {
        hero_enter_floor(step, hero, step->terrain.map, THING_START);
        hero_refresh(step, hero);
        confide(step, hero, (Event){EVENT_TELEPORT, KIND_HERO, .id = hero->id});
        tell(step, hero, "tell.revived");
    }
}
