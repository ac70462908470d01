// How the screen is split, and the cameras.

#include "games/brawl/view/view.h"

static const float DIVIDER = 3;
static const float LOOK_AHEAD = 80;
static const float STRONGEST_SHAKE = 14;
static const float MOURNING = 1.6f; // seconds before the dead look away
static const Vec2 YARD_SIZE = {1240, 700};

// The same area in any shape, and never longer than a 16:9 screen's, so no window has an edge.
static Vec2 seen_size(Rect area) {
    float scale = min_float(sqrtf(SIGHT_WIDTH * SIGHT_HEIGHT / (area.width * area.height)),
                            SIGHT_WIDTH / max_float(area.width, area.height));
    return vec2_scale(rect_size(area), scale);
}

static Rect area_of(Rect whole, int index, int count) {
    bool stacked = count > 2 || (count == 2 && whole.height > whole.width);
    int columns = count > 2 || (count == 2 && !stacked) ? 2 : 1;
    Rect area = rect_column(whole, index % columns, columns, DIVIDER);
    area.height = stacked ? (whole.height - DIVIDER) / 2 : whole.height;
    area.y += index >= columns ? area.height + DIVIDER : 0;
    return area;
}

// The dead see as their subject does, unless that would give away somebody on the couch.
static int viewer_of(const BrawlView *view, const Scene *scene, int seat) {
    const Brawl *own = sight_of(scene, seat);
    int subject = view->cameras[seat].subject;
    for (int other = 0; other < MAX_SEATS && own->players[seat].is_person; other++) {
        if (own->players[other].is_person && !own->fighters[other].is_seen &&
            sight_of(scene, subject)->fighters[other].is_seen)
            return seat;
    }
    return subject;
}

static Pane pane_of(const BrawlView *view, const Scene *scene, int seat, Rect area) {
    const Camera *camera = &view->cameras[seat];
    Vec2 centre = vec2_add(vec2_lerp(camera->before, camera->position, scene->blend),
                           tremor(scene, min_float(camera->shake, 1) * STRONGEST_SHAKE));
    int viewer = viewer_of(view, scene, seat);
    return (Pane){seat, area, rect_around(centre, seen_size(area)), sight_of(scene, viewer),
                  (const Brawl *)scene->previous + viewer};
}

static Split yard_split(const Scene *scene) {
    const Island *island = scene->given.content;
    Vec2 yard = island->plan.spots[SPOT_YARD].at[0];
    Vec2 size = rect_size(rect_cover(rect_around(yard, YARD_SIZE), rect_size(scene->area)));
    size = vec2_scale(size, min_float(SIGHT_WIDTH / max_float(size.x, size.y), 1));
    Rect seen = rect_around(vec2(yard.x, yard.y + 0.05f * size.y), size);
    return (Split){1, .panes = {{NOBODY, scene->area, seen, scene->current, scene->previous}}};
}

Split panes_split(const BrawlView *view, const Scene *scene) {
    const BrawlTuning *tuning = scene->given.tuning;
    const Brawl *world = sight_of(scene, 0);
    int seats[MAX_SEATS] = {0, 1, 2, 3};
    Split split = {0};
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (world->players[seat].is_person)
            seats[split.count++] = seat;
    }
    if (world->stage == STAGE_YARD)
        return yard_split(scene);
    split.count = split.count > 0 ? split.count : tuning->bots.watched;
    for (int i = 0; i < split.count; i++)
        split.panes[i] = pane_of(view, scene, seats[i], area_of(scene->area, i, split.count));
    if (split.count == 3)
        split.spare = area_of(scene->area, 3, MAX_SEATS);
    return split;
}

static int pick_subject(const BrawlView *view, const Scene *scene, int seat) {
    const Fighter *fighters = sight_of(scene, seat)->fighters;
    int subject = is_alive(&fighters[seat]) ? seat : view->cameras[seat].subject;
    if (is_alive(&fighters[subject]) || fading(scene, view->acting[subject].died_at, MOURNING) > 0)
        return subject;
    int killer = fighters[subject].killer;
    for (int other = 0; other < MAX_SEATS; other++) {
        if (is_alive(&fighters[other]) && (other == killer || !is_alive(&fighters[subject])))
            subject = other;
    }
    return subject;
}

void panes_follow(BrawlView *view, const Scene *scene, bool at_once) {
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        Camera *camera = &view->cameras[seat];
        camera->subject = pick_subject(view, scene, seat);
        int viewer = viewer_of(view, scene, seat);
        const Fighter *subject = &sight_of(scene, viewer)->fighters[camera->subject];
        Vec2 wanted = subject->is_seen ? vec2_advance(raised(subject->position, CHEST_HEIGHT),
                                                      vec2_from_angle(subject->aim), LOOK_AHEAD)
                                       : camera->position;
        camera->before = at_once ? wanted : camera->position;
        camera->position = vec2_lerp(camera->before, wanted, 0.1f);
        camera->shake *= at_once ? 0 : 0.86f;
    }
}

Vec2 pane_position(const Pane *pane, const Scene *scene, int seat) {
    Vec2 from = pane->before->fighters[seat].position;
    Vec2 to = pane->sight->fighters[seat].position;
    return vec2_distance(from, to) < 4 * BODY_RADIUS ? vec2_lerp(from, to, scene->blend) : to;
}
