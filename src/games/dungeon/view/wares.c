// Items in words: their names, and what they do beside what is worn.

#include "games/dungeon/view/view.h"

#include <stdio.h>
#include <string.h>

const Colour RARITY_COLOURS[RARITY_COUNT] = {HEX(0xfff0d0), HEX(0x80c0ff), HEX(0xffe050),
                                             HEX(0xff9040)};

static const Colour BETTER = HEX(0x78e890);
static const Colour WORSE = HEX(0xff7878);
static const float STAT_SIZE = 9.5f;
static const float LINE_SPACING = 1.9f;

// An affix is a line with a blank for the rest of the name.
Phrase item_title(const DungeonView *view, const Items *items, Item item) {
    const int affixes[] = {item.prefix, item.suffix};
    Phrase title = fill_blank("{}", line_of(view, "items", item_kind(items, item.kind)->name));
    for (int i = 0; i < COUNT_OF(affixes); i++) {
        if (affixes[i] != NO_ITEM)
            title = fill_blank(line_of(view, "affixes", item_kind(items, affixes[i])->name),
                               title.text);
    }
    return title;
}

static Phrase stat_line(const DungeonView *view, Stat stat, int value) {
    return fill_blank(line_of(view, "stats", STAT_NAMES[stat]), phrase_of_number(value).text);
}

Phrase item_summary(const DungeonView *view, const Items *items, Item item) {
    Phrase summary = {""};
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        size_t length = strlen(summary.text);
        int value = item_stat(items, item, stat);
        if (value != 0)
            snprintf(summary.text + length, sizeof summary.text - length, "%s%.80s",
                     length > 0 ? " · " : "", stat_line(view, stat, value).text);
    }
    return summary;
}

const Item *rival_of(const Items *items, const Hero *hero, Item item) {
    const ItemKind *kind = item_kind(items, item.kind);
    return kind && kind->slot < WORN_SLOT_COUNT ? &hero->worn[kind->slot] : NULL;
}

void write_line(const DungeonView *view, Rect *area, const char *text, float size, Colour colour) {
    font_draw(view->desc.font, text, rect_point(rect_cut_top(area, size * LINE_SPACING), 0, 0.5f),
              (TextStyle){FACE_SERIF, size, colour, .max_width = area->width});
}

static bool is_listed(const Items *items, Item item, const Item *worn, Stat stat) {
    return item_stat(items, item, stat) != 0 || (worn && item_stat(items, *worn, stat) != 0);
}

float stats_height(const Items *items, Item item, const Item *worn) {
    int count = 0;
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        count += is_listed(items, item, worn, stat);
    return (float)count * STAT_SIZE * LINE_SPACING;
}

// The lines shrink to fit the area.
void write_stats(const DungeonView *view, Rect *area, const Items *items, Item item,
                 const Item *worn) {
    float size =
        STAT_SIZE * min_float(area->height / max_float(stats_height(items, item, worn), 1), 1);
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        int value = item_stat(items, item, stat);
        int change = worn ? value - item_stat(items, *worn, stat) : 0;
        Phrase line = stat_line(view, stat, value);
        Phrase compared;
        snprintf(compared.text, sizeof compared.text, "%.80s (%+d)", line.text, change);
        if (is_listed(items, item, worn, stat))
            write_line(view, area, change != 0 ? compared.text : line.text, size,
                       change > 0   ? BETTER
                       : change < 0 ? WORSE
                                    : PARCHMENT);
    }
}
