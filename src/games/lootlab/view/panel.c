// The designer's panel, and the spawn position that can be dragged about the room.

#include "games/lootlab/view/view.h"

#include "ui/prompts.h"
#include "ui/widgets.h"

#include <stdio.h>

static const float BUTTON_HEIGHT = 28;
static const float GAP = 4;
static const float GRIP_SIZE = 40;
static const double SLOW_MOTION = 0.2;

static Rect next_row(Rect *area, float height) {
    Rect row = rect_cut_top(area, height);
    rect_cut_top(area, GAP);
    return row;
}

static bool button(LabView *view, Ui *ui, Rect row, int column, const char *key) {
    return ui_button(ui, rect_column(row, column, 4, GAP), word(view->desc.words, key));
}

static void time_buttons(LabView *view, Ui *ui, Rect row, Desk *desk) {
    if (button(view, ui, row, 0, "actions.drop")) {
        view->wants_drop = true;
        desk->steps += desk->speed == 0;
    }
    if (button(view, ui, row, 1, desk->speed == SLOW_MOTION ? "panel.normal" : "panel.slow"))
        desk->speed = desk->speed == SLOW_MOTION ? 1 : SLOW_MOTION;
    if (button(view, ui, row, 2, desk->speed == 0 ? "panel.run" : "panel.hold"))
        desk->speed = desk->speed == 0 ? 1 : 0;
    if (button(view, ui, row, 3, "panel.step")) {
        desk->speed = 0;
        desk->steps++;
    }
    // With time stopped there is no walking, and no tick in which to hand the keys over.
    view->has_keys |= desk->speed == 0;
}

static Request file_buttons(LabView *view, Ui *ui, Rect row) {
    static const struct {
        const char *label;
        Request request;
    } BUTTONS[] = {{"panel.save", REQUEST_SAVE_TUNING},
                   {"panel.reset", REQUEST_RESET_TUNING},
                   {"panel.restart", REQUEST_PLAY},
                   {"panel.menu", REQUEST_PAUSE}};
    Request request = REQUEST_NONE;
    for (int i = 0; i < COUNT_OF(BUTTONS); i++)
        request = button(view, ui, row, i, BUTTONS[i].label) ? BUTTONS[i].request : request;
    return request;
}

static void choosers(LabView *view, Ui *ui, Rect *area) {
    const char *kinds[LOOT_KIND_COUNT];
    const char *sources[PANEL_SOURCE_COUNT] = {word(view->desc.words, "names.test")};
    for (int i = 0; i < LOOT_KIND_COUNT; i++)
        kinds[i] = word_in(view->desc.words, "names", LAB_KIND_NAMES[KIND_TREASURE + i]);
    for (int i = 0; i < LOOT_SOURCE_COUNT; i++)
        sources[1 + i] = word_in(view->desc.words, "names", LAB_KIND_NAMES[KIND_CHEST + i]);
    ui_tabs(ui, next_row(area, BUTTON_HEIGHT), kinds, LOOT_KIND_COUNT, &view->kind);
    ui_tabs(ui, next_row(area, BUTTON_HEIGHT), sources, PANEL_SOURCE_COUNT, &view->source);
}

static Vec2 in_twentieths(Vec2 point, Vec2 least, Vec2 most) {
    return vec2((float)round_to_int(clamp(point.x, least.x, most.x) * 20) / 20,
                (float)round_to_int(clamp(point.y, least.y, most.y) * 20) / 20);
}

