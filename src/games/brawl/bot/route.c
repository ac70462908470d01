#include "games/brawl/bot/bot.h"

enum { LAVA_TOLL = 8, RING = 16, QUEUE_CAPACITY = 1024, LOOK_AHEAD = 8 };

static const int NEIGHBOURS[] = {-1, 1, -PATCH_COLUMNS, PATCH_COLUMNS};

static Vec2 centre_of(int patch) {
    int row = patch / PATCH_COLUMNS;
    return vec2(((float)(patch % PATCH_COLUMNS) + 0.5f) * PATCH, ((float)row + 0.5f) * PATCH);
}

static int patch_at(Vec2 position) {
    return (int)clamp(position.y, PATCH, ISLAND_HEIGHT - PATCH - 1) / PATCH * PATCH_COLUMNS +
           (int)clamp(position.x, PATCH, ISLAND_WIDTH - PATCH - 1) / PATCH;
}

static bool is_walkable(Cell cell) {
    return cell.room > BODY_RADIUS;
}

static void survey(Route *route, const Island *island) {
    for (int patch = PATCH_COLUMNS; patch < PATCH_COUNT - PATCH_COLUMNS; patch++) {
        Cell cell = island_cell(island, centre_of(patch));
        route->tolls[patch] = !is_walkable(cell) ? 0 : cell.ground == GROUND_LAVA ? LAVA_TOLL : 1;
    }
    route->is_surveyed = true;
}

static bool is_straight(const Island *island, Vec2 from, Vec2 to) {
    int steps = (int)vec2_distance(from, to) / (PATCH / 2) + 1;
    for (int step = 1; step <= steps; step++) {
        Cell cell = island_cell(island, vec2_lerp(from, to, (float)step / (float)steps));
        if (cell.room < BODY_RADIUS - CELL || cell.ground == GROUND_LAVA)
            return false;
    }
    return true;
}

// Dijkstra's search, with a queue for each cost. It returns the patch nearest to the goal that it
// could reach, and leaves in `came` the way by which it reached each.
static int search(const Route *route, int start, uint8_t *came) {
    uint16_t queues[RING][QUEUE_CAPACITY];
    int counts[RING] = {1};
    int goal = patch_at(route->goal);
    int best = start;
    float nearest = vec2_distance(centre_of(start), route->goal);
    queues[0][0] = (uint16_t)start;
    came[start] = 1;
    for (int cost = 0, waiting = 1; waiting > 0 && best != goal; counts[cost++ % RING] = 0) {
        for (int i = 0; i < counts[cost % RING]; i++, waiting--) {
            int patch = queues[cost % RING][i];
            float distance = vec2_distance(centre_of(patch), route->goal);
            best = distance < nearest ? patch : best;
            nearest = min_float(nearest, distance);
            for (int way = 0; way < COUNT_OF(NEIGHBOURS); way++) {
                int next = patch + NEIGHBOURS[way];
                int queue = (cost + route->tolls[next]) % RING;
                if (came[next] || route->tolls[next] == 0 || counts[queue] == QUEUE_CAPACITY)
                    continue;
                came[next] = (uint8_t)(way + 1);
                queues[queue][counts[queue]++] = (uint16_t)next;
                waiting++;
            }
        }
    }
    return best;
}

static void plan(Route *route, Vec2 from, Vec2 goal) {
    uint8_t came[PATCH_COUNT] = {0};
    int start = patch_at(from);
    route->goal = goal;
    int end = search(route, start, came);
    int length = 0;
    for (int patch = end; patch != start; patch -= NEIGHBOURS[came[patch] - 1])
        length++;
    route->length = min_int(length, ROUTE_CAPACITY);
    route->gone = 0;
    for (int patch = end; length-- > 0; patch -= NEIGHBOURS[came[patch] - 1]) {
        if (length < ROUTE_CAPACITY)
            route->patches[length] = (uint16_t)patch;
    }
}

Vec2 route_follow(Route *route, const Island *island, Vec2 from, Vec2 goal) {
    if (is_straight(island, from, goal))
        return goal;
    if (!route->is_surveyed)
        survey(route, island);
    bool has_strayed = route->length > 0 &&
                       vec2_distance(centre_of(route->patches[route->gone]), from) > 4 * PATCH;
    if (has_strayed || vec2_distance(goal, route->goal) > 4 * PATCH)
        plan(route, from, goal);
    if (route->length == 0)
        return goal;
    while (route->gone < route->length - 1 &&
           vec2_distance(centre_of(route->patches[route->gone]), from) < 2 * PATCH)
        route->gone++;
    int ahead = min_int(route->gone + LOOK_AHEAD, route->length - 1);
    while (ahead > route->gone && !is_straight(island, from, centre_of(route->patches[ahead])))
        ahead -= min_int(2, ahead - route->gone);
    return centre_of(route->patches[ahead]);
}
