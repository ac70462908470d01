// The page's three arrangements. Each is scaled as a whole, so nothing overlaps at any size.

#include "games/rpg/view/view.h"

static const Layout DESK = {
    .size = {1280, 720},
    .header = {0, 0, 1280, 81},
    .corner = {1222, 19, 42, 42},
    .bezel = {242, 94, 796, 556},
    .field = {256, 108, 768, 528},
    .shells = {{16, 94, 210, 494}, {1054, 94, 210, 494}},
    .level = {30, 108, 182, 94},
    .score = {30, 210, 182, 80},
    .high_score = {30, 298, 182, 80},
    .foes = {30, 386, 182, 68},
    .map = {30, 462, 182, 112},
    .hearts = {1068, 108, 182, 104},
    .boxes = {1068, 224, 182, 190},
    .button = {1068, 426, 182, 104},
    .trim = {1068, 542, 182, 32},
    .music = {16, 604, 210, 100},
    .about = {1054, 604, 210, 100},
    .hints = {256, 666, 768, 36},
};

static const Layout SIDEWAYS = {
    .size = {800, 500},
    .header = {0, 0, 272, 56},
    .corner = {560, 8, 44, 44},
    .bezel = {0, 66, 612, 428},
    .field = {7, 74.5f, 598, 411},
    .shells = {{618, 2, 180, 446}},
    .hearts = {280, 8, 150, 46},
    .foes = {436, 8, 118, 46},
    .level = {626, 10, 164, 30},
    .score = {626, 44, 164, 30},
    .high_score = {626, 78, 164, 30},
    .map = {626, 112, 164, 100},
    .boxes = {626, 216, 164, 150},
    .button = {626, 370, 164, 70},
    .music = {618, 454, 100, 42},
    .about = {724, 454, 72, 42},
};

static const Layout UPRIGHT = {
    .size = {540, 880},
    .header = {0, 0, 540, 60},
    .corner = {488, 7, 44, 44},
    .bezel = {4, 160, 532, 372},
    .field = {14, 170, 512, 352},
    .shells = {{4, 70, 532, 84}, {4, 538, 532, 244}},
    .level = {14, 78, 164, 68},
    .score = {188, 78, 164, 68},
    .high_score = {362, 78, 164, 68},
    .hearts = {14, 548, 251, 52},
    .foes = {275, 548, 251, 52},
    .boxes = {14, 608, 251, 164},
    .map = {275, 608, 251, 88},
    .button = {275, 704, 251, 68},
    .music = {4, 788, 261, 88},
    .about = {275, 788, 261, 88},
};

const Layout *rpg_layout(Rect area) {
    if (area.height > area.width * 0.95f)
        return &UPRIGHT;
    return area.width >= 790 ? &DESK : &SIDEWAYS;
}

// Top to bottom: Invincible, Sound Effects, Continuous Play.
Rect rpg_box_area(const Layout *layout, PageBox box) {
    static const float ROWS[] = {[BOX_INVINCIBLE] = 0, [BOX_EFFECTS] = 1, [BOX_CONTINUOUS] = 2};
    if (box == BOX_MUSIC)
        return layout->music;
    Rect row = rect_inset(layout->boxes, 4);
    row.height /= 3;
    row.y += ROWS[box] * row.height;
    return row;
}

// It grows by no more than the gap around it.
Rect rpg_about_area(const RpgView *view, const Layout *layout) {
    return rect_inset(layout->about, -view->about_growth * (layout == &DESK ? 11 : 3.5f));
}

// A small box is all one link.
int rpg_link_count(const Layout *layout) {
    return rpg_is_small(layout->about) ? 1 : 4;
}

Rect rpg_link_area(const RpgView *view, const Layout *layout, int link) {
    Rect area = rpg_about_area(view, layout);
    if (rpg_link_count(layout) == 1)
        return area;
    area = rect_inset(area, 5);
    return rect_column(rect_cut_bottom(&area, area.height * 0.48f), link, rpg_link_count(layout),
                       2);
}
