#include "games/dungeon/rules/queries.h"

#include "base/text.h"

const Build BUILDS[MONSTER_KIND_COUNT] = {
    [MONSTER_RAT] = {0.36f, 0.6f, 0},      [MONSTER_BAT] = {0.36f, 0.7f, 1.3f},
    [MONSTER_SKELETON] = {0.4f, 1.9f, 0},  [MONSTER_ARCHER] = {0.4f, 1.85f, 0},
    [MONSTER_SPIDER] = {0.55f, 0.8f, 0},   [MONSTER_CULTIST] = {0.4f, 1.8f, 0},
    [MONSTER_SLIME] = {0.55f, 1, 0},       [MONSTER_OOZE] = {0.3f, 0.55f, 0},
    [MONSTER_TOAD] = {0.5f, 1, 0},         [MONSTER_GATOR] = {0.65f, 0.9f, 0},
    [MONSTER_GHOUL] = {0.4f, 1.5f, 0},     [MONSTER_WRAITH] = {0.4f, 1.9f, 0},
    [MONSTER_SKULL] = {0.3f, 0.6f, 1.15f}, [MONSTER_IMP] = {0.35f, 1.15f, 0},
    [MONSTER_GOLEM] = {0.75f, 2.4f, 0},    [MONSTER_RAT_KING] = {0.85f, 2.3f, 0},
    [MONSTER_WARDEN] = {0.8f, 2.7f, 0},    [MONSTER_LICH] = {0.7f, 2.8f, 0},
};

static const float SPECIAL_WINDUP = 1.3f;
static const float SHORTEST_DRAW = 0.25f;
static const float AIM_RANGE = 30;
static const float AIM_SLACK = 0.5f;       // metres beside a monster
static const float AIM_TILT = 28 * DEGREE; // above or below it
static const float HAND_REACH = 2.3f;
static const float HAND_ARC = 100;
static const float HAND_HEIGHT = 1;

Locale locale_of(const Sight *sight, Given given) {
    Locale locale = {given.tuning, .content = given.content};
    if (sight->floor_count > 0) {
        locale.floor = sight->floors;
        locale.terrain =
            (Terrain){map_of_place(given.content, locale.floor->name), locale.floor->movers};
    }
    return locale;
}

const Map *map_of_place(const Content *content, int place) {
    for (const Map *map = content->floors; map < content->floors + content->floor_count; map++) {
        if (map->tag == place)
            return map;
    }
    return NULL;
}

const Map *map_behind(const Content *content, Spot spot) {
    static const char *const FLOORS[SPOT_COUNT] = {
        [SPOT_SITE] = "cellars", [SPOT_SEWER] = "sewers", [SPOT_CRYPT] = "crypt"};
    return FLOORS[spot] ? map_of_place(content, text_tag(text_of(FLOORS[spot]))) : NULL;
}

const char *name_of_place(const Content *content, int place) {
    return place == TOWN ? "town" : map_of_place(content, place)->name;
}

Objective objective_of(const Progress *progress) {
    static const StoryStep ENDS[] = {STORY_DUKE_QUEST,       STORY_ENTRANCE_SEALED,
                                     STORY_SILVER_DOOR_SEEN, STORY_EXIT_OPENED,
                                     STORY_SCROLL_GIVEN,     STORY_SILVER_DOOR_OPENED};
    Objective objective = OBJECTIVE_DESCEND;
    while (objective > 0 && !has_happened(progress, ENDS[objective - 1]))
        objective--;
    return objective;
}

bool body_faces(const Body *body, Vec2 point, float degrees) {
    return vec2_dot(vec2_from_angle(body->yaw), vec2_towards(body->position, point)) >=
           cosine(degrees * DEGREE / 2);
}

int windup_ticks(Locale locale, const Monster *monster) {
    bool is_special = (int)monster->move != nature_of(locale.content, monster)->attack;
    return ticks_from_seconds(locale.tuning->monsters[monster->kind].windup *
                              (is_special ? SPECIAL_WINDUP : 1));
}

float ferocity_at(Locale locale, Difficulty difficulty, int own_depth) {
    float below = (float)max_int(locale.terrain.map->depth - own_depth, 0);
    return (1 + locale.tuning->depth.damage * below) *
           locale.tuning->difficulties[difficulty].damage;
}

int exp_for_level(const DungeonTuning *tuning, int level) {
    return tuning->hero.exp_per_level * level * (level - 1) / 2;
}

bool hero_carries(const Hero *hero, int quest_item) {
    for (int i = 0; i < hero->quest_count; i++) {
        if (hero->quest[i].kind == quest_item)
            return true;
    }
    return false;
}

Timing act_timing(const Hero *hero, Act act, const DungeonTuning *tuning) {
    static const Timing FIXED[ACT_COUNT] = {
        [ACT_BLOCK] = {6, 0},  [ACT_LOOSE] = {15, 0}, [ACT_CAST] = {30, 12},
        [ACT_DRINK] = {36, 0}, [ACT_DEAD] = {180, 0},
    };
    if (act == ACT_SLASH || act == ACT_BACKSLASH)
        return (Timing){ticks_from_seconds(tuning->sword.windup + tuning->sword.recovery),
                        ticks_from_seconds(tuning->sword.windup)};
    float draw = max_float(1 - power_of(hero, tuning, SKILL_QUICK_DRAW) / 100, SHORTEST_DRAW);
    return act == ACT_DRAW ? (Timing){max_int(ticks_from_seconds(tuning->bow.draw * draw), 1), 0}
                           : FIXED[act];
}

