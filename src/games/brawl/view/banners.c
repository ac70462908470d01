// What all panes share: the stars, the round, the storm's clock, the countdown and the tally.

#include "games/brawl/view/view.h"

#include <stdio.h>

float banners_scale(const Scene *scene, bool is_split) {
    return min_float(scene->area.width / 770,
                     min_float(scene->area.height / 720, 0.75f) * (is_split ? 0.76f : 1));
}

static void draw_stars(const BrawlView *view, const Brawl *world, int seat, Vec2 at) {
    const Player *player = &world->players[seat];
    bool alive = is_alive(&world->fighters[seat]);
    paint_plate(view, (Rect){at.x, at.y - 17, 88, 34}, PLATE);
    paint_portrait(view, player->champion, seat, (Circle){at, 21}, alive ? 1 : 0.3f);
    if (!alive)
        paint(view, "skull_icon", at, 1, WHITE);
    paint(view, "star", vec2(at.x + 39, at.y), 0.45f, WHITE);
    paint_mark(view, seat, vec2(at.x + 16, at.y + 20), 0.55f);
    paint_text(view, phrase_of_number(player->stars).text, vec2(at.x + 68, at.y),
               (TextStyle){.size = 17, .colour = WHITE, .align = ALIGN_CENTRE, .max_width = 28});
}

