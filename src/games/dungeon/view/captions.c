// What is written over the world: the objective, news, prompts, hints, and marks on monsters.

#include "games/dungeon/view/view.h"

#include "ui/prompts.h"

#include <string.h>

static const float TOAST_SECONDS = 3.5f;
static const float NUMBER_SECONDS = 0.8f;
static const float HURT_SECONDS = 0.9f;
static const float MARKS_RANGE = 18;

enum { LONGEST_HEADLINE = 40 };

static void write_wrapped(const DungeonView *view, const char *text, Vec2 top, float width,
                          TextStyle style) {
    font_draw_wrapped(view->desc.font, text, (Rect){top.x - width * style.align, top.y, width, 0},
                      style);
}

bool on_picture(const Frame *frame, Vec3 point, Vec2 size, Vec2 *at) {
    Clip clip = camera_clip(&frame->camera, point);
    if (clip.depth < 0.3f)
        return false;
    *at =
        vec2(size.x * (0.5f + clip.x / clip.depth / 2), size.y * (0.5f - clip.y / clip.depth / 2));
    return true;
}

// A threat out of sight still shows, as an arrow that points to it.
static void draw_bearing(const Frame *frame, Vec2 size, Vec2 position, Colour colour) {
    float angle = vec2_angle(vec2_subtract(position, frame->hero.body.position)) -
                  frame->hero.body.yaw - PI / 2;
    Vec2 way = vec2_from_angle(angle);
    Vec2 tip = vec2_advance(vec2_scale(size, 0.5f), way, min_float(size.x, size.y) * 0.33f);
    for (int i = 0; i < 4; i++) {
        float slope = angle + (i % 2 ? 1.1f : -1.1f);
        Rect stroke = rect_around(vec2_advance(tip, vec2_from_angle(slope), -17),
                                  i < 2 ? vec2(46, 13) : vec2(41, 7));
        gfx_box(frame->view->desc.gfx,
                (Box){stroke, i < 2 ? colour_fade(INK, (float)colour.alpha / 255) : colour, 3,
                      .angle = slope});
    }
}

// What no shield can stop has two marks, in red.
static void draw_warning(const DungeonView *view, const Monster *monster, Vec2 at) {
    bool is_dire = monster->move == MOVE_CHARGE || monster->move == MOVE_SLAM ||
                   monster->move == MOVE_BURST || monster->move == MOVE_STORM;
    float size = 26 + 20 * min_float((float)monster->mood_ticks / 6, 1);
    for (int i = 0; i <= is_dire; i++)
        draw_icon(view, "alert", vec2(at.x + (is_dire ? size * ((float)i - 0.5f) * 0.6f : 0), at.y),
                  size, is_dire ? (Colour)HEX(0xff5040) : WHITE);
}

static void mark_monster(const Frame *frame, Vec2 size, int index) {
    DungeonView *view = frame->view;
    const Monster *monster = &frame->locale.floor->monsters[index];
    const Build *build = &BUILDS[monster->kind];
    Vec3 top = monster_between(frame, index);
    top.z += build->hover + build->height + 0.2f;
    Vec2 at;
    bool in_view = on_picture(frame, top, size, &at) && at.x > 0 && at.x < size.x && at.y < size.y;
    bool warns = monster->mood == MOOD_WINDING_UP;
    if (warns && !(in_view && body_faces(&frame->hero.body, top.at, 200)))
        draw_bearing(frame, size, top.at, FIRE);
    if (!in_view ||
        !terrain_sees(frame->locale.terrain, frame->camera.position, monster_middle(monster)))
        return;
    float share = nature_of(frame->locale.content, monster)->is_boss
                      ? 1
                      : (float)monster->health / (float)monster->full_health;
    if (monster->trait != TRAIT_NONE && !warns)
        font_draw(
            view->desc.font,
            fill_blank(line_of(view, "traits", TRAIT_NAMES[monster->trait]),
                       line_of(view, "monsters", DUNGEON_KIND_NAMES[KIND_MONSTER + monster->kind]))
                .text,
            vec2(at.x, at.y - 17), inked(10, TRAIT_COLOURS[monster->trait], ALIGN_CENTRE));
    if (share < 1) {
        Rect bar = rect_around(at, vec2(50, 5));
        gfx_box(view->desc.gfx, (Box){rect_inset(bar, -2), INK, .corner = 2});
        gfx_fill(view->desc.gfx, (Rect){bar.x, bar.y, bar.width * share, bar.height}, BLOOD);
    }
    if (warns)
        draw_warning(view, monster, vec2(at.x, max_float(at.y - 30, 26)));
}

