// Loot and items: where they may fall, and who picks them up.
//
// Both land only where a hero can walk, and never in a doorway or beyond a ledge.

#include "games/dungeon/rules/step.h"

#include "base/text.h"

enum { SEARCH_RINGS = 24, HEALTH_A_PIECE = HEALTH_A_HEART / 2 };

static const float CHEST_GEAR_CHANCE = 0.55f;
static const float AFFIX_CHANCE = 0.3f;
static const float PIECE_RADIUS = 0.15f;
static const float PICKUP_REACH = 1.5f;
static const float SHUNNED_REACH = 2.2f;
static const float HIGHEST_GRAB = 2.2f;

static bool is_doorway(const Map *map, int mover) {
    return mover != NO_MOVER && !map->movers[mover].is_floor;
}

static bool stops_loot(Terrain terrain, const Line *line, float z) {
    (void)z;
    const Map *map = terrain.map;
    Gap opening = terrain_opening(terrain, line);
    if (line->fence || opening.ceiling - opening.floor < BODY_HEIGHT)
        return true;
    int front = line->sides[0].sector;
    int back = line->sides[1].sector;
    return is_doorway(map, map->sectors[front].mover) ||
           is_doorway(map, map->sectors[back].mover) ||
           map->sectors[front].effect.exit != map->sectors[back].effect.exit ||
           fabsf(terrain_gap(terrain, front).floor - terrain_gap(terrain, back).floor) >
               STEP_HEIGHT;
}

static bool is_near_a_path(const Map *map, Vec2 point) {
    for (int i = 0; i < 9; i++) {
        int row = i / 3;
        if (map->cells[map_cell_at(map,
                                   vec2_advance(point, vec2((float)(i % 3 - 1), (float)(row - 1)),
                                                CELL_SIZE))]
                .reachable)
            return true;
    }
    return false;
}

static LootTrace trace_piece(const void *owner, Vec2 from, float z, Vec2 heading, float distance) {
    Terrain terrain = ((const Step *)owner)->terrain;
    LootTrace trace = {.end = from};
    if (distance > 0) {
        float reach = distance + PIECE_RADIUS;
        Hit hit = terrain_cross(terrain, vec3(from, z), vec3(vec2_advance(from, heading, reach), z),
                                stops_loot);
        trace.end = vec2_advance(from, heading, max_float(hit.share * reach - PIECE_RADIUS, 0));
        trace.normal = hit.line ? line_normal(hit.line, line_side(hit.line, from)) : vec2(0, 0);
        if (!is_near_a_path(terrain.map, trace.end) ||
            map_sector_at(terrain.map, trace.end) == NO_SECTOR)
            trace = (LootTrace){from, .normal = vec2_scale(heading, -1)};
    }
    int sector = map_sector_at(terrain.map, trace.end);
    Gap gap = sector != NO_SECTOR ? terrain_gap(terrain, sector) : (Gap){z, z};
    trace.floor = gap.floor;
    trace.ceiling = max_float(gap.ceiling - PIECE_RADIUS, gap.floor);
    return trace;
}

// A body can stand out over the edge of a pit, where loot would fall in.
static bool is_fit(const Map *map, Vec2 point) {
    const Cell *cell = &map->cells[map_cell_at(map, point)];
    if (!cell->reachable || is_doorway(map, cell->mover))
        return false;
    int index = map_sector_at(map, point);
    if (index == NO_SECTOR)
        return false;
    const Sector *sector = &map->sectors[index];
    return sector->effect.exit == EXIT_NONE &&
           (sector->mover != NO_MOVER || cell->floor - sector->floor <= STEP_HEIGHT);
}

