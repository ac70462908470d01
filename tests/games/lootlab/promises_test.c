// Loot's promises, in random rooms and over the whole range of every value.

#include "games/lootlab/rules/lab.h"
#include "sim/tuning.h"
#include "support/scratch.h"

#include "support/test.h"

enum { BATCH = 500 };

static Room room;
static bool reachable[ROOM_HEIGHT][ROOM_WIDTH]; // worked out here, apart from the room's own
static LabTuning tuning;
static LootPiece pieces[BATCH + 1];
static LootTally tally;
static int next_id;
static Events events;

static void find_reachable(void) {
    memset(reachable, 0, sizeof reachable);
    reachable[(int)room.start.y][(int)room.start.x] = true;
    for (int pass = 0; pass < ROOM_WIDTH * ROOM_HEIGHT / 2; pass++) {
        for (int y = 1; y < ROOM_HEIGHT - 1; y++) {
            for (int x = 1; x < ROOM_WIDTH - 1; x++)
                reachable[y][x] |=
                    room.tiles[y][x] == '.' && (reachable[y - 1][x] || reachable[y + 1][x] ||
                                                reachable[y][x - 1] || reachable[y][x + 1]);
        }
    }
}

// From bare halls to mazes with sealed nooks and gaps that touch only at a corner.
static void make_room(Rng *rng) {
    char text[ROOM_HEIGHT][ROOM_WIDTH + 1];
    float clutter = rng_between(rng, 0, 0.5f);
    for (int y = 0; y < ROOM_HEIGHT; y++) {
        for (int x = 0; x < ROOM_WIDTH; x++) {
            bool rim = x % (ROOM_WIDTH - 1) == 0 || y % (ROOM_HEIGHT - 1) == 0;
            bool solid = rng_chance(rng, clutter);
            text[y][x] = ".WPT"[rim ? 1 : solid * rng_int(rng, 1, 3)];
        }
        text[y][ROOM_WIDTH] = '\n';
    }
    int row = rng_int(rng, 1, ROOM_HEIGHT - 2);
    text[row][rng_int(rng, 1, ROOM_WIDTH - 2)] = TILE_PLAYER;
    Error error;
    assert_true(room_read(&room, (Bytes){(const uint8_t *)text, sizeof text}, "", &error));
    find_reachable();
}

// Each end of a range, and otherwise small values more often than large ones.
static void make_tuning(Rng *rng) {
    for (int i = 0; i < LAB_TUNING_RECORD.count; i++) {
        const Field *field = &LAB_TUNING_RECORD.fields[i];
        double share = (double)clamp(rng_between(rng, -0.1f, 1.1f), 0, 1);
        field_set(field, &tuning,
                  field->least + share * share * share * (field->most - field->least));
    }
}

static LootPool fresh_pool(Rng *rng, int capacity) {
    make_room(rng);
    make_tuning(rng);
    tally = (LootTally){0};
    next_id = 0;
    return (LootPool){pieces, capacity, &tally, &next_id, &tuning.loot, room_loot_world(&room)};
}

// In the room, in its solids, and outside it.
static Vec2 anywhere(Rng *rng) {
    float x = rng_between(rng, -4, ROOM_WIDTH + 4);
    return vec2(x, rng_between(rng, -4, ROOM_HEIGHT + 4));
}

static bool is_clear_of_solids(Vec2 at) {
    bool clear = true;
    for (int corner = 0; corner < 4; corner++)
        clear &= reachable[(int)(at.y + (corner / 2 ? 0.19f : -0.19f))]
                          [(int)(at.x + (corner % 2 ? 0.19f : -0.19f))];
    return clear;
}

static void follow_to_rest(LootPool pool, const LootKindTuning *kind) {
    LootPiece last[BATCH];
    int touches[BATCH] = {0};
    Vec2 spawn = pieces[0].position;
    for (int moving = tally.count; moving > 0; moving = tally.moving) {
        loot_step(pool);
        assert_true(tally.tick < 100000);
        for (const LootPiece *piece = pieces; piece < pieces + moving; piece++) {
            if (!is_clear_of_solids(piece->position) || piece->z < 0 || piece->z > ROOM_CEILING ||
                vec2_distance(piece->position, spawn) > kind->deviation)
                assert_true(false);
            touches[piece->id] += piece->z == 0;
            last[piece->id] = *piece;
        }
    }
    loot_step(pool);
    for (const LootPiece *piece = pieces; piece < pieces + tally.count; piece++) {
        assert_int_equal(piece->bounces, kind->bounces);
        assert_int_equal(touches[piece->id], kind->bounces + 1);
        assert_true(piece->z == 0 && vec2_distance(piece->position, last[piece->id].position) == 0);
    }
}

