// One player's readouts, over their pane. They are laid out for 1280 by 720, and scaled.

#include "games/brawl/view/view.h"

static const Colour BLUE = HEX(0x3c64c8);
static const Colour MAGENTA = HEX(0xe04c9c);
static const Vec2 MINIMAP_SIZE = {186, 124};

static void draw_vitals(const BrawlView *view, const Scene *scene, int seat, Vec2 corner) {
    const BrawlTuning *tuning = scene->given.tuning;
    const Fighter *fighter = fighter_of(scene, seat);
    Kind champion = sight_of(scene, seat)->players[seat].champion;
    float full = (float)tuning->champion.health;
    Rect plate = {corner.x + 62, corner.y - 84, 248, 66};
    Rect bar = {plate.x + 58, plate.y + 33, 176, 12};
    Rect extra = {bar.x, bar.y + 19, bar.width, 6};
    paint_plate(view, plate, PLATE);
    paint_pill(view, rect_inset(bar, -2.5f), INK);
    paint_pill(view, rect_inset(extra, -2), INK);
    paint_bar(view, bar, view->acting[seat].shown_health / full, WHITE);
    paint_bar(view, bar, (float)fighter->health / full,
              (float)fighter->health < 0.3f * full ? RED : LIME);
    paint_bar(view, extra, (float)fighter->armour / full, SKY);
    paint_portrait(view, champion, seat, (Circle){{plate.x, plate.y + 26}, 40}, 1);
    paint_mark(view, seat, vec2(plate.x + 34, plate.y + 60), 0.9f);
    paint_text(view, champion_name(view, champion), vec2(bar.x, plate.y + 18),
               (TextStyle){.size = 14, .colour = WHITE, .max_width = 120});
    paint_text(
        view, phrase_of_number(fighter->health + fighter->armour).text,
        vec2(rect_right(bar), plate.y + 18),
        (TextStyle){.size = 14, .colour = fighter->armour > 0 ? SKY : LIME, .align = ALIGN_RIGHT});
    if (fighter->rage == 0)
        return;
    Circle dial = {{plate.x + 84, plate.y - 32}, 24};
    paint(view, "rage", dial.centre, 0.7f, WHITE);
    paint_arc(view, dial, (float)fighter->rage / TICKS_PER_SECOND / tuning->power_ups.rage, 5, RED);
}

typedef struct {
    const Sprite *icon;
    int row;
    float share;
    bool is_ready;
    float radius;
    Colour colour;
    float jog; // sideways, when it is refused
} Dial;

static void draw_dial(const BrawlView *view, const Scene *scene, int seat, Vec2 foot, Dial dial) {
    Circle circle = {{foot.x + dial.jog, foot.y - dial.radius}, dial.radius};
    paint(view, "disc", circle.centre, (dial.radius + 6) / 40, INK);
    paint(view, "disc", circle.centre, (dial.radius - 4) / 40, dial.is_ready ? dial.colour : PLATE);
    sprite_draw(view->desc.gfx, dial.icon, circle.centre, dial.radius / 32, 0,
                dial.is_ready ? WHITE : colour_mix(PLATE, WHITE, 0.45f));
    if (dial.share >= 1)
        gfx_box(view->desc.gfx,
                (Box){rect_around(circle.centre, vec2(2 * dial.radius, 2 * dial.radius)), GOLD,
                      dial.radius, true, .outline = 5});
    else
        paint_arc(view, circle, dial.share, 5, GOLD);

    Phrase prompt = seats_prompt(view, scene, seat, dial.row);
    TextStyle style = {.size = 10, .colour = WHITE, .align = ALIGN_CENTRE, .max_width = 62};
    float width =
        min_float(1.1f * font_width(view->desc.font, prompt.text, style), style.max_width);
    if (!*prompt.text)
        return;
    paint_pill(view, rect_around(raised(foot, -6), vec2(width + 12, 21)), INK);
    paint_text(view, prompt.text, raised(foot, -6), style);
}

