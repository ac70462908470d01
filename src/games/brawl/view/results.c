// The end of a match: who rules, everybody's figures, and the rematch.

#include "games/brawl/view/view.h"

#include "ui/widgets.h"

enum { FIGURE_COUNT = 6 };

// Long enough to stop tapping the shield, whose button also accepts.
static const double BUTTONS_DELAY = 1.2;

static const float HEADING_HEIGHT = 92;
static const float LINE_HEIGHT = 25;

static int figure_of(const Player *player, int figure) {
    const int figures[FIGURE_COUNT] = {player->stars,      player->kills,     player->damage,
                                       player->rounds_won, player->power_ups, player->best_streak};
    return figures[figure];
}

static Phrase verdict(const BrawlView *view, const Brawl *world) {
    int leaders = 0;
    Kind champion = KIND_KRAM;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        leaders += brawl_leads(world, seat);
        champion = brawl_leads(world, seat) ? world->players[seat].champion : champion;
    }
    return phrase(view->desc.words, leaders > 1 ? "over.shared" : "over.won",
                  champion_name(view, champion));
}

// The best of each figure is in gold.
static void draw_column(const BrawlView *view, const Scene *scene, int seat, Rect area) {
    const Brawl *world = sight_of(scene, 0);
    const Player *player = &world->players[seat];
    bool leads = brawl_leads(world, seat);
    paint_pill(view, area, leads ? VIOLET : colour_fade(INK, 0.5f));
    Rect heading = rect_cut_top(&area, HEADING_HEIGHT);
    Circle face = {rect_point(heading, 0.5f, 0.47f), min_float(0.36f * area.width, 24)};
    paint_portrait(view, player->champion, seat, face, 1);
    paint_mark(view, seat, vec2_advance(face.centre, vec2(0.85f, 0.7f), face.radius), 0.55f);
    if (leads)
        paint(view, "crown", raised(face.centre, face.radius + 11 + 2 * swing(scene, 1, 0)), 0.62f,
              WHITE);
    TextStyle style = {.size = 10,
                       .colour = SEAT_COLOURS[seat],
                       .align = ALIGN_CENTRE,
                       .max_width = area.width - 6};
    paint_text(view, champion_name(view, player->champion), rect_point(heading, 0.5f, 0.89f),
               style);
    for (int figure = 0; figure < FIGURE_COUNT; figure++) {
        int value = figure_of(player, figure);
        bool is_best = value > 0;
        for (int other = 0; other < MAX_SEATS; other++)
            is_best &= figure_of(&world->players[other], figure) <= value;
        style.size = figure == 0 ? 16 : 11;
        style.colour = is_best ? GOLD : WHITE;
        paint_text(view, phrase_of_number(value).text,
                   rect_centre(rect_cut_top(&area, LINE_HEIGHT)), style);
    }
}

Request results_menu(BrawlView *view, const Scene *scene, Ui *ui) {
    static const char *const FIGURES[FIGURE_COUNT] = {"stars",      "kills",     "damage",
                                                      "rounds_won", "power_ups", "best_streak"};
    static const char *const LABELS[] = {"rematch", "change", "watch", "title"};
    static const Request REQUESTS[] = {REQUEST_PLAY, REQUEST_PLAY, REQUEST_WATCH, REQUEST_TITLE};
    const Words *words = view->desc.words;
    Rect room = ui_modal(ui, "brawl results", verdict(view, sight_of(scene, 0)).text,
                         vec2(560, HEADING_HEIGHT + FIGURE_COUNT * LINE_HEIGHT + 16 + ROW_HEIGHT));
    Rect buttons = rect_cut_bottom(&room, ROW_HEIGHT);
    rect_cut_bottom(&room, 12);
    Rect names = rect_cut_left(&room, 0.27f * room.width);
    rect_cut_top(&names, HEADING_HEIGHT);
    for (int figure = 0; figure < FIGURE_COUNT; figure++)
        paint_text(view, word_in(words, "over", FIGURES[figure]),
                   rect_point(rect_cut_top(&names, LINE_HEIGHT), 0, 0.5f),
                   (TextStyle){.size = 10.5f, .colour = PALE, .max_width = names.width - 6});
    for (int seat = 0; seat < MAX_SEATS; seat++)
        draw_column(view, scene, seat, rect_column(room, seat, MAX_SEATS, 4));
    if (scene->phase_seconds < BUTTONS_DELAY)
        return REQUEST_NONE;

    Request request = REQUEST_NONE;
    ui_prefer_next(ui);
    for (int i = 0; i < COUNT_OF(LABELS); i++) {
        if (!ui_button(ui, rect_column(buttons, i, COUNT_OF(LABELS), 4),
                       word_in(words, "over", LABELS[i])))
            continue;
        request = REQUESTS[i];
        for (int seat = 0; seat < MAX_SEATS; seat++)
            view->seats[seat].is_ready = i == 0;
    }
    return ui_backed(ui) ? REQUEST_TITLE : request;
}
