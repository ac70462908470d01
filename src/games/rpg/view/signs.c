// What the field tells the player: warnings, the open exits, banners, and the two endings.

#include "games/rpg/view/view.h"

static const float LANE_SPACING = 12;
static const float BANNER_SECONDS = 1.9f;

static void draw_lane(RpgView *view, const Scene *scene, const Enemy *enemy) {
    float angle = atan2f(enemy->heading.y, enemy->heading.x);
    float crawl = (float)fmod(scene->seconds * 2, 1);
    for (int i = 1; i < SCREEN_WIDTH / (int)LANE_SPACING; i++) {
        Vec2 at = vec2_advance(enemy->position, enemy->heading, ((float)i + crawl) * LANE_SPACING);
        float strength = clamp(1.15f - (float)i / 16, 0.3f, 1);
        const Sprite *chevron = atlas_frame(&view->atlas, "chevron", 0);
        sprite_draw(view->desc.gfx, chevron, vec2(at.x, at.y + 1), 1, angle,
                    colour_fade(INK, strength / 2));
        sprite_draw(view->desc.gfx, chevron, at, 1, angle, colour_fade(SCARLET, strength));
    }
}

// On the ground: where a jump will land, where a spell leads, and the lane of a charge.
void rpg_draw_warnings(RpgView *view, const Scene *scene) {
    const Rpg *world = scene->current;
    for (const Enemy *enemy = world->enemies; enemy < world->enemies + world->enemy_count;
         enemy++) {
        if (enemy->kind == KIND_TEKTITE && enemy->mode >= MODE_WARNING)
            rpg_stamp(view, "target", vec2(enemy->target.x, enemy->target.y + 6), 1, WHITE);
        if (enemy->mode != MODE_WARNING || enemy->kind == KIND_TEKTITE || enemy->kind == KIND_ARMOS)
            continue;
        if (enemy->kind == KIND_WIZZROBE) {
            rpg_stamp(view, "target", vec2(SCREEN_WIDTH / 2.0f, SCREEN_HEIGHT / 2.0f + 6), 1,
                      WHITE);
            sprite_draw(view->desc.gfx,
                        rpg_frame_at(view, "sparkle", (float)fmod(scene->seconds * 2, 1)),
                        rect_centre(SCREEN), 1, 0, WHITE);
        } else {
            draw_lane(view, scene, enemy);
        }
    }
}

static void draw_alerts(RpgView *view, const Rpg *world) {
    for (const Enemy *enemy = world->enemies; enemy < world->enemies + world->enemy_count;
         enemy++) {
        // Over its head, or beside it at the top of the screen.
        float reach = enemy_radius(enemy->kind) + 9;
        Vec2 at = vec2(enemy->position.x, enemy->position.y - reach);
        if (at.y < 6)
            at = vec2(enemy->position.x + reach, enemy->position.y);
        if (enemy->mode == MODE_WARNING && enemy->kind != KIND_TEKTITE)
            rpg_stamp(view, "alert", rpg_confine(at, 3), 1, WHITE);
    }
}

static void draw_exits(RpgView *view, const Scene *scene) {
    for (Facing facing = 0; facing < FACING_COUNT; facing++) {
        Vec2 way = facing_vector(facing);
        Vec2 edge = rect_point(rect_inset(SCREEN, 10), (1 + way.x) / 2, (1 + way.y) / 2);
        for (int side = -1; side <= 1; side++) {
            Vec2 at = vec2_advance(edge, vec2(way.y, way.x), 44 * (float)side);
            sprite_draw(view->desc.gfx, atlas_frame(&view->atlas, "arrow", 0),
                        vec2_advance(at, way, 2 * swing(scene, 1.5f, 0)), 1, atan2f(way.y, way.x),
                        WHITE);
        }
    }
}

