#include "sim/loot.h"

enum {
    SHORTEST_HOP = 4,   // ticks, so that every rebound can be seen
    SMALLEST_BURST = 16 // pieces, for which a full pool makes room
};

// The share of its speed along the floor that a piece keeps at each bounce.
static const float GRIP = 0.6f;

// More than a position's rounding errors add up to over the longest flight.
static const float ROUNDING_MARGIN = 0.01f;

static const Field PIECE_FIELDS[] = {
    FIELD_INT("id", LootPiece, id, 1, INT32_MAX),
    FIELD_ENUM("kind", LootPiece, kind, 0, LOOT_KIND_COUNT - 1),
    FIELD_BITS("value", LootPiece, value),
    FIELD_FLOAT("x", LootPiece, position.x, -1e6, 1e6),
    FIELD_FLOAT("y", LootPiece, position.y, -1e6, 1e6),
    FIELD_FLOAT("z", LootPiece, z, -1e6, 1e6),
    FIELD_FLOAT("rise", LootPiece, rise, -100, 100),
    FIELD_FLOAT("heading_x", LootPiece, heading.x, -2, 2),
    FIELD_FLOAT("heading_y", LootPiece, heading.y, -2, 2),
    FIELD_FLOAT("speed", LootPiece, speed, 0, 100),
    FIELD_FLOAT("range", LootPiece, range, 0, 100),
    FIELD_FLOAT("floor", LootPiece, floor, -1e6, 1e6),
    FIELD_FLOAT("ceiling", LootPiece, ceiling, -1e6, 1e6),
    FIELD_FLOAT("clearance", LootPiece, clearance, 0, 1e6),
    FIELD_INT("bounces", LootPiece, bounces, 0, 1000),
    FIELD_INT("ready_at", LootPiece, ready_at, 0, INT32_MAX),
};
const Record LOOT_PIECE_RECORD = RECORD(LootPiece, PIECE_FIELDS);

static float gravity_of(const LootKindTuning *kind) {
    return kind->gravity / (TICKS_PER_SECOND * TICKS_PER_SECOND);
}

static float rebound(const LootKindTuning *kind, float impact) {
    return max_float(impact * kind->bounciness, gravity_of(kind) * SHORTEST_HOP / 2);
}

// A loaded tally is only known to be in range field by field.
static void mend_tally(LootTally *tally) {
    tally->moving = min_int(tally->moving, tally->count);
}

static void remove_piece(LootPool pool, int index) {
    LootTally *tally = pool.tally;
    if (!loot_is_resting(tally, index)) {
        pool.pieces[index] = pool.pieces[--tally->moving];
        index = tally->moving;
    }
    pool.pieces[index] = pool.pieces[--tally->count];
}

// Among any five pieces two are of one kind. Those at the end are the likeliest to be resting.
static void merge_two(LootPool pool) {
    int seen[LOOT_KIND_COUNT] = {0};
    for (int index = pool.tally->count - 1;; index--) {
        LootPiece *piece = &pool.pieces[index];
        if (seen[piece->kind] == 0) {
            seen[piece->kind] = index;
            continue;
        }
        piece->value += pool.pieces[seen[piece->kind]].value;
        remove_piece(pool, seen[piece->kind]);
        return;
    }
}

// How far a piece that sets off at a speed of 1 gets before it rests, on a level floor.
static float carry_of(const LootKindTuning *kind, float height, float rise) {
    float gravity = gravity_of(kind);
    float impact = sqrtf(rise * rise + 2 * gravity * height);
    float carry = max_float((rise + impact) / gravity, 1);
    float speed = 1;
    for (int bounce = 0; bounce < kind->bounces; bounce++) {
        impact = rebound(kind, impact);
        speed *= GRIP;
        carry += speed * 2 * impact / gravity;
    }
    return carry;
}

static void throw_piece(LootPool pool, Rng *rng, LootPiece piece, float height) {
    const LootKindTuning *kind = &pool.tuning->kinds[piece.kind];
    piece.id = *pool.next_id;
    *pool.next_id = min_int(piece.id + 1, LOOT_LAST_ID);
    piece.heading = vec2_from_angle(rng_between(rng, 0, TAU));
    piece.rise = sqrtf(2 * gravity_of(kind) * kind->toss * rng_between(rng, 0.55f, 1));
    // The root spreads pieces evenly over the circle.
    piece.range = max_float(kind->deviation - ROUNDING_MARGIN, 0) * sqrtf(rng_between(rng, 0, 1));
    piece.speed = piece.range / carry_of(kind, height, piece.rise);

    LootTally *tally = pool.tally;
    pool.pieces[tally->count++] = pool.pieces[tally->moving];
    pool.pieces[tally->moving++] = piece;
}

