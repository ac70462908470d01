#include "ui/widgets.h"

static const float CORNER = 8;
static const float PADDING = 12;
static const float LABEL_SIZE = 11.5f;
static const float CARTOON_WEIGHT = 0.11f;
static const float MODAL_TITLE_HEIGHT = 46;
static const float MODAL_PADDING = 16;

Rect ui_row(Rect *area) {
    Rect row = rect_cut_top(area, ROW_HEIGHT);
    rect_cut_top(area, ROW_GAP);
    return row;
}

void ui_label(Ui *ui, Rect area, const char *text, float align, Colour colour) {
    float size = min_float(max_float(LABEL_SIZE, area.height * 0.29f), area.height * 0.55f);
    font_draw(ui->font, text, rect_point(area, align, 0.5f),
              (TextStyle){.face = ui->skin->label,
                          .size = size,
                          .colour = colour,
                          .align = align,
                          .max_width = area.width,
                          .weight = ui->skin->is_cartoon ? CARTOON_WEIGHT : 0,
                          .stretch = 0.4f * ui->skin->stretch});
}

static TextStyle note_style(const Ui *ui) {
    return (TextStyle){FACE_PLAIN, .size = 9.5f, .colour = ui->skin->text, .align = ALIGN_CENTRE};
}

float ui_note_height(const Ui *ui, const char *text, float width) {
    return font_wrapped_height(ui->font, text, width, note_style(ui));
}

void ui_note(Ui *ui, Rect *area, const char *text) {
    Rect part = rect_cut_top(area, ui_note_height(ui, text, area->width));
    font_draw_wrapped(ui->font, text, part, note_style(ui));
}

static void draw_slab(Ui *ui, Rect area, float corner, Colour fill, Colour line) {
    Rect shadow = {area.x - 2, area.y - 2, area.width + 4, area.height + 6};
    gfx_box(ui->gfx, (Box){shadow, ui->skin->ink, corner + 2, .round = true});
    gfx_box(ui->gfx, (Box){area, fill, corner, .round = true});
    gfx_box(ui->gfx, (Box){rect_inset(area, 1.2f), line, corner - 1, true, .outline = 2.4f});
}

void ui_panel(Ui *ui, Rect area, Colour line) {
    float corner = min_float(2 * CORNER, area.height / 4);
    if (ui->skin->is_cartoon) {
        draw_slab(ui, area, corner, ui->skin->panel, colour_fade(line, 0.4f));
        return;
    }
    gfx_box(ui->gfx, (Box){area, colour_glow(line, 0.3f), corner, .outline = 2, .blur = 12});
    gfx_box(ui->gfx, (Box){area, colour_fade(ui->skin->panel, 0.96f), .corner = corner});
    gfx_box(ui->gfx, (Box){area, line, corner, .outline = 1.5f});
}

void ui_frame(Ui *ui, Rect area, WidgetState state) {
    Colour fill =
        colour_mix(ui->skin->fill, ui->skin->is_cartoon ? ui->skin->line : ui->skin->focus,
                   state.held      ? 0.5f
                   : state.focused ? 0.25f
                                   : 0);
    Colour line = state.focused ? colour_mix(ui->skin->focus, WHITE, 0.35f)
                                : colour_fade(ui->skin->line, 0.5f);
    if (ui->skin->is_cartoon) {
        draw_slab(ui, area, 1.4f * CORNER, fill, state.focused ? ui->skin->focus : line);
        return;
    }
    if (state.focused)
        gfx_box(ui->gfx,
                (Box){area, colour_glow(ui->skin->focus, 0.8f), CORNER, .outline = 2, .blur = 8});
    gfx_box(ui->gfx, (Box){area, colour_fade(fill, 0.9f), .corner = CORNER});
    gfx_box(ui->gfx, (Box){area, line, CORNER, .outline = state.focused ? 2.2f : 1});
}

void ui_chevron(Ui *ui, Vec2 tip, float angle, Colour colour) {
    for (int side = -1; side <= 1; side += 2) {
        float slope = angle + (float)side * PI / 4;
        Rect stroke = rect_around(vec2_advance(tip, vec2_from_angle(slope), -4), vec2(10, 2));
        gfx_box(ui->gfx, (Box){stroke, colour, .angle = slope});
    }
}