static void draw_dials(const BrawlView *view, const Scene *scene, int seat, Vec2 corner) {
    const BrawlTuning *tuning = scene->given.tuning;
    const Brawl *sight = sight_of(scene, seat);
    const Fighter *fighter = &sight->fighters[seat];
    const Sprite *icons = view->parts[sight->players[seat].champion][PART_ICONS];
    const Acting *acting = &view->acting[seat];
    draw_dial(view, scene, seat, vec2(corner.x - 296, corner.y - 26),
              (Dial){paint_find(view, "icon_shield"), ACTION_SHIELD, fighter->shield / FULL_SHIELD,
                     !fighter->is_shield_broken, 27, BLUE, 0});
    draw_dial(view, scene, seat, vec2(corner.x - 220, corner.y - 26),
              (Dial){icons, ACTION_FIRE, fighter->is_charging ? brawl_charge(fighter, tuning) : 1,
                     fighter->cooldown == 0, 27, BLUE, 0});
    for (Ability ability = 0; ability < ABILITY_COUNT; ability++) {
        float place = (float)ability;
        draw_dial(view, scene, seat, vec2(corner.x - 142 + 86 * place, corner.y - 26),
                  (Dial){icons + 1 + ability, ACTION_SPECIAL + (int)ability,
                         fighter->meters[ability] / tuning->meters.needs[ability],
                         brawl_can_use(sight, tuning, seat, ability),
                         31 + 7 * place + 9 * fading(scene, acting->filled_at[ability], 0.3f),
                         MAGENTA,
                         6 * fading(scene, acting->denied_at[ability], 0.3f) * swing(scene, 9, 0)});
    }
}

static void draw_warning(const BrawlView *view, const Scene *scene, const Pane *pane, Rect room) {
    const BrawlTuning *tuning = scene->given.tuning;
    const Words *words = view->desc.words;
    const Fighter *fighter = fighter_of(scene, pane->seat);
    const char *need =
        word_if_any(words, "needs", BRAWL_KIND_NAMES[pane->sight->players[pane->seat].champion]);
    Vec2 at = vec2(room.width / 2, room.height - 146);
    TextStyle style = {
        .size = 18, .colour = WHITE, .align = ALIGN_CENTRE, .max_width = room.width - 40};
    if (fighter->inverted > 0) {
        Rect bar = rect_around(raised(at, -21), vec2(290, 6));
        paint_plate(view, rect_around(raised(at, -6), vec2(340, 52)), MAGENTA);
        paint_pill(view, rect_inset(bar, -2), INK);
        paint_bar(view, bar, (float)fighter->inverted / TICKS_PER_SECOND / tuning->kram.inversion,
                  WHITE);
        paint_text(view, word(words, "hud.inverted"), at, style);
    } else if (!is_inside(pane->sight->storm.now, fighter->position)) {
        float angle = vec2_angle(vec2_subtract(pane->sight->storm.now.centre, fighter->position));
        paint_text(view, word(words, "hud.in_storm"), at, style);
        sprite_draw(
            view->desc.gfx, paint_find(view, "arrow"),
            vec2_advance(rect_centre(room), vec2_from_angle(angle), 170 + 12 * swing(scene, 2, 0)),
            2, angle, GOLD);
    } else if (need &&
               fighter->meters[ABILITY_ULTIMATE] >= tuning->meters.needs[ABILITY_ULTIMATE] &&
               fading(scene, view->acting[pane->seat].denied_at[ABILITY_ULTIMATE], 1.5f) > 0) {
        paint_text(view, need, at, style);
    }
}

void hud_draw(const BrawlView *view, const Scene *scene, const Pane *pane) {
    const Camera *camera = &view->cameras[pane->seat];
    Rect area = pane->area;
    float scale = min_float(min_float(area.width / 740, area.height / 620), 0.75f);
    Rect room = {0, 0, area.width / scale, area.height / scale};
    gfx_enter(view->desc.gfx, area, rect_size(room));

    // It keeps to the outer side, and clear of the stars at the top.
    float banners =
        banners_scale(scene, area.width * area.height < scene->area.width * scene->area.height);
    bool on_right = rect_right(area) > rect_right(scene->area) - 1;
    bool is_crowded = area.y < scene->area.y + 1 &&
                      scene->area.width < 760 * banners + 2 * (MINIMAP_SIZE.x + 14) * scale;
    minimap_draw(view, scene,
                 (Rect){on_right ? room.width - MINIMAP_SIZE.x - 14 : 14,
                        is_crowded ? 78 * banners / scale : 14, MINIMAP_SIZE.x, MINIMAP_SIZE.y},
                 pane);
    if (is_alive(fighter_of(scene, pane->seat))) {
        draw_vitals(view, scene, pane->seat, vec2(0, room.height));
        draw_dials(view, scene, pane->seat, rect_size(room));
        if (pane->sight->stage == STAGE_FIGHT)
            draw_warning(view, scene, pane, room);
    } else if (camera->subject != pane->seat) {
        Kind champion = pane->sight->players[camera->subject].champion;
        paint_plate(view, (Rect){20, room.height - 62, 330, 42}, PLATE);
        paint_mark(view, camera->subject, vec2(46, room.height - 41), 0.9f);
        paint_text(
            view, phrase(view->desc.words, "hud.watching", champion_name(view, champion)).text,
            vec2(72, room.height - 41), (TextStyle){.size = 16, .colour = WHITE, .max_width = 264});
    }
    gfx_leave(view->desc.gfx);
}
