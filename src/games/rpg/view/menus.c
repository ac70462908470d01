// How the page's controls answer, and the prompts under the field.

#include "games/rpg/view/view.h"

#include "ui/prompts.h"

static const Colour KEY_CAP = HEX(0x565866);

static const struct {
    const char *name;
    Request request;
} LINKS[] = {
    {"about.credits", REQUEST_CREDITS},
    {"about.controls", REQUEST_CONTROLS},
    {"about.scores", REQUEST_SCORES},
    {"about.options", REQUEST_OPTIONS},
};

// The page in the menus' units.
typedef struct {
    RpgView *view;
    const Scene *scene;
    Ui *ui;
    const Layout *layout;
    Rect area;
} Page;

const char *rpg_box_name(const RpgView *view, PageBox box) {
    return word_in(view->desc.words, "actions",
                   view->desc.bindings->rows[COMMON_ACTION_COUNT + box].action);
}

const char *rpg_button_name(const RpgView *view, const Scene *scene) {
    bool again = view->has_ended || scene->phase == PHASE_OVER;
    return word(view->desc.words, again ? "page.replay" : "page.start");
}

const char *rpg_link_name(const RpgView *view, int link) {
    return word(view->desc.words, LINKS[link].name);
}

static Rect on_screen(Page page, Rect part) {
    float scale = page.area.width / page.layout->size.x;
    return (Rect){page.area.x + part.x * scale, page.area.y + part.y * scale, part.width * scale,
                  part.height * scale};
}

static WidgetState control(Page page, Rect part, const char *label, bool marked) {
    Rect area = on_screen(page, part);
    WidgetState state = ui_widget(page.ui, area, label);
    if (state.focused && marked)
        gfx_box(page.ui->gfx, (Box){area, MINT, 6, true, .outline = 1.6f});
    return state;
}

static Request about_links(Page page) {
    Request request = REQUEST_NONE;
    page.view->hovered_link = NO_WIDGET;
    for (int i = 0; i < rpg_link_count(page.layout); i++) {
        WidgetState state = control(page, rpg_link_area(page.view, page.layout, i),
                                    rpg_link_name(page.view, i), rpg_link_count(page.layout) == 1);
        page.view->hovered_link = state.focused ? i : page.view->hovered_link;
        request = state.chosen ? LINKS[i].request : request;
    }
    page.view->about_hovered =
        page.view->hovered_link != NO_WIDGET ||
        rect_contains(on_screen(page, rpg_about_area(page.view, page.layout)), page.ui->pointer);
    return request;
}

// Pauses during play, and otherwise leaves.
static Request corner_button(Page page) {
    bool playing = page.scene->phase == PHASE_PLAYING;
    const char *label = word(page.view->desc.words, playing ? "actions.pause" : "page.leave");
    Rect corner = page.layout->corner;
    gfx_enter(page.ui->gfx, page.area, page.layout->size);
    rpg_draw_plate(page.view, corner, SLATE, 8);
    for (int side = -1; side <= 1 && playing; side += 2)
        gfx_fill(
            page.ui->gfx,
            rect_around(vec2_advance(rect_centre(corner), vec2(5, 0), (float)side), vec2(5, 18)),
            LIME);
    if (!playing)
        rpg_write(page.view, "X", rect_centre(corner),
                  (Lettering){3, LIME, ALIGN_CENTRE, .bold = true});
    gfx_leave(page.ui->gfx);
    if (!control(page, corner, label, true).chosen && (playing || !ui_backed(page.ui)))
        return REQUEST_NONE;
    return playing ? REQUEST_PAUSE : REQUEST_LEAVE;
}

static void draw_hint(RpgView *view, Rect *row, const char *keys, const char *meaning) {
    Lettering style = {2, CREAM, .align = ALIGN_CENTRE};
    Rect cap = rect_cut_left(row, min_float(rpg_text_width(view, keys, style) + 36, 250));
    style.max_width = cap.width - 16;
    rpg_draw_plate(view, cap, KEY_CAP, 6);
    rpg_write(view, keys, rect_centre(cap), style);
    rect_cut_left(row, 14);
    rpg_write(view, word(view->desc.words, meaning), rect_point(*row, 0, 0.5f),
              (Lettering){.scale = 2, LIME});
}

static void draw_hints(Page page) {
    const Bindings *bindings = page.view->desc.bindings;
    Rect move = rect_inset(page.layout->hints, 2);
    Rect attack = rect_cut_right(&move, move.width * 0.46f);
    rect_cut_left(&move, 130);
    gfx_enter(page.ui->gfx, page.area, page.layout->size);
    draw_hint(page.view, &move, prompt_for_moving(page.ui, bindings).text, "page.move");
    draw_hint(page.view, &attack, prompt_for_action(page.ui, bindings, ACTION_FIRE).text,
              "actions.fire");
    gfx_leave(page.ui->gfx);
}

Request rpg_menus(void *self, const Scene *scene, Ui *ui, Desk *desk) {
    (void)desk;
    const Layout *layout = rpg_layout(scene->area);
    Page page = {self, scene, ui, layout, rect_fit(scene->area, layout->size)};
    static const char *const LAYERS[] = {"rpg title", "rpg playing", "rpg over"};
    ui_layer(ui, LAYERS[scene->phase]);
    if (layout->hints.width > 0)
        draw_hints(page);

    Request from_corner = corner_button(page);
    static const PageBox ORDER[] = {BOX_INVINCIBLE, BOX_EFFECTS, BOX_CONTINUOUS, BOX_MUSIC};
    for (int i = 0; i < COUNT_OF(ORDER); i++) {
        if (control(page, rpg_box_area(layout, ORDER[i]), rpg_box_name(self, ORDER[i]), true)
                .chosen)
            rpg_flip(self, scene, ORDER[i]);
    }
    ui_prefer_next(ui);
    bool pressed = control(page, layout->button, rpg_button_name(self, scene), true).chosen;
    Request from_about = about_links(page);

    // A hand that is still swinging must not skip the ending, nor a slip of the mouse end a run.
    if (pressed && scene->phase == PHASE_PLAYING)
        return REQUEST_PAUSE;
    if (pressed && (scene->phase == PHASE_TITLE || scene->phase_seconds > ENDING_DELAY))
        return REQUEST_PLAY;
    return from_corner != REQUEST_NONE ? from_corner : from_about;
}