TEST(pieces_bounce_exactly_stay_near_and_rest_where_they_can_be_reached) {
    Rng rng = rng_seeded(1, RNG_RULES);
    for (int thrown = 0; thrown < sweep(20000, 1000000); thrown += BATCH) {
        LootPool pool = fresh_pool(&rng, BATCH);
        LootDrop drop = {.kind = (LootKind)rng_int(&rng, 0, LOOT_KIND_COUNT - 1), BATCH};
        drop.origin = anywhere(&rng);
        drop.height = rng_between(&rng, 0, 4);
        tuning.loot.kinds[drop.kind].value_per_piece = 1;
        assert_int_equal(loot_drop(pool, &rng, drop), BATCH);
        follow_to_rest(pool, &tuning.loot.kinds[drop.kind]);
    }
}

static bool is_in_plain_sight(Vec2 from, Vec2 to) {
    for (int step = 0; step <= 400; step++) {
        Vec2 at = vec2_lerp(from, to, (float)step / 400);
        if (!reachable[(int)at.y][(int)at.x])
            return false;
    }
    return true;
}

static void collect_somewhere(LootPool pool, Rng *rng, Purse *purse) {
    Vec2 player = pool.world.nearest_open(&room, anywhere(rng));
    events.count = 0;
    loot_collect(pool, player, purse, 0, &events);
    for (const Event *event = events.items; event < events.items + events.count; event++) {
        assert_true(vec2_distance(event->position, player) <=
                    tuning.loot.collection_radius + 1e-4f);
        assert_true(is_in_plain_sight(player, event->position));
    }
    assert_true(purse->counts[LOOT_HEALTH] <= (uint64_t)purse->full_health);
}

TEST(value_is_never_lost_or_made_in_any_pool_and_all_of_it_can_be_picked_up) {
    Rng rng = rng_seeded(2, RNG_RULES);
    for (int round = 0; round < sweep(40, 3000); round++) {
        LootPool pool = fresh_pool(&rng, rng_int(&rng, LOOT_KIND_COUNT + 1, 200));
        uint64_t dropped[LOOT_KIND_COUNT] = {0};
        Purse purse = {.full_health = 7};
        for (int turn = 0; turn < 40; turn++) {
            LootDrop drop = {.kind = (LootKind)rng_int(&rng, 0, LOOT_KIND_COUNT - 1)};
            int most = rng_chance(&rng, 0.5f) ? 50 : LOOT_MAX_DROP;
            drop.value = rng_int(&rng, 0, most);
            drop.origin = anywhere(&rng);
            loot_drop(pool, &rng, drop);
            dropped[drop.kind] += (uint64_t)drop.value;
            assert_in_range(tally.count, tally.moving, pool.capacity);
            for (int ticks = rng_int(&rng, 0, 30); ticks > 0; ticks--)
                loot_step(pool);
            collect_somewhere(pool, &rng, &purse);
        }

        // Standing in the middle of each tile that he can walk to, the player gets the rest.
        tally.tick += 600 * TICKS_PER_SECOND;
        purse.full_health = INT32_MAX;
        for (int tile = 0; tile < ROOM_WIDTH * ROOM_HEIGHT; tile++) {
            if (reachable[tile / ROOM_WIDTH][tile % ROOM_WIDTH])
                loot_collect(pool, tile_centre(tile % ROOM_WIDTH, tile / ROOM_WIDTH), &purse, 0,
                             &events);
        }
        assert_int_equal(tally.count, 0);
        assert_memory_equal(purse.counts, dropped, sizeof dropped);
    }
}

RUN_TESTS(CASE(pieces_bounce_exactly_stay_near_and_rest_where_they_can_be_reached),
          CASE(value_is_never_lost_or_made_in_any_pool_and_all_of_it_can_be_picked_up))
