// A step of loot in the Lab's room, beside Chipmunk2D with its spatial hash, taking turns.

#include "measure.h"

#include "games/lootlab/rules/lab.h"
#include "sim/tuning.h"

#include <chipmunk/chipmunk.h>

// With the built-in tuning, no treasure has come to rest after this many steps.
enum { PIECES = 10000, STEPS = 60, THROWS = 4 };

typedef struct {
    LootPool pool;
    LootTally tally;
    int next_id;
} Pile;

// Thrown from all over the room.
static Pile *scatter(Arena *arena, const Room *room, const LootTuning *tuning, int count) {
    Pile *pile = ARENA_NEW(arena, Pile);
    pile->pool = (LootPool){ARENA_ARRAY(arena, LootPiece, count),
                            count,
                            &pile->tally,
                            &pile->next_id,
                            tuning,
                            room_loot_world(room)};
    Rng rng = rng_seeded(1, RNG_RULES);
    for (int i = 0; i < count; i++) {
        LootDrop drop = {LOOT_TREASURE, .value = 1};
        drop.origin.x = rng_between(&rng, 1, ROOM_WIDTH - 1);
        drop.origin.y = rng_between(&rng, 3, ROOM_HEIGHT - 1);
        loot_drop(pile->pool, &rng, drop);
    }
    return pile;
}

// The same pieces at the same speeds among the same solids, passing through each other as ours do.
// Full-sized circles would crowd its hash with pairs, so they are specks and the solids are grown.
#define SPECK 0.005
#define HASH_CELL 0.12

static cpSpace *mirror_in_chipmunk(const Room *room, const Pile *pile) {
    cpSpace *space = cpSpaceNew();
    cpSpaceUseSpatialHash(space, HASH_CELL, 10 * PIECES);
    for (int i = 0; i < room->block_count; i++) {
        Rect area = rect_inset(room->blocks[i].area, (float)SPECK - PIECE_RADIUS + 0.01f);
        cpBB box = cpBBNew((double)area.x, (double)area.y, (double)rect_right(area),
                           (double)rect_bottom(area));
        cpShapeSetElasticity(
            cpSpaceAddShape(space, cpBoxShapeNew2(cpSpaceGetStaticBody(space), box, 0)), 1);
    }
    for (const LootPiece *piece = pile->pool.pieces; piece < pile->pool.pieces + PIECES; piece++) {
        Vec2 velocity = vec2_scale(piece->heading, piece->speed * TICKS_PER_SECOND);
        cpBody *body = cpSpaceAddBody(space, cpBodyNew(1, (double)INFINITY));
        cpBodySetPosition(body, cpv((double)piece->position.x, (double)piece->position.y));
        cpBodySetVelocity(body, cpv((double)velocity.x, (double)velocity.y));
        cpShape *shape = cpSpaceAddShape(space, cpCircleShapeNew(body, SPECK, cpvzero));
        cpShapeSetElasticity(shape, 1);
        cpShapeSetFilter(shape, cpShapeFilterNew(1, CP_ALL_CATEGORIES, CP_ALL_CATEGORIES));
    }
    return space;
}

static void time_step(Pile *pile, Samples *samples) {
    double start = thread_cpu_time();
    loot_step(pile->pool);
    samples_add(samples, thread_cpu_time() - start);
}

static void time_resting(Pile *pile, Arena *arena) {
    Samples steps = {0};
    Samples searches = {0};
    Events *events = ARENA_NEW(arena, Events);
    while (pile->tally.moving > 0)
        loot_step(pile->pool);
    for (int step = 0; step < STEPS; step++) {
        time_step(pile, &steps);
        double start = thread_cpu_time();
        loot_collect(pile->pool, vec2(0, 0), &(Purse){0}, 0, events);
        samples_add(&searches, thread_cpu_time() - start);
    }
    print_figure("a step of 10,000 resting pieces", samples_median(&steps), "ms");
    print_figure("  looking among them for any to collect", samples_median(&searches), "ms");
}

int main(void) {
    Arena arena = {0};
    Room *room = ARENA_NEW(&arena, Room);
    LOOTLAB_RULES.load_content(room, NULL);
    LabTuning *tuning = tuning_built_in(&arena, &LOOTLAB_RULES).values;
    Samples ours = {0};
    Samples ours_tenfold = {0};
    Samples peers = {0};
    for (int throw = 0; throw < THROWS; throw ++) {
        Pile *usual = scatter(&arena, room, &tuning->loot, PIECES);
        Pile *tenfold = scatter(&arena, room, &tuning->loot, 10 * PIECES);
        cpSpace *space = mirror_in_chipmunk(room, usual);
        for (int step = 0; step < STEPS; step++) {
            time_step(usual, &ours);
            time_step(tenfold, &ours_tenfold);
            double start = thread_cpu_time();
            cpSpaceStep(space, 1.0 / TICKS_PER_SECOND);
            samples_add(&peers, thread_cpu_time() - start);
        }
        if (usual->tally.moving < PIECES)
            return 1;
    }

    double times = samples_median(&peers) / samples_median(&ours);
    double growth = samples_median(&ours_tenfold) / samples_median(&ours);
    print_figure("a step of 10,000 moving pieces", samples_median(&ours), "ms");
    print_figure("  Chipmunk2D with its spatial hash", samples_median(&peers), "ms");
    print_verdict("  times faster", times, "at least 30", times >= 30);
    print_verdict("ten times the pieces cost, in times", growth, "at most 12", growth <= 12);
    time_resting(scatter(&arena, room, &tuning->loot, PIECES), &arena);
    arena_release(&arena);
    return 0;
}
