#include "ui/symbols.h"

enum { MOST_STROKES = 5 };

// About the button's centre. A stroke's turn is in eighths of a circle.
static const struct {
    float x, y, width, height, turn;
} STROKES[][MOST_STROKES] = {
    [SYMBOL_STEP_BACK] = {{-6, 0, 2.4f, 15, 0}, {2, -3, 11, 2.4f, -1}, {2, 3, 11, 2.4f, 1}},
    [SYMBOL_STEP_ON] = {{6, 0, 2.4f, 15, 0}, {-2, -3, 11, 2.4f, 1}, {-2, 3, 11, 2.4f, -1}},
    [SYMBOL_MINUS] = {{0, 0, 14, 2.4f, 0}},
    [SYMBOL_PLUS] = {{0, 0, 14, 2.4f, 0}, {0, 0, 2.4f, 14, 0}},
    [SYMBOL_PIN] = {{6, -6, 10, 2.4f, 1},
                    {3, -3, 6, 8, 1},
                    {0, 0, 14, 2.4f, 1},
                    {-4, 4, 1.6f, 10, 1}},
    [SYMBOL_PINNED] = {{0, -8, 10, 2.4f, 0},
                       {0, -4, 6, 8, 0},
                       {0, 1, 14, 2.4f, 0},
                       {0, 6, 1.6f, 10, 0}},
    [SYMBOL_BIN] = {{0, -6, 16, 2, 0},
                    {0, -8, 6, 2, 0},
                    {-5, 2, 2, 13, 0},
                    {5, 2, 2, 13, 0},
                    {0, 8, 12, 2, 0}},
};

bool ui_symbol_button(Ui *ui, Rect area, Symbol symbol, const char *label) {
    WidgetState state = ui_widget(ui, area, label);
    Colour plain = state.focused ? WHITE : ui->skin->text;
    ui_frame(ui, area, state);
    for (int i = 0; i < MOST_STROKES && STROKES[symbol][i].width > 0; i++) {
        Vec2 centre = vec2_add(rect_centre(area), vec2(STROKES[symbol][i].x, STROKES[symbol][i].y));
        Rect stroke =
            rect_around(centre, vec2(STROKES[symbol][i].width, STROKES[symbol][i].height));
        gfx_box(ui->gfx, (Box){stroke, symbol == SYMBOL_PINNED ? ui->skin->gold : plain,
                               .angle = STROKES[symbol][i].turn * PI / 4});
    }
    if (state.chosen)
        ui_sound(ui, "accept");
    return state.chosen;
}