static Vec2 nearest_open(const void *owner, Vec2 point) {
    const Map *map = ((const Step *)owner)->terrain.map;
    for (int ring = 0; ring <= SEARCH_RINGS; ring++) {
        for (int i = 0; i <= 8 * ring; i++) {
            Vec2 way = vec2_from_angle((float)i * TAU / (float)(8 * ring + 1));
            int cell = map_cell_at(map, vec2_advance(point, way, (float)ring * CELL_SIZE * 0.7f));
            Vec2 place = ring == 0 ? point : map_cell_centre(map, cell);
            if (is_fit(map, place))
                return place;
        }
    }
    return map_find(map, THING_START)->position;
}

static bool can_see(const void *owner, Vec2 from, Vec2 to) {
    Terrain terrain = ((const Step *)owner)->terrain;
    Vec3 eye = vec3(from, terrain_floor(terrain, from) + BODY_HEIGHT * 0.7f);
    Vec3 piece = vec3(to, terrain_floor(terrain, to) + 2 * PIECE_RADIUS);
    return fabsf(eye.z - piece.z) < HIGHEST_GRAB && terrain_sees(terrain, eye, piece);
}

static LootPool pool_of(const Step *step, const LootTuning *tuning) {
    return (LootPool){
        step->floor->pieces,        MAX_PIECES, &step->floor->tally,
        &step->game->next_piece_id, tuning,     {step, trace_piece, nearest_open, can_see}};
}

// A negative height lays it down as one piece. A richer drop has larger pieces as well as more.
static void scatter(const Step *step, LootDrop drop, float worth) {
    LootTuning tuning = step->tuning->loot;
    LootKindTuning *kind = &tuning.kinds[drop.kind];
    drop.value = round_to_int(min_float((float)drop.value * worth, LOOT_MAX_DROP));
    if (drop.value <= 0)
        return;
    kind->value_per_piece =
        points_of((float)kind->value_per_piece * max_float(worth / sqrtf(sqrtf(worth)), 1));
    if (drop.height < 0) {
        kind->deviation = kind->toss = drop.height = 0;
        kind->bounces = 0;
        kind->value_per_piece = drop.value;
    }
    loot_drop(pool_of(step, &tuning), &step->game->rng, drop);
    announce(step, (Event){EVENT_DROP, KIND_LOOT + (int)drop.kind, .amount = drop.value,
                           .position = drop.origin});
}

void spoils_lay(const Step *step, LootKind kind, int value, Vec2 position) {
    scatter(step, (LootDrop){kind, value, position, -1}, 1);
}

// On a floor that is full, it takes the place of the oldest thing that no quest needs.
void spoils_put_down(const Step *step, Item item, Vec2 position, bool shunned) {
    Floor *floor = step->floor;
    const Items *items = &step->content->items;
    int index = floor->pickup_count < MAX_PICKUPS ? floor->pickup_count : 0;
    if (!item_kind(items, item.kind) || is_affix(item_kind(items, item.kind)))
        return;
    while (index < floor->pickup_count - 1 &&
           item_kind(items, floor->pickups[index].item.kind)->slot == SLOT_QUEST)
        index++;
    floor->pickup_count = max_int(floor->pickup_count, index + 1);
    position = nearest_open(step, position);
    floor->pickups[index] = (Pickup){
        new_id(step), item, {position, terrain_floor(step->terrain, position)}, .shunned = shunned};
}

// A spawn's y runs the way that its source faces.
static void burst(const Step *step, LootSource source, Vec2 position, float yaw, int keys,
                  float worth) {
    Vec2 ahead = vec2_from_angle(yaw);
    worth *= 1 + step->tuning->depth.worth * (float)(step->terrain.map->depth - 1);
    worth *= party_factor(step, step->tuning->party.worth);
    for (LootKind kind = 0; kind < LOOT_KIND_COUNT; kind++) {
        const LootSpawn *spawn = &step->tuning->loot.spawns[source][kind];
        Vec2 origin = vec2_advance(vec2_advance(position, ahead, spawn->offset.y),
                                   vec2_right(ahead), -spawn->offset.x);
        scatter(step,
                (LootDrop){kind, kind == LOOT_KEY ? keys : spawn->value, origin, spawn->height},
                kind == LOOT_TREASURE || kind == LOOT_EXP ? worth : 1);
    }
}

