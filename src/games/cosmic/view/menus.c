// The Play screen, the pause button and the game-over modal.

#include "games/cosmic/view/view.h"

#include "ui/prompts.h"
#include "ui/widgets.h"

#include <stdio.h>

// Long enough to see the wreck, and to let go of the fire button.
static const double MODAL_DELAY = 1.4;

static const float RESULT_HEIGHT = 200;

typedef struct {
    const char *label;
    Request request;
} Choice;

// Side by side, or one above the other.
static Request offer(Ui *ui, const Words *words, Rect area, const Choice choices[3], bool stacked) {
    Request request = REQUEST_NONE;
    for (int i = 0; i < 3; i++) {
        Rect button = stacked ? ui_row(&area) : rect_column(area, i, 3, ROW_GAP);
        if (ui_button(ui, button, word(words, choices[i].label)))
            request = choices[i].request;
    }
    return request;
}

static void draw_legend(CosmicView *view, Ui *ui, Rect area, int columns) {
    for (int i = 0; i < 4; i++) {
        Kind kind = (Kind)(KIND_HEALTH + i);
        int row = i / columns;
        Rect cell = rect_column(area, i % columns, columns, ROW_GAP);
        cell.y += (float)row * area.height;
        sprite_draw(ui->gfx, view->art.kinds[kind], rect_centre(rect_cut_left(&cell, 32)), 0.85f, 0,
                    WHITE);
        font_draw(ui->font, word_in(view->desc.words, "power_ups", COSMIC_KIND_NAMES[kind]),
                  rect_point(cell, 0, 0.5f),
                  (TextStyle){.size = 8.5f,
                              .colour = colour_mix(cosmic_kind_colour(kind), WHITE, 0.5f),
                              .max_width = cell.width});
    }
}

static void draw_prompts(const Words *words, Ui *ui, Rect area, const Bindings *bindings) {
    Phrase line;
    snprintf(line.text, sizeof line.text, "%s      %s",
             phrase(words, "title.move", prompt_for_moving(ui, bindings).text).text,
             phrase(words, "title.fire", prompt_for_action(ui, bindings, ACTION_FIRE).text).text);
    ui_label(ui, area, line.text, ALIGN_CENTRE, ARCADE_SKIN.text);
}

static Request title_menu(CosmicView *view, Ui *ui, Rect area, const ScoreTable *table) {
    static const Choice CHOICES[] = {{"title.scores", REQUEST_SCORES},
                                     {"title.options", REQUEST_OPTIONS},
                                     {"title.leave", REQUEST_LEAVE}};
    const Words *words = view->desc.words;
    Layout layout = cosmic_layout(area);
    ui_layer(ui, "cosmic title");
    Vec2 centre = rect_centre(layout.field);
    Rect play = rect_around(centre, vec2(170, 58));
    ui_prefer_next(ui);
    Request request = ui_button(ui, play, word(words, "title.play")) ? REQUEST_PLAY : REQUEST_NONE;
    if (table->count > 0)
        ui_label(ui, rect_around(vec2(centre.x, play.y - 26), vec2(300, 24)),
                 phrase_number(words, "title.best", table->entries[0].score).text, ALIGN_CENTRE,
                 YELLOW);
    draw_prompts(words, ui, rect_around(vec2(centre.x, rect_bottom(play) + 24), vec2(350, 19)),
                 view->desc.bindings);

    // Below the field where there is room, and otherwise on it.
    float row_y = min_float(rect_bottom(layout.field) + 32, rect_bottom(area) - 34);
    Request other =
        offer(ui, words, rect_around(vec2(centre.x, row_y), vec2(354, 36)), CHOICES, false);
    Vec2 legend =
        layout.upright ? vec2(300, 34) : vec2(min_float(layout.field.width - 20, 560), 30);
    float legend_y = layout.hud.y + 30;
    draw_legend(view, ui, rect_around(vec2(centre.x, legend_y), legend), layout.upright ? 2 : 4);
    if (ui_backed(ui))
        return REQUEST_LEAVE;
    return request != REQUEST_NONE ? request : other;
}

static void show_result(const Words *words, Ui *ui, Rect area, int score, Standing *standing) {
    bool ranked = standing->rank != NO_RANK;
    rect_cut_top(&area, (area.height - (ranked ? RESULT_HEIGHT : 120)) / 2);
    ui_label(ui, rect_cut_top(&area, 24), word(words, "over.score"), ALIGN_CENTRE, CYAN);
    font_draw(ui->font, phrase_of_number(score).text, rect_centre(rect_cut_top(&area, 60)),
              (TextStyle){.size = 38,
                          .colour = WHITE,
                          .align = ALIGN_CENTRE,
                          .max_width = area.width,
                          .weight = 0.055f,
                          .glow = colour_glow(CYAN, 0.5f)});
    if (!ranked) {
        ui_note(ui, &area, standing->unranked ? standing->unranked : word(words, "over.unplaced"));
        return;
    }
    const char *line = standing->rank == 0 ? "over.best" : "over.placed";
    ui_label(ui, rect_cut_top(&area, 24), phrase_number(words, line, standing->rank + 1).text,
             ALIGN_CENTRE, YELLOW);
    ui_text_field(ui, rect_around(rect_centre(rect_cut_top(&area, 90)), vec2(156, 82)),
                  standing->initials, INITIALS_LENGTH);
}

static Request game_over_menu(CosmicView *view, Ui *ui, int score, Standing *standing) {
    static const Choice CHOICES[] = {{"over.retry", REQUEST_PLAY},
                                     {"over.restart", REQUEST_TITLE},
                                     {"over.watch", REQUEST_WATCH}};
    const Words *words = view->desc.words;
    bool wide = ui_is_wide(ui);
    float buttons_height = wide ? ROW_HEIGHT : 3 * ROW_HEIGHT + 2 * ROW_GAP;
    float height = SCORE_BOARD_HEIGHT + 12 + buttons_height + (wide ? 0 : RESULT_HEIGHT);
    Rect room =
        ui_modal(ui, "cosmic game over", word(words, "over.title"), vec2(wide ? 560 : 330, height));
    if (ui->layer->focus == NO_WIDGET && standing->rank == 0)
        speaker_play(view->desc.speaker, view->desc.sounds, "high_score", (Playing){0});

    Rect buttons = rect_cut_bottom(&room, buttons_height);
    rect_cut_bottom(&room, 12);
    Rect result = wide ? rect_cut_left(&room, room.width / 2) : rect_cut_top(&room, RESULT_HEIGHT);
    show_result(words, ui, rect_inset(result, wide ? ROW_GAP : 0), score, standing);
    draw_score_board(ui, room, standing->table, standing->rank);
    ui_prefer_next(ui);
    Request request = offer(ui, words, buttons, CHOICES, !wide);
    return ui_backed(ui) ? REQUEST_TITLE : request;
}

Request cosmic_menus(void *self, const Scene *scene, Ui *ui, Desk *desk) {
    const Cosmic *world = scene->current;
    Layout layout = cosmic_layout(scene->area);
    if (scene->phase == PHASE_TITLE)
        return title_menu(self, ui, scene->area, desk->standing.table);
    if (scene->phase == PHASE_OVER)
        return scene->phase_seconds < MODAL_DELAY
                   ? REQUEST_NONE
                   : game_over_menu(self, ui, world->score, &desk->standing);
    ui_layer(ui, "cosmic playing");
    Rect corner = rect_cut_right(&layout.title, layout.title.height);
    return ui_pause_button(ui, rect_inset(corner, corner.height * 0.22f)) ? REQUEST_PAUSE
                                                                          : REQUEST_NONE;
}
