// The four lands, and the trails through them.

#include "painters.h"
#include "scatter.h"

enum { LIP = 10, BLOTCH_SPACING = 290 };

#define TUFT(colour) PATH("M-7 0L-11-10L-3-4L0-14L3-4L11-11L7 0Z", FILL(colour))
#define FLOWER(colour)                  \
    OVAL(1, 5, 6, 2.5, FILL("#4a9c48")) \
    OVAL(0, 0, 5.5, 4.8, FILL(colour)) OVAL(0, 0, 2, 2, FILL("#f08830"))
#define CRACK(data) PATH(data, STROKE("#ff5a2c", 9) FAINT(.3)) PATH(data, STROKE("#ff9a3c", 2.8))
#define FOOTPRINTS(data) PATH(data, STROKE("#b4ccf0", 7))
#define DRIFT(shade, crest) PATH(shade, FILL("#bcd2f6")) PATH(crest, FILL("#fff"))
#define DUNE(lee, crest) PATH(lee, FILL("#e4a85c")) PATH(crest, STROKE("#fce4a8", 5))
#define LOWERED(shape) "<g transform='translate(0 5)'>" shape "</g>"
#define SLABS(data) LOWERED(PATH(data, FILL("#382848"))) PATH(data, FILL("#705c80"))

typedef struct {
    const char *base, *lip, *rim, *light, *dark;
    Mark marks[10];
} Land;

static const Land FOREST = {
    FILL("#72c050"),
    FILL("#388448") STROKE(INK, 3),
    STROKE("#388448", 2.5),
    FILL("#84cc54"),
    FILL("#62b44c"),
    {{PATH("M-70 8l4-20l9 11l7-22l10 17l9-20l8 19l12-24l7 23l11-17l6 19l13-13l1 17l13-8l-4 18"
           "Q0 26-70 8Z",
           FILL("#56a848")),
      330, 0},
     {TUFT("#4a9c48"), 155, 0},
     {TUFT("#4a9c48"), 260, 2},
     {TUFT("#a4e068"), 200, 0},
     {FLOWER("#fff"), 430, 4},
     {FLOWER("#ffe060"), 460, 4},
     {FLOWER("#ffb0d0"), 520, 3}},
};

static const Land DESERT = {
    FILL("#f4c672"),
    NULL,
    STROKE("#f9d689", 2.5),
    FILL("#f9d689"),
    FILL("#eeb866"),
    {{DUNE("M-120 22Q-60 14-22-14Q30-30 124 14Q60 4 26 20Q-30 38-120 22Z",
           "M-120 22Q-60 14-22-14Q30-30 124 14"),
      400, 0},
     {PATH("M-28 2q14-8 28-2t28-2", STROKE("#dda058", 3)), 225, 0},
     {PATH("M-44-6q16-9 32-2t32-2M-16 10q14-8 28-2t28-2", STROKE("#dda058", 3)), 340, 0},
     {OVAL(0, 0, 3.4, 2.2, FILL("#cc8c50")), 280, 2},
     {OVAL(1, 2, 8, 5, FILL("#cc8c50")) OVAL(0, 0, 6.5, 4, FILL("#fce4a8")), 360, 0}},
};

static const Land SNOW = {
    FILL("#ecf4ff"),
    FILL("#aac4ee") STROKE(INK, 3),
    STROKE("#aac4ee", 2.5),
    FILL("#fff"),
    FILL("#d0e0fa"),
    {{DRIFT("M-112 12Q-70-26-20-12Q40-40 116 10Q70 34 10 26Q-50 38-112 12Z",
            "M-112 10Q-72-32-20-18Q36-46 96-6Q54 12 14 2Q-40 22-112 10Z"),
      380, 0},
     {OVAL(3, 5, 22, 7, FILL("#bcd2f6")) PATH("M-16 5l4-13l13-5l12 7l4 11Z", FILL("#8c98c4"))
          PATH("M-14-4l2-6l13-5l13 8l-9 4l-8-3Z", FILL("#fff")),
      330, 1},
     {OVAL(2, 1, 15, 4, FILL("#bcd2f6"))
          PATH("M-5 0l-7-14M0 0v-20M5 0l8-15", STROKE("#5c94a4", 3.5)),
      310, 1},
     {PATH("M-46 6Q-28-14-6-4Q16-20 48 6Q0 16-46 6Z", FILL("#c8dcf8"))
          PATH("M-46 4Q-28-16-6-6Q14-21 36-3Q0 8-46 4Z", FILL("#fff")),
      300, 0},
     {FOOTPRINTS("M-54 26h5M-32 28h5M-22 8h5M0 10h5M10-10h5M32-8h5M42-28h5"), 560, 0},
     {FOOTPRINTS("M-60-22h5M-44-4h5M-22-12h5M-6 6h5M16-2h5M32 16h5"), 640, 0},
     {OVAL(0, 0, 3.5, 2.4, FILL("#b4ccf0")), 300, 2}},
};