Aim hero_aim(Locale locale, const Hero *hero) {
    Vec3 eye = eye_of(hero);
    Vec2 ahead = vec2_from_angle(hero->body.yaw);
    const Monster *best = NULL;
    float least = AIM_RANGE;
    for (int i = 0; i < locale.floor->monster_count; i++) {
        const Monster *monster = &locale.floor->monsters[i];
        Vec3 apart = vec3_subtract(monster_middle(monster), eye);
        float distance = vec2_dot(ahead, apart.at);
        if (monster->mood == MOOD_DEAD || distance <= 0 || distance >= least ||
            fabsf(vec2_cross(ahead, apart.at)) > BUILDS[monster->kind].radius + AIM_SLACK ||
            fabsf(vec2_angle(vec2(distance, apart.z)) - hero->pitch) > AIM_TILT + 0.5f / distance ||
            !terrain_sees(locale.terrain, eye, monster_middle(monster)))
            continue;
        best = monster;
        least = distance;
    }
    if (best)
        return (Aim){monster_middle(best), best};
    Vec3 far = vec3_advance(eye, vec3_from_angles(hero->body.yaw, hero->pitch), AIM_RANGE);
    return (Aim){vec3_lerp(eye, far, terrain_trace(locale.terrain, eye, far).share), NULL};
}

static bool is_at_hand(Terrain terrain, const Hero *hero, Vec2 position, float *least) {
    float distance = vec2_distance(hero->body.position, position);
    if (distance >= *least || !body_faces(&hero->body, position, HAND_ARC))
        return false;
    Vec3 target = vec3(position, terrain_floor(terrain, position) + HAND_HEIGHT / 2);
    if (fabsf(target.z - hero->body.z) > HAND_REACH || !terrain_sees(terrain, eye_of(hero), target))
        return false;
    *least = distance;
    return true;
}

// The side of a door or of a lift that is not yet on its way.
static Reach mover_ahead(Terrain terrain, const Hero *hero, float yaw) {
    Vec3 from = vec3(hero->body.position, hero->body.z + STEP_HEIGHT + 0.01f);
    const Line *line =
        terrain_trace(terrain, from, vec3_advance(from, vec3_from_angles(yaw, 0), HAND_REACH)).line;
    int sector = line ? line->sides[1 - line_side(line, from.at)].sector : NO_SECTOR;
    int mover = sector != NO_SECTOR ? terrain.map->sectors[sector].mover : NO_MOVER;
    if (mover == NO_MOVER)
        return (Reach){REACH_NOTHING, 0};
    const MoverPlan *plan = &terrain.map->movers[mover];
    bool is_shown = plan->by_hand || !plan->is_floor;
    bool is_coming = terrain.movers[mover].on && mover_kind(terrain.map, plan) != KIND_GATE;
    // Calling a lift that is on its way back to the hero would only send it off again.
    is_coming |= plan->is_floor && terrain.movers[mover].share > 0 &&
                 fabsf(terrain.map->sectors[sector].floor - hero->body.z) <
                     fabsf(plan->moved - hero->body.z);
    return (Reach){is_shown && !is_coming ? REACH_MOVER : REACH_NOTHING, mover};
}

Reach hero_reach(Locale locale, const Hero *hero) {
    static const float GLANCES[] = {0, -25 * DEGREE, 25 * DEGREE};
    const Map *map = locale.terrain.map;
    Reach reach = {REACH_NOTHING, 0};
    float least = HAND_REACH;
    for (int i = 0; i < locale.floor->chest_count; i++) {
        const Chest *chest = &locale.floor->chests[i];
        if (!chest->open && is_at_hand(locale.terrain, hero, chest->position, &least))
            reach = (Reach){REACH_CHEST, i};
    }
    for (int i = 0; i < map->thing_count; i++) {
        const Thing *thing = &map->things[i];
        bool is_lever = thing->kind == THING_LEVER;
        if ((is_lever || thing->kind == THING_RELIC) &&
            vec2_distance(thing->position, hero->body.position) < least &&
            !(is_lever ? effect_is_on(locale.terrain, thing->effect)
                       : is_spent(locale.floor, thing)) &&
            is_at_hand(locale.terrain, hero, thing->position, &least))
            reach = (Reach){is_lever ? REACH_LEVER : REACH_RELIC, i};
    }
    for (int i = 0; i < COUNT_OF(GLANCES) && reach.kind == REACH_NOTHING; i++)
        reach = mover_ahead(locale.terrain, hero, hero->body.yaw + GLANCES[i]);
    return reach;
}

const char *mover_refusal(const MoverPlan *plan, const Hero *hero, const Progress *progress) {
    if (!plan->by_hand)
        return plan->fight != 0 ? "tell.guarded" : "tell.remote";
    if (!has_happened(progress, plan->needs))
        return "tell.barred";
    if (plan->key == NO_ITEM || hero_carries(hero, plan->key))
        return NULL;
    return plan->key == text_tag(text_of("scroll")) ? "tell.sealed" : "tell.locked_door";
}

bool effect_is_on(Terrain terrain, Effect effect) {
    for (int i = 0; i < terrain.map->mover_count && effect.tag != 0; i++) {
        if (terrain.map->movers[i].tag == effect.tag && terrain.movers[i].on)
            return true;
    }
    return false;
}

Kind mover_kind(const Map *map, const MoverPlan *plan) {
    return plan->is_floor                                     ? KIND_LIFT
           : plan->moved > map->sectors[plan->sector].ceiling ? KIND_DOOR
                                                              : KIND_GATE;
}