static int usual_keys(const Step *step, LootSource source) {
    return step->tuning->loot.spawns[source][LOOT_KEY].value;
}

// Each affix beyond those that it is sure of is a matter of luck.
static Item roll_gear(const Step *step, int deeper, int affixes) {
    while (affixes < 2 && rng_chance(&step->game->rng, AFFIX_CHANCE))
        affixes++;
    return item_roll(&step->content->items, &step->game->rng,
                     (Roll){step->terrain.map->depth + deeper, ANY_GEAR, affixes});
}

static Item roll_potion(const Step *step) {
    bool is_red = rng_chance(&step->game->rng, 0.6f);
    const ItemKind *elixir =
        item_named(&step->content->items, is_red ? "elixir_red" : "elixir_blue");
    return one_item(elixir->stats[STAT_DEPTH] < step->terrain.map->depth
                        ? elixir->tag
                        : text_tag(text_of(is_red ? "potion_red" : "potion_blue")));
}

void monster_burst(const Step *step, const Monster *monster) {
    const DungeonTuning *tuning = step->tuning;
    const Nature *nature = nature_in(step, monster);
    LootSource source = nature->is_small ? SOURCE_RAT : SOURCE_SKELETON;
    bool is_elite = monster->trait != TRAIT_NONE;
    Vec2 at = monster->body.position;
    burst(step, source, at, monster->body.yaw, monster->keys + usual_keys(step, source),
          tuning->monsters[monster->kind].worth * (is_elite ? tuning->elite.worth : 1));
    Item item = one_item(monster->item);
    if (item.kind == NO_ITEM && rng_chance(&step->game->rng, tuning->potion_chance))
        item = roll_potion(step);
    spoils_put_down(step, item, at, false);
    if (is_elite || nature->is_boss || rng_chance(&step->game->rng, tuning->gear_chance))
        spoils_put_down(step, roll_gear(step, 0, nature->is_boss ? 2 : is_elite),
                        vec2_advance(at, vec2_from_angle(monster->body.yaw), 0.6f), false);
}

static Item content_of(const Step *step, const Chest *chest) {
    if (chest->item != NO_ITEM)
        return one_item(chest->item);
    return chest->locked || rng_chance(&step->game->rng, CHEST_GEAR_CHANCE)
               ? roll_gear(step, chest->locked, chest->locked)
               : roll_potion(step);
}

void chest_open(const Step *step, Hero *hero, Chest *chest) {
    if (chest->locked && hero->keys == 0) {
        tell(step, hero, "tell.locked_chest");
        return;
    }
    hero->keys -= chest->locked;
    chest->open = true;
    announce(step, (Event){EVENT_KILL, KIND_CHEST, .id = chest->id, .position = chest->position,
                           .height = terrain_floor(step->terrain, chest->position)});
    burst(step, SOURCE_CHEST, chest->position, chest->yaw,
          chest->keys + (chest->locked ? 0 : usual_keys(step, SOURCE_CHEST)), 1);
    spoils_put_down(step, content_of(step, chest),
                    vec2_advance(chest->position, vec2_from_angle(chest->yaw), 1), false);
    monsters_hear(step, hero);
}

void spoils_follow_floors(const Step *step) {
    const Map *map = step->terrain.map;
    loot_follow_floors(pool_of(step, &step->tuning->loot));
    for (int i = 0; i < step->floor->pickup_count; i++) {
        Vec3 *position = &step->floor->pickups[i].position;
        int sector = map_sector_at(map, position->at);
        if (sector != NO_SECTOR && map->sectors[sector].mover != NO_MOVER)
            position->z = terrain_gap(step->terrain, sector).floor;
    }
}