static const Land BASALT = {
    FILL("#584666"),
    FILL("#382848") STROKE(INK, 3),
    STROKE("#382848", 2.5),
    FILL("#64506e"),
    FILL("#4c3c5c"),
    {{SLABS("M-66-4l14-14h26l10 14l-13 13h-26ZM-12-12l12-13h28l10 13l-12 13h-27Z"
            "M-22 16l11-10h30l9 11l-11 11h-29ZM34 6l10-11h21l9 11l-10 11h-21Z"),
      300, 0},
     {OVAL(0, 0, 17, 11, STROKE("#a06840", 9) DASHED("6 5.1"))
          OVAL(0, 0, 11, 7, FILL("#382848") STROKE("#a06840", 7)),
      470, 0},
     {CRACK("M-26 4l17-10l14 7l20-12m-20 12l5 15"), 270, 0},
     {CRACK("M-36-8l16 9l18-6l12 13l24-3m-36-10l5-13"), 420, 0},
     {PATH("M-24 2l14-7l15 8l19-6m-19 6l-3 11", STROKE("#40324f", 3)), 260, 0},
     {PATH("M-8 3l2-8l9-2l6 6l-3 6Z", FILL("#40324f")) PATH("M-7 0l1-5l9-2l4 5Z", FILL("#7c6c90")),
      290, 2}},
};

static void paint_land(Easel *easel, const Shape *shape, const Land *land) {
    if (land->lip) {
        easel_shape(easel, shape, LIP + 8, FILL(INK) FAINT(.16));
        easel_shape(easel, shape, 0, STROKE(INK, 8));
        easel_shape(easel, shape, LIP, land->lip);
    }
    easel_shape(easel, shape, 0, land->base);
    easel_clip(easel, shape, 0);
    scatter_blotches(easel, shape, BLOTCH_SPACING, land->dark);
    scatter_blotches(easel, shape, BLOTCH_SPACING, land->light);
    easel_unclip(easel);
    scatter_marks(easel, shape, land->marks);
    easel_shape(easel, shape, 0, land->rim);
}

void paint_forest(Easel *easel, const Shape *shape) {
    paint_land(easel, shape, &FOREST);
}

void paint_desert(Easel *easel, const Shape *shape) {
    paint_land(easel, shape, &DESERT);
}

void paint_snow(Easel *easel, const Shape *shape) {
    paint_land(easel, shape, &SNOW);
}

void paint_basalt(Easel *easel, const Shape *shape) {
    paint_land(easel, shape, &BASALT);
}

void paint_trail(Easel *easel, const Shape *shape) {
    static const Mark PEBBLES[] = {
        {OVAL(0, 0, 5.5, 3.6, FILL("#f4e0a4") STROKE("#b89458", 1.8)), 70, 0}, {0}};
    easel_shape(easel, shape, 0, FILL("#e6ca84") STROKE("#62b44c", 44));
    easel_shape(easel, shape, 0, FILL("#e6ca84"));
    easel_clip(easel, shape, 0);
    easel_shape(easel, shape, 0, STROKE("#d8b870", 36));
    easel_unclip(easel);
    for (int i = 0; i < shape->count; i++) {
        float size = rng_between(&easel->rng, 11, 24);
        easel_blob(easel, shape->points[i], vec2(size, size * 0.7f), FILL("#d8b870"));
    }
    scatter_marks(easel, shape, PEBBLES);
}
