// The pack's panel: what is worn, on the belt and carried, and what can be done with each.

#include "games/dungeon/view/view.h"

// Every place has one number: the worn slots, the belt, and then the pack.
enum {
    FIRST_BELT = WORN_SLOT_COUNT,
    FIRST_PACK = FIRST_BELT + BELT_SIZE,
    COLUMNS = 6,
};

static const float SIDE = 43;
static const float STEP = 48;
static const float HEADING = 17;
static const Vec2 GRID = {COLUMNS * 48 - 5, 5 * 48 + 3 * 17};
static const Vec2 DETAILS = {270, 190};

typedef struct {
    DungeonView *view;
    const Scene *scene;
    Ui *ui;
    const Hero *hero;
    const Items *items;
    int focused; // a place, or -1
} Browsing;

static Item item_at(const Hero *hero, int place) {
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
    Rarity rarity = item_rarity(browsing->items, item);
    if (rarity > RARITY_COMMON)
        draw_icon(view, "glow", rect_centre(area), area.width * 1.3f,
                  colour_glow(RARITY_COLOURS[rarity], 1));
    if (kind || place < FIRST_BELT)
        draw_sprite(view, atlas_find(&view->items, kind ? kind->name : GHOSTS[place]),
                    rect_centre(area), area.width * 0.8f, kind ? WHITE : colour_fade(BLACK, 0.4f));
    if (item.count > 1)
        font_draw(view->desc.font, phrase_of_number(item.count).text,
                  rect_point(area, 0.92f, 0.82f), inked(9, PARCHMENT, ALIGN_RIGHT));
    browsing->focused = state.focused ? place : browsing->focused;
    if (state.chosen) {
        view->chosen_place = kind ? place + 1 : 0;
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
    Rect journal = {area.x + STEP * BELT_SIZE, area.y + HEADING, 2 * STEP - 5, SIDE};
    show_places(browsing, &area, "belt", FIRST_BELT, BELT_SIZE);
    if (ui_button(browsing->ui, journal, line_of(browsing->view, "journal", "title")))
        browsing->view->panel = PANEL_JOURNAL;
    if (browsing->hero->pack[0].kind != NO_ITEM)
        ui_prefer_next(browsing->ui);
    show_places(browsing, &area, "carried", FIRST_PACK, PACK_SIZE);
}

// What is carried is compared with what is worn.
static void describe(const Browsing *browsing, Rect area, int place) {
    const DungeonView *view = browsing->view;
    const Items *items = browsing->items;
    Item item = item_at(browsing->hero, place);
    if (item.kind == NO_ITEM) {
        write_line(view, &area,
                   place < FIRST_BELT ? line_of(view, "slots", SLOT_NAMES[place])
                                      : line_of(view, "pack", "empty"),
                   10, DUNGEON_SKIN.quiet);
        return;
    }
    write_line(view, &area, item_title(view, items, item).text, 11.5f,
               RARITY_COLOURS[item_rarity(items, item)]);
    write_stats(view, &area, items, item,
                place >= FIRST_PACK ? rival_of(items, browsing->hero, item) : NULL);
}

static void show_hero(const Browsing *browsing, Rect area) {
    const DungeonView *view = browsing->view;
    const Words *words = view->desc.words;
    const Hero *hero = browsing->hero;
    Prowess prowess = prowess_of(hero, browsing->scene->given.tuning, browsing->items);
    draw_portrait(view, view->hero, browsing->scene, rect_cut_left(&area, area.height * 0.85f));
    float size = min_float(area.height / 13.6f, 10);
    write_line(view, &area, hero_name(view, hero), size * 1.15f, DUNGEON_SKIN.gold);
    const struct {
        const char *key;
        int value;
    } LINES[] = {{"pack.level", hero->level},      {"stats.health", prowess.health},
                 {"stats.armour", prowess.armour}, {"pack.sword", prowess.sword},
                 {"pack.bow", prowess.bow},        {"pack.spell", prowess.spell}};
    for (int i = 0; i < COUNT_OF(LINES); i++)
        write_line(view, &area, phrase_number(words, LINES[i].key, LINES[i].value).text, size,
                   PARCHMENT);
}

static void offer_deeds(const Browsing *browsing, int place) {
    DungeonView *view = browsing->view;
    Ui *ui = browsing->ui;
    Item item = item_at(browsing->hero, place);
    const ItemKind *kind = item_kind(browsing->items, item.kind);
    if (!kind) {
        view->chosen_place = 0;
        return;
    }
    bool is_carried = place >= FIRST_PACK;
    bool is_potion = kind->slot == SLOT_POTION;
    const struct {
        const char *label;
        int action;
        bool is_offered;
    } DEEDS[] = {{"remove", ACTION_UNEQUIP, !is_carried},
                 {is_potion ? "hang" : "wear", ACTION_EQUIP, is_carried},
                 {"drink", ACTION_DRINK, is_carried && is_potion},
                 {"discard", ACTION_DISCARD, is_carried && browsing->hero->place != TOWN}};
    int count = 1;
    for (int i = 0; i < COUNT_OF(DEEDS); i++)
        count += DEEDS[i].is_offered;
    const Item *worn = is_carried ? rival_of(browsing->items, browsing->hero, item) : NULL;
    float rows = (float)count * (ROW_HEIGHT + ROW_GAP) - ROW_GAP;
    Rect room = ui_modal(ui, "deeds", item_title(view, browsing->items, item).text,
                         vec2(280, stats_height(browsing->items, item, worn) + ROW_GAP + rows));
    Rect buttons = rect_cut_bottom(&room, rows);
    write_stats(view, &room, browsing->items, item, worn);
    for (int i = 0; i < COUNT_OF(DEEDS); i++) {
        if (!DEEDS[i].is_offered ||
            !ui_button(ui, ui_row(&buttons), line_of(view, "pack", DEEDS[i].label)))
            continue;
        give_order(view, DEEDS[i].action, place + 1 - (is_carried ? FIRST_PACK : 0));
        view->chosen_place = 0;
    }
    if (ui_button(ui, ui_row(&buttons), word(ui->words, "menu.back")) || ui_backed(ui))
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
    Rect footer = rect_cut_bottom(&room, ROW_HEIGHT);
    int buttons = 1 + has_company(scene);
    if (buttons > 1 &&
        ui_button(ui, rect_column(footer, 0, buttons, ROW_GAP), line_of(view, "party", "title")))
        view->panel = PANEL_PARTY;
    if (ui_button(ui, rect_column(footer, buttons - 1, buttons, ROW_GAP),
                  line_of(view, "menu", "close")) ||
        ui_backed(ui))
        view->panel = PANEL_NONE;
    Rect details = rect_cut_bottom(&room, 112);
    show_hero(&browsing, rect_inset(room, 4));
    if (browsing.focused >= 0 || chosen > 0)
        describe(&browsing, rect_inset(details, 4), chosen > 0 ? chosen - 1 : browsing.focused);
    if (chosen > 0)
        offer_deeds(&browsing, chosen - 1);
    draw_toasts(view, scene, rect_point(scene->area, 0.5f, 0), scene->area.width - 30, 11);
}
