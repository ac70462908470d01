#include "input/bindings.h"

#include <string.h>

#define FIELD_SLOTS(name, device, code_count)                               \
    FIELD_INT(name, Binding, codes[device][0], NO_CONTROL, (code_count)-1), \
        FIELD_INT("other_" name, Binding, codes[device][1], NO_CONTROL, (code_count)-1)

static const Field ROW_FIELDS[] = {
    FIELD_STRING("action", Binding, action),
    FIELD_SLOTS("key", DEVICE_KEYBOARD, KEY_CODE_COUNT),
    FIELD_SLOTS("mouse", DEVICE_MOUSE, MOUSE_CODE_COUNT),
    FIELD_SLOTS("pad", DEVICE_PAD, PAD_CODE_COUNT),
    FIELD_SLOTS("touch", DEVICE_TOUCH, TOUCH_CODE_COUNT),
};
static const Record ROW_RECORD = RECORD(Binding, ROW_FIELDS);

static const Field BINDINGS_FIELDS[] = {
    FIELD_STRING("game", Bindings, game),
    FIELD_LIST("rows", Bindings, rows, count, &ROW_RECORD),
};
const Record BINDINGS_RECORD = RECORD(Bindings, BINDINGS_FIELDS);

void bindings_adopt(Bindings *bindings, const Bindings *stored) {
    for (Binding *row = bindings->rows; row < bindings->rows + bindings->count; row++) {
        for (int i = 0; i < stored->count; i++) {
            if (strcmp(stored->rows[i].action, row->action) == 0)
                *row = stored->rows[i];
        }
    }
}

bool control_opens_menu(Control control) {
    return (control.device == DEVICE_KEYBOARD && control.code == KEY_ESCAPE) ||
           (control.device == DEVICE_PAD && control.code == PAD_START);
}

bool bindings_assign(Bindings *bindings, int row, int slot, Control control) {
    if (control_opens_menu(control) ||
        (control.device == DEVICE_KEYBOARD && control.code == KEY_F11))
        return false;
    int *target = &bindings->rows[row].codes[control.device][slot];
    for (int i = 0; i < bindings->count * BINDING_SLOTS && control.code != NO_CONTROL; i++) {
        int *other = &bindings->rows[i / BINDING_SLOTS].codes[control.device][i % BINDING_SLOTS];
        if (*other == control.code)
            *other = *target;
    }
    *target = control.code;
    return true;
}

bool bindings_is_pause(const Bindings *bindings, Control control) {
    const int *codes = bindings->rows[bindings->count - 1].codes[control.device];
    bool bound = codes[0] == control.code || codes[1] == control.code;
    return control_opens_menu(control) || (control.code != NO_CONTROL && bound);
}