static void draw_marks(const Frame *frame, Vec2 size) {
    const DungeonView *view = frame->view;
    const Floor *floor = frame->locale.floor;
    for (int i = 0; i < floor->monster_count; i++) {
        const Monster *monster = &floor->monsters[i];
        if (monster->mood != MOOD_IDLE && monster->mood != MOOD_DEAD &&
            vec2_distance(monster->body.position, frame->hero.body.position) < MARKS_RANGE)
            mark_monster(frame, size, i);
    }
    for (int i = 0; i < MAX_NUMBERS; i++) {
        const Number *number = &view->numbers[i];
        float left = number->value > 0 ? fading(frame->scene, number->born, NUMBER_SECONDS) : 0;
        Vec2 at;
        if (left > 0 && on_picture(frame, number->position, size, &at))
            font_draw(view->desc.font, phrase_of_number(number->value).text,
                      vec2_add(at, vec2(36 + (float)(i % 3) * 10, -70 * (1 - left * left))),
                      inked(number->size * (13 + 7 * left * left),
                            colour_fade(number->colour, min_float(3 * left, 1)), ALIGN_CENTRE));
    }
    float hurt = fading(frame->scene, view->hurt_at, HURT_SECONDS);
    if (hurt > 0)
        draw_bearing(frame, size, view->hurt_from, colour_fade(BLOOD, min_float(2 * hurt, 1)));
}

// It lies on the line from the hero's eyes, wherever the camera is.
static void draw_sight(const Frame *frame, Vec2 size) {
    const Hero *hero = &frame->hero;
    Gfx *gfx = frame->view->desc.gfx;
    Aim aim = hero_aim(frame->locale, hero);
    float distance =
        1 / lerp(frame->view->was_eased.aim, frame->view->eased.aim, frame->scene->blend);
    Vec2 at;
    if (!on_picture(
            frame,
            vec3_advance(eye_of(hero), vec3_from_angles(hero->body.yaw, hero->pitch), distance),
            size, &at))
        return;
    Colour colour = aim.monster ? FIRE : colour_fade(PARCHMENT, 0.75f);
    gfx_box(gfx, (Box){rect_around(at, vec2(8, 8)), colour_fade(INK, 0.6f), 4, .round = true});
    gfx_box(gfx, (Box){rect_around(at, vec2(4.5f, 4.5f)), colour, 2.2f, .round = true});
    if (aim.monster)
        on_picture(frame, aim.point, size, &at);
    float drawn =
        hero->act == ACT_DRAW
            ? min_float((float)hero->act_ticks /
                            (float)act_timing(hero, ACT_DRAW, frame->locale.tuning).length,
                        1)
            : 0;
    float radius = lerp(26, 11, drawn);
    if (hero->bow_out)
        gfx_box(gfx, (Box){rect_around(at, vec2(2 * radius, 2 * radius)),
                           drawn == 1 ? WHITE : colour, radius, true, .outline = 1.5f + drawn});
}

static const char *prompt_for_reach(const Frame *frame) {
    static const char *const RELICS[RELIC_KIND_COUNT] = {"prompts.altar", "prompts.captive",
                                                         "prompts.shrine"};
    const Hero *hero = frame->sight->heroes;
    Reach reach = hero_reach(frame->locale, hero);
    if (reach.kind == REACH_CHEST)
        return frame->locale.floor->chests[reach.index].locked ? "prompts.locked_chest"
                                                               : "prompts.chest";
    if (reach.kind == REACH_RELIC)
        return RELICS[frame->locale.terrain.map->things[reach.index].variant];
    if (reach.kind != REACH_MOVER)
        return reach.kind == REACH_LEVER ? "prompts.lever" : NULL;
    const MoverPlan *plan = &frame->locale.terrain.map->movers[reach.index];
    bool reads = plan->step == STORY_SILVER_DOOR_OPENED && hero_carries(hero, plan->key);
    return reads             ? "prompts.scroll"
           : plan->is_floor  ? "prompts.lift"
           : plan->is_hidden ? "prompts.hidden"
                             : "prompts.door";
}

