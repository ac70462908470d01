// The pack's panel: what is worn, on the belt and carried, and what can be done with each.

#include "games/dungeon/view/view.h"

#include <stdio.h>

// Every place has one number: the worn slots, the belt, the pack, and then the items of quests.
enum {
    FIRST_BELT = WORN_SLOT_COUNT,
    FIRST_PACK = FIRST_BELT + BELT_SIZE,
    FIRST_QUEST = FIRST_PACK + PACK_SIZE,
    COLUMNS = 6,
    QUESTS_SHOWN = 4,
};

static const float SIDE = 43;
static const float STEP = 48;
static const float HEADING = 17;
static const Vec2 GRID = {COLUMNS * 48 - 5, 5 * 48 + 3 * 17};
static const Vec2 DETAILS = {270, 190};
static const Colour BETTER = HEX(0x78e890);
static const Colour WORSE = HEX(0xff7878);

typedef struct {
    DungeonView *view;
    const Scene *scene;
    Ui *ui;
    const Hero *hero;
    const Items *items;
    int focused; // a place, or -1
} Browsing;

static Item item_at(const Hero *hero, int place) {
    if (place >= FIRST_QUEST)
        return hero->quest[place - FIRST_QUEST];
    return place >= FIRST_PACK   ? hero->pack[place - FIRST_PACK]
           : place >= FIRST_BELT ? hero->belt[place - FIRST_BELT]
                                 : hero->worn[place];
}

static void show_place(Browsing *browsing, Rect area, int place) {
    // An empty slot shows the ghost of what belongs in it.
    static const char *const GHOSTS[WORN_SLOT_COUNT] = {"short_sword", "short_bow", "buckler",
                                                        "iron_helm",   "jerkin",    "ring_ruby"};
    DungeonView *view = browsing->view;
    Item item = item_at(browsing->hero, place);
    const ItemKind *kind = item_kind(browsing->items, item.kind);
    WidgetState state =
        ui_widget(browsing->ui, area, kind ? line_of(view, "items", kind->name) : "");
    ui_frame(browsing->ui, area, state);
    if (kind || place < FIRST_BELT)
        draw_icon(view, kind ? kind->name : GHOSTS[place], rect_centre(area), area.width * 0.8f,
                  kind ? WHITE : colour_fade(BLACK, 0.4f));
    if (item.count > 1)
        font_draw(view->desc.font, phrase_of_number(item.count).text,
                  rect_point(area, 0.92f, 0.82f), inked(9, PARCHMENT, ALIGN_RIGHT));
    browsing->focused = state.focused ? place : browsing->focused;
    if (state.chosen) {
        view->chosen_place = kind && place < FIRST_QUEST ? place + 1 : 0;
        ui_sound(browsing->ui, view->chosen_place ? "accept" : "refuse");
    }
}

static void show_places(Browsing *browsing, Rect *area, const char *heading, int first, int count) {
    ui_label(browsing->ui, rect_cut_top(area, HEADING), line_of(browsing->view, "pack", heading), 0,
             DUNGEON_SKIN.quiet);
    for (int i = 0; i < count; i++) {
        int row = i / COLUMNS;
        show_place(
            browsing,
            (Rect){area->x + STEP * (float)(i % COLUMNS), area->y + STEP * (float)row, SIDE, SIDE},
            first + i);
    }
    int rows = (count + COLUMNS - 1) / COLUMNS;
    rect_cut_top(area, STEP * (float)rows);
}

static void show_grid(Browsing *browsing, Rect area) {
    show_places(browsing, &area, "worn", 0, WORN_SLOT_COUNT);
    Rect quests = {area.x + STEP * BELT_SIZE, area.y + HEADING, 2 * STEP - 5, SIDE};
    show_places(browsing, &area, "belt", FIRST_BELT, BELT_SIZE);
    int count = min_int(browsing->hero->quest_count, QUESTS_SHOWN);
    for (int i = 0; i < count; i++)
        show_place(browsing, rect_column(quests, i, max_int(count, 2), count > 2 ? 2 : STEP - SIDE),
                   FIRST_QUEST + i);
    if (browsing->hero->pack[0].kind != NO_ITEM)
        ui_prefer_next(browsing->ui);
    show_places(browsing, &area, "carried", FIRST_PACK, PACK_SIZE);
}

static void write_line(const Browsing *browsing, Rect *area, const char *text, float size,
                       Colour colour) {
    font_draw(browsing->view->desc.font, text, rect_point(rect_cut_top(area, size * 1.9f), 0, 0.5f),
              (TextStyle){FACE_SERIF, size, colour, .max_width = area->width});
}

