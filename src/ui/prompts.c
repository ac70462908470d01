#include "ui/prompts.h"

#include "base/text.h"
#include "ui/widgets.h"

#include <stdio.h>

static const char *const DEVICE_SECTIONS[DEVICE_COUNT] = {"keys", "mouse", "pad", "touch"};

static Phrase plain(const char *text) {
    Phrase copy;
    text_copy(copy.text, sizeof copy.text, text_of(text));
    return copy;
}

Phrase control_name(const Ui *ui, Control control) {
    if (control.code == NO_CONTROL)
        return plain(word(ui->words, "controls.none"));
    Phrase number = phrase_of_number(control.code);
    if (control.device != DEVICE_KEYBOARD)
        return plain(word_in(ui->words, DEVICE_SECTIONS[control.device], number.text));
    const char *label = platform_key_label(control.code);
    return *label ? plain(label) : phrase(ui->words, "controls.nameless_key", number.text);
}

static Control control_for(const Bindings *bindings, int action, Device device) {
    const int *codes = bindings->rows[action].codes[device];
    if (device == DEVICE_MOUSE && codes[0] == NO_CONTROL && codes[1] == NO_CONTROL) {
        device = DEVICE_KEYBOARD;
        codes = bindings->rows[action].codes[device];
    }
    return (Control){device, codes[0] != NO_CONTROL ? codes[0] : codes[1]};
}

Phrase prompt_on_device(const Ui *ui, const Bindings *bindings, int action, Device device) {
    return control_name(ui, control_for(bindings, action, device));
}

Phrase prompt_for_action(const Ui *ui, const Bindings *bindings, int action) {
    return prompt_on_device(ui, bindings, action, ui->input->last_device);
}

Phrase prompt_for_moving(const Ui *ui, const Bindings *bindings) {
    static const struct {
        Device device;
        int codes[4];
        const char *name;
    } FAMILIAR[] = {
        {DEVICE_KEYBOARD, {KEY_LEFT, KEY_RIGHT, KEY_UP, KEY_DOWN}, "controls.arrows"},
        {DEVICE_PAD,
         {PAD_STICK_LEFT, PAD_STICK_RIGHT, PAD_STICK_UP, PAD_STICK_DOWN},
         "controls.stick"},
        {DEVICE_TOUCH,
         {TOUCH_DRAG_LEFT, TOUCH_DRAG_RIGHT, TOUCH_DRAG_UP, TOUCH_DRAG_DOWN},
         "controls.drag"},
        {DEVICE_TOUCH,
         {TOUCH_THUMB_LEFT, TOUCH_THUMB_RIGHT, TOUCH_THUMB_UP, TOUCH_THUMB_DOWN},
         "controls.thumb"},
    };
    for (int i = 0; i < COUNT_OF(FAMILIAR); i++) {
        bool matches = true;
        for (int action = ACTION_LEFT; action <= ACTION_DOWN; action++) {
            Control control = control_for(bindings, action, ui->input->last_device);
            matches &=
                control.device == FAMILIAR[i].device && control.code == FAMILIAR[i].codes[action];
        }
        if (matches)
            return plain(word(ui->words, FAMILIAR[i].name));
    }
    Phrase four;
    snprintf(four.text, sizeof four.text, "%s %s %s %s",
             prompt_for_action(ui, bindings, ACTION_UP).text,
             prompt_for_action(ui, bindings, ACTION_LEFT).text,
             prompt_for_action(ui, bindings, ACTION_DOWN).text,
             prompt_for_action(ui, bindings, ACTION_RIGHT).text);
    return four;
}

static void draw_knob(Ui *ui, Rect area, float corner, Colour colour, bool held) {
    Gfx *gfx = ui->gfx;
    Colour fill = colour_mix(ui->skin->ink, colour, held ? 0.6f : 0.14f);
    gfx_box(gfx, (Box){area, colour_glow(colour, 0.35f), corner, true, .outline = 2, .blur = 7});
    gfx_box(gfx, (Box){area, fill, corner, .round = true});
    gfx_box(gfx, (Box){area, colour, corner, true, .outline = 1.6f});
}

static void draw_thumb(Ui *ui, const Touch *touch) {
    Rect area = touch->layout.thumb;
    Vec2 direction = touch_thumb_direction(touch);
    if (touch->layout.desc.thumb == THUMB_STICK) {
        Rect knob = rect_around(vec2_advance(rect_centre(area), direction, area.width / 4),
                                vec2_scale(rect_size(area), 0.46f));
        draw_knob(ui, area, area.width / 2, colour_fade(ui->skin->line, 0.6f), false);
        draw_knob(ui, knob, knob.width / 2, ui->skin->line, vec2_length(direction) > 0);
        return;
    }
    for (int i = 0; i < 4; i++) {
        Vec2 way = vec2_from_angle((float)i * TAU / 4);
        Rect key = rect_around(vec2_advance(rect_centre(area), way, area.width / 3),
                               vec2_scale(rect_size(area), 1 / 3.0f));
        draw_knob(ui, key, key.width / 5, ui->skin->line, vec2_dot(way, direction) > 0.5f);
        ui_chevron(ui, vec2_advance(rect_centre(key), way, 4), (float)i * TAU / 4, WHITE);
    }
}

void draw_touch_controls(Ui *ui, const Bindings *bindings, const Words *words) {
    const Touch *touch = &ui->input->touch;
    if (touch->layout.desc.thumb != THUMB_NONE)
        draw_thumb(ui, touch);
    for (int i = 0; i < touch->layout.desc.button_count; i++) {
        Rect area = touch->layout.buttons[i];
        draw_knob(ui, area, area.width / 2, ui->skin->focus,
                  touch_strength(touch, TOUCH_BUTTON + i) > 0);
        for (const Binding *row = bindings->rows; row < bindings->rows + bindings->count; row++) {
            const int *codes = row->codes[DEVICE_TOUCH];
            if (codes[0] == TOUCH_BUTTON + i || codes[1] == TOUCH_BUTTON + i)
                ui_label(ui, rect_inset(area, area.width / 6),
                         word_in(words, "actions", row->action), ALIGN_CENTRE, WHITE);
        }
    }
}
