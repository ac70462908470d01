// The sea, ponds, ice and lava.
//
// Bands that follow a shore are strokes of its outline, the widest first. A dashed stroke under a
// slightly narrower one leaves a broken line.

#include "painters.h"
#include "scatter.h"

#define WAVE(colour) PATH("M-26 0q7 8 17-3q9 11 18 0q10 11 17 3", STROKE(colour, 3.5))

static void paint_band(Easel *easel, int drop, const char *style) {
    for (int id = 0; id < easel->plan->outline_count; id++) {
        Shape shape = shape_of(easel->plan, id);
        if (shape.ground == GROUND_SEA)
            easel_shape(easel, &shape, drop, style);
    }
}

void paint_sea(Easel *easel) {
    fputs("<rect width='100%' height='100%' fill='#2f8fd8'/>\n", easel->out);
    paint_band(easel, COAST_HEIGHT / 2, STROKE("#389ce0", 216));
    paint_band(easel, COAST_HEIGHT / 2, STROKE("#94e4f8", 140) DASHED("90 120 30 70 140 160"));
    paint_band(easel, COAST_HEIGHT / 2, STROKE("#5cccec", 130));
    paint_band(easel, 0, STROKE("#fff", 24));
    paint_band(easel, COAST_HEIGHT, STROKE("#fff", 24));
    scatter_at_sea(easel, (Mark){WAVE("#68c0f0"), 200, 0});
}

void paint_water(Easel *easel, const Shape *shape) {
    enum { BANK = 18 };
    static const Mark MARKS[] = {
        {WAVE("#c8f4ff"), 95, 0},
        {PATH("M0 0L15-4A16 10 0 1 0 15 4Z", FILL("#84cc54") STROKE("#1c6450", 2.4)), 130, 0},
        {0}};
    easel_shape(easel, shape, 0, FILL("#9c5e3a") STROKE("#d8b870", 26));
    easel_clip(easel, shape, 0);
    easel_shape(easel, shape, 0, FILL("#9c5e3a"));
    easel_clip(easel, shape, BANK);
    easel_shape(easel, shape, BANK, FILL("#2f8fd8") STROKE("#52c4ec", 56));
    easel_shape(easel, shape, BANK, STROKE("#e4fcff", 10));
    scatter_marks(easel, shape, MARKS);
    easel_unclip(easel);
    easel_unclip(easel);
    easel_shape(easel, shape, 0, STROKE(INK, 4));
}

// Ice is pale and has no ink round it, so that nobody takes it for water.
void paint_ice(Easel *easel, const Shape *shape) {
    static const Mark MARKS[] = {
        {PATH("M-26 20l34-40M-6 20l22-26", STROKE("#fff", 5) FAINT(.8)), 125, 0},
        {PATH("M-34 4l22-9l18 10l28-12m-28 12l6 15", STROKE("#84c8ec", 2.6)), 190, 0},
        {PATH("M0-11Q1-1 11 0Q1 1 0 11Q-1 1-11 0Q-1-1 0-11Z", FILL("#fff")), 160, 0},
        {0}};
    easel_shape(easel, shape, 0, STROKE("#fff", 18));
    easel_shape(easel, shape, 0, FILL("#78b4e8"));
    easel_clip(easel, shape, 0);
    easel_shape(easel, shape, 8, FILL("#a4e4f8"));
    scatter_blotches(easel, shape, 170, FILL("#bceefc"));
    scatter_marks(easel, shape, MARKS);
    easel_unclip(easel);
    easel_shape(easel, shape, 0, STROKE("#78b4e8", 2.5));
}

void paint_lava(Easel *easel, const Shape *shape) {
    static const Mark MARKS[] = {
        {PATH("M-15 0q3-9 16-7q14-1 15 7q-6 8-17 7q-12 0-14-7Z", FILL("#5c2c44") STROKE(INK, 2.5)),
         150, 0},
        {OVAL(0, 0, 7, 5, FILL("#ffe468") STROKE("#ff6428", 2.5)), 140, 0},
        {0}};
    easel_shape(easel, shape, 0, STROKE("#ff5a2c", 64) FAINT(.22));
    easel_clip(easel, shape, 0);
    easel_shape(easel, shape, 0, FILL("#8c2438"));
    easel_clip(easel, shape, 13);
    easel_shape(easel, shape, 6, FILL("#ffa030") STROKE("#ffe468", 108) DASHED("70 60 24 80"));
    scatter_blotches(easel, shape, 110, FILL("#ffc448"));
    easel_shape(easel, shape, 6, STROKE("#ffa030", 94));
    easel_shape(easel, shape, 6, STROKE("#ff6428", 62));
    scatter_marks(easel, shape, MARKS);
    easel_unclip(easel);
    easel_shape(easel, shape, 0, STROKE("#8c2438", 12));
    easel_unclip(easel);
    easel_shape(easel, shape, 0, STROKE(INK, 3.5));
}

// The crater is a sprite. The scorched ground round it is as wide as an eruption.
void paint_vent(Easel *easel, Vec2 at) {
    easel_ellipse(easel, at, vec2(90, 90), FILL(INK) FAINT(.3));
    easel_stamp(easel, at, 1,
                PATH("M-36-16l-18-16l-20 1M32-22l14-20l20-6M44 12l18 14l18-3M-4 28l-8 24l10 24"
                     "M-32 20l-20 18l-6 18M-4-30l-6-24l8-22M24 26l16 28l14 6",
                     STROKE("#d8483c", 3.5)));
}