static Rect padded(Rect area) {
    return (Rect){area.x + PADDING, area.y, area.width - 2 * PADDING, area.height};
}

static Colour text_colour(const Ui *ui, WidgetState state) {
    return state.focused ? WHITE : ui->skin->text;
}

bool ui_button(Ui *ui, Rect area, const char *label) {
    WidgetState state = ui_widget(ui, area, label);
    ui_frame(ui, area, state);
    ui_label(ui, padded(area), label, ALIGN_CENTRE, text_colour(ui, state));
    if (state.chosen)
        ui_sound(ui, "accept");
    return state.chosen;
}

bool ui_pause_button(Ui *ui, Rect area) {
    // However small it is drawn, it is large enough for a finger.
    float spare = max_float(ROW_HEIGHT - area.height, 0) / 2;
    WidgetState state = ui_widget(ui, rect_inset(area, -spare), word(ui->words, "actions.pause"));
    Colour colour = state.held ? ui->skin->focus : colour_fade(ui->skin->line, 0.75f);
    gfx_box(ui->gfx, (Box){area, ui->skin->ink, .corner = area.height / 5});
    gfx_box(ui->gfx, (Box){area, colour, area.height / 5, .outline = 1});
    Vec2 bar = vec2(area.width * 0.11f, area.height * 0.42f);
    gfx_box(ui->gfx, (Box){rect_around(rect_point(area, 0.38f, 0.5f), bar), .colour = colour});
    gfx_box(ui->gfx, (Box){rect_around(rect_point(area, 0.62f, 0.5f), bar), .colour = colour});
    return state.chosen;
}

// The row is one widget, so that up and down pass through it and left and right choose.
bool ui_tabs(Ui *ui, Rect area, const char *const *labels, int count, int *selected) {
    WidgetState state = ui_widget(ui, area, labels[0]);
    int before = *selected;
    if (state.held)
        *selected =
            clamp_int((int)((ui->pointer.x - area.x) / area.width * (float)count), 0, count - 1);
    else if (state.focused && (state.chosen || ui_take(ui, GESTURE_RIGHT)))
        *selected = wrap_int(*selected + 1, count);
    else if (state.focused && ui_take(ui, GESTURE_LEFT))
        *selected = wrap_int(*selected - 1, count);

    // All shrink alike, to fit the longest.
    TextStyle style = {ui->skin->label, LABEL_SIZE, .align = ALIGN_CENTRE};
    float room = rect_column(area, 0, count, ROW_GAP / 2).width - ROW_GAP;
    for (int i = 0; i < count; i++)
        style.size *= min_float(room / font_width(ui->font, labels[i], style), 1);
    for (int i = 0; i < count; i++) {
        Rect tab = rect_column(area, i, count, ROW_GAP / 2);
        bool current = i == *selected;
        if (current)
            ui_frame(ui, tab, (WidgetState){.focused = state.focused});
        style.colour = current ? WHITE : ui->skin->quiet;
        font_draw(ui->font, labels[i], rect_centre(tab), style);
    }
    if (*selected != before)
        ui_sound(ui, "move");
    return *selected != before;
}

bool ui_checkbox(Ui *ui, Rect area, const char *label, bool *value) {
    WidgetState state = ui_widget(ui, area, label);
    if (state.chosen) {
        *value = !*value;
        ui_sound(ui, "accept");
    }
    ui_frame(ui, area, state);
    Rect inside = padded(area);
    Rect box = rect_around(rect_centre(rect_cut_right(&inside, 20)), vec2(20, 20));
    gfx_box(ui->gfx, (Box){box, ui->skin->line, 4, .outline = 1.5f});
    if (*value)
        gfx_box(ui->gfx, (Box){rect_inset(box, 4), ui->skin->line, .corner = 2});
    rect_cut_right(&inside, PADDING);
    ui_label(ui, inside, label, 0, text_colour(ui, state));
    return state.chosen;
}

