#include "ui/ui.h"

#include "base/text.h"

#include <assert.h>
#include <float.h>
#include <string.h>

float ui_unit(Vec2 points) {
    float shorter = min_float(points.x, points.y);
    float longer = max_float(points.x, points.y);
    float small = min_float(min_float(shorter / 380, longer / 640), 1);
    return max_float(small, min_float(shorter / 540, longer / 800));
}

void ui_begin(Ui *ui, Rect screen, double now) {
    ui->skin = &ARCADE_SKIN;
    ui->screen = screen;
    ui->now = now;
    ui->frame++;
    ui->last_pointer = ui->pointer;
    ui->layer = NULL;
    ui->takes_text = false;
    ui->widget_count = 0;
    ui->gesture = ui->resting ? (Gesture){0} : gestures_next(&ui->gestures, ui->input, now);

    GestureType type = ui->gesture.type;
    ui->resting = type == GESTURE_ACCEPT || type == GESTURE_BACK || type == GESTURE_RELEASE;
    if (type == GESTURE_POINT || type == GESTURE_PRESS || type == GESTURE_RELEASE)
        ui->pointer = ui->gesture.position;
    if (type == GESTURE_PRESS) {
        ui->pressed_at = ui->pointer;
        ui->pointer_down = true;
        ui->grabbed = NO_WIDGET;
    }
}

bool ui_is_busy(const Ui *ui) {
    return ui->gestures.count > 0 || ui->gestures.repeating.code != NO_CONTROL;
}

bool ui_covers(const Ui *ui, Vec2 point) {
    for (int i = 0; i < ui->widget_count; i++) {
        if (rect_contains(ui->widgets[i].area, point))
            return true;
    }
    return false;
}

void ui_layer(Ui *ui, const char *name) {
    Layer *stalest = ui->layers;
    ui->layer = NULL;
    for (Layer *layer = ui->layers; layer < ui->layers + UI_MAX_LAYERS; layer++) {
        if (layer->name && strcmp(layer->name, name) == 0 && layer->frame >= ui->frame - 1)
            ui->layer = layer;
        stalest = layer->frame < stalest->frame ? layer : stalest;
    }
    if (!ui->layer) {
        ui->layer = stalest;
        *stalest = (Layer){.name = name, .focus = NO_WIDGET};
    }
    ui->layer->frame = ui->frame;
    ui->widget_count = 0;
    ui->preferred = 0;
}

bool ui_is_on_top(const Ui *ui) {
    return ui->layer == ui->top;
}

void ui_prefer_next(Ui *ui) {
    ui->preferred = ui->widget_count;
    if (ui->layer->focus == NO_WIDGET)
        ui->layer->focus = ui->preferred;
}

static void set_focus(Ui *ui, int widget) {
    if (ui->layer->focus != widget)
        ui->editing = false;
    ui->layer->focus = widget;
}

void ui_focus_latest(Ui *ui) {
    set_focus(ui, ui->widget_count - 1);
}

void ui_focus_preferred(Ui *ui) {
    set_focus(ui, NO_WIDGET);
}

WidgetState ui_widget(Ui *ui, Rect area, const char *label) {
    assert(ui->widget_count < UI_MAX_WIDGETS);
    int index = ui->widget_count++;
    Rect seen = ui->in_list ? rect_intersect(area, ui->list_area) : area;
    ui->widgets[index] = (Widget){area, ui->in_list, seen.height < area.height / 2, ""};
    text_copy(ui->widgets[index].label, sizeof ui->widgets[index].label, text_of(label));
    if (!ui_is_on_top(ui))
        return (WidgetState){0};

    GestureType type = ui->gesture.type;
    bool under = rect_contains(seen, ui->pointer);
    if (under && type == GESTURE_PRESS) {
        ui->grabbed = index;
        set_focus(ui, index);
    } else if (under && type == GESTURE_POINT && !ui->pointer_down && ui->layer->focus != index) {
        ui_sound(ui, "move");
        set_focus(ui, index);
    }
    bool pointed_at = under && (ui->pointer_down || ui->input->last_by_hand != DEVICE_TOUCH);
    WidgetState state = {
        .focused = ui->layer->focus == index && (pointed_at || !ui->pointer_only),
        .held = ui->pointer_down && ui->grabbed == index,
    };
    state.chosen = (state.focused && ui_take(ui, GESTURE_ACCEPT)) ||
                   (state.held && under && type == GESTURE_RELEASE);
    return state;
}

