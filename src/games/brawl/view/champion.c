// A champion with all that surrounds them: ring, aim line, shield, and the label overhead.

#include "games/brawl/view/view.h"

static const float LABEL_HEIGHT = 166;

// A small pane draws its champions larger, instead of showing less of the island than bots see.
static float size_in(const Pane *pane) {
    return pane->seat == NOBODY ? 1
                                : clamp(0.44f * pane->seen.width / pane->area.width, 1.15f, 1.4f);
}

static bool is_shown(const Pane *pane, int seat) {
    const Fighter *fighter = &pane->sight->fighters[seat];
    return fighter->is_seen &&
           rect_contains(rect_inset(pane->seen, -2 * LABEL_HEIGHT), fighter->position);
}

static void draw_aim(const BrawlView *view, const Scene *scene, int seat, Vec2 at) {
    static const float DOT_GAP = 34;
    const Fighter *fighter = fighter_of(scene, seat);
    float charge = brawl_charge(fighter, scene->given.tuning);
    float range = brawl_range(fighter, scene->given.tuning);
    Vec2 way = vec2_from_angle(fighter->aim);
    range *= island_reach(scene->given.content, at, vec2_advance(at, way, range));
    at = raised(at, CHEST_HEIGHT);
    Colour colour = charge == 1 ? WHITE : SEAT_COLOURS[seat];
    float opacity = fighter->is_charging ? 1 : 0.75f;
    for (int dot = 2; (float)(dot + 1) * DOT_GAP < range; dot++) {
        Vec2 place = vec2_advance(at, way, (float)dot * DOT_GAP);
        paint(view, "disc", place, 0.2f + 0.07f * charge, colour_fade(INK, 0.7f * opacity));
        paint(view, "disc", place, 0.135f + 0.07f * charge, colour_fade(colour, opacity));
    }
    sprite_draw(view->desc.gfx, paint_find(view, "arrow"), vec2_advance(at, way, range),
                0.8f + 0.5f * charge, fighter->aim, colour_fade(colour, opacity));
}

void champion_draw_footing(const BrawlView *view, const Scene *scene, const Pane *pane, int seat) {
    const Fighter *fighter = &pane->sight->fighters[seat];
    if (!is_shown(pane, seat) || !is_alive(fighter))
        return;
    Vec2 at = pane_position(pane, scene, seat);
    float opacity = fighter->invisible > 0 ? 0.35f : 1;
    paint(view, "shadow", at, size_in(pane), colour_fade(INK, 0.26f * opacity));
    paint(view, "ring", at, size_in(pane), colour_fade(SEAT_COLOURS[seat], opacity));
    if (pane->seat == NOBODY ? pane->sight->players[seat].is_person : pane->seat == seat)
        draw_aim(view, scene, seat, at);
}

static void draw_fallen(const BrawlView *view, const Scene *scene, int seat, Vec2 at, float size) {
    float gone = 1 - fading(scene, view->acting[seat].died_at, 2.2f);
    if (gone < 0.6f) {
        puppet_draw(view, scene, seat, at, size, colour_fade(WHITE, (0.6f - gone) * 8));
        return;
    }
    float risen = (gone - 0.6f) / 0.4f;
    paint(view, "grave", at, pop(4 * risen), WHITE);
    paint(view, "ghost", vec2(at.x + 12 * sine(9 * risen), at.y - 50 - 120 * risen), 1,
          colour_fade(SEAT_COLOURS[seat], 3 * (1 - risen)));
}

static void draw_rage(const BrawlView *view, const Scene *scene, Vec2 at, float size) {
    for (int i = -2; i <= 2; i++) {
        float out = fabsf((float)i);
        sprite_draw(view->desc.gfx, atlas_frame(&view->sprites, "flame", beat(scene, 10) + i + 2),
                    vec2_advance(at, vec2(22 * (float)i, 12 * out - 30), size),
                    (1.9f - 0.35f * out) * size, 0.16f * (float)i, WHITE);
    }
}