int loot_drop(LootPool pool, Rng *rng, LootDrop drop) {
    const LootKindTuning *kind = &pool.tuning->kinds[drop.kind];
    mend_tally(pool.tally);
    int each = kind->value_per_piece;
    int wanted = (drop.value + each - 1) / each;
    int fewest = min_int(min_int(wanted, SMALLEST_BURST), pool.capacity - LOOT_KIND_COUNT);
    while (pool.capacity - pool.tally->count < fewest)
        merge_two(pool);
    int room = pool.capacity - pool.tally->count;
    if (wanted > room)
        each = (drop.value + room - 1) / room;

    Vec2 origin = pool.world.nearest_open(pool.world.owner, drop.origin);
    LootTrace place = pool.world.trace(pool.world.owner, origin, 0, vec2(1, 0), 0);
    LootPiece piece = {
        .kind = drop.kind,
        .position = origin,
        .z = min_float(place.floor + drop.height, place.ceiling),
        .ready_at = pool.tally->tick + ticks_from_seconds(kind->pickup_delay),
    };
    int thrown = 0;
    for (int left = drop.value; left > 0; left -= each, thrown++) {
        piece.value = (uint64_t)min_int(each, left);
        throw_piece(pool, rng, piece, piece.z - place.floor);
    }
    return thrown;
}

static void travel(LootPiece *piece, const LootWorld *world) {
    float stride = min_float(piece->speed, piece->range);
    piece->range -= stride;
    if (stride < piece->clearance) {
        piece->clearance -= stride;
        piece->position = vec2_advance(piece->position, piece->heading, stride);
        return;
    }
    LootTrace trace = world->trace(world->owner, piece->position, piece->z, piece->heading, stride);
    piece->position = trace.end;
    piece->floor = trace.floor;
    piece->ceiling = trace.ceiling;
    piece->clearance = trace.clearance;
    float into = vec2_dot(piece->heading, trace.normal);
    if (into < 0)
        piece->heading = vec2_advance(piece->heading, trace.normal, -2 * into);
}

// Returns whether it has come to rest.
static bool meet_floor(LootPiece *piece, const LootKindTuning *kind) {
    // The speed at the moment of contact, which came a little before the tick's end.
    float squared = piece->rise * piece->rise - 2 * gravity_of(kind) * (piece->floor - piece->z);
    piece->z = piece->floor;
    if (piece->bounces >= kind->bounces) {
        piece->rise = piece->speed = 0;
        return true;
    }
    piece->bounces++;
    piece->rise = rebound(kind, sqrtf(max_float(squared, 0)));
    piece->speed *= GRIP;
    return false;
}

void loot_step(LootPool pool) {
    LootTally *tally = pool.tally;
    mend_tally(tally);
    tally->tick = min_int(tally->tick + 1, MAX_TICKS);
    float gravities[LOOT_KIND_COUNT];
    for (LootKind kind = 0; kind < LOOT_KIND_COUNT; kind++)
        gravities[kind] = gravity_of(&pool.tuning->kinds[kind]);

    for (int index = tally->moving - 1; index >= 0; index--) {
        LootPiece *piece = &pool.pieces[index];
        travel(piece, &pool.world);
        float gravity = gravities[piece->kind];
        piece->z += piece->rise - gravity / 2;
        piece->rise -= gravity;
        if (piece->z > piece->ceiling) {
            piece->z = piece->ceiling;
            piece->rise = min_float(piece->rise, 0);
        }
        if (piece->z > piece->floor || !meet_floor(piece, &pool.tuning->kinds[piece->kind]))
            continue;
        LootPiece rested = *piece;
        *piece = pool.pieces[--tally->moving];
        pool.pieces[tally->moving] = rested;
    }
}

void loot_follow_floors(LootPool pool) {
    for (int index = 0; index < pool.tally->count; index++) {
        LootPiece *piece = &pool.pieces[index];
        piece->clearance = 0;
        if (loot_is_resting(pool.tally, index))
            piece->z = piece->floor =
                pool.world.trace(pool.world.owner, piece->position, piece->z, piece->heading, 0)
                    .floor;
    }
}

static uint64_t room_for(const Purse *purse, const LootPiece *piece) {
    uint64_t health = purse->counts[LOOT_HEALTH];
    uint64_t lacking =
        health < (uint64_t)purse->full_health ? (uint64_t)purse->full_health - health : 0;
    return piece->kind == LOOT_HEALTH && lacking < piece->value ? lacking : piece->value;
}

void loot_collect(LootPool pool, Vec2 player, Purse *purse, int first_kind, Events *events) {
    mend_tally(pool.tally);
    float reach = pool.tuning->collection_radius;
    for (int index = pool.tally->count - 1; index >= 0; index--) {
        LootPiece *piece = &pool.pieces[index];
        Vec2 apart = vec2_subtract(piece->position, player);
        if (vec2_dot(apart, apart) > reach * reach || piece->ready_at > pool.tally->tick)
            continue;
        uint64_t taken = room_for(purse, piece);
        if (taken == 0 || !pool.world.can_see(pool.world.owner, player, piece->position))
            continue;
        purse->counts[piece->kind] += taken;
        piece->value -= taken;
        events_add(events, (Event){EVENT_PICKUP, first_kind + (int)piece->kind, .id = piece->id,
                                   .amount = (double)taken, .position = piece->position,
                                   .height = piece->z});
        if (piece->value == 0)
            remove_piece(pool, index);
    }
}
