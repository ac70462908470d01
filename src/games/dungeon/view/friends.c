// What is written over the world for a party: name tags, pings, and the wait for a revive.

#include "games/dungeon/view/view.h"

static const float TAG_HEIGHT = 2.25f; // metres above the feet
static const float TAG_RANGE = 26;
static const float PING_HEIGHT = 0.9f;
static const float PING_RADIUS = 13;

// Where a marker goes. One for a point out of view is at the edge, clear of the readouts.
typedef struct {
    Vec2 at;
    bool is_in_view;
    float angle; // towards the point
} Marker;

static Marker marker_for(const Frame *frame, Vec3 point, Vec2 size) {
    Rect room = {60, 150, size.x - 120, size.y - 290};
    Vec2 at;
    bool is_ahead = on_picture(frame, point, size, &at);
    if (is_ahead && rect_contains(rect_inset((Rect){0, 0, size.x, size.y}, 50), at))
        return (Marker){at, true, PI / 2};
    float angle = is_ahead ? vec2_angle(vec2_subtract(at, rect_centre(room)))
                           : vec2_angle(vec2_subtract(point.at, frame->hero.body.position)) -
                                 frame->hero.body.yaw - PI / 2;
    Vec2 way = vec2_from_angle(angle);
    float reach = 0.5f / max_float(fabsf(way.x) / room.width, fabsf(way.y) / room.height);
    return (Marker){vec2_advance(rect_centre(room), way, reach), false, angle};
}

// A badge with a point, like a pin on a map.
static void draw_pin(const DungeonView *view, Marker marker, int seat, float opacity) {
    Vec2 tip = vec2_advance(marker.at, vec2_from_angle(marker.angle), PING_RADIUS * 0.85f);
    for (int i = 0; i < 2; i++) {
        float side = PING_RADIUS * (i == 0 ? 1.55f : 1.15f);
        gfx_box(view->desc.gfx, (Box){rect_around(tip, vec2(side, side)),
                                      colour_fade(i == 0 ? INK : SEAT_COLOURS[seat], opacity),
                                      .angle = marker.angle + PI / 4});
    }
    draw_seat_badge(view, seat, marker.at, PING_RADIUS, opacity);
}

// Text in the world has torches behind it as often as not.
static void darken(const DungeonView *view, Vec2 centre, Vec2 size, float opacity) {
    gfx_box(view->desc.gfx,
            (Box){rect_around(centre, size), colour_fade(INK, 0.6f * opacity), 9, true, .blur = 5});
}

// Below a pin, or above one that points down.
static void label_pin(const DungeonView *view, Marker marker, const char *text, Colour colour) {
    Vec2 at = vec2(marker.at.x, marker.at.y + (sine(marker.angle) > 0.3f ? -28.0f : 28.0f));
    TextStyle style = inked(10.5f, colour, ALIGN_CENTRE);
    darken(view, at, vec2(font_width(view->desc.font, text, style) + 14, 20),
           (float)colour.alpha / 255);
    font_draw(view->desc.font, text, at, style);
}

static void draw_ping(const Frame *frame, const Hero *hero, Vec2 size) {
    const DungeonView *view = frame->view;
    int age = ping_age(hero, &frame->sight->progress);
    if (age == PING_TICKS)
        return;
    int seat = seat_in_sight(frame->sight, hero->id);
    int sector = map_sector_at(frame->locale.terrain.map, hero->ping);
    float ground =
        sector != NO_SECTOR ? terrain_gap(frame->locale.terrain, sector).floor : frame->hero.body.z;
    Marker marker = marker_for(frame, vec3(hero->ping, ground + PING_HEIGHT), size);
    float seconds = ((float)age + frame->scene->blend) / TICKS_PER_SECOND;
    float opacity = clamp(2 * ((float)PING_TICKS / TICKS_PER_SECOND - seconds), 0, 1);
    float ripple = seconds - floorf(seconds);
    draw_icon(view, "ring", marker.at, lerp(30, 120, ripple),
              colour_glow(SEAT_COLOURS[seat], opacity * (1 - ripple)));
    draw_pin(view, marker, seat, opacity);
    int metres = round_to_int(vec2_distance(hero->ping, frame->hero.body.position));
    label_pin(view, marker, phrase_number(view->desc.words, "party.metres", metres).text,
              colour_fade(PARCHMENT, opacity));
}