// Fortune's part of a small coin is rounded up as often as it is worth.
static void gain_gold(const Step *step, Hero *hero, int64_t gold) {
    int fortune = gold > 0 ? prowess_in(step, hero).fortune : 0;
    if (fortune > 0)
        gold += (gold * fortune + rng_int(&step->game->rng, 0, 99)) / 100;
    earn(&hero->gold, gold);
}

static void collect_loot(const Step *step, Hero *hero) {
    LootTuning tuning = step->tuning->loot;
    tuning.collection_radius *= step->tuning->loot_reach;
    int most = prowess_in(step, hero).health;
    Purse purse = {.full_health = (most - hero->health + HEALTH_A_PIECE - 1) / HEALTH_A_PIECE};
    purse.full_health = max_int(purse.full_health, 0);
    int first = step->events->count;
    loot_collect(pool_of(step, &tuning), hero->body.position, &purse, KIND_LOOT, step->events);
    for (int i = first; i < step->events->count; i++)
        step->events->items[i].hidden_from = ~(1 << seat_of(step, hero));
    hero->health = min_int(hero->health + (int)purse.counts[LOOT_HEALTH] * HEALTH_A_PIECE, most);
    hero->poison = purse.counts[LOOT_HEALTH] > 0 ? 0 : hero->poison;
    earn(&hero->keys, (int64_t)purse.counts[LOOT_KEY]);
    for (Hero *other = step->game->heroes; other < step->game->heroes + MAX_SEATS; other++) {
        int64_t exp = party_share(step, hero, other, (int64_t)purse.counts[LOOT_EXP]);
        int64_t gold = party_share(step, hero, other, (int64_t)purse.counts[LOOT_TREASURE]);
        if (other != hero) {
            party_pass_on(step, other, first, LOOT_TREASURE, gold);
            party_pass_on(step, other, first, LOOT_EXP, exp);
        }
        gain_gold(step, other, gold);
        if (exp > 0)
            hero_gain_exp(step, other, exp);
    }
}

static void take(const Step *step, Hero *hero, Pickup *pickup) {
    const ItemKind *kind = item_kind(&step->content->items, pickup->item.kind);
    int taken = 0;
    for (; pickup->item.count > 0 && pack_add(&step->content->items, hero, pickup->item); taken++)
        pickup->item.count--;
    if (taken > 0)
        confide(step, hero,
                (Event){EVENT_PICKUP, KIND_ITEM, .id = pickup->id, .amount = taken,
                        .position = pickup->position.at, .height = pickup->position.z,
                        .name = kind->name});
    if (taken > 0 && text_is(text_of(kind->name), "heirloom"))
        story_count_deed(step, QUEST_HEIRLOOM);
    if (pickup->item.count > 0 && !pickup->refused)
        tell(step, hero, "tell.pack_full");
    pickup->refused = true;
}

static void collect_items(const Step *step) {
    Floor *floor = step->floor;
    for (int i = floor->pickup_count - 1; i >= 0; i--) {
        Pickup *pickup = &floor->pickups[i];
        bool attended = false;
        for (Hero *hero = step->game->heroes; hero < step->game->heroes + MAX_SEATS; hero++) {
            if (!is_prey(step, hero))
                continue;
            float distance = vec2_distance(hero->body.position, pickup->position.at);
            attended |= distance < SHUNNED_REACH;
            if (!pickup->shunned && distance < PICKUP_REACH &&
                can_see(step, hero->body.position, pickup->position.at))
                take(step, hero, pickup);
        }
        pickup->shunned &= attended;
        pickup->refused &= attended;
        if (pickup->item.count == 0)
            *pickup = floor->pickups[--floor->pickup_count];
    }
}

void spoils_step(const Step *step) {
    loot_step(pool_of(step, &step->tuning->loot));
    for (Hero *hero = step->game->heroes; hero < step->game->heroes + MAX_SEATS; hero++) {
        if (is_prey(step, hero))
            collect_loot(step, hero);
    }
    collect_items(step);
}