static Phrase storm_line(const BrawlView *view, const Scene *scene) {
    const Storm *storm = &sight_of(scene, 0)->storm;
    int wait = brawl_storm_wait(storm, scene->given.tuning);
    int seconds = (wait + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    char clock[32];
    snprintf(clock, sizeof clock, "%d:%02d", seconds / 60, seconds % 60);
    const char *line = wait > 0 ? "hud.storm" : "hud.closing";
    return phrase(view->desc.words, storm->stage == STORM_STAGES ? "hud.closed" : line, clock);
}

static void draw_top(const BrawlView *view, const Scene *scene, float middle) {
    static const float PLACES[MAX_SEATS] = {-344, -218, 152, 278};
    const BrawlTuning *tuning = scene->given.tuning;
    const Brawl *world = sight_of(scene, 0);
    char round[32];
    snprintf(round, sizeof round, "%d/%d", world->round, tuning->rounds);
    paint_plate(view, rect_around(vec2(middle, 36), vec2(216, 50)), PLATE);
    paint_plate(view, rect_around(vec2(middle, 76), vec2(170, 26)),
                brawl_storm_wait(&world->storm, tuning) > 0 ? VIOLET
                                                            : colour_mix(VIOLET, RED, 0.7f));
    paint_text(view, phrase(view->desc.words, "hud.round", round).text, vec2(middle, 37),
               (TextStyle){.size = 21, .colour = WHITE, .align = ALIGN_CENTRE, .max_width = 190});
    paint_text(view, storm_line(view, scene).text, vec2(middle, 77),
               (TextStyle){.size = 12, .colour = WHITE, .align = ALIGN_CENTRE, .max_width = 152});
    for (int seat = 0; seat < MAX_SEATS; seat++)
        draw_stars(view, world, seat, vec2(middle + PLACES[seat], 36));
    if (scene->custom)
        paint_text(view, word(view->desc.words, "hud.custom"), vec2(middle, 104),
                   (TextStyle){.size = 10, .colour = GOLD, .align = ALIGN_CENTRE});
}

static void shout(const BrawlView *view, const char *text, Vec2 at, float size, float ticks) {
    paint_text(view, text, at,
               (TextStyle){.size = 1 + size * pop(ticks / 12),
                           .colour = GOLD,
                           .align = ALIGN_CENTRE,
                           .max_width = 720,
                           .slant = 0.08f});
}

static void draw_tally_row(const BrawlView *view, const Brawl *world, int seat, Rect row) {
    const Words *words = view->desc.words;
    const Player *player = &world->players[seat];
    float beats = (float)(world->stage_tick - TALLY_DELAY) / TALLY_BEAT;
    int counted = min_int((int)beats, player->round_stars);
    int for_feat =
        WINNER_STARS * (seat == world->winner) + LAST_TO_DIE_STARS * (seat == world->last_to_die);
    int kills = (player->round_stars - for_feat) / KILL_STARS;
    Vec2 left = rect_point(row, 0, 0.5f);
    const char *feat = seat == world->winner ? "tally.winner" : "tally.last";
    Phrase line;
    snprintf(line.text, sizeof line.text, "%s%s%s", for_feat > 0 ? word(words, feat) : "",
             for_feat > 0 ? "   " : "",
             kills > 0 ? phrase_number(words, "tally.kills", kills).text : "");
    paint_plate(view, row, seat == world->winner ? VIOLET : PLATE);
    paint_portrait(view, player->champion, seat, (Circle){left, 31}, 1);
    paint_mark(view, seat, vec2(left.x + 26, left.y + 22), 0.7f);
    paint_text(view, champion_name(view, player->champion), vec2(left.x + 52, left.y - 11),
               (TextStyle){.size = 19, .colour = SEAT_COLOURS[seat]});
    paint_text(view, line.text, vec2(left.x + 52, left.y + 16),
               (TextStyle){.size = 11, .colour = WHITE, .max_width = 250});
    for (int star = 0; star < counted; star++)
        paint(view, "star", vec2(left.x + 330 + 40 * (float)star, left.y),
              0.8f * pop(2 * (beats - (float)star - 1)), WHITE);
    paint_text(view, phrase_of_number(player->stars - player->round_stars + counted).text,
               vec2(rect_right(row) - 18, left.y),
               (TextStyle){.size = 28, .colour = GOLD, .align = ALIGN_RIGHT});
}

static void draw_tally(const BrawlView *view, const Scene *scene, Vec2 centre) {
    const Brawl *world = sight_of(scene, 0);
    float ticks = (float)world->stage_tick + scene->blend;
    Phrase line = world->winner == NOBODY
                      ? phrase(view->desc.words, "tally.drawn", "")
                      : phrase(view->desc.words, "tally.won",
                               champion_name(view, world->players[world->winner].champion));
    shout(view, line.text, raised(centre, 200), 38, ticks);
    for (int seat = 0; seat < MAX_SEATS && ticks > TALLY_DELAY; seat++) {
        float away = 1 - pop((ticks - TALLY_DELAY - 3 * (float)seat) / 16);
        Vec2 at = vec2(centre.x + 16 + 2 * centre.x * away, centre.y - 110 + 84 * (float)seat);
        draw_tally_row(view, world, seat, rect_around(at, vec2(640, 66)));
    }
}

void banners_draw(const BrawlView *view, const Scene *scene, bool is_split) {
    const BrawlTuning *tuning = scene->given.tuning;
    const Brawl *world = sight_of(scene, 0);
    Vec2 size = vec2_scale(rect_size(scene->area), 1 / banners_scale(scene, is_split));
    int left = ticks_from_seconds(tuning->countdown) - world->stage_tick - 1;
    gfx_enter(view->desc.gfx, scene->area, size);
    draw_top(view, scene, size.x / 2);
    gfx_leave(view->desc.gfx);

    size = vec2_scale(rect_size(scene->area), 1 / banners_scale(scene, false));
    Vec2 centre = vec2_scale(size, 0.5f);
    Vec2 call = raised(centre, is_split ? 0 : -180);
    gfx_enter(view->desc.gfx, scene->area, size);
    if (world->stage == STAGE_COUNTDOWN)
        shout(view, phrase_of_number(left / TICKS_PER_SECOND + 1).text, call, 96,
              (float)(TICKS_PER_SECOND - left % TICKS_PER_SECOND));
    if (world->stage == STAGE_FIGHT && world->stage_tick < 45)
        shout(view, word(view->desc.words, "hud.fight"), call, 80, (float)world->stage_tick);
    if (world->stage == STAGE_TALLY)
        draw_tally(view, scene, centre);
    gfx_leave(view->desc.gfx);
}
