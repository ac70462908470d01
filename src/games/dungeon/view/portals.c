#include "games/dungeon/view/portals.h"

// A camera as near as this to an opening may be in it, and sees through all of it.
static const float IN_THE_OPENING = 0.3f;
static const Window NOTHING = {2, 2, -2, -2};

static Window window_union(Window a, Window b) {
    return (Window){min_float(a.left, b.left), min_float(a.bottom, b.bottom),
                    max_float(a.right, b.right), max_float(a.top, b.top)};
}

static Window widened(Window window, Clip point) {
    float x = point.x / point.depth;
    float y = point.y / point.depth;
    return window_union(window, (Window){x, y, x, y});
}

// The box round whatever of it is in front of the camera, cut to the window.
static Window seen_part(Window window, const Camera *camera, const Vec3 corners[4]) {
    Window box = NOTHING;
    Clip last = camera_clip(camera, corners[3]);
    for (int i = 0; i < 4; i++) {
        Clip next = camera_clip(camera, corners[i]);
        if (next.depth >= CAMERA_NEAR)
            box = widened(box, next);
        if ((next.depth >= CAMERA_NEAR) != (last.depth >= CAMERA_NEAR)) {
            float share = (CAMERA_NEAR - last.depth) / (next.depth - last.depth);
            box = widened(
                box, (Clip){lerp(last.x, next.x, share), lerp(last.y, next.y, share), CAMERA_NEAR});
        }
        last = next;
    }
    return (Window){max_float(box.left, window.left), max_float(box.bottom, window.bottom),
                    min_float(box.right, window.right), min_float(box.top, window.top)};
}

static bool is_empty(Window window) {
    return window.left >= window.right || window.bottom >= window.top;
}

bool window_shows(Window window, const Camera *camera, const Vec3 corners[4]) {
    return !is_empty(seen_part(window, camera, corners));
}

static Window through(Terrain terrain, const Camera *camera, const Line *line, int side,
                      Window window) {
    Gap opening = terrain_opening(terrain, line);
    if (opening.ceiling <= opening.floor)
        return NOTHING;
    float distance = vec2_distance(segment_nearest(line->from, line->to, camera->position.at),
                                   camera->position.at);
    if (distance < IN_THE_OPENING)
        return window;
    if (distance > SIGHT_RANGE || line_side(line, camera->position.at) != side)
        return NOTHING;
    return seen_part(window, camera,
                     (Vec3[]){{line->from, opening.floor},
                              {line->to, opening.floor},
                              {line->to, opening.ceiling},
                              {line->from, opening.ceiling}});
}

// Returns whether more of the sector shows than did before.
static bool show(Portals *portals, int sector, Window window) {
    Window before = portals->shown[sector] ? portals->windows[sector] : NOTHING;
    if (!portals->shown[sector])
        portals->order[portals->count++] = sector;
    portals->shown[sector] = true;
    portals->windows[sector] = window_union(before, window);
    return window.left < before.left || window.bottom < before.bottom ||
           window.right > before.right || window.top > before.top;
}

void portals_find(Portals *portals, Terrain terrain, const Camera *camera) {
    const Map *map = terrain.map;
    while (portals->count > 0)
        portals->shown[portals->order[--portals->count]] = false;
    portals->queue[0] = map_sector_at(map, camera->position.at);
    if (portals->queue[0] == NO_SECTOR)
        return;
    show(portals, portals->queue[0], WHOLE_WINDOW);
    for (int next = 0, end = 1; next < end; next++) {
        int index = portals->queue[next % MAX_SECTORS];
        const Sector *sector = &map->sectors[index];
        portals->waiting[index] = false;
        for (int i = 0; i < sector->line_count; i++) {
            const Line *line = &map->lines[map->sector_lines[sector->first_line + i]];
            int side = line->sides[0].sector != index;
            int beyond = line->sides[1 - side].sector;
            Window window = through(terrain, camera, line, side, portals->windows[index]);
            if (is_empty(window) || !show(portals, beyond, window) || portals->waiting[beyond])
                continue;
            portals->waiting[beyond] = true;
            portals->queue[end++ % MAX_SECTORS] = beyond;
        }
    }
}

bool portals_are_near(const Portals *portals, Terrain terrain, int sector) {
    const Sector *own = &terrain.map->sectors[sector];
    for (int i = 0; i < own->line_count && !portals->shown[sector]; i++) {
        const Line *line = &terrain.map->lines[terrain.map->sector_lines[own->first_line + i]];
        Gap opening = terrain_opening(terrain, line);
        if (opening.ceiling > opening.floor &&
            portals->shown[line->sides[line->sides[0].sector == sector].sector])
            return true;
    }
    return portals->shown[sector];
}
