#include "ui/widgets.h"

// Leaves room for the glow of a focused row, and for the scroll bar.
static const float MARGIN = 6;

// A press that has moved this far up or down is a drag, and no longer a choice.
static const float DRAG_THRESHOLD = 10;

enum { GRABBED_BY_LIST = UI_MAX_WIDGETS };

static void follow_pointer(Ui *ui, Rect area) {
    if (ui->gesture.type == GESTURE_SCROLL)
        ui->layer->scroll += ui->gesture.notches * ROW_HEIGHT;
    if (!ui->pointer_down || !rect_contains(area, ui->pressed_at))
        return;
    Vec2 moved = vec2_subtract(ui->pointer, ui->pressed_at);
    if (fabsf(moved.y) > max_float(DRAG_THRESHOLD, fabsf(moved.x)))
        ui->grabbed = GRABBED_BY_LIST;
    if (ui->grabbed == GRABBED_BY_LIST)
        ui->layer->scroll -= ui->pointer.y - ui->last_pointer.y;
}

Rect ui_list_begin(Ui *ui, Rect area, float content_height) {
    float most = max_float(content_height - area.height, 0);
    if (ui_is_on_top(ui) && most > 0)
        follow_pointer(ui, area);
    float scroll = ui->layer->scroll = clamp(ui->layer->scroll, 0, most);

    if (most > 0) {
        Rect bar = {rect_right(area) + MARGIN, area.y + area.height * scroll / content_height, 3,
                    area.height * area.height / content_height};
        gfx_box(ui->gfx, (Box){bar, .colour = colour_fade(ui->skin->line, 0.6f)});
    }
    ui->in_list = true;
    ui->list_area = area;
    gfx_enter_clip(ui->gfx,
                   (Rect){area.x - MARGIN, area.y - 2, area.width + 2 * MARGIN, area.height + 4});
    return (Rect){area.x, area.y - scroll, area.width, content_height};
}

void ui_list_end(Ui *ui) {
    gfx_leave(ui->gfx);
    ui->in_list = false;
    int focus = ui->layer->focus;
    if (!ui_is_on_top(ui) || !ui->focus_moved)
        return;
    ui->focus_moved = false;
    if (focus == NO_WIDGET || focus >= ui->widget_count || !ui->widgets[focus].in_list)
        return;
    Rect row = rect_inset(ui->widgets[focus].area, -ROW_HEIGHT / 2);
    ui->layer->scroll += max_float(rect_bottom(row) - rect_bottom(ui->list_area), 0) -
                         max_float(ui->list_area.y - row.y, 0);
}