// What is carried is compared with what is worn.
static void describe(const Browsing *browsing, Rect area, int place) {
    const DungeonView *view = browsing->view;
    const ItemKind *kind = item_kind(browsing->items, item_at(browsing->hero, place).kind);
    if (!kind) {
        write_line(browsing, &area,
                   place < FIRST_BELT ? line_of(view, "slots", SLOT_NAMES[place])
                                      : line_of(view, "pack", "empty"),
                   10, DUNGEON_SKIN.quiet);
        return;
    }
    write_line(browsing, &area, line_of(view, "items", kind->name), 12, DUNGEON_SKIN.gold);
    write_line(browsing, &area, line_of(view, "slots", SLOT_NAMES[kind->slot]), 8.5f,
               DUNGEON_SKIN.quiet);
    bool compares = place >= FIRST_PACK && kind->slot < WORN_SLOT_COUNT;
    const ItemKind *worn =
        compares ? item_kind(browsing->items, browsing->hero->worn[kind->slot].kind) : NULL;
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        int change = compares ? kind->stats[stat] - (worn ? worn->stats[stat] : 0) : 0;
        Phrase line = fill_blank(line_of(view, "stats", STAT_NAMES[stat]),
                                 phrase_of_number(kind->stats[stat]).text);
        Phrase compared;
        snprintf(compared.text, sizeof compared.text, "%.80s (%+d)", line.text, change);
        if (kind->stats[stat] != 0 || change != 0)
            write_line(browsing, &area, change != 0 ? compared.text : line.text, 9.5f,
                       change > 0   ? BETTER
                       : change < 0 ? WORSE
                                    : PARCHMENT);
    }
}

static void show_hero(const Browsing *browsing, Rect area) {
    const DungeonView *view = browsing->view;
    const Words *words = view->desc.words;
    const Hero *hero = browsing->hero;
    Prowess prowess = prowess_of(hero, browsing->scene->given.tuning, browsing->items);
    Rect portrait = rect_cut_left(&area, area.height * 0.85f);
    Pose pose;
    puppet_pose(view->hero, FACING_FRONT,
                (Layering[]){{CLIP_IDLE, (float)fmod(browsing->scene->seconds / 2.4, 1), 1}}, 1,
                &pose);
    pose_draw(&pose, view->desc.gfx, rect_point(portrait, 0.5f, 0.97f), portrait.height / 2.05f);
    float size = min_float(area.height / 13.6f, 10);
    write_line(browsing, &area, hero_name(view, hero), size * 1.15f, DUNGEON_SKIN.gold);
    const struct {
        const char *key;
        int value;
    } LINES[] = {{"pack.level", hero->level},      {"stats.health", prowess.health},
                 {"stats.armour", prowess.armour}, {"pack.sword", prowess.sword},
                 {"pack.bow", prowess.bow},        {"pack.ember", prowess.ember}};
    for (int i = 0; i < COUNT_OF(LINES); i++)
        write_line(browsing, &area, phrase_number(words, LINES[i].key, LINES[i].value).text, size,
                   PARCHMENT);
}

static void offer_deeds(const Browsing *browsing, int place) {
    DungeonView *view = browsing->view;
    Ui *ui = browsing->ui;
    const ItemKind *kind = item_kind(browsing->items, item_at(browsing->hero, place).kind);
    bool is_carried = place >= FIRST_PACK;
    bool may_drop = is_carried && browsing->hero->place != TOWN;
    if (!kind) {
        view->chosen_place = 0;
        return;
    }
    Rect room = ui_modal(ui, "deeds", line_of(view, "items", kind->name),
                         vec2(240, (may_drop ? 3.0f : 2.0f) * (ROW_HEIGHT + ROW_GAP) - ROW_GAP));
    bool moved = ui_button(ui, ui_row(&room),
                           line_of(view, "pack",
                                   !is_carried                 ? "remove"
                                   : kind->slot == SLOT_POTION ? "hang"
                                                               : "wear"));
    bool dropped = may_drop && ui_button(ui, ui_row(&room), line_of(view, "pack", "discard"));
    if (moved || dropped)
        give_order(view,
                   dropped      ? ACTION_DISCARD
                   : is_carried ? ACTION_EQUIP
                                : ACTION_UNEQUIP,
                   place + 1 - (is_carried ? FIRST_PACK : 0));
    if (ui_button(ui, ui_row(&room), word(ui->words, "menu.back")) || ui_backed(ui) || moved ||
        dropped)
        view->chosen_place = 0;
}

void pack_menus(DungeonView *view, const Scene *scene, Ui *ui) {
    Browsing browsing = {view,
                         scene,
                         ui,
                         ((const Sight *)scene->current)->heroes,
                         &((const Content *)scene->given.content)->items,
                         -1};
    bool is_wide = ui_is_wide(ui);
    Rect room = ui_modal(ui, "pack", line_of(view, "pack", "title"),
                         is_wide ? vec2(GRID.x + 20 + DETAILS.x, GRID.y)
                                 : vec2(GRID.x, GRID.y + DETAILS.y + 70));
    Rect grid = is_wide ? rect_cut_left(&room, GRID.x + 20) : rect_cut_top(&room, GRID.y);
    int chosen = view->chosen_place;
    show_grid(&browsing, grid);
    if (ui_button(ui, rect_cut_bottom(&room, ROW_HEIGHT), line_of(view, "menu", "close")) ||
        ui_backed(ui))
        view->panel = PANEL_NONE;
    Rect details = rect_cut_bottom(&room, 92);
    show_hero(&browsing, rect_inset(room, 4));
    if (browsing.focused >= 0 || chosen > 0)
        describe(&browsing, rect_inset(details, 4), chosen > 0 ? chosen - 1 : browsing.focused);
    if (chosen > 0)
        offer_deeds(&browsing, chosen - 1);
    draw_toasts(view, scene, rect_point(scene->area, 0.5f, 0), scene->area.width - 30, 11);
}