static void draw_wards(const BrawlView *view, const Scene *scene, int seat, Vec2 at, float size) {
    const Fighter *fighter = fighter_of(scene, seat);
    float struck = fading(scene, view->acting[seat].blocked_at, 0.2f);
    float strength = fighter->shield / FULL_SHIELD;
    if (fighter->is_shielding)
        paint(view, "bubble", raised(at, 56 * size),
              (0.85f + 0.3f * strength + 0.12f * struck) * size,
              colour_mix(strength < 0.3f ? RED : SEAT_COLOURS[seat], WHITE, 0.3f + struck));
    if (fighter->parry > 0)
        sprite_draw(view->desc.gfx, paint_find(view, "parry"), raised(at, CHEST_HEIGHT),
                    (1.05f + 0.04f * swing(scene, 3, 0) + 0.2f * struck) * size, fighter->aim,
                    colour_mix(LIME, WHITE, struck));
}

void champion_draw(const BrawlView *view, const Scene *scene, const Pane *pane, int seat) {
    const Fighter *fighter = &pane->sight->fighters[seat];
    Vec2 at = pane_position(pane, scene, seat);
    float size = size_in(pane);
    if (!is_shown(pane, seat))
        return;
    if (!is_alive(fighter)) {
        draw_fallen(view, scene, seat, at, size);
        return;
    }
    if (fighter->rage > 0 && fighter->invisible == 0)
        draw_rage(view, scene, at, size);
    // Added light leaves only the pale parts, within their dark lines.
    Colour tint = fighter->invisible > 0
                      ? (Colour){70, 60, 80, 56}
                      : colour_mix(WHITE, VIOLET, fighter->is_slowed ? 0.25f : 0);
    puppet_draw(view, scene, seat, at, size, tint);
    float flash = fading(scene, view->acting[seat].flashed_at, 0.14f) * scene->comfort.flashes;
    if (flash > 0)
        puppet_draw(view, scene, seat, at, size, colour_glow(WHITE, flash));
    draw_wards(view, scene, seat, at, size);
}

// It grows in a small pane, so as to stay readable.
void champion_draw_label(const BrawlView *view, const Scene *scene, const Pane *pane, int seat) {
    const BrawlTuning *tuning = scene->given.tuning;
    const Fighter *fighter = &pane->sight->fighters[seat];
    if (!is_shown(pane, seat) || !is_alive(fighter))
        return;
    float scale = clamp(0.48f * pane->seen.width / pane->area.width, 1, 1.45f);
    float full = (float)tuning->champion.health;
    Vec2 at = raised(pane_position(pane, scene, seat), LABEL_HEIGHT * size_in(pane));
    Rect bar = rect_around(vec2(at.x + 8 * scale, at.y), vec2(76 * scale, 10 * scale));
    paint_pill(view, rect_inset(bar, -3.5f), INK);
    paint_bar(view, bar, view->acting[seat].shown_health / full, WHITE);
    paint_bar(view, bar, (float)fighter->health / full, SEAT_COLOURS[seat]);
    if (fighter->armour > 0) {
        Rect extra = {bar.x, rect_bottom(bar) + 3, bar.width, 5 * scale};
        paint_bar(view, rect_inset(extra, -2.5f), (float)fighter->armour / full + 0.03f, INK);
        paint_bar(view, extra, (float)fighter->armour / full, WHITE);
    }
    paint_text(view, champion_name(view, pane->sight->players[seat].champion),
               raised(rect_centre(bar), 20 * scale),
               (TextStyle){.size = 12.5f * scale, .colour = WHITE, .align = ALIGN_CENTRE});
    paint_mark(view, seat, vec2(bar.x - 13 * scale, at.y), 0.8f * scale);
    if (fighter->inverted > 0)
        sprite_draw(view->desc.gfx, paint_find(view, "swirl"), raised(at, 54 * scale), 1.1f * scale,
                    (float)fmod(scene->seconds * 8, (double)TAU), WHITE);
}