static void write_centred(RpgView *view, const char *text, float y, float scale, Colour colour) {
    Lettering style = {scale, colour, ALIGN_CENTRE, SCREEN_WIDTH - 12, .bold = scale > 1};
    Lettering outline = style;
    outline.colour = colour_fade(INK, (float)colour.alpha / 255);
    outline.flat = true;
    for (Facing side = 0; side < FACING_COUNT; side++)
        rpg_write(view, text, vec2_add(vec2(SCREEN_WIDTH / 2.0f, y), facing_vector(side)), outline);
    rpg_write(view, text, vec2(SCREEN_WIDTH / 2.0f, y), style);
}

// The level's number, and the name of whoever is new on it.
static void draw_banner(RpgView *view, const Scene *scene) {
    const Rpg *world = scene->current;
    const RpgTuning *tuning = scene->given.tuning;
    const Words *words = view->desc.words;
    float left = fading(scene, view->level_at, BANNER_SECONDS);
    if (left == 0 || scene->preview)
        return;
    // It drops in, and is pulled up again.
    float top = floorf(-30 * (1 - min_float(10 * min_float(left, 1 - left), 1)));
    write_centred(view, phrase_number(words, "field.level", world->level).text, top + 12, 1, CREAM);
    const Enemy *newest = world->enemy_count > 0 ? &world->enemies[world->enemy_count - 1] : NULL;
    if (newest &&
        (newest->kind == KIND_MOBLIN || tuning->enemies[newest->kind].from_level == world->level))
        write_centred(
            view,
            phrase(words, "field.appears", word_in(words, "names", RPG_KIND_NAMES[newest->kind]))
                .text,
            top + 23, 1, GOLD);
}

static void draw_boss_life(RpgView *view, const Scene *scene, const Enemy *boss) {
    const RpgTuning *tuning = scene->given.tuning;
    Rect bar = rect_around(vec2(boss->position.x, boss->position.y - 21), vec2(26, 4));
    bar.y = max_float(bar.y, 1);
    gfx_fill(view->desc.gfx, bar, INK);
    bar = rect_inset(bar, 1);
    bar.width *= min_float((float)boss->life / (float)tuning->enemies[KIND_MOBLIN].life, 1);
    gfx_fill(view->desc.gfx, bar, SCARLET);
}

void rpg_draw_signs(RpgView *view, const Scene *scene) {
    const Rpg *world = scene->current;
    const Enemy *last = &world->enemies[max_int(world->enemy_count - 1, 0)];
    if (world->enemy_count > 0 && last->kind == KIND_MOBLIN && last->struck_by > 0 &&
        fading(scene, view->hit_at[KIND_MOBLIN], 1.5f) > 0)
        draw_boss_life(view, scene, last);
    draw_alerts(view, world);
    if (exits_are_open(world))
        draw_exits(view, scene);
    draw_banner(view, scene);
}

void rpg_draw_ending(RpgView *view, const Scene *scene) {
    const Rpg *world = scene->current;
    const Words *words = view->desc.words;
    bool won = world->outcome == OUTCOME_WON;
    float opacity = clamp((float)(scene->phase_seconds - ENDING_DELAY) * 2.5f, 0, 1);
    if (opacity == 0)
        return;
    rpg_stamp(view, won ? "victory" : "game_over", rect_centre(SCREEN), 1,
              colour_fade(WHITE, opacity));
    write_centred(view, word(words, won ? "ending.won" : "ending.lost"), 20, 3,
                  colour_fade(won ? GOLD : SCARLET, opacity));
    write_centred(view,
                  phrase(words, won ? "ending.won_by" : "ending.lost_by",
                         word(words, won ? "names.moblin" : "names.link"))
                      .text,
                  40, 1, colour_fade(CREAM, opacity));
    const char *line = world->was_invincible ? "ending.assisted"
                       : scene->custom       ? "ending.custom"
                                             : "ending.score";
    write_centred(view, phrase_number(words, line, world->score).text, SCREEN_HEIGHT - 12, 1,
                  colour_fade(LIME, opacity));
}