static int seconds_left(const DungeonTuning *tuning, const Hero *fallen) {
    int ticks = max_int(ticks_from_seconds(tuning->party.rescue_time) - fallen->act_ticks, 0);
    return (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
}

// It shows through walls, so that help can find the way.
static void mark_fallen(const Frame *frame, const Hero *hero, Vec2 size) {
    const DungeonView *view = frame->view;
    Marker marker = marker_for(frame, vec3(hero->body.position, hero->body.z + 1.2f), size);
    draw_icon(view, "glow", marker.at, 90 + 16 * swing(frame->scene, 1, 0), colour_glow(BLOOD, 1));
    draw_pin(view, marker, seat_in_sight(frame->sight, hero->id), 1);
    label_pin(
        view, marker,
        phrase_number(view->desc.words, "party.help", seconds_left(frame->locale.tuning, hero))
            .text,
        PARCHMENT);
}

static void draw_tag(const Frame *frame, const Hero *hero, Vec2 size) {
    const DungeonView *view = frame->view;
    Vec3 top = vec3(hero->body.position, hero->body.z + TAG_HEIGHT);
    float depth = camera_clip(&frame->camera, top).depth;
    Vec2 at;
    if (depth < max_float(frame->view->eased.boom - 1, 1) || depth > TAG_RANGE ||
        !on_picture(frame, top, size, &at) ||
        !terrain_sees(frame->locale.terrain, frame->camera.position, eye_of(hero)))
        return;
    Companion who = companion_of(hero, seat_in_sight(frame->sight, hero->id), frame->scene->given);
    const char *name = companion_name(view, who.name);
    TextStyle style = inked(10.5f, colour_mix(SEAT_COLOURS[who.seat], WHITE, 0.55f), ALIGN_CENTRE);
    style.max_width = 130;
    float half = clamp(font_width(view->desc.font, name, style), 46, style.max_width) / 2;
    darken(view, vec2(at.x, at.y - 10), vec2(2 * half + 16, 32), 1);
    font_draw(view->desc.font, name, vec2(at.x, at.y - 15), style);
    draw_gauge(view, rect_around(at, vec2(46, 4)), (float)who.health / (float)who.full_health,
               HALE);
    draw_seat_badge(view, who.seat, vec2(at.x - half - 15, at.y - 9), 8.5f, 1);
    if (who.duels)
        draw_duel_mark(view, vec2(at.x + half + 16, at.y - 9), 22);
}

void draw_friends(const Frame *frame, Vec2 size) {
    for (int i = 1; i < frame->sight->hero_count; i++) {
        Hero hero = hero_in_frame(frame, i);
        if (hero.act == ACT_DEAD)
            mark_fallen(frame, &hero, size);
        else
            draw_tag(frame, &hero, size);
    }
    for (int i = 0; i < frame->sight->hero_count; i++)
        draw_ping(frame, &frame->sight->heroes[i], size);
}

const Hero *friend_to_revive(const Frame *frame) {
    const Hero *heroes = frame->sight->heroes;
    for (int i = 1; i < frame->sight->hero_count; i++) {
        if (hero_can_revive(frame->locale.terrain, heroes, &heroes[i]))
            return &heroes[i];
    }
    return NULL;
}

// Once the fall is over, only one who waits for a friend is still lying there.
bool may_give_up(const Scene *scene) {
    const Sight *sight = scene->current;
    const Hero *hero = sight->heroes;
    return sight->hero_count > 1 && hero->act == ACT_DEAD &&
           hero->act_ticks >= act_timing(hero, ACT_DEAD, scene->given.tuning).length;
}

Rect give_up_area(Vec2 size) {
    return rect_around(vec2(size.x / 2, size.y - 170), vec2(380, 100));
}

void draw_last_breath(const Frame *frame, Vec2 size) {
    const DungeonView *view = frame->view;
    const DungeonTuning *tuning = frame->locale.tuning;
    if (!may_give_up(frame->scene))
        return;
    Rect plate = give_up_area(size);
    draw_plate(view->desc.gfx, plate, 10, 0);
    plate = rect_inset(plate, 12);
    TextStyle style = inked(14, DUNGEON_SKIN.gold, ALIGN_CENTRE);
    style.max_width = plate.width;
    font_draw(
        view->desc.font,
        phrase_number(view->desc.words, "party.waiting", seconds_left(tuning, &frame->hero)).text,
        rect_centre(rect_cut_top(&plate, 28)), style);
    draw_gauge(view, rect_inset(rect_cut_top(&plate, 20), 6),
               1 - (float)frame->hero.act_ticks /
                       (float)max_int(ticks_from_seconds(tuning->party.rescue_time), 1),
               BLOOD);
    style.size = 12;
    style.colour = PARCHMENT;
    if (frame->scene->ui)
        font_draw(
            view->desc.font,
            phrase(view->desc.words, "prompts.give_up", control_for(frame, ACTION_USE).text).text,
            rect_centre(plate), style);
}

// A ping is as loud from afar, but still comes from its side.
void hear_pings(DungeonView *view, const Scene *scene) {
    const Sight *sight = scene->current;
    for (const Hero *hero = sight->heroes; hero < sight->heroes + sight->hero_count; hero++) {
        const Hero *before = hero_in_sight(scene->previous, hero->id);
        if (!before || hero->pinged_at <= before->pinged_at)
            continue;
        Playing playing = heard_from(locale_of(sight, scene->given), sight->heroes,
                                     vec3(hero->ping, eye_of(sight->heroes).z));
        playing.decibels = 0;
        speaker_play(view->desc.speaker, view->desc.sounds, "ping", playing);
    }
}
