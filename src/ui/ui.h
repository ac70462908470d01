// The core of the immediate-mode widgets: layers, focus and the pointer.
//
// Each frame a screen opens a layer and declares its widgets in it, in a steady order. Only the
// topmost layer answers. Directions move the focus by position, so a screen works by keys, pad,
// mouse and touch without doing anything about it.
#pragma once

#include "audio/speaker.h"
#include "base/words.h"
#include "gfx/font.h"
#include "ui/gestures.h"

enum { UI_MAX_WIDGETS = 96, UI_MAX_LAYERS = 16, NO_WIDGET = -1 };

typedef struct {
    Rect area;
    bool in_list;
    bool hidden; // scrolled out of its list
    char label[32];
} Widget;

typedef struct {
    const char *name;
    int focus;
    int frame; // when it was last declared
    float scroll;
} Layer;

// How the widgets look.
typedef struct {
    Colour ink, panel, fill, line, focus, text, quiet, gold;
    Face label, body;
    float slant, stretch; // of a title
    bool is_cartoon;      // round, solid and outlined in ink, instead of glowing
} Skin;

static const Skin ARCADE_SKIN = {
    .ink = HEX(0x0b0420),
    .panel = HEX(0x0e0730),
    .fill = HEX(0x170d45),
    .line = HEX(0x22f0ff),
    .focus = HEX(0xff2bd6),
    .text = HEX(0xd9f6ff),
    .quiet = HEX(0x9a93c9),
    .gold = HEX(0xffe14a),
    .label = FACE_NEON,
    .body = FACE_PLAIN,
    .slant = 0.2f,
    .stretch = 0.2f,
};

typedef struct {
    Gfx *gfx;
    Font *font;
    Speaker *speaker;
    const Score *sounds;
    const Words *words;
    const Input *input;
    const Skin *skin; // the arcade's at the start of each frame
    Rect screen;
    double now;

    Gestures gestures;
    Gesture gesture; // this frame's, until something takes it
    bool resting;    // after a choice, so that the next gesture meets the screen that it opened
    Vec2 pointer, last_pointer;
    Vec2 pressed_at;
    bool pointer_down;
    int grabbed;
    bool pointer_only; // keys and pads are steering a game, so the focus shows only under the
                       // pointer
    bool focus_moved;  // other than by the pointer

    int frame;
    Layer layers[UI_MAX_LAYERS];
    Layer *layer; // being declared
    Layer *top;   // the last one of the frame before, which answers
    Widget widgets[UI_MAX_WIDGETS];
    int widget_count;
    int preferred;
    bool in_list;
    Rect list_area;

    bool takes_text; // a line of text was declared in the last frame
    bool editing;    // a text field has the directions
    bool typing;
    int cursor;
    int key_page;      // of the on-screen keyboard
    char unedited[16]; // what going back restores
} Ui;

typedef struct {
    bool focused;
    bool held; // by the pointer
    bool chosen;
} WidgetState;

// How many points make a unit: menus grow with a large window, and always have room for either
// 640 by 380 units or 380 by 640.
float ui_unit(Vec2 points);

static inline bool ui_is_wide(const Ui *ui) {
    return ui->screen.width >= 639;
}

void ui_begin(Ui *ui, Rect screen, double now);
void ui_end(Ui *ui);

// Whether gestures are waiting, so that the next frame must not be skipped.
bool ui_is_busy(const Ui *ui);

// Whether a widget of the last frame lies here.
bool ui_covers(const Ui *ui, Vec2 point);

// `name` must outlive the Ui. A layer keeps its focus for as long as it is declared every frame.
void ui_layer(Ui *ui, const char *name);
bool ui_is_on_top(const Ui *ui);

// The next widget has the focus when its layer opens.
void ui_prefer_next(Ui *ui);

// Declares a widget without drawing it. The label lets a test find it.
WidgetState ui_widget(Ui *ui, Rect area, const char *label);
void ui_focus_latest(Ui *ui);
void ui_focus_preferred(Ui *ui);

// Takes this frame's gesture if it is of this type and the layer is on top.
bool ui_take(Ui *ui, GestureType type);

// Makes the next gesture this frame's, if it is more typing, so that a slow frame holds none up.
void ui_type_on(Ui *ui);

// Takes a GESTURE_BACK, with its sound.
bool ui_backed(Ui *ui);
void ui_sound(Ui *ui, const char *effect);
