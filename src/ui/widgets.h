// The widgets that every menu is made of. Each draws itself and says what the player did to it.
#pragma once

#include "ui/ui.h"

#define ROW_HEIGHT 40.0f
#define ROW_GAP 8.0f

// Cuts a row, and the gap after it, off the top.
Rect ui_row(Rect *area);

// A line that shrinks to fit the area.
void ui_label(Ui *ui, Rect area, const char *text, float align, Colour colour);

// A wrapped sentence, centred. It cuts its own height off the top of the area.
void ui_note(Ui *ui, Rect *area, const char *text);
float ui_note_height(const Ui *ui, const char *text, float width);

void ui_panel(Ui *ui, Rect area, Colour line);
void ui_frame(Ui *ui, Rect area, WidgetState state);

// Two strokes that meet at `tip`, pointing along `angle`.
void ui_chevron(Ui *ui, Vec2 tip, float angle, Colour colour);

bool ui_button(Ui *ui, Rect area, const char *label);

// Two bars in a small frame, for the mouse and for fingers.
bool ui_pause_button(Ui *ui, Rect area);

// These return whether the value changed.
bool ui_tabs(Ui *ui, Rect area, const char *const *labels, int count, int *selected);
bool ui_checkbox(Ui *ui, Rect area, const char *label, bool *value);

typedef struct {
    const char *label;
    const char *reading; // the value as it is shown
    float least, most, step;
    float label_width; // 0 lines the track up with those of other sliders
    bool stacked;      // the label and the reading stand above the track
} SliderDesc;

bool ui_slider(Ui *ui, Rect area, SliderDesc desc, float *value);

// A cell for each of `length` capitals or digits, which can be typed, or spun by pad or pointer.
// While its layer is on top it takes all typing, wherever the focus is.
bool ui_text_field(Ui *ui, Rect area, char *text, int length);

// A line of any plain text. It takes all typing and pasting, as a text field does, shows `hint`
// while it is empty, and returns whether the line was accepted.
bool ui_line_field(Ui *ui, Rect area, char *text, size_t capacity, const char *hint);

// A line with keys below it for pads and fingers: those of a name, or all of ASCII.
static const Vec2 NAME_FIELD_SIZE = {380, 200};
bool ui_name_field(Ui *ui, Rect area, char *text, size_t capacity, const char *hint);
static const Vec2 KEYBOARD_FIELD_SIZE = {420, 260};
bool ui_keyboard_field(Ui *ui, Rect area, char *text, size_t capacity, const char *hint);

// Widgets declared between these scroll within `area`. Returns the whole content's rectangle.
Rect ui_list_begin(Ui *ui, Rect area, float content_height);
void ui_list_end(Ui *ui);

// Opens a layer above a veil, in a titled panel with this much room inside, and returns that room.
Rect ui_modal(Ui *ui, const char *name, const char *title, Vec2 size);

// How much of this width a modal's room can have on this screen.
float ui_modal_width(const Ui *ui, float wanted);