static void draw_track(Ui *ui, Rect track, float share) {
    Rect rail = rect_around(rect_centre(track), vec2(track.width, 4));
    gfx_box(ui->gfx, (Box){rail, .colour = colour_fade(ui->skin->line, 0.22f)});
    rail.width *= share;
    gfx_box(ui->gfx, (Box){rail, .colour = ui->skin->line});
    gfx_box(ui->gfx, (Box){rect_around(rect_point(track, share, 0.5f),
                                       vec2(9, min_float(track.height * 0.65f, 20))),
                           WHITE, .corner = 2.5f});
}

typedef struct {
    Rect label, track, reading;
} SliderParts;

static SliderParts slider_parts(Rect area, SliderDesc desc) {
    SliderParts parts = {.track = padded(area)};
    if (desc.stacked) {
        parts.label = rect_cut_top(&parts.track, area.height / 2);
        parts.label.y += 3;
        parts.label.height -= 3;
        parts.reading = rect_cut_right(&parts.label, parts.label.width * 0.42f);
        return parts;
    }
    float usual_width = min_float(parts.track.width * 0.36f, 190);
    parts.label =
        rect_cut_left(&parts.track, desc.label_width > 0 ? desc.label_width : usual_width);
    parts.reading = rect_cut_right(&parts.track, 46);
    rect_cut_left(&parts.track, PADDING);
    rect_cut_right(&parts.track, PADDING);
    return parts;
}

bool ui_slider(Ui *ui, Rect area, SliderDesc desc, float *value) {
    WidgetState state = ui_widget(ui, area, desc.label);
    SliderParts parts = slider_parts(area, desc);
    Rect track = parts.track;

    float steps = (desc.most - desc.least) / desc.step;
    float before = floorf((*value - desc.least) / desc.step + 0.5f);
    float notch = before;
    if (state.held && rect_contains(rect_inset(track, -PADDING), ui->pressed_at))
        notch = floorf((ui->pointer.x - track.x) / track.width * steps + 0.5f);
    else if (state.focused)
        notch += (float)(ui_take(ui, GESTURE_RIGHT) ? 1 : -ui_take(ui, GESTURE_LEFT));
    notch = clamp(notch, 0, ceilf(steps - 0.001f));
    if (notch != before) {
        *value = min_float(desc.least + notch * desc.step, desc.most);
        ui_sound(ui, "adjust");
    }

    ui_frame(ui, area, state);
    draw_track(ui, track, (*value - desc.least) / max_float(desc.most - desc.least, desc.step));
    ui_label(ui, parts.label, desc.label, 0, text_colour(ui, state));
    ui_label(ui, parts.reading, desc.reading, ALIGN_RIGHT,
             desc.stacked ? ui->skin->gold : text_colour(ui, state));
    return notch != before;
}

Rect ui_modal(Ui *ui, const char *name, const char *title, Vec2 size) {
    ui_layer(ui, name);
    Rect room = rect_inset(ui->screen, ROW_GAP);
    size = vec2(min_float(size.x + 2 * MODAL_PADDING, room.width),
                min_float(size.y + MODAL_TITLE_HEIGHT + MODAL_PADDING, room.height));
    Rect panel = rect_around(rect_centre(room), size);
    gfx_fill(ui->gfx, ui->screen, colour_fade(ui->skin->ink, 0.6f));
    ui_panel(ui, panel, ui->skin->line);

    Rect heading = rect_cut_top(&panel, MODAL_TITLE_HEIGHT);
    font_draw(ui->font, title, rect_centre(heading),
              (TextStyle){.face = ui->skin->label,
                          .size = 18,
                          .colour = colour_mix(ui->skin->focus, WHITE, 0.7f),
                          .align = ALIGN_CENTRE,
                          .max_width = heading.width - 2 * MODAL_PADDING,
                          .slant = ui->skin->slant,
                          .stretch = ui->skin->stretch,
                          .weight = ui->skin->is_cartoon ? CARTOON_WEIGHT : 0,
                          .glow = colour_glow(ui->skin->focus, ui->skin->is_cartoon ? 0 : 1)});
    return (Rect){panel.x + MODAL_PADDING, panel.y, panel.width - 2 * MODAL_PADDING,
                  panel.height - MODAL_PADDING};
}

float ui_modal_width(const Ui *ui, float wanted) {
    return min_float(wanted, ui->screen.width - 2 * (ROW_GAP + MODAL_PADDING));
}
