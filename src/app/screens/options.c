#include "app/screens/options.h"

#include "ui/widgets.h"

static const Vec2 OPTIONS_SIZE = {520, 430};
static const float ROW_STEP = ROW_HEIGHT + ROW_GAP;

void options_open(Options *options, const Shell *shell, const Game *game) {
    // One who clicks has a hand on the keyboard too, and most of a game's controls are there.
    Device last = shell->input.last_device;
    *options = (Options){
        .rebinding = {.game = game_index(game),
                      .device = last == DEVICE_MOUSE ? DEVICE_KEYBOARD : (int)last},
    };
}

static bool percent_slider(Shell *shell, Rect *rows, const char *key, float *value, float least,
                           float most) {
    Phrase reading = phrase_number(shell->words, "options.percent", round_to_int(*value * 100));
    SliderDesc slider = {word(shell->words, key), reading.text, least, most, .step = 0.05f};
    return ui_slider(&shell->ui, ui_row(rows), slider, value);
}

static bool checkbox(Shell *shell, Rect *rows, const char *key, bool *value) {
    return ui_checkbox(&shell->ui, ui_row(rows), word(shell->words, key), value);
}

static bool sound_page(Options *options, Shell *shell, Rect area) {
    (void)options;
    Settings *settings = &shell->settings;
    if (!shell->speaker) {
        ui_note(&shell->ui, &area,
                phrase(shell->words, "options.silent", shell->silence.message).text);
        rect_cut_top(&area, ROW_GAP);
    }
    Rect rows = ui_list_begin(&shell->ui, area, 5 * ROW_STEP - ROW_GAP);
    bool changed = percent_slider(shell, &rows, "options.volume", &settings->volume, 0, 1);
    changed |= percent_slider(shell, &rows, "options.music", &settings->music_volume, 0, 1);
    changed |= percent_slider(shell, &rows, "options.effects", &settings->effects_volume, 0, 1);
    changed |= percent_slider(shell, &rows, "options.voice", &settings->speech_volume, 0, 1);
    changed |= checkbox(shell, &rows, "options.speech", &settings->speech);
    ui_list_end(&shell->ui);
    return changed;
}

static bool picture_page(Options *options, Shell *shell, Rect area) {
    (void)options;
    Settings *settings = &shell->settings;
    bool changed = checkbox(shell, &area, "options.full_screen", &settings->full_screen);
    if (changed)
        platform_set_full_screen(settings->full_screen);
    changed |= percent_slider(shell, &area, "options.shake", &settings->comfort.shake, 0, 1);
    changed |= percent_slider(shell, &area, "options.flashes", &settings->comfort.flashes, 0, 1);
    return changed;
}

static bool camera_page(Options *options, Shell *shell, Rect area) {
    (void)options;
    Ui *ui = &shell->ui;
    Lens *lens = &shell->settings.lens;
    bool changed = percent_slider(shell, &area, "options.sensitivity", &lens->sensitivity,
                                  LEAST_SENSITIVITY, MOST_SENSITIVITY);
    changed |= checkbox(shell, &area, "options.inverted", &lens->inverted);
    Phrase degrees =
        phrase_number(shell->words, "options.degrees", round_to_int(lens->field_of_view));
    SliderDesc slider = {word(shell->words, "options.field_of_view"), degrees.text, NARROWEST_VIEW,
                         WIDEST_VIEW, .step = 5};
    changed |= ui_slider(ui, ui_row(&area), slider, &lens->field_of_view);

    const char *const qualities[] = {word(shell->words, "options.automatic"),
                                     word(shell->words, "options.low"),
                                     word(shell->words, "options.full")};
    int quality = (int)lens->quality;
    changed |= ui_tabs(ui, ui_row(&area), qualities, COUNT_OF(qualities), &quality);
    lens->quality = (Quality)quality;
    return changed;
}

static bool controls_page(Options *options, Shell *shell, Rect area) {
    Settings *settings = &shell->settings;
    Rebinding *rebinding = &options->rebinding;
    bool has_extra = rebinding->device == DEVICE_PAD || rebinding->device == DEVICE_TOUCH;
    float height = (float)(rebinding_row_count(rebinding) + has_extra) * ROW_STEP - ROW_GAP;

    Rect rows = ui_list_begin(&shell->ui, area, height);
    bool changed = false;
    rebinding_choosers(rebinding, shell, &rows);
    if (rebinding->device == DEVICE_PAD)
        changed = percent_slider(shell, &rows, "options.dead_zone", &settings->dead_zone,
                                 SMALLEST_DEAD_ZONE, LARGEST_DEAD_ZONE);
    else if (rebinding->device == DEVICE_TOUCH)
        changed = checkbox(shell, &rows, "options.left_handed", &settings->left_handed);
    rebinding_rows(rebinding, shell, &rows);
    ui_list_end(&shell->ui);
    return changed;
}

bool options_draw(Options *options, Shell *shell) {
    static bool (*const PAGES[])(Options *, Shell *, Rect) = {sound_page, picture_page, camera_page,
                                                              controls_page};
    const char *const tabs[] = {
        word(shell->words, "options.sound"), word(shell->words, "options.picture"),
        word(shell->words, "options.camera"), word(shell->words, "options.controls")};
    Ui *ui = &shell->ui;
    Rect room = ui_modal(ui, "options", word(shell->words, "options.title"), OPTIONS_SIZE);
    Rect footer = rect_cut_bottom(&room, ROW_HEIGHT);
    rect_cut_bottom(&room, ROW_GAP);
    if (ui_tabs(ui, ui_row(&room), tabs, COUNT_OF(tabs), &options->tab))
        ui->layer->scroll = 0;
    if (PAGES[options->tab](options, shell, room))
        shell_settings_changed(shell);
    bool closed = ui_button(ui, footer, word(shell->words, "menu.back")) || ui_backed(ui);
    rebinding_modal(&options->rebinding, shell);
    return !closed;
}
