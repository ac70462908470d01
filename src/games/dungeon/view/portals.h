// Which sectors the camera can see, found by looking from its own through each opening in turn.
#pragma once

#include "games/dungeon/view/camera.h"

// The part of the picture through which a sector shows, from -1 to 1.
typedef struct {
    float left, bottom, right, top;
} Window;

static const Window WHOLE_WINDOW = {-1, -1, 1, 1};

typedef struct {
    int count;
    int order[MAX_SECTORS]; // roughly from near to far
    bool shown[MAX_SECTORS];
    Window windows[MAX_SECTORS];

    bool waiting[MAX_SECTORS];
    int queue[MAX_SECTORS];
} Portals;

void portals_find(Portals *portals, Terrain terrain, const Camera *camera);

// Whether any of the quadrilateral may lie within the window.
bool window_shows(Window window, const Camera *camera, const Vec3 corners[4]);

// Whether the sector shows, or opens on one that does.
bool portals_are_near(const Portals *portals, Terrain terrain, int sector);
