#include "app/shell.h"

#include "ui/widgets.h"

#include <stdio.h>
#include <string.h>

// In a narrower window the on-screen controls are shown even before a touch.
static const float NARROW_WINDOW = 1024;

void shell_notify(Shell *shell, const char *key, const char *filling) {
    notices_add(&shell->notices, phrase(shell->words, key, filling));
}

static void tell_trouble(void *context, StoreTrouble trouble, const char *detail) {
    static const char *const LINES[] = {
        [STORE_SET_ASIDE] = "storage.set_aside",
        [STORE_RECOVERED] = "storage.recovered",
        [STORE_REFUSED] = "storage.refused",
        [STORE_NOT_SAVED] = "storage.not_saved",
    };
    Shell *shell = context;
    shell_notify(shell, LINES[trouble], detail);
    fprintf(stderr, "%s\n", phrase(shell->words, LINES[trouble], detail).text);
}

Archive shell_archive(Shell *shell) {
    return (Archive){tell_trouble, shell};
}

// An autosave is not worth an interruption.
static void tell_saved(void *shell, const SaveSlot *slot) {
    if (slot->kind == SAVE_QUICK || slot->kind == SAVE_NAMED)
        shell_notify(shell, "saves.done", "");
}

static void put_aside(void *shell, const Save *save, Bytes file) {
    shell_notify(shell, "saves.put_aside", "");
    shell_export(shell, game_for_company(), save->header.caption.level, file, "save");
}

void shell_open_slots(Shell *shell, const Game *game) {
    Cabinet *cabinet = shell_cabinet(shell, game);
    if (cabinet->slots || !game->rules->caption || !shell->settings_store)
        return;
    cabinet->slots = slots_open(&shell->arena, game->rules->name,
                                (SlotsOwner){tell_trouble, tell_saved, put_aside, shell});
    storage_flush();
}

static void report_export(void *shell, StorageResult result) {
    if (result.failed)
        shell_notify(shell, "storage.not_saved", result.error.message);
    else
        shell_notify(shell, "storage.exported", result.name);
}

void shell_export(Shell *shell, const Game *game, int number, Bytes file, const char *ending) {
    char name[STORAGE_NAME_CAPACITY];
    snprintf(name, sizeof name, "%s-%d-%08x.%s", game->rules->name, number,
             (uint32_t)bytes_hash(file), ending);
    storage_export(name, file, report_export, shell);
}

static Quality quality_for(const char *renderer) {
    static const char *const SOFTWARE[] = {"llvmpipe", "softpipe", "SwiftShader", "Software",
                                           "Basic Render"};
    for (int i = 0; i < COUNT_OF(SOFTWARE); i++) {
        if (strstr(renderer, SOFTWARE[i]))
            return QUALITY_LOW;
    }
    return QUALITY_FULL;
}

Lens shell_lens(const Shell *shell) {
    Lens lens = shell->settings.lens;
    if (shell->forced_quality != QUALITY_AUTOMATIC)
        lens.quality = shell->forced_quality;
    if (lens.quality == QUALITY_AUTOMATIC)
        lens.quality = shell->usual_quality;
    return lens;
}

StoreDesc score_store_desc(const Game *game, char name[STORAGE_NAME_CAPACITY]) {
    snprintf(name, STORAGE_NAME_CAPACITY, "scores-%s", game->rules->name);
    return (StoreDesc){name, STORED_SCORES, &SCORE_TABLE_RECORD, .merge = scores_merge};
}

static void load_stored_data(Shell *shell) {
    shell->settings_store =
        store_open(&shell->arena, (StoreDesc){"settings", STORED_SETTINGS, &SETTINGS_RECORD,
                                              &shell->settings, NULL, tell_trouble, shell});
    for (int i = 0; i < GAME_COUNT; i++) {
        char name[STORAGE_NAME_CAPACITY];
        StoreDesc desc = score_store_desc(&GAMES[i], name);
        desc.value = &shell->cabinets[i].scores;
        desc.tell = tell_trouble;
        desc.context = shell;
        shell->cabinets[i].score_store = store_open(&shell->arena, desc);
    }
    storage_flush();
}