// The one control that the player most needs now, and has never used; or -1.
static int row_to_teach(const Frame *frame) {
    const Hero *hero = &frame->hero;
    const Floor *floor = frame->locale.floor;
    bool is_hunted = false;
    for (const Monster *monster = floor->monsters; monster < floor->monsters + floor->monster_count;
         monster++)
        is_hunted |= monster->mood != MOOD_IDLE && monster->mood != MOOD_DEAD;
    // Pads and fingers have no button for these.
    bool has_friend = !is_hunted && frame->sight->hero_count > 1 &&
                      frame->view->ticks % 3600 < 600 &&
                      frame->view->desc.input->last_device <= DEVICE_MOUSE;
    int kills = frame->sight->progress.kills;
    const struct {
        int row;
        bool is_due;
    } LESSONS[] = {
        {ACTION_UP, true},
        {ACTION_POTION, hero->health <= 2 * HEALTH_A_HEART && hero->belt[0].count > 0},
        {ACTION_FIRE, is_hunted},
        {ACTION_BLOCK, is_hunted && kills >= 1},
        {ACTION_CAST, is_hunted && kills >= 3},
        {ACTION_SPELL, !is_hunted && knows_spell(hero, SPELL_FROST)},
        {ACTION_ORDER,
         !is_hunted && followers_area(frame->sight).height > 0 && frame->view->ticks % 3600 < 600},
        {ROW_JOURNAL, !is_hunted && frame->sight->progress.quests[0].is_given &&
                          frame->sight->progress.deepest == 1},
        {ROW_PACK, !is_hunted && hero->pack[0].kind != NO_ITEM},
        {ACTION_SWAP, !is_hunted && kills >= 4 && kills < 8},
        {ROW_MAP, !is_hunted && kills >= 6 && kills < 11},
        {ROW_CAMERA, !is_hunted && kills >= 2 && kills < 4},
        {ROW_PING, has_friend},
        {ROW_PARTY, has_friend},
    };
    for (int i = 0; i < COUNT_OF(LESSONS); i++) {
        if (LESSONS[i].is_due && !(*frame->view->desc.switches >> LESSONS[i].row & 1))
            return LESSONS[i].row;
    }
    return -1;
}

static void draw_prompt(const DungeonView *view, const char *text, Vec2 centre, float widest) {
    TextStyle style = inked(13, PARCHMENT, ALIGN_CENTRE);
    style.max_width = widest;
    float width = min_float(font_width(view->desc.font, text, style), widest);
    draw_plate(view->desc.gfx, rect_around(centre, vec2(width + 32, 34)), 8, 0);
    font_draw(view->desc.font, text, centre, style);
}

// An on-screen button is known by the action that it shows.
Phrase control_for(const Frame *frame, int row) {
    const DungeonView *view = frame->view;
    if (view->desc.input->last_device != DEVICE_TOUCH)
        return prompt_for_action(frame->scene->ui, view->desc.bindings, row);
    return phrase(view->desc.words, "prompts.tap",
                  line_of(view, "actions", view->desc.bindings->rows[row].action));
}

static void draw_prompts(const Frame *frame, Vec2 size) {
    static const char *const LOOKING[DEVICE_COUNT] = {"prompts.move", "prompts.move",
                                                      "prompts.move_pad", "prompts.move_touch"};
    const DungeonView *view = frame->view;
    const Words *words = view->desc.words;
    const char *key = friend_to_revive(frame) ? "prompts.revive" : prompt_for_reach(frame);
    int row = frame->scene->is_played ? row_to_teach(frame) : -1;
    Vec2 at = size.x < 1200 ? vec2(min_float(size.x / 2, size.x - 420), size.y - 116)
                            : vec2(size.x / 2, size.y - 44);
    if (key)
        draw_prompt(view, phrase(words, key, control_for(frame, ACTION_USE).text).text,
                    vec2(size.x * 0.56f, size.y * 0.58f), size.x * 0.7f);
    if (row == ACTION_UP)
        draw_prompt(view,
                    phrase(words, LOOKING[view->desc.input->last_device],
                           prompt_for_moving(frame->scene->ui, view->desc.bindings).text)
                        .text,
                    at, 440);
    else if (row >= 0 && !key)
        draw_prompt(view,
                    fill_blank(line_of(view, "prompts", view->desc.bindings->rows[row].action),
                               control_for(frame, row).text)
                        .text,
                    at, 440);
}

