// A slider for every key of the tuning that concerns the selected kind and source.

#include "games/lootlab/view/view.h"

#include "ui/widgets.h"

#include <stdio.h>
#include <string.h>

static const float SLIDER_HEIGHT = 38;
static const float SWITCH_HEIGHT = 30;
static const float GAP = 4;

// Whose name completes a key.
typedef enum { OF_KIND, OF_SOURCE, OF_TEST_DROP, OF_NOTHING } Owner;

// A slider covers the useful part of a key's range. A file can go further, and then so does it.
static const struct {
    const char *key;
    const char *name; // in text.ini, under [sliders] and [units]
    Owner owner;
    float least, most, step;
} SLIDERS[] = {
    {"bounces", "bounces", OF_KIND, 0, 10, 1},
    {"gravity", "gravity", OF_KIND, 2, 100, 2},
    {"deviation", "deviation", OF_KIND, 0, 10, 0.1f},
    {"toss", "toss", OF_KIND, 0, 4, 0.1f},
    {"bounciness", "bounciness", OF_KIND, 0.1f, 0.9f, 0.05f},
    {"pickup_delay", "pickup_delay", OF_KIND, 0, 3, 0.05f},
    {"value_per_piece", "value_per_piece", OF_KIND, 1, 25, 1},
    {"prefab", "prefab", OF_KIND, 0, LOOT_PREFAB_COUNT - 1, 1},
    {"size", "size", OF_KIND, 0.1f, 1.2f, 0.05f},
    {"sound", "sound", OF_KIND, 0, LOOT_SOUND_COUNT - 1, 1},
    {"value", "value", OF_SOURCE, 0, 200, 1},
    {"x", "x", OF_SOURCE, -4, 4, 0.05f},
    {"y", "y", OF_SOURCE, -4, 4, 0.05f},
    {"height", "height", OF_SOURCE, 0, 4, 0.05f},
    {"", "value", OF_TEST_DROP, 0, 200, 1},
    {"x", "x", OF_TEST_DROP, 0, ROOM_WIDTH, 0.1f},
    {"y", "y", OF_TEST_DROP, 0, ROOM_HEIGHT, 0.1f},
    {"height", "height", OF_TEST_DROP, 0, 4, 0.05f},
    {"loot.collection_radius", "collection_radius", OF_NOTHING, 0.8f, 6, 0.1f},
    {"lootlab.respawn", "respawn", OF_NOTHING, 0.5f, 20, 0.5f},
    {"lootlab.player.speed", "player_speed", OF_NOTHING, 1, 15, 0.5f},
    {"lootlab.player.health", "health", OF_NOTHING, 1, 20, 1},
    {"lootlab.player.full_health", "full_health", OF_NOTHING, 1, 20, 1},
    {"lootlab.player.exp_per_level", "exp_per_level", OF_NOTHING, 10, 500, 10},
    {"lootlab.enemies.life", "enemy_life", OF_NOTHING, 1, 20, 1},
    {"lootlab.enemies.speed", "enemy_speed", OF_NOTHING, 0, 10, 0.25f},
};

static bool is_shown(const LabView *view, int slider) {
    return SLIDERS[slider].owner != (view->source == TEST_DROP ? OF_SOURCE : OF_TEST_DROP);
}

static const Field *field_of(const LabView *view, int slider) {
    const char *kind = LAB_KIND_NAMES[KIND_TREASURE + view->kind];
    const char *part = SLIDERS[slider].key;
    char key[64];
    if (SLIDERS[slider].owner == OF_KIND)
        snprintf(key, sizeof key, "loot.%s.%s", kind, part);
    else if (SLIDERS[slider].owner == OF_SOURCE)
        snprintf(key, sizeof key, "loot.%s.%s.%s", LAB_KIND_NAMES[KIND_CHEST + view->source - 1],
                 kind, part);
    else if (SLIDERS[slider].owner == OF_TEST_DROP)
        snprintf(key, sizeof key, "lootlab.drop.%s", *part ? part : kind);
    else
        snprintf(key, sizeof key, "%s", part);
    const Field *field = LAB_TUNING_RECORD.fields;
    while (strcmp(field->name, key) != 0)
        field++;
    return field;
}

static void slide(LabView *view, Ui *ui, Rect area, int slider, LabTuning *tuning) {
    const Field *field = field_of(view, slider);
    const char *name = SLIDERS[slider].name;
    float value = (float)field_get(field, tuning);
    char number[32];
    snprintf(number, sizeof number, "%g", (double)value);
    char unit[64];
    snprintf(unit, sizeof unit, "units.%s", name);
    Phrase reading =
        phrase(view->desc.words, unit, field->choices ? field->choices[(int)value] : number);

    // Zero stands for a range that was never stretched.
    float lowest = (float)field_get(field, &view->lowest);
    float least = min_float(min_float(SLIDERS[slider].least, value), lowest != 0 ? lowest : value);
    float most =
        max_float(max_float(SLIDERS[slider].most, value), (float)field_get(field, &view->highest));
    field_set(field, &view->lowest, (double)least);
    field_set(field, &view->highest, (double)most);

    SliderDesc desc = {word_in(view->desc.words, "sliders", name),
                       reading.text,
                       least,
                       most,
                       SLIDERS[slider].step,
                       .stacked = true};
    if (!ui_slider(ui, area, desc, &value))
        return;
    // To hundredths, so that the saved file has no float's stray digits.
    field_set(field, tuning,
              fmin(fmax(round((double)value * 100) / 100, field->least), field->most));
    if (field->choices == LOOT_SOUNDS)
        speaker_play(view->desc.speaker, view->desc.sounds, LOOT_SOUNDS[(int)value], (Playing){0});
}

float lab_sliders_height(const LabView *view) {
    float height = 2 * SWITCH_HEIGHT + GAP;
    for (int i = 0; i < COUNT_OF(SLIDERS); i++)
        height += is_shown(view, i) ? SLIDER_HEIGHT + GAP : 0;
    return height;
}

void lab_sliders(LabView *view, Ui *ui, Rect rows, LabTuning *tuning) {
    ui_checkbox(ui, rect_cut_top(&rows, SWITCH_HEIGHT), word(view->desc.words, "panel.heat"),
                &view->shows_heat);
    for (int i = 0; i < COUNT_OF(SLIDERS); i++) {
        if (!is_shown(view, i))
            continue;
        rect_cut_top(&rows, GAP);
        slide(view, ui, rect_cut_top(&rows, SLIDER_HEIGHT), i, tuning);
    }
    ui_checkbox(ui, rect_cut_bottom(&rows, SWITCH_HEIGHT), word(view->desc.words, "panel.collect"),
                &tuning->collect);
}