bool ui_take(Ui *ui, GestureType type) {
    if (ui->gesture.type != type || !ui_is_on_top(ui))
        return false;
    ui->gesture.type = GESTURE_NONE;
    return true;
}

void ui_type_on(Ui *ui) {
    Gesture next = ui->gestures.queue[0];
    bool is_space = next.type == GESTURE_ACCEPT && next.character == KEY_SPACE;
    if (ui->gestures.count > 0 &&
        (next.type == GESTURE_TYPE || next.type == GESTURE_ERASE || is_space))
        ui->gesture = gestures_next(&ui->gestures, ui->input, ui->now);
}

bool ui_backed(Ui *ui) {
    bool backed = ui_take(ui, GESTURE_BACK);
    if (backed)
        ui_sound(ui, "back");
    return backed;
}

void ui_sound(Ui *ui, const char *effect) {
    speaker_play(ui->speaker, ui->sounds, effect, (Playing){0});
}

static Rect transposed(Rect r) {
    return (Rect){r.y, r.x, r.height, r.width};
}

// How far `to` is from `from` for a move in this direction; FLT_MAX if it cannot be reached so.
static float travel_cost(const Widget *from, const Widget *to, GestureType direction) {
    // A list is walked to its end before it is left, and entered where it can be seen.
    if (to->hidden && !from->in_list)
        return FLT_MAX;
    bool sideways = direction == GESTURE_LEFT || direction == GESTURE_RIGHT;
    Rect a = sideways ? transposed(from->area) : from->area;
    Rect b = sideways ? transposed(to->area) : to->area;
    bool forwards = direction == GESTURE_RIGHT || direction == GESTURE_DOWN;
    float gap = forwards ? b.y - rect_bottom(a) : a.y - rect_bottom(b);
    float aside = max_float(max_float(b.x - rect_right(a), a.x - rect_right(b)), 0);
    bool ahead = gap > -1;
    bool crosses = from->in_list != to->in_list;
    if (sideways && (!ahead || crosses))
        return FLT_MAX;

    // What lies behind is reached by wrapping round, and so only when nothing lies ahead.
    float off_centre = fabsf(rect_centre(a).x - rect_centre(b).x);
    float penalty = (ahead ? 0 : 1e5f) + (ahead && crosses && from->in_list ? 1e4f : 0);
    return penalty + gap + (sideways ? 20 : 0.1f) * aside + off_centre / 100;
}

static int neighbour(const Ui *ui, int from, GestureType direction) {
    if (direction == GESTURE_NEXT || direction == GESTURE_PREVIOUS)
        return wrap_int(from + (direction == GESTURE_NEXT ? 1 : -1), ui->widget_count);
    int best = from;
    float least = FLT_MAX;
    for (int i = 0; i < ui->widget_count; i++) {
        float cost = travel_cost(&ui->widgets[from], &ui->widgets[i], direction);
        if (i != from && cost < least) {
            least = cost;
            best = i;
        }
    }
    return best;
}

void ui_end(Ui *ui) {
    GestureType type = ui->gesture.type;
    Layer *layer = ui->layer;
    if (layer && (layer->focus == NO_WIDGET || layer->focus >= ui->widget_count))
        layer->focus = ui->preferred;

    if (layer && ui_is_on_top(ui) && ui->widget_count > 0 && type >= GESTURE_LEFT &&
        type <= GESTURE_PREVIOUS) {
        int next = neighbour(ui, layer->focus, type);
        if (next != layer->focus)
            ui_sound(ui, "move");
        set_focus(ui, next);
        ui->focus_moved = true;
    }
    if (type == GESTURE_RELEASE || layer != ui->top) {
        ui->pointer_down = false;
        ui->grabbed = NO_WIDGET;
    }
    if (layer != ui->top) {
        ui->editing = false;
        ui->key_page = 0;
    }
    ui->top = layer;
}
