#include "ui/timeline.h"

#include "ui/score_board.h"

static const Colour DEATH_COLOUR = HEX(0xff5a6e);
static const float READING_WIDTH = 58;
static const float MARGIN = 8;

// Marks that fall within so many units of each other are drawn as one.
static const float KILL_SPACING = 4;
static const float DEATH_SPACING = 9;

enum { KEY_STEPS = 40, FULL_HEIGHT_KILLS = 8 };

static float share_of(TimelineDesc desc, int tick) {
    return clamp((float)tick / (float)max_int(desc.length, 1), 0, 1);
}

// A stroke above the rail, which is taller for more kills.
static void draw_kills(Ui *ui, Vec2 on_rail, int count) {
    float height = 4 + (float)min_int(count, FULL_HEIGHT_KILLS);
    gfx_fill(ui->gfx, (Rect){on_rail.x - 1, on_rail.y - 4 - height, 2, height}, ui->skin->gold);
}

// A cross below the rail.
static void draw_death(Ui *ui, Vec2 on_rail) {
    Rect stroke = rect_around(vec2(on_rail.x, on_rail.y + 10), vec2(11, 2.2f));
    gfx_box(ui->gfx, (Box){stroke, DEATH_COLOUR, .angle = PI / 4});
    gfx_box(ui->gfx, (Box){stroke, DEATH_COLOUR, .angle = -PI / 4});
}

static Vec2 place_of(Rect track, TimelineDesc desc, int bin) {
    return rect_point(track, share_of(desc, marks_tick_of(desc.marks, bin)), 0.5f);
}

static void draw_marks(Ui *ui, Rect track, TimelineDesc desc, Mark mark) {
    float spacing = mark == MARK_KILL ? KILL_SPACING : DEATH_SPACING;
    for (int bin = 0; bin < MARK_BINS;) {
        Vec2 place = place_of(track, desc, bin);
        int count = desc.marks->counts[bin++][mark];
        if (count == 0)
            continue;
        while (bin < MARK_BINS && place_of(track, desc, bin).x < place.x + spacing)
            count += desc.marks->counts[bin++][mark];
        if (mark == MARK_KILL)
            draw_kills(ui, place, count);
        else
            draw_death(ui, place);
    }
}

static void draw_track(Ui *ui, Rect track, TimelineDesc desc, int tick) {
    Rect rail = rect_around(rect_centre(track), vec2(track.width, 4));
    gfx_fill(ui->gfx, rail, colour_fade(ui->skin->line, 0.22f));
    rail.width *= share_of(desc, tick);
    gfx_fill(ui->gfx, rail, ui->skin->line);
    draw_marks(ui, track, desc, MARK_KILL);
    draw_marks(ui, track, desc, MARK_DEATH);
    Rect knob = rect_around(rect_point(track, share_of(desc, tick), 0.5f), vec2(12, 12));
    gfx_box(ui->gfx, (Box){knob, colour_glow(ui->skin->line, 0.8f), 6, true, .blur = 6});
    gfx_box(ui->gfx, (Box){knob, WHITE, 6, .round = true});
}

bool ui_timeline(Ui *ui, Rect area, TimelineDesc desc, int *tick) {
    WidgetState state = ui_widget(ui, area, desc.label);
    Rect track = rect_inset(area, MARGIN / 2);
    Rect elapsed = rect_cut_left(&track, READING_WIDTH);
    Rect total = rect_cut_right(&track, READING_WIDTH);
    int step = max_int(desc.length / KEY_STEPS, TICKS_PER_SECOND);
    if (state.held)
        *tick =
            round_to_int(clamp((ui->pointer.x - track.x) / track.width, 0, 1) * (float)desc.length);
    else if (state.focused)
        *tick += step * (ui_take(ui, GESTURE_RIGHT) ? 1 : -ui_take(ui, GESTURE_LEFT));
    *tick = clamp_int(*tick, 0, desc.length);

    ui_frame(ui, area, (WidgetState){.focused = state.focused});
    draw_track(ui, track, desc, *tick);
    ui_label(ui, rect_inset(elapsed, MARGIN * 0.75f), duration_text(*tick).text, 0, WHITE);
    ui_label(ui, rect_inset(total, MARGIN * 0.75f), duration_text(desc.length).text, ALIGN_RIGHT,
             ui->skin->quiet);
    return state.held;
}