void draw_toasts(const DungeonView *view, const Scene *scene, Vec2 top, float width, float size) {
    for (int i = MAX_TOASTS - 1; i >= 0; i--) {
        const Toast *toast = &view->toasts[i];
        float opacity =
            *toast->text.text ? min_float(6 * fading(scene, toast->born, TOAST_SECONDS), 1) : 0;
        TextStyle style = inked(size, colour_fade(PARCHMENT, opacity), ALIGN_CENTRE);
        if (opacity == 0)
            continue;
        write_wrapped(view, toast->text.text, top, width, style);
        top.y += font_wrapped_height(view->desc.font, toast->text.text, width, style);
    }
}

// Below the silver door it goes by the deepest floor, and by whether that has a way to open.
const char *objective_key(const Sight *sight, const Content *content) {
    Objective objective = objective_of(&sight->progress);
    if (content->outside || objective != OBJECTIVE_DESCEND)
        return content->outside ? "outside" : OBJECTIVE_NAMES[objective];
    if (has_happened(&sight->progress, STORY_LICH_KILLED))
        return "done";
    const Map *deepest = &content->floors[max_int(sight->progress.deepest - 1, 0)];
    for (Spot spot = SPOT_SEWER; spot <= SPOT_CRYPT; spot++) {
        if (map_behind(content, spot) == deepest && !is_open(&sight->progress, spot))
            return spot == SPOT_SEWER ? "open_sewer" : "open_crypt";
    }
    return deepest->name;
}

const char *objective_line(const DungeonView *view) {
    return line_of(view, "objectives", view->objective);
}

static void draw_news(const Frame *frame, Vec2 size) {
    const DungeonView *view = frame->view;
    const Scene *scene = frame->scene;
    float fresh = fading(scene, view->objective_at, 4);
    float line = min_float(font_width(view->desc.font, objective_line(view), inked(12, BRASS, 0)),
                           size.x - 330);
    gfx_box(view->desc.gfx,
            (Box){{24, 115, line + 34, 22}, colour_fade(INK, 0.5f), 10, true, .blur = 6});
    gfx_box(view->desc.gfx, (Box){rect_around(vec2(34, 126), vec2(9 + 5 * fresh, 9 + 5 * fresh)),
                                  BRASS, .angle = PI / 4});
    write_wrapped(view, objective_line(view), vec2(50, 115), min_float(480, size.x - 330),
                  inked(12, colour_mix(PARCHMENT, BRASS, fresh), 0));

    const char *banner = view->banner.text.text;
    float seconds = 2.2f + 0.05f * (float)strlen(banner);
    float opacity =
        *banner ? min_float(3 * seconds * fading(scene, view->banner.born, seconds), 1) : 0;
    float width = min_float(size.x - 60, 720);
    Vec2 top = vec2(size.x / 2, size.x < 1200 ? 220 : 160);
    // A long one describes what is in the middle of the picture, so it stays below that.
    bool is_long = strlen(banner) > LONGEST_HEADLINE;
    TextStyle style =
        inked(is_long ? 14.5f : 19, colour_fade((Colour)HEX(0xffe08a), opacity), ALIGN_CENTRE);
    float height = font_wrapped_height(view->desc.font, banner, width, style);
    if (opacity > 0 && is_long) {
        Rect strip = {top.x - width / 2, size.y - (size.x < 1200 ? 190.0f : 90.0f) - height, width,
                      height};
        gfx_box(view->desc.gfx,
                (Box){rect_inset(strip, -8), colour_fade(INK, 0.6f * opacity), .corner = 8});
        font_draw_wrapped(view->desc.font, banner, strip, style);
    } else if (opacity > 0) {
        write_wrapped(view, banner, top, width, style);
        top.y += height + 6;
    }
    draw_toasts(view, scene, top, width, 14);
}

void draw_captions(const Frame *frame, Vec2 size) {
    draw_marks(frame, size);
    draw_friends(frame, size);
    draw_last_breath(frame, size);
    if (frame->hero.act != ACT_DEAD && frame->view->panel == PANEL_NONE) {
        draw_sight(frame, size);
        if (frame->scene->ui)
            draw_prompts(frame, size);
    }
    if (!frame->scene->preview)
        draw_news(frame, size);
}