// The handle is on the floor, and a stem rises from it to where the pieces start. Keys and pads
// have the sliders instead, so it is no widget.
static void spawn_handle(LabView *view, const Scene *scene, Ui *ui, Rect room, LabTuning *tuning) {
    Vec2 home = lab_source_home(view, scene->current);
    LootDrop drop = lab_selected_drop(view, scene->current, tuning);
    Rect grip =
        rect_around(rect_point(room, drop.origin.x / ROOM_WIDTH, drop.origin.y / ROOM_HEIGHT),
                    vec2(GRIP_SIZE, GRIP_SIZE));
    view->dragging =
        ui->pointer_down && (ui->gesture.type == GESTURE_PRESS
                                 ? rect_contains(grip, ui->pointer) && ui->grabbed == NO_WIDGET
                                 : view->dragging);
    if (view->dragging && vec2_distance(ui->pointer, ui->pressed_at) > 0) {
        Vec2 tiles = vec2((ui->pointer.x - room.x) / room.width * ROOM_WIDTH,
                          (ui->pointer.y - room.y) / room.height * ROOM_HEIGHT);
        if (view->source == TEST_DROP)
            tuning->drop.position = in_twentieths(tiles, vec2(0, 0), vec2(ROOM_WIDTH, ROOM_HEIGHT));
        else
            tuning->loot.spawns[view->source - 1][view->kind].offset =
                in_twentieths(vec2_subtract(tiles, home), vec2(-LOOT_MAX_OFFSET, -LOOT_MAX_OFFSET),
                              vec2(LOOT_MAX_OFFSET, LOOT_MAX_OFFSET));
        drop = lab_selected_drop(view, scene->current, tuning);
    }

    Colour colour = colour_mix(LOOT_COLOURS[view->kind], WHITE,
                               view->dragging || rect_contains(grip, ui->pointer) ? 0.8f : 0.2f);
    Vec2 foot = project(drop.origin, 0);
    Vec2 top = project(drop.origin, drop.height);
    gfx_enter(ui->gfx, room, ROOM_SIZE);
    if (view->source > 1 + SOURCE_CHEST)
        sprite_draw(ui->gfx,
                    atlas_frame(&view->atlas, LAB_KIND_NAMES[KIND_CHEST + view->source - 1], 0),
                    project(home, 0), 1, 0, colour_glow(ARCADE_SKIN.line, 0.5f));
    gfx_fill(ui->gfx, (Rect){top.x - 0.6f, top.y, 1.2f, foot.y - top.y}, colour);
    sprite_draw(ui->gfx, atlas_frame(&view->atlas, "spark", 0), top, 0.5f, 0, colour);
    sprite_draw(ui->gfx, atlas_frame(&view->atlas, "handle", 0), foot, 0.9f, 0, colour);
    gfx_leave(ui->gfx);
}

static void draw_prompts(LabView *view, Ui *ui, Rect room) {
    const Bindings *bindings = view->desc.bindings;
    const Words *words = view->desc.words;
    if (ui->input->last_device == DEVICE_TOUCH)
        return;
    Phrase line;
    snprintf(
        line.text, sizeof line.text, "%s     %s     %s     %s",
        view->has_keys ? ""
                       : phrase(words, "prompts.move", prompt_for_moving(ui, bindings).text).text,
        view->has_keys
            ? ""
            : phrase(words, "prompts.strike", prompt_for_action(ui, bindings, ACTION_FIRE).text)
                  .text,
        phrase(words, "prompts.drop", prompt_for_action(ui, bindings, ACTION_DROP).text).text,
        phrase(words, view->has_keys ? "prompts.walk" : "prompts.panel",
               prompt_for_action(ui, bindings, ACTION_PANEL).text)
            .text);
    font_draw(ui->font, line.text, rect_point(room, 0.5f, 1 - 0.45f / ROOM_HEIGHT),
              (TextStyle){FACE_PLAIN, 9, WHITE, ALIGN_CENTRE, room.width - 16, .glow = LAB_INK});
}

Request lab_menus(void *self, const Scene *scene, Ui *ui, Desk *desk) {
    LabView *view = self;
    if (scene->phase == PHASE_TITLE)
        return REQUEST_PLAY;
    Layout layout = lab_layout(scene);
    ui_layer(ui, "lab");
    lab_update_forecast(view, scene);
    gfx_fill(ui->gfx, layout.panel, ARCADE_SKIN.ink);

    Rect area = rect_inset(layout.panel, 6);
    time_buttons(view, ui, next_row(&area, BUTTON_HEIGHT), desk);
    choosers(view, ui, &area);
    lab_draw_arc(view, scene, ui, next_row(&area, clamp(area.height * 0.22f, 52, 96)));
    Rect footer = rect_cut_bottom(&area, BUTTON_HEIGHT);
    rect_cut_bottom(&area, GAP + 2);
    rect_cut_right(&area, 6);
    lab_sliders(view, ui, ui_list_begin(ui, area, lab_sliders_height(view)), desk->tuning);
    ui_list_end(ui);
    Request request = file_buttons(view, ui, footer);

    spawn_handle(view, scene, ui, layout.room, desk->tuning);
    draw_prompts(view, ui, layout.room);
    if (ui_backed(ui))
        view->has_keys = false;
    return request;
}
