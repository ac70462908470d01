#include "app/screens/replay_row.h"

#include "ui/widgets.h"

#include <stdio.h>
#include <time.h>

static const Colour PRACTICE_COLOUR = HEX(0x7dffa8);
static const float BADGE_HEIGHT = 15;
static const float BADGE_GAP = 5;

// The last millisecond of the year 9999.
static const uint64_t LATEST_DATE = 253402300799999;

static const char *title_of(Shell *shell, const LibraryEntry *entry) {
    const Game *game = game_find(entry->header.game);
    return game ? word(shell_cabinet(shell, game)->words, "game.title")
                : entry->name.text + strlen(LIBRARY_FOLDER);
}

static Phrase date_of(const Words *words, uint64_t date) {
    time_t seconds = (time_t)(date / 1000);
    struct tm local;
    if (date == 0 || date > LATEST_DATE || !localtime_r(&seconds, &local))
        return phrase(words, "replays.undated", "");
    Phrase text;
    snprintf(text.text, sizeof text.text, "%d-%02d-%02d %02d:%02d", local.tm_year + 1900,
             local.tm_mon + 1, local.tm_mday, local.tm_hour, local.tm_min);
    return text;
}

static Phrase result_of(const Words *words, const ReplayHeader *header) {
    const Game *game = game_find(header->game);
    bool has_won = header->outcome == OUTCOME_WON;
    if (header->level > 0)
        return phrase_number(words, has_won ? "replays.won_at_level" : "replays.level",
                             header->level);
    if (game && game->rules->is_contest && header->notes.date != 0)
        return phrase_number(words, "replays.stars", header->merit);
    if (header->score > 0)
        return phrase_number(words, has_won ? "replays.won" : "replays.score", header->score);
    return (Phrase){""};
}

static Phrase detail_of(const Words *words, const LibraryEntry *entry) {
    if (entry->status != ENVELOPE_SOUND)
        return phrase(words, entry->status == ENVELOPE_NEWER ? "replays.newer" : "replays.damaged",
                      "");
    Phrase result = result_of(words, &entry->header);
    Phrase line;
    snprintf(line.text, sizeof line.text, "%.40s · %.20s%s%.80s",
             date_of(words, entry->header.notes.date).text, duration_text(entry->header.ticks).text,
             *result.text ? " · " : "", result.text);
    return line;
}

Phrase replay_summary(Shell *shell, const LibraryEntry *entry) {
    Phrase line;
    snprintf(line.text, sizeof line.text, "%.100s · %.200s", title_of(shell, entry),
             detail_of(shell->words, entry).text);
    return line;
}

static void draw_badge(Ui *ui, Rect *line, const char *key, Colour colour) {
    const char *text = word(ui->words, key);
    TextStyle style = {FACE_PLAIN, 7, colour, .align = ALIGN_CENTRE};
    float width = font_width(ui->font, text, style) + 2 * BADGE_GAP;
    Rect badge = rect_around(rect_centre(rect_cut_right(line, width)), vec2(width, BADGE_HEIGHT));
    rect_cut_right(line, BADGE_GAP);
    gfx_box(ui->gfx, (Box){badge, colour_fade(colour, 0.16f), 4, .round = true});
    gfx_box(ui->gfx, (Box){badge, colour, 4, true, .outline = 1});
    font_draw(ui->font, text, rect_centre(badge), style);
}

bool replay_row(Shell *shell, Rect area, const LibraryEntry *entry) {
    Ui *ui = &shell->ui;
    const Skin *skin = ui->skin;
    WidgetState state = ui_widget(ui, area, title_of(shell, entry));
    ui_frame(ui, area, state);
    Rect inside = {area.x + 12, area.y + 5, area.width - 20, area.height - 10};
    Rect heading = rect_cut_top(&inside, inside.height * 0.56f);
    if (entry->is_best)
        draw_badge(ui, &heading, "replays.best", skin->gold);
    if (entry->is_pinned)
        draw_badge(ui, &heading, "replays.pinned", skin->text);
    else if (!entry->is_managed && entry->status == ENVELOPE_SOUND)
        draw_badge(ui, &heading, "replays.kept", skin->text);
    if (entry->header.notes.practice)
        draw_badge(ui, &heading, "replays.practice", PRACTICE_COLOUR);
    if (entry->header.notes.shared)
        draw_badge(ui, &heading, "replays.shared", skin->line);
    ui_label(ui, heading, title_of(shell, entry), 0, state.focused ? WHITE : skin->line);
    font_draw(ui->font, detail_of(ui->words, entry).text, rect_point(inside, 0, 0.5f),
              (TextStyle){FACE_PLAIN, 8.5f, skin->text, .max_width = inside.width});
    if (state.chosen)
        ui_sound(ui, "accept");
    return state.chosen;
}
