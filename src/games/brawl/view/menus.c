// The title, the story, and the buttons over a match.

#include "games/brawl/view/view.h"

#include "ui/widgets.h"

#include <stdio.h>

static const double HURRIED_SPEED = 4;
static const float LEAST_PAUSE_SIDE = 28; // to be noticed on a phone

static void draw_ruler(const BrawlView *view, Kind champion, Rect area) {
    const Words *words = view->desc.words;
    const char *kind = BRAWL_KIND_NAMES[champion];
    Phrase heading;
    snprintf(heading.text, sizeof heading.text, "%s, %s", champion_name(view, champion),
             word_in(words, "realms", kind));
    paint_portrait(view, champion, (int)champion,
                   (Circle){rect_centre(rect_cut_left(&area, 52)), 18}, 1);
    paint_text(view, heading.text, rect_point(area, 0, 0.32f),
               (TextStyle){.size = 10, .colour = SEAT_COLOURS[champion], .max_width = area.width});
    font_draw(view->desc.font, word_in(words, "lives", kind), rect_point(area, 0, 0.7f),
              (TextStyle){FACE_PLAIN, 8, WHITE, .max_width = area.width});
}

static void story_menu(BrawlView *view, Ui *ui) {
    static const float RULER_HEIGHT = 52;
    const char *text = word(view->desc.words, "story.text");
    int columns = ui_is_wide(ui) ? 2 : 1;
    int rows = CHAMPION_COUNT / columns;
    float width = columns == 2 ? 580 : 330;
    Rect room = ui_modal(ui, "brawl story", word(view->desc.words, "story.title"),
                         vec2(width, ui_note_height(ui, text, width) + (float)rows * RULER_HEIGHT +
                                         2 * ROW_GAP + ROW_HEIGHT));
    ui_note(ui, &room, text);
    rect_cut_top(&room, ROW_GAP);
    for (int row = 0; row < rows; row++) {
        Rect area = rect_cut_top(&room, RULER_HEIGHT);
        for (int column = 0; column < columns; column++)
            draw_ruler(view, (Kind)(row * columns + column),
                       rect_column(area, column, columns, ROW_GAP));
    }
    view->tells_story =
        !ui_button(ui, rect_cut_bottom(&room, ROW_HEIGHT), word(view->desc.words, "story.back")) &&
        !ui_backed(ui);
}

static Request title_menu(BrawlView *view, const Scene *scene, Ui *ui) {
    const Words *words = view->desc.words;
    Rect area = scene->area;
    Rect rows = rect_around(rect_point(area, 0.5f, 0.72f), vec2(190, 4 * ROW_HEIGHT + 3 * ROW_GAP));
    Request request = REQUEST_NONE;
    ui_layer(ui, "brawl title");
    ui_prefer_next(ui);
    if (ui_button(ui, ui_row(&rows), word(words, "title.play"))) {
        seats_open(view, scene, ui->input);
        request = REQUEST_PLAY;
    }
    view->tells_story |= ui_button(ui, ui_row(&rows), word(words, "title.story"));
    if (ui_button(ui, ui_row(&rows), word(words, "title.options")))
        request = REQUEST_OPTIONS;
    if (ui_button(ui, ui_row(&rows), word(words, "title.leave")) || ui_backed(ui))
        request = REQUEST_LEAVE;
    if (view->tells_story)
        story_menu(view, ui);
    return request;
}

static void offer_hurry(BrawlView *view, const Scene *scene, Ui *ui) {
    const char *label = word(view->desc.words, view->hurries ? "hud.slow" : "hud.hurry");
    Vec2 at = vec2(rect_centre(scene->area).x, rect_bottom(scene->area) - 66);
    view->hurries ^= ui_button(ui, rect_around(at, vec2(150, 34)), label);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        Phrase prompt = seats_prompt(view, scene, seat, ACTION_READY);
        if (!*prompt.text)
            continue;
        paint_text(view, prompt.text, raised(at, 28),
                   (TextStyle){.size = 11, .colour = GOLD, .align = ALIGN_CENTRE});
        return;
    }
}

Request brawl_menus(void *self, const Scene *scene, Ui *ui, Desk *desk) {
    BrawlView *view = self;
    bool in_yard = sight_of(scene, 0)->stage == STAGE_YARD;
    desk->speed = view->hurries ? HURRIED_SPEED : 1;
    if (scene->phase == PHASE_TITLE)
        return title_menu(view, scene, ui);
    if (scene->phase == PHASE_OVER)
        return results_menu(view, scene, ui);

    ui_layer(ui, in_yard ? "brawl yard" : "brawl playing");
    if (in_yard)
        yard_menu(view, scene, ui);
    if (seats_may_hurry(scene))
        offer_hurry(view, scene, ui);
    float scale = banners_scale(scene, panes_split(view, scene).count > 1);
    float side = max_float(30 * scale, LEAST_PAUSE_SIDE);
    Vec2 pause = in_yard ? vec2(rect_right(scene->area) - 26, scene->area.y + 25)
                         : vec2(rect_centre(scene->area).x + 97 * scale + side / 2,
                                scene->area.y + 69 * scale + side / 2);
    if (ui_pause_button(ui, rect_around(pause, vec2(side, side))))
        return REQUEST_PAUSE;
    return view->is_deserted ? REQUEST_TITLE : REQUEST_NONE;
}