static void apply_settings(Shell *shell) {
    const Settings *settings = &shell->settings;
    float speech = settings->speech ? settings->speech_volume : 0;
    float sounds = shell->is_hushed ? 0 : settings->volume;
    speaker_set_volume(shell->speaker, BUS_MUSIC, settings->volume * settings->music_volume);
    speaker_set_volume(shell->speaker, BUS_EFFECTS, sounds * settings->effects_volume);
    speaker_set_volume(shell->speaker, BUS_SPEECH, sounds * speech);
    shell->input.pads.dead_zone = settings->dead_zone;
    for (int i = 0; i < GAME_COUNT; i++) {
        for (int seat = 0; seat < local_seat_count(&GAMES[i]); seat++)
            shell->cabinets[i].bindings[seat] = settings_bindings(settings, &GAMES[i], seat);
    }
}

void shell_hush(Shell *shell, bool hushed) {
    if (shell->is_hushed == hushed)
        return;
    shell->is_hushed = hushed;
    apply_settings(shell);
}

void shell_settings_changed(Shell *shell) {
    apply_settings(shell);
    store_save(shell->settings_store);
}

Shell *shell_open(WindowDesc desc, Error *error) {
    if (!platform_open(desc, error))
        return NULL;
    Arena first = {0};
    Shell *shell = ARENA_NEW(&first, Shell);
    shell->arena = first;
    Arena *arena = &shell->arena;

    shell->gfx = gfx_create(arena);
    shell->font = font_create(arena, shell->gfx);
    shell->words = words_load(arena, "app");
    shell->settings = DEFAULT_SETTINGS;
    shell->usual_quality = quality_for(platform_renderer());
    shell->input.last_device = platform_is_handheld() ? DEVICE_TOUCH : DEVICE_KEYBOARD;
    shell->input.last_by_hand = shell->input.last_device;
    for (int i = 0; i < GAME_COUNT; i++)
        shell->cabinets[i].words = words_load(arena, GAMES[i].rules->name);
    if (!desc.offscreen) {
        shell->speaker = speaker_open(arena, &shell->silence);
        load_stored_data(shell);
    }
    for (int i = 0; i < GAME_COUNT; i++)
        shell->cabinets[i].switches = settings_switches(&shell->settings, &GAMES[i]);
    shell->ui = (Ui){shell->gfx,   shell->font,           shell->speaker, score_load(arena, "app"),
                     shell->words, .input = &shell->input};
    apply_settings(shell);
    if (shell->settings.full_screen)
        platform_set_full_screen(true);
    shell_measure(shell);
    return shell;
}

void shell_close(Shell *shell) {
    storage_flush();
    for (int i = 0; i < GAME_COUNT; i++)
        slots_close(shell->cabinets[i].slots);
    speaker_close(shell->speaker);
    gfx_destroy(shell->gfx);
    platform_close();
    arena_release(&shell->arena);
}

void shell_measure(Shell *shell) {
    shell->display = platform_display();
    Vec2 points = shell->display.points;
    shell->unit = ui_unit(points);
    shell->screen = (Rect){0, 0, points.x / shell->unit, points.y / shell->unit};
}

Rect shell_place_controls(Shell *shell, const Game *game) {
    bool shown = game && (shell->input.was_touched || shell->display.points.x < NARROW_WINDOW);
    shell->input.touch.layout = touch_layout(shown ? game->view->touch : (TouchDesc){0},
                                             shell->screen, shell->settings.left_handed);
    return shell->input.touch.layout.scene;
}

void shell_begin_frame(Shell *shell, double now) {
    gfx_begin(shell->gfx, shell->display.width, shell->display.height, rect_size(shell->screen),
              colour_mix(BLACK, ARCADE_SKIN.ink, 0.6f));
    ui_begin(&shell->ui, shell->screen, now);
}

void shell_end_frame(Shell *shell) {
    ui_end(&shell->ui);
    notices_draw(&shell->notices, &shell->ui);
    gfx_end(shell->gfx);
}
